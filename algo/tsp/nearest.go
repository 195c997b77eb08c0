package tsp

import "math/rand/v2"

// traveller builds a tour by going from city to city: to the nearest not yet visited, the second
// nearest, or any. A path of fixed edges is entered at an end and followed to its other end.
type traveller struct {
	rule  Construction
	fixed fixedLinks
	open  citySet // the cities that may be chosen next
	// last is where the fixed edges that lead back to the start begin, so it is kept for the end.
	last int
	// shuffled is what remains of a random order of the cities. Its elements never change.
	shuffled []int
	choices  int
	random   rand.PCG
}

func newTraveller(tree *kdTree, fixed fixedLinks, options Options) *traveller {
	n, start := len(tree.cities), options.Start
	t := &traveller{rule: options.Construction, fixed: fixed, last: start}
	if fixed != nil {
		t.last = fixed.pathEnd(start)
	}
	open := make([]bool, n)
	for city := range open {
		open[city] = city != start && city != t.last && (fixed == nil || fixed[city][1] == none)
	}
	t.open = newCitySet(tree, open)
	if t.random.Seed(options.Seed, 0); t.rule == RandomOrder {
		t.shuffled = rand.New(&t.random).Perm(n)
	}
	return t
}

func (t *traveller) clone() *traveller {
	c := *t
	c.open = t.open.clone()
	return &c
}

// next chooses the city that follows an incomplete path. The rank is as in Step.
func (t *traveller) next(path []int32) (action Action, city, rank int) {
	action, city = FollowFixed, t.fixed.partnerAhead(path)
	switch {
	case city != none:
	case t.open.empty():
		city = t.last
	case t.rule == RandomOrder:
		for !t.open.member[t.shuffled[0]] {
			t.shuffled = t.shuffled[1:]
		}
		action, city = Visit, t.shuffled[0]
	default:
		rank = 1
		if t.choices++; t.rule == SecondNearest || (t.rule == Alternating && t.choices%2 == 0) || (t.rule == EitherNearest && t.random.Uint64()%2 == 0) {
			rank = 2
		}
		nearest := t.open.nearest(nil, int(path[len(path)-1]), rank)
		action, city, rank = Visit, nearest[len(nearest)-1].To, len(nearest)
	}
	t.open.remove(city)
	return action, city, rank
}

// Choices lists, shortest first, up to limit of the edges among which the last step chose.
// It is empty unless that step was a Visit.
func (r *Run) Choices(limit int) []Edge {
	if r.Last.Action != Visit || limit < 1 {
		return nil
	}
	from := r.Last.Edge.From
	choices := shortlist{edges: r.traveller.open.nearest(nil, from, limit), from: from, size: limit}
	choices.offer(r.Last.Edge)
	return choices.edges
}
