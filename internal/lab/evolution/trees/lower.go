package trees

import (
	"fmt"
	"slices"

	"aiviz/algo/evolve/gp"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// charts shows error, size and, if there is room, diversity by generation. Their axes come from the run's last known step.
func charts(at lab.Moment[*gp.Run]) lab.Panel {
	return func(room plotting.Room) plotting.Figure {
		history, now := at.State.History, at.State.Current.Number
		if end, _ := at.Extent(); end > at.Step {
			at.Replay(end, end, func(_ int, r *gp.Run) { history = slices.Clone(r.History) })
		}
		series := func(name string, stroke plotting.Stroke, of func(gp.Summary) float64) lab.Series {
			s := lab.Series{Name: name, Stroke: stroke}
			for g, summary := range history {
				if y := of(summary); !failed(y) {
					s.Points = append(s.Points, plotting.XY{X: float64(g), Y: y})
				}
			}
			return s
		}
		best, mean := plotting.Stroke{Ink: plotting.Accent}, plotting.Stroke{Ink: plotting.Class(1), Dashed: true, Weight: 0.8}
		plots := []plotting.Plot{
			chart("Error by generation", len(history), now,
				series("best", best, func(s gp.Summary) float64 { return s.Best }),
				series("median", plotting.Stroke{Ink: plotting.Muted, Weight: 0.7}, func(s gp.Summary) float64 { return s.Median }),
				series("mean", mean, func(s gp.Summary) float64 { return s.Mean })),
			chart("Nodes", len(history), now,
				series("best", best, func(s gp.Summary) float64 { return float64(s.BestSize) }), series("mean", mean, func(s gp.Summary) float64 { return s.MeanSize })),
			chart("Unique, %", len(history), now, series("", plotting.Stroke{Ink: graftInk}, func(s gp.Summary) float64 { return 100 * s.Diversity })),
		}
		plots[0].Y.Max = min(plots[0].Y.Max, errorCeiling(history))
		plots[1].Legend = nil
		edges := []float64{0, 0.46, 0.74, 1}
		if roomForThree := 45.0; room.Width < roomForThree {
			plots, edges = plots[:2], []float64{0, 0.6, 1}
		}
		for i := range plots {
			plots[i].Cell = plotting.Cell{Left: edges[i], Right: edges[i+1], Bottom: 1}
		}
		return plotting.Figure{Plots: plots}
	}
}

// errorCeiling holds every best error, and a usual mean. One wild program can put a mean anywhere, which would flatten the other curves.
func errorCeiling(history []gp.Summary) float64 {
	best, medians := 0.0, make([]float64, len(history))
	for g, summary := range history {
		best, medians[g] = max(best, summary.Best), summary.Median
	}
	slices.Sort(medians)
	return max(1.1*best, 4*medians[len(medians)/2])
}

func chart(title string, generations, now int, all ...lab.Series) plotting.Plot {
	const mostDots = 15
	plot := plotting.Plot{Title: title, X: plotting.Axis{Max: float64(max(generations-1, 1)), Whole: true}, Marks: []plotting.Mark{lab.Present(now)}}
	for _, s := range all {
		for _, p := range s.Points {
			plot.Y.Max = max(plot.Y.Max, 1.1*min(p.Y, 1e300))
		}
		plot.Marks = append(plot.Marks, s.Marks(s.Until(now), "generation", 0.7, generations > mostDots && now > 0)...)
		if s.Name != "" {
			plot.Legend = append(plot.Legend, s.Key())
		}
	}
	return plot
}

// errorTable has a row for each point that is scored, under the totals.
func (m *model) errorTable(r *gp.Run) lab.Panel {
	return func(plotting.Room) plotting.Figure {
		const mostRows = 1000
		table := plotting.Table{Header: []string{m.placeName(), m.targetName()}, Rows: [][]string{{"sum", ""}}}
		for i, target := range r.Targets[:min(len(r.Targets), mostRows)] {
			table.Rows = append(table.Rows, []string{m.place(r, i), number.Show(target)})
		}
		for _, t := range inFocus(r) {
			table.Header, table.Rows[0] = append(table.Header, t.name, "its error"), append(table.Rows[0], "", errorText(t.Error))
			for i, y := range t.Program.Values(r.Inputs)[:len(table.Rows)-1] {
				table.Rows[i+1] = append(table.Rows[i+1], number.Show(y), number.Show(r.Loss.Of(y, r.Targets[i])))
			}
		}
		if rest := len(r.Targets) - mostRows; rest > 0 {
			last := make([]string, len(table.Header))
			last[0] = fmt.Sprintf("… and %d more", rest)
			table.Rows = append(table.Rows, last)
		}
		return plotting.Sheet(table)
	}
}

// placeName is what tells the points apart: the only input, or else their number.
func (m *model) placeName() string {
	if m.space.Flat() {
		return m.data.Columns[0]
	}
	return "point"
}

func (m *model) place(r *gp.Run, i int) string {
	if m.space.Flat() {
		return number.Show(r.Inputs[0][i])
	}
	return fmt.Sprint(m.rows()[i] + 1)
}
