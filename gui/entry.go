package gui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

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
	if e.window.covered() || pastes || !e.window.runShortcut(s) {
		e.Entry.TypedShortcut(s)
	}
}

func (e *entry) FocusLost() {
	e.Entry.FocusLost()
	if e.blurred != nil {
		e.blurred()
	}
}
