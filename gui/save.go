package gui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/lesson"
)

func (w *window) save() {
	if path := w.latest.Origin.Path; path != "" {
		w.session.Save(path)
	} else {
		w.askSave()
	}
}

func (w *window) askSave() {
	// Only lesson files are written, so an imported file cannot be overwritten.
	w.askPath("Save the lesson", w.latest.Origin, "", []string{lesson.Extension}, nil, w.session.Save)
}

func (w *window) askSaveLecture() {
	w.askPath("Save the lecture", w.latest.LectureOrigin, "", []string{lesson.Extension}, nil, w.session.SaveLecture)
}

// askPath asks for a folder and a name. Fyne's own save dialog empties the
// file before it calls back, so a failed save would destroy the old one.
func (w *window) askPath(title string, from lesson.Origin, suffix string, extensions []string, options []*widget.FormItem, chosen func(path string)) {
	folder, name := w.newEntry(false), w.newEntry(false)
	start, _ := filepath.Abs(w.folder)
	if path := from.Path; path != "" {
		start = filepath.Dir(path)
	}
	folder.SetText(start)
	name.SetText(strings.NewReplacer("/", " ", `\`, " ").Replace(strings.TrimSuffix(from.Name, filepath.Ext(from.Name))) + suffix + extensions[0])
	kind := w.newOptions(extensions, extensions[0])
	if len(extensions) > 1 {
		kind.OnChanged = func(extension string) {
			name.SetText(strings.TrimSuffix(name.Text, filepath.Ext(name.Text)) + extension)
		}
		options = append([]*widget.FormItem{widget.NewFormItem("Format", kind)}, options...)
	}
	browse := w.newButton("", theme.FolderOpenIcon(), func() {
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
			path += kind.Selected
		}
		w.beforeWriting(path, from, func() { chosen(path) })
	}, w)
	name.OnSubmitted = func(string) { form.Submit() }
	form.Resize(fyne.NewSize(w.dialogWidth(), 0))
	w.showDialog(form)
	w.Canvas().Focus(name)
	name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// beforeWriting asks before a file is replaced, and never replaces one that was imported.
func (w *window) beforeWriting(path string, from lesson.Origin, write func()) {
	w.folder = filepath.Dir(path)
	if open := w.latest.Origin; filepath.Base(path) == open.Name && open.Path == "" && slices.Contains(w.recentFiles(), path) {
		w.showFailure(path + " is the file that this lesson was imported from, and is never overwritten. Choose another name.")
	} else if _, err := os.Stat(path); err == nil && path != from.Path {
		w.confirm("Replace the file?", path+" already exists.", "Replace", write)
	} else {
		write()
	}
}
