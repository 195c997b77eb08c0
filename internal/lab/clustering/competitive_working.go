package clustering

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m competitive) code() []string {
	if m.hebbian() {
		return []string{"normalise k units", "for each sample x", "   winner: largest y = w·x", "   w ← w + α·x·y; normalise"}
	}
	return []string{"place k units", "for each sample x", "   winner: least distance", "   w ← w + α·(x − w)"}
}

func (m competitive) working(r *competitiveRun, fields cluster.Coding) plotting.Working {
	n := lab.Notebook{Working: plotting.Working{Code: m.code()}}
	if r.Shown == 0 {
		m.explainStart(&n, "unit", r.Units)
		if m.hebbian() {
			n.Aside("Each is then scaled to length 1: only its direction from the origin counts.")
		}
	} else {
		n.Head(4, fmt.Sprintf("Epoch %d: point %d", r.Epoch, r.Sample+1))
		n.Line("x = " + number.Tuple(r.Data.At(r.Sample)))
		m.explainContest(&n, r)
		m.explainLearning(&n, r)
	}
	n.Gap()
	m.explainCoding(&n, r, fields)
	return n.Working
}

// explainContest scores the units as they were before the step, or the best of them if they are many.
func (m competitive) explainContest(n *lab.Notebook, r *competitiveRun) {
	x, units := r.Data.At(r.Sample), r.Units.Clone()
	copy(units.At(r.Winner), r.Before)
	scores, order, sign := make([]float64, m.k), make([]int, m.k), 1
	for c := range scores {
		if scores[c], order[c] = points.SquaredDistance(x, units.At(c)), c; m.hebbian() {
			scores[c], sign = cluster.Activity(units.At(c), x), -1
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return sign * cmp.Compare(scores[a], scores[b]) })
	digits := max(number.ScreenDigits, number.DigitsApart(scores[order[0]], scores[order[min(1, m.k-1)]]))
	n.Each(m.k, 2, func(rank int) {
		c := order[rank]
		w, score := units.At(c), number.ShowDigits(scores[c], digits)
		text := fmt.Sprintf("d² to %s = %s = %s", m.name(c), scatter.Differences(x, w), score)
		if m.hebbian() {
			products := number.Series(len(x), " + ", func(j int) string { return number.Operand(w[j]) + "·" + number.Operand(x[j]) })
			text = fmt.Sprintf("%s·x = %s = %s", m.name(c), products, score)
		}
		n.Inked(plotting.Class(c), text)
	})
}

func (m competitive) explainLearning(n *lab.Notebook, r *competitiveRun) {
	name, x, alpha := m.name(r.Winner), r.Data.At(r.Sample), number.Show(r.Rate)
	rate := fmt.Sprintf("%s/%d", number.Show(r.Gain), r.Time)
	if r.Gain > float64(r.Time) {
		rate = "min(1, " + rate + ")"
	}
	n.Line(fmt.Sprintf("%s wins, at α = %s = %s", name, rate, alpha))
	after := number.Tuple(r.Units.At(r.Winner))
	if !m.hebbian() {
		gap := make([]float64, len(x))
		for j := range gap {
			gap[j] = x[j] - r.Before[j]
		}
		n.Result(fmt.Sprintf("%s = %s + %s·%s = %s", name, number.Tuple(r.Before), alpha, number.Tuple(gap), after))
		return
	}
	n.Line(fmt.Sprintf("Δw = %s·x·%s = %s", alpha, number.Operand(r.Output), number.Tuple(times(r.Rate*r.Output, x))))
	if r.Length == 0 {
		n.Result("w + Δw has no direction, so " + name + " stays.")
		return
	}
	n.Result(fmt.Sprintf("%s = (w + Δw) / length = %s /\u00a0%s = %s", name, number.Tuple(r.Grown), number.Show(r.Length), after))
}

// explainCoding reads the units as a codebook.
func (m competitive) explainCoding(n *lab.Notebook, r *competitiveRun, fields cluster.Coding) {
	if dead := fields.Unused(); len(dead) > 0 {
		n.Inked(plotting.Removed, "Dead, winning no point: "+number.Series(len(dead), ", ", func(i int) string { return m.name(dead[i]) }))
	}
	stored, standIn := number.Count(bits.Len(uint(m.k-1)), "bit", "bits"), "w"
	if m.hebbian() {
		stored, standIn = stored+" and w·x", "(w·x)w"
	}
	if r.Shown == 0 || r.Outcome != cluster.Running {
		n.Aside("Coded by its winner, a point takes " + stored + ".")
	}
	n.Line(fmt.Sprintf("distortion = mean |x − %s|² = %s", standIn, number.Show(fields.Distortion())))
}
