package onetree

import (
	"math"
	"slices"
)

// Candidate is an edge as seen from one of its nodes.
type Candidate struct {
	Node int32
	Cost int64
}

// Candidates holds a list of edges for each node.
type Candidates struct {
	start []int32
	all   []Candidate
	// cheapest is known for shortlists only.
	cheapest []int64
}

func (c *Candidates) Of(node int32) []Candidate { return c.all[c.start[node]:c.start[node+1]] }

// Cheapest is the cost of a node's first edge, or more than any if it has none.
func (c *Candidates) Cheapest(node int32) int64 { return c.cheapest[node] }

// Shortlists gives each node up to k of its free edges, cheapest first, with the penalties.
func (g *Graph) Shortlists(edges []Edge, k int) *Candidates {
	lists, n := g.Lists(edges), g.Len()
	c := &Candidates{make([]int32, n+1), make([]Candidate, 0, len(lists.all)), slices.Repeat([]int64{math.MaxInt64}, n)}
	var best []Candidate
	for node := range int32(n) {
		if best = g.cheapestFree(best, lists, node, k); len(best) > 0 {
			c.all, c.cheapest[node] = append(c.all, best...), best[0].Cost
		}
		c.start[node+1] = int32(len(c.all))
	}
	return c
}

// cheapestFree overwrites a buffer with up to k of a node's free edges, with the penalties.
func (g *Graph) cheapestFree(buffer []Candidate, lists *Candidates, node int32, k int) []Candidate {
	buffer = buffer[:0]
	for _, edge := range lists.Of(node) {
		if g.mayJoin(node, edge.Node) {
			edge.Cost += g.Penalty[node] + g.Penalty[edge.Node]
			buffer = keepCheapest(buffer, edge, k)
		}
	}
	return buffer
}

// Lists gives each node its edges, once each and without the penalties. A fixed edge costs forced.
func (g *Graph) Lists(edges []Edge) *Candidates {
	n := g.Len()
	end := make([]int32, n+1)
	for _, edge := range edges {
		end[edge.A+1]++
		end[edge.B+1]++
	}
	for node := range n {
		end[node+1] += end[node]
	}
	others := make([]int32, 2*len(edges))
	for _, edge := range edges {
		others[end[edge.A]], others[end[edge.B]] = edge.B, edge.A
		end[edge.A]++
		end[edge.B]++
	}
	c := &Candidates{start: make([]int32, n+1), all: make([]Candidate, 0, len(edges))}
	seenFrom := slices.Repeat([]int32{None}, n)
	begin := int32(0)
	for node := range int32(n) {
		for _, other := range others[begin:end[node]] {
			if seenFrom[other] != node {
				seenFrom[other] = node
				c.all = append(c.all, Candidate{other, g.treeCost(node, other)})
			}
		}
		begin, c.start[node+1] = end[node], int32(len(c.all))
	}
	return c
}

// Edges lists each edge of lists that hold them from both sides.
func (c *Candidates) Edges() []Edge {
	edges := make([]Edge, 0, len(c.all)/2)
	for node := range int32(len(c.start) - 1) {
		for _, other := range c.Of(node) {
			if node < other.Node {
				edges = append(edges, Edge{node, other.Node})
			}
		}
	}
	return edges
}

// AppendTourEdges appends the edges of a closed tour.
func AppendTourEdges(edges []Edge, tour []int32) []Edge {
	for i, node := range tour {
		edges = append(edges, Edge{node, tour[(i+1)%len(tour)]})
	}
	return edges
}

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
