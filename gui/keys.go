package gui

import (
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"aiviz"
	"aiviz/internal/session"
)

// clickerKey handles the keys that work whatever has the focus.
func (w *window) clickerKey(e *fyne.KeyEvent) bool {
	switch e.Name {
	case fyne.KeyPageDown:
		w.click(1)
	case fyne.KeyPageUp:
		w.click(-1)
	case fyne.KeyF5:
		// Clickers send F5 to start a show and Esc to end it.
		w.present(true)
	case fyne.KeyEscape:
		if w.covered() && len(w.dialogs) > 0 {
			w.dialogs[len(w.dialogs)-1].Hide()
			break
		}
		w.Canvas().Unfocus()
		w.escape()
	default:
		return false
	}
	return true
}

// click first brings a blank screen back, so that nothing goes by unseen.
func (w *window) click(by int) {
	if w.blanked {
		w.toggleBlank()
	} else {
		w.session.Click(by)
	}
}

// escape undoes one thing at a time.
func (w *window) escape() {
	switch {
	case w.blanked:
		w.toggleBlank()
	case w.filling.on:
		w.fill(w.filling.place)
	default:
		if tool := w.latest.Tool; tool != session.Hand {
			w.session.ToggleTool(tool)
		}
		w.present(false)
	}
}

// typedRune gets the letters that are typed outside text fields. Going by the letter suits every keyboard layout.
func (w *window) typedRune(r rune) {
	if w.covered() {
		return
	}
	switch unicode.ToLower(r) {
	case 'b', '.':
		w.toggleBlank()
	case 'a':
		w.session.ToggleAsking()
	case 's':
		w.session.ToggleTool(session.Spotlight)
	case 'p':
		w.session.ToggleTool(session.Pen)
	case 'e':
		w.session.Erase()
	case 't':
		w.toggleLower()
	case '?':
		w.showKeys()
	}
}

func (w *window) showKeys() {
	list := container.New(layout.NewFormLayout())
	for _, row := range [][2]string{
		{"PageDown, PageUp", "step, or go through a lecture's bookmarks"}, {"→, ←", "step"}, {"Space", "play or pause"}, {"Home, End", "the first or last step"},
		{"Ctrl+PageDown, PageUp", "the next or previous tab"},
		{"F5, Esc", "present, and leave"}, {"T", "show the lower panel when presenting"}, {"B or .", "blank the screen"},
		{"A", "ask the class before each step"}, {"S", "spotlight"}, {"P, E", "pen, and erase its marks"},
		{"Double click", "fill the screen with a panel"}, {"Wheel, Shift+drag", "zoom and pan a plot"}, {"Ctrl +, −, 0", "scale everything, and reset"},
	} {
		list.Add(&canvas.Text{Text: row[0] + "  ", Color: theme.Color(theme.ColorNamePrimary), TextSize: theme.TextSize(), TextStyle: fyne.TextStyle{Bold: true}})
		list.Add(canvas.NewText(row[1], theme.Color(theme.ColorNameForeground)))
	}
	about := aiviz.About()
	w.showDialog(dialog.NewCustom(about.Name+" "+about.Version, "Close", list, w))
}

// transportKey also handles the keys that belong to a text field while the user types.
func (w *window) transportKey(e *fyne.KeyEvent) bool {
	if w.covered() {
		return w.clickerKey(e)
	}
	switch e.Name {
	case fyne.KeySpace:
		w.session.TogglePlay()
	case fyne.KeyRight:
		w.session.Step(1)
	case fyne.KeyLeft:
		w.session.Step(-1)
	case fyne.KeyHome:
		w.session.Seek(0)
	case fyne.KeyEnd:
		w.session.SeekEnd()
	default:
		return w.clickerKey(e)
	}
	return true
}

// unfocusedKey gets the keys that are pressed while no widget has the focus.
func (w *window) unfocusedKey(e *fyne.KeyEvent) {
	switch top := w.Canvas().Overlays().Top(); {
	case top == nil:
		w.transportKey(e)
	case top == w.menu.overlay && e.Name != fyne.KeyEscape && w.clickerKey(e):
		w.menu.list.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	case top == w.menu.overlay:
		w.menu.list.TypedKey(e)
	case e.Name == fyne.KeyEscape:
		w.clickerKey(e)
	case e.Name == fyne.KeyPageDown || e.Name == fyne.KeyPageUp:
		// A dialog must not leave a lecturer, far from the keyboard, with a dead clicker.
		w.clickerKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
		w.clickerKey(e)
	}
}
