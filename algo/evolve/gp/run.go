package gp

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"aiviz/algo/evolve"
)

// Outcome is whether, and why, a run has ended.
type Outcome uint8

// The outcomes.
const (
	Running Outcome = iota
	Solved
	GenerationLimit
	EvaluationLimit
)

// Run is genetic programming. A step applies one operator or, once there are enough children, makes them the population.
type Run struct {
	*Config
	Cases
	Current *Generation
	// Children are the next generation so far. There are none after the step that ends a generation.
	Children []Individual
	// Last is what the step did, if there are Children.
	Last Birth
	// Champion is the best program of any finished generation, and FoundIn is the first to have had it.
	Champion Individual
	FoundIn  int
	History  []Summary
	// Evaluated counts the programs that were run on the cases. A copy is not run again.
	Evaluated int
	Outcome   Outcome

	source  rand.PCG
	played  int
	wheel   evolve.Wheel
	machine machine
}

// Birth is a move and what came of it.
type Birth struct {
	Move
	Scripted bool
	// Born is the number of children. It is 1 for a crossover that fills the last place.
	Born int
	// Refused is a child that was too deep or too large. A copy of its parent took its place.
	Refused [2]Program
	// draws is the source as it was before each parent was selected.
	draws [2]rand.PCG
}

// New makes and scores generation 0.
func New(ctx context.Context, config Config, cases Cases) (*Run, error) {
	if err := cases.check(); err != nil {
		return nil, err
	}
	if err := config.Check(len(cases.Inputs)); err != nil {
		return nil, err
	}
	r := &Run{Config: &config, Cases: cases, source: *rand.NewPCG(config.Seed, 0)}
	var members []Individual
	for _, p := range r.firstPrograms() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		members = append(members, r.score(p))
	}
	r.adopt(0, members)
	return r, nil
}

// firstPrograms avoids repeats, unless there are few trees to choose from.
func (r *Run) firstPrograms() []Program {
	const tries = 10
	g, programs, seen := r.grower(), slices.Clone(r.First), map[string]bool{}
	for i, try := 0, 1; len(programs) < r.Population; try++ {
		p := g.ramped(i)
		if key := fmt.Sprint(p); !seen[key] || try == tries {
			programs, seen[key] = append(programs, p), true
			i, try = i+1, 0
		}
	}
	return programs
}

func (r *Run) grower() grower { return grower{r.Config, rand.New(&r.source), len(r.Inputs)} }

func (r *Run) score(p Program) Individual {
	r.Evaluated++
	return Individual{p, r.Loss.Sum(r.machine.run(p, r.Inputs), r.Targets)}
}

// Step does one step, and returns false, changing nothing, once the run has ended.
func (r *Run) Step() bool {
	switch {
	case r.Outcome != Running:
		return false
	case len(r.Children) == r.Population:
		r.adopt(r.Current.Number+1, r.Children)
	case len(r.Children) < r.Elite:
		r.breed(Birth{Move: Move{Operator: Keep, Parents: [2]int{r.Current.Order[len(r.Children)]}}})
	case r.played < len(r.Script):
		r.breed(Birth{Move: r.Script[r.played], Scripted: true})
		r.played++
	default:
		r.breed(r.draw())
	}
	return true
}

// draw chooses an operator, its parents and their cuts.
func (r *Run) draw() (b Birth) {
	const graftDepth = 2
	g := r.grower()
	switch {
	case g.random.Float64() < r.Crossover:
		b.Operator = Cross
	case g.random.Float64() < r.Mutation:
		b.Operator = Mutate
	default:
		b.Operator = Reproduce
	}
	for k := range b.Operator.Arity() {
		b.draws[k] = r.source
		b.Parents[k] = r.pick(g.random)
		switch parent := r.Current.Members[b.Parents[k]].Program; b.Operator {
		case Cross:
			b.Cuts[k] = g.cut(parent)
		case Mutate:
			b.Cuts[k] = g.random.IntN(len(parent))
			b.Graft = g.tree(nil, min(graftDepth, r.MaxDepth-parent.depthOf(b.Cuts[k])), false)
		}
	}
	return b
}

func (r *Run) breed(b Birth) {
	b.Born = min(b.Operator.Arity(), r.Population-len(r.Children))
	r.Last = b
	for k := range b.Born {
		child := r.Parent(k)
		if graft := r.Received(k); graft != nil {
			if p := child.Program.Replace(b.Cuts[k], graft); r.allows(p) {
				child = r.score(p)
			} else {
				r.Last.Refused[k] = p
			}
		}
		r.Children = append(r.Children, child)
	}
}

// Parent is the first or second parent of the last birth.
func (r *Run) Parent(k int) Individual { return r.Current.Members[r.Last.Parents[k]] }

// Child is the first or second child of the last birth.
func (r *Run) Child(k int) Individual { return r.Children[len(r.Children)-r.Last.Born+k] }

// Received is the subtree that the last birth put in at a parent's cut. A copy has none.
func (r *Run) Received(k int) Program {
	switch r.Last.Operator {
	case Mutate:
		return r.Last.Graft
	case Cross:
		return r.Parent(1 - k).Program.Subtree(r.Last.Cuts[1-k])
	}
	return nil
}

func (r *Run) adopt(number int, members []Individual) {
	r.Current, r.Children, r.Last = newGeneration(number, members, r.Parsimony), nil, Birth{}
	r.History, r.wheel = append(r.History, r.Current.Summary), r.newWheel()
	if best := r.Current.Ranked(0); number == 0 || better(best, r.Champion) < 0 {
		r.Champion, r.FoundIn = best, number
	}
	switch {
	case r.Champion.Error < r.Tolerance || r.Champion.Error == 0:
		r.Outcome = Solved
	case number == r.Generations:
		r.Outcome = GenerationLimit
	case r.Evaluations > 0 && r.Evaluated+r.Population-r.Elite > r.Evaluations:
		r.Outcome = EvaluationLimit
	}
}

// Clone returns a copy that continues exactly as r would.
func (r *Run) Clone() *Run {
	clone := *r
	// Both lists only grow, so the clone can share them until it adds to one.
	clone.Children, clone.History, clone.machine = slices.Clip(r.Children), slices.Clip(r.History), machine{}
	return &clone
}

// Bytes is roughly the memory that a clone keeps alive: two generations' trees and the history.
func (r *Run) Bytes() int {
	const perNode, perMember, perSummary = 16, 56, 56
	return 2*r.Population*(perMember+int(perNode*r.Current.MeanSize)) + perSummary*len(r.History)
}
