package hopfield

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
)

func (p Pattern) check(units int) error {
	if len(p) != units {
		return fmt.Errorf("it has %d units, and the cue has %d", len(p), units)
	}
	if i := slices.IndexFunc(p, func(x int8) bool { return x != 1 && x != -1 }); i >= 0 {
		return fmt.Errorf("unit %d is %d, not +1 or −1", i+1, p[i])
	}
	return nil
}

// Random returns a pattern of fair coin tosses.
func Random(units int, random *rand.Rand) Pattern {
	p := make(Pattern, units)
	for i := range p {
		p[i] = int8(2*random.IntN(2) - 1)
	}
	return p
}

// Overlap is Σ pᵢ·qᵢ, for patterns of one length.
func (p Pattern) Overlap(q Pattern) (sum int) {
	for i, x := range p {
		sum += int(x * q[i])
	}
	return sum
}

// Inverse returns the pattern with every unit flipped.
func (p Pattern) Inverse() Pattern {
	inverse := make(Pattern, len(p))
	for i, x := range p {
		inverse[i] = -x
	}
	return inverse
}

// Damaged returns the pattern with so many different units flipped, or all if it has fewer.
func (p Pattern) Damaged(flips int, random *rand.Rand) Pattern {
	damaged := slices.Clone(p)
	for _, i := range random.Perm(len(p))[:min(max(flips, 0), len(p))] {
		damaged[i] = -p[i]
	}
	return damaged
}

// Majority gives each unit the value that most of three patterns of one length have.
func Majority(a, b, c Pattern) Pattern {
	mixed := make(Pattern, len(a))
	for i := range mixed {
		mixed[i] = int8(cmp.Compare(a[i]+b[i]+c[i], 0))
	}
	return mixed
}

// Likeness is how a state stands to the patterns.
type Likeness uint8

const (
	Memory   Likeness = iota // it is a pattern
	Inverted                 // it is a pattern's inverse
	Mixture                  // it is the majority of three patterns or their inverses
	Other
)

// Identify says what the state is, and of which patterns. For Other, that is the nearest.
// A pattern with a negative overlap takes part as its inverse.
func (r *Run) Identify() (Likeness, []int) {
	if p := slices.Index(r.Overlaps, len(r.State)); p >= 0 {
		return Memory, []int{p}
	}
	if p := slices.Index(r.Overlaps, -len(r.State)); p >= 0 {
		return Inverted, []int{p}
	}
	nearest := make([]int, len(r.Patterns))
	for p := range nearest {
		nearest[p] = p
	}
	size := func(p int) int { return max(r.Overlaps[p], -r.Overlaps[p]) }
	slices.SortStableFunc(nearest, func(p, q int) int { return cmp.Compare(size(q), size(p)) })
	signed := func(p int) Pattern {
		if r.Overlaps[p] < 0 {
			return r.Patterns[p].Inverse()
		}
		return r.Patterns[p]
	}
	if len(nearest) >= 3 && slices.Equal(r.State, Majority(signed(nearest[0]), signed(nearest[1]), signed(nearest[2]))) {
		return Mixture, slices.Sorted(slices.Values(nearest[:3]))
	}
	return Other, []int{slices.Index(r.Overlaps, slices.Max(r.Overlaps))}
}
