package evolve

import (
	"cmp"
	"slices"
)

// compareCosts orders numbers as usual, and NaN after them.
func compareCosts(a, b float64) int { return cmp.Compare(-b, -a) }

// Ranking lists the individuals from the cheapest to the dearest, the lower index first on a tie.
func Ranking(costs []float64) []int {
	order := identity(len(costs))
	slices.SortStableFunc(order, func(a, b int) int { return compareCosts(costs[a], costs[b]) })
	return order
}

// Tournament draws size individuals, with replacement, and returns the first of the cheapest.
func Tournament(random Random, costs []float64, size int) int {
	winner := random.IntN(len(costs))
	for range size - 1 {
		if rival := random.IntN(len(costs)); compareCosts(costs[rival], costs[winner]) < 0 {
			winner = rival
		}
	}
	return winner
}

// Infection draws the two sides of a gene transfer among at least two individuals: a source from
// the better half, and a target from the worse. The middle one of an odd number counts as worse.
func Infection(random Random, costs []float64) (source, target int) {
	ranking := Ranking(costs)
	better, worse := ranking[:len(ranking)/2], ranking[len(ranking)/2:]
	return better[random.IntN(len(better))], worse[random.IntN(len(worse))]
}
