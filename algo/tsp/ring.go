package tsp

import "slices"

// ring is a closed tour that knows each city's place in it.
type ring struct {
	order []int32
	place []int32
}

func newRing(order []int32) ring {
	place := make([]int32, len(order))
	for i, city := range order {
		place[city] = int32(i)
	}
	return ring{order, place}
}

func (r ring) clone() ring { return ring{slices.Clone(r.order), slices.Clone(r.place)} }

func (r ring) next(city int) int {
	if i := int(r.place[city]) + 1; i < len(r.order) {
		return int(r.order[i])
	}
	return int(r.order[0])
}

func (r ring) previous(city int) int {
	if i := r.place[city]; i > 0 {
		return int(r.order[i-1])
	}
	return int(r.order[len(r.order)-1])
}

// span counts the cities on the way from first to last, both included.
func (r ring) span(first, last int) int {
	n := len(r.order)
	return (int(r.place[last]-r.place[first])+n)%n + 1
}

// reverse turns round the stretch from first to last.
func (r ring) reverse(first, last int) {
	n, i, j := int32(len(r.order)), r.place[first], r.place[last]
	for range r.span(first, last) / 2 {
		a, b := r.order[i], r.order[j]
		r.order[i], r.order[j], r.place[a], r.place[b] = b, a, j, i
		if i++; i == n {
			i = 0
		}
		if j--; j < 0 {
			j = n - 1
		}
	}
}
