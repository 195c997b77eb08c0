package onetree

import (
	"math"
	"slices"
)

// clusters lets an ascent move the penalties of a whole group of nodes at once. A group far from
// the rest needs a shift as large as that distance, and steps the size of its own short edges would
// take thousands of iterations to get there.
type clusters struct {
	// order is that of Prim's algorithm, in which every single-linkage cluster is a run.
	order []int32
	runs  []cluster
	// sums and steps are buffers, by position in that order.
	sums, steps []float64
}

type cluster struct {
	begin, end int
	// moat is how much dearer the cheapest edge out is than the dearest tree edge within.
	moat float64
}

// clusters finds the groups of the spanning tree whose moats are wider than narrowest.
func (t *Tree) clusters(narrowest float64) clusters {
	n := len(t.order)
	c := clusters{order: slices.Clone(t.order), sums: make([]float64, n+1), steps: make([]float64, n+1)}
	height := func(i int) float64 {
		if i == 0 || i == n {
			return math.Inf(1)
		}
		return float64(t.key[t.order[i]])
	}
	open := []int{0}
	for end := 1; end <= n; end++ {
		for len(open) > 1 && height(open[len(open)-1]) <= height(end) {
			within, begin := height(open[len(open)-1]), open[len(open)-2]
			open = open[:len(open)-1]
			if moat := min(height(begin), height(end)) - within; moat > narrowest && end-begin < n && within > forced/2 {
				c.runs = append(c.runs, cluster{begin, end, moat})
			}
		}
		open = append(open, end)
	}
	return c
}

// shift adds to each node's move a share of each moat round it, times that cluster's direction.
func (c clusters) shift(moves, direction []float64, share float64) {
	if len(c.runs) == 0 {
		return
	}
	for i, node := range c.order {
		c.sums[i+1] = c.sums[i] + direction[node]
	}
	for _, run := range c.runs {
		move := float64(share * run.moat * max(-1, min(c.sums[run.end]-c.sums[run.begin], 1)))
		c.steps[run.begin] += move
		c.steps[run.end] -= move
	}
	level := 0.0
	for i, node := range c.order {
		level += c.steps[i]
		moves[node] += level
	}
	clear(c.steps)
}
