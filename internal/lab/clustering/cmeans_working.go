package clustering

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m cmeans) working(r *cmeansRun) plotting.Working {
	n := lab.Notebook{Working: plotting.Working{Code: []string{
		"place k centres",
		"repeat",
		"   grade: u ← share of closeness",
		"   move: c ← Σ uᵐ·x / Σ uᵐ",
		"until no u changes by over ε",
	}}}
	switch r.Phase {
	case cluster.Assign:
		m.explainGrade(&n, r)
	case cluster.Move:
		m.explainMove(&n, r)
	default:
		m.explainStart(&n, "centre", r.Centres)
	}
	if r.Outcome != cluster.Running {
		n.Current = 5
		n.Result(cmeansOutcome(r))
	}
	return n.Working
}

func (m cmeans) explainGrade(n *lab.Notebook, r *cmeansRun) {
	const few = 3
	n.Head(3, fmt.Sprintf("Iteration %d: grade", r.Iterations))
	n.Line(fmt.Sprintf("Point %d is %s.", r.Shifted+1, number.Tuple(r.Data.At(r.Shifted))))
	squares, u := r.Grades(r.Shifted)
	exponent := 1 / (m.fuzzifier - 1)
	closeness, total := closenesses(squares, exponent, 1)
	// With m near 1 the powers leave the range of numbers, unless distances are measured against the least.
	unit, numerator := 1.0, "1"
	if total > 1e100 || total < 1e-100 {
		unit = slices.Min(squares)
		numerator = number.Show(unit)
		closeness, total = closenesses(squares, exponent, unit)
	}
	if unit == 0 {
		n.Aside("It lies on a centre, so it has no share in any that is elsewhere.")
		n.Each(m.k, few, func(c int) {
			n.Inked(plotting.Class(c), fmt.Sprintf("u%s = %s", number.Subscript(c+1), number.Show(u[c])))
		})
	} else {
		n.Aside(fmt.Sprintf("closeness q = (%s/d²)^(1/(m−1))", numerator))
		n.Each(m.k, few, func(c int) {
			term := numerator + " / " + number.Show(squares[c])
			if exponent != 1 {
				term = "(" + term + ")^" + number.Show(exponent)
			}
			n.Inked(plotting.Class(c), fmt.Sprintf("q%s = %s = %s", number.Subscript(c+1), term, number.ShowDigits(closeness[c], 4)))
		})
		n.Aside("membership u = q / Σ q")
		n.Each(m.k, few, func(c int) {
			n.Inked(plotting.Class(c), fmt.Sprintf("u%s = %s / %s = %s", number.Subscript(c+1),
				number.ShowDigits(closeness[c], 4), number.ShowDigits(total, 4), number.ShowDigits(u[c], 3)))
		})
	}
	n.Gap()
	if r.Iterations > 1 {
		n.Line("Its u changed most, by " + number.ShowDigits(r.Shift, max(3, number.DigitsApart(r.Shift, r.Tolerance)-2)) + ".")
	}
	n.Result("J = Σ uᵐ·d² = " + number.Show(r.Objective))
}

func closenesses(squares []float64, exponent, unit float64) (each []float64, total float64) {
	for _, square := range squares {
		q := math.Pow(unit/square, exponent)
		each, total = append(each, q), total+q
	}
	return each, total
}

func (m cmeans) explainMove(n *lab.Notebook, r *cmeansRun) {
	n.Head(4, fmt.Sprintf("Iteration %d: move", r.Iterations))
	n.Aside("Every point pulls on every centre, with the weight uᵐ, where m = " + number.Show(m.fuzzifier) + ".")
	n.Aside("centre = Σ uᵐ·x / Σ uᵐ")
	centres := m.Tidy(r.Centres)
	n.Each(m.k, 4, func(c int) {
		if r.Weights[c] == 0 {
			n.Inked(plotting.Class(c), m.name(c)+" has no weight, and stays.")
			return
		}
		n.Inked(plotting.Class(c), fmt.Sprintf("%s = %s /\u00a0%s = %s", m.name(c),
			number.Tuple(times(r.Weights[c], centres.At(c))), number.Show(r.Weights[c]), number.Tuple(centres.At(c))))
	})
	for c := 1; c < min(m.k, mostRegions); c++ {
		if twin, d := (points.Set{Dim: m.Dim(), Values: r.Centres.Values[:c*m.Dim()]}).Nearest(r.Centres.At(c)); d == 0 {
			n.Gap()
			n.Aside(fmt.Sprintf("%s and %s coincide, so they get equal grades and never part.", m.name(twin), m.name(c)))
			return
		}
	}
}

func times(factor float64, v []float64) []float64 {
	product := make([]float64, len(v))
	for j, x := range v {
		product[j] = factor * x
	}
	return product
}
