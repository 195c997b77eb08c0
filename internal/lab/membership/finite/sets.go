package finite

import (
	"cmp"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// A stem's grip has its set as Of.
const stemGrip = designer.FirstViewGrip

type setsModel struct {
	*designer.Design
	table  matrix
	a, b   int
	result []float64
}

// Sets walks through an operation on two sets, an element a step.
func Sets(d *designer.Design, form Form) lab.Walkthrough {
	m := &setsModel{Design: d, table: matrix{"sets", d.Sets}, a: max(0, slices.Index(d.SetNames, d.SetA)), b: slices.Index(d.SetNames, d.SetB)}
	if m.b < 0 {
		m.b = (m.a + 1) % len(d.SetNames)
	}
	for e := range d.Elements {
		m.result = append(m.result, d.Operation.Apply(d.Norms(d.Family), d.Sets[m.a][e], d.Sets[m.b][e]))
	}
	return lab.Walkthrough{
		Lesson: d.Lesson(), Grain: "element", Steps: len(d.Elements), Columns: []string{"element", "A", "B", d.Operation.String()},
		Hint: "Drag a stem, or click a grade in the table and type.", Controls: form(m.controls), Screen: m.screen,
		Row: func(step int) []lab.Cell {
			return append([]lab.Cell{lab.Str(d.Elements[step-1])}, lab.Nums(d.Sets[m.a][step-1], d.Sets[m.b][step-1], m.result[step-1])...)
		},
		Facts: func() []lab.Fact {
			return []lab.Fact{lab.TextFact("operation", d.Operation.String()), lab.DataFact("grades", m.result).Reading(lab.ReportVector(m.result))}
		},
		Gesture: func(g lab.Gesture) lab.Edit {
			if !g.Moved() {
				return lab.Edit{}
			}
			return lab.Restart(m.table.with(g.Grip.Of, g.Index, min(max(number.Snap(g.Target().Y, 0.01), 0), 1)).in(d.Lesson()))
		},
	}
}

func (m *setsModel) controls(declared *lab.Controls) lab.Controls {
	controls := lab.Controls{
		declared.Take("set-a"), declared.Take("set-b"), declared.Take("operation"), declared.Take("norms"), declared.Take("gamma"), declared.Take("alpha"),
		names(declared, "elements", m.Elements, nil, []matrix{m.table}), names(declared, "set-names", m.SetNames, []matrix{m.table}, nil),
	}
	controls.At("set-a").Among(m.SetNames, m.a)
	controls.At("set-b").Among(m.SetNames, m.b)
	if m.Norms(m.Family).T != fuzzy.HamacherProduct {
		controls.Hide("gamma")
	}
	return append(controls, m.table.controls(m.Lesson())...)
}

// known reports whether the walk has come to an element.
func known(step, element int) bool { return step == 0 || element < step }

func (m *setsModel) screen(step int) lab.Screen {
	grid := plotting.Grid{
		Columns: plotting.Tiles(m.Elements...), Rows: plotting.Tiles(append(slices.Clip(m.SetNames), m.Operation.String())...),
		Cells: append(m.table.tiles(plotting.Class), matrix{grades: [][]float64{m.result}}.tiles(all(plotting.Muted))...),
	}
	for e := range m.Elements {
		if tile := &grid.Cells[len(m.SetNames)][e]; !known(step, e) {
			*tile = plotting.Tile{}
		} else {
			tile.Marked = e == step-1
		}
	}
	return lab.Screen{Lower: m.LawsPanel(m.Family), Working: m.working(step), Main: func(room plotting.Room) plotting.Figure {
		share := max(0.45, 1-1.8*float64(len(grid.Rows)+1)/room.Height)
		return lab.Stack(m.stems(step), plotting.Plot{Bare: true, Marks: []plotting.Mark{grid}}, share)
	}}
}

func (m *setsModel) stems(step int) plotting.Plot {
	plot := plotting.Plot{
		X: plotting.Axis{Min: -0.5, Max: float64(len(m.Elements)) - 0.5, Hidden: true}, Y: plotting.Axis{Label: "μ", Min: -0.06, Max: 1.1, TicksTo: 1},
		Categories: m.Elements, Fixed: true,
		Marks: []plotting.Mark{plotting.Guide{At: m.Alpha, Horizontal: true, Stroke: plotting.Stroke{Ink: plotting.Accent, Weight: 0.5, Dashed: true}, Name: "α"}},
	}
	if step > 0 {
		plot.Marks = append(plot.Marks, plotting.Band{From: float64(step) - 1.5, To: float64(step) - 0.5, Ink: plotting.Accent, Opacity: 0.1})
	}
	columns := float64(len(m.SetNames) + 1)
	for set, grades := range append(slices.Clip(m.Sets), m.result) {
		key := plotting.Key{Text: m.Operation.String(), Shape: plotting.Star}
		dots := plotting.Dots{Size: 1.3}
		if set < len(m.SetNames) {
			key = plotting.ClassKey(set, m.SetNames[set])
			dots.Finish, dots.Grip = plotting.Knob, plotting.Grip{Kind: stemGrip, Of: set, Cursor: plotting.UpDown}
		}
		dots.Ink, dots.Shape = key.Ink, key.Shape
		dots.Describe = func(e int) string { return m.Elements[e] + " in " + key.Text + ": " + number.Show(grades[e]) }
		var ends []plotting.XY
		for e, grade := range grades {
			if top := (plotting.XY{X: float64(e) + 0.7*((float64(set)+0.5)/columns-0.5), Y: grade}); set < len(m.SetNames) || known(step, e) {
				ends, dots.At = append(ends, plotting.XY{X: top.X}, top), append(dots.At, top)
			}
		}
		plot.Marks, plot.Legend = append(plot.Marks, plotting.Segments{Ends: ends, Stroke: plotting.Stroke{Ink: key.Ink, Weight: 1.3}}, dots), append(plot.Legend, key)
	}
	plot.Legend = append(plot.Legend, plotting.Key{Text: "α", Ink: plotting.Accent, Line: true, Dashed: true})
	return plot
}

func (m *setsModel) working(step int) plotting.Working {
	n := lab.Notebook{Working: plotting.Working{Code: []string{"list each set's grades", "for each element", "   combine its two grades"}}}
	a, b := m.Sets[m.a], m.Sets[m.b]
	if step > 0 {
		n.Head(3, "The grades of "+m.Elements[step-1])
		n.Inked(plotting.Class(m.a), "A = "+m.SetNames[m.a]+" = "+number.Show(a[step-1]))
		n.Inked(plotting.Class(m.b), "B = "+m.SetNames[m.b]+" = "+number.Show(b[step-1]))
		n.Gap()
		n.Result(m.Operation.Working(m.Norms(m.Family), a[step-1], b[step-1]))
		designer.NormRemark(&n, m.Norms(m.Family))
		return n.Working
	}
	where := func(holds func(grade float64) bool) string {
		var members []string
		for e, grade := range a {
			if holds(grade) {
				members = append(members, m.Elements[e])
			}
		}
		return cmp.Or(strings.Join(members, ", "), "empty")
	}
	list := func(letter string, set int) {
		grades := number.Series(len(a), ", ", func(e int) string { return m.Elements[e] + ":\u00a0" + number.Show(m.Sets[set][e]) })
		n.Inked(plotting.Class(set), letter+" = "+m.SetNames[set]+" = {"+grades+"}")
	}
	n.Head(1, "Sets as lists of grades")
	list("A", m.a)
	n.Gap()
	n.Line("support: " + where(func(grade float64) bool { return grade > 0 }))
	n.Line("core: " + where(func(grade float64) bool { return grade == 1 }))
	n.Line("height: " + number.Show(slices.Max(a)))
	n.Inked(plotting.Accent, number.Show(m.Alpha)+"-cut: "+where(func(grade float64) bool { return grade >= m.Alpha }))
	n.Gap()
	list("B", m.b)
	return n.Working
}
