package gui

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/session"
)

func (w *window) quit() {
	leave := func() {
		if err := w.session.Quit(); err != nil {
			fyne.LogError("autosave", err)
		}
		w.app.Quit()
	}
	var losses []string
	if w.latest.Exporting {
		losses = append(losses, "An export has not finished.")
	}
	if unsaved := w.latest.UnsavedTabs; len(unsaved) > 0 {
		losses = append(losses, "There are unsaved changes in "+strings.Join(unsaved, ", ")+". Undo brings back an edited lesson that another was opened over.")
	}
	if len(losses) > 0 {
		w.confirm("Quit without saving?", strings.Join(losses, " "), "Quit", leave)
	} else {
		leave()
	}
}

func (w *window) closeLecture() {
	if slices.Contains(w.latest.UnsavedTabs, session.TheLecture) {
		w.confirm("Close the lecture?", "Its bookmarks are not saved.", "Close it", w.session.CloseLecture)
	} else {
		w.session.CloseLecture()
	}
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

const recentPreference = "recent"

func (w *window) recentFiles() []string { return w.app.Preferences().StringList(recentPreference) }

func (w *window) remember(path string) {
	const most = 10
	others := slices.DeleteFunc(slices.Clone(w.recentFiles()), func(each string) bool { return each == path })
	w.app.Preferences().SetStringList(recentPreference, append([]string{path}, others[:min(len(others), most-1)]...))
}
