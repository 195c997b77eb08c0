package tsp

import (
	"iter"
	"slices"
)

// Neighbours lists each city's k nearest, or all the others where they are fewer: nearest first,
// and the lower city on a tie. In an asymmetric problem the distance is that from the city.
func Neighbours(p *Problem, k int) [][]int32 {
	lists := make([][]int32, p.Len())
	for city, edges := range newKDTree(p).nearestEdges(k) {
		lists[city] = make([]int32, len(edges))
		for i, edge := range edges {
			lists[city][i] = int32(edge.To)
		}
	}
	return lists
}

// nearestEdges yields each city with its k shortest edges, in a slice that it reuses.
func (t *kdTree) nearestEdges(k int) iter.Seq2[int32, []Edge] {
	return func(yield func(int32, []Edge) bool) {
		everyCity := newCitySet(t, slices.Repeat([]bool{true}, len(t.cities)))
		var edges []Edge
		for _, city := range t.cities {
			if edges = everyCity.nearest(edges, int(city), k); !yield(city, edges) {
				return
			}
		}
	}
}
