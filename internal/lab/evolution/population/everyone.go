package population

import (
	"fmt"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const everyoneTitle = "The population"

// headed lays a side picture out under its title and caption. One that is round keeps close to them.
func headed(side subject.Side, room plotting.Room) plotting.Figure {
	const margin, titleHeight, lineHeight = 0.3, 2.1, 1.35
	var gauge plotting.Gauge
	lines := float64(len(gauge.Wrap(plotting.Line{Text: side.Caption}, 0.93*room.Width-0.5, ""))) // Small text is a little wider than its scale.
	split := min(0.5, (margin+titleHeight+lines*lineHeight)/room.Height)
	if side.Cell = (plotting.Cell{Top: split, Right: 1, Bottom: 1}); side.Equal {
		side.Cell.Bottom = min(1, split+room.Width/room.Height)
	}
	heading := plotting.Plot{
		Title: side.Title, Bare: true, Cell: plotting.Cell{Top: margin / room.Height, Right: 1, Bottom: split},
		Marks: []plotting.Mark{plotting.Caption{Text: side.Caption, Ink: plotting.Muted, Left: true}},
	}
	side.Title = ""
	return plotting.Figure{Plots: []plotting.Plot{side.Plot, heading}}
}

// everyone shows all the chromosomes: spelled out if there is room, or else as rows of colour that grow alike as the population converges.
func (m *model) everyone(scene subject.Scene, room plotting.Room) subject.Side {
	const nameWidth, noteWidth, headingHeight = 1.8, 4.4, 5
	loci := m.task.Problem.Space().Loci
	needed := 0.9 * float64(len(loci))
	if slices.ContainsFunc(loci, func(l evolve.Locus) bool { return !l.Whole }) {
		needed *= 3.5
	}
	spare := room.Width - nameWidth - needed - 1
	if spare < 0 || 1.15*float64(len(scene.Population))+headingHeight > room.Height {
		return m.colours(scene)
	}
	s, caption := plotting.Strands{NameWidth: nameWidth}, "Genes"
	if spare >= noteWidth {
		s.NoteWidth, caption = noteWidth, "Genes and "+m.task.Score.Name
	}
	for i, one := range scene.Population {
		row := m.task.Row(fmt.Sprint(i+1), one)
		if s.NoteWidth == 0 {
			row.Note = ""
		}
		row.Bold = slices.Contains(scene.Touched, i)
		row.Tint = func(int) (plotting.Ink, bool) { return plotting.Accent, row.Bold }
		s.Rows = append(s.Rows, m.strand(row, s, room))
	}
	return subject.Side{Plot: plotting.Plot{Title: everyoneTitle, Bare: true, Marks: []plotting.Mark{s}}, Caption: caption}
}

func (m *model) colours(scene subject.Scene) subject.Side {
	const mostCells = 100_000
	loci, count := m.task.Problem.Space().Loci, len(scene.Population)
	n := len(loci)
	if count*n > mostCells {
		return subject.Side{Plot: plotting.Plot{Title: everyoneTitle, Bare: true}, Caption: "It is too large to draw."}
	}
	// describe counts the individuals from the top.
	describe := func(i, locus int) string {
		one := scene.Population[i]
		gene := number.Show(one.Genes[locus])
		if spell := m.task.Spelling.Gene; spell != nil && loci[locus].Whole {
			gene = spell(one.Genes, locus).Text
		}
		return fmt.Sprintf("no. %d: gene %d is %s, %s %s", i+1, locus+1, gene, m.task.Score.Name, m.task.Score.Show(one.Cost))
	}
	var picture plotting.Mark
	key := "; yellow is high"
	if classes := m.task.Spelling.Classes; classes != nil {
		picture, key = byClass(scene.Population, classes, describe), ", in their colours"
	} else {
		picture = byValue(scene.Population, loci, describe)
	}
	if m.task.Spelling.Gene == nil && !slices.ContainsFunc(loci, func(l evolve.Locus) bool { return l != evolve.Locus{Max: 1, Whole: true} }) {
		key = "; yellow is 1"
	}
	return subject.Side{Caption: "A row is one individual's genes" + key + ".", Plot: plotting.Plot{
		Title: everyoneTitle, Fixed: true, X: plotting.Axis{Max: float64(n), Hidden: true}, Y: plotting.Axis{Max: float64(count), Hidden: true},
		Marks: append([]plotting.Mark{picture}, rowMarks(scene, float64(n))...),
	}}
}

// byValue colours each gene by how far along its range it lies.
func byValue(all []subject.Individual, loci []evolve.Locus, describe func(i, locus int) string) plotting.Field {
	n, count := len(loci), len(all)
	field := plotting.Field{
		Columns: n, Rows: count, Bounds: plotting.Window{Max: plotting.XY{X: float64(n), Y: float64(count)}}, Scale: plotting.ColourScale{Max: 1},
		Values: make([]float64, 0, n*count), Describe: func(cell int) string { return describe(count-1-cell/n, cell%n) },
	}
	for _, one := range slices.Backward(all) {
		for i, gene := range one.Genes {
			field.Values = append(field.Values, share(gene, loci[i]))
		}
	}
	return field
}

// byClass gives each gene the ink that it has in the problem's picture.
func byClass(all []subject.Individual, classes func([]float64) []int, describe func(i, locus int) string) plotting.Mosaic {
	n := len(all[0].Genes)
	mosaic := plotting.Mosaic{Columns: n, Rows: len(all), Describe: func(cell int) string { return describe(cell/n, cell%n) }}
	for _, one := range all {
		for _, class := range classes(one.Genes) {
			swatch := plotting.Swatch{Ink: plotting.Class(class), Shade: 0.65}
			kind := slices.Index(mosaic.Palette, swatch)
			if kind < 0 {
				kind, mosaic.Palette = len(mosaic.Palette), append(mosaic.Palette, swatch)
			}
			mosaic.Kinds = append(mosaic.Kinds, uint8(kind))
		}
	}
	return mosaic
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
