// Package puzzles draws the Search tab's five puzzles: Hanoi, the 8-puzzle, jugs, blocks and queens.
package puzzles

import (
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/search"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

const (
	startKey = "start"
	goalKey  = "goal"
)

// end tells the picture of the current state, which an edit makes the start, from that of the goal. It is their grips' Kind.
type end int

const (
	startEnd end = iota + 1
	goalEnd
)

func (e end) key() string { return [...]string{startEnd: startKey, goalEnd: goalKey}[e] }

func (e end) grip(of int) plotting.Grip {
	return plotting.Grip{Kind: int(e), Of: of, Cursor: plotting.Hand}
}

// pick chooses what belongs to the end that a grip is on. It reports false for any other grip.
func pick[T any](grip plotting.Grip, current, goal T) (value T, key string, ok bool) {
	switch e := end(grip.Kind); e {
	case startEnd:
		return current, e.key(), true
	case goalEnd:
		return goal, e.key(), true
	}
	return value, "", false
}

func box(left, bottom, width, height float64) plotting.Window {
	return plotting.Window{Min: plotting.XY{X: left, Y: bottom}, Max: plotting.XY{X: left + width, Y: bottom + height}}
}

// within is the whole part of x, kept from 0 to count − 1.
func within(x float64, count int) int { return int(min(max(x, 0), float64(count-1))) }

// stage is a plot of pieces that lie between the origin and a far corner.
func stage(title string, size plotting.XY, marks []plotting.Mark) plotting.Plot {
	margin := 0.02 * max(size.X, size.Y)
	return plotting.Plot{
		Title: title, Equal: true, Fixed: true, Marks: marks,
		X: plotting.Axis{Min: -margin, Max: size.X + margin, Hidden: true}, Y: plotting.Axis{Min: -margin, Max: size.Y + margin, Hidden: true},
	}
}

func title(scene subject.Scene, p search.Problem) string {
	switch {
	case p.IsGoal(scene.Current):
		return "At the goal"
	case scene.Current == p.Start():
		return "Start"
	}
	return "Now"
}

// withGoal puts the goal beside or under the current state, whichever leaves them larger, and a note under both.
func withGoal(room plotting.Room, now, goal plotting.Plot, note string) plotting.Figure {
	const beside, above, titleHeight = 0.5, 0.6, 2.5
	var gauge plotting.Gauge
	height, noted := room.Height, []plotting.Plot(nil)
	if note != "" {
		lines := len(gauge.Wrap(plotting.Line{Text: note}, max(room.Width-3, 5), ""))
		height = max(height-1.4*float64(lines)-1, height/2)
		caption := plotting.Caption{Text: note, Ink: subject.Fault}
		noted = append(noted, plotting.Plot{Bare: true, Cell: plotting.Cell{Top: height / room.Height, Right: 1, Bottom: 1}, Marks: []plotting.Mark{caption}})
	}
	goalSize := func(across, down float64) float64 { return min(across/goal.X.Max, (down-titleHeight)/goal.Y.Max) }
	bottom := height / room.Height
	if goalSize((1-beside)*room.Width, height) >= goalSize(room.Width, (1-beside)*height) {
		now.Cell, goal.Cell = plotting.Cell{Right: beside, Bottom: bottom}, plotting.Cell{Left: beside, Right: 1, Bottom: bottom}
	} else {
		now.Cell, goal.Cell = plotting.Cell{Right: 1, Bottom: above * bottom}, plotting.Cell{Top: above * bottom, Right: 1, Bottom: bottom}
	}
	return plotting.Figure{Plots: append([]plotting.Plot{now, goal}, noted...)}
}

// lastMove is the move that led to the current state, with the state that it left.
func lastMove(scene subject.Scene) (from search.State, move search.Move, ok bool) {
	moves := scene.Path.Moves
	if len(moves) == 0 || moves[len(moves)-1].To != scene.Current {
		return scene.Current, move, false
	}
	if from = scene.Path.From; len(moves) > 1 {
		from = moves[len(moves)-2].To
	}
	return from, moves[len(moves)-1], true
}

// rim outlines a piece, heavily if it has just moved.
func rim(ink plotting.Ink, moved bool) plotting.Stroke {
	if moved {
		return plotting.Stroke{Ink: subject.PathInk, Weight: 1.8}
	}
	return plotting.Stroke{Ink: ink, Weight: 0.6}
}

func sum(count int, term func(i int) int) string {
	terms := make([]string, count)
	for i := range terms {
		terms[i] = strconv.Itoa(term(i))
	}
	return strings.Join(terms, " + ")
}

// measure is the place of a named heuristic in a problem's list, or -1.
func measure(p search.Informed, name string) int {
	return slices.IndexFunc(p.Heuristics(), func(h search.Heuristic) bool { return h.Name == name })
}

// stored reads a setting of a lesson whose control has just checked it.
func stored[T any](l lesson.Lesson, key string, parse func(string) (T, error)) T {
	text, _ := l.Settings.Get(key)
	value, _ := parse(text)
	return value
}

func blank(columns, rows int) plotting.Board {
	return plotting.Board{Columns: columns, Squares: make([]plotting.BoardSquare, columns*rows)}
}
