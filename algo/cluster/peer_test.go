//go:build unix

package cluster

import (
	"fmt"
	"math"
	"testing"

	"aiviz/algo/points/pointstest"
)

var sklearn = pointstest.Peer{
	Interpreter: "/usr/bin/python3",
	Probe:       []string{"-c", "import sklearn"},
	Script:      "testdata/sklearn_kmeans.py",
}

// BenchmarkAgainstSklearn reports how many times as fast as scikit-learn a run
// is, from the same start, comparing each side's best CPU time on one thread.
func BenchmarkAgainstSklearn(b *testing.B) {
	for _, job := range []struct{ dim, k int }{{2, 10}, {16, 32}} {
		b.Run(fmt.Sprintf("100000x%d,k=%d", job.dim, job.k), func(b *testing.B) {
			data := pointstest.Blobs(100_000, job.dim, job.k, 1)
			start := data.First(job.k)
			var peerSeconds, peerInertia, peerIterations, inertia float64
			sklearn.Run(b, data, start, &peerSeconds, &peerInertia, &peerIterations)
			var run *KMeans
			seconds := math.Inf(1)
			for b.Loop() {
				seconds = min(seconds, pointstest.CPUSeconds(b, func() {
					run = finish(begin(b, data, start))
					inertia = run.Inertia()
				}))
			}
			pointstest.Near(b, "inertia", 1e-9*peerInertia, []float64{inertia}, peerInertia)
			b.ReportMetric(peerSeconds/seconds, "x-sklearn")
			b.ReportMetric(seconds, "cpu-s")
			b.ReportMetric(peerSeconds, "sklearn-cpu-s")
			b.ReportMetric(float64(run.Iterations), "iterations")
			b.ReportMetric(peerIterations, "sklearn-iterations")
		})
	}
}

func TestSilhouettesMatchSklearn(t *testing.T) {
	// The last row is far enough away to be alone in its cluster.
	data := pointstest.Blobs(400, 3, 4, 1)
	data.Values = append(data.Values, 90, 90, 90)
	trial := survey(t, data, Starts{K: 6}).Trials[5]
	got, want, results := make([]float64, data.Len()), make([]float64, data.Len()), make([]*float64, data.Len())
	for i, s := range trial.Silhouettes {
		got[i], results[i] = s.Value, &want[i]
	}
	peer := sklearn
	peer.Script = "testdata/sklearn_silhouettes.py"
	peer.Run(t, data, trial.Centres, results...)
	pointstest.Near(t, "silhouettes", 1e-9, got, want...)
	if !trial.Silhouettes[400].Alone {
		t.Error("the far row is not alone")
	}
}
