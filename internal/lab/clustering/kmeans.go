package clustering

import (
	"context"
	"fmt"
	"slices"

	"aiviz/algo/cluster"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

type kmeans struct{ *model }

type kmeansRun struct {
	*cluster.KMeans
	// start is the one on show, and best the place of the best among the restarts.
	start cluster.Best
	best  int
	trail trail
}

func (r *kmeansRun) Step() bool {
	if !r.KMeans.Step() {
		return false
	}
	if r.Phase != cluster.Assign {
		r.trail = r.trail.then(r.Previous)
	}
	return true
}

func (r *kmeansRun) Clone() *kmeansRun {
	c := *r
	c.KMeans = r.KMeans.Clone()
	return &c
}

func (r *kmeansRun) Bytes() int { return r.KMeans.Bytes() + 8*trailBudget }

func (m kmeans) Outline() lab.Outline {
	hint := "Drag a centre."
	if m.restarts > 1 && m.placed.Len() == 0 && m.init != cluster.FirstRows {
		hint = "Drag a centre, or click a start below."
	}
	return lab.Outline{
		Grains: []string{"step", "iteration"}, Speed: 1.4, Measure: "Inertia", Hint: m.hint(hint),
		Columns: m.withCentres("iteration", "phase", "changed", "inertia"),
	}
}

func (m kmeans) Start(ctx context.Context) (*kmeansRun, error) {
	data, start, err := m.begin(ctx, m.restarts)
	if err != nil {
		return nil, err
	}
	r := &kmeansRun{start: start, best: start.Index}
	if m.pick > 0 && len(start.Inertias) > 0 {
		r.start.Index = m.pick - 1
		if r.start.Centres, err = m.starts(ctx, m.k, m.restarts).Nth(ctx, data, r.start.Index); err != nil {
			return nil, err
		}
	}
	r.KMeans, err = cluster.NewKMeans(data, r.start.Centres)
	return r, err
}

// completes ends an iteration with its move.
func completes(phase cluster.Phase) int {
	if phase == cluster.Move {
		return 1
	}
	return 0
}

func (m kmeans) Completes(r *kmeansRun) int { return completes(r.Phase) }

func (m kmeans) Measure(r *kmeansRun) (float64, bool) {
	if r.Phase == cluster.Started {
		return 0, false
	}
	return r.Inertia(), true
}

func (m kmeans) Row(r *kmeansRun) []lab.Cell {
	phase := [...]string{cluster.Assign: "assign", cluster.Refill: "refill", cluster.Move: "move"}[r.Phase]
	changed := lab.Num(len(r.Changed))
	if r.Phase == cluster.Move {
		changed = lab.Cell{}
	} else if r.Phase == cluster.Assign && r.Iterations == 1 {
		changed = lab.Num(m.Len())
	}
	return append([]lab.Cell{lab.Num(r.Iterations), lab.Str(phase), changed, lab.Num(r.Inertia())}, m.centreCells(r.Centres)...)
}

func (m kmeans) Result(r *kmeansRun) []lab.Fact {
	facts := slices.Insert(m.facts(r.Inertia(), r.Centres, r.Counts), 2, lab.NumberFact("iterations", r.Iterations))
	if len(r.start.Inertias) > 0 {
		facts = append(facts, lab.DataFact("restart_inertias", r.start.Inertias), lab.TextFact("restarts", restartSummary(r)))
	}
	return append(facts, lab.TextFact("outcome", kmeansOutcome(r)))
}

func kmeansOutcome(r *kmeansRun) string {
	switch r.Outcome {
	case cluster.Converged:
		return "Converged: no point changed its cluster."
	case cluster.TooFewPoints:
		return "Stopped: there are fewer distinct points than clusters, so some clusters stay empty."
	case cluster.IterationLimit:
		return stoppedAt(cluster.MaxIterations)
	case cluster.Running:
	}
	return ""
}

func stoppedAt(iterations int) string {
	return fmt.Sprintf("Stopped at the limit of %d iterations.", iterations)
}

func restartSummary(r *kmeansRun) string {
	least, reached := r.start.Inertias[r.best], 0
	for _, inertia := range r.start.Inertias {
		// The same clusters, numbered or reached in another order, differ by rounding.
		if inertia <= least*(1+1e-9) {
			reached++
		}
	}
	if reached == len(r.start.Inertias) {
		return fmt.Sprintf("All %d starts end at inertia %s.", reached, number.Show(least))
	}
	best, worst := number.Apart(least, slices.Max(r.start.Inertias))
	return fmt.Sprintf("The least inertia, %s, is reached by %d of %d starts; the worst ends at %s.", best, reached, len(r.start.Inertias), worst)
}

func (m kmeans) Gesture(r *kmeansRun, g lab.Gesture) lab.Edit {
	if g.Grip.Kind == restartGrip {
		return choose(m.lesson, "pick", g, m.restarts)
	}
	return m.touch(r.Centres, g)
}

func (m kmeans) Screen(at lab.Moment[*kmeansRun]) lab.Screen {
	r, curve := at.State, lab.Progress(at, m.Outline().Measure, true)
	if ends := r.start.Inertias; len(ends) > 0 {
		curve = beside(curve, func() plotting.Plot {
			return series("Inertia by start", ends, 1, r.start.Index+1, restartGrip, func(n int) string {
				return fmt.Sprintf("start %d ends at inertia %s", n, number.Show(ends[n-1]))
			})
		})
	}
	return lab.Screen{
		Main:  single(func() plotting.Plot { return m.plot(r) }),
		Lower: m.lower.Choose(curve, lab.StepTable(m, at)), Working: m.working(at),
	}
}

func (m kmeans) plot(r *kmeansRun) plotting.Plot {
	plot := m.Canvas(m.Project(r.start.Centres)...)
	plot.Legend = append(centreKeys("centre"), plotting.Key{Text: "changed", Ink: plotting.Accent, Fade: haloFade}, ringKey)
	plot.Marks = m.voronoi(r.Centres)
	dots := m.Dots(m.tool)
	if class := r.codes(); class != nil {
		dots = m.classed(class)
		if centres := m.Project(r.Centres); m.Len() <= mostSpokes && m.k <= mostLabels {
			// Spokes glide with a centre, but not from one assignment to the next.
			plot.Marks = append(plot.Marks, m.spokes(class, mostSpokes, r.Iterations, func(i int) plotting.XY { return centres[class[i]] })...)
		}
	}
	var changed []int
	for i := 0; i < len(r.Changed) && len(r.Changed) <= mostRings; i++ {
		changed = append(changed, int(r.Changed[i].Point))
	}
	plot.Marks = slices.Concat(plot.Marks, []plotting.Mark{m.halo(changed...), dots}, m.trails(r.trail, r.Centres), m.badges(r.Centres))
	if r.Phase == cluster.Assign || r.Phase == cluster.Refill {
		plot.Marks = append(plot.Marks, m.ring(r.example()))
	}
	return plot
}

// example is the point that the working is about: the first that changed cluster, if any did.
func (r *kmeansRun) example() int {
	if len(r.Changed) == 0 {
		return 0
	}
	return int(r.Changed[0].Point)
}
