// Package lab is the contract between a tab's logic and everything that shows
// it. A lab turns a lesson into a Model; the window and the command line see
// only the Experiment that Bind makes of it.
package lab

import (
	"context"

	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/internal/table"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// Lab is one tab. It has no state, so it can run any number of lessons at once.
type Lab struct {
	// Tab is the name in lesson files, and Title the name on the tab.
	Tab, Title string
	// Shares names the tab whose lesson and undo stack this one also uses, if any.
	Shares string
	// Preset is the lesson that the tab opens on.
	Preset string
	// Settings declares the lab's settings, at their defaults.
	Settings func() setting.Fields
	// Open checks a lesson. It is quick: the work starts with the run.
	Open func(lesson.Lesson) (Experiment, error)
	// FromTable makes a lesson of a user's table. It is nil if the lab takes none.
	FromTable func(*table.Table, table.Choice) (lesson.Lesson, error)
	// Suits, if set, limits the tables that open here merely because this tab is in front.
	Suits func(*table.Table) bool
}

// Form is the part of a model that needs no run.
type Form interface {
	// Lesson is the lesson with every setting spelled out.
	Lesson() lesson.Lesson
	Outline() Outline
	Controls() Controls
}

// Model is a checked lesson, ready to run. S is the state of its run.
type Model[S timeline.State[S]] interface {
	timeline.Observer[S]
	Form
	// Start returns step 0.
	Start(context.Context) (S, error)
	Screen(Moment[S]) Screen
	// Row is the step table's row for the step that led to the state.
	Row(S) []Cell
	Result(S) []Fact
	// Gesture returns the lesson as the whole gesture so far leaves it.
	Gesture(S, Gesture) Edit
}

// Outline is what stays the same throughout a run.
type Outline struct {
	// Grains names the sizes of step, finest first.
	Grains []string
	// Grain is the one to start with.
	Grain int
	// Speed is the pace to start playing at, in steps of that grain a second.
	Speed float64
	// Columns is the step table's header.
	Columns []string
	// Measure names what the progress curve shows.
	Measure string
	// Companion, if set, names the first companion curve, which a comparison must not leave out.
	Companion string
	// Aligned makes compared runs keep level in the coarsest grain, such as the generation, and their curves count by it.
	Aligned bool
	// Hint says in a line what can be touched.
	Hint string
	// HandsOver is the title of a tab in which the result so far can be opened, by an Output's Lesson.
	HandsOver string
	// KeepsStep is for runs that explain one calculation, where an edit changes the numbers but not the place.
	KeepsStep bool
	// RestsAtEnd is for runs whose result is awaited, such as a reply in a game: they open at their last step.
	RestsAtEnd bool
	// TapGrip, if not 0, is the kind of grip on which two quick clicks are two clicks, and not a double one.
	TapGrip int
}

// Moment is a run at one step.
type Moment[S timeline.State[S]] struct {
	Step  int
	State S
	*timeline.Timeline[S]
}

// Before returns the state that the step began with.
func (m Moment[S]) Before() S {
	before := m.State
	m.Replay(m.Step-1, m.Step-1, func(_ int, state S) { before = state })
	return before
}

// Panel makes a figure for the room that it gets. Call it before the run moves on.
type Panel func(plotting.Room) plotting.Figure

// Screen is what a tab shows at one step.
type Screen struct {
	Main Panel
	// Lower is the progress curve or step table. It may be nil.
	Lower   Panel
	Working plotting.Working
}

// Change says how far an edit reaches.
type Change int

// The changes.
const (
	Unchanged Change = iota
	// ViewChanged leaves the run alone, and is not worth an undo.
	ViewChanged
	// TopicChanged turns to another run of the same lesson. It is not worth an undo either.
	TopicChanged
	// RunChanged restarts the run.
	RunChanged
	// LiveChanged alters the run from the present step on, so it plays on.
	LiveChanged
	// Replaced starts another lesson, which Save must not write over this one's file.
	Replaced
)

// Edit is a changed lesson.
type Edit struct {
	Lesson lesson.Lesson
	Change Change
}

// Restart is the edit that runs a changed lesson.
func Restart(l lesson.Lesson) Edit { return Edit{Lesson: l, Change: RunChanged} }
