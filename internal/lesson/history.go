package lesson

import "iter"

// Origin is where a lesson came from.
type Origin struct {
	// Name is a preset's name or a file's base name.
	Name string
	// Path is the lesson file that Save writes. It is empty for presets and
	// imported files, which are never overwritten.
	Path string
}

// History is a lesson with its undo stack. Lessons share their data, so a
// state costs little. Opening another lesson can be undone like any edit.
type History struct {
	states []state
	now    int
}

type state struct {
	lesson Lesson
	origin Origin
	// opened states start a new line of edits, and unsaved ones are on no disk.
	opened, unsaved bool
}

const mostUndos = 200

// NewHistory starts from a lesson that needs no saving.
func NewHistory(l Lesson, origin Origin) *History {
	return &History{states: []state{{lesson: l, origin: origin, opened: true}}}
}

// Lesson is the present lesson.
func (h *History) Lesson() Lesson { return h.states[h.now].lesson }

// Origin is the present lesson's origin.
func (h *History) Origin() Origin { return h.states[h.now].origin }

// Open puts another lesson on top.
func (h *History) Open(l Lesson, origin Origin) {
	h.push(state{lesson: l, origin: origin, opened: true})
}

// Push makes an edit that can be undone.
func (h *History) Push(l Lesson) { h.push(state{lesson: l, origin: h.Origin(), unsaved: true}) }

// push drops what could be redone, and what is too old to undo. An unsaved
// lesson among those that is not merely a state of the present one goes to the bottom instead.
func (h *History) push(s state) {
	oldest := max(0, h.now+1-mostUndos)
	var kept []state
	for i, each := range h.states {
		if (i < oldest || i > h.now) && h.isAbandoned(i) {
			each.opened = true
			kept = append(kept, each)
		}
	}
	rescued := len(kept)
	h.states = append(append(kept, h.states[oldest:h.now+1]...), s)
	h.states[rescued].opened = true
	h.now = len(h.states) - 1
}

// isAbandoned reports whether state i is the last, unsaved, edit of a lesson other than the present one.
func (h *History) isAbandoned(i int) bool {
	return h.states[i].unsaved && (i+1 == len(h.states) || h.states[i+1].opened) && !h.sameLine(i)
}

// Retract takes back the last Push as if it had never been.
func (h *History) Retract() {
	h.states = h.states[:h.now]
	h.now--
}

// Amend continues the last edit, so that a whole drag is undone at once.
func (h *History) Amend(l Lesson) { h.states[h.now].lesson, h.states[h.now].unsaved = l, true }

// Restyle changes the present lesson in a way that is not worth undoing or saving.
func (h *History) Restyle(l Lesson) { h.states[h.now].lesson = l }

// CanUndo reports whether there is an earlier lesson.
func (h *History) CanUndo() bool { return h.now > 0 }

// CanRedo reports whether there is a later lesson.
func (h *History) CanRedo() bool { return h.now < len(h.states)-1 }

// Undo goes back one edit, if there is one.
func (h *History) Undo() { h.now = max(0, h.now-1) }

// Redo repeats an undone edit, if there is one.
func (h *History) Redo() { h.now = min(len(h.states)-1, h.now+1) }

// Saved records that the present lesson was written.
func (h *History) Saved(to Origin) {
	from := h.Origin()
	for i := range h.states {
		if s := &h.states[i]; s.origin == to || s.origin == from && from.Path == "" && h.sameLine(i) {
			s.origin, s.unsaved = to, true
		}
	}
	h.states[h.now].origin, h.states[h.now].unsaved = to, false
}

// sameLine reports whether only edits lie between state i and the present one.
func (h *History) sameLine(i int) bool {
	for _, s := range h.states[min(i, h.now)+1 : max(i, h.now)+1] {
		if s.opened {
			return false
		}
	}
	return true
}

// Unsaved reports whether the present lesson has changes that are on no disk.
func (h *History) Unsaved() bool { return h.states[h.now].unsaved }

// HoldsUnsavedWork also counts edited lessons that are now out of sight.
func (h *History) HoldsUnsavedWork() bool {
	for range h.Abandoned() {
		return true
	}
	return h.Unsaved()
}

// Abandoned yields the edited lessons that are out of sight, oldest first.
func (h *History) Abandoned() iter.Seq2[Lesson, Origin] {
	return func(yield func(Lesson, Origin) bool) {
		for i, s := range h.states {
			if h.isAbandoned(i) && !yield(s.lesson, s.origin) {
				return
			}
		}
	}
}
