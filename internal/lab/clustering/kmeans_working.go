package clustering

import (
	"fmt"
	"slices"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func kmeansCode() []string {
	return []string{
		"place k centres",
		"repeat",
		"   assign: nearest centre",
		"   refill any empty cluster",
		"   move: centre ← mean",
		"until no point changes cluster",
	}
}

func (m kmeans) working(at lab.Moment[*kmeansRun]) plotting.Working {
	r := at.State
	n := lab.Notebook{Working: plotting.Working{Code: kmeansCode()}}
	switch r.Phase {
	case cluster.Started:
		m.explainStart(&n, "centre", r.Centres)
		if len(r.start.Inertias) > 0 {
			n.Gap()
			n.Line(restartSummary(r))
			n.Result(fmt.Sprintf("This is start %d, which ends at %s.", r.start.Index+1, number.Show(r.start.Inertias[r.start.Index])))
		}
		return n.Working
	case cluster.Assign:
		m.explainAssign(&n, r)
	case cluster.Refill:
		m.explainRefill(&n, r, at.Before())
	case cluster.Move:
		m.explainMove(&n, r)
	}
	n.Gap()
	n.Result("inertia = Σ d² = " + number.Show(r.Inertia()))
	if r.Outcome != cluster.Running {
		n.Current = 6
		n.Result(kmeansOutcome(r))
	}
	return n.Working
}

// explainStart lists the first centres, and says where they came from.
func (m *model) explainStart(n *lab.Notebook, noun string, centres points.Set) {
	n.Head(1, "Start: "+number.Count(m.k, noun, noun+"s")+", "+number.Count(m.Len(), "point", "points"))
	n.Each(m.k, 6, func(c int) { n.Inked(plotting.Class(c), m.name(c)+" = "+number.Tuple(centres.At(c))) })
	n.Gap()
	switch {
	case m.placed.Len() > 0:
		n.Aside("They were placed by hand.")
	case m.init == cluster.PlusPlus:
		n.Aside("k-means++ picks points at random, preferring those far from the ones so far.")
	case m.init == cluster.RandomRows:
		n.Aside("They start on points picked at random.")
	default:
		n.Aside("They start on the first points.")
	}
}

func (m kmeans) explainAssign(n *lab.Notebook, r *kmeansRun) {
	n.Head(3, fmt.Sprintf("Iteration %d: assign", r.Iterations))
	example := r.example()
	x, winner := r.Data.At(example), int(r.Assignment[example])
	n.Line(fmt.Sprintf("Point %d is %s:", example+1, number.Tuple(x)))
	least := r.SquaredDistance(example)
	digits := number.ScreenDigits
	for c := range m.k {
		digits = max(digits, number.DigitsApart(least, points.SquaredDistance(x, r.Centres.At(c))))
	}
	centres := m.Tidy(r.Centres)
	distance := func(c int) {
		n.Inked(plotting.Class(c), fmt.Sprintf("d² to %s = %s = %s", m.name(c),
			scatter.Differences(x, centres.At(c)), number.ShowDigits(points.SquaredDistance(x, centres.At(c)), digits)))
	}
	if few := 4; m.k <= few {
		n.Each(m.k, few, distance)
	} else {
		if len(r.Changed) > 0 {
			distance(int(r.Changed[0].From))
		}
		distance(winner)
	}
	n.Line("so it goes to " + m.name(winner) + ", the nearest.")
	n.Gap()
	if r.Iterations > 1 {
		n.Line(number.Count(len(r.Changed), "point", "points") + " changed cluster.")
	}
	n.Line("sizes: " + number.Series(m.k, ", ", func(c int) string { return fmt.Sprint(r.Counts[c]) }))
	if empty := slices.Index(r.Counts, 0); empty >= 0 {
		n.Inked(plotting.Class(empty), m.name(empty)+" has no points.")
	}
}

func (m kmeans) explainRefill(n *lab.Notebook, r, before *kmeansRun) {
	n.Head(4, fmt.Sprintf("Iteration %d: refill", r.Iterations))
	point, from := int(r.Changed[0].Point), int(r.Changed[0].From)
	n.Line(m.name(int(r.Assignment[point])) + " has no points, so it takes the one that is farthest from its own centre:")
	n.Line(fmt.Sprintf("point %d, %s", point+1, number.Tuple(r.Data.At(point))))
	n.Inked(plotting.Class(from), fmt.Sprintf("d² to %s = %s = %s", m.name(from),
		scatter.Differences(r.Data.At(point), before.Centres.At(from)), number.Show(before.SquaredDistance(point))))
}

func (m kmeans) explainMove(n *lab.Notebook, r *kmeansRun) {
	n.Head(5, fmt.Sprintf("Iteration %d: move", r.Iterations))
	n.Aside("centre = Σ points / count")
	n.Each(m.k, 5, func(c int) {
		centre, count := m.Tidy(r.Centres).At(c), r.Counts[c]
		if count == 0 {
			n.Inked(plotting.Class(c), m.name(c)+" has no points, and stays.")
			return
		}
		n.Inked(plotting.Class(c), fmt.Sprintf("%s = %s /\u00a0%d = %s", m.name(c), m.sumOf(r, c), count, number.Tuple(centre)))
	})
}

// sumOf writes the sum of a cluster's points: term by term, if they are few.
func (m kmeans) sumOf(r *kmeansRun, c int) string {
	count := r.Counts[c]
	if count*m.Dim() > 8 || count == 1 {
		return number.Tuple(times(float64(count), m.Tidy(r.Centres).At(c)))
	}
	var members []int
	for i, assigned := range r.Assignment {
		if int(assigned) == c {
			members = append(members, i)
		}
	}
	return "[" + number.Series(count, " + ", func(i int) string { return number.Tuple(r.Data.At(members[i])) }) + "]"
}
