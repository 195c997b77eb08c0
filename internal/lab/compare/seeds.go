package compare

import (
	"context"
	"slices"
	"sort"

	"aiviz/internal/lab"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// spread is the progress curve over many seeds.
type spread struct {
	seeds int
	// quartiles holds the least, the three quartiles and the greatest, at the same steps.
	quartiles [5][]plotting.XY
}

// overSeeds runs an experiment from its own seed and the ones after it. It is nil for a run without a curve.
func (e *experiment) overSeeds(ctx context.Context, run lab.Experiment) (*spread, error) {
	l, curves := run.Lesson(), make([][]plotting.XY, e.comparison().Seeds)
	for i := range curves {
		lab.Report(ctx, i, len(curves))
		seeded, err := e.open(l)
		if err != nil {
			return nil, err
		}
		playback, err := seeded.Play(lab.WithReporter(ctx, func(int, int) {}), timeline.CurveOnly())
		if err != nil {
			return nil, err
		}
		playback.Explore(ctx)
		if curves[i], l = e.ruler(run).Curve(playback.Index(), 0), l.Reseeded(); len(curves[i]) == 0 || ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return spreadOf(curves), nil
}

// spreadOf starts where every curve has begun. A run that has ended keeps its last value.
func spreadOf(curves [][]plotting.XY) *spread {
	const mostSamples = 200
	var first, last float64
	for _, curve := range curves {
		first, last = max(first, curve[0].X), max(last, curve[len(curve)-1].X)
	}
	s, samples := &spread{seeds: len(curves)}, min(mostSamples, int(last-first))
	for i := range samples + 1 {
		step := first + float64(i*int(last-first)/max(1, samples))
		values := make([]float64, len(curves))
		for c, curve := range curves {
			values[c] = curve[sort.Search(len(curve), func(j int) bool { return curve[j].X > step })-1].Y
		}
		slices.Sort(values)
		for q, y := range lab.Quartiles(values) {
			s.quartiles[q] = append(s.quartiles[q], plotting.XY{X: step, Y: y})
		}
	}
	return s
}

func (s *spread) facts() lab.Fact {
	facts := []lab.Fact{lab.NumberFact("seeds", s.seeds)}
	for q, name := range []string{"least", "lower_quartile", "median", "upper_quartile", "greatest"} {
		facts = append(facts, lab.NumberFact(name, s.quartiles[q][len(s.quartiles[q])-1].Y))
	}
	return lab.Group("over_seeds", facts)
}

// addTo draws the median, a band for the middle half of the seeds, and a fainter one for all.
func (s *spread) addTo(chart *lab.Chart, stroke plotting.Stroke, name string) {
	for q := range 2 {
		corners := slices.Concat(s.quartiles[q], s.quartiles[4-q])
		slices.Reverse(corners[len(s.quartiles[q]):])
		chart.Under = append(chart.Under, plotting.Polygon{Corners: corners, Stroke: plotting.Stroke{Ink: stroke.Ink, Fade: 1}, Fill: 0.14 + 0.12*float64(q)})
		for _, corner := range corners {
			chart.Reach, chart.Steps = append(chart.Reach, corner.Y), max(chart.Steps, int(corner.X))
		}
	}
	stroke.Weight = 1.3
	chart.Series = append(chart.Series, lab.Series{Name: name, Points: s.quartiles[2], Stroke: stroke, Whole: true})
}
