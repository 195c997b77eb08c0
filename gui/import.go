package gui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/catalog"
)

// askColumns previews a table, and lets the user choose what to learn from.
func (w *window) askColumns(shown catalog.Preview) {
	p := &shown
	p.Columns = slices.Clone(p.Columns)
	grid := w.previewTable(p)

	labels := []string{"(none)"}
	for _, c := range p.Columns {
		labels = append(labels, fmt.Sprintf("%d: %s", c.Position, c.Name))
	}
	label := w.newOptions(labels, labels[p.Label+1])
	label.OnChanged = func(string) {
		p.Label = label.SelectedIndex() - 1
		grid.Refresh()
	}
	scale, tab := w.newOptions(p.Scales, p.Scale), w.newOptions(p.Tabs, p.Tab)
	choices := container.NewGridWithRows(1,
		widget.NewForm(widget.NewFormItem("Label", label)), widget.NewForm(widget.NewFormItem("Scaling", scale)), widget.NewForm(widget.NewFormItem("Tab", tab)))

	remarks := widget.NewLabel(p.Remarks)
	remarks.Wrapping = fyne.TextWrapWord
	dismiss := "Keep as it is"
	if p.Failed {
		w.failure, remarks.Importance, dismiss = p.Remarks, widget.DangerImportance, "Cancel"
	}
	d := dialog.NewCustomConfirm(fmt.Sprintf("%s: %d rows. Tick the columns to learn from", p.Sheet.Name, p.Rows), "Use these", dismiss,
		container.NewBorder(nil, container.NewVBox(remarks, choices), nil, nil, grid), func(agreed bool) {
			if agreed {
				p.Scale, p.Tab = scale.Selected, tab.Selected
				w.session.Import(p)
			}
		}, w)
	size := w.Canvas().Size()
	d.Resize(fyne.NewSize(0.8*size.Width, min(0.9*size.Height, 38*theme.TextSize())))
	w.showDialog(d)
}

// previewTable makes widgets only for the columns in sight, as there may be a thousand.
func (w *window) previewTable(p *catalog.Preview) *widget.Table {
	grid := widget.NewTable(
		func() (rows, columns int) { return len(p.Columns[0].Cells), len(p.Columns) },
		func() fyne.CanvasObject {
			return &widget.Label{Text: "0000000000", Truncation: fyne.TextTruncateEllipsis}
		},
		func(id widget.TableCellID, cell fyne.CanvasObject) {
			cell.(*widget.Label).SetText(p.Columns[id.Col].Cells[id.Row])
		})
	grid.ShowHeaderRow = true
	grid.CreateHeader = func() fyne.CanvasObject { return w.newCheck(nil) }
	grid.UpdateHeader = func(id widget.TableCellID, header fyne.CanvasObject) {
		column, tick := &p.Columns[id.Col], header.(*check)
		usable := column.Numeric && id.Col != p.Label
		tick.Text, tick.Checked, tick.OnChanged = column.Name, column.Feature && usable, func(on bool) { column.Feature = on }
		if usable {
			tick.Enable()
		} else {
			tick.Disable()
		}
		tick.Refresh()
	}
	grid.OnSelected = func(widget.TableCellID) { grid.UnselectAll() }
	for i, c := range p.Columns {
		grid.SetColumnWidth(i, max(8*theme.TextSize(), measure(c.Name).Width+4*theme.TextSize()))
	}
	return grid
}
