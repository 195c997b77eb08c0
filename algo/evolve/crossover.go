package evolve

import "slices"

// CutPoints draws count different cuts between n genes, or all n-1 if that is fewer, and appends
// them in ascending order to cuts[:0]. The cut k comes after the first k genes.
func CutPoints(random Random, cuts []int, n, count int) []int {
	cuts = cuts[:0]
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

// PointCrossover is one-point and n-point crossover. Each child starts as its own parent, and
// changes over to the other at each of the ascending cuts.
func PointCrossover[G any](first, second []G, cuts []int) (a, b []G) {
	a, b = slices.Clone(first), slices.Clone(second)
	for i := 0; i < len(cuts); i += 2 {
		from, to := cuts[i], len(a)
		if i+1 < len(cuts) {
			to = cuts[i+1]
		}
		copy(a[from:to], second[from:to])
		copy(b[from:to], first[from:to])
	}
	return a, b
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

// UniformCrossover returns copies of the parents that have exchanged their genes at the positions.
func UniformCrossover[G any](first, second []G, positions []int) (a, b []G) {
	a, b = slices.Clone(first), slices.Clone(second)
	for _, i := range positions {
		a[i], b[i] = b[i], a[i]
	}
	return a, b
}

// ArithmeticCrossover returns weight·first + (1−weight)·second, and the same with the parents
// exchanged, for a weight from 0 to 1. Whole genes are rounded.
func ArithmeticCrossover(loci []Locus, first, second []float64, weight float64) (a, b []float64) {
	a, b = make([]float64, len(loci)), make([]float64, len(loci))
	for i, l := range loci {
		shift := weight * (first[i] - second[i])
		a[i], b[i] = l.Clamp(second[i]+shift), l.Clamp(first[i]-shift)
	}
	return a, b
}
