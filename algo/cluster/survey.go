package cluster

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"aiviz/algo/points"
)

const (
	// MaxSurveyed is the largest k that a survey reaches.
	MaxSurveyed = 50
	// SilhouetteRows is the most rows whose silhouettes a survey takes.
	SilhouetteRows = 3000
)

// Survey compares the clusterings of one table for k = 1, 2, 3, …
type Survey struct {
	// Rows lists, in order, the rows that silhouettes are taken among: all of
	// them, or a seeded sample of SilhouetteRows.
	Rows []int
	// Trials holds the clustering for k at k − 1.
	Trials []Trial
}

// Trial is the best clustering found for one k.
type Trial struct {
	// Centres are where the run ended.
	Centres points.Set
	Inertia float64
	// Silhouettes has an entry for each of the survey's Rows, or none if they all share a cluster.
	Silhouettes []Silhouette
	// MeanSilhouette is 0 if there are none.
	MeanSilhouette float64
}

// NewSurvey runs k-means for each k up to s.K, from the start that BestStart
// chooses. Progress counts the restarts of all of them.
func NewSurvey(ctx context.Context, data points.Set, s Starts) (Survey, error) {
	if s.K > MaxSurveyed {
		return Survey{}, fmt.Errorf("k is %d; clusterings are compared up to the limit of k = %d", s.K, MaxSurveyed)
	}
	if err := s.check(data); err != nil {
		return Survey{}, err
	}
	survey := Survey{Rows: sampleRows(data.Len(), s.Seed)}
	restarts := max(1, s.Restarts)
	report := func(done, _ int) {
		if s.Progress != nil {
			s.Progress(len(survey.Trials)*restarts+done, s.K*restarts)
		}
	}
	for k := 1; k <= s.K; k++ {
		best, err := BestStart(ctx, data, Starts{K: k, Init: s.Init, Seed: s.Seed, Restarts: s.Restarts, Progress: report})
		if err != nil {
			return Survey{}, err
		}
		run := settle(ctx, data, best.Centres)
		if err := ctx.Err(); err != nil {
			return Survey{}, err
		}
		report(restarts, restarts)
		survey.Trials = append(survey.Trials, trialOf(run, survey.Rows))
	}
	return survey, nil
}

func sampleRows(n int, seed uint64) []int {
	// The restarts use the streams below this one.
	rows := rand.New(rand.NewPCG(seed, MaxRestarts)).Perm(n)
	return slices.Sorted(slices.Values(rows[:min(n, SilhouetteRows)]))
}

func trialOf(run *KMeans, rows []int) Trial {
	sample, assignment := points.New(len(rows), run.Data.Dim), make([]int32, len(rows))
	for i, row := range rows {
		copy(sample.At(i), run.Data.At(row))
		assignment[i] = run.Assignment[row]
	}
	trial := Trial{Centres: run.Centres, Inertia: run.Inertia(), Silhouettes: silhouettes(sample, assignment, len(run.Counts))}
	for _, s := range trial.Silhouettes {
		trial.MeanSilhouette += s.Value
	}
	trial.MeanSilhouette /= float64(len(rows))
	return trial
}

// BestK is the k of the highest mean silhouette, the least among equals, or 0 if no k has one.
func (s Survey) BestK() int {
	best := 0
	for i, trial := range s.Trials {
		if trial.Silhouettes != nil && (best == 0 || trial.MeanSilhouette > s.Trials[best-1].MeanSilhouette) {
			best = i + 1
		}
	}
	return best
}
