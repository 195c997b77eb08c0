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
	nearest := make([]Candidate, 0, k+1)
	for i, node := range open {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		nearest = nearest[:0]
		// Starting after the node spreads ties over all the others.
		for _, others := range [2][]int32{open[i+1:], open[:i]} {
			for _, other := range others {
				if g.mayJoin(node, other) {
					nearest = keepCheapest(nearest, Candidate{other, g.Cost(node, other)}, k)
				}
			}
		}
		for _, other := range nearest {
			edges = append(edges, Edge{node, other.Node})
		}
	}
	return edges, nil, nil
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
		edges = appendQuadrantEdges(make([]Edge, 0, (8+k)*len(nodes)), turned)
	})
	neighbours := tsp.Neighbours(&tsp.Problem{Metric: g.placed.Metric, Coords: places}, k)
	sweeps.Wait()
	for i, list := range neighbours {
		for _, other := range list {
			edges = append(edges, Edge{int32(i), other})
		}
	}
	return append(betweenNodes(edges), across...), across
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
