package nsga

import (
	"cmp"
	"math"
	"slices"
)

// Goals are the two values that a chromosome scores. Lower is better in both.
type Goals [2]float64

// Defined reports whether both goals are finite numbers.
func (g Goals) Defined() bool {
	return math.Abs(g[0]) <= math.MaxFloat64 && math.Abs(g[1]) <= math.MaxFloat64
}

// standing puts all undefined goals in one place, behind every defined one.
func (g Goals) standing() Goals {
	if g.Defined() {
		return g
	}
	return Goals{math.Inf(1), math.Inf(1)}
}

// Dominates reports whether g is no worse than other in both goals, and better in one.
// Defined goals dominate undefined ones.
func (g Goals) Dominates(other Goals) bool {
	a, b := g.standing(), other.standing()
	return a[0] <= b[0] && a[1] <= b[1] && a != b
}

// byGoals lists the points by their first goal and then their second, so that none dominates an earlier one.
func byGoals(points []Goals) []int {
	order := make([]int, len(points))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		a, b := points[i].standing(), points[j].standing()
		return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1]), i-j)
	})
	return order
}

// peel splits points in the order of byGoals into those that none dominates and the rest.
// The latest member of the front has its lowest second goal, so it alone need be asked.
func peel(points []Goals, order []int) (front, rest []int) {
	for _, i := range order {
		if len(front) > 0 && points[front[len(front)-1]].Dominates(points[i]) {
			rest = append(rest, i)
		} else {
			front = append(front, i)
		}
	}
	return front, rest
}

// FirstFront lists the points that no other dominates, by rising first goal.
func FirstFront(points []Goals) []int {
	front, _ := peel(points, byGoals(points))
	return front
}

// Crowding gives each point of a front, in order of the first goal, its crowding distance: the width plus the
// height of the box between its two neighbours, each as a share of the front's. The two ends get +Inf.
func Crowding(front []Goals) []float64 {
	distances := make([]float64, len(front))
	if len(front) == 0 || !front[0].Defined() {
		return distances
	}
	last := len(front) - 1
	distances[0], distances[last] = math.Inf(1), math.Inf(1)
	for goal := range 2 {
		// Halving keeps the difference of two huge goals finite.
		span := front[last][goal]/2 - front[0][goal]/2
		for i := 1; i < last && span != 0; i++ {
			distances[i] += (front[i+1][goal]/2 - front[i-1][goal]/2) / span
		}
	}
	return distances
}

// Staircase is the first front, less the points that are not below the reference in both goals.
func Staircase(points []Goals, reference Goals) (corners []Goals) {
	for _, i := range FirstFront(points) {
		if p := points[i]; p.Defined() && p[0] < reference[0] && p[1] < reference[1] {
			corners = append(corners, p)
		}
	}
	return slices.Compact(corners)
}

// Hypervolume is the area that the points dominate, up to the reference.
func Hypervolume(points []Goals, reference Goals) (area float64) {
	ceiling := reference[1]
	for _, p := range Staircase(points, reference) {
		area += (reference[0] - p[0]) * (ceiling - p[1])
		ceiling = p[1]
	}
	return area
}
