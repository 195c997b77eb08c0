package population

import (
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/tsp"
)

// Mutation is one segment's turn in a bacterial mutation.
type Mutation struct {
	Layout evolve.Layout
	// Segment counts from 0 the bacterium's Segments, in the order in which they are taken.
	Segment, Segments int
	// Positions are the segment's places in the tour, and Genes the cities that were there.
	Positions, Genes []int
	// Clones begins with the reversal.
	Clones []Clone
	// Winner is the clone whose genes stay, or evolve.Original.
	Winner int
}

// Clone is a bacterium with other genes in the segment. Length is that of its whole tour.
type Clone struct {
	Genes  []int
	Length float64
}

// Mutation details the last step, which is empty unless it was Mutating.
func (r *Run) Mutation() Mutation {
	if r.Last.Phase != Mutating {
		return Mutation{}
	}
	m := &r.mutation
	detail := Mutation{
		Layout: m.layout, Segment: m.taken - 1, Segments: len(m.segments),
		Positions: slices.Clone(m.positions()), Genes: tsp.Convert[int](m.genes), Winner: m.winner,
	}
	for i, genes := range m.clones {
		detail.Clones = append(detail.Clones, Clone{tsp.Convert[int](genes), r.Last.LengthBefore + m.changes[i]})
	}
	return detail
}

type mutation struct {
	layout evolve.Layout
	// segments is replaced for each bacterium, and never changed.
	segments [][]int
	taken    int
	improved bool

	genes  []int32
	clones [][]int32
	// changes says how much longer each clone is than the original.
	changes []float64
	winner  int
}

func (m *mutation) positions() []int { return m.segments[m.taken-1] }

func (m mutation) clone() mutation {
	m.genes, m.clones, m.changes = slices.Clone(m.genes), slices.Clone(m.clones), slices.Clone(m.changes)
	for i := range m.clones {
		m.clones[i] = slices.Clone(m.clones[i])
	}
	return m
}

func (r *Run) mutateSegment() {
	m, bacterium, length := &r.mutation, r.individuals[r.turn], &r.Lengths[r.turn]
	if m.taken == len(m.segments) {
		r.cutSegments()
	}
	m.taken++
	tour, positions := bacterium.Order(), m.positions()
	m.genes = evolve.Gather(m.genes[:0], tour, positions)
	m.clones = evolve.Clones(&r.random, m.clones, m.genes, r.Config.Clones)
	original := segmentCost(r.distances, tour, positions, m.genes)
	m.changes = m.changes[:0]
	for _, genes := range m.clones {
		m.changes = append(m.changes, segmentCost(r.distances, tour, positions, genes)-original)
	}
	r.Last.LengthBefore = *length
	if m.winner = evolve.Winner(0, m.changes); m.winner != evolve.Original {
		bacterium.Rearrange(m.clones[m.winner], positions)
		*length += m.changes[m.winner]
		r.BestLength, m.improved = min(r.BestLength, *length), true
	}
	r.Last.LengthAfter = *length
	if m.taken < len(m.segments) {
		r.Last.Completes = Segment
	} else if m.improved {
		r.remeasure()
	}
}

// cutSegments begins a bacterium's mutation. A tour is a ring, so the cuts may start anywhere.
func (r *Run) cutSegments() {
	m, n := &r.mutation, r.Problem.Len()
	m.layout, m.taken, m.improved = evolve.Coherent, 0, false
	if kind := r.Config.Segments; kind == LooseSegments || (kind == MixedSegments && r.random.coin()) {
		m.layout = evolve.Loose
	}
	m.segments = evolve.Segments(&r.random, n, r.Config.SegmentLength, m.layout, r.random.IntN(n))
}

// segmentCost sums the edges that touch the positions, were the genes put there. No other edge
// differs between a bacterium and its clones.
func segmentCost(d *tsp.Distances, tour []int32, positions []int, genes []int32) (cost float64) {
	last := len(genes) - 1
	position, gene := positions[last], genes[last]
	for i, next := range positions {
		after := position + 1
		if after == len(tour) {
			after = 0
		}
		if after == next {
			cost += d.Between(gene, genes[i])
		} else {
			before := next - 1
			if before < 0 {
				before = len(tour) - 1
			}
			cost += d.Between(gene, tour[after]) + d.Between(tour[before], genes[i])
		}
		position, gene = next, genes[i]
	}
	return cost
}
