package evolve

import (
	"cmp"
	"math"
	"slices"
)

// Mutator says how a gene mutates. A whole gene takes any other value of its range, so a bit flips.
type Mutator struct {
	// Spread is the standard deviation of a real gene's normal step, as a share of its range, at
	// whose ends the step stops. With 0 the gene is drawn afresh from its whole range.
	Spread float64
	// Reordering is for permutations.
	Reordering Reordering
}

// Reordering is the mutation of a permutation, between the mutating position and a random other.
type Reordering uint8

const (
	Swap Reordering = iota
	// Inversion reverses the two and the genes between them.
	Inversion
)

func (m Mutator) Validate() error {
	return cmp.Or(CheckShare("mutation spread", m.Spread), Within(Limit{"kind of reordering", int(m.Reordering), 0, int(Inversion)}))
}

// Change is one mutation. From and To are the gene at the position before and after it.
type Change struct {
	Position int
	// Other is the second position of a Reordering.
	Other    int
	From, To float64
}

// Mutate changes the chromosome at the position, and says how.
func (m Mutator) Mutate(random *Source, s *Space, genes []float64, position int) Change {
	c := Change{Position: position, Other: position, From: genes[position]}
	if s.Permutation {
		c.Other = other(random, len(genes), position)
		Reorder(genes, m.Reordering, position, c.Other)
	} else {
		genes[position] = m.value(random, s.Loci[position], c.From)
	}
	c.To = genes[position]
	return c
}

// Undo takes back a change, which must be the chromosome's latest.
func (m Mutator) Undo(s *Space, genes []float64, c Change) {
	if s.Permutation {
		Reorder(genes, m.Reordering, c.Position, c.Other)
	} else {
		genes[c.Position] = c.From
	}
}

func (m Mutator) value(random *Source, l Locus, gene float64) float64 {
	switch {
	case l.Whole:
		return l.Min + float64(other(random, int(l.Width())+1, int(gene-l.Min)))
	case m.Spread == 0:
		return l.Draw(random)
	}
	return l.Clamp(gene + random.Normal()*m.Spread*l.Width())
}

// other draws one of 0 to n-1 that is not the given one, if there is such.
func other(random *Source, n, given int) int {
	if n <= 2 {
		return n - 1 - given
	}
	return (given + 1 + random.IntN(n-1)) % n
}

// Reorder swaps the genes at two positions, or reverses those from one to the other.
func Reorder[G any](genes []G, kind Reordering, i, j int) {
	if kind == Swap {
		genes[i], genes[j] = genes[j], genes[i]
	} else {
		slices.Reverse(genes[min(i, j) : max(i, j)+1])
	}
}

// Sites picks the genes that mutate, each with the same chance. It draws the gaps between them,
// from one chromosome on into the next, which is much faster than a draw for every gene.
type Sites struct {
	meanGap float64
	gap     int
}

// NewSites takes a rate from 0 to 1.
func NewSites(random *Source, rate float64) Sites {
	s := Sites{meanGap: 1 / math.Abs(math.Log1p(-rate))}
	s.gap = s.draw(random)
	return s
}

func (s *Sites) draw(random *Source) int {
	const never = math.MaxInt / 2
	if gap := random.exponential() * s.meanGap; gap < never {
		return int(gap)
	}
	return never
}

// Next appends to positions[:0] those that mutate in the next chromosome, of n genes.
func (s *Sites) Next(random *Source, positions []int, n int) []int {
	for positions = positions[:0]; s.gap < n; s.gap += 1 + s.draw(random) {
		positions = append(positions, s.gap)
	}
	s.gap -= n
	return positions
}
