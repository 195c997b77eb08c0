package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
)

// showDialog remembers the dialog, so that Esc can close it. One may open over another.
func (w *window) showDialog(d dialog.Dialog) {
	w.dialogs = append(w.dialogs, d)
	d.SetOnClosed(func() {
		w.dialogs = slices.DeleteFunc(w.dialogs, func(each dialog.Dialog) bool { return each == d })
	})
	d.Show()
}

// covered reports whether a dialog or a menu lies over the window.
func (w *window) covered() bool { return w.Canvas().Overlays().Top() != nil }

func (w *window) wrapped(text string) fyne.CanvasObject {
	label := paragraph(text, w.dialogWidth())
	return container.NewGridWrap(fyne.NewSize(w.dialogWidth(), label.MinSize().Height), label)
}

func (w *window) dialogWidth() float32 { return 38 * theme.TextSize() }

func (w *window) showFailure(text string) {
	w.failure = text
	w.showDialog(dialog.NewCustom("That did not work", "OK", w.wrapped(text), w))
}

func (w *window) confirm(title, question, yes string, then func()) {
	w.showDialog(dialog.NewCustomConfirm(title, yes, "Cancel", w.wrapped(question), func(agreed bool) {
		if agreed {
			then()
		}
	}, w))
}
