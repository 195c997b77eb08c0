package gui

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"aiviz/internal/lab"
)

const sidebarEms = 19.0

// present enters or leaves presenter mode.
func (w *window) present(on bool) {
	if on == w.presenting {
		return
	}
	w.presenting = on
	w.Canvas().Unfocus()
	w.SetFullScreen(on)
	w.app.Driver().SetDisableScreenBlanking(on)
	w.restyle()
	w.arrange()
}

func (w *window) toggleLower() {
	if w.presenting {
		w.presentsLower = !w.presentsLower
		w.arrange()
	}
}

// arrange shows the widgets that the mode and the tab call for.
func (w *window) arrange() {
	editor, editing := w.sidebar.editor()
	editing = editing && !w.presenting
	lower := w.latest.HasLower && !editing && (!w.presenting || w.presentsLower)
	changed := w.panels[lab.LowerPart].Visible() != lower
	w.panels[lab.LowerPart].setVisible(lower)
	changed = setVisible(editor, editing) || changed
	changed = setVisible(w.resetView, w.latest.Zoomed) || changed
	changed = setVisible(w.cancel, w.latest.Progress != "") || changed
	for _, chrome := range []fyne.CanvasObject{w.menuBar, w.tabs, w.presenter, w.sidebar.view, w.hint} {
		changed = setVisible(chrome, !w.presenting) || changed
	}
	w.transport.show(w.latest, w.presenting)
	if changed {
		w.stage.Refresh()
	}
}

// stageLayout places everything in the window.
type stageLayout struct{ *window }

func (stageLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(800, 520) }

func (s stageLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const rule = 2 // The background shows between the panels as a line.
	// Panels that start between pixels would be blurred.
	whole := func(x float32) float32 { return float32(math.Round(float64(x))) }
	em := theme.TextSize()
	var left, top float32
	bottom := whole(size.Height - s.transport.view.MinSize().Height)
	place(s.transport.view, 0, bottom, size.Width, size.Height-bottom)
	right := whole(0.66 * size.Width)
	if !s.presenting {
		left, right = whole(sidebarEms*em+2*theme.Padding()), whole(size.Width-max(19*em, 0.255*size.Width))
		// The menus, the tabs and the button share one row.
		button, row := s.presenter.MinSize(), s.menuBar.MinSize()
		top = whole(s.tabs.MinSize().Height)
		place(s.menuBar, 0, 0, row.Width, row.Height)
		place(s.tabs, left, 0, size.Width-left, top)
		place(s.presenter, size.Width-button.Width, 0, button.Width, button.Height)
		place(s.sidebar.view, 0, top, left, bottom-top)
		hint := whole(s.hint.MinSize().Height)
		bottom -= hint
		place(s.hint, left-theme.InnerPadding(), bottom, size.Width-left, hint)
	}
	cancel := s.cancel.MinSize()
	place(s.cancel, right-cancel.Width, s.transport.view.Position().Y-cancel.Height, cancel.Width, cancel.Height)
	place(s.panels[lab.WorkingPart], right+rule, top, size.Width-right-rule, bottom-top)

	editor, _ := s.sidebar.editor()
	if lower := s.panels[lab.LowerPart]; lower.Visible() || editor.Visible() {
		split := whole(bottom - 0.29*(bottom-top))
		place(lower, left, split+rule, right-left, bottom-split-rule)
		place(editor, left, split+rule, right-left, bottom-split-rule)
		bottom = split
	}
	place(s.panels[lab.MainPart], left, top, right-left, bottom-top)
	reset := s.resetView.MinSize()
	place(s.resetView, right-reset.Width-theme.Padding(), top+theme.Padding(), reset.Width, reset.Height)
}
