package session

import (
	"cmp"
	"image"
	"math"
	"slices"

	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Update is everything that the window shows. Nothing in it changes afterwards,
// except that a frame's image is drawn over once the panel's next frame is Shown.
type Update struct {
	Tab          int
	Title, Notes string
	Origin       lesson.Origin
	// Unsaved is about the front tab; UnsavedTabs names all that hold unsaved work.
	Unsaved     bool
	UnsavedTabs []string
	// Exporting is set while a file is being written.
	Exporting bool
	// Lecture says where in the open lecture we are, if there is one.
	Lecture              string
	LectureOrigin        lesson.Origin
	Asking               bool
	Tool                 Tool
	HasCities, HasSystem bool

	Fields  []Field
	Problem Problem
	Hint    string
	Notices []Notice
	Cell    *Cell

	Grains []string
	Grain  int
	// Position and Length count steps of the grain. Until Complete, Length still grows.
	Position, Length int
	Complete         bool
	Playing          bool
	Speed            float64
	// Busy is set while a file is read or a run is slow to start.
	Busy bool
	// Progress describes work that has gone on long enough to be worth cancelling.
	Progress string
	// Starting is set until a new run has a position. For a moment, the old one may stay on show.
	Starting bool

	// Frames has nil for each panel that has not changed.
	Frames   [Places]*plotting.Frame
	HasLower bool
	Zoomed   bool
	Cursor   plotting.Cursor
}

// TheLecture stands among the UnsavedTabs for a lecture with unsaved bookmarks.
const TheLecture = "the lecture"

// Field is a control and its value.
type Field struct {
	setting.Spec
	Text string
}

// Problem is why the last edit was refused. Key names its control, if it had one.
type Problem struct {
	Key, Text    string
	Line, Column int
}

// Cell is the control of a tile that was clicked, and where in a panel to open it.
type Cell struct {
	Field
	Place Place
	Box   image.Rectangle
}

func (s *Session) update(frames [Places]*plotting.Frame) *Update {
	t := s.tab
	l := t.history.Lesson()
	u := &Update{
		Tab: t.index, Title: l.Title, Notes: l.Notes, Origin: t.history.Origin(),
		Unsaved: t.history.Unsaved(), HasSystem: l.System != nil, HasCities: l.Cities != nil,
		Exporting: len(s.jobs) > 0, Problem: t.problem, Notices: s.notices, Cell: s.cell,
		Grain: t.grain, Playing: t.playing, Speed: t.speed, Complete: true,
		Frames: frames, HasLower: s.hasLower, Cursor: s.pointer.hover.Grip.Cursor,
	}
	s.notices, s.cell, u.Asking, u.Tool = nil, nil, s.asking, s.tool
	if l := s.lecture; l != nil && l.part >= 0 {
		if u.Lecture, u.LectureOrigin = l.status(), l.origin; l.unsaved {
			u.UnsavedTabs = append(u.UnsavedTabs, TheLecture)
		}
	}
	if s.tool == Pen {
		u.Cursor = plotting.Crosshair
	}
	for _, each := range s.tabs {
		if each.lab.Shares == "" && each.history.HoldsUnsavedWork() || each.draft.Key != "" {
			u.UnsavedTabs = append(u.UnsavedTabs, each.lab.Title)
		}
	}
	if d := s.pointer.drag; d != nil {
		u.Cursor = d.gesture.Grip.Cursor
	}
	for _, view := range t.views {
		u.Zoomed = u.Zoomed || len(view.Windows) > 0
	}
	u.Grains, u.Hint, u.Fields = t.form.grains, t.form.hint, t.form.fields
	if button := t.buttonAt(s.pointer.hover); button != nil {
		u.Hint = button.Label + "."
	}
	if i := slices.IndexFunc(u.Fields, func(f Field) bool { return f.Key == t.draft.Key }); i >= 0 {
		u.Fields = slices.Clone(u.Fields)
		u.Fields[i].Text, u.Problem = t.draft.text, cmp.Or(u.Problem, t.draft.Problem)
	}
	playback := t.playback()
	if playback != nil {
		index := playback.Index()
		u.Position, u.Length, u.Complete = index.Count(t.grain, max(0, t.shown)), index.Count(t.grain, math.MaxInt-1), t.run.shownWhole
	}
	u.Busy = s.loading > 0 || playback == nil && t.failure == nil && t.shown < 0
	u.Starting, u.Progress = playback == nil && t.failure == nil, s.progress(playback)
	return u
}
