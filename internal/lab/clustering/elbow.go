package clustering

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"aiviz/algo/cluster"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// elbow compares finished clusterings. Its steps explain the scores of the chosen one.
type elbow struct{ *model }

const (
	inertiaStep = iota
	bestPointStep
	worstPointStep
	meanStep
)

type elbowRun struct {
	lab.Walk
	*comparison
}

// comparison never changes, so every step shares it.
type comparison struct {
	cluster.Survey
	chosen cluster.Trial
	coding cluster.Coding
	// best and worst are places among the survey's rows.
	best, worst int
}

func (r *elbowRun) Clone() *elbowRun { return &elbowRun{r.Walk, r.comparison} }

// example is the place of the silhouette that the step explains, if it explains one.
func (r *elbowRun) example() (int, bool) {
	if r.At == worstPointStep {
		return r.worst, r.chosen.Silhouettes != nil
	}
	return r.best, r.At == bestPointStep && r.chosen.Silhouettes != nil
}

// paints reports whether the table is small enough to be surveyed again at every move of a brush.
func (m elbow) paints() bool { return m.Len() <= 2000 }

func (m elbow) Outline() lab.Outline {
	hint := "Click a k in either plot."
	if m.paints() {
		hint = m.hint(hint)
	} else if m.Flat() {
		hint += " To paint a table this large, choose another method."
	}
	return lab.Outline{
		Grains: []string{"step"}, Speed: lab.WalkSpeed, KeepsStep: true, Hint: hint,
		Columns: []string{"k", "silhouette of", "a", "b", "s"},
	}
}

func (m elbow) Start(ctx context.Context) (*elbowRun, error) {
	data, err := m.Points()
	if err != nil {
		return nil, err
	}
	top := max(m.k, m.maxK)
	survey, err := m.searches.survey.find(m.question(top, m.restarts), func() (cluster.Survey, error) {
		return cluster.NewSurvey(ctx, data, m.starts(ctx, top, m.restarts))
	})
	if err != nil {
		return nil, err
	}
	c := &comparison{Survey: survey, chosen: survey.Trials[m.k-1]}
	c.coding = cluster.Quantise(data, c.chosen.Centres)
	for i, s := range c.chosen.Silhouettes {
		if s.Value > c.chosen.Silhouettes[c.best].Value {
			c.best = i
		}
		if s.Value < c.chosen.Silhouettes[c.worst].Value {
			c.worst = i
		}
	}
	return &elbowRun{lab.Walk{Last: meanStep}, c}, nil
}

func (m elbow) Completes(*elbowRun) int { return 0 }

func (m elbow) Measure(*elbowRun) (float64, bool) { return 0, false }

func (m elbow) Row(r *elbowRun) []lab.Cell {
	if i, ok := r.example(); ok {
		s := r.chosen.Silhouettes[i]
		return append([]lab.Cell{lab.Num(m.k), lab.Str(fmt.Sprintf("point %d", r.Rows[i]+1))}, lab.Nums(s.Within, s.Between, s.Value)...)
	}
	if r.chosen.Silhouettes == nil {
		return []lab.Cell{lab.Num(m.k), lab.Str("none"), {}, {}, {}}
	}
	return []lab.Cell{lab.Num(m.k), lab.Str("the mean"), {}, {}, lab.Num(r.chosen.MeanSilhouette)}
}

func (m elbow) Result(r *elbowRun) []lab.Fact {
	var each []lab.Fact
	for i, trial := range r.Trials {
		mean := trial.MeanSilhouette
		scores := []lab.Fact{lab.NumberFact("inertia", trial.Inertia), lab.NumberFact("silhouette", mean)}
		if trial.Silhouettes == nil {
			scores[1] = lab.NumberFact("silhouette", math.NaN()).Reading("none")
		}
		each = append(each, lab.Group(fmt.Sprint(i+1), scores).Reading("inertia "+scores[0].Text+", silhouette "+scores[1].Text))
	}
	facts := append(m.facts(r.chosen.Inertia, r.chosen.Centres, r.coding.Counts), lab.Group("by_k", each), lab.NumberFact("silhouette_rows", len(r.Rows)))
	if best := r.BestK(); best > 0 {
		facts = append(facts, lab.NumberFact("best_k", best))
	}
	return facts
}

func (m elbow) Gesture(r *elbowRun, g lab.Gesture) lab.Edit {
	if g.Grip.Kind == kGrip {
		// A k past max-k has widened the plots, which must not shrink under the hand.
		return choose(m.unplaced().With("max-k", fmt.Sprint(len(r.Trials))), "k", g, len(r.Trials))
	}
	return m.paint(g)
}

func (m elbow) Screen(at lab.Moment[*elbowRun]) lab.Screen {
	r := at.State
	return lab.Screen{
		Main: func(plotting.Room) plotting.Figure {
			const split = 0.6
			data := m.plot(r)
			data.Cell = plotting.Cell{Right: split, Bottom: 1}
			scores := lab.Stack(m.inertias(r), m.meanSilhouettes(r), 0.5).Within(plotting.Cell{Left: split, Right: 1, Bottom: 1})
			return plotting.Figure{Plots: append([]plotting.Plot{data}, scores...)}
		},
		Lower: single(func() plotting.Plot { return m.profile(r) }), Working: m.working(r),
	}
}

func (m elbow) plot(r *elbowRun) plotting.Plot {
	plot, dots := m.Canvas(), m.classed(r.coding.Codes)
	if !m.paints() {
		plot.Grip, dots.Grip = plotting.Grip{}, plotting.Grip{}
	}
	plot.Title = fmt.Sprintf("k = %d", m.k)
	plot.Marks = slices.Concat(m.voronoi(r.chosen.Centres), []plotting.Mark{dots}, m.badges(r.chosen.Centres))
	if i, ok := r.example(); ok {
		plot.Marks = append(plot.Marks, m.ring(r.Rows[i]))
	}
	return plot
}

func (m elbow) inertias(r *elbowRun) plotting.Plot {
	values := make([]float64, len(r.Trials))
	for i, trial := range r.Trials {
		values[i] = trial.Inertia
	}
	return series("Inertia by k", values, 1, m.k, kGrip, func(k int) string { return fmt.Sprintf("k = %d: inertia %s", k, number.Show(values[k-1])) })
}

func (m elbow) meanSilhouettes(r *elbowRun) plotting.Plot {
	// A k at which all the rows share a cluster has no silhouette, and neither have those below it.
	first := len(r.Trials)
	for first > 0 && r.Trials[first-1].Silhouettes != nil {
		first--
	}
	var values []float64
	for _, trial := range r.Trials[first:] {
		values = append(values, trial.MeanSilhouette)
	}
	title := "Silhouette by k"
	if len(r.Rows) < m.Len() {
		title += ", sampled"
	}
	return series(title, values, first+1, m.k, kGrip, func(k int) string {
		return fmt.Sprintf("k = %d: mean silhouette %s", k, number.Show(r.Trials[k-1].MeanSilhouette))
	})
}

// profile is the silhouette plot: every point's value, falling within each cluster.
func (m elbow) profile(r *elbowRun) plotting.Plot {
	plot := plotting.Plot{Title: "Each point's silhouette, and the mean", Fixed: true}
	if len(r.Rows) < m.Len() {
		plot.Title = fmt.Sprintf("%d sampled silhouettes, and the mean", len(r.Rows))
	}
	sorted := slices.SortedFunc(slices.Values(r.chosen.Silhouettes), func(a, b cluster.Silhouette) int {
		return cmp.Or(cmp.Compare(a.Cluster, b.Cluster), cmp.Compare(b.Value, a.Value))
	})
	plot.X, plot.Y = plotting.Axis{Max: float64(len(r.Rows)), Hidden: true}, plotting.Axis{Min: -0.1, Max: 1.05}
	if sorted == nil {
		plot.Marks = []plotting.Mark{plotting.Caption{Text: noSilhouette, Ink: plotting.Muted}}
		return plot
	}
	for start := 0; start < len(sorted); {
		c, end := sorted[start].Cluster, start
		shape := bar(float64(start), float64(start), 0, plotting.Class(int(c)))
		for ; end < len(sorted) && sorted[end].Cluster == c; end++ {
			shape.Corners = append(shape.Corners, plotting.XY{X: float64(end), Y: sorted[end].Value}, plotting.XY{X: float64(end + 1), Y: sorted[end].Value})
		}
		shape.Corners = append(shape.Corners, plotting.XY{X: float64(end)})
		plot.Marks, plot.Y.Min = append(plot.Marks, shape), min(plot.Y.Min, sorted[end-1].Value-0.05)
		start = end
	}
	plot.Marks = append(plot.Marks, plotting.Guide{
		At: r.chosen.MeanSilhouette, Horizontal: true, Stroke: plotting.Stroke{Weight: 0.8, Dashed: true},
		Name: "mean " + number.Show(r.chosen.MeanSilhouette),
	})
	return plot
}
