// Package subject is the contract between the state-space lab and the problems that plug into it.
package subject

import (
	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/choice"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Problem is an entry in the lab's list of problems.
type Problem struct {
	Choice choice.Problem
	// New returns settings to load a lesson into.
	New func() Settings
	// Defaults overrides the defaults of the lab's settings, such as method, beside or limit.
	Defaults setting.Values
}

// Settings are a problem's own. Only the chosen problem's are loaded, so their keys must differ only from the lab's.
// The heuristic is the lab's setting: it offers "zero" and whatever a search.Informed problem lists.
type Settings interface {
	// Fields declares the settings, and gives them their defaults.
	Fields() setting.Fields
	// Open is called once the fields are loaded, with the lesson spelled out. It is quick.
	Open(lesson.Lesson, Kind) (Subject, error)
}

// Kind is the sort of method that will search the problem.
type Kind int

// The kinds. TwoWay methods search backwards or from both ends, and need a search.Reversible.
const (
	GraphSearch Kind = iota
	TwoWay
	Backtracking
	Local
)

// Subject is an opened problem. It is immutable, and safe for concurrent use.
type Subject interface {
	// Problem is what the methods search.
	Problem() search.Problem
	// Hint says in a line what can be touched.
	Hint() string
	// Controls adapts the controls of the problem's own fields, and adds its buttons.
	Controls(own lab.Controls) lab.Controls
	// Draw shows the problem as itself, in the room that it will have. Its plots come first on the screen,
	// so gestures find them at their own indices.
	Draw(Scene, plotting.Room) plotting.Figure
	// Name writes a state in a few characters, for tables, nodes and results.
	Name(search.State) string
	// MoveName writes a move, read forwards, in a few characters. It may be empty, if the states say it all.
	MoveName(from search.State, move search.Move) string
	// Picture is a state's small picture for a node of the tree. The zero Board shows the Name instead.
	Picture(search.State) plotting.Board
	// Arithmetic works out a named heuristic's ToGoal, as in "1 + 0 + 2". The lab writes "h = " before
	// it and " = 3" after it. It is empty if there is nothing to work out.
	Arithmetic(heuristic string, s search.State) string
	Gesture(Scene, lab.Gesture) lab.Edit
}

// Placed is a Subject whose state graph has a natural shape. The lab lays out the others.
type Placed interface {
	Place(search.State) plotting.XY
}

// Square is a Subject whose drawing is one board, as tall as it is wide.
type Square interface{ IsOneBoard() }

// Mapped is a Subject whose drawing shows every state, and so is its own state graph.
type Mapped interface{ ShowsEveryState() }
