package pareto

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/evolve/nsga"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const (
	gripIndividual = iota + 1
	gripNothing
)

// mostNamed is the largest population whose members are all labelled, until they bunch up.
const mostNamed = 12

func (m *model) Screen(at lab.Moment[*nsga.Run]) lab.Screen {
	r, chart := at.State, lab.RulerOf(m.Outline()).Chart(at.Index, at.Step, "Hypervolume")
	if area := m.stage().bestArea; area > 0 {
		chart.Levels = []lab.Series{{Name: "true front", Points: []plotting.XY{{Y: area}}, Stroke: plotting.Stroke{Ink: plotting.Muted, Dashed: true}}}
	}
	return lab.Screen{
		Main:  func(room plotting.Room) plotting.Figure { return lab.Pair(room, m.goalPlot(r), m.genePlot(r), 0.6) },
		Lower: m.below.Choose(chart.Panel, lab.StepTable(m, at)), Working: m.working(r),
	}
}

func frontInk(rank int) plotting.Ink { return plotting.Class(min(rank-1, laterFronts)) }

// look is how a group is drawn.
func look(group int) plotting.Key {
	switch group {
	case dropped:
		return plotting.Key{Text: "dropped", Ink: plotting.Muted, Shape: plotting.Plus, Fade: 0.3}
	case unranked:
		return plotting.Key{Text: "no rank", Finish: plotting.Knob}
	case laterFronts:
		return plotting.ClassKey(group, "later")
	case 0:
		return plotting.ClassKey(group, "front 1")
	}
	return plotting.ClassKey(group, fmt.Sprint(group+1))
}

func places(some []nsga.Individual, where func(nsga.Individual) plotting.XY) []plotting.XY {
	at := make([]plotting.XY, len(some))
	for i, each := range some {
		at[i] = where(each)
	}
	return at
}

func amongGoals(each nsga.Individual) plotting.XY { return place(each.Goals) }

// crowd draws everyone, with the first front on top, and rings those that the step is about.
func (m *model) crowd(r *nsga.Run, where func(nsga.Individual) plotting.XY) (marks []plotting.Mark) {
	all, size := groups(r), max(0.7, min(1.2, 4.5/math.Sqrt(float64(m.config.Size))))
	for g, group := range slices.Backward(all[:]) {
		key := look(g)
		marks = append(marks, plotting.Dots{
			At: places(group, where), Ink: key.Ink, Shape: key.Shape, Finish: key.Finish, Fade: key.Fade, Size: size,
			Grip: plotting.Grip{Kind: gripIndividual, Of: g, Cursor: plotting.Hand}, Describe: func(i int) string { return describe(group[i]) },
		})
	}
	return append(marks, plotting.Dots{At: places(m.ringed(r), where), Ink: plotting.Accent, Finish: plotting.Ring, Size: 2.2})
}

func describe(each nsga.Individual) string {
	text := fmt.Sprintf("%s: f = %s at %s", name(each), number.Tuple(each.Goals[:]), number.Tuple(each.Genes))
	if each.Rank > 0 {
		text += fmt.Sprintf(", front %d", each.Rank)
	}
	return text
}

func (m *model) ringed(r *nsga.Run) (some []nsga.Individual) {
	switch r.Last {
	case nsga.Select, nsga.Cross:
		some = parents(r)
	case nsga.Mutate:
		some = slices.Clone(litter(r))
	case nsga.Crowd:
		front := latestFront(r)
		if i := m.boxed(front); i >= 0 {
			some = front[i : i+1]
		}
	}
	if each, ok := m.focus(r); ok {
		some = append(some, each)
	}
	return defined(some)
}

func defined(some []nsga.Individual) []nsga.Individual {
	return slices.DeleteFunc(some, func(each nsga.Individual) bool { return !each.Goals.Defined() })
}

// labels names those that the working mentions first, as later labels give way.
func (m *model) labels(r *nsga.Run) (marks []plotting.Mark) {
	named := m.ringed(r)
	bold := len(named)
	if r.Last == nsga.Select {
		named = append(named, r.Pool[r.Mating.Duels[0].Loser], r.Pool[r.Mating.Duels[1].Loser])
	}
	if m.config.Size <= mostNamed && r.Generation <= 1 {
		named = append(named, r.Pool...)
	}
	named = defined(named)
	for i, each := range named {
		if slices.IndexFunc(named, func(other nsga.Individual) bool { return other.ID == each.ID }) == i {
			marks = append(marks, plotting.Label{At: place(each.Goals), Text: name(each), Bold: i < bold, Beside: true})
		}
	}
	return marks
}

func box(a, b plotting.XY, ink plotting.Ink, fill float64) plotting.Polygon {
	return plotting.Polygon{Corners: []plotting.XY{a, {X: b.X, Y: a.Y}, b, {X: a.X, Y: b.Y}}, Fill: fill, Stroke: plotting.Stroke{Ink: ink, Weight: 0.7, Dashed: true}}
}

func (m *model) goalPlot(r *nsga.Run) plotting.Plot {
	w := m.stage().everyone
	if m.close {
		w = m.stage().front
	}
	plot := plotting.Plot{
		Title: "The goals", Grip: plotting.Grip{Kind: gripNothing},
		X: plotting.Axis{Label: "f₁", Min: w.Min.X, Max: w.Max.X}, Y: plotting.Axis{Label: "f₂", Min: w.Min.Y, Max: w.Max.Y},
	}
	outside := 0
	for g, group := range groups(r) {
		// The legend never changes, so that the plot keeps its size.
		plot.Legend = append(plot.Legend, look(g))
		for _, each := range group {
			if g != dropped && !w.Contains(place(each.Goals)) {
				outside++
			}
		}
	}
	if outside > 0 {
		plot.Title += fmt.Sprintf(" (%d out of sight)", outside)
	}
	if each, ok := m.focus(r); ok {
		at, far := place(each.Goals), w.Zoom(r2.Scale(0.5, r2.Add(w.Min, w.Max)), 20)
		plot.Marks = append(plot.Marks,
			box(at, plotting.XY{X: max(at.X, far.Max.X), Y: max(at.Y, far.Max.Y)}, plotting.Removed, 0.12),
			box(at, plotting.XY{X: min(at.X, far.Min.X), Y: min(at.Y, far.Min.Y)}, plotting.Added, 0.12))
	} else if r.Last == nsga.Start || r.Last == nsga.Survive {
		plot.Marks = m.area(r)
	}
	if truth := m.truth(amongGoals); truth != nil {
		plot.Marks = append(plot.Marks, truth...)
		plot.Legend = append(plot.Legend, plotting.Key{Text: "true front", Ink: plotting.Muted, Line: true})
	}
	for k, front := range r.Fronts {
		if m.config.Size > mostNamed && r.Last != nsga.Sort && r.Last != nsga.Crowd {
			break
		}
		line := places(defined(pick(r.Pool, front)), amongGoals)
		plot.Marks = append(plot.Marks, plotting.Curve{Points: line, Stroke: plotting.Stroke{Ink: frontInk(k + 1), Weight: 0.7, Fade: 0.4}})
	}
	if r.Last == nsga.Crowd {
		front := latestFront(r)
		if i := m.boxed(front); i >= 0 {
			plot.Marks = append(plot.Marks, box(place(front[i-1].Goals), place(front[i+1].Goals), plotting.Accent, 0.2))
		}
	}
	plot.Marks = slices.Concat(plot.Marks, m.crowd(r, amongGoals), m.labels(r))
	return plot
}

// area shades the hypervolume.
func (m *model) area(r *nsga.Run) []plotting.Mark {
	corner := place(m.corner())
	outline := []plotting.XY{corner}
	for _, step := range nsga.Staircase(nsga.GoalsOf(r.Population()), m.corner()) {
		outline = append(outline, plotting.XY{X: step[0], Y: outline[len(outline)-1].Y}, place(step))
	}
	outline = append(outline, plotting.XY{X: corner.X, Y: outline[len(outline)-1].Y})
	return []plotting.Mark{
		plotting.Polygon{Corners: outline, Fill: 0.12, Stroke: plotting.Stroke{Ink: frontInk(1), Fade: 1}},
		plotting.Dots{At: []plotting.XY{corner}, Shape: plotting.Star, Ink: plotting.Muted, Describe: func(int) string { return "the reference point" }},
	}
}

func (m *model) truth(where func(nsga.Individual) plotting.XY) (marks []plotting.Mark) {
	for _, piece := range m.stage().truth {
		marks = append(marks, plotting.Curve{Points: places(piece, where), Name: "the true front", Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 1.6, Fade: 0.3}})
	}
	return marks
}

func (m *model) geneAxis(j int) plotting.Axis {
	locus := m.problem.Loci[j]
	margin := 0.04 * locus.Width()
	return plotting.Axis{Label: m.geneName(j), Min: locus.Min - margin, Max: locus.Max + margin}
}

// genePlot shows the first two genes or, with one, the goals over it and the population on a line below them.
func (m *model) genePlot(r *nsga.Run) plotting.Plot {
	plot := plotting.Plot{Title: "The genes", X: m.geneAxis(0), Grip: plotting.Grip{Kind: gripNothing}}
	where := func(each nsga.Individual) plotting.XY { return plotting.XY{X: each.Genes[0], Y: each.Genes[1]} }
	if n := len(m.problem.Loci); n == 1 {
		w := m.stage().heights
		where = func(each nsga.Individual) plotting.XY { return plotting.XY{X: each.Genes[0], Y: w.Min.Y} }
		plot.Y = plotting.Axis{Min: w.Min.Y - 0.07*w.Span().Y, Max: w.Max.Y}
		for k, curve := range m.stage().curves {
			goal := "f" + number.Subscript(k+1)
			plot.Marks = append(plot.Marks, plotting.Curve{Points: curve, Name: goal, Stroke: plotting.Stroke{Dashed: k == 1}})
			plot.Legend = append(plot.Legend, plotting.Key{Text: goal, Line: true, Dashed: k == 1})
		}
	} else if plot.Y = m.geneAxis(1); n > 2 {
		plot.Title = fmt.Sprintf("Genes 1 and 2 of %d", n)
	}
	plot.Marks = slices.Concat(plot.Marks, m.truth(where), m.crowd(r, where))
	if r.Last != nsga.Cross && r.Last != nsga.Mutate {
		return plot
	}
	var ends, crossed []plotting.XY
	for k, parent := range parents(r)[:r.Litter()] {
		child := where(nsga.Individual{Genes: r.Mating.Crossed[k]})
		if crossed = append(crossed, child); r.Last == nsga.Cross {
			ends = append(ends, where(parent), child)
		} else {
			ends = append(ends, child, where(litter(r)[k]))
		}
	}
	plot.Marks = append(plot.Marks, plotting.Segments{Ends: ends, Arrows: true, Stroke: plotting.Stroke{Ink: plotting.Accent}},
		plotting.Dots{At: crossed, Ink: plotting.Accent, Shape: plotting.Diamond, Size: 0.8, Describe: func(int) string { return "a child before mutation" }})
	return plot
}
