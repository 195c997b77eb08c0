package cluster

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

func survey(t *testing.T, data points.Set, s Starts) Survey {
	t.Helper()
	found, err := NewSurvey(t.Context(), data, s)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestSurveyByHand(t *testing.T) {
	found := survey(t, of(1, 0, 1, 10, 12), Starts{K: 5, Restarts: 5})
	var inertias, means []float64
	for _, trial := range found.Trials {
		inertias, means = append(inertias, trial.Inertia), append(means, trial.MeanSilhouette)
	}
	pointstest.Near(t, "inertias", 1e-12, inertias, 112.75, 2.5, 0.5, 0, 0)
	pointstest.Near(t, "mean silhouettes", 1e-12, means, 0, (10.0/11+9.0/10+7.5/9.5+9.5/11.5)/4, (9.0/10+8.0/9)/4, 0, 0)
	if found.Trials[0].Silhouettes != nil || found.BestK() != 2 {
		t.Errorf("k = 1 has silhouettes %v, and the best k is %d", found.Trials[0].Silhouettes, found.BestK())
	}
	if best := survey(t, of(1, 7, 7, 7), Starts{K: 3}).BestK(); best != 0 {
		t.Errorf("equal points have a best k of %d", best)
	}
}

func TestLargeSurveysSampleAlikeOnAnyCores(t *testing.T) {
	data := pointstest.Blobs(3*SilhouetteRows, 8, 3, 1)
	var done []int
	job := func() Survey {
		done = nil
		return survey(t, data, Starts{K: 3, Seed: 4, Restarts: 2, Progress: func(n, total int) { done = append(done, 6*n/total) }})
	}
	one, many := pointstest.OnCores(1, job), pointstest.OnCores(5, job)
	if !reflect.DeepEqual(one, many) || len(slices.Compact(one.Rows)) != SilhouetteRows {
		t.Errorf("the surveys differ, or the sample has %d rows", len(one.Rows))
	}
	if !slices.Equal(slices.Compact(done), []int{1, 2, 3, 4, 5, 6}) {
		t.Errorf("progress was %v", done)
	}
	whole := 0.0
	for _, s := range silhouettes(data, finish(begin(t, data, one.Trials[2].Centres)).Assignment, 3) {
		whole += s.Value / float64(data.Len())
	}
	pointstest.Near(t, "the sample's mean", 0.01, []float64{one.Trials[2].MeanSilhouette}, whole)
}

func TestSurveyRefusals(t *testing.T) {
	_, err := NewSurvey(t.Context(), of(1, 0), Starts{K: MaxSurveyed + 1})
	pointstest.Refused(t, err, "limit of k = 50")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewSurvey(ctx, of(1, 0, 1), Starts{K: 2}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled survey gives %v", err)
	}
}
