package gui

import (
	"image/color"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/session"
)

// editor is text of many lines in which a fault is marked where it stands.
// The entry does not scroll by itself, so that the mark moves with the text.
type editor struct {
	entry  *entry
	mark   *canvas.Rectangle
	scroll *container.Scroll
	// numbers stand beside the lines, as messages cite them.
	numbers *widget.Label
	lines   int
	// row and column are where the cursor was last seen.
	row, column int
}

func newEditor(text *entry) *editor {
	e := &editor{entry: text, mark: canvas.NewRectangle(color.Transparent)}
	text.Wrapping, text.Scroll = fyne.TextWrapOff, fyne.ScrollNone
	text.OnCursorChanged = e.followCursor
	e.mark.StrokeWidth, e.mark.CornerRadius, e.mark.Hidden = 1.5, 3, true
	e.numbers = &widget.Label{Alignment: fyne.TextAlignTrailing, Importance: widget.LowImportance}
	e.scroll = container.NewScroll(container.NewBorder(nil, nil, e.numbers, nil, container.NewStack(text, container.NewWithoutLayout(e.mark))))
	return e
}

func (e *editor) number() {
	lines := strings.Count(e.entry.Text, "\n") + 1
	if lines == e.lines {
		return
	}
	numbers := make([]string, lines)
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	e.lines = lines
	setVisible(e.numbers, lines > 1)
	e.numbers.SetText(strings.Join(numbers, "\n"))
	e.scroll.Refresh()
}

// locate returns where a character stands, counting from 0, and the word that starts there.
func (e *editor) locate(row, column int) (fyne.Position, string) {
	lines := strings.Split(e.entry.Text, "\n")
	line := []rune(lines[min(row, len(lines)-1)])
	column = min(column, len(line))
	word := string(line[column:])
	if end := strings.IndexFunc(word, unicode.IsSpace); end >= 0 {
		word = word[:end]
	}
	inset := theme.InnerPadding()
	return fyne.NewPos(inset+measure(string(line[:column])).Width, inset+float32(row)*measure("M").Height), word
}

func (e *editor) followCursor() {
	// Fyne also calls this whenever the entry is refreshed, which scrolling does.
	if e.row == e.entry.CursorRow && e.column == e.entry.CursorColumn {
		return
	}
	e.row, e.column = e.entry.CursorRow, e.entry.CursorColumn
	e.scroll.Refresh() // The text may have grown.
	at, _ := e.locate(e.entry.CursorRow, e.entry.CursorColumn)
	margin, size, offset := 2*theme.TextSize(), e.scroll.Size(), e.scroll.Offset
	offset.X = max(0, min(max(offset.X, e.numbers.Size().Width+at.X+margin-size.Width), at.X-margin))
	offset.Y = max(0, min(max(offset.Y, at.Y+margin-size.Height), at.Y-theme.InnerPadding()))
	e.scroll.ScrollToOffset(offset)
}

func (e *editor) showProblem(p session.Problem) {
	if setVisible(e.mark, p.Line > 0); p.Line == 0 {
		return
	}
	at, word := e.locate(p.Line-1, max(0, p.Column-1))
	tint := color.NRGBAModel.Convert(theme.Color(theme.ColorNameError)).(color.NRGBA)
	e.mark.StrokeColor = tint
	tint.A = 0x30
	e.mark.FillColor = tint
	place(e.mark, at.X-2, at.Y, max(measure(word).Width, theme.TextSize())+4, measure("M").Height)
	e.mark.Refresh()
}
