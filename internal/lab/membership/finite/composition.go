package finite

import (
	"slices"

	"aiviz/algo/fuzzy/relation"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/plotting"
)

// Composition walks through R ∘ S, a cell a step.
func Composition(d *designer.Design, form Form) lab.Walkthrough {
	m := newRelations(d)
	composed := relation.Compose(m.r.grades, d.Second, d.Composing)
	cellOf := func(step int) (x, z int) {
		if step == 0 {
			return -1, -1
		}
		return (step - 1) / len(d.Z), (step - 1) % len(d.Z)
	}
	w := lab.Walkthrough{
		Lesson: d.Lesson(), Grain: "cell", Steps: len(d.X) * len(d.Z), Columns: []string{"x", "z", "grade"},
		Hint:  "Click a grade of R or S and type.",
		Facts: func() []lab.Fact { return []lab.Fact{lab.VectorsFact("composition", composed)} },
		Row: func(step int) []lab.Cell {
			x, z := cellOf(step)
			return []lab.Cell{lab.Str(d.X[x]), lab.Str(d.Z[z]), lab.Num(composed[x][z])}
		},
		Controls: form(func(declared *lab.Controls) lab.Controls {
			universes := m.universes(declared)
			return slices.Concat(universes[:3], lab.Controls{names(declared, "z", d.Z, nil, []matrix{m.second})}, universes[3:], m.second.controls(d.Lesson()))
		}),
	}
	w.Screen = func(step int) lab.Screen {
		x, z := cellOf(step)
		n := lab.Notebook{Working: plotting.Working{Title: "Composing two relations", Code: []string{"for each x and z", "   for each y, combine R(x, y) and S(y, z)", "   take the greatest"}}}
		result := matrix{grades: composed}.tiles(all(plotting.Accent))
		if step == 0 {
			n.Aside("R relates x to y, and S relates y to z. A path from x to z is as strong as its two links together, and the strongest path counts.")
		} else {
			n.Head(3, "From "+d.X[x]+" to "+d.Z[z])
			m.composedWorking(&n, "R ∘ S", m.r.grades[x], d.Second, z, d.Y, composed[x][z])
			hideFrom(result, step)
		}
		// As in a matrix product, a cell lies level with its row of R and under its column of S.
		return lab.Screen{Working: n.Working, Main: lab.Fixed(
			gridPlot("R", d.Y, d.X, mark(m.r.tiles(all(plotting.Class(0))), func(r, _ int) bool { return r == x }), plotting.Cell{Top: 0.47, Right: 0.5, Bottom: 0.99}),
			gridPlot("S", d.Z, d.Y, mark(m.second.tiles(all(plotting.Class(1))), func(_, c int) bool { return c == z }), plotting.Cell{Left: 0.5, Top: 0.01, Right: 1, Bottom: 0.46}),
			gridPlot("R ∘ S", d.Z, d.X, mark(result, func(r, c int) bool { return r == x && c == z }), plotting.Cell{Left: 0.5, Top: 0.47, Right: 1, Bottom: 0.99}),
		)}
	}
	return w
}
