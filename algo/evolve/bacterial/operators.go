package bacterial

import (
	"slices"

	"aiviz/algo/evolve"
)

// Mutation is one segment's turn in a bacterial mutation.
type Mutation struct {
	// Segment counts from 0 the bacterium's Segments, in the order in which they are taken.
	Segment, Segments int
	Positions         []int
	// Clones are fewer than configured if the run ended among them.
	Clones []Clone
	// Winner is the clone whose genes stay, or evolve.Original.
	Winner int
}

// Clone is a whole chromosome with other genes in the segment, repaired. In a permutation the first
// clone reverses the segment, and the others shuffle it. Otherwise each gene takes a random value,
// and at least one a new one.
type Clone struct {
	Genes []float64
	Cost  float64
}

// Mutation details the last step, which is empty unless it was Mutating.
func (r *Run) Mutation() Mutation {
	if r.Last.Phase != Mutating {
		return Mutation{}
	}
	return r.mutation
}

func (r *Run) mutateSegment() {
	if r.taken == len(r.segments) {
		r.segments, r.taken = evolve.Segments(&r.random, r.units, r.Config.SegmentLength, r.Config.Layout, r.firstCut()), 0
	}
	genes, cost := r.begin(r.turn)
	m := Mutation{Segment: r.taken, Segments: len(r.segments), Positions: r.positions(r.segments[r.taken])}
	costs := make([]float64, 0, r.Config.Clones)
	for _, clone := range r.clones(genes, m.Positions) {
		if r.Spent() {
			break
		}
		costs = append(costs, r.costOf(clone))
		m.Clones = append(m.Clones, Clone{clone, costs[len(costs)-1]})
	}
	if m.Winner = evolve.Winner(cost, costs); m.Winner != evolve.Original {
		r.become(m.Clones[m.Winner].Genes, costs[m.Winner])
	}
	if r.mutation, r.taken = m, r.taken+1; r.taken < len(r.segments) {
		r.Last.Completes = evolve.Part
	}
}

// firstCut moves the cuts about, or a gene of a permutation could never leave its segment.
func (r *Run) firstCut() int {
	if r.Space.Permutation {
		return r.random.IntN(r.units)
	}
	return 0
}

// positions lists the genes of the units.
func (r *Run) positions(units []int) []int {
	positions := make([]int, 0, len(units)*r.unit)
	for _, unit := range units {
		for i := unit * r.unit; i < min((unit+1)*r.unit, len(r.Space.Loci)); i++ {
			positions = append(positions, i)
		}
	}
	return positions
}

func (r *Run) clones(genes []float64, positions []int) [][]float64 {
	var orders [][]float64
	if r.Space.Permutation {
		orders = evolve.Clones(&r.random, nil, evolve.Gather(nil, genes, positions), r.Config.Clones)
	}
	clones := make([][]float64, r.Config.Clones)
	for i := range clones {
		if clones[i] = slices.Clone(genes); r.Space.Permutation {
			evolve.Scatter(clones[i], orders[i], positions)
		} else {
			r.redraw(clones[i], positions)
		}
	}
	return clones
}

// redraw lets all whole genes but one keep their value by chance, or bits would have a single clone.
func (r *Run) redraw(genes []float64, positions []int) {
	certain := r.random.IntN(len(positions))
	for i, position := range positions {
		if l := r.Space.Loci[position]; l.Whole && i != certain {
			genes[position] = l.Draw(&r.random)
		} else {
			evolve.Mutator{Spread: r.Config.Spread}.Mutate(&r.random, &r.Space, genes, position)
		}
	}
}

// costOf repairs a variant of the step's bacterium, and evaluates it unless it is just the same.
func (r *Run) costOf(genes []float64) float64 {
	if r.Repair(genes); slices.Equal(genes, r.Last.Before) {
		return r.Last.CostBefore
	}
	return r.Evaluate(genes)
}

// Transfer is one infection. The target keeps the genes, for better or worse.
type Transfer struct {
	Source, Target int
	// Positions are the adjacent places in the source that the Genes come from. They overwrite the
	// same places of the target, except in a permutation: there they are inserted after the
	// target's first Insertion genes, and its own copies of them go.
	Positions []int
	Genes     []float64
	Insertion int
}

// Transfer details the last step, which is empty unless it was Transferring.
func (r *Run) Transfer() Transfer {
	if r.Last.Phase != Transferring {
		return Transfer{}
	}
	return r.transfer
}

func (r *Run) infect() {
	var t Transfer
	t.Source, t.Target = evolve.Infection(&r.random, r.Costs)
	units := make([]int, r.Config.TransferLength)
	first := r.random.IntN(r.units - len(units) + 1)
	for i := range units {
		units[i] = first + i
	}
	t.Positions = r.positions(units)
	t.Genes = evolve.Gather(nil, r.Population[t.Source], t.Positions)
	genes, _ := r.begin(t.Target)
	if r.Space.Permutation {
		t.Insertion = r.random.IntN(len(genes) + 1)
		genes = evolve.Transfer(genes, t.Genes, t.Insertion)
	} else {
		genes = slices.Clone(genes)
		evolve.Scatter(genes, t.Genes, t.Positions)
	}
	r.transfer = t
	if cost := r.costOf(genes); !slices.Equal(genes, r.Last.Before) {
		r.become(genes, cost)
	}
}
