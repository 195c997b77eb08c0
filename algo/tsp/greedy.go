package tsp

import (
	"container/heap"
	"slices"
)

// greedyEdges builds a tour from the fixed edges, and then always the shortest edge that gives no
// city a third edge and closes no loop early. The edges so far form paths.
type greedyEdges struct {
	edges []Edge
	// links holds each city's partners. In an asymmetric problem they are its successor and its predecessor.
	links fixedLinks
	// otherEnd is the far end of the path that a city ends.
	otherEnd []int32
	// open holds the cities that an edge may still enter.
	open citySet
	// offers holds each city's shortest edge as it was last worked out. That edge may have been
	// ruled out since, but no shorter one can have appeared.
	offers edgeHeap
	// fixedTaken counts the problem's fixed edges that have been dealt with.
	fixedTaken int
}

func newGreedyEdges(tree *kdTree) *greedyEdges {
	n := len(tree.cities)
	g := &greedyEdges{
		links: slices.Repeat(fixedLinks{{none, none}}, n), otherEnd: make([]int32, n),
		open: newCitySet(tree, slices.Repeat([]bool{true}, n)),
	}
	for city := range n {
		g.otherEnd[city] = int32(city)
		g.offers = append(g.offers, g.open.nearest(nil, city, 1)...)
	}
	heap.Init(&g.offers)
	return g
}

func (g *greedyEdges) clone() *greedyEdges {
	return &greedyEdges{slices.Clone(g.edges), slices.Clone(g.links), slices.Clone(g.otherEnd), g.open.clone(), slices.Clone(g.offers), g.fixedTaken}
}

func (g *greedyEdges) bytes() int {
	return 24*(len(g.edges)+len(g.offers)) + 12*len(g.links) + g.open.bytes()
}

// add takes one more edge, and says why.
func (g *greedyEdges) add() (Action, Edge) {
	p := g.open.tree.problem
	if len(g.edges) == len(g.links)-1 {
		first := slices.Index(g.open.member, true)
		return Close, g.join(p.edge(int(g.otherEnd[first]), first))
	}
	for g.fixedTaken < len(p.FixedEdges) {
		fixed := p.FixedEdges[g.fixedTaken]
		if g.fixedTaken++; !g.links.joins(fixed[0], fixed[1]) {
			return FollowFixed, g.join(p.edge(fixed[0], fixed[1]))
		}
	}
	for {
		switch offer := g.offers[0]; {
		case g.links[offer.From][g.exit(offer.From)] != none:
			heap.Pop(&g.offers)
		case g.allows(offer):
			return Join, g.join(offer)
		default:
			nearest := g.open.nearest(nil, offer.From, 2)
			g.offers[0] = nearest[slices.IndexFunc(nearest, g.allows)]
			heap.Fix(&g.offers, 0)
		}
	}
}

func (g *greedyEdges) allows(edge Edge) bool {
	return g.open.member[edge.To] && int(g.otherEnd[edge.From]) != edge.To
}

// exit is the slot of links for an edge that leaves the city.
func (g *greedyEdges) exit(city int) int {
	if g.open.tree.problem.Asymmetric {
		return 0
	}
	return g.links.freeSlot(city)
}

func (g *greedyEdges) join(edge Edge) Edge {
	g.links[edge.From][g.exit(edge.From)] = int32(edge.To)
	if g.open.tree.problem.Asymmetric {
		g.links[edge.To][1] = int32(edge.From)
	} else {
		g.links[edge.To][g.links.freeSlot(edge.To)] = int32(edge.From)
	}
	for _, city := range [...]int{edge.From, edge.To} {
		if g.links[city][1] != none {
			g.open.remove(city)
		}
	}
	head, tail := g.otherEnd[edge.From], g.otherEnd[edge.To]
	g.otherEnd[head], g.otherEnd[tail] = tail, head
	g.edges = append(g.edges, edge)
	return edge
}

// tour follows the closed tour from the start city.
func (g *greedyEdges) tour(start int) []int32 {
	path := append(make([]int32, 0, len(g.links)), int32(start))
	for len(path) < len(g.links) {
		path = append(path, int32(g.links.partnerAhead(path)))
	}
	return path
}

// edgeHeap has the shortest edge on top, and on a tie the one from the lower city.
type edgeHeap []Edge

func (h edgeHeap) Len() int      { return len(h) }
func (h edgeHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h edgeHeap) Less(i, j int) bool {
	return h[i].Length < h[j].Length || (h[i].Length == h[j].Length && h[i].From < h[j].From)
}
func (h *edgeHeap) Push(edge any) { *h = append(*h, edge.(Edge)) }
func (h *edgeHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
