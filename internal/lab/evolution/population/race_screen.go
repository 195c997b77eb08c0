package population

import (
	"fmt"
	"slices"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (r race) Screen(at lab.Moment[*standings]) lab.Screen {
	s := at.State.Clone()
	var n lab.Notebook
	n.Code = []string{"for each method, and each seed", "   spend the evaluations", "compare their best so far"}
	n.Head(3, "After "+number.Count(r.budgetAt(s.lap), "evaluation", "evaluations"))
	n.Aside("A generation costs each method a different number of evaluations, so they are compared by evaluations.")
	table := plotting.Table{Header: []string{"method", "size", "least", "25%", "median", "75%", "most"}}
	for i, entrant := range r.entrants {
		five := r.quartiles(s, i, s.lap)
		row := []string{entrant.method.Name, fmt.Sprint(entrant.population)}
		for _, score := range five {
			row = append(row, number.ShowDigits(score, 3))
		}
		table.Rows = append(table.Rows, row)
		n.Gap()
		n.Inked(plotting.Class(i), fmt.Sprintf("%s: median %s %s", entrant.method.Name, r.task.Score.Name, number.Show(five[2])))
		n.Line(fmt.Sprintf("alone in the lead on %d of %s", s.leads(i), number.Count(r.runs, "seed", "seeds")))
	}
	return lab.Screen{
		Main: func(room plotting.Room) plotting.Figure {
			h := r.heights(s)
			figure := lab.Pair(room, r.curves(s, h), r.finishers(s, h), 0.68)
			// Side by side, a legend and a label like the curves' bring the two scales level.
			if each := &figure.Plots[1]; each.Cell.Left > 0 {
				each.X.Label, each.Legend = "method", []plotting.Key{{Text: "median", Line: true}}
			}
			return figure
		},
		Lower: lab.Fixed(plotting.Plot{Bare: true, Marks: []plotting.Mark{table}}), Working: n.Working,
	}
}

// leads counts the seeds on which an entrant is better than every other.
func (s *standings) leads(entrant int) (count int) {
	for seed, own := range s.costs[entrant][s.lap] {
		ahead := points.Finite(own)
		for other := range s.costs {
			ahead = ahead && (other == entrant || !(s.costs[other][s.lap][seed] <= own))
		}
		if ahead {
			count++
		}
	}
	return count
}

// heights span the whole race, so that the axis stays still.
func (r race) heights(s *standings) heights {
	var scores []float64
	for i := range s.costs {
		for _, cost := range slices.Concat(s.costs[i][s.first:]...) {
			scores = append(scores, r.task.Score.Of(cost))
		}
	}
	return heightsFor(r.task.Score, scores)
}

func (r race) curves(s *standings, h heights) plotting.Plot {
	plot := plotting.Plot{Title: h.Title(r.task.Score.Name), X: plotting.Axis{Label: "evaluations", Max: float64(r.evaluations), Whole: true}, Y: h.axis}
	var medians []plotting.Mark
	for i, entrant := range r.entrants {
		var lines [5][]plotting.XY
		for lap := s.first; lap <= s.lap; lap++ {
			for q, score := range r.quartiles(s, i, lap) {
				if points.Finite(score) {
					lines[q] = append(lines[q], plotting.XY{X: float64(r.budgetAt(lap)), Y: h.Of(score)})
				}
			}
		}
		ink := plotting.Class(i)
		for q := range 2 {
			slices.Reverse(lines[4-q])
			plot.Marks = append(plot.Marks, plotting.Polygon{Corners: slices.Concat(lines[q], lines[4-q]), Stroke: plotting.Stroke{Ink: ink, Fade: 1}, Fill: 0.1 + 0.14*float64(q)})
		}
		medians = append(medians, plotting.Curve{Points: lines[2], Stroke: plotting.Stroke{Ink: ink, Weight: 1.4}, Name: entrant.method.Name + ", median"})
		if len(lines[2]) == 1 {
			medians = append(medians, plotting.Dots{At: lines[2], Ink: ink, Size: 0.7})
		}
		plot.Legend = append(plot.Legend, plotting.Key{Text: entrant.method.Name, Ink: ink, Line: true})
	}
	plot.Marks = append(plot.Marks, medians...)
	return plot
}

// finishers has a dot for each run as it stands, and a bar at each median.
func (r race) finishers(s *standings, h heights) plotting.Plot {
	const width = 0.6
	plot := plotting.Plot{Title: "Each seed", Categories: r.rivals, X: plotting.Axis{Min: -0.5, Max: float64(len(r.rivals)) - 0.5, Hidden: true}, Y: h.axis}
	for i := range r.entrants {
		var seeds []int
		dots, costs := plotting.Dots{Ink: plotting.Class(i), Size: 0.8, Fade: 0.25, Ease: plotting.Ease(i + 1)}, s.costs[i][s.lap]
		for seed, cost := range costs {
			if points.Finite(cost) {
				seeds = append(seeds, seed)
				dots.At = append(dots.At, plotting.XY{X: float64(i) + width*((float64(seed)+0.5)/float64(r.runs)-0.5), Y: h.Of(r.task.Score.Of(cost))})
			}
		}
		dots.Describe = func(dot int) string {
			return fmt.Sprintf("seed %d: %s", r.task.Seed+uint64(seeds[dot]), r.task.Score.Show(costs[seeds[dot]]))
		}
		plot.Marks = append(plot.Marks, dots)
		if y := h.Of(r.quartiles(s, i, s.lap)[2]); points.Finite(y) {
			plot.Marks = append(plot.Marks, plotting.Segments{Ends: []plotting.XY{{X: float64(i) - 0.4, Y: y}, {X: float64(i) + 0.4, Y: y}}})
		}
	}
	return plot
}
