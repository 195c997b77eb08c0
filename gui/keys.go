package gui

import "fyne.io/fyne/v2"

// openMenu is a choice's list of options, while it is open.
type openMenu struct {
	overlay fyne.CanvasObject
	list    fyne.Focusable
}

// clickerKey handles the keys that work whatever has the focus.
func (w *window) clickerKey(e *fyne.KeyEvent) bool {
	switch e.Name {
	case fyne.KeyPageDown:
		w.session.Step(1)
	case fyne.KeyPageUp:
		w.session.Step(-1)
	case fyne.KeyF5:
		// Clickers send F5 to start a show and Esc to end it.
		w.present(true)
	case fyne.KeyEscape:
		if w.Canvas().Overlays().Top() != nil && w.dialog != nil {
			w.dialog.Hide()
			break
		}
		w.Canvas().Unfocus()
		w.present(false)
	default:
		return false
	}
	return true
}

// transportKey also handles the keys that belong to a text field while the user types.
func (w *window) transportKey(e *fyne.KeyEvent) bool {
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
	case fyne.KeyT:
		w.toggleLower()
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
