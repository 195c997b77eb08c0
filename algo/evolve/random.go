// Package evolve holds the operators of genetic and bacterial algorithms, on slices of any gene.
//
// An operator that changes genes is given its random choices, so that a caller can show them or
// replay a textbook's. Lower costs are better throughout, and NaN is worse than any number.
// Positions and counts come from the calling algorithm, which has validated its settings: like a
// slice's indices, they must be in range.
package evolve

// Random is where choices come from. A *rand.Rand is one.
type Random interface {
	// IntN returns one of 0 to n-1.
	IntN(n int) int
}

// Shuffle puts the genes in a random order, each order being as likely as any other.
// Draws of 0 leave them as they are.
func Shuffle[G any](random Random, genes []G) {
	for i := range len(genes) - 1 {
		j := i + random.IntN(len(genes)-i)
		genes[i], genes[j] = genes[j], genes[i]
	}
}

// Permutation returns 0 to n-1 in a random order.
func Permutation(random Random, n int) []int {
	order := identity(n)
	Shuffle(random, order)
	return order
}

func identity(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	return order
}
