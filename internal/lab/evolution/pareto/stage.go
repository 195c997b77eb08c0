package pareto

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/evolve/nsga"
	"aiviz/internal/lab"
	"aiviz/plotting"
)

// stage is what stays the same in every step's figure.
type stage struct {
	everyone, front plotting.Window
	// truth is the true front's pieces, and bestArea its hypervolume.
	truth    [][]nsga.Individual
	bestArea float64
	// curves are the goals of a lone gene, and heights their range.
	curves  [2][]plotting.XY
	heights plotting.Window
}

func place(g nsga.Goals) plotting.XY { return plotting.XY{X: g[0], Y: g[1]} }

// around is a window with a margin about the defined goals.
func around(goals []nsga.Goals) plotting.Window {
	var points []plotting.XY
	for _, g := range goals {
		if g.Defined() {
			points = append(points, place(g))
		}
	}
	w := lab.Frame(nil).Around(points)
	// An axis needs ends that differ within the digits of its ticks.
	least := plotting.XY{X: 1e-6*math.Abs(w.Max.X) + 1e-12, Y: 1e-6*math.Abs(w.Max.Y) + 1e-12}
	return plotting.Window{Min: r2.Sub(w.Min, least), Max: r2.Add(w.Max, least)}
}

func (m *model) setStage() *stage {
	s := &stage{}
	if m.goals != ownGoals {
		s.truth = m.goals.TrueFront(m.variables, 400)
		s.bestArea = nsga.Hypervolume(nsga.GoalsOf(slices.Concat(m.goals.TrueFront(m.variables, 5000)...)), m.corner())
	}
	r, err := m.Start(context.Background())
	if err != nil {
		return s
	}
	for r.Last != nsga.Survive && r.Outcome == nsga.Running {
		r.Step()
	}
	first, front := nsga.GoalsOf(slices.Concat(r.Pool, r.Dropped)), nsga.GoalsOf(slices.Concat(s.truth...))
	// Without a true front, a short run ahead finds where the population is bound.
	const mostAhead = 10_000
	for s.truth == nil && r.Evaluations < mostAhead && r.Outcome == nsga.Running {
		r.Step()
	}
	if s.truth == nil {
		front = nsga.GoalsOf(firstFront(r))
	}
	front = append(front, m.corner())
	s.front, s.everyone = around(front), around(slices.Concat(first, front))
	if len(m.problem.Loci) == 1 {
		const samples = 300
		locus := m.problem.Loci[0]
		var heights []nsga.Goals
		for i := range samples + 1 {
			x := locus.Min + float64(i)/samples*locus.Width()
			for k, y := range m.problem.Goals([]float64{x}) {
				if math.IsInf(y, 0) {
					y = math.NaN()
				}
				s.curves[k], heights = append(s.curves[k], plotting.XY{X: x, Y: y}), append(heights, nsga.Goals{x, y})
			}
		}
		s.heights = around(heights)
	}
	return s
}
