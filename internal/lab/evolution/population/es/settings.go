// Package es shows the evolution strategy in the population lab.
package es

import (
	"fmt"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/strategy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/setting"
)

// Method describes the method.
func Method() subject.Method {
	return subject.Method{Name: "es", New: func() subject.MethodSettings { return new(settings) }, Suits: subject.HasReals, Population: 5, Generations: 40}
}

const childrenPerParent = 7

type settings struct {
	strategy.Config
	automaticChildren bool
}

func (s *settings) Fields() setting.Fields {
	search := subject.SearchFields(&s.Search, evolve.Search{Budget: 20})
	return setting.Fields{
		subject.Automatic(&s.automaticChildren, setting.Integer(&s.Children, "children", 1, 1, evolve.MaxPopulation).
			Doc("Children λ", fmt.Sprintf("The number of children in a generation. With auto it is %d for each parent.", childrenPerParent))),
		setting.OneOf(&s.Plus, "survivors", setting.Named("comma", false), setting.Named("plus", true)).
			Doc("Survivors", "Comma picks the next parents among the children alone. Plus lets the parents compete too."),
		setting.OneOf(&s.PerGene, "step-sizes", setting.Named("per gene", true), setting.Named("one", false)).
			Doc("Step sizes", "Whether each gene's step size changes on its own, or all by one factor."),
		setting.Number(&s.Sigma, "sigma", 0.1, strategy.LeastSigma, 1).Doc("First σ", "The first step size, as a share of a gene's range.").In(setting.More),
		setting.Number(&s.Adaptation, "adaptation", 1, 0, strategy.MaxAdaptation).Slide(0, 2, 0.1).
			Doc("Adaptation", "Multiplies the rates τ at which step sizes mutate. With 0 they stay fixed.").In(setting.More),
		setting.OneOf(&s.Recombination, "recombination", setting.Named("none", strategy.OneParent), setting.Named("intermediate", strategy.Intermediate), setting.Named("discrete", strategy.Discrete)).
			Doc("Recombination", "A child starts from one parent, from the middle of two, or with each gene from either of two.").In(setting.More),
		search[0].In(setting.More), search[1],
	}
}

func (s *settings) Controls(own lab.Controls, _ subject.Task) lab.Controls {
	if s.Search.Learning == evolve.NoLearning {
		own.Hide("search-budget")
	}
	return own
}

func (s *settings) config(task subject.Task) strategy.Config {
	c := s.Config
	c.Seed, c.Stop, c.Parents, c.Founders = task.Seed, task.Stop(), task.Population, task.First
	if s.automaticChildren {
		c.Children = childrenPerParent * c.Parents
	}
	return c
}

func (s *settings) Check(task subject.Task) error {
	// The fields' own ranges leave only the number of children to go wrong here.
	if err := s.config(task).Validate(task.Problem.Space()); err != nil {
		return &setting.Error{Key: "children", Err: err}
	}
	return task.Try(s)
}

func (s *settings) Start(task subject.Task) (subject.Run, error) {
	r, err := strategy.New(task.Problem, s.config(task))
	return run{r, &task}, err
}
