package baselines

import (
	"slices"

	"aiviz/algo/evolve/baseline"
	"aiviz/internal/lab/evolution/subject"
)

// mostTrail is the number of earlier places that a run remembers for the screen.
const mostTrail = 400

type run struct {
	*baseline.Run
	task *subject.Task
	// trail has the places where the individual has been since it last started afresh.
	trail [][]float64
}

func (s *settings) Start(task subject.Task) (subject.Run, error) {
	c := s.Config
	if c.Seed, c.Stop = task.Seed, task.Stop(); len(task.First) > 0 {
		c.Start = task.First[0]
	}
	r, err := baseline.NewRun(task.Problem, c)
	if err != nil {
		return nil, err
	}
	return &run{r, &task, slices.Clone(r.Population)}, nil
}

func (r *run) Step() bool {
	if !r.Run.Step() {
		return false
	}
	if r.Last.Move == baseline.Restarted {
		r.trail = nil
	}
	if r.Last.Move != baseline.Stayed {
		r.trail = append(r.trail[max(0, len(r.trail)+1-mostTrail):], r.Last.Tried)
	}
	return true
}

func (r *run) Clone() subject.Run { return &run{r.Run.Clone(), r.task, slices.Clone(r.trail)} }

func (r *run) Bytes() int { return r.Run.Bytes() + len(r.trail)*(24+8*len(r.Space.Loci)) }

func (r *run) before() subject.Individual {
	return subject.Individual{Genes: r.Last.Before, Cost: r.Last.BeforeCost}
}

func (r *run) tried() subject.Individual {
	return subject.Individual{Genes: r.Last.Tried, Cost: r.Last.TriedCost}
}
