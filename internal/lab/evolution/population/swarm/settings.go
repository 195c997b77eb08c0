// Package swarm shows particle swarm optimisation in the population lab.
package swarm

import (
	"aiviz/algo/evolve"
	"aiviz/algo/evolve/swarm"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/setting"
)

// Method describes the method.
func Method() subject.Method {
	return subject.Method{Name: "swarm", New: func() subject.MethodSettings { return new(settings) }, Suits: subject.HasReals, Population: 20, Generations: 60}
}

type settings struct {
	swarm.Config
	onRing bool
}

func (s *settings) Fields() setting.Fields {
	search := subject.SearchFields(&s.Search, evolve.Search{Budget: 20})
	return setting.Fields{
		setting.Number(&s.Inertia, "inertia", 0.7, 0, swarm.MaxWeight).Slide(0, 1.2, 0.05).Doc("Inertia w", "The share of its velocity that a particle keeps."),
		setting.Number(&s.Personal, "personal", 1.5, 0, swarm.MaxWeight).Doc("Personal c₁", "The pull towards the best place that a particle has been."),
		setting.Number(&s.Social, "social", 1.5, 0, swarm.MaxWeight).Doc("Social c₂", "The pull towards the best place that its neighbours have been."),
		setting.OneOf(&s.onRing, "neighbours", setting.Named("global", false), setting.Named("ring", true)).
			Doc("Neighbours", "A particle hears the whole swarm, or only those with the numbers next to its own."),
		setting.Integer(&s.Ring, "ring-reach", 1, 1, evolve.MaxPopulation).Doc("Ring reach", "The number of neighbours on each side.").In(setting.More),
		setting.Number(&s.Speed, "speed-limit", 0.5, 0, 1).Doc("Speed limit", "The most that a gene moves in a step, as a share of its range.").In(setting.More),
		search[0].In(setting.More), search[1],
	}
}

func (s *settings) Controls(own lab.Controls, _ subject.Task) lab.Controls {
	if !s.onRing {
		own.Hide("ring-reach")
	}
	if s.Search.Learning == evolve.NoLearning {
		own.Hide("search-budget")
	}
	return own
}

func (s *settings) Check(task subject.Task) error { return task.Try(s) }

func (s *settings) Start(task subject.Task) (subject.Run, error) {
	c := s.Config
	c.Seed, c.Stop, c.Size, c.Founders = task.Seed, task.Stop(), task.Population, task.First
	if !s.onRing {
		c.Ring = 0
	}
	r, err := swarm.New(task.Problem, c)
	return run{r, &task}, err
}
