package subject

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/evolve"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

// Stop is the task's limits.
func (t Task) Stop() evolve.Stop {
	return evolve.Stop{Generations: t.Generations, Evaluations: t.Evaluations}
}

// Scored scores a chromosome for the screen, as it would be once repaired. That counts as no evaluation.
func (t Task) Scored(genes []float64) Individual {
	if repairer, ok := t.Problem.(evolve.Repairer); ok {
		genes = slices.Clone(genes)
		repairer.Repair(genes)
	}
	return Individual{Genes: genes, Cost: t.Problem.Cost(genes)}
}

type costless struct{ space evolve.Space }

func (c costless) Space() evolve.Space  { return c.space }
func (costless) Cost([]float64) float64 { return 0 }

// Try is a Check that starts the method on the task's chromosomes, without scoring them.
func (t Task) Try(method MethodSettings) error {
	t.Problem = costless{t.Problem.Space()}
	if _, err := method.Start(t); err != nil {
		return &setting.Error{Key: "method", Err: err}
	}
	return nil
}

// Individuals pairs a run's chromosomes with their costs.
func Individuals(s *evolve.State) []Individual {
	all := make([]Individual, len(s.Population))
	for i := range all {
		all[i] = Individual{Genes: s.Population[i], Cost: s.Costs[i]}
	}
	return all
}

// StatusOf is the status of a run after a step.
func StatusOf(s *evolve.State, generation int, completes evolve.Grain, action string) Status {
	return Status{
		Generation: generation, Evaluations: s.Evaluations, Action: action, Best: Individual{Genes: s.Best, Cost: s.BestCost},
		Completes: [...]Grain{evolve.Operator: Operator, evolve.Generation: Generation}[completes],
	}
}

// HasReals reports whether any gene is a real number.
func HasReals(space evolve.Space) bool {
	return slices.ContainsFunc(space.Loci, func(l evolve.Locus) bool { return !l.Whole }) && !space.Permutation
}

// Automatic lets a numeric setting be "auto", as it is by default, which leaves the value to the method.
func Automatic(auto *bool, numeric setting.Field) setting.Field {
	const word = "auto"
	field := setting.Custom(auto, numeric.Key, true, func(auto bool) string {
		if auto {
			return word
		}
		return numeric.Text()
	}, func(text string) (bool, error) {
		if strings.EqualFold(text, word) {
			return true, nil
		}
		return false, errors.Unwrap(numeric.Set(text))
	})
	field.Spec = numeric.Spec
	return field
}

// Genes names some loci as users count them, from 1.
func Genes(loci []int) string {
	if len(loci) == 0 {
		return "no gene"
	}
	first, last := loci[0]+1, loci[len(loci)-1]+1
	switch {
	case len(loci) == 1:
		return fmt.Sprint("gene ", first)
	case len(loci) > 2 && slices.IsSorted(loci) && last-first == len(loci)-1:
		return fmt.Sprintf("genes %d to %d", first, last)
	}
	return "genes " + number.Series(len(loci), ", ", func(i int) string { return strconv.Itoa(loci[i] + 1) })
}

// Differing lists the loci at which two chromosomes differ.
func Differing(a, b []float64) (loci []int) {
	for i := range a {
		if a[i] != b[i] {
			loci = append(loci, i)
		}
	}
	return loci
}
