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

// roomyStrips is the width, in ems, from which a strip has room for its fuzzy total.
const roomyStrips = 48

func (v *view) strips(width float64) plotting.Chains {
	last := v.run.Last
	strip := func(name string, b roads.Bacterium, kept bool) plotting.Chain { return v.strip(name, b, kept, width) }
	var rows []plotting.Chain
	switch last.Operator {
	case roads.Begin:
		for i, b := range v.run.Population {
			rows = append(rows, strip(fmt.Sprint("no. ", i+1), b, i == last.Index))
		}
		rows = including(rows, last.Index)
	case roads.Mutate:
		m := last.Mutation
		rows = append(rows, tinted(strip("original", last.Before, m.Winner == evolve.Original), plotting.Accent, m.Segment...))
		for i, clone := range m.Clones {
			name := fmt.Sprint("clone ", i+1) + [...]string{" −", "", " +"}[clone.Growth+1]
			rows = append(rows, tinted(strip(name, clone.Bacterium, i == m.Winner), plotting.Accent, clone.Segment...))
		}
		rows = including(rows, m.Winner+1)
	case roads.Improve:
		rows = append(rows, strip("before", last.Before, false), strip("after", last.After, true))
	case roads.Infect:
		t := last.Transfer
		rows = append(rows,
			tinted(strip(fmt.Sprint("source ", t.Source+1), v.run.Population[t.Source], false), plotting.Added, span(t.From, t.Length)...),
			tinted(strip(fmt.Sprint("target ", last.Index+1), last.Before, false), plotting.Removed, t.Removed...),
			tinted(strip("infected", last.After, true), plotting.Added, span(t.To, t.Length)...))
	}
	return plotting.Chains{Rows: rows, Slots: min(mostStrips, max(v.options.Clones+1, v.options.Population, 3))}
}

func (v *view) strip(name string, b roads.Bacterium, kept bool, width float64) plotting.Chain {
	const tileEms, waitEms = 1.3, 2
	row := plotting.Chain{Name: name, Note: "→ " + number.ShowDigits(b.Rank, 4), Bold: kept}
	spare := width - 11 - tileEms*float64(len(b.Stops))
	if width >= roomyStrips {
		row.Note, spare = roughly(b.Total)+" "+row.Note, spare-9
	}
	for _, stop := range b.Stops {
		if stop.Wait > 0 {
			spare -= waitEms
		}
	}
	for _, stop := range b.Stops {
		text := v.stopText(stop)
		if stop.Wait > 0 && spare < 0 {
			text = v.names[stop.Town] + "+"
		}
		row.Tiles = append(row.Tiles, plotting.Tile{Text: text, Ink: plotting.Faint, Shade: 0.5})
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
