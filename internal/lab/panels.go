package lab

import (
	"slices"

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
