package onetree

import (
	"cmp"
	"slices"
)

// fragments are paths that together hold every node.
type fragments struct {
	graph    *Graph
	partners [][2]int32
	// otherEnd is known for the ends of each path.
	otherEnd []int32
}

// GreedyTour takes edges, cheapest first, wherever they fit a tour, and then joins up the paths.
func (g *Graph) GreedyTour(edges []Edge) []int32 {
	f := fragments{g, slices.Repeat([][2]int32{{None, None}}, g.Len()), upTo(g.Len())}
	for node, partners := range g.fixed {
		for _, other := range partners {
			if other > int32(node) {
				f.join(int32(node), other)
			}
		}
	}
	f.takeCheapest(edges)
	ends := openEnds(f.partners)
	const fewEnds, neighbours = 100, 5
	for len(g.placed.Coords) > 0 && len(ends) > fewEnds {
		edges, _ = g.nearInSpace(ends, neighbours)
		f.takeCheapest(edges)
		ends = openEnds(f.partners)
	}
	return f.walk(ends)
}

// join adds an edge unless it would branch a path or close it.
func (f *fragments) join(a, b int32) {
	if f.partners[a][1] != None || f.partners[b][1] != None || f.otherEnd[a] == b {
		return
	}
	link(f.partners, a, b)
	head, tail := f.otherEnd[a], f.otherEnd[b]
	f.otherEnd[head], f.otherEnd[tail] = tail, head
}

func (f *fragments) takeCheapest(edges []Edge) {
	type priced struct {
		cost int64
		Edge
	}
	sorted := make([]priced, len(edges))
	for i, edge := range edges {
		sorted[i] = priced{f.graph.Cost(edge.A, edge.B), edge}
	}
	slices.SortFunc(sorted, func(a, b priced) int {
		if a.cost != b.cost {
			return cmp.Compare(a.cost, b.cost)
		}
		// Nodes with close numbers come first, so that a pile of duplicates becomes one path.
		return cmp.Or(int(max(a.A-a.B, a.B-a.A)-max(b.A-b.B, b.B-b.A)), int(a.A-b.A), int(a.B-b.B))
	})
	for _, edge := range sorted {
		f.join(edge.A, edge.B)
	}
}

// walk follows a path to its end, and from there always goes to the nearest end of another.
func (f *fragments) walk(ends []int32) []int32 {
	g := f.graph
	tour := make([]int32, 0, g.Len())
	for entry := ends[0]; entry != None; {
		for previous, at := int32(None), entry; at != None; {
			tour = append(tour, at)
			next := f.partners[at][0]
			if next == previous {
				next = f.partners[at][1]
			}
			previous, at = at, next
		}
		exit := tour[len(tour)-1]
		ends = slices.DeleteFunc(ends, func(end int32) bool { return end == entry || end == exit })
		nearest := Candidate{Node: None}
		for _, end := range ends {
			if !g.mayJoin(exit, end) {
				continue
			}
			if cost := g.Cost(exit, end); nearest.Node == None || cost < nearest.Cost {
				nearest = Candidate{end, cost}
			}
		}
		entry = nearest.Node
	}
	return tour
}
