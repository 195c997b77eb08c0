package lab

import (
	"slices"

	"aiviz/internal/setting"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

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

// BelowKey is the key of the choice of lower panel.
const BelowKey = "below"

// Below declares that choice for a lab with panels of its own. The first is the default.
func Below[T ~int](variable *T, names ...string) setting.Field {
	return belowField(setting.Listed(variable, BelowKey, names...))
}

func belowField(f setting.Field) setting.Field {
	return f.Doc("Below", "What to show under the figure.").OnlyView()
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
	return belowField(setting.OneOf(l, BelowKey, options...)).In(setting.More)
}

// Choose returns the chosen panel.
func (l Lower) Choose(curve, table Panel) Panel {
	if l == LowerTable {
		return table
	}
	return curve
}
