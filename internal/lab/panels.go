package lab

import (
	"fmt"
	"math"
	"slices"

	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// Fixed is the panel of a figure that does not adapt to its room.
func Fixed(plots ...plotting.Plot) Panel {
	return func(plotting.Room) plotting.Figure { return plotting.Figure{Plots: plots} }
}

// Pair puts two plots side by side or, in a tall room, one above the other. The first gets the given share.
func Pair(room plotting.Room, first, second plotting.Plot, share float64) plotting.Figure {
	if room.Width > 1.15*room.Height {
		first.Cell, second.Cell = plotting.Cell{Right: share, Bottom: 1}, plotting.Cell{Left: share, Right: 1, Bottom: 1}
		return plotting.Figure{Plots: []plotting.Plot{first, second}}
	}
	return Stack(first, second, share)
}

// Stack puts one plot above another. The first gets the given share.
func Stack(first, second plotting.Plot, share float64) plotting.Figure {
	first.Cell, second.Cell = plotting.Cell{Right: 1, Bottom: share}, plotting.Cell{Top: share, Right: 1, Bottom: 1}
	return plotting.Figure{Plots: []plotting.Plot{first, second}}
}

// StepTable is the panel of the latest steps, with the current one marked.
// Later steps stay hidden, so that a class can be asked what comes next.
func StepTable[S timeline.State[S]](model Model[S], m Moment[S]) Panel {
	return func(room plotting.Room) plotting.Figure {
		fit := plotting.TableRows(room)
		hidden := max(0, m.Step-fit)
		// At rest the table shows its last rows, so scrolling goes back from there.
		last := m.Step - min(room.Scroll, hidden)
		first := max(1, last-fit+1)
		table := plotting.Table{Header: model.Outline().Columns, Current: m.Step - first + 1}
		m.Replay(first, last, func(_ int, state S) {
			var row []string
			for _, cell := range model.Row(state) {
				row = append(row, cell.Show())
			}
			table.Rows = append(table.Rows, row)
		})
		if last < m.Step {
			table.Current = 0
		}
		bar := plotting.ScrollBar{First: first - 1, Shown: fit, Total: m.Step}
		return plotting.Figure{
			Plots:     []plotting.Plot{{Bare: true, Marks: []plotting.Mark{table, bar}}},
			MaxScroll: hidden, ScrollsUp: true,
		}
	}
}

// Progress is the panel of the run's measure up to the current step. Its axes
// span the whole run, so they stay still while it plays.
func Progress[S timeline.State[S]](m Moment[S], measure string, fromZero bool) Panel {
	return func(plotting.Room) plotting.Figure {
		steps, _ := m.Extent()
		low, high := math.Inf(1), math.Inf(-1)
		var past []plotting.XY
		for _, sample := range m.Curve() {
			low, high = min(low, sample.Value), max(high, sample.Value)
			if sample.Step <= m.Step {
				past = append(past, plotting.XY{X: float64(sample.Step), Y: sample.Value})
			}
		}
		if low > high {
			low, high = 0, 1
		}
		margin := 0.1 * (high - low)
		if low -= margin; fromZero {
			low, margin = 0, 0.1*high
		}
		dots := plotting.Dots{At: past, Ink: plotting.Accent, Size: 0.9, Describe: func(i int) string {
			return fmt.Sprintf("step %.0f: %s %s", past[i].X, measure, number.Show(past[i].Y))
		}}
		if crowded := 60; len(m.Curve()) > crowded {
			dots.Fade = 1
		}
		return plotting.Single(plotting.Plot{
			Title: measure + " by step",
			X:     plotting.Axis{Max: float64(max(steps, 1)), Whole: true},
			Y:     plotting.Axis{Min: low, Max: high + margin},
			Marks: []plotting.Mark{
				plotting.Guide{At: float64(m.Step), Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.6, Dashed: true}},
				plotting.Curve{Points: past, Stroke: plotting.Stroke{Ink: plotting.Accent}},
				dots,
			},
		})
	}
}

// Lower is the user's choice of lower panel.
type Lower bool

// The choices.
const (
	LowerCurve Lower = false
	LowerTable Lower = true
)

// Field declares the choice as a setting.
func (l *Lower) Field(standard Lower) setting.Field {
	options := []setting.Option[Lower]{setting.Named("curve", LowerCurve), setting.Named("step table", LowerTable)}
	if standard == LowerTable {
		slices.Reverse(options)
	}
	return setting.OneOf(l, "below", options...).Doc("Below", "What to show under the figure.").In(setting.More).OnlyView()
}

// Choose returns the chosen panel.
func (l Lower) Choose(curve, table Panel) Panel {
	if l == LowerTable {
		return table
	}
	return curve
}

// Notebook collects the lines of a step's working.
type Notebook struct{ plotting.Working }

// Head sets the title, and marks a line of the pseudocode, counted from 1.
func (n *Notebook) Head(codeLine int, title string) { n.Title, n.Current = title, codeLine }

// Line adds a line of arithmetic.
func (n *Notebook) Line(text string) { n.Inked(plotting.Foreground, text) }

// Inked adds a line in the ink of the thing that it is about.
func (n *Notebook) Inked(ink plotting.Ink, text string) {
	n.Lines = append(n.Lines, plotting.Line{Text: text, Ink: ink})
}

// Aside adds a remark, or a formula without its numbers.
func (n *Notebook) Aside(text string) { n.Inked(plotting.Muted, text) }

// Result adds the line that the others lead to.
func (n *Notebook) Result(text string) {
	n.Lines = append(n.Lines, plotting.Line{Text: text, Bold: true})
}

// Gap leaves a little space.
func (n *Notebook) Gap() { n.Lines = append(n.Lines, plotting.Line{}) }

// Each works through n like items, or through the first few when there are many.
func (n *Notebook) Each(count, most int, work func(i int)) {
	if count <= most+1 {
		most = count
	}
	for i := range most {
		work(i)
	}
	if most < count {
		n.Aside(fmt.Sprintf("… and %d more.", count-most))
	}
}
