package finite

import (
	"fmt"
	"slices"

	"aiviz/algo/fuzzy/relation"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

const mostRules = 8

// relationsModel is a rule base as one relation R, and what R makes of an observation.
type relationsModel struct {
	*designer.Design
	conditions, conclusions, seen, r, second matrix
	products                                 []relation.Relation
}

func newRelations(d *designer.Design) *relationsModel {
	m := &relationsModel{
		Design: d, conditions: matrix{"conditions", d.Conditions}, conclusions: matrix{"conclusions", d.Conclusions},
		seen: matrix{"seen", d.Seen}, r: matrix{"relation", d.Relation}, second: matrix{"second-relation", d.Second},
	}
	for i := range d.Conditions {
		m.products = append(m.products, relation.Product(d.Conditions[i], d.Conclusions[i], d.Pairing))
	}
	if len(d.Relation) == 0 {
		m.r.grades = relation.Union(m.products[0], m.products[1:]...)
	}
	return m
}

// universes are the controls of X and Y, and of R's cells.
func (m *relationsModel) universes(declared *lab.Controls) lab.Controls {
	stored := matrix{"relation", m.Relation}
	controls := lab.Controls{
		declared.Take("composition"),
		names(declared, "x", m.X, []matrix{stored}, []matrix{m.conditions, m.seen}),
		names(declared, "y", m.Y, []matrix{m.second}, []matrix{m.conclusions, stored}),
	}
	if len(m.Relation) > 0 {
		controls = append(controls, lab.Button("rebuild", "Make R from the rules again", func() (lesson.Lesson, error) { return m.Lesson().Without("relation"), nil }))
	}
	return append(controls, m.r.controls(m.Lesson())...)
}

func (m *relationsModel) controls(declared *lab.Controls) lab.Controls {
	var rules int
	count := setting.Integer(&rules, "rule-count", len(m.Conditions), 1, mostRules).Slide(1, 4, 1).Doc("Rules", "How many rules there are.")
	l := m.Lesson().Without("relation")
	pairing := declared.Take("pairing")
	pairing.Then(func(l lesson.Lesson) lesson.Lesson { return l.Without("relation") })
	return slices.Concat(lab.Controls{pairing}, m.universes(declared), lab.Controls{lab.Editing(count, func() (lesson.Lesson, error) {
		from := slices.Repeat([]int{-1}, rules)
		for i := range min(rules, len(m.Conditions)) {
			from[i] = i
		}
		resized := matrix{"conditions", pick(m.Conditions, from, make([]float64, len(m.X)))}.in(l)
		return matrix{"conclusions", pick(m.Conclusions, from, make([]float64, len(m.Y)))}.in(resized), nil
	})}, m.conditions.controls(l), m.conclusions.controls(l), m.seen.controls(m.Lesson()))
}

func gridPlot(title string, columns, rows []string, cells [][]plotting.Tile, cell plotting.Cell) plotting.Plot {
	grid := plotting.Grid{Columns: plotting.Tiles(columns...), Rows: plotting.Tiles(rows...), Cells: cells}
	return plotting.Plot{Bare: true, Title: title, Cell: cell, Marks: []plotting.Mark{grid}}
}

func mark(tiles [][]plotting.Tile, marked func(row, column int) bool) [][]plotting.Tile {
	for r := range tiles {
		for c := range tiles[r] {
			tiles[r][c].Marked = marked(r, c)
		}
	}
	return tiles
}

// hideFrom blanks the cells from the n-th on, counting row by row.
func hideFrom(tiles [][]plotting.Tile, n int) [][]plotting.Tile {
	for r := range tiles {
		for c := range tiles[r] {
			if r*len(tiles[r])+c >= n {
				tiles[r][c] = plotting.Tile{}
			}
		}
	}
	return tiles
}

// composedWorking writes out one cell of a composition.
func (m *relationsModel) composedWorking(n *lab.Notebook, name string, left []float64, right [][]float64, column int, through []string, grade float64) {
	n.Each(len(through), 10, func(i int) {
		n.Line(fmt.Sprintf("through %s: %s = %s", through[i], designer.AndFormula(m.Composing, number.Show(left[i]), number.Show(right[i][column]), 0),
			number.Show(m.Composing.Apply(left[i], right[i][column], 0))))
	})
	n.Gap()
	n.Result(name + " = the greatest = " + number.Show(grade))
}

// Relations walks from each rule's product, through their union, to an inference.
func Relations(d *designer.Design, form Form) lab.Walkthrough {
	m := newRelations(d)
	rules, inferred := len(m.products), relation.Compose(d.Seen, m.r.grades, d.Composing)
	return lab.Walkthrough{
		Lesson: d.Lesson(), Grain: "step", Steps: rules + 1 + len(d.Y), Columns: []string{"set", "grades"},
		Hint: "Click a grade and type. Editing R itself sets the rules aside.", Controls: form(m.controls),
		Screen: func(step int) lab.Screen {
			return lab.Screen{Main: lab.Fixed(m.plots(step, inferred)...), Working: m.working(step, inferred[0])}
		},
		Row: func(step int) []lab.Cell {
			switch {
			case step <= rules:
				return []lab.Cell{lab.Str("R" + number.Subscript(step)), lab.Str(reportRows(m.products[step-1]))}
			case step == rules+1:
				return []lab.Cell{lab.Str("R"), lab.Str(reportRows(m.r.grades))}
			}
			return []lab.Cell{lab.Str("B′(" + d.Y[step-rules-2] + ")"), lab.Num(inferred[0][step-rules-2])}
		},
		Facts: func() []lab.Fact {
			return []lab.Fact{lab.VectorsFact("relation", m.r.grades), lab.DataFact("inferred", inferred[0]).Reading(lab.ReportVector(inferred[0]))}
		},
	}
}

func reportRows(rows [][]float64) (text string) {
	for i, row := range rows {
		if i > 0 {
			text += " / "
		}
		text += lab.ReportVector(row)
	}
	return text
}

func (m *relationsModel) plots(step int, inferred relation.Relation) []plotting.Plot {
	rules := len(m.products)
	column := step - rules - 2
	rowNames := func(letter string) (names []string) {
		for i := range rules {
			names = append(names, letter+number.Subscript(i+1))
		}
		return append(names, letter+"′")
	}
	ifs := append(m.conditions.tiles(plotting.Class), m.seen.tiles(all(plotting.Muted))...)
	known := len(m.Y)
	if step > 0 {
		known = column + 1
	}
	thens := append(m.conclusions.tiles(plotting.Class), hideFrom(matrix{grades: inferred}.tiles(all(plotting.Muted)), known)...)
	mark(ifs, func(r, _ int) bool { return r == step-1 && r < rules || r == rules && column >= 0 })
	mark(thens, func(r, c int) bool { return r == step-1 && r < rules || r == rules && c == column })

	title, cells := "R, the union of the rules", mark(m.r.tiles(all(plotting.Accent)), func(_, c int) bool { return c == column })
	if len(m.Relation) > 0 {
		title = "R, as edited"
	}
	if step > 0 && step <= rules {
		title = fmt.Sprintf("R%[1]s = A%[1]s × B%[1]s", number.Subscript(step))
		cells = matrix{grades: m.products[step-1]}.tiles(all(plotting.Class(step - 1)))
	}
	split, bottom := (float64(len(m.X))+0.6)/(float64(len(m.X)+len(m.Y))+1.2), min(0.55, 0.14+0.09*float64(rules+1))
	return []plotting.Plot{
		gridPlot("if x is", m.X, rowNames("A"), ifs, plotting.Cell{Right: split, Bottom: bottom}),
		gridPlot("then y is", m.Y, rowNames("B"), thens, plotting.Cell{Left: split, Right: 1, Bottom: bottom}),
		gridPlot(title, m.Y, m.X, cells, plotting.Cell{Left: 0.15, Top: bottom + 0.01, Right: 0.85, Bottom: 0.99}),
	}
}

func (m *relationsModel) working(step int, inferred []float64) plotting.Working {
	n := lab.Notebook{Working: plotting.Working{Code: []string{"each rule: Rᵢ ← Aᵢ × Bᵢ", "R ← the union of all Rᵢ", "B′ ← A′ ∘ R"}}}
	rules := len(m.products)
	// One row is worked out in full: the one in the middle, where the rules are most likely to overlap.
	x := (len(m.X) - 1) / 2
	switch {
	case step == 0:
		n.Title = "Rules as one relation"
		n.Aside("Each rule pairs every x with every y. The rule base is the union of those relations, and composing an observation with it is inference.")
		n.Gap()
		n.Line("A′ = " + number.Tuple(m.Seen[0]))
		n.Result("B′ = A′ ∘ R = " + number.Tuple(inferred))
	case step <= rules:
		i := step - 1
		n.Head(1, fmt.Sprintf("Rule %d as a relation", step))
		n.Aside("The row of " + m.X[x] + ":")
		n.Each(len(m.Y), 10, func(y int) {
			formula := designer.AndFormula(m.Pairing, number.Show(m.Conditions[i][x]), number.Show(m.Conclusions[i][y]), 0)
			n.Inked(plotting.Class(i), m.Y[y]+": "+formula+" = "+number.Show(m.products[i][x][y]))
		})
	case step == rules+1 && len(m.Relation) > 0:
		n.Head(2, "The relation R")
		n.Line("R has been edited by hand, so it is no longer the rules' union.")
	case step == rules+1:
		n.Head(2, "The union of the rules")
		n.Aside("The row of " + m.X[x] + ":")
		n.Each(len(m.Y), 10, func(y int) {
			n.Line(m.Y[y] + ": max(" + number.Series(rules, ", ", func(i int) string { return number.Show(m.products[i][x][y]) }) + ") = " + number.Show(m.r.grades[x][y]))
		})
	default:
		y := step - rules - 2
		n.Head(3, "The grade of "+m.Y[y])
		m.composedWorking(&n, "B′("+m.Y[y]+")", m.Seen[0], m.r.grades, y, m.X, inferred[y])
	}
	return n.Working
}
