package gui

import (
	"fmt"
	"image"
	"strconv"

	"fyne.io/fyne/v2/widget"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/setting"
	"aiviz/internal/worksheet"
	"aiviz/plotting"
)

func (w *window) askExportSteps() {
	w.askPath("Export the step table", w.latest.Origin, "-steps", []string{".csv", ".md"}, nil, w.session.ExportSteps)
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
	var names []string
	for _, size := range sizes {
		names = append(names, fmt.Sprintf("%d×%d", size.X, size.Y))
	}
	size, part := w.newOptions(names, names[0]), w.newOptions(lab.PartNames(), lab.PartNames()[0])
	colours := w.newOptions(plotting.ThemeNames(), w.look.plots.Name)
	options := []*widget.FormItem{widget.NewFormItem("Panel", part), widget.NewFormItem("Size", size), widget.NewFormItem("Theme", colours)}
	w.askPath("Export this step or, as .gif, the run", w.latest.Origin, "", []string{".png", ".svg", ".pdf", ".gif"}, options, func(path string) {
		w.session.ExportPicture(lab.Picture{Path: path, Part: lab.Part(part.SelectedIndex()), Size: sizes[size.SelectedIndex()], Theme: colours.Selected})
	})
}

func (w *window) askWorksheet() {
	variants := w.newEntry(false)
	variants.SetText(strconv.Itoa(worksheet.DefaultVariants))
	item := widget.NewFormItem(fmt.Sprintf("Variants (1–%d)", worksheet.MaxVariants), variants)
	w.askPath("Export exercises and their solutions", w.latest.Origin, "-worksheet", []string{".pdf"}, []*widget.FormItem{item}, func(path string) {
		count, err := setting.ParseInteger(variants.Text, 1, worksheet.MaxVariants)
		if err != nil {
			w.showFailure("Variants: " + err.Error())
			return
		}
		w.session.ExportWorksheet(worksheet.Options{Path: path, Variants: count})
	})
}
