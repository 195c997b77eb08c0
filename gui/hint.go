package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/lab"
	"aiviz/internal/session"
)

// hintLine says what can be done, or for a while something more pressing. It keeps room for the
// lesson's own hint. A longer message rises over the panels, so that they stay still.
type hintLine struct {
	view  *fyne.Container
	label *widget.Label
	paper *canvas.Rectangle
	// notice and help replace the hint for a while.
	notice, help string
	// longest is the longest hint that this lesson has given.
	longest string
}

const longestMessage = 400

func newHintLine() *hintLine {
	h := &hintLine{label: &widget.Label{Wrapping: fyne.TextWrapWord}, paper: &canvas.Rectangle{}}
	h.view = container.New(h, h.paper, h.label)
	return h
}

func hintHeight(text string, width float32) float32 {
	return whole(paragraph(text, max(width, formWidth())).MinSize().Height + 0.5)
}

// room is the height to keep for it.
func (h *hintLine) room(width float32) float32 { return hintHeight(h.longest, width) }

func (h *hintLine) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (h *hintLine) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	h.paper.FillColor = theme.Color(theme.ColorNameBackground)
	height := max(size.Height, hintHeight(h.label.Text, size.Width))
	for _, o := range objects {
		place(o, 0, size.Height-height, size.Width, height)
	}
}

func (w *window) showHelp(help string) {
	w.hint.help = help
	w.showHint()
}

func (w *window) showHint() {
	h, usual := w.hint, w.latest.Hint
	if w.latest.Lecture != "" {
		usual = w.latest.Lecture + ". " + usual
	}
	if len(usual) > len(h.longest) {
		h.longest = usual
		if size := h.view.Size(); h.room(size.Width) != size.Height {
			w.stage.Refresh()
		}
	}
	text, importance := w.hintText(usual)
	// Fyne panics if it must both wrap and cut a text for which it has no room yet.
	text = lab.Shorten(text, longestMessage)
	if text != h.label.Text {
		h.label.Text, h.label.Importance = text, importance
		h.view.Refresh()
	}
}

func (w *window) hintText(usual string) (string, widget.Importance) {
	switch problem := w.latest.Problem; {
	case w.hint.help != "":
		return w.hint.help, widget.MediumImportance
	case problem.Text != "" && !w.sidebar.explains(problem):
		return problem.Text, widget.DangerImportance
	case w.latest.Progress != "":
		return w.latest.Progress, widget.HighImportance
	case w.blanked:
		return "The screen is blank. B brings it back.", widget.HighImportance
	case w.hint.notice != "":
		return w.hint.notice, widget.HighImportance
	case w.latest.Tool == session.Pen:
		return "The pen draws over the figure. E erases, and P puts it down.", widget.HighImportance
	}
	return usual, widget.LowImportance
}
