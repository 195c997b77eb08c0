package roads

import (
	"fmt"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/tsp/roads"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// mostStrips is how many bacteria are drawn at once.
const mostStrips = 6

func (v *view) strips() plotting.Chains {
	last := v.run.Last
	var rows []plotting.Chain
	switch last.Operator {
	case roads.Begin:
		for i, b := range v.run.Population {
			rows = append(rows, v.strip(fmt.Sprint("no. ", i+1), b, i == last.Index))
		}
		rows = including(rows, last.Index)
	case roads.Mutate:
		m := last.Mutation
		rows = append(rows, tinted(v.strip("original", last.Before, m.Winner == evolve.Original), plotting.Accent, m.Segment...))
		for i, clone := range m.Clones {
			name := fmt.Sprint("clone ", i+1) + [...]string{" −", "", " +"}[clone.Growth+1]
			rows = append(rows, tinted(v.strip(name, clone.Bacterium, i == m.Winner), plotting.Accent, clone.Segment...))
		}
		rows = including(rows, m.Winner+1)
	case roads.Improve:
		rows = append(rows, v.strip("before", last.Before, false), v.strip("after", last.After, true))
	case roads.Infect:
		t := last.Transfer
		rows = append(rows,
			tinted(v.strip(fmt.Sprint("source ", t.Source+1), v.run.Population[t.Source], false), plotting.Added, span(t.From, t.Length)...),
			tinted(v.strip(fmt.Sprint("target ", last.Index+1), last.Before, false), plotting.Removed, t.Removed...),
			tinted(v.strip("infected", last.After, true), plotting.Added, span(t.To, t.Length)...))
	}
	return plotting.Chains{Rows: rows, Slots: min(mostStrips, max(v.options.Clones+1, v.options.Population, 3))}
}

func (v *view) strip(name string, b roads.Bacterium, kept bool) plotting.Chain {
	row := plotting.Chain{Name: name, Note: roughly(b.Total) + " → " + number.ShowDigits(b.Rank, 4), Bold: kept}
	for _, stop := range b.Stops {
		row.Tiles = append(row.Tiles, plotting.Tile{Text: v.stopText(stop), Ink: plotting.Faint, Shade: 0.5})
	}
	return row
}

func tinted(row plotting.Chain, ink plotting.Ink, positions ...int) plotting.Chain {
	for _, position := range positions {
		row.Tiles[position].Ink, row.Tiles[position].Shade = ink, 0.4
	}
	return row
}

// including keeps the first rows that fit, and one that must be seen.
func including(rows []plotting.Chain, needed int) []plotting.Chain {
	if len(rows) <= mostStrips {
		return rows
	}
	return append(slices.Clip(rows[:mostStrips-1]), rows[max(needed, mostStrips-1)])
}

func span(first, length int) (positions []int) {
	for i := range length {
		positions = append(positions, first+i)
	}
	return positions
}

func (v *view) stopText(stop roads.Stop) string {
	if stop.Wait == 0 {
		return v.names[stop.Town]
	}
	return v.names[stop.Town] + "+" + number.Show(float64(stop.Wait)*v.problem.WaitStep)
}
