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

// keepCheapest inserts into a list that is sorted by cost and holds at most k.
func keepCheapest(list []Candidate, c Candidate, k int) []Candidate {
	if len(list) < k {
		list = append(list, c)
	} else if c.Cost >= list[k-1].Cost {
		return list
	}
	i := len(list) - 1
	for ; i > 0 && list[i-1].Cost > c.Cost; i-- {
		list[i] = list[i-1]
	}
	list[i] = c
	return list
}

// spread is the mean difference in cost between a node's cheapest free edge and its sixth or, where
// those tie, the next dearer one.
func (c *Candidates) spread() float64 {
	sum, count := 0.0, 0
	var nearest []Candidate
	for node := range int32(len(c.start) - 1) {
		nearest = nearest[:0]
		for _, edge := range c.Of(node) {
			if edge.Cost != forced {
				nearest = keepCheapest(nearest, edge, 32)
			}
		}
		for i := min(5, len(nearest)-1); i > 0 && i < len(nearest); i++ {
			if gap := nearest[i].Cost - nearest[0].Cost; gap > 0 {
				sum, count = sum+float64(gap), count+1
				break
			}
		}
	}
	return sum / float64(max(count, 1))
}
