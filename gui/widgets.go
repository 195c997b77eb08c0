package gui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A focused Fyne widget swallows every plain key, so one click would disable
// a presenter's clicker. Each widget here offers its keys to the window first.

type entry struct {
	widget.Entry
	window *window
	// lines is set if the text may have many. Otherwise it is one line, even while it wraps.
	lines   bool
	blurred func()
}

func (w *window) newEntry(lines bool) *entry {
	e := &entry{window: w, lines: lines}
	e.MultiLine, e.Wrapping = lines, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// wrapTo shows one line in a number of rows.
func (e *entry) wrapTo(rows int) {
	if rows <= 1 && !e.MultiLine {
		return
	}
	if e.MultiLine, e.Wrapping = rows > 1, fyne.TextWrap(fyne.TextTruncateClip); e.MultiLine {
		e.Wrapping = fyne.TextWrapWord
	}
	e.SetMinRowsVisible(rows)
}

// value drops the line breaks that can be pasted into one line while it wraps.
func (e *entry) value() string {
	if e.lines {
		return e.Text
	}
	return strings.ReplaceAll(e.Text, "\n", " ")
}

func (e *entry) AcceptsTab() bool { return e.lines }

func (e *entry) TypedKey(key *fyne.KeyEvent) {
	switch {
	case e.window.clickerKey(key):
	case e.lines || key.Name != fyne.KeyReturn && key.Name != fyne.KeyEnter:
		e.Entry.TypedKey(key)
	case e.OnSubmitted != nil:
		e.OnSubmitted(e.Text)
	}
}

func (e *entry) TypedShortcut(s fyne.Shortcut) {
	_, pastes := s.(*fyne.ShortcutPaste)
	if inDialog := e.window.Canvas().Overlays().Top() != nil; inDialog || pastes || !e.window.runShortcut(s) {
		e.Entry.TypedShortcut(s)
	}
}

func (e *entry) FocusLost() {
	e.Entry.FocusLost()
	if e.blurred != nil {
		e.blurred()
	}
}

type slider struct {
	widget.Slider
	window *window
	// held is set while the user drags, when the session must not move the thumb.
	held bool
}

// newSlider calls changed for the user's changes only, saying whether each continues a drag.
func (w *window) newSlider(changed func(value float64, continuing bool)) *slider {
	s := &slider{window: w}
	s.Max, s.Step = 1, 1
	sent := false
	s.OnChanged = func(value float64) {
		changed(value, sent && s.held)
		sent = true
	}
	s.OnChangeEnded = func(float64) { sent = false }
	s.ExtendBaseWidget(s)
	return s
}

func (s *slider) show(low, high, step, value float64) {
	value = min(max(value, low), high)
	if s.held {
		value = s.Value
	}
	if s.Min != low || s.Max != high || s.Step != step || s.Value != value {
		s.Min, s.Max, s.Step, s.Value = low, high, step, value
		// Refresh rounds the value to a step, and reports that as a change.
		changed := s.OnChanged
		s.OnChanged = nil
		s.Refresh()
		s.OnChanged = changed
	}
}

func (s *slider) Dragged(e *fyne.DragEvent) {
	s.held = true
	s.Slider.Dragged(e)
}

func (s *slider) DragEnd() {
	s.held = false
	s.Slider.DragEnd()
}

func (s *slider) TypedRune(r rune)            { s.window.typedRune(r) }
func (s *slider) TypedKey(key *fyne.KeyEvent) { s.window.transportKey(key) }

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

type check struct {
	widget.Check
	window *window
}

func (w *window) newCheck(changed func(bool)) *check {
	c := &check{window: w}
	c.OnChanged = changed
	c.ExtendBaseWidget(c)
	return c
}

// Tapped leaves the focus with the window, where Space plays rather than ticks.
func (c *check) Tapped(e *fyne.PointEvent) {
	c.Check.Tapped(e)
	c.window.Canvas().Unfocus()
}

func (c *check) TypedKey(key *fyne.KeyEvent) {
	if key.Name != fyne.KeySpace {
		c.window.transportKey(key)
	}
}

type button struct {
	widget.Button
	window *window
}

func (w *window) newButton(text string, icon fyne.Resource, tapped func()) *button {
	b := &button{window: w}
	b.Text, b.Icon = text, icon
	b.OnTapped = func() {
		// Fyne leaves the focus in a text field, which would then not follow what the button does.
		if _, typing := w.Canvas().Focused().(*entry); typing {
			w.Canvas().Unfocus()
		}
		tapped()
	}
	b.ExtendBaseWidget(b)
	return b
}

func (b *button) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeySpace || !b.window.transportKey(key) {
		b.Button.TypedKey(key)
	}
}

// helpLabel puts its help in the hint line while the pointer is on it.
type helpLabel struct {
	widget.Label
	window *window
	help   string
}

func (w *window) newHelpLabel() *helpLabel {
	l := &helpLabel{window: w}
	l.ExtendBaseWidget(l)
	return l
}

func (l *helpLabel) MouseIn(*desktop.MouseEvent)    { l.window.showHelp(l.help) }
func (l *helpLabel) MouseMoved(*desktop.MouseEvent) {}
func (l *helpLabel) MouseOut()                      { l.window.showHelp("") }

// setText skips the layout that setting the same text again would cost.
func setText(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}

// setVisible reports whether it changed anything.
func setVisible(object fyne.CanvasObject, visible bool) bool {
	if object.Visible() == visible {
		return false
	}
	if visible {
		object.Show()
	} else {
		object.Hide()
	}
	return true
}
