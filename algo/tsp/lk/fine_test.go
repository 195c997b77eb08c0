package lk

import (
	"maps"
	"math"
	"testing"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/exact/tsptest"
)

func TestAFineStepsEdgesExplainItsLengths(t *testing.T) {
	for seed := range uint64(60) {
		p := tsptest.Random(seed, 4+int(seed))
		key := func(from, to int) [2]int {
			if p.Asymmetric {
				return [2]int{from, to}
			}
			return [2]int{min(from, to), max(from, to)}
		}
		edgesOf := func(tour []int) map[[2]int]bool {
			edges := map[[2]int]bool{}
			for i, city := range tour {
				edges[key(city, tour[(i+1)%len(tour)])] = true
			}
			return edges
		}
		r := newRun(t, p, nil, Options{Seed: seed, Kicks: 30, Fine: true})
		for before := r.Tour(); r.Step(); before = r.Tour() {
			edges, length := edgesOf(before), r.Last.LengthBefore
			replay := func(exchange Exchange, want float64) {
				toggle := func(list []tsp.Edge, present bool, sign float64) {
					for _, edge := range list {
						if edges[key(edge.From, edge.To)] != present {
							t.Fatalf("seed %d: %+v does not fit the tour", seed, exchange)
						}
						edges[key(edge.From, edge.To)], length = !present, length+sign*edge.Length
					}
				}
				toggle(exchange.Removed, true, -1)
				toggle(exchange.Added, false, 1)
				if math.Abs(length-want) > tsptest.Slack(p) {
					t.Fatalf("seed %d: the edges give %v, but the step says %v", seed, length, want)
				}
			}
			replay(r.Last.Kick, r.Last.KickedLength)
			replay(r.Last.Repair, r.Last.RepairedLength)
			maps.DeleteFunc(edges, func(_ [2]int, present bool) bool { return !present })
			if r.Last.Undone {
				edges = edgesOf(before)
			}
			if !maps.Equal(edges, edgesOf(r.Tour())) {
				t.Fatalf("seed %d: the edges do not lead to the new tour", seed)
			}
		}
	}
}
