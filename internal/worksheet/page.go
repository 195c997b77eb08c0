package worksheet

import (
	"fmt"
	"image"
	"io"
	"strings"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

// Lengths are in points, on A4, and y runs down the page.
const (
	pageWidth, pageHeight = 595.0, 842.0
	margin                = 42.0
	textWidth             = pageWidth - 2*margin
	pageBottom            = pageHeight - margin
	em                    = 9.0
	lineHeight            = 1.42 * em
	gap                   = 7.0
	squareSide            = 190.0
	printedRow            = 14.5
	// writingRow leaves room for handwriting.
	writingRow = 19.0
)

func writePDF(w io.Writer, pages []plotting.Figure) error {
	theme := plotting.Light()
	return plotting.WritePDF(w, image.Pt(pageWidth, pageHeight), theme.Scaled(em/theme.Text), pages...)
}

type figure struct {
	plotting.Figure
	height float64
	// beside puts a square figure to the right of the text, instead of across the page.
	beside bool
}

// book is pages being filled from the top. The first plot of each is the paper, which holds its text and tables.
type book struct {
	pages  []plotting.Figure
	gauge  plotting.Gauge
	title  string
	footer string
	y      float64
	// clear is where a figure beside the text ends.
	clear float64
}

// unbroken keeps a formula in a sentence on one line.
var unbroken = strings.NewReplacer(" = ", "\u00a0=\u00a0", " + ", "\u00a0+\u00a0", " − ", "\u00a0−\u00a0", " ≥ ", "\u00a0≥\u00a0", " > ", "\u00a0>\u00a0")

// byClauses lets a line of several equations break only between them.
func byClauses(text string) string {
	body := strings.TrimLeft(text, " ")
	clauses := strings.Split(body, "; ")
	if len(clauses) == 1 {
		return text
	}
	return text[:len(text)-len(body)] + strings.Join(each(clauses, lab.Unbroken), "; ")
}

// paginate starts every task and every solution on a page of its own, so that they can be handed out.
func paginate(l lesson.Lesson, exercises []*exercise) []plotting.Figure {
	b := &book{footer: fmt.Sprintf("seed %d · %s", l.Seed, l.Title)}
	for i, e := range exercises {
		b.begin(fmt.Sprintf("Variant %d: %s", i+1, e.title))
		b.put(pageWidth-margin-160, margin, plotting.Words{Line: plotting.Line{Text: "Name", Ink: plotting.Muted}})
		b.rule(pageWidth-margin-130, margin+5, pageWidth-margin, margin+5)
		b.figure(e.start)
		for _, text := range e.task {
			b.paragraph(plotting.Line{Text: unbroken.Replace(text)}, "")
			b.y += gap / 2
		}
		for _, t := range e.givens {
			b.table(t, false)
		}
		for _, t := range e.answers {
			b.table(t, true)
		}
	}
	for i, e := range exercises {
		b.begin(fmt.Sprintf("Solution %d: %s", i+1, e.title))
		for _, t := range e.answers {
			b.table(t, false)
		}
		b.y += gap
		b.figure(e.end)
		for n, line := range e.working {
			if line.Bold && n+1 < len(e.working) {
				b.y += gap / 2
				b.need(2 * lineHeight)
			}
			line.Text = byClauses(line.Text)
			b.paragraph(line, "      ")
		}
	}
	return b.pages
}

func (b *book) begin(title string) {
	b.title = title
	b.turn(title)
}

func (b *book) turn(heading string) {
	paper := plotting.Plot{Bare: true, X: plotting.Axis{Max: pageWidth}, Y: plotting.Axis{Min: -pageHeight}}
	b.pages, b.y, b.clear = append(b.pages, plotting.Single(paper)), margin+16, 0
	b.put(margin, margin, plotting.Words{Line: plotting.Line{Text: heading, Bold: true}, Size: 1.35})
	footer := plotting.Line{Text: fmt.Sprintf("Page %d · %s", len(b.pages), b.footer), Ink: plotting.Muted}
	footer.Text = b.gauge.Wrap(footer, textWidth/em, "")[0]
	b.put(margin, pageHeight-margin+12, plotting.Words{Line: footer, Size: 0.85})
}

// need turns the page unless it has so much room left.
func (b *book) need(height float64) {
	if b.y+height > pageBottom {
		b.turn(b.title + ", continued")
	}
}

func (b *book) mark(m plotting.Mark) {
	paper := &b.pages[len(b.pages)-1].Plots[0]
	paper.Marks = append(paper.Marks, m)
}

func (b *book) put(x, y float64, words plotting.Words) {
	words.At = plotting.XY{X: x, Y: -y}
	b.mark(words)
}

func (b *book) rule(x1, y1, x2, y2 float64) {
	b.mark(plotting.Segments{Ends: []plotting.XY{{X: x1, Y: -y1}, {X: x2, Y: -y2}}, Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.35}})
}

func (b *book) paragraph(line plotting.Line, hang string) {
	width := textWidth
	if b.y < b.clear {
		width -= squareSide + gap
	}
	for _, line.Text = range b.gauge.Wrap(line, width/em, hang) {
		b.need(lineHeight)
		b.put(margin, b.y+lineHeight/2, plotting.Words{Line: line})
		b.y += lineHeight
	}
}

func (b *book) figure(f figure) {
	b.need(f.height)
	cell := plotting.Cell{Left: margin / pageWidth, Top: b.y / pageHeight, Right: 1 - margin/pageWidth, Bottom: (b.y + f.height) / pageHeight}
	if f.beside {
		cell.Left, b.clear = cell.Right-squareSide/pageWidth, b.y+f.height
	} else {
		b.y += f.height
	}
	page := &b.pages[len(b.pages)-1]
	page.Plots = append(page.Plots, f.Within(cell)...)
}
