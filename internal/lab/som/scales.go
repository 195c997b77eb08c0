package som

import (
	"math"
	"slices"
	"sync"

	"aiviz/algo/points"
	"aiviz/algo/som"
	"aiviz/plotting"
)

// ranges are what a map's planes span. The colour scales keep those of the finished map, so that they
// stay still as it plays. Those of the whole run would spend nearly every colour on a random start.
type ranges struct {
	highest float64
	// busiest is the largest share of the samples that one unit wins.
	busiest float64
	// measures are the least and the greatest of the rule's comparisons.
	measures [2]float64
	weights  points.Box
}

func (m *model) rangesOf(r *run, fit som.Fit, samples points.Set) *ranges {
	const mostSamples = 64
	weights := r.Weights()
	spans := &ranges{highest: slices.Max(r.UMatrix()), busiest: float64(slices.Max(fit.Hits)) / float64(len(fit.Winners))}
	spans.weights, _ = m.Unscale(weights).Bounds()
	for i := 0; i < samples.Len(); i += 1 + samples.Len()/mostSamples {
		for _, w := range weights.Rows() {
			measure := m.measure(samples.At(i), w)
			spans.measures = [2]float64{min(spans.measures[0], measure), max(spans.measures[1], measure)}
		}
	}
	return spans
}

// foresight is nil if a frame has no time to take a run from its start to its end.
func (m *model) foresight(start *run) func() *ranges {
	if float64(m.grid.Units()*(m.Dim()+4))*float64(m.Len()*(1+m.epochs)) > frameWork {
		return nil
	}
	r := start.Clone()
	return sync.OnceValue(func() *ranges {
		for !r.finished() {
			r.Step()
		}
		return m.rangesOf(r, r.Fit(m.samples()), m.samples())
	})
}

// scale is the one that the finished map gives. Until running ahead has got there, or if it spans nothing, it fits the values.
func (s *scene) scale(values []float64, finished func(*ranges) (low, high float64)) plotting.ColourScale {
	if spans := s.r.record.finished(); spans != nil {
		if low, high := finished(spans); low < high {
			return plotting.ColourScale{Min: low, Max: high, Under: low != 0, Over: true}
		}
	}
	return plotting.ColourScale{Min: min(0, slices.Min(values)), Max: slices.Max(values)}
}

func (s *scene) heightScale(heights []float64) plotting.ColourScale {
	return s.scale(heights, func(r *ranges) (low, high float64) { return 0, r.highest })
}

func (s *scene) hitScale(hits []float64, samples int) plotting.ColourScale {
	return s.scale(hits, func(r *ranges) (low, high float64) { return 0, math.Round(r.busiest * float64(samples)) })
}

func (s *scene) measureScale(measures []float64) plotting.ColourScale {
	return s.scale(measures, func(r *ranges) (low, high float64) { return r.measures[0], r.measures[1] })
}

func (s *scene) componentScale(weights []float64, column int) plotting.ColourScale {
	return s.scale(weights, func(r *ranges) (low, high float64) {
		if len(r.weights.Min) == 0 {
			return 0, 0
		}
		return r.weights.Min[column], r.weights.Max[column]
	})
}
