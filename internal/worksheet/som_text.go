package worksheet

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/som"
	"aiviz/plotting"
)

func (k *kohonen) exercise() *exercise {
	unit, units := indexed("w"), k.Grid.Units()
	e := &exercise{title: "self-organising map", start: k.figure(k.Weights.Rows()), end: k.figure(k.updates[len(k.updates)-1].after)}
	k.state(e)
	e.givens = []table{listing("sample", letter, k.samples), listing("unit", unit, k.Weights.Rows())}
	if k.Neighbourhood != som.WinnerOnly {
		grid := table{caption: "Squared distances g² on the grid", header: row("", series(units, unit))}
		for a := range units {
			grid.add(row(unit(a), series(units, func(b int) string { return show(k.Grid.SquaredDistance(a, b)) }))...)
		}
		e.givens = append(e.givens, grid)
	}
	score := [...]string{som.Nearest: "d²", som.DotProduct: "x·w"}[k.Rule]
	t := table{header: slices.Concat([]string{"sample", "find"}, series(units, unit)), labels: 2}
	for _, u := range k.updates {
		names := series(len(u.samples), func(i int) string { return letter(u.first + i) })
		for i, x := range u.samples {
			scores := k.scores(x, u.before)
			e.head("Sample %s, at %s", names[i], tuple(x))
			for j, w := range u.before {
				formula := squares(x, w)
				if k.Rule == som.DotProduct {
					formula = operand(x[0]) + "·" + operand(w[0]) + " + " + operand(x[1]) + "·" + operand(w[1])
				}
				e.work("%s: %s = %s %s", unit(j), score, formula, equals(scores[j], 2))
			}
			e.work("The winner is %s.", unit(u.winners[i]))
			t.add(row(names[i], row(score, each(each(scores, hundredths), show)))...)
			t.add(row(names[i], row("h", series(units, func(j int) string { return show(k.h(u.winners[i], j)) })))...)
		}
		if k.batch {
			e.head("New weights")
			names = []string{"all"}
		}
		for j := range units {
			if !slices.Equal(k.workUnit(e, u, j), u.after[j]) {
				return nil
			}
		}
		t.add(row(names[0], row("new w", each(u.after, tuple)))...)
	}
	e.answers = []table{t}
	return e
}

func (k *kohonen) state(e *exercise) {
	layout := fmt.Sprintf("a %d×%d square grid", k.Grid.Width, k.Grid.Height)
	switch {
	case k.Grid.Topology == som.Ring:
		layout = fmt.Sprintf("a ring of %d units", k.Grid.Units())
	case k.Grid.Height == 1:
		layout = fmt.Sprintf("a chain of %d units", k.Grid.Units())
	case k.Grid.Topology == som.Hex:
		layout = fmt.Sprintf("a %d×%d hexagonal grid", k.Grid.Width, k.Grid.Height)
	}
	if k.batch {
		e.say("Train %s for one batch epoch: every sample x finds its winner among the first weights.", layout)
	} else {
		e.say("Train %s on each sample x once, in the given order, at the fixed rate η = %s.", layout, show(k.Rate.From))
	}
	e.say("The winner is the unit with the %s. A tie would go to the lower number.",
		[...]string{som.Nearest: "least squared distance d² from x to its weights w", som.DotProduct: "largest dot product x·w with its weights w"}[k.Rule])
	e.say("%s", [...]string{
		som.Gaussian:   "The neighbourhood is Gaussian, with 2σ² = 1/ln 2. So a unit at squared grid distance g² from the winner has h = 0.5 to the power g².",
		som.Bubble:     "The neighbourhood is a bubble of radius 1. So a unit has h = 1 if its squared grid distance g² from the winner is at most 1, and otherwise h = 0.",
		som.WinnerOnly: "The winner has h = 1, and every other unit h = 0.",
	}[k.Neighbourhood])
	target := "w + η·h·(x − w)"
	if k.batch {
		target = "Σh·x / Σh over the samples"
	} else if k.Rule == som.DotProduct {
		target = "w + η·h·x"
	}
	if k.Rule == som.DotProduct {
		e.say("Each unit moves to v/|v|, where v is %s. Round v and then its length |v| to 3 decimals.", target)
	} else {
		e.say("Each unit moves to %s.", target)
	}
	rounded := "the new weights"
	if k.Rule == som.Nearest && !k.batch {
		rounded = "d² and " + rounded
	}
	e.say("A unit with no h above 0 stays. Round %s to 2 decimals, and go on with the rounded numbers. %s", rounded, halvesRule)
}

// workUnit writes out a unit's move, and returns where the printed numbers lead.
func (k *kohonen) workUnit(e *exercise, u update, j int) []float64 {
	name, w := indexed("w")(j), u.before[j]
	var hs []float64
	var voters [][]float64
	for i, winner := range u.winners {
		if h := k.h(winner, j); h > 0 {
			hs, voters = append(hs, h), append(voters, u.samples[i])
		}
	}
	if len(hs) == 0 {
		return w
	}
	v, formulas := make([]float64, len(w)), make([]string, len(w))
	for axis := range w {
		v[axis], formulas[axis] = k.pull(w[axis], hs, each(voters, func(x []float64) float64 { return x[axis] }))
	}
	formula := "(" + strings.Join(formulas, ", ") + ")"
	if k.Rule == som.DotProduct {
		e.work("%s: v = %s %s", name, formula, equalsTuple(v, 3))
		v = each(v, func(x float64) float64 { return round(x, 3) })
		length := math.Hypot(v[0], v[1])
		if length < 0.1 {
			return nil
		}
		e.work("     |v| = √(%s² + %s²) %s", operand(v[0]), operand(v[1]), equals(length, 3))
		length = round(length, 3)
		formula = fmt.Sprintf("(%s/%s, %s/%[2]s)", show(v[0]), show(length), show(v[1]))
		v = each(v, func(x float64) float64 { return x / length })
	}
	e.work("new %s = %s %s", name, formula, equalsTuple(v, 2))
	return each(v, hundredths)
}

// pull is one coordinate of the printed update rule, as a number and as a formula.
func (k *kohonen) pull(w float64, hs, xs []float64) (float64, string) {
	if k.batch {
		var moment, total float64
		terms := series(len(hs), func(i int) string { return show(hs[i]) + "·" + operand(xs[i]) })
		for i, h := range hs {
			moment, total = moment+h*xs[i], total+h
		}
		return moment / total, "(" + strings.Join(terms, " + ") + ")/" + show(total)
	}
	way, text := xs[0], operand(xs[0])
	if k.Rule == som.Nearest {
		way, text = xs[0]-w, difference(xs[0], w)
	}
	return w + k.Rate.From*hs[0]*way, show(w) + " + " + show(k.Rate.From) + "·" + show(hs[0]) + "·" + text
}

func equalsTuple(v []float64, decimals int) string {
	rounded := each(v, func(x float64) float64 { return round(x, decimals) })
	if slices.EqualFunc(v, rounded, same) {
		return "= " + tuple(rounded)
	}
	return "≈ " + tuple(rounded)
}

func (k *kohonen) figure(weights [][]float64) figure {
	mesh := plotting.Segments{Stroke: plotting.Stroke{Ink: plotting.Accent, Weight: 0.6}}
	for a, b := range k.Grid.Edges() {
		mesh.Ends = append(mesh.Ends, xy(weights[a]), xy(weights[b]))
	}
	least, most := -1.0, 10.0
	if k.Rule == som.DotProduct {
		least, most = -2.5, 2.5
	}
	return plane(least, most, []plotting.Mark{mesh}, named(plotting.Dots{}, k.samples, letter), named(prototypes(), weights, indexed("w")))
}
