package gui

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/catalog"
	"aiviz/internal/session"
	"aiviz/plotting"
)

// newMenuBar is a row of buttons, as Fyne's own bar would keep the clicker's keys while a menu is open.
func (w *window) newMenuBar() *fyne.Container {
	bar := container.NewHBox()
	for _, build := range []func() *fyne.Menu{w.fileMenu, w.editMenu, w.viewMenu, w.teachMenu} {
		title := w.newButton(build().Label, nil, nil) // Building a menu also binds its shortcuts.
		title.Importance = widget.LowImportance
		title.OnTapped = func() {
			widget.ShowPopUpMenuAtRelativePosition(build(), w.Canvas(), fyne.NewPos(0, title.Size().Height), title)
			w.adoptMenu()
		}
		bar.Add(title)
	}
	return bar
}

// item binds the given shortcuts, and shows the first.
func (w *window) item(label string, action func(), shortcuts ...fyne.KeyboardShortcut) *fyne.MenuItem {
	if len(shortcuts) > 0 {
		// Fyne's own column of shortcuts is too faint to read.
		label += " (" + keysOf(shortcuts[0]) + ")"
	}
	item := fyne.NewMenuItem(label, func() {
		w.Canvas().Unfocus()
		action()
	})
	for _, shortcut := range shortcuts {
		if w.menuBar == nil {
			w.commands = append(w.commands, command{shortcut, item.Action})
			w.Canvas().AddShortcut(shortcut, func(s fyne.Shortcut) { w.runShortcut(s) })
		}
	}
	return item
}

func enabled(item *fyne.MenuItem, on bool) *fyne.MenuItem {
	item.Disabled = !on
	return item
}

func ticked(item *fyne.MenuItem, on bool) *fyne.MenuItem {
	item.Checked = on
	return item
}

func submenu(label string, items []*fyne.MenuItem) *fyne.MenuItem {
	if len(items) == 0 {
		return &fyne.MenuItem{Label: label, Disabled: true}
	}
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("", items...)}
}

func (w *window) fileMenu() *fyne.Menu {
	var recent []*fyne.MenuItem
	for _, path := range w.recentFiles() {
		recent = append(recent, w.item(filepath.Base(path)+"  in "+filepath.Base(filepath.Dir(path)), func() { w.open(path) }))
	}
	return fyne.NewMenu("File",
		w.item("Open…", w.askOpen, control(fyne.KeyO)), submenu("Open recent", recent),
		w.item("Gallery…", w.showGallery, control(fyne.KeyG)), w.item("Choose table columns…", w.session.ChooseColumns),
		fyne.NewMenuItemSeparator(),
		w.item("Save", w.save, control(fyne.KeyS)), w.item("Save as…", w.askSave, controlShift(fyne.KeyS)),
		fyne.NewMenuItemSeparator(),
		w.item("Export picture or animation…", w.askExport, control(fyne.KeyE)),
		w.item("Export step table…", w.askExportSteps),
		w.item("Export result…", w.askExportResult),
		w.item("Export worksheet…", w.askWorksheet),
		enabled(w.item("Export fuzzy system…", w.askExportSystem), w.latest.HasSystem),
		fyne.NewMenuItemSeparator(), w.item("Quit", w.quit, control(fyne.KeyQ)))
}

func (w *window) editMenu() *fyne.Menu {
	return fyne.NewMenu("Edit",
		w.item("Undo", w.session.Undo, &fyne.ShortcutUndo{}), w.item("Redo", w.session.Redo, &fyne.ShortcutRedo{}, controlShift(fyne.KeyZ)),
		w.item("Paste a table", func() { w.session.Paste(w.app.Clipboard().Content()) }, &fyne.ShortcutPaste{}))
}

func (w *window) viewMenu() *fyne.Menu {
	items := []*fyne.MenuItem{
		w.item("Larger", func() { w.scaleBy(1) }, control(fyne.KeyPlus), control(fyne.KeyEqual), controlShift(fyne.KeyEqual)),
		w.item("Smaller", func() { w.scaleBy(-1) }, control(fyne.KeyMinus)),
		w.item("Reset size and view", func() {
			w.scaleBy(0)
			w.session.ResetView()
		}, control(fyne.Key0)),
		fyne.NewMenuItemSeparator(),
		w.item("Next tab", func() { w.session.TurnTab(1) }, control(fyne.KeyPageDown)),
		w.item("Previous tab", func() { w.session.TurnTab(-1) }, control(fyne.KeyPageUp)),
		fyne.NewMenuItemSeparator(),
	}
	for _, name := range plotting.ThemeNames() {
		items = append(items, ticked(w.item(strings.ToUpper(name[:1])+name[1:]+" theme", func() { w.chooseTheme(name) }), name == w.look.plots.Name))
	}
	return fyne.NewMenu("View", append(items, fyne.NewMenuItemSeparator(), w.item("Keys (?)", w.showKeys))...)
}

func (w *window) teachMenu() *fyne.Menu {
	s, u := w.session, w.latest
	var lectures []*fyne.MenuItem
	for _, entry := range catalog.Lectures() {
		lectures = append(lectures, w.item(entry.Title, func() { s.OpenPreset(entry.Name) }))
	}
	return fyne.NewMenu("Teach",
		w.item("Present (F5)", func() { w.present(true) }), ticked(w.item("Audience window", w.toggleAudience, control(fyne.KeyD)), w.audience != nil),
		fyne.NewMenuItemSeparator(),
		ticked(w.item("Ask the class (A)", s.ToggleAsking), u.Asking), ticked(w.item("Blank the screen (B)", w.toggleBlank), w.blanked),
		ticked(w.item("Spotlight (S)", func() { s.ToggleTool(session.Spotlight) }), u.Tool == session.Spotlight),
		ticked(w.item("Pen (P)", func() { s.ToggleTool(session.Pen) }), u.Tool == session.Pen), w.item("Erase the pen's marks (E)", s.Erase),
		fyne.NewMenuItemSeparator(),
		submenu("Built-in lectures", lectures), w.item("Bookmark this step", s.Bookmark, control(fyne.KeyB)),
		enabled(w.item("Remove this bookmark", s.RemoveBookmark), u.Lecture != ""),
		enabled(w.item("Keep this lesson's changes", s.KeepChanges), u.Lecture != ""),
		enabled(w.item("Save lecture…", w.askSaveLecture), u.Lecture != ""), enabled(w.item("Close lecture", w.closeLecture), u.Lecture != ""))
}
