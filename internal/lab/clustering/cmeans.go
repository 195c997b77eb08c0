package clustering

import (
	"context"
	"fmt"
	"slices"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

type cmeans struct{ *model }

type cmeansRun struct {
	*cluster.CMeans
	start points.Set
	trail trail
}

func (r *cmeansRun) Step() bool {
	if r.Phase == cluster.Move {
		r.regrade() // The next grades are compared with these.
	}
	if !r.CMeans.Step() {
		return false
	}
	if r.Phase == cluster.Move {
		r.trail = r.trail.then(r.Graded)
	}
	return true
}

// Clone leaves out the memberships, which would let only a few checkpoints of a large table fit in memory.
func (r *cmeansRun) Clone() *cmeansRun {
	clone := r.CMeans.Clone()
	clone.Memberships = nil
	return &cmeansRun{clone, r.start, r.trail}
}

func (r *cmeansRun) Bytes() int {
	return r.CMeans.Bytes() - 4*r.Data.Len()*r.Centres.Len() + 8*trailBudget
}

// regrade brings back the memberships that Clone left out, which follow from the graded centres alone.
func (r *cmeansRun) regrade() {
	if r.Memberships == nil && r.Iterations > 0 {
		again := cluster.CMeans{Data: r.Data, Fuzzifier: r.Fuzzifier, Centres: r.Graded}
		again.Step()
		r.Memberships = again.Memberships
	}
}

func (m cmeans) Outline() lab.Outline {
	return lab.Outline{
		Grains: []string{"step", "iteration"}, Speed: 2, Measure: "Objective J", Hint: m.hint("Drag a centre; hover for memberships."),
		Columns: m.withCentres("iteration", "phase", "largest Δu", "J"),
	}
}

func (m cmeans) Start(ctx context.Context) (*cmeansRun, error) {
	// Refuse before k-means++ has spent minutes on a start that cannot be used.
	if err := cluster.CheckMemberships(m.Len(), m.k); err != nil {
		return nil, err
	}
	data, start, err := m.begin(ctx, 1)
	if err != nil {
		return nil, err
	}
	run, err := cluster.NewCMeans(data, start.Centres, m.fuzzifier, m.tolerance)
	return &cmeansRun{CMeans: run, start: start.Centres}, err
}

func (m cmeans) Completes(r *cmeansRun) int { return completes(r.Phase) }

func (m cmeans) Measure(r *cmeansRun) (float64, bool) { return r.Objective, r.Phase == cluster.Assign }

func (m cmeans) Row(r *cmeansRun) []lab.Cell {
	row := []lab.Cell{lab.Num(r.Iterations), lab.Str("move"), {}, {}}
	if r.Phase == cluster.Assign {
		row[1], row[3] = lab.Str("grade"), lab.Num(r.Objective)
		if r.Iterations > 1 {
			row[2] = lab.Num(r.Shift)
		}
	}
	return append(row, m.centreCells(r.Centres)...)
}

func (m cmeans) Result(r *cmeansRun) []lab.Fact {
	r.regrade()
	crisp := cluster.Quantise(r.Data, r.Centres)
	return append(m.facts(crisp.SquaredError, r.Centres, crisp.Counts),
		lab.NumberFact("iterations", r.Iterations), lab.NumberFact("objective", r.Objective),
		lab.NumberFact("partition_coefficient", r.PartitionCoefficient()), lab.TextFact("outcome", cmeansOutcome(r)))
}

func cmeansOutcome(r *cmeansRun) string {
	switch r.Outcome {
	case cluster.Converged:
		return "Converged: no membership changed by more than " + number.Show(r.Tolerance) + "."
	case cluster.IterationLimit:
		return stoppedAt(cluster.MaxFuzzyIterations)
	default:
		return ""
	}
}

func (m cmeans) Gesture(r *cmeansRun, g lab.Gesture) lab.Edit { return m.touch(r.Centres, g) }

func (m cmeans) Screen(at lab.Moment[*cmeansRun]) lab.Screen {
	at.State.regrade()
	return lab.Screen{
		Main:  single(func() plotting.Plot { return m.plot(at.State) }),
		Lower: m.lower.Choose(lab.Progress(at, m.Outline().Measure, true), lab.StepTable(m, at)), Working: m.working(at.State),
	}
}

func (m cmeans) plot(r *cmeansRun) plotting.Plot {
	plot := m.Canvas(m.Project(r.start)...)
	plot.Legend = append(centreKeys("centre"), ringKey)
	dots := m.Dots(m.tool)
	if grades := r.Memberships; grades != nil {
		// The highest membership, which gives a point its shape, is that of the nearest centre.
		dots.Class, dots.Blend = cluster.Quantise(r.Data, r.Graded).Codes, grades
		dots.Describe = func(i int) string {
			return m.Describe(i) + ": u = " + number.Series(m.k, ", ", func(c int) string { return fmt.Sprintf("%.3f", grades[i*m.k+c]) })
		}
	}
	plot.Marks = slices.Concat([]plotting.Mark{dots}, m.trails(r.trail, r.Centres), m.badges(r.Centres))
	if r.Phase == cluster.Assign {
		plot.Marks = append(plot.Marks, m.ring(r.Shifted))
	}
	return plot
}
