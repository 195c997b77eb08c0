package membership

import (
	"math"
	"slices"

	"aiviz/algo/fuzzy/sets"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lab/designer/terms"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// operations combines two terms, under each family of norms in turn.
func (m *model) operations() lab.Walkthrough {
	first, second := m.Selected, m.V.TermIndex(m.OtherTerm)
	if second < 0 {
		second = (first + 1) % len(m.V.Terms)
	}
	a, b, families := m.Reading(first), m.Reading(second), designer.FamilyNames()
	w := m.walk("family", len(families), "Drag the line, or the sets' handles. Drag the surface to turn it.", "norms", "A", "B", "and", "or", "not A")
	w.Controls = m.form(func(declared *lab.Controls) lab.Controls {
		controls := append(m.TermChooser(declared), declared.Take("other-term"), declared.Take("operation"), declared.Take("norms"), declared.Take("gamma"))
		controls.At("term").Label = "Set A"
		controls.At("other-term").Among(designer.TermNames(m.V), second)
		// Steps go through the families, so choosing one goes back to the overview.
		controls.At("norms").Reach = lab.TopicChanged
		return controls
	})
	w.Gesture = func(g lab.Gesture) lab.Edit {
		edit := m.gesture(g)
		// Touching B must not make it A.
		edit.Lesson = edit.Lesson.With("term", m.V.Terms[first].Name)
		return edit
	}
	w.Row = func(step int) []lab.Cell {
		norms := m.Norms(step - 1)
		return append([]lab.Cell{lab.Str(families[step-1])}, lab.Nums(a, b, norms.And(a, b), norms.Or(a, b), 1-a)...)
	}
	w.Facts = func() []lab.Fact {
		facts := []lab.Fact{lab.NumberFact("A", a), lab.NumberFact("B", b)}
		for family, name := range families {
			facts = append(facts, lab.Group(name, []lab.Fact{lab.NumberFact("and", m.Norms(family).And(a, b)), lab.NumberFact("or", m.Norms(family).Or(a, b))}))
		}
		return facts
	}
	w.Screen = func(step int) lab.Screen {
		family := m.Family
		if step > 0 {
			family = step - 1
		}
		norms := m.Norms(family)
		n := lab.Notebook{Working: plotting.Working{
			Title: "The " + families[family] + " norms", Current: 2,
			Code: []string{"take the grades of x in A and B", "combine them by the norms"},
		}}
		n.Inked(plotting.Class(first), "A = "+m.readingLine(first))
		n.Inked(plotting.Class(second), "B = "+m.readingLine(second))
		n.Gap()
		for _, op := range []designer.Operation{designer.Intersection, designer.Union, designer.Complement, m.Operation}[:3+min(1, max(0, int(m.Operation-designer.Complement)))] {
			if op == m.Operation {
				n.Result(op.Working(norms, a, b))
			} else {
				n.Line(op.Working(norms, a, b))
			}
		}
		n.Gap()
		designer.NormRemark(&n, norms)
		return lab.Screen{Lower: m.LawsPanel(family), Working: n.Working, Main: func(room plotting.Room) plotting.Figure {
			return lab.Pair(room, m.operationPlot(norms, first, second), m.normSurface(norms, a, b), 0.58)
		}}
	}
	return w
}

func (m *model) operationPlot(norms sets.Norms, first, second int) plotting.Plot {
	setA, setB := m.sets[first], m.sets[second]
	grade := func(x float64) float64 { return m.Operation.Apply(norms, setA.Grade(x), setB.Grade(x)) }
	result := plotting.Curve{Points: m.curveOf(grade, setA, setB), Stroke: plotting.Stroke{Weight: 1.7}, Fill: 0.22, Name: m.Operation.String()}
	plot := m.Plot(terms.Look{Focus: -1, Only: []int{first, second}, Over: slices.Concat([]plotting.Mark{result}, m.ValueLine(), m.GradeMark(grade(m.X()), plotting.Foreground))})
	plot.Legend = []plotting.Key{
		{Text: "A", Ink: plotting.Class(first), Line: true}, {Text: "B", Ink: plotting.Class(second), Line: true}, {Text: m.Operation.String(), Line: true},
	}
	return plot
}

// normSurface is the norm that the operation uses, over all pairs of grades.
func (m *model) normSurface(norms sets.Norms, a, b float64) plotting.Plot {
	const side = 21
	first, second, union := m.Operation.Operands(a, b)
	norm, name := norms.And, "and"
	if union {
		norm, name = norms.Or, "or"
	}
	mesh := plotting.Mesh{
		Columns: side, Rows: side, Turn: m.Turn, Tilt: m.Tilt,
		X: plotting.Axis{Label: "a", Max: 1}, Y: plotting.Axis{Label: "b", Max: 1}, Z: plotting.Axis{Max: 1},
	}
	if !math.IsNaN(a + b) {
		mesh.Pin = &[3]float64{first, second, norm(first, second)}
	}
	for i := range side * side {
		mesh.Values = append(mesh.Values, norm(float64(i%side)/(side-1), float64(i/side)/(side-1)))
	}
	return plotting.Plot{Title: "a " + name + " b, at " + number.Tuple([]float64{first, second}), Bare: true, Marks: []plotting.Mark{mesh}, Grip: plotting.Grip{Kind: designer.MeshGrip, Cursor: plotting.Hand}}
}
