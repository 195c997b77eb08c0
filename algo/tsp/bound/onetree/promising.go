package onetree

import "math"

// Promising lists for each node the k free edges that would lengthen the 1-tree least if it had
// to use them (Helsgaun's alpha-nearness).
func (t *Tree) Promising(lists *Candidates, k int) []Edge {
	g, n := t.graph, t.graph.Len()
	// The dearest edge on the tree's path between two nodes is the dearest that Prim's algorithm
	// added between reaching the one and the other. A segment tree finds it.
	dearest, turn := make([]int64, 2*n), make([]int, n)
	for i, node := range t.order {
		dearest[n+i], turn[node] = t.key[node], i
	}
	for i := n - 1; i > 0; i-- {
		dearest[i] = max(dearest[2*i], dearest[2*i+1])
	}
	displaced := func(a, b int32) int64 {
		if a == special || b == special {
			return t.closing[1].Cost
		}
		cost := int64(math.MinInt64)
		for low, high := n+min(turn[a], turn[b])+1, n+max(turn[a], turn[b]); low <= high; low, high = (low+1)/2, (high-1)/2 {
			cost = max(cost, dearest[low], dearest[high])
		}
		return cost
	}
	edges := make([]Edge, 0, n*k)
	var byCost, byAlpha []Candidate
	for node := range int32(n) {
		byCost, byAlpha = g.cheapestFree(byCost, lists, node, 6*k), byAlpha[:0]
		for i, edge := range byCost {
			byAlpha = keepCheapest(byAlpha, Candidate{int32(i), edge.Cost - displaced(node, edge.Node)}, k)
		}
		for _, chosen := range byAlpha {
			edges = append(edges, Edge{node, byCost[chosen.Node].Node})
		}
	}
	return edges
}
