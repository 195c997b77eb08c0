package gui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"aiviz"
	"aiviz/plotting"
)

// command is what a shortcut does.
type command struct {
	shortcut fyne.Shortcut
	run      func()
}

// runShortcut reports whether the shortcut is one of the window's.
func (w *window) runShortcut(s fyne.Shortcut) bool {
	i := slices.IndexFunc(w.commands, func(c command) bool { return c.shortcut.ShortcutName() == s.ShortcutName() })
	if i >= 0 {
		w.commands[i].run()
	}
	return i >= 0
}

// newMenuBar is a row of buttons, as Fyne's own bar would keep the clicker's keys while a menu is open.
func (w *window) newMenuBar() *fyne.Container {
	bar := container.NewHBox()
	for _, menu := range w.menus() {
		title := w.newButton(menu.Label, nil, nil)
		title.Importance = widget.LowImportance
		title.OnTapped = func() {
			widget.ShowPopUpMenuAtRelativePosition(menu, w.Canvas(), fyne.NewPos(0, title.Size().Height), title)
			w.adoptMenu()
		}
		bar.Add(title)
	}
	return bar
}

func (w *window) menus() []*fyne.Menu {
	item := func(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
		act := func() {
			w.Canvas().Unfocus()
			action()
		}
		if shortcut != nil {
			w.commands = append(w.commands, command{shortcut, act})
			w.Canvas().AddShortcut(shortcut, func(fyne.Shortcut) { act() })
		}
		return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: act}
	}
	control := func(key fyne.KeyName, also fyne.KeyModifier) fyne.Shortcut {
		return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | also}
	}
	item("Redo's other shortcut", control(fyne.KeyZ, fyne.KeyModifierShift), w.session.Redo)

	view := []*fyne.MenuItem{
		item("Present (F5)", nil, func() { w.present(true) }),
		item("Reset view", control(fyne.Key0, 0), w.session.ResetView),
		fyne.NewMenuItemSeparator(),
	}
	for _, name := range plotting.ThemeNames() {
		view = append(view, item(strings.ToUpper(name[:1])+name[1:]+" theme", nil, func() { w.chooseTheme(name) }))
	}
	return []*fyne.Menu{
		fyne.NewMenu("File",
			item("Open…", control(fyne.KeyO, 0), w.askOpen),
			item("Choose table columns…", nil, w.session.ChooseColumns),
			item("Save", control(fyne.KeyS, 0), w.save),
			item("Save as…", control(fyne.KeyS, fyne.KeyModifierShift), w.askSave),
			item("Export picture…", control(fyne.KeyE, 0), w.askExport),
			item("Export fuzzy system…", nil, w.askExportSystem),
			fyne.NewMenuItemSeparator(), item("Quit", control(fyne.KeyQ, 0), w.quit)),
		fyne.NewMenu("Edit",
			item("Undo", &fyne.ShortcutUndo{}, w.session.Undo),
			item("Redo", &fyne.ShortcutRedo{}, w.session.Redo),
			item("Paste a table", &fyne.ShortcutPaste{}, func() { w.session.Paste(w.app.Clipboard().Content()) })),
		fyne.NewMenu("View", view...),
		fyne.NewMenu("Help", item("Keys", nil, w.showKeys)),
	}
}

func (w *window) showKeys() {
	about := aiviz.About()
	w.showDialog(dialog.NewInformation(about.Name+" "+about.Version, `PageDown or → steps forwards, PageUp or ← back.
Space plays and pauses. Home and End go to the ends.
F5 presents, T then shows the lower panel, and Esc leaves.
The wheel zooms a plot, and Shift with a drag pans it.`, w))
}
