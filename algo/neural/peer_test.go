//go:build unix

package neural

import (
	"math"
	"os"
	"slices"
	"testing"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

// BenchmarkBesidePlayground gives both engines the same samples and weights, so they must reach the same loss.
func BenchmarkBesidePlayground(b *testing.B) {
	if os.Getenv("AIVIZ_PLAYGROUND") == "" {
		b.Skip("set AIVIZ_PLAYGROUND to TensorFlow Playground's src/nn.ts, compiled to a CommonJS file")
	}
	const epochs, rate, batch = 1000, 0.03, 10
	peer := pointstest.Peer{Interpreter: "node", Probe: []string{"--version"}, Script: "testdata/playground.js"}
	var ours, theirs float64
	for b.Loop() {
		r, data := job(500, Config{Rate: rate, Batch: batch, Epochs: epochs}), points.Set{Dim: 3}
		for i := range r.Samples.Len() {
			data.Values = append(append(data.Values, r.Samples.Inputs.At(i)...), r.Samples.Targets.At(i)...)
		}
		var seconds, want float64
		peer.Run(b, data, column(slices.Concat([]float64{epochs, rate, batch}, r.Net.Weights)...), &seconds, &want)
		ours, theirs = ours+pointstest.CPUSeconds(b, func() { finish(r) }), theirs+seconds
		if loss, _ := r.Net.Score(r.Net.NewPass(), r.Samples, SquaredError); !(math.Abs(loss-want) <= 1e-9*want) {
			b.Fatalf("the loss is %g, and Playground's %g", loss, want)
		}
	}
	b.ReportMetric(float64(epochs*b.N)/ours, "epochs/s")
	b.ReportMetric(float64(epochs*b.N)/theirs, "peer-epochs/s")
	b.ReportMetric(theirs/ours, "times-as-fast")
}
