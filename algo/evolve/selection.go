package evolve

import (
	"cmp"
	"math"
	"slices"
)

// Cheaper orders numbers as usual, and NaN after them.
func Cheaper(a, b float64) bool { return a < b || (math.IsNaN(b) && !math.IsNaN(a)) }

// Ranking lists the individuals from the cheapest to the dearest, the lower index first on a tie.
func Ranking(costs []float64) []int {
	order := identity(len(costs))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(-costs[b], -costs[a]) })
	return order
}

// Tournament draws size individuals, with replacement, and returns the first of the cheapest.
func Tournament(random Random, costs []float64, size int) int {
	winner := random.IntN(len(costs))
	for range size - 1 {
		if rival := random.IntN(len(costs)); Cheaper(costs[rival], costs[winner]) {
			winner = rival
		}
	}
	return winner
}

// Infection draws the two sides of a gene transfer among at least two individuals: a source from
// the better half, and a target from the worse. The middle one of an odd number counts as worse.
func Infection(random Random, costs []float64) (source, target int) {
	return drawFromHalf(random, costs, true), drawFromHalf(random, costs, false)
}

// drawFromHalf draws individuals until one is in the wanted half of the Ranking. Counting those
// ahead of it is much faster than sorting them all.
func drawFromHalf(random Random, costs []float64, better bool) int {
	for {
		drawn, ahead := random.IntN(len(costs)), 0
		for i, cost := range costs {
			if Cheaper(cost, costs[drawn]) || (i < drawn && !Cheaper(costs[drawn], cost)) {
				ahead++
			}
		}
		if (ahead < len(costs)/2) == better {
			return drawn
		}
	}
}

// Champion is the winner of a Tournament whose rivals are given.
func Champion(costs []float64, rivals []int) int {
	// Who wins cannot be predicted, so this loop is written to compile without a branch.
	winner, least := rivals[0], costs[rivals[0]]
	for _, rival := range rivals[1:] {
		cost := costs[rival]
		if cost < least {
			winner = rival
		}
		least = min(least, cost)
	}
	if math.IsNaN(least) {
		return slices.MinFunc(rivals, func(a, b int) int { return cmp.Compare(-costs[b], -costs[a]) })
	}
	return winner
}

// Worst is the last of the Ranking.
func Worst(costs []float64) (worst int) {
	for i, cost := range costs {
		if !Cheaper(cost, costs[worst]) {
			worst = i
		}
	}
	return worst
}

// Cheapest lists the first count of the Ranking.
func Cheapest(costs []float64, count int) []int {
	if count == 1 {
		return []int{max(0, Winner(math.NaN(), costs))}
	}
	return Ranking(costs)[:count]
}

// Dearest lists the last count of the Ranking.
func Dearest(costs []float64, count int) []int {
	if count == 1 {
		return []int{Worst(costs)}
	}
	return Ranking(costs)[len(costs)-count:]
}
