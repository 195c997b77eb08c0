package clustering

import (
	"fmt"

	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const noSilhouette = "With all points in one cluster there is no silhouette."

func (m elbow) working(r *elbowRun) plotting.Working {
	n := lab.Notebook{Working: plotting.Working{Code: []string{
		"for each k",
		"   run k-means; inertia = Σ d²",
		"   s = (b − a) / max(a, b)",
		"   average s over the points",
	}}}
	i, isExample := r.example()
	switch {
	case r.At == inertiaStep:
		m.explainInertia(&n, r)
	case r.chosen.Silhouettes == nil:
		n.Head(3, fmt.Sprintf("k = %d: silhouette", m.k))
		n.Line(noSilhouette)
	case isExample:
		m.explainSilhouette(&n, r, i)
	default:
		m.explainMean(&n, r)
	}
	if len(r.Rows) < m.Len() {
		n.Gap()
		n.Aside(fmt.Sprintf("Silhouettes are taken within a seeded sample of %d of the %d points. Inertia uses them all.", len(r.Rows), m.Len()))
	}
	return n.Working
}

func (m elbow) explainInertia(n *lab.Notebook, r *elbowRun) {
	n.Head(2, fmt.Sprintf("k = %d: inertia", m.k))
	n.Result("inertia = Σ d² = " + number.Show(r.chosen.Inertia))
	n.Gap()
	for k := max(2, m.k); k <= min(m.k+1, len(r.Trials)); k++ {
		before, after := r.Trials[k-2].Inertia, r.Trials[k-1].Inertia
		n.Line(fmt.Sprintf("From k = %d to %d it falls by %s = %s", k-1, k, number.Difference(before, after), number.Show(before-after)))
		if after > before {
			n.Aside("It rose, so that run was stuck: try more restarts.")
		}
	}
	n.Gap()
	n.Aside("The best inertia always falls as k grows. The elbow is the k after which another centre saves little.")
}

func (m elbow) explainSilhouette(n *lab.Notebook, r *elbowRun, i int) {
	s, row, rank := r.chosen.Silhouettes[i], r.Rows[i], "best"
	if r.At == worstPointStep {
		rank = "worst"
	}
	data, _ := m.Points()
	n.Head(3, fmt.Sprintf("k = %d: the %s placed point", m.k, rank))
	n.Line(fmt.Sprintf("Point %d, ringed, is %s.", row+1, number.Tuple(data.At(row))))
	if s.Alone {
		n.Result(fmt.Sprintf("It is alone in %s, so s = 0.", m.name(int(s.Cluster))))
		return
	}
	n.Aside("Its mean distance to the others in its cluster, and to the next nearest cluster:")
	a, b := number.Apart(s.Within, s.Between)
	n.Inked(plotting.Class(int(s.Cluster)), fmt.Sprintf("a = %s, in %s", a, m.name(int(s.Cluster))))
	n.Inked(plotting.Class(int(s.Neighbour)), fmt.Sprintf("b = %s, to %s", b, m.name(int(s.Neighbour))))
	n.Gap()
	n.Result(fmt.Sprintf("s = %s / %s = %s", number.Difference(s.Between, s.Within), number.Show(max(s.Within, s.Between)), number.ShowDigits(s.Value, 3)))
	n.Gap()
	n.Aside("Near 1 a point sits well, near 0 it is on a border, and below 0 it is closer to another cluster.")
}

func (m elbow) explainMean(n *lab.Notebook, r *elbowRun) {
	mean, count, best := r.chosen.MeanSilhouette, len(r.Rows), r.BestK()
	n.Head(4, fmt.Sprintf("k = %d: mean silhouette", m.k))
	n.Result(fmt.Sprintf("Σ s / n = %s / %d = %s", number.Show(mean*float64(count)), count, number.Show(mean)))
	n.Gap()
	n.Line(fmt.Sprintf("Up to k\u00a0=\u00a0%d the highest is %s, at k\u00a0=\u00a0%d.", len(r.Trials), number.Show(r.Trials[best-1].MeanSilhouette), best))
	n.Gap()
	n.Aside("Unlike inertia, it does not improve merely because k grows. It favours round, well separated clusters.")
}
