package gui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/driver/desktop"

	"aiviz"
	"aiviz/plotting"
)

func (w *window) newMenu() *fyne.MainMenu {
	// An item's shortcut is also given to the canvas, as presenter mode has no menu.
	item := func(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
		act := func() {
			w.Canvas().Unfocus()
			action()
		}
		if shortcut != nil {
			w.Canvas().AddShortcut(shortcut, func(fyne.Shortcut) { act() })
		}
		return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: act}
	}
	control := func(key fyne.KeyName, also fyne.KeyModifier) fyne.Shortcut {
		return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | also}
	}
	quit := item("Quit", control(fyne.KeyQ, 0), w.quit)
	quit.IsQuit = true
	w.Canvas().AddShortcut(control(fyne.KeyZ, fyne.KeyModifierShift), func(fyne.Shortcut) { w.session.Redo() })

	view := []*fyne.MenuItem{
		item("Present (F5)", nil, func() { w.present(true) }),
		item("Reset view", control(fyne.Key0, 0), w.session.ResetView),
		fyne.NewMenuItemSeparator(),
	}
	for _, name := range plotting.ThemeNames() {
		view = append(view, item(strings.ToUpper(name[:1])+name[1:]+" theme", nil, func() { w.chooseTheme(name) }))
	}
	return fyne.NewMainMenu(
		fyne.NewMenu("File",
			item("Open…", control(fyne.KeyO, 0), w.askOpen),
			item("Save", control(fyne.KeyS, 0), w.save),
			item("Save as…", control(fyne.KeyS, fyne.KeyModifierShift), w.askSave),
			item("Export picture…", control(fyne.KeyE, 0), w.askExport),
			item("Export fuzzy system…", nil, w.askExportSystem),
			fyne.NewMenuItemSeparator(), quit),
		fyne.NewMenu("Edit",
			item("Undo", &fyne.ShortcutUndo{}, w.session.Undo),
			item("Redo", &fyne.ShortcutRedo{}, w.session.Redo)),
		fyne.NewMenu("View", view...),
		fyne.NewMenu("Help", item("Keys", nil, w.showKeys)))
}

func (w *window) showKeys() {
	about := aiviz.About()
	w.showDialog(dialog.NewInformation(about.Name+" "+about.Version, `PageDown or → steps forwards, PageUp or ← back.
Space plays and pauses. Home and End go to the ends.
F5 presents, T then shows the lower panel, and Esc leaves.
The wheel zooms a plot, and Shift with a drag pans it.`, w))
}
