package gui

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2/widget"

	"aiviz/internal/setting"
	"aiviz/internal/worksheet"
)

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
