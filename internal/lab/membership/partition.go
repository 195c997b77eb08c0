package membership

import (
	"cmp"
	"fmt"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/sets"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lab/designer/terms"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

func partitionShapes() []fuzzy.Shape {
	return []fuzzy.Shape{fuzzy.Triangle, fuzzy.Trapezoid, fuzzy.Gaussian}
}

// partitionShape is the one that the terms now have, if a partition can be made of it.
func (m *model) partitionShape() fuzzy.Shape {
	if shape := m.V.Terms[len(m.V.Terms)/2].Shape; slices.Contains(partitionShapes(), shape) {
		return shape
	}
	return fuzzy.Triangle
}

// repartitioned replaces the terms with an even partition. Each rule then speaks of the new term that is nearest to its old one.
func (m *model) repartitioned(shape fuzzy.Shape, n int) (lesson.Lesson, error) {
	peak := fuzzy.Output{Variable: m.V}.Peak
	names := designer.PartitionNames(n)
	if n == len(m.V.Terms) {
		old := fuzzy.Variable{Terms: slices.Clone(m.V.Terms)}
		slices.SortStableFunc(old.Terms, func(a, b fuzzy.Term) int { return cmp.Compare(peak(a), peak(b)) })
		names = designer.TermNames(old)
	}
	even, err := sets.Partition(shape, m.V.Min, m.V.Max, names)
	if err != nil {
		return lesson.Lesson{}, err
	}
	successors := make([]string, len(m.V.Terms))
	for i, t := range m.V.Terms {
		successors[i] = t.Name
		if n != len(m.V.Terms) {
			x := peak(t)
			successors[i] = slices.MaxFunc(even, func(a, b fuzzy.Term) int { return cmp.Compare(a.Grade(x), b.Grade(x)) }).Name
		}
	}
	return m.Changed(func(s *fuzzy.System) {
		s.Variables()[m.Index].Terms = even
		for _, block := range s.Blocks {
			for r := range block.Rules {
				block.Rules[r].EachReference(func(variable, term *string) {
					if i := m.V.TermIndex(*term); *variable == m.V.Name && i >= 0 {
						*term = successors[i]
					}
				})
			}
		}
	}), nil
}

func (m *model) partitionControls(declared *lab.Controls) lab.Controls {
	var n int
	var shape fuzzy.Shape
	count := setting.Integer(&n, "count", len(m.V.Terms), 2, designer.MostTerms).Slide(2, 9, 1).
		Doc("Even terms", "Replace the terms with this many even ones. Each rule takes the nearest.")
	return lab.Controls{
		lab.Editing(count, func() (lesson.Lesson, error) { return m.repartitioned(m.partitionShape(), n) }),
		lab.Editing(setting.Enum(&shape, "partition-shape", m.partitionShape(), partitionShapes()).Doc("Shape", "Triangles and trapezoids sum to 1."),
			func() (lesson.Lesson, error) { return m.repartitioned(shape, max(2, len(m.V.Terms))) }),
		lab.Button("even", "Space them evenly", func() (lesson.Lesson, error) { return m.repartitioned(m.partitionShape(), max(2, len(m.V.Terms))) }),
		declared.Take("keep-sum"), declared.Take("compare"), declared.Take("snap"),
	}
}

// partition shows how the terms share out the range.
func (m *model) partition() lab.Walkthrough {
	m.Linked = m.KeepSum
	coverage := sets.Cover(m.sets, m.V.Min, m.V.Max)
	sum := func(x float64) (total float64) {
		for _, s := range m.sets {
			total += s.Grade(x)
		}
		return total
	}
	var active []int
	for i := range m.V.Terms {
		if m.Reading(i) > 0 {
			active = append(active, i)
		}
	}
	holes := "none"
	if len(coverage.Holes) > 0 {
		holes = intervalsText(coverage.Holes)
	}
	facts := []lab.Fact{lab.NumberFact("sum", sum(m.X())), lab.NumberFact("coverage", coverage.Weakest.Y), lab.TextFact("holes", holes)}

	w := m.walk("check", len(facts), "Drag a corner. While the sum is kept, its neighbour's corner comes along.", "check", "value")
	w.Controls, w.Facts = m.form(m.partitionControls), func() []lab.Fact { return facts }
	w.Row = func(step int) []lab.Cell { return []lab.Cell{lab.Str(facts[step-1].Key), lab.Str(facts[step-1].Text)} }
	w.Screen = func(step int) lab.Screen {
		n := lab.Notebook{Working: plotting.Working{
			Title: number.Count(len(m.V.Terms), "term", "terms") + " of " + m.V.Name, Current: step,
			Code: []string{"add up the grades at x", "ε ← the least best grade", "holes ← where every grade is 0"},
		}}
		look := terms.Look{Focus: m.Selected, Over: append(m.ValueLine(), m.GradeMarks(0)...)}
		curve := m.curveOf(sum, m.sets...)
		look.Over = slices.Insert[[]plotting.Mark, plotting.Mark](look.Over, 0, plotting.Curve{Points: curve, Stroke: plotting.Stroke{Weight: 0.8, Dashed: true}, Name: "sum"})
		n.Line(fmt.Sprintf("sum at %s = %s = %s", number.Show(m.X()),
			cmp.Or(number.Series(len(active), " + ", func(i int) string { return number.Show(m.Reading(active[i])) }), "0"), number.Show(sum(m.X()))))
		if weakest := plotting.XY(coverage.Weakest); step != 1 {
			n.Gap()
			n.Inked(plotting.Added, "coverage ε = "+number.Show(weakest.Y)+", at "+number.Show(weakest.X))
			n.Aside("Every value belongs to some term with at least this grade.")
			look.Over = append(look.Over, plotting.Guide{At: weakest.Y, Horizontal: true, Stroke: plotting.Stroke{Ink: plotting.Added, Weight: 0.7, Dashed: true}},
				plotting.Dots{At: []plotting.XY{weakest}, Ink: plotting.Added, Finish: plotting.Ring, Size: 2.4},
				plotting.Label{At: weakest, Text: "ε = " + number.ShowDigits(weakest.Y, 3), Ink: plotting.Added, Bold: true, Beside: weakest.Y > 0})
		}
		if step == 0 || step == 3 {
			n.Gap()
			ink := plotting.Foreground
			if len(coverage.Holes) > 0 {
				ink = plotting.Removed
			}
			n.Inked(ink, "holes: "+holes)
			for _, hole := range coverage.Holes {
				look.Under = append(look.Under, plotting.Band{From: hole.From, To: hole.To, Ink: plotting.Removed, Opacity: 0.3},
					plotting.Label{At: plotting.XY{X: (hole.From + hole.To) / 2, Y: 0.4}, Text: "hole", Ink: plotting.Removed, Bold: true})
			}
		}
		plot := m.Plot(look)
		plot.Legend = []plotting.Key{{Text: "sum of the grades", Line: true, Dashed: true}}
		for _, p := range curve {
			plot.Y.Max = max(plot.Y.Max, min(1.05*p.Y, 2.1))
		}
		if m.Compare < 2 {
			return lab.Screen{Main: lab.Fixed(plot), Working: n.Working}
		}
		plot.X.Label, plot.Y.Label = "", "μ"
		other := m.comparison(&n)
		return lab.Screen{Main: lab.Fixed(lab.Stack(plot, other, 0.52).Plots...), Working: n.Working}
	}
	return w
}

// comparison draws an even partition of another size, and notes what each costs in rules.
func (m *model) comparison(n *lab.Notebook) plotting.Plot {
	plot := m.Axes()
	plot.Title, plot.Y.Label = fmt.Sprintf("With %d even terms", m.Compare), "μ"
	even, _ := sets.Partition(m.partitionShape(), m.V.Min, m.V.Max, designer.PartitionNames(m.Compare))
	var grades []plotting.Mark
	for i, t := range even {
		plot.Marks = append(plot.Marks, plotting.Curve{Points: designer.XY(t.Outline(m.V.Min, m.V.Max)), Stroke: plotting.Stroke{Ink: plotting.Class(i)}, Fill: 0.1, Name: t.Name})
		if grade := t.Grade(m.X()); grade >= 0.0005 {
			grades = append(grades, m.GradeMark(grade, plotting.Class(i))...)
		}
	}
	plot.Marks = slices.Concat(plot.Marks, m.ValueLine(), grades)
	n.Gap()
	n.Aside("More terms tell values apart more finely, and need more rules. Two such inputs need:")
	for _, count := range []int{len(m.V.Terms), m.Compare} {
		n.Line(fmt.Sprintf("%d terms: %d² = %d rules", count, count, count*count))
	}
	return plot
}
