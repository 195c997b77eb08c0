package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A focused Fyne widget swallows every plain key, so one click would disable
// a presenter's clicker. Each of our widgets offers its keys to the window first.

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
