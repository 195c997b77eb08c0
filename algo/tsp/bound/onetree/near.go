package onetree

import (
	"context"
	"math"
	"slices"
	"sync"

	"aiviz/algo/tsp"
)

// Edge joins two nodes.
type Edge struct{ A, B int32 }

// NearEdges lists the edges from each node to its k nearest. So that clusters are linked too, those
// of a graph with coordinates also lead to the nearest in each direction; across holds the ones into
// the four quadrants again. Edges may repeat, and none is fixed.
func (g *Graph) NearEdges(ctx context.Context, k int) (edges, across []Edge, err error) {
	open := openEnds(g.fixed)
	if len(g.placed.Coords) > 0 {
		edges, across = g.nearInSpace(open, k)
		return edges, across, ctx.Err()
	}
	edges, err = g.nearInMatrix(ctx, open, k)
	return edges, nil, err
}

// nearInMatrix reads each distance once, row by row, and offers it to both its nodes.
func (g *Graph) nearInMatrix(ctx context.Context, nodes []int32, k int) (edges []Edge, err error) {
	nearest, store := make([][]Candidate, g.Len()), make([]Candidate, k*g.Len())
	for node := range nearest {
		nearest[node] = store[k*node:][:0:k]
	}
	// bar is the cost that a node's list would still take.
	bar := slices.Repeat([]int64{math.MaxInt64}, g.Len())
	offer := func(node int32, edge Candidate) {
		if nearest[node] = keepCheapest(nearest[node], edge, k); len(nearest[node]) == k {
			bar[node] = nearest[node][k-1].Cost
		}
	}
	for i, a := range nodes {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		others := nodes[:i]
		if g.Directed {
			if others = nodes; a&1 == 0 {
				continue
			}
		}
		for _, b := range others {
			if !g.mayJoin(a, b) {
				continue
			}
			// A hash in the lowest bits spreads ties over all nodes.
			cost := g.Cost(a, b) + int64(uint64(a*int32(g.Len())+b)*0x9e3779b97f4a7c15>>52)
			if cost < bar[a] {
				offer(a, Candidate{b, cost})
			}
			if cost < bar[b] {
				offer(b, Candidate{a, cost})
			}
		}
	}
	for node, list := range nearest {
		for _, other := range list {
			edges = append(edges, Edge{int32(node), other.Node})
		}
	}
	return edges, nil
}

// openEnds lists the nodes with fewer than two partners.
func openEnds(partners [][2]int32) []int32 {
	return slices.DeleteFunc(upTo(len(partners)), func(node int32) bool { return partners[node][1] != None })
}

func (g *Graph) nearInSpace(nodes []int32, k int) (edges, across []Edge) {
	if len(nodes) < 2 {
		return nil, nil
	}
	nodes, chains := g.thinPiles(nodes)
	places, turned := make([]tsp.Point, len(nodes)), make([]tsp.Point, len(nodes))
	for i, node := range nodes {
		at := g.placed.Coords[node]
		places[i], turned[i] = at, tsp.Point{X: at.X + at.Y, Y: at.X - at.Y}
	}
	betweenNodes := func(edges []Edge) []Edge {
		for i, edge := range edges {
			edges[i] = Edge{nodes[edge.A], nodes[edge.B]}
		}
		return slices.DeleteFunc(edges, func(e Edge) bool { return g.IsFixed(e.A, e.B) })
	}
	var sweeps sync.WaitGroup
	sweeps.Go(func() {
		across = betweenNodes(appendQuadrantEdges(make([]Edge, 0, 4*len(nodes)), places))
		edges = appendQuadrantEdges(make([]Edge, 0, (4+k)*len(nodes)), turned)
	})
	neighbours := tsp.Neighbours(&tsp.Problem{Metric: g.placed.Metric, Coords: places}, k)
	sweeps.Wait()
	for i, list := range neighbours {
		for _, other := range list {
			edges = append(edges, Edge{int32(i), other})
		}
	}
	return slices.Concat(betweenNodes(edges), across, chains), across
}

// thinPiles takes out all but the first and last of four or more nodes at one place, as they would
// fill one another's lists of neighbours. A chain of edges through the pile stands in for them.
func (g *Graph) thinPiles(nodes []int32) (kept []int32, chains []Edge) {
	for len(nodes) > 0 {
		size := 1
		for size < len(nodes) && g.placed.Coords[nodes[size]] == g.placed.Coords[nodes[0]] {
			size++
		}
		pile := nodes[:size]
		if nodes = nodes[size:]; size < 4 {
			kept = append(kept, pile...)
			continue
		}
		kept = append(kept, pile[0], pile[size-1])
		for i, node := range pile[1:] {
			if !g.IsFixed(pile[i], node) {
				chains = append(chains, Edge{pile[i], node})
			}
		}
	}
	return kept, chains
}
