package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"aiviz/internal/session"
)

const (
	leastWidth     = 800
	sidebarEms     = 19.0
	presenterSplit = 0.66
	// hintEms is the room that a hint needs. In a narrow window it runs under the sidebar too.
	hintEms = 64
)

// arrange shows the widgets that the mode and the tab call for.
func (w *window) arrange() {
	editor, editing := w.sidebar.editor()
	editing = editing && !w.presenting
	changed := false
	for i, p := range w.panels {
		place := session.Place(i)
		onShow := w.presenting || place.ForAudience()
		visible := place.Part() != session.Lower.Part() || w.latest.HasLower && (onShow && w.presentsLower || !onShow && !editing)
		if w.filling.on && onShow {
			visible = place.Part() == w.filling.place.Part()
		}
		changed = p != nil && p.setVisible(visible) || changed
	}
	changed = setVisible(editor, editing) || changed
	changed = setVisible(w.resetView, w.latest.Zoomed) || changed
	changed = setVisible(w.cancel, w.latest.Progress != "") || changed
	for _, chrome := range []fyne.CanvasObject{w.menuBar, w.tabs, w.presenter, w.sidebar.view, w.hint.view} {
		changed = setVisible(chrome, !w.presenting) || changed
	}
	// With an audience window, only that goes dark, and the lecturer can get the next thing ready.
	changed = setVisible(w.blank, w.blanked && w.audience == nil) || changed
	w.transport.show(w.latest, w.presenting)
	if a := w.audience; a != nil && (setVisible(a.blank, w.blanked) || changed) {
		a.Content().Refresh()
	}
	if changed {
		w.stage.Refresh()
	}
	w.showHint()
}

// placePanels shares an area among a window's visible panels. The working starts at right. An editor stands in for the lower panel.
func placePanels(panels []*panel, editor fyne.CanvasObject, at fyne.Position, size fyne.Size, right float32) {
	const rule = 2 // The background shows between the panels as a line.
	main, lower, working := panels[session.Main], panels[session.Lower], panels[session.Working]
	if !main.Visible() {
		place(lower, at.X, at.Y, size.Width, size.Height)
		place(working, at.X, at.Y, size.Width, size.Height)
		return
	}
	if !working.Visible() {
		right = at.X + size.Width
	}
	place(working, right+rule, at.Y, at.X+size.Width-right-rule, size.Height)
	height := size.Height
	if lower.Visible() || editor != nil && editor.Visible() {
		height = whole(0.71 * size.Height)
		place(lower, at.X, at.Y+height+rule, right-at.X, size.Height-height-rule)
		if editor != nil {
			place(editor, at.X, at.Y+height+rule, right-at.X, size.Height-height-rule)
		}
	}
	place(main, at.X, at.Y, right-at.X, height)
}

// stageLayout places everything in the window.
type stageLayout struct{ *window }

func (stageLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(leastWidth, 520) }

func (s stageLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	em := theme.TextSize()
	var left, top float32
	bottom, right := whole(size.Height-s.transport.view.MinSize().Height), whole(presenterSplit*size.Width)
	place(s.blank, 0, 0, size.Width, size.Height)
	place(s.transport.view, 0, bottom, size.Width, size.Height-bottom)
	cancel := s.cancel.MinSize()
	place(s.cancel, size.Width-cancel.Width-theme.Padding(), bottom-cancel.Height, cancel.Width, cancel.Height)
	if !s.presenting {
		left, right = formWidth()+2*theme.Padding(), whole(size.Width-max(19*em, 0.255*size.Width))
		top = whole(s.tabs.MinSize().Height)
		below := s.placeBar(size.Width, left, top)
		hintAt, foot := left-theme.InnerPadding(), bottom
		if size.Width-left < hintEms*em {
			hintAt = 0
		}
		hint := s.hint.room(size.Width - hintAt)
		if bottom -= hint; hintAt == 0 {
			foot = bottom
		}
		place(s.sidebar.view, 0, below, left, foot-below)
		place(s.hint.view, hintAt, bottom, size.Width-hintAt, hint)
	}
	editor, _ := s.sidebar.editor()
	placePanels(s.panels[:], editor, fyne.NewPos(left, top), fyne.NewSize(size.Width-left, bottom-top), right)
	reset := s.resetView.MinSize()
	place(s.resetView, right-reset.Width-theme.Padding(), top+theme.Padding(), reset.Width, reset.Height)
}

// placeBar puts the menus, the tabs and the presenter's button in the top row. Where that is too short for
// every tab's name, the menus move down over the sidebar. It returns where the sidebar starts.
func (s stageLayout) placeBar(width, sidebar, height float32) float32 {
	button, menus := s.presenter.MinSize(), s.menuBar.MinSize()
	var names float32
	for _, tab := range s.tabs.Items {
		names += fyne.MeasureText(tab.Text, theme.TextSize(), fyne.TextStyle{Bold: true}).Width + 2*theme.InnerPadding() + theme.Padding()
	}
	start, menusAt := max(sidebar, menus.Width), float32(0)
	if start+names+button.Width > width {
		start, menusAt = 0, height
	}
	end := width - button.Width
	if names > end {
		// The button goes past the edge, as it would draw its label even with no width. The Teach menu has it too.
		end = width
	}
	place(s.menuBar, 0, menusAt, menus.Width, menus.Height)
	place(s.tabs, start, 0, end-start, height)
	place(s.presenter, end, 0, button.Width, button.Height)
	return menusAt + height
}
