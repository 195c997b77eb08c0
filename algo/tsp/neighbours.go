package tsp

import "slices"

// Neighbours lists each city's k nearest, or all the others where they are fewer: nearest first,
// and the lower city on a tie. In an asymmetric problem the distance is that from the city.
func Neighbours(p *Problem, k int) [][]int32 { return newKDTree(p).neighbourLists(k) }

func (t *kdTree) neighbourLists(k int) [][]int32 {
	n := len(t.cities)
	k = max(0, min(k, n-1))
	everyCity := newCitySet(t, slices.Repeat([]bool{true}, n))
	lists, store := make([][]int32, n), make([]int32, n*k)
	var edges []Edge
	for _, city := range t.cities {
		edges = everyCity.nearest(edges, int(city), k)
		lists[city], store = store[:k:k], store[k:]
		for i, edge := range edges {
			lists[city][i] = int32(edge.To)
		}
	}
	return lists
}
