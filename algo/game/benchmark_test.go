package game_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"aiviz/algo/game"
	"aiviz/algo/game/connectfour"
)

var tenPlies = map[string]game.Config{
	"best-first": {Prune: true, Depth: 10, Order: game.BestFirst},
	"as-given":   {Prune: true, Depth: 10},
}

func BenchmarkTenPliesFromTheEmptyBoard(b *testing.B) {
	for name, c := range tenPlies {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(finish(start(connectfour.Game{}, c)).Counts.Nodes), "nodes")
			}
		})
	}
}

// One operation searches 200 positions, after 1 to 25 random moves.
func BenchmarkTenPliesInMidGame(b *testing.B) {
	for name, c := range tenPlies {
		b.Run(name, func(b *testing.B) {
			var slowest time.Duration
			var most int
			for b.Loop() {
				random := rand.New(rand.NewPCG(4, 0))
				for i := range 200 {
					from, began := randomPosition(random, connectfour.Game{}, 1+i%25), time.Now()
					most = max(most, finish(must(game.NewRun(connectfour.Game{}, from, c))).Counts.Nodes)
					slowest = max(slowest, time.Since(began))
				}
			}
			b.ReportMetric(slowest.Seconds()*1000, "worst-ms")
			b.ReportMetric(float64(most), "most-nodes")
		})
	}
}

// One operation unfolds the expected line of a minimax search of 6.6 million nodes.
func BenchmarkUnfolding(b *testing.B) {
	r := finish(start(connectfour.Game{}, game.Config{Depth: 8}))
	for b.Loop() {
		r.Line()
	}
}
