//go:build unix

package som

import (
	"math"
	"testing"

	"aiviz/algo/points/pointstest"
)

var kohonen = pointstest.Peer{
	Interpreter: "Rscript",
	Probe:       []string{"-e", "library(kohonen)"},
	Script:      "testdata/kohonen.R",
}

// BenchmarkAgainstKohonen reports how many times as fast as R's kohonen the
// default 20×20 run is, from the same start, comparing each side's best CPU time
// on one thread. It fails if the maps' mean errors differ by more than 1%
// (quantization) or 0.015 (topographic).
//
// kohonen's own distance on a square grid is the larger of the two offsets. That
// matters little for a few blobs, but costs it 4% of quantization error on many.
func BenchmarkAgainstKohonen(b *testing.B) {
	b.Run("8-blobs-own-grid-distance", func(b *testing.B) { raceKohonen(b, 8, "maximum") })
	b.Run("32-blobs-same-grid-distance", func(b *testing.B) { raceKohonen(b, 32, "euclidean") })
}

func raceKohonen(b *testing.B, blobs int, gridDistance string) {
	b.Setenv("GRID_DISTANCE", gridDistance)
	data := pointstest.Blobs(10_000, 16, blobs, 1)
	config := Defaults(Grid{Width: 20, Height: 20})
	config.Init, config.Weights = Given, data.First(config.Grid.Units())
	var peerSeconds float64
	var peer, sum Fit
	kohonen.Run(b, data, config.Weights, &peerSeconds, &peer.QuantizationError, &peer.TopographicError)
	seconds := math.Inf(1)
	for b.Loop() {
		var run *Online
		config.Seed++
		seconds = min(seconds, pointstest.CPUSeconds(b, func() { run = finish(begin(b, data, config)) }))
		fit := run.Fit(data)
		sum.QuantizationError += fit.QuantizationError
		sum.TopographicError += fit.TopographicError
	}
	quantization, topographic := sum.QuantizationError/float64(b.N), sum.TopographicError/float64(b.N)
	pointstest.Near(b, "quantization error", 0.01*peer.QuantizationError, []float64{quantization}, peer.QuantizationError)
	pointstest.Near(b, "topographic error", 0.015, []float64{topographic}, peer.TopographicError)
	b.ReportMetric(peerSeconds/seconds, "x-kohonen")
	b.ReportMetric(seconds, "cpu-s")
	b.ReportMetric(peerSeconds, "kohonen-cpu-s")
	b.ReportMetric(quantization, "qe")
	b.ReportMetric(peer.QuantizationError, "kohonen-qe")
	b.ReportMetric(topographic, "te")
	b.ReportMetric(peer.TopographicError, "kohonen-te")
}
