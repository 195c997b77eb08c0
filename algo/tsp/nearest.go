package tsp

import "slices"

// nearestNeighbour builds a tour by always going to the nearest city not yet visited.
// A path of fixed edges is entered at an end and followed to its other end.
type nearestNeighbour struct {
	fixed fixedLinks
	open  citySet // the cities that may be chosen next
	// last is where the fixed edges that lead back to the start begin, so it is kept for the end.
	last int
}

func newNearestNeighbour(tree *kdTree, fixed fixedLinks, start int) *nearestNeighbour {
	p := tree.problem
	b := &nearestNeighbour{fixed: fixed, last: start}
	if fixed != nil {
		b.last = fixed.pathEnd(start)
	}
	open := make([]bool, p.Len())
	for city := range open {
		open[city] = city != start && city != b.last && (fixed == nil || fixed[city][1] == none)
	}
	b.open = newCitySet(tree, open)
	return b
}

func (b *nearestNeighbour) clone() *nearestNeighbour {
	return &nearestNeighbour{b.fixed, b.open.clone(), b.last}
}

func (b *nearestNeighbour) bytes() int { return len(b.open.member) + 4*len(b.open.lowest) }

// next chooses the city that follows an incomplete path, and says whether fixed edges forced it.
func (b *nearestNeighbour) next(path []int32) (city int, forced bool) {
	city, forced = b.partnerAhead(path), true
	if city == none {
		for _, edge := range b.open.nearest(nil, int(path[len(path)-1]), 1) {
			city, forced = edge.To, false
		}
	}
	if city == none {
		city, forced = b.last, true
	}
	b.open.remove(city)
	return city, forced
}

func (b *nearestNeighbour) partnerAhead(path []int32) int {
	if b.fixed == nil {
		return none
	}
	partners := b.fixed[path[len(path)-1]]
	if len(path) > 1 && partners[0] == path[len(path)-2] {
		return int(partners[1])
	}
	return int(partners[0])
}

// Choices lists, shortest first, up to limit of the edges among which the last step chose.
// It is empty unless that step was a Visit.
func (r *Run) Choices(limit int) []Edge {
	if r.Last.Action != Visit || limit < 1 {
		return nil
	}
	choices := []Edge{r.Last.Edge}
	for city, open := range r.construction.open.member {
		if open {
			edge := r.Problem.edge(r.Last.Edge.From, city)
			place, _ := slices.BinarySearchFunc(choices, edge, compareEdges)
			choices = slices.Insert(choices, place, edge)
			choices = choices[:min(limit, len(choices))]
		}
	}
	return choices
}
