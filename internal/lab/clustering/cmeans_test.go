package clustering

import (
	"slices"
	"testing"

	"aiviz/algo/cluster"
	"aiviz/algo/points/pointstest"
	"aiviz/internal/lab/labtest"
)

func TestACloneOfCMeansGetsItsMembershipsBack(t *testing.T) {
	data := pointstest.Blobs(300, 2, 4, 1)
	plain := labtest.Must(cluster.NewCMeans(data, data.First(3), 1.7, 1e-3))
	cloned := &cmeansRun{CMeans: plain.Clone()}
	for step := 1; plain.Step(); step++ {
		cloned = cloned.Clone()
		cloned.Step()
		shown := cloned.Clone()
		shown.regrade()
		if !slices.Equal(shown.Memberships, plain.Memberships) || shown.Shift != plain.Shift || shown.Outcome != plain.Outcome {
			t.Fatalf("step %d differs after cloning", step)
		}
	}
}
