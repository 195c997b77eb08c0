package population

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/evolve"
	"aiviz/algo/tsp"
)

// Offspring says how a child was made. The child itself is Run.After.
type Offspring struct {
	// Elite marks a generation's first child, which is a plain copy of the best individual.
	Elite bool
	// Parents are individuals of the generation before, each the winner of a tournament.
	Parents       [2]int
	ParentTours   [2][]int
	ParentLengths [2]float64
	// Crossed says that the child kept the positions Cuts[0] up to, but not including, Cuts[1] of
	// its first parent, and took the other cities in its second parent's order.
	Crossed bool
	Cuts    [2]int
	// Unmutated is the child before its mutation.
	Unmutated []int
	// Mutated says that the positions Reversed[0] up to Reversed[1] were then reversed.
	Mutated  bool
	Reversed [2]int
}

// Offspring details the last step, which is empty unless it was Breeding.
func (r *Run) Offspring() Offspring {
	if r.Last.Phase != Breeding {
		return Offspring{}
	}
	o := r.brood.last
	o.ParentTours, o.Unmutated = [2][]int{r.Before(), tsp.Convert[int](r.brood.mate)}, r.After()
	slices.Reverse(o.Unmutated[o.Reversed[0]:o.Reversed[1]])
	return o
}

// brood is the next generation so far.
type brood struct {
	children []measured
	last     Offspring
	mate     []int32
}

func (b brood) clone() brood { return brood{slices.Clone(b.children), b.last, slices.Clone(b.mate)} }

func (r *Run) breed() {
	b, best := &r.brood, floats.MinIdx(r.Lengths)
	o := &b.last
	*o = Offspring{Elite: r.turn == 0, Parents: [2]int{best, best}}
	if !o.Elite {
		r.chooseOffspring(o)
	}
	o.ParentLengths = [2]float64{r.Lengths[o.Parents[0]], r.Lengths[o.Parents[1]]}
	r.begin(o.Parents[0])
	b.mate = append(b.mate[:0], r.individuals[o.Parents[1]].Order()...)
	var tour []int32
	if o.Crossed {
		tour = evolve.OrderCrossover(r.before, b.mate, o.Cuts[0], o.Cuts[1])
	} else {
		tour = slices.Clone(r.before)
	}
	slices.Reverse(tour[o.Reversed[0]:o.Reversed[1]])

	child := measured{tour, r.distances.Around(tour)}
	b.children = append(b.children[:r.turn], child)
	r.Last.Individual, r.Last.LengthAfter = r.turn, child.length
	if child.length < r.BestLength {
		r.outsider, r.BestLength = child, child.length
	}
	if len(b.children) == len(r.individuals) {
		for i, child := range b.children {
			r.individuals[i].Reset(child.tour)
			r.Lengths[i] = child.length
		}
	}
}

func (r *Run) chooseOffspring(o *Offspring) {
	for i := range o.Parents {
		o.Parents[i] = evolve.Tournament(&r.random, r.Lengths, r.Config.Tournament)
	}
	if o.Crossed = r.random.chance(r.Config.CrossoverRate); o.Crossed {
		o.Cuts[0], o.Cuts[1] = evolve.Cuts(&r.random, r.Problem.Len())
	}
	if o.Mutated = r.random.chance(r.Config.MutationRate); o.Mutated {
		o.Reversed[0], o.Reversed[1] = evolve.Cuts(&r.random, r.Problem.Len())
	}
}
