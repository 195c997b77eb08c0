package onetree

import (
	"cmp"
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

// openEnds lists the nodes with fewer than two partners.
func openEnds(partners [][2]int32) []int32 {
	return slices.DeleteFunc(upTo(len(partners)), func(node int32) bool { return partners[node][1] != None })
}

func (g *Graph) nearInSpace(nodes []int32, k int) (edges, across []Edge) {
	if len(nodes) < 2 {
		return nil, nil
	}
	nodes, chains := g.thinHeaps(nodes)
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

// thinHeaps takes out all but the first and last of four or more nodes at one place, as they would
// fill one another's lists of neighbours. A chain of edges through the heap stands in for them.
func (g *Graph) thinHeaps(nodes []int32) (kept []int32, chains []Edge) {
	for len(nodes) > 0 {
		size := 1
		for size < len(nodes) && g.placed.Coords[nodes[size]] == g.placed.Coords[nodes[0]] {
			size++
		}
		heap := nodes[:size]
		if nodes = nodes[size:]; size < 4 {
			kept = append(kept, heap...)
			continue
		}
		kept = append(kept, heap[0], heap[size-1])
		for i, node := range heap[1:] {
			if !g.IsFixed(heap[i], node) {
				chains = append(chains, Edge{heap[i], node})
			}
		}
	}
	return kept, chains
}

// appendQuadrantEdges joins each place to the nearest, as the taxi drives, in each of its four
// quadrants. A sweep along x keeps the best place so far for each range of y in a Fenwick tree.
func appendQuadrantEdges(edges []Edge, places []tsp.Point) []Edge {
	n := len(places)
	byX, byY, rank := upTo(n), upTo(n), make([]int, n)
	slices.SortFunc(byX, func(a, b int32) int { return cmp.Or(cmp.Compare(places[a].X, places[b].X), int(a-b)) })
	slices.SortFunc(byY, func(a, b int32) int { return cmp.Or(cmp.Compare(places[a].Y, places[b].Y), int(a-b)) })
	type entry struct {
		reach float64
		// turn is the position in the sweep. The later wins a tie, which chains equal places.
		turn int
	}
	tree := make([]entry, n+1)
	for _, signY := range [2]float64{1, -1} {
		for i, place := range byY {
			rank[place] = i + 1
		}
		for _, signX := range [2]float64{1, -1} {
			for i := range tree {
				tree[i] = entry{math.Inf(-1), None}
			}
			for turn, place := range byX {
				best := tree[0]
				for i := rank[place]; i > 0; i &= i - 1 {
					if e := tree[i]; e.reach > best.reach || (e.reach == best.reach && e.turn > best.turn) {
						best = e
					}
				}
				if best.turn != None {
					edges = append(edges, Edge{place, byX[best.turn]})
				}
				own := entry{signX*places[place].X + signY*places[place].Y, turn}
				for i := rank[place]; i <= n && own.reach >= tree[i].reach; i += i & -i {
					tree[i] = own
				}
			}
			slices.Reverse(byX)
		}
		slices.Reverse(byY)
	}
	return edges
}
