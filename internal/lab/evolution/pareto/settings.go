package pareto

import (
	"math"

	"aiviz/algo/evolve/nsga"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/choice"
	"aiviz/internal/setting"
)

// ownGoals follows the benchmarks in the choice of goals.
const ownGoals = nsga.ZDT3 + 1

type settings struct {
	family    choice.Problem
	goals     nsga.Benchmark
	formulas  [2]string
	low, high float64
	variables int
	reference []float64
	config    nsga.Config
	// mutations is how many of a child's genes mutate, on average.
	mutations float64
	close     bool
	watch     int
	below     lab.Lower
}

func (s *settings) fields() setting.Fields {
	c := &s.config
	return setting.Fields{
		choice.Field(&s.family, choice.TwoGoals),
		setting.Listed(&s.goals, "goals", "schaffer", "fonseca-fleming", "kursawe", "zdt1", "zdt2", "zdt3", "formulas").
			Doc("Goals", "A standard test problem, or two formulas of your own. Both goals are made small."),
		setting.Text(&s.formulas[0], "f1", "x^2 + y^2").Doc("f₁", "The first goal, a formula of x and y."),
		setting.Text(&s.formulas[1], "f2", "(x-2)^2 + (y-1)^2").Doc("f₂", "The second goal, a formula of x and y."),
		setting.Number(&s.low, "from", -1, -nsga.MaxBound, nsga.MaxBound).Doc("From", "The least value of x and y."),
		setting.Number(&s.high, "to", 3, -nsga.MaxBound, nsga.MaxBound).Doc("To", "The greatest value of x and y."),
		setting.Integer(&s.variables, "variables", 3, 2, nsga.MaxGenes).Slide(2, 30, 1).Doc("Variables", "The number of genes."),
		setting.Integer(&c.Size, "population", 20, 2, nsga.MaxSize).Slide(4, 100, 2).Doc("Population N", "How many survive, and how many children each generation makes."),
		setting.Integer(&c.Generations, "generations", 40, 0, nsga.MaxGenerations).Slide(0, 250, 5).Doc("Generations", "Stop after this many."),
		setting.OneOf(&s.close, "show", setting.Named("everyone", false), setting.Named("the front", true)).
			Doc("Show", "Fit the axes to the first population, or to the front that the run ends with.").OnlyView(),
		setting.Number(&c.Crossover, "crossover-rate", 0.9, 0, 1).Slide(0, 1, 0.05).Doc("Crossover rate", "The chance that a pair of parents is crossed.").In(setting.More),
		setting.Number(&c.CrossoverIndex, "crossover-index", 20, 0, 1000).Slide(0, 50, 1).Doc("Crossover η", "The larger, the nearer children stay to their parents.").In(setting.More),
		setting.Number(&s.mutations, "mutations", 1, 0, nsga.MaxGenes).Slide(0, 3, 0.1).Doc("Mutations", "How many of a child's genes mutate, on average.").In(setting.More),
		setting.Number(&c.MutationIndex, "mutation-index", 20, 0, 1000).Slide(0, 50, 1).Doc("Mutation η", "The larger, the smaller a mutation.").In(setting.More),
		setting.Integer(&c.Evaluations, "evaluations", 0, 0, math.MaxInt32).Doc("Evaluations", "Stop at the last generation that this many pay for. 0 sets no limit.").In(setting.More),
		setting.List(&s.reference, "reference").Doc("Reference", "The point [f₁, f₂] that the hypervolume is measured from. [] chooses one for the goals.").In(setting.More),
		s.below.Field(lab.LowerCurve),
		setting.Integer(&s.watch, "watch", 0, 0, math.MaxInt32).Doc("Watch", "The number of the individual whose dominance is shown, or 0.").In(setting.Hidden).OnlyView(),
	}
}

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	// Only an editor of lines can mark a fault where it is.
	controls.At("f1").Kind, controls.At("f2").Kind = setting.Lines, setting.Lines
	if m.goals != ownGoals {
		controls.Hide("f1", "f2", "from", "to")
	}
	if m.goals == ownGoals || m.goals == nsga.Schaffer {
		controls.Hide("variables")
	}
	controls.Resets("reference", "goals")
	controls.Resets("watch", "goals")
	return append(controls, lab.Seed(m.lesson))
}
