package population

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// leaders are the rows of a step that has none of its own: the best so far, and the population's best few.
func (m *model) leaders(scene subject.Scene) []subject.Row {
	rows := []subject.Row{m.task.Row("best", scene.Best).Outcome()}
	costs := make([]float64, len(scene.Population))
	for i, one := range scene.Population {
		costs[i] = one.Cost
	}
	for _, i := range evolve.Ranking(costs)[:min(len(costs), subject.MostRows-1)] {
		rows = append(rows, m.task.Row(fmt.Sprint("no. ", i+1), scene.Population[i]))
	}
	return rows
}

func (m *model) strands(rows []subject.Row, room plotting.Room) plotting.Strands {
	const ample, roomy = 22, 34
	s := plotting.Strands{Slots: subject.MostRows, NameWidth: 5.2, NoteWidth: min(7.5, max(3.7, 0.17*room.Width))}
	if room.Width >= roomy {
		s.NameWidth = 8.8
	} else if room.Width >= ample && len(m.task.Problem.Space().Loci) <= 2 {
		s.NameWidth, s.NoteWidth = 6.5, 5.4
	}
	for _, group := range m.task.Spelling.Groups {
		if float64(group.Length)*tileWidth(s, room, len(m.task.Problem.Space().Loci)) < narrowestLetter {
			group.Name = ""
		}
		s.Spans = append(s.Spans, plotting.Span{Name: group.Name, Columns: group.Length})
	}
	for _, row := range rows[:min(len(rows), subject.MostRows)] {
		if twoDigits := m.population < 100; row.Role != "" && room.Width >= roomy && twoDigits {
			row.Name = row.Role + ": " + row.Name
		}
		s.Rows = append(s.Rows, m.strand(row, s, room))
	}
	return s
}

// Tiles under these widths, in ems, are all left blank, or else the odd short text would stand alone.
const narrowestBit, narrowestLetter, narrowestPair, narrowestReal = 0.7, 0.9, 1.45, 1.7

func tileWidth(s plotting.Strands, room plotting.Room, genes int) float64 {
	const widest = 6
	return min(widest, (room.Width-s.NameWidth-s.NoteWidth-1)/float64(genes))
}

// strand spells a chromosome out as a row of some strands.
func (m *model) strand(row subject.Row, of plotting.Strands, room plotting.Room) plotting.Strand {
	const padding, boldness, classShade = 0.2, 1.1, 0.4
	loci, tiles := m.task.Problem.Space().Loci, make([]plotting.Tile, len(row.Genes))
	width := tileWidth(of, room, len(tiles))
	if row.Note != "" {
		row.Note = brief(row.Score, (min(of.NoteWidth, 0.3*(room.Width-1))-padding)/boldness)
	}
	var classes []int
	if of := m.task.Spelling.Classes; of != nil && !row.Plain {
		classes = of(row.Genes)
	}
	for i, gene := range row.Genes {
		var tile plotting.Tile
		if spell := m.task.Spelling.Gene; spell != nil && !row.Plain {
			tile = spell(row.Genes, i)
		}
		if classes != nil {
			tile.Ink, tile.Shade = plotting.Class(classes[i]), classShade
		}
		if !loci[i].Whole {
			tile.Text = brief(gene, width-padding)
		} else if tile.Text == "" {
			tile.Text = number.Show(gene)
		}
		if width < m.narrowestFor(loci[i]) {
			if !loci[i].Whole {
				tile.Text = number.Show(gene)
			}
			tile.Text = fmt.Sprintf("gene %d: %s", i+1, tile.Text) // It is too long to be drawn, and is read on hovering.
		}
		depth := 0.0
		if !row.Plain {
			depth = share(gene, loci[i])
		}
		if tile.Shade == 0 {
			tile.Ink, tile.Shade = plotting.Muted, 0.08+0.27*depth
		}
		if row.Tint != nil {
			if ink, tinted := row.Tint(i); tinted {
				tile.Ink, tile.Shade = ink, 0.25+0.33*depth
			}
		}
		tile.Marked = tile.Marked || slices.Contains(row.Changed, i)
		tiles[i] = tile
	}
	return plotting.Strand{Chain: plotting.Chain{Name: row.Name, Note: row.Note, Tiles: tiles, Bold: row.Bold}, Cuts: slices.Clone(row.Cuts)}
}

func (m *model) narrowestFor(l evolve.Locus) float64 {
	switch {
	case !l.Whole:
		return narrowestReal
	case l.Max >= 9 && !m.task.Problem.Space().Permutation:
		return narrowestPair
	case l.Max > 1:
		return narrowestLetter
	}
	return narrowestBit
}

// brief writes a number with as many digits as fit in so many ems. One that does not fit at all is only read on hovering, so it keeps them all.
func brief(x, width float64) string {
	for digits := number.ScreenDigits; digits >= 1; digits-- {
		if text := number.ShowDigits(x, digits); emsOf(text) <= width {
			return text
		}
	}
	switch size := math.Abs(x); {
	case size < 0.5:
		return "≈0"
	case size < 1:
		return number.Show(math.Round(x))
	}
	return number.Show(x)
}

// emsOf is the width of a number's text, without the cost of measuring it.
func emsOf(text string) (width float64) {
	for _, c := range text {
		switch c {
		case '.':
			width += 0.33
		case '−', '+':
			width += 0.85
		default:
			width += 0.65
		}
	}
	return width
}

// share is how far along its range a gene lies.
func share(gene float64, bounds evolve.Locus) float64 {
	if bounds.Width() <= 0 {
		return 0
	}
	return (gene - bounds.Min) / bounds.Width()
}
