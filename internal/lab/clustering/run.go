package clustering

import (
	"context"
	"slices"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/number"
)

// run is k-means, with the places that its centres have been.
type run struct {
	*cluster.KMeans
	start cluster.Best
	trail []points.Set
}

// A trail keeps this many numbers at most, dropping its oldest places.
const trailBudget = 4096

func (r *run) Step() bool {
	if !r.KMeans.Step() {
		return false
	}
	if keep := trailBudget / len(r.Centres.Values); r.Phase != cluster.Assign && keep > 0 {
		r.trail = append(r.trail[max(0, len(r.trail)-keep):], r.Previous.Clone())
	}
	return true
}

func (r *run) Clone() *run {
	return &run{KMeans: r.KMeans.Clone(), start: r.start, trail: slices.Clip(r.trail)}
}

func (r *run) Bytes() int { return r.KMeans.Bytes() + 8*trailBudget }

func (m *model) Start(ctx context.Context) (*run, error) {
	data, err := m.Points()
	if err != nil {
		return nil, err
	}
	start := cluster.Best{Centres: m.placed}
	if m.placed.Len() == 0 {
		start, err = cluster.BestStart(ctx, data, cluster.Starts{K: m.k, Init: m.init, Seed: m.lesson.Seed, Restarts: m.restarts})
		if err != nil {
			return nil, err
		}
	}
	kmeans, err := cluster.NewKMeans(data, start.Centres)
	return &run{KMeans: kmeans, start: start}, err
}

func (m *model) Completes(r *run) int {
	if r.Phase == cluster.Move {
		return 1
	}
	return 0
}

func (m *model) Measure(r *run) (float64, bool) {
	if r.Phase == cluster.Started {
		return 0, false
	}
	return r.Inertia(), true
}

func (m *model) Row(r *run) []lab.Cell {
	phase := [...]string{cluster.Assign: "assign", cluster.Refill: "refill", cluster.Move: "move"}[r.Phase]
	changed := lab.Num(len(r.Changed))
	if r.Phase == cluster.Move {
		changed = lab.Cell{}
	} else if r.Phase == cluster.Assign && r.Iterations == 1 {
		changed = lab.Num(m.Len())
	}
	row := []lab.Cell{lab.Num(r.Iterations), lab.Str(phase), changed, lab.Num(r.Inertia())}
	if m.listsCentres() {
		row = append(row, lab.Nums(m.Tidy(r.Centres).Values...)...)
	}
	return row
}

func (m *model) Result(r *run) []lab.Fact {
	facts := []lab.Fact{
		lab.NumberFact("rows", m.Len()), lab.DataFact("columns", m.Data.Columns),
		lab.NumberFact("iterations", r.Iterations), lab.NumberFact("inertia", r.Inertia()),
		lab.VectorsFact("centres", m.Tidy(r.Centres).Rows()),
	}
	if m.space.Scale != points.Unscaled {
		facts = append(facts, lab.VectorsFact("centres_unscaled", m.Unscale(r.Centres).Rows()))
	}
	sizes := make([]float64, len(r.Counts))
	for c, count := range r.Counts {
		sizes[c] = float64(count)
	}
	return append(facts, lab.DataFact("sizes", r.Counts).Reading(lab.ReportVector(sizes)), lab.TextFact("outcome", outcome(r)))
}

func outcome(r *run) string {
	switch r.Outcome {
	case cluster.Converged:
		return "Converged: no point changed its cluster."
	case cluster.TooFewPoints:
		return "Stopped: there are fewer distinct points than clusters, so some clusters stay empty."
	case cluster.IterationLimit:
		return "Stopped at the limit of " + number.Count(cluster.MaxIterations, "iteration", "iterations") + "."
	case cluster.Running:
	}
	return ""
}

func centreName(c int) string { return "c" + number.Subscript(c+1) }
