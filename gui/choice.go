package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

type choice struct {
	widget.Select
	window *window
	wraps  bool
}

func (w *window) newChoice(chosen func(option string)) *choice {
	c := &choice{window: w}
	c.OnChanged, c.PlaceHolder = chosen, "choose…"
	c.ExtendBaseWidget(c)
	return c
}

// newOptions is a choice for a dialog, which reads it when it closes.
func (w *window) newOptions(options []string, selected string) *choice {
	c := w.newChoice(nil)
	c.Options, c.Selected = options, selected
	return c
}

// CreateRenderer wraps an option that is too long, where Fyne would cut it.
func (c *choice) CreateRenderer() fyne.WidgetRenderer {
	renderer := c.Select.CreateRenderer()
	for _, part := range renderer.Objects() {
		if text, ok := part.(*widget.RichText); ok && c.wraps {
			text.Truncation, text.Wrapping = fyne.TextTruncateOff, fyne.TextWrapWord
		}
	}
	return renderer
}

// Tapped takes the focus from the list that opens; the window passes it its keys instead.
func (c *choice) Tapped(e *fyne.PointEvent) {
	c.Select.Tapped(e)
	c.window.adoptMenu()
}

func (w *window) adoptMenu() {
	canvas := w.Canvas()
	if list, ok := canvas.Focused().(*widget.PopUpMenu); ok {
		w.menu = openMenu{overlay: canvas.Overlays().Top(), list: list}
		canvas.Unfocus()
	}
}

func (c *choice) TypedRune(r rune) { c.window.typedRune(r) }

func (c *choice) TypedKey(key *fyne.KeyEvent) {
	if !c.window.transportKey(key) {
		c.Select.TypedKey(key)
		c.window.adoptMenu()
	}
}

func (c *choice) show(options []string, selected string) {
	if c.Selected != selected || !slices.Equal(c.Options, options) {
		c.Options, c.Selected = options, selected
		c.Refresh()
	}
}

// openMenu is a choice's list of options, while it is open.
type openMenu struct {
	overlay fyne.CanvasObject
	list    fyne.Focusable
}
