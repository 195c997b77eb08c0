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
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/plotting"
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

func (w *window) askExportResult() {
	extensions := []string{".csv"}
	if w.latest.HasCities {
		extensions = append(extensions, ".tour", ".tsp", ".atsp")
	}
	w.askPath("Export the result at this step", w.latest.Origin, "-result", extensions, nil, w.session.ExportResult)
}

func (w *window) askExportSystem() {
	w.askPath("Export the fuzzy system", w.latest.Origin, "-edited", catalog.SystemExtensions(), nil, w.session.Save)
}

func (w *window) askExport() {
	sizes := []image.Point{{X: 1920, Y: 1080}, {X: 1280, Y: 720}, {X: 1024, Y: 768}, {X: 3840, Y: 2160}}
	size := widget.NewSelect([]string{"1920×1080", "1280×720", "1024×768", "3840×2160"}, nil)
	part, colours := widget.NewSelect(lab.PartNames(), nil), widget.NewSelect(plotting.ThemeNames(), nil)
	size.SetSelectedIndex(0)
	part.SetSelectedIndex(0)
	colours.SetSelected(w.look.plots.Name)
	options := []*widget.FormItem{widget.NewFormItem("Panel", part), widget.NewFormItem("Size", size), widget.NewFormItem("Theme", colours)}
	w.askPath("Export this step or, as .gif, the run", w.latest.Origin, "", []string{".png", ".svg", ".pdf", ".gif"}, options, func(path string) {
		w.session.ExportPicture(lab.Picture{Path: path, Part: lab.Part(part.SelectedIndex()), Size: sizes[size.SelectedIndex()], Theme: colours.Selected})
	})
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
	if len(extensions) > 1 {
		kind := widget.NewSelect(extensions, nil)
		kind.SetSelectedIndex(0)
		kind.OnChanged = func(extension string) {
			name.SetText(strings.TrimSuffix(name.Text, filepath.Ext(name.Text)) + extension)
		}
		options = append([]*widget.FormItem{widget.NewFormItem("Format", kind)}, options...)
	}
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
		if filepath.Base(path) == w.latest.Origin.Name && w.latest.Origin.Path == "" && slices.Contains(w.app.Preferences().StringList(recentPreference), path) {
			w.showFailure(path + " is the file that this lesson was imported from, and is never overwritten. Choose another name.")
		} else if _, err := os.Stat(path); err == nil && path != from.Path {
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
