package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/session"
	"aiviz/internal/setting"
)

// cellEntry is the text field that opens over a clicked cell of a figure.
type cellEntry struct {
	*entry
	key             string
	typing, opening bool
}

func (w *window) newCellEntry() *cellEntry {
	c := &cellEntry{entry: w.newEntry(false)}
	c.Hidden, c.blurred = true, c.Hide
	c.OnSubmitted = func(string) { w.Canvas().Unfocus() }
	c.OnChanged = func(text string) {
		if !c.opening {
			w.session.Set(c.key, text, c.typing)
			c.typing = true
		}
	}
	return c
}

// editCell opens a cell's control where the cell is.
func (w *window) editCell(cell session.Cell) {
	p := w.panels[cell.Place]
	if cell.Place.ForAudience() {
		return // Typing belongs on the lecturer's side.
	}
	units := func(x, y int) fyne.Position {
		return fyne.NewPos(float32(float64(x)/p.density), float32(float64(y)/p.density))
	}
	at, size := units(cell.Box.Min.X, cell.Box.Min.Y), units(cell.Box.Dx(), cell.Box.Dy())
	if cell.Kind == setting.Choice {
		menu := fyne.NewMenu("")
		for _, option := range cell.Options {
			menu.Items = append(menu.Items, &fyne.MenuItem{Label: option, Checked: option == cell.Text, Action: func() { w.session.Set(cell.Key, option, false) }})
		}
		widget.ShowPopUpMenuAtRelativePosition(menu, w.Canvas(), at.AddXY(0, size.Y), p)
		w.adoptMenu()
		return
	}
	c := w.cell
	c.key, c.typing, c.opening = cell.Key, false, true
	c.SetText(cell.Text)
	c.opening = false
	at = at.Add(p.Position())
	height := c.MinSize().Height
	place(c.entry, at.X, at.Y+(size.Y-height)/2, max(size.X, measure(cell.Text+"000").Width), height)
	c.Show()
	w.Canvas().Focus(c.entry)
	c.TypedShortcut(&fyne.ShortcutSelectAll{})
}
