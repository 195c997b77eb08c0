package population

import (
	"fmt"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// leaders are the rows of a step that has none of its own: the best so far, and the population's best few.
func (m *model) leaders(scene subject.Scene) []subject.Row {
	rows := []subject.Row{{Name: "best yet", Genes: scene.Best.Genes, Note: m.task.Score.Show(scene.Best.Cost), Bold: true}}
	costs := make([]float64, len(scene.Population))
	for i, one := range scene.Population {
		costs[i] = one.Cost
	}
	for _, i := range evolve.Ranking(costs)[:min(len(costs), subject.MostRows-1)] {
		rows = append(rows, subject.Row{Name: fmt.Sprint("no. ", i+1), Genes: scene.Population[i].Genes, Note: m.task.Score.Show(costs[i])})
	}
	return rows
}

func (m *model) strands(rows []subject.Row, room plotting.Room) plotting.Strands {
	s := plotting.Strands{Slots: subject.MostRows, NameWidth: 7, NoteWidth: 7}
	for _, group := range m.task.Spelling.Groups {
		s.Spans = append(s.Spans, plotting.Span{Name: group.Name, Columns: group.Length})
	}
	for _, row := range rows[:min(len(rows), subject.MostRows)] {
		s.Rows = append(s.Rows, m.strand(row, room.Width-s.NameWidth-s.NoteWidth-1))
	}
	return s
}

// strand spells a chromosome out in a width of so many ems.
func (m *model) strand(row subject.Row, width float64) plotting.Strand {
	const digitWidth = 0.7
	loci, tiles := m.task.Problem.Space().Loci, make([]plotting.Tile, len(row.Genes))
	characters := int(width / float64(len(tiles)) / digitWidth)
	for i, gene := range row.Genes {
		tile := plotting.Tile{Text: brief(gene, characters)}
		if spell := m.task.Spelling.Gene; spell != nil && !row.Plain {
			tile = spell(row.Genes, i)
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

// brief writes a gene with as many digits as fit. One that does not fit at all is only read on hovering, so it keeps them all.
func brief(gene float64, characters int) string {
	for digits := number.ScreenDigits; digits >= 1; digits-- {
		if text := number.ShowDigits(gene, digits); len([]rune(text)) <= characters {
			return text
		}
	}
	// Only a gene very near 0 has no short form.
	if least := 3; characters >= least && gene > -0.05 && gene < 0.05 {
		return "≈0"
	}
	return number.Show(gene)
}

// everyone shows all the chromosomes: spelled out if there is room, or else as rows of colour that grow alike as the population converges.
func (m *model) everyone(scene subject.Scene, room plotting.Room) plotting.Plot {
	const mostCells, nameWidth, noteWidth, noteCharacters = 100_000, 1.6, 5, 6
	loci, count := m.task.Problem.Space().Loci, len(scene.Population)
	n := len(loci)
	plot := plotting.Plot{Title: "The population", Fixed: true, X: plotting.Axis{Max: float64(n), Hidden: true}, Y: plotting.Axis{Max: float64(count), Hidden: true}}
	needed := 0.85 * float64(n)
	if !loci[0].Whole {
		needed *= 4
	}
	if width := room.Width - nameWidth - noteWidth - 1; 1.25*float64(count+2) <= room.Height && needed <= width {
		s := plotting.Strands{NameWidth: nameWidth, NoteWidth: noteWidth}
		for i, one := range scene.Population {
			row := subject.Row{Name: fmt.Sprint(i + 1), Genes: one.Genes, Note: brief(m.task.Score.Of(one.Cost), noteCharacters), Bold: slices.Contains(scene.Touched, i)}
			row.Tint = func(int) (plotting.Ink, bool) { return plotting.Accent, row.Bold }
			s.Rows = append(s.Rows, m.strand(row, width))
		}
		return plotting.Plot{Title: plot.Title, Bare: true, Marks: []plotting.Mark{s}}
	}
	if count*n > mostCells {
		plot.Marks = []plotting.Mark{plotting.Caption{Text: "It is too large to draw.", Ink: plotting.Muted}}
		return plot
	}
	field := plotting.Field{
		Columns: n, Rows: count, Bounds: plotting.Window{Max: plotting.XY{X: float64(n), Y: float64(count)}}, Scale: plotting.ColourScale{Max: 1},
		Describe: func(cell int) string {
			i := count - 1 - cell/n
			one := scene.Population[i]
			return fmt.Sprintf("no. %d: gene %d is %s, %s %s", i+1, cell%n+1, number.Show(one.Genes[cell%n]), m.task.Score.Name, m.task.Score.Show(one.Cost))
		},
	}
	for _, one := range slices.Backward(scene.Population) {
		for i, gene := range one.Genes {
			field.Values = append(field.Values, share(gene, loci[i]))
		}
	}
	plot.Marks = append([]plotting.Mark{field}, rowMarks(scene, float64(n))...)
	return plot
}

// rowMarks part the islands, and outline the individuals that the step touches.
func rowMarks(scene subject.Scene, width float64) []plotting.Mark {
	count := len(scene.Population)
	var shores []plotting.XY
	for i := 1; i < len(scene.Islands); i++ {
		if y := float64(count - i); scene.Islands[i] != scene.Islands[i-1] {
			shores = append(shores, plotting.XY{Y: y}, plotting.XY{X: width, Y: y})
		}
	}
	marks := []plotting.Mark{plotting.Segments{Ends: shores, Stroke: plotting.Stroke{Ink: plotting.Paper, Weight: 2}}}
	for _, i := range scene.Touched {
		y := float64(count - 1 - i)
		corners := []plotting.XY{{Y: y}, {X: width, Y: y}, {X: width, Y: y + 1}, {Y: y + 1}}
		marks = append(marks, plotting.Polygon{Corners: corners, Stroke: plotting.Stroke{Ink: plotting.Removed}})
	}
	return marks
}

// share is how far along its range a gene lies.
func share(gene float64, bounds evolve.Locus) float64 {
	if bounds.Width() <= 0 {
		return 0
	}
	return (gene - bounds.Min) / bounds.Width()
}
