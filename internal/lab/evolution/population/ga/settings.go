// Package ga shows the genetic algorithm in the population lab.
package ga

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/genetic"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/setting"
)

const picksKey, cutsKey, mutationsKey = "given-picks", "given-cuts", "given-mutations"

// mostSteady bounds the children of a steady-state run, as the timeline notes where each pair's operators end.
const mostSteady = 2_000_000

// Method describes the method.
func Method() subject.Method {
	standard := genetic.Defaults(evolve.Space{})
	return subject.Method{
		Name: "ga", New: func() subject.MethodSettings { return new(settings) },
		Population: standard.Population, Generations: standard.Stop.Generations, Pairs: true,
	}
}

type settings struct {
	genetic.Config
	automaticRate bool
	// These count from 1, as users do.
	picks           []float64
	cuts, mutations [][]float64
}

func (s *settings) Fields() setting.Fields {
	const many = 1000
	d := genetic.Defaults(evolve.Space{})
	search := subject.SearchFields(&s.Search, d.Search)
	return setting.Fields{
		setting.OneOf(&s.Selection, "selection", setting.Named("tournament", genetic.Tournament), setting.Named("roulette", genetic.Roulette), setting.Named("rank", genetic.Rank)).
			Doc("Selection", "How a parent is picked."),
		setting.Integer(&s.Tournament, "tournament", d.Tournament, 1, genetic.MaxTournament).Doc("Tournament size", "The number of entrants, of which the best wins.").In(setting.More),
		setting.OneOf(&s.Scaling, "scaling", setting.Named("shifted", evolve.Shifted), setting.Named("windowed", evolve.Windowed)).
			Doc("Wheel weights", "Shifted adds the offset to each fitness. Windowed measures it from the worst.").In(setting.More),
		setting.Number(&s.Offset, "offset", 0, -evolve.MaxBound, evolve.MaxBound).Doc("Offset", "What is added to each fitness to make its weight.").In(setting.More),
		setting.OneOf(&s.Crossover, "crossover", setting.Named("one-point", genetic.OnePoint), setting.Named("n-point", genetic.NPoint),
			setting.Named("uniform", genetic.Uniform), setting.Named("arithmetic", genetic.Arithmetic)).Doc("Crossover", "How two parents make two children. Orders always use order crossover."),
		setting.Integer(&s.Points, "cuts", d.Points, 1, many).Doc("Cuts", "The number of cuts of n-point crossover."),
		setting.Number(&s.CrossoverRate, "crossover-rate", d.CrossoverRate, 0, 1).Doc("Crossover rate", "A pair's chance of being crossed.").In(setting.More),
		subject.Automatic(&s.automaticRate, setting.Number(&s.MutationRate, "mutation-rate", 0, 0, 1).
			Doc("Mutation rate", "A gene's chance of mutating. With auto it is 1 / the number of genes, and at most 0.5.")),
		setting.Number(&s.Mutator.Spread, "mutation-spread", d.Mutator.Spread, 0, 1).
			Doc("Mutation spread", "The standard deviation of a real gene's step, as a share of its range. With 0 it is drawn afresh.").In(setting.More),
		setting.OneOf(&s.Mutator.Reordering, "reordering", setting.Named("swap", evolve.Swap), setting.Named("inversion", evolve.Inversion)).Doc("Mutation", "How an order mutates."),
		setting.OneOf(&s.Replacement, "replacement", setting.Named("elitist", genetic.Elitist), setting.Named("generational", genetic.Generational), setting.Named("steady-state", genetic.SteadyState)).
			Doc("Replacement", "How the children enter the population.").In(setting.More),
		setting.Integer(&s.Elites, "elites", d.Elites, 1, many).Doc("Elites", "The number of best parents that survive on each island.").In(setting.More),
		setting.Integer(&s.Islands, "islands", d.Islands, 1, many).Doc("Islands", "The number of parts of the population that breed apart.").In(setting.More),
		setting.Integer(&s.MigrationInterval, "migration-interval", d.MigrationInterval, 1, 1_000_000).Doc("Migrate every", "The number of generations between migrations.").In(setting.More),
		setting.Integer(&s.Migrants, "migrants", d.Migrants, 0, many).Doc("Migrants", "The number of its best that each island copies to the next.").In(setting.More),
		search[0].In(setting.More), search[1],
		setting.List(&s.picks, picksKey).Doc("Given picks", "The first generation's parents, in the order in which they pair off.").In(setting.Hidden),
		setting.Records(&s.cuts, cutsKey).Doc("Given cuts", "The cuts of each of the first generation's pairs, like [[4], [2]].").In(setting.Hidden),
		setting.Records(&s.mutations, mutationsKey).Doc("Given mutations", "The genes that mutate in each of the first generation's children, like [[1], []].").In(setting.Hidden),
	}
}

func (s *settings) Controls(own lab.Controls, task subject.Task) lab.Controls {
	space := task.Problem.Space()
	if !subject.HasReals(space) && s.Crossover != genetic.Arithmetic {
		crossover := own.At("crossover")
		crossover.Options = slices.DeleteFunc(slices.Clone(crossover.Options), func(name string) bool { return name == "arithmetic" })
	}
	hideUnless := func(applies bool, keys ...string) {
		if !applies {
			own.Hide(keys...)
		}
	}
	hideUnless(s.Selection == genetic.Tournament, "tournament")
	hideUnless(s.Selection == genetic.Roulette, "scaling", "offset")
	hideUnless(s.Scaling == evolve.Shifted, "offset")
	hideUnless(!space.Permutation, "crossover", "cuts")
	hideUnless(s.Crossover == genetic.NPoint, "cuts")
	hideUnless(subject.HasReals(space), "mutation-spread")
	hideUnless(space.Permutation, "reordering")
	hideUnless(s.Replacement == genetic.Elitist, "elites")
	hideUnless(s.Islands > 1, "migration-interval", "migrants")
	hideUnless(s.Search.Learning != evolve.NoLearning, "search-budget")
	promoteIf := func(unusual bool, key string) {
		if unusual {
			own.At(key).Place = setting.Main
		}
	}
	promoteIf(s.Replacement == genetic.SteadyState, "replacement")
	promoteIf(s.Islands > 1, "islands")
	promoteIf(s.Search.Learning != evolve.NoLearning, "learning")
	// A given choice would overrule the operator that the user has just changed.
	own.Resets(picksKey, "selection", "scaling", "offset", "tournament")
	own.Resets(cutsKey, "crossover", "crossover-rate")
	own.Resets(mutationsKey, "mutation-rate")
	return own
}

func (s *settings) Script() []string {
	if len(s.picks)+len(s.cuts)+len(s.mutations) == 0 {
		return nil
	}
	return []string{picksKey, cutsKey, mutationsKey}
}

func (s *settings) Check(task subject.Task) error {
	if _, err := s.given(); err != nil {
		return err
	}
	if most := mostSteady / task.Population; s.Replacement == genetic.SteadyState && task.Generations > most {
		return lab.Refuse("generations", "a steady state of %d individuals is limited to %d", task.Population, most)
	}
	return task.Try(s)
}

func (s *settings) given() (script genetic.Script, err error) {
	wholes := func(key string, numbers []float64, less int) []int {
		converted := make([]int, len(numbers))
		for i, x := range numbers {
			if x != math.Trunc(x) || math.Abs(x) > evolve.MaxLoci {
				err = &setting.Error{Key: key, Err: fmt.Errorf("%v is not a whole number up to %d", x, evolve.MaxLoci)}
				return nil
			}
			converted[i] = int(x) - less
		}
		return converted
	}
	script.Picks = wholes(picksKey, s.picks, 1)
	for _, cuts := range s.cuts {
		script.Cuts = append(script.Cuts, wholes(cutsKey, cuts, 0))
	}
	for _, genes := range s.mutations {
		script.Mutations = append(script.Mutations, wholes(mutationsKey, genes, 1))
	}
	return script, err
}

func (s *settings) Start(task subject.Task) (_ subject.Run, err error) {
	c := s.Config
	c.Seed, c.Stop, c.Population, c.Founders = task.Seed, task.Stop(), task.Population, task.First
	if s.automaticRate {
		c.MutationRate = genetic.Defaults(task.Problem.Space()).MutationRate
	}
	if c.Script, err = s.given(); err != nil {
		return nil, err
	}
	r, err := genetic.NewRun(task.Problem, c)
	return run{r, &task}, err
}
