package onetree

import (
	"math"
	"slices"
	"testing"

	"aiviz/algo/tsp/exact/tsptest"
)

func TestSpanAgreesWithSpanAll(t *testing.T) {
	for seed := range uint64(200) {
		g := NewGraph(tsptest.Random(seed, 3+int(seed%20)))
		var edges []Edge
		for a := range int32(g.Len()) {
			for b := range a {
				if g.mayJoin(a, b) || g.IsFixed(a, b) {
					edges = append(edges, Edge{a, b})
				}
			}
		}
		lists := g.Lists(edges)
		tree := NewAscent(g, lists)
		if err := tree.Climb(t.Context(), lists, Schedule{Steps: 5, First: 1, Last: 0.1}); err != nil {
			t.Fatal(err)
		}
		costs := func() (list []int64) {
			for _, edge := range tree.AppendEdges(nil) {
				list = append(list, g.Cost(edge.A, edge.B))
			}
			slices.Sort(list)
			return list
		}
		sparse := costs()
		if err := tree.spanAll(t.Context()); err != nil {
			t.Fatal(err)
		}
		if dense := costs(); !slices.Equal(sparse, dense) {
			t.Fatalf("seed %d: the heap gives %v and the scan %v", seed, sparse, dense)
		}
	}
}

func TestQuadrantEdgesAgreeWithAScan(t *testing.T) {
	places := tsptest.Uniform(200).Coords
	type quadrant struct {
		of           int32
		right, above bool
	}
	nearest := func(edges []Edge) map[quadrant]float64 {
		found := map[quadrant]float64{}
		for _, edge := range edges {
			dx, dy := places[edge.B].X-places[edge.A].X, places[edge.B].Y-places[edge.A].Y
			q, taxi := quadrant{edge.A, dx > 0, dy > 0}, math.Abs(dx)+math.Abs(dy)
			if old, seen := found[q]; edge.A != edge.B && (!seen || taxi < old) {
				found[q] = taxi
			}
		}
		return found
	}
	var all []Edge
	for i := range int32(len(places) * len(places)) {
		all = append(all, Edge{i / int32(len(places)), i % int32(len(places))})
	}
	got := nearest(appendQuadrantEdges(nil, places))
	for q, want := range nearest(all) {
		if got[q] != want {
			t.Errorf("%+v: got %g, want %g", q, got[q], want)
		}
	}
}
