// Package treeview draws a search, game or AND/OR tree that is described
// lazily, so that a tree of a million nodes costs only what is shown. What does
// not fit the room folds into stubs, the view follows the current node, and
// zooming makes room for more.
//
// A lab declares a Folds among its settings, offers it each gesture first, and
// makes its panel with Tree.Plot or Tree.Beside.
package treeview

import "aiviz/plotting"

// Tree describes a tree whose nodes the caller knows as values of N. Its
// functions are called only while a plot is made, and only for nodes near what is shown.
type Tree[N comparable] struct {
	Root N
	// Children returns a node's children from left to right. The slice is not kept, so it may be reused.
	Children func(N) []N
	// Look's slices are kept, and must not change.
	Look func(N) Look
	// Path leads from the root to the current node, both included. The view follows it, and rings its end.
	Path []N
	// Size, if set, counts the nodes of a subtree, its root included, for the
	// stubs; past Countless it need not be exact. Without it, only a stub that hides just leaves counts them.
	Size func(N) int
	// Sample is a node as large as any will get, with the longest text and notes.
	// Nodes are given its room as far as there is space, so that nothing moves as notes come and go.
	Sample Look
	// Levels, if set, names a depth in the left margin, such as MAX or MIN.
	Levels func(depth int) string
	// Fills spreads the levels over the whole height, which suits a tree that does not grow as the run goes on.
	Fills bool
	// Terse trees give up the edges' labels, and then the notes, before they fold. It suits what is also listed elsewhere.
	Terse bool
	Folds Folds
	// Title and Legend are the plot's.
	Title  string
	Legend []plotting.Key
	// Name tells the folds of one tree from those of another in the same lesson.
	Name string
}

// Look is how a node, and the edge that leads to it, are drawn.
type Look struct {
	// Text is a few characters. With a Picture, it stands in when there is no room for that.
	Text    string
	Picture Picture
	Shape   Shape
	Ink     plotting.Ink
	// Shade is the share of Ink in the node's inside.
	Shade float64
	Bold  bool
	// Double outlines tell a goal or a solved node from the others.
	Double bool
	// Notes are short lines beside the node, such as "α = 3" or "2 + 4".
	Notes []Note
	// Edge labels the edge from the parent.
	Edge string
	// Marked edges are thick and in the accent ink: a solution path, a strategy or the best move.
	Marked bool
	// Cut nodes are grey, on a dashed edge.
	Cut bool
	// And, if not 0, joins the edge by an arc to those of the neighbouring siblings with the same number.
	And int
	// Name is shown on hover. It defaults to the text, the notes and the edge's label.
	Name string
	// Control is the key of the control that a click on the node edits.
	Control string
	// Grip, if set, is what a press on the node takes hold of. A click on a node with neither folds it.
	Grip plotting.Grip
}

// Note is a line of text beside a node.
type Note = plotting.Line

// Shape is a node's outline. A node with a picture is always a box.
type Shape = plotting.Outline

// The shapes.
const (
	Round = plotting.Rounded
	Box   = plotting.Boxed
	// Max narrows upwards and Min downwards, like the triangles of the textbooks.
	Max = plotting.NarrowTop
	Min = plotting.NarrowBottom
)

// Picture is a small board. The zero Picture is none.
type Picture = plotting.Board

// Square is a cell of a Picture.
type Square = plotting.BoardSquare
