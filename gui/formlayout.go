package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"aiviz/internal/setting"
)

// formWidth is the room that a field has. It does not depend on the window, so a field knows its height before it is laid out.
func formWidth() float32 { return whole(sidebarEms * theme.TextSize()) }

// formRow is a field's label and its widget, each as wide as it needs. If they do not fit side by side, the widget goes under the label.
type formRow struct{ field *field }

// split is where the widget starts.
func (r formRow) split(label fyne.CanvasObject) float32 {
	share := float32(0.4)
	if r.field.Kind == setting.Slider {
		share = 0.68
	}
	least, most := label.MinSize().Width, formWidth()-r.field.valueWidth()
	if least > most || r.field.Sends != "" {
		return 0
	}
	return whole(min(max(share*formWidth(), least), most))
}

func (r formRow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if r.split(objects[0]) == 0 {
		return tightColumn{}.MinSize(objects)
	}
	return fyne.NewSize(0, max(objects[0].MinSize().Height, objects[1].MinSize().Height))
}

func (r formRow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	split := r.split(objects[0])
	if split == 0 {
		tightColumn{}.Layout(objects, size)
		return
	}
	place(objects[0], 0, 0, split, size.Height)
	place(objects[1], split, 0, size.Width-split, size.Height)
}

// tightColumn stacks a widget under its label without the gap that would part them.
type tightColumn struct{}

func (c tightColumn) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, c.stack(objects, func(fyne.CanvasObject, float32, float32) {}))
}

func (c tightColumn) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	c.stack(objects, func(o fyne.CanvasObject, y, height float32) { place(o, 0, y, size.Width, height) })
}

func (tightColumn) stack(objects []fyne.CanvasObject, put func(o fyne.CanvasObject, y, height float32)) (y float32) {
	for _, o := range objects {
		height := o.MinSize().Height
		if _, thin := o.(*slider); thin {
			height *= 0.75
		}
		if o.Visible() {
			put(o, y, height)
			y += height
		}
	}
	return y
}

// formColumn stacks fields, and puts buttons that follow each other in pairs.
type formColumn struct{}

func (c formColumn) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, c.stack(objects, func(fyne.CanvasObject, int, int, float32, float32) {}))
}

func (c formColumn) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	gap := theme.Padding()
	c.stack(objects, func(o fyne.CanvasObject, column, columns int, y, height float32) {
		width := (size.Width+gap)/float32(columns) - gap
		place(o, float32(column)*(width+gap), y, width, height)
	})
}

func (formColumn) stack(objects []fyne.CanvasObject, put func(o fyne.CanvasObject, column, columns int, y, height float32)) (y float32) {
	for i := 0; i < len(objects); {
		columns := 1
		if i+1 < len(objects) && isShortButton(objects[i]) && isShortButton(objects[i+1]) {
			columns = 2
		}
		height := objects[i].MinSize().Height
		for column := range columns {
			put(objects[i+column], column, columns, y, height)
		}
		i, y = i+columns, y+height+theme.Padding()
	}
	return max(0, y-theme.Padding())
}

func isShortButton(view fyne.CanvasObject) bool {
	b, ok := view.(*fyne.Container).Objects[0].(*button)
	return ok && b.MinSize().Width <= (formWidth()-theme.Padding())/2
}
