package evolve

import "slices"

// CutPoints draws count different cuts between n genes, or all n-1 if that is fewer, and appends
// them in ascending order to cuts[:0]. The cut k comes after the first k genes.
func CutPoints(random Random, cuts []int, n, count int) []int {
	if cuts = cuts[:0]; count == 1 && n > 1 {
		return append(cuts, 1+random.IntN(n-1)) // The commonest case needs no search.
	}
	for last := max(1, n-count); last < n; last++ {
		cut := 1 + random.IntN(last)
		if i, taken := slices.BinarySearch(cuts, cut); taken {
			cuts = append(cuts, last)
		} else {
			cuts = slices.Insert(cuts, i, cut)
		}
	}
	return cuts
}

// PointCrossover is one-point and n-point crossover. It writes the children into a and b. Each
// starts as its own parent, and changes over to the other at each of the ascending cuts.
func PointCrossover[G any](a, b, first, second []G, cuts []int) {
	from := 0
	for _, cut := range cuts {
		copy(a[from:cut], first[from:cut])
		copy(b[from:cut], second[from:cut])
		from, first, second = cut, second, first
	}
	copy(a[from:], first[from:])
	copy(b[from:], second[from:])
}

// CoinTosses appends to positions[:0] each of 0 to n-1 with a chance of a half.
func CoinTosses(random *Source, positions []int, n int) []int {
	positions = slices.Grow(positions[:0], n)[:n]
	count, coins := 0, uint64(0)
	for position := range n {
		if position%64 == 0 {
			coins = random.Uint64()
		}
		positions[count] = position
		count, coins = count+int(coins&1), coins>>1
	}
	return positions[:count]
}

// UniformCrossover writes into a and b copies of the parents that have exchanged their genes at the positions.
func UniformCrossover[G any](a, b, first, second []G, positions []int) {
	copy(a, first)
	copy(b, second)
	for _, i := range positions {
		a[i], b[i] = b[i], a[i]
	}
}

// ArithmeticCrossover writes weight·first + (1−weight)·second into a, and the same with the parents
// exchanged into b, for a weight from 0 to 1. Whole genes are rounded.
func ArithmeticCrossover(a, b, first, second []float64, loci []Locus, weight float64) {
	for i, l := range loci {
		shift := weight * (first[i] - second[i])
		a[i], b[i] = l.Clamp(second[i]+shift), l.Clamp(first[i]-shift)
	}
}
