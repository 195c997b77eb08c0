package membership

import (
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lab/designer/terms"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const cutGrip = designer.FirstViewGrip

// feature is one thing to say about a set.
type feature struct {
	name, meaning, value string
	ink                  plotting.Ink
	marks                []plotting.Mark
}

func intervalsText(parts []fuzzy.Interval) string {
	if len(parts) == 0 {
		return "empty"
	}
	return number.Series(len(parts), " and ", func(i int) string {
		if parts[i].From == parts[i].To {
			return "only " + number.Show(parts[i].From)
		}
		return "from " + number.Show(parts[i].From) + " to " + number.Show(parts[i].To)
	})
}

// bar draws intervals at a level, with their ends dropped to the axis.
func bar(name string, parts []fuzzy.Interval, level float64, ink plotting.Ink) []plotting.Mark {
	var ends, drops []plotting.XY
	for _, part := range parts {
		ends = append(ends, plotting.XY{X: part.From, Y: level}, plotting.XY{X: part.To, Y: level})
		drops = append(drops, plotting.XY{X: part.From}, ends[len(ends)-2], plotting.XY{X: part.To}, ends[len(ends)-1])
	}
	marks := []plotting.Mark{
		plotting.Segments{Ends: drops, Stroke: plotting.Stroke{Ink: ink, Weight: 0.6, Dashed: true}},
		plotting.Segments{Ends: ends, Stroke: plotting.Stroke{Ink: ink, Weight: 2.6}},
		plotting.Dots{At: ends, Ink: ink, Size: 0.9},
	}
	if len(parts) > 0 {
		marks = append(marks, plotting.Label{At: plotting.XY{X: (parts[0].From + parts[0].To) / 2, Y: level}, Text: name, Ink: ink, Bold: true})
	}
	return marks
}

func (m *model) features() []feature {
	s := m.sets[m.Selected]
	support, core, cut, height := s.Support(), s.Core(), s.Cut(m.Alpha), s.Height()
	stature := number.Show(height) + ", so it is subnormal"
	if len(core) > 0 {
		stature = "1, so it is normal"
	} else if number.Show(height) == "1" {
		stature = "nearly 1, which it never reaches"
	}
	convexity := feature{name: "convex", meaning: "A convex set has no dip: each of its α-cuts is one interval.", value: "yes"}
	if dip, found := s.Dip(); found {
		convexity.value, convexity.ink = "no, it dips to "+number.Show(dip.Y)+" at "+number.Show(dip.X), plotting.Removed
		convexity.marks = []plotting.Mark{
			plotting.Dots{At: []plotting.XY{plotting.XY(dip)}, Ink: plotting.Removed, Finish: plotting.Ring, Size: 3},
			plotting.Label{At: plotting.XY(dip), Text: "not convex", Ink: plotting.Removed, Bold: true},
		}
	}
	return []feature{
		{"support", "The support is where the grade is above 0.", intervalsText(support), plotting.Muted, bar("support", support, -0.085, plotting.Muted)},
		{"core", "The core is where the grade is\u00a01.", intervalsText(core), plotting.Added, bar("core", core, 1.09, plotting.Added)},
		{"height", "The height is the greatest grade.", stature, plotting.Foreground, []plotting.Mark{
			plotting.Guide{At: height, Horizontal: true, Stroke: plotting.Stroke{Weight: 0.5, Dashed: true}},
			plotting.Label{At: plotting.XY{X: m.V.Max, Y: height}, Text: "height " + number.ShowDigits(height, 3)},
		}},
		{"α-cut", "The α-cut is where the grade is at least α = " + number.Show(m.Alpha) + ".", intervalsText(cut), plotting.Accent, bar("α-cut", cut, m.Alpha, plotting.Accent)},
		convexity,
	}
}

// anatomy walks through the features of the selected term.
func (m *model) anatomy() lab.Walkthrough {
	features := m.features()
	w := m.walk("feature", len(features), "Drag the α line up and down, and the handles to reshape the set.", "feature", "value")
	w.Controls = m.topicForm(func(declared *lab.Controls) lab.Controls {
		return slices.Concat(lab.Controls{m.VariableChooser(declared, lab.TopicChanged)}, m.TermChooser(declared), lab.Controls{declared.Take("alpha")}, m.TermControls())
	})
	plain := strings.NewReplacer("−", "-")
	w.Row = func(step int) []lab.Cell {
		return []lab.Cell{lab.Str(features[step-1].name), lab.Str(plain.Replace(features[step-1].value))}
	}
	w.Facts = func() (facts []lab.Fact) {
		for _, f := range features {
			facts = append(facts, lab.TextFact(f.name, plain.Replace(f.value)))
		}
		return facts
	}
	w.Screen = func(step int) lab.Screen {
		n := lab.Notebook{Working: plotting.Working{Title: "The anatomy of " + m.V.Terms[m.Selected].Name, Current: step}}
		grip := plotting.Grip{Kind: cutGrip, Cursor: plotting.UpDown}
		name := "α = " + number.Show(m.Alpha)
		knob := plotting.XY{X: m.V.Min, Y: m.Alpha}
		look := terms.Look{Focus: m.Selected, Only: []int{}, Under: []plotting.Mark{
			plotting.Guide{At: m.Alpha, Horizontal: true, Stroke: plotting.Stroke{Ink: plotting.Accent, Weight: 0.7}, Name: name, Grip: grip},
		}}
		for i, f := range features {
			n.Code = append(n.Code, "find the "+strings.Replace(f.name, "convex", "dips, if any", 1))
			if step == 0 || i < step {
				look.Over = append(look.Over, f.marks...)
				n.Inked(f.ink, f.name+": "+f.value)
			}
		}
		n.Gap()
		if step > 0 {
			n.Aside(features[step-1].meaning)
		}
		n.Aside("Only " + number.Show(m.V.Min) + " to " + number.Show(m.V.Max) + " is looked at.")
		look.Over = append(look.Over,
			plotting.Dots{At: []plotting.XY{knob}, Ink: plotting.Accent, Finish: plotting.Knob, Shape: plotting.Diamond, Size: 1.6, Grip: grip, Describe: func(int) string { return name }},
			plotting.Label{At: knob, Text: name, Ink: plotting.Accent})
		plot := m.Plot(look)
		plot.Y.Min, plot.Y.Max, plot.Grip = -0.099, 1.24, grip
		return lab.Screen{Main: lab.Fixed(plot), Working: n.Working}
	}
	return w
}
