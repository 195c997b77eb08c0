package gui

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/session"
	"aiviz/plotting"
)

// showDialog remembers the dialog, so that Esc can close it.
func (w *window) showDialog(d dialog.Dialog) {
	w.dialog = d
	d.Show()
}

func (w *window) wrapped(text string) fyne.CanvasObject {
	label := widget.NewLabel(text)
	label.Wrapping = fyne.TextWrapWord
	label.Resize(fyne.NewSize(w.dialogWidth(), 0))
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

func (w *window) quit() {
	unsaved := w.latest.UnsavedTabs
	if len(unsaved) == 0 {
		w.app.Quit()
		return
	}
	w.confirm("Quit without saving?", "There are unsaved changes in "+strings.Join(unsaved, ", ")+
		". Undo brings back an edited lesson that another was opened over.", "Quit", w.app.Quit)
}

func (w *window) dropped(_ fyne.Position, files []fyne.URI) {
	for _, file := range files {
		w.open(file.Path())
	}
}

func (w *window) open(path string) {
	w.folder = filepath.Dir(path)
	w.session.OpenFile(path, "")
}

// browse shows a file dialog on the folder last used.
func (w *window) browse(d *dialog.FileDialog, folder string) {
	if absolute, err := filepath.Abs(folder); err == nil {
		if lister, err := storage.ListerForURI(storage.NewFileURI(absolute)); err == nil {
			d.SetLocation(lister)
		}
	}
	d.SetView(dialog.ListView)
	w.showDialog(d)
	size := w.Canvas().Size()
	d.Resize(fyne.NewSize(0.7*size.Width, 0.8*size.Height))
}

func (w *window) askOpen() {
	w.browse(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			w.showFailure(err.Error())
		} else if file != nil {
			file.Close()
			w.open(file.URI().Path())
		}
	}, w), w.folder)
}

func (w *window) askEncoding(notice session.Notice) {
	encoding := widget.NewSelectEntry([]string{"windows-1252", "windows-1250", "windows-1251", "ISO-8859-1", "ISO-8859-2", "macintosh", "Shift_JIS", "GBK"})
	encoding.SetText("windows-1252")
	w.showDialog(dialog.NewCustomConfirm("Which encoding is this file in?", "Open", "Cancel",
		container.NewVBox(w.wrapped(notice.Text), encoding), func(agreed bool) {
			if agreed {
				w.session.OpenFile(notice.NeedsEncoding, encoding.Text)
			}
		}, w))
}

func (w *window) save() {
	if path := w.latest.Origin.Path; path != "" {
		w.session.Save(path)
	} else {
		w.askSave()
	}
}

func (w *window) askSave() {
	// Only lesson files are written, so an imported file cannot be overwritten.
	w.askPath("Save the lesson", []string{lesson.Extension}, nil, w.session.Save)
}

func (w *window) askExportSystem() {
	if !w.latest.HasSystem {
		w.showFailure("This tab's lesson has no fuzzy system to export.")
		return
	}
	extensions := catalog.SystemExtensions()
	w.askPath("Export the system as "+strings.Join(extensions, ", "), extensions, nil, w.session.Save)
}

func (w *window) askExport() {
	sizes := []image.Point{{X: 1920, Y: 1080}, {X: 1280, Y: 720}, {X: 1024, Y: 768}, {X: 3840, Y: 2160}}
	size := widget.NewSelect([]string{"1920×1080", "1280×720", "1024×768", "3840×2160"}, nil)
	part, colours := widget.NewSelect(lab.PartNames(), nil), widget.NewSelect(plotting.ThemeNames(), nil)
	size.SetSelectedIndex(0)
	part.SetSelectedIndex(0)
	colours.SetSelected(w.look.plots.Name)
	options := []*widget.FormItem{widget.NewFormItem("Panel", part), widget.NewFormItem("Size", size), widget.NewFormItem("Theme", colours)}
	w.askPath("Export this step as .png or .svg", []string{".png", ".svg"}, options, func(path string) {
		w.session.Export(lab.Picture{Path: path, Part: lab.Part(part.SelectedIndex()), Size: sizes[size.SelectedIndex()], Theme: colours.Selected})
	})
}

// askPath asks for a folder and a name. Fyne's own save dialog empties the
// file before it calls back, so a failed save would destroy the old one.
func (w *window) askPath(title string, extensions []string, options []*widget.FormItem, chosen func(path string)) {
	folder, name := w.newEntry(false), w.newEntry(false)
	start, _ := filepath.Abs(w.folder)
	if path := w.latest.Origin.Path; path != "" {
		start = filepath.Dir(path)
	}
	folder.SetText(start)
	origin := w.latest.Origin.Name
	name.SetText(strings.TrimSuffix(origin, filepath.Ext(origin)) + extensions[0])
	browse := widget.NewButtonWithIcon("", theme.FolderOpenIcon(), func() {
		w.browse(dialog.NewFolderOpen(func(picked fyne.ListableURI, _ error) {
			if picked != nil {
				folder.SetText(picked.Path())
			}
		}, w), folder.Text)
	})
	items := append([]*widget.FormItem{
		widget.NewFormItem("Folder", container.NewBorder(nil, nil, nil, browse, folder)), widget.NewFormItem("Name", name),
	}, options...)
	form := dialog.NewForm(title, "Save", "Cancel", items, func(agreed bool) {
		path := strings.TrimSpace(name.Text)
		if !agreed || path == "" {
			return
		}
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder.Text, path)
		}
		if !slices.Contains(extensions, strings.ToLower(filepath.Ext(path))) {
			path += extensions[0]
		}
		w.folder = filepath.Dir(path)
		if _, err := os.Stat(path); err == nil && path != w.latest.Origin.Path {
			w.confirm("Replace the file?", path+" already exists.", "Replace", func() { chosen(path) })
		} else {
			chosen(path)
		}
	}, w)
	name.OnSubmitted = func(string) { form.Submit() }
	form.Resize(fyne.NewSize(w.dialogWidth(), 0))
	w.showDialog(form)
	w.Canvas().Focus(name)
	name.TypedShortcut(&fyne.ShortcutSelectAll{})
}
