package onetree

import (
	"context"
	"math"
	"slices"
)

const (
	// special is the node that the spanning tree leaves out.
	special = 0
	// forced stands for the cost of a fixed edge, so that every tree takes it.
	forced = -1 << 60
	// The keys of nodes that the tree has not come near, and of those that it holds.
	unseen, taken = math.MaxInt64, math.MinInt64
)

// Tree is a cheapest 1-tree under a graph's penalties: a spanning tree of all nodes but one, and
// two edges of that one. Every tour is a 1-tree, so none is cheaper. It needs three nodes or more.
type Tree struct {
	graph *Graph
	// order lists the spanning tree's nodes as Prim's algorithm reached them.
	order  []int32
	parent []int32
	// key is the cost of the edge to the parent.
	key     []int64
	closing []Candidate
	// bar is what an edge must undercut to become a node's way into the tree.
	bar  []int64
	heap heap
}

func newTree(g *Graph) *Tree {
	n := g.Len()
	return &Tree{graph: g, parent: make([]int32, n), key: make([]int64, n), bar: make([]int64, n), heap: heap{place: make([]int32, n)}}
}

func (g *Graph) treeCost(a, b int32) int64 {
	if g.IsFixed(a, b) {
		return forced
	}
	return g.plainCost(a, b)
}

// span finds the cheapest 1-tree within lists that hold the edges of some tour.
func (t *Tree) span(lists *Candidates) {
	penalty, bar := t.graph.Penalty, t.bar
	for node := range bar {
		bar[node] = unseen
	}
	bar[special], t.order = taken, t.order[:0]
	t.heap.add(Candidate{special + 1, forced})
	for len(t.heap.items) > 0 {
		next := t.heap.pop()
		node := next.Node
		t.order, t.key[node], bar[node] = append(t.order, node), next.Cost, taken
		own := penalty[node]
		for _, edge := range lists.Of(node) {
			other := edge.Node
			cost, old := edge.Cost+own, bar[other]
			if cost >= old {
				continue
			}
			bar[other], t.parent[other] = cost, node
			if item := (Candidate{other, cost + penalty[other]}); old == unseen {
				t.heap.add(item)
			} else {
				t.heap.raise(int(t.heap.place[other]), item)
			}
		}
	}
	t.closing = t.closing[:0]
	for _, edge := range lists.Of(special) {
		t.closing = keepCheapest(t.closing, Candidate{edge.Node, edge.Cost + penalty[special] + penalty[edge.Node]}, 2)
	}
}

// spanAll finds the cheapest 1-tree over all edges, in time that grows with their number.
func (t *Tree) spanAll(ctx context.Context) error {
	g := t.graph
	cost := func(a, b int32) int64 {
		if !g.mayJoin(a, b) && !g.IsFixed(a, b) {
			return unseen
		}
		return g.treeCost(a, b) + g.Penalty[a] + g.Penalty[b]
	}
	outside := upTo(g.Len())[special+1:]
	t.order, t.closing = t.order[:0], t.closing[:0]
	for _, node := range outside {
		t.key[node] = unseen
		t.closing = keepCheapest(t.closing, Candidate{node, cost(special, node)}, 2)
	}
	for nearest := 0; len(outside) > 0; {
		if err := ctx.Err(); err != nil {
			return err
		}
		node := outside[nearest]
		t.order, outside = append(t.order, node), slices.Delete(outside, nearest, nearest+1)
		nearest = 0
		for i, other := range outside {
			if c := cost(node, other); c < t.key[other] {
				t.key[other], t.parent[other] = c, node
			}
			if t.key[other] < t.key[outside[nearest]] {
				nearest = i
			}
		}
	}
	return nil
}

// AppendEdges appends the 1-tree's edges.
func (t *Tree) AppendEdges(edges []Edge) []Edge {
	for _, node := range t.order[1:] {
		edges = append(edges, Edge{node, t.parent[node]})
	}
	return append(edges, Edge{special, t.closing[0].Node}, Edge{special, t.closing[1].Node})
}
