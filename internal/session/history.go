package session

import (
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
)

// history also remembers how far each edit reached, so that undoing it reaches no further.
type history struct {
	*lesson.History
	done, undone []lab.Change
}

func (h *history) Open(l lesson.Lesson, origin lesson.Origin) {
	h.History.Open(l, origin)
	h.done, h.undone = append(h.done, lab.Replaced), nil
}

func (h *history) Push(l lesson.Lesson, change lab.Change) {
	h.History.Push(l)
	h.done, h.undone = append(h.done, change), nil
}

// Amend leaves an edit live only if all of it was.
func (h *history) Amend(l lesson.Lesson, change lab.Change) {
	if h.History.Amend(l); change != lab.LiveChanged {
		h.done[len(h.done)-1] = change
	}
}

func (h *history) Retract() {
	h.History.Retract()
	h.done, h.undone = h.done[:len(h.done)-1], nil
}

// Undo returns the reach of the edit that it took back, or Unchanged if there was none.
func (h *history) Undo() lab.Change {
	if !h.CanUndo() {
		return lab.Unchanged
	}
	h.History.Undo()
	return shift(&h.done, &h.undone)
}

// Redo is the reverse of Undo.
func (h *history) Redo() lab.Change {
	if !h.CanRedo() {
		return lab.Unchanged
	}
	h.History.Redo()
	return shift(&h.undone, &h.done)
}

func shift(from, to *[]lab.Change) lab.Change {
	change := lab.Replaced // The History may have put a rescued lesson under the oldest edit.
	if last := len(*from) - 1; last >= 0 {
		change, *from = (*from)[last], (*from)[:last]
	}
	*to = append(*to, change)
	return change
}
