package evolve

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// Stop says when a run ends: at the first of its limits. A count of 0 is no limit, but one count is needed.
type Stop struct {
	Generations int
	// Evaluations is never exceeded. It includes those of the first population and of local search.
	Evaluations int
	// Target, if HasTarget, is a cost that is low enough.
	Target    float64
	HasTarget bool
}

// Ending says why a run has ended.
type Ending uint8

const (
	Running Ending = iota
	OutOfGenerations
	OutOfEvaluations
	ReachedTarget
	// Stalled ends a run that has no limit of generations, after MaxIdle in a row that evaluated nothing.
	Stalled
)

const MaxIdle = 1000

// Grain is the largest piece of work that a step completes. Each includes those before it.
type Grain uint8

const (
	// Part leaves an individual's turn unfinished, as a segment of bacterial mutation does.
	Part Grain = iota
	// Individual ends the turn of an individual or a pair.
	Individual
	// Operator ends a phase.
	Operator
	// Generation ends a generation. The last step of a run always does.
	Generation
)

// Runner is a run of any method, which embeds a State.
type Runner interface {
	Step() bool
	Bytes() int
	Status() *State
}

// State is what every run reports. Its fields are for reading. A chromosome is never changed once
// it has been evaluated, so copies share it, unless a run says that it reuses their memory.
type State struct {
	Problem Problem
	Space   Space
	Stop    Stop
	// Population holds the individuals' chromosomes, and Costs their costs.
	Population [][]float64
	Costs      []float64
	// Best is the first of the cheapest chromosomes ever evaluated. It may have left the population.
	Best     []float64
	BestCost float64
	// Generations counts those completed, and a last one that was cut short.
	Generations, Evaluations int
	Ending                   Ending

	repairer Repairer
	// evaluated is the count of evaluations after the generation lastBusy, the last that had any.
	evaluated, lastBusy int
}

// NewState validates its arguments, and evaluates a first population of the given size: the
// founders, and then random chromosomes.
func NewState(p Problem, stop Stop, size int, founders [][]float64, random *Source) (State, error) {
	space, err := SpaceOf(p)
	if err != nil {
		return State{}, err
	}
	s := State{Problem: p, Space: space, Stop: stop}
	if err := s.validate(size, founders); err != nil {
		return State{}, err
	}
	s.repairer, _ = p.(Repairer)
	for i := range size {
		var genes []float64
		if i < len(founders) {
			genes = slices.Clone(founders[i])
		} else {
			genes = s.Space.Draw(random)
		}
		s.Repair(genes)
		s.Population, s.Costs = append(s.Population, genes), append(s.Costs, s.Evaluate(genes))
	}
	s.Ending = s.due()
	return s, nil
}

func (s *State) validate(size int, founders [][]float64) error {
	if err := Within(Limit{"population", size, 1, min(MaxPopulation, MaxGenes/len(s.Space.Loci))}, Limit{"number of given individuals", len(founders), 0, size}); err != nil {
		return err
	}
	switch stop := s.Stop; {
	case stop.Generations < 0 || stop.Evaluations < 0 || (stop.Generations == 0 && stop.Evaluations == 0):
		return fmt.Errorf("the limits are %d generations and %d evaluations, but one must be above 0, and neither below", stop.Generations, stop.Evaluations)
	case stop.Evaluations > 0 && stop.Evaluations < size:
		return fmt.Errorf("the limit of evaluations is %d, but the first population alone needs %d", stop.Evaluations, size)
	case stop.HasTarget && math.IsNaN(stop.Target):
		return errors.New("the target is not a number")
	}
	for i, genes := range founders {
		if err := s.Space.Check(genes); err != nil {
			return fmt.Errorf("given individual %d: %w", i+1, err)
		}
	}
	return nil
}

func (s *State) Status() *State { return s }

func (s *State) Ended() bool { return s.Ending != Running }

// Repair applies the problem's Repairer, if it is one.
func (s *State) Repair(genes []float64) {
	if s.repairer != nil {
		s.repairer.Repair(genes)
	}
}

// Evaluate costs a valid chromosome, counts that, and keeps the chromosome if it is the best so
// far. The caller sees to it that an evaluation is Left, and does not change the genes afterwards.
func (s *State) Evaluate(genes []float64) float64 {
	cost := s.Problem.Cost(genes)
	s.Evaluations++
	s.offer(genes, cost)
	return cost
}

func (s *State) offer(genes []float64, cost float64) {
	if s.Best == nil || Cheaper(cost, s.BestCost) {
		s.Best, s.BestCost = genes, cost
	}
}

// Left is the number of evaluations that may still be made.
func (s *State) Left() int {
	if s.Stop.Evaluations == 0 {
		return math.MaxInt
	}
	return s.Stop.Evaluations - s.Evaluations
}

// Spent reports that the target is reached or no evaluation is left, so that the run must
// evaluate no more, and call EndGeneration.
func (s *State) Spent() bool { return s.Left() <= 0 || s.reached() }

func (s *State) reached() bool { return s.Stop.HasTarget && s.BestCost <= s.Stop.Target }

// EndGeneration counts a generation, and ends the run if one of its limits says so.
func (s *State) EndGeneration() {
	if s.Generations++; s.Evaluations > s.evaluated {
		s.evaluated, s.lastBusy = s.Evaluations, s.Generations
	}
	s.Ending = s.due()
}

func (s *State) due() Ending {
	switch {
	case s.reached():
		return ReachedTarget
	case s.Left() <= 0:
		return OutOfEvaluations
	case s.Stop.Generations > 0 && s.Generations >= s.Stop.Generations:
		return OutOfGenerations
	case s.Stop.Generations == 0 && s.Generations-s.lastBusy >= MaxIdle:
		return Stalled
	}
	return Running
}

// Leader is the first of the population's cheapest.
func (s *State) Leader() int { return Cheapest(s.Costs, 1)[0] }

// Mean averages the population's finite costs. It is NaN if there are none.
func (s *State) Mean() float64 {
	const scale = 0x1p-14 // Under 1/MaxPopulation, it keeps the sum finite and rounds nothing.
	sum, count := 0.0, 0.0
	for _, cost := range s.Costs {
		if finite(cost) {
			sum, count = sum+cost*scale, count+1
		}
	}
	return sum / count / scale
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// Diversity is that of the population. See Space.Diversity.
func (s *State) Diversity() float64 { return s.Space.Diversity(s.Population) }

// Copy returns an independent state, for a run's Clone.
func (s *State) Copy() State {
	c := *s
	c.Population, c.Costs = slices.Clone(s.Population), slices.Clone(s.Costs)
	return c
}

// Bytes is the rough size of what Copy copies or keeps alive.
func (s *State) Bytes() int { return 300 + (len(s.Population)+1)*(32+8*len(s.Space.Loci)) }
