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
	caret := e.CursorTextOffset()
	if e.MultiLine, e.Wrapping = rows > 1, fyne.TextWrap(fyne.TextTruncateClip); e.MultiLine {
		e.Wrapping = fyne.TextWrapWord
	}
	e.SetMinRowsVisible(rows)
	e.placeCaret(caret)
}

// placeCaret puts the caret after so many characters. Fyne keeps it by row and column, which mean another place once the text wraps.
func (e *entry) placeCaret(offset int) {
	row, start := 0, 0
	for {
		e.CursorRow, e.CursorColumn = row+1, 0
		next := e.CursorTextOffset() // It is 0 past the last row.
		if next <= start || next > offset {
			break
		}
		row, start = row+1, next
	}
	e.CursorRow, e.CursorColumn = row, offset-start
	e.Refresh()
}

// value drops the line breaks that can be pasted into one line while it wraps.
func (e *entry) value() string {
	if e.lines {
		return e.Text
	}
	return strings.ReplaceAll(e.Text, "\n", " ")
}

// AcceptsTab lets Tab go on to the next field, as no text needs the character.
func (e *entry) AcceptsTab() bool { return false }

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
	if pastes || !e.window.runShortcut(s) {
		e.Entry.TypedShortcut(s)
	}
}

func (e *entry) FocusLost() {
	e.Entry.FocusLost()
	if e.blurred != nil {
		e.blurred()
	}
}
