package puzzles

import (
	"fmt"
	"strconv"

	"aiviz/algo/search"
	"aiviz/algo/search/puzzle"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/choice"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Puzzle is the 8-puzzle.
func Puzzle() subject.Problem {
	return subject.Problem{Choice: choice.Puzzle, New: func() subject.Settings { return new(puzzleSettings) }}
}

type puzzleSettings struct{ from, to puzzle.Board }

func (s *puzzleSettings) Fields() setting.Fields {
	const help = "The tiles row by row, with _ for the blank."
	return setting.Fields{
		setting.Custom(&s.from, startKey, puzzle.Board{2, 8, 3, 1, 6, 4, 7, 0, 5}, puzzle.Board.String, puzzle.Parse).Doc("Start", help),
		setting.Custom(&s.to, goalKey, puzzle.Board{1, 2, 3, 8, 0, 4, 7, 6, 5}, puzzle.Board.String, puzzle.Parse).Doc("Goal", help).In(setting.More),
	}
}

func (s *puzzleSettings) Open(l lesson.Lesson, _ subject.Kind) (subject.Subject, error) {
	p, err := puzzle.New(s.from, s.to)
	return tiles{p, l}, err
}

type tiles struct {
	p      *puzzle.Problem
	lesson lesson.Lesson
}

func (t tiles) Problem() search.Problem    { return t.p }
func (t tiles) Name(s search.State) string { return puzzle.BoardOf(s).String() }
func (t tiles) Hint() string {
	return "Click a tile to slide it, or drag it onto another to swap them, in the start or the goal."
}

func (t tiles) Controls(own lab.Controls) lab.Controls {
	return append(own, lab.Button("shuffle", "Shuffle", func() (lesson.Lesson, error) {
		return t.lesson.With(startKey, t.p.To.Shuffled(t.lesson.Seed+uint64(t.p.Start())).String()), nil
	}))
}

// MoveName tells which tile slides, and which way: against the blank.
func (t tiles) MoveName(from search.State, m search.Move) string {
	tile := puzzle.BoardOf(from)[puzzle.BoardOf(m.To).Find(0)]
	return strconv.Itoa(int(tile)) + [...]string{puzzle.Left: "→", puzzle.Up: "↓", puzzle.Right: "←", puzzle.Down: "↑"}[m.Operator]
}

func (t tiles) Arithmetic(heuristic string, s search.State) string {
	m, b := measure(t.p, heuristic), puzzle.BoardOf(s)
	if m < 0 {
		return ""
	}
	return sum(8, func(i int) int { return puzzle.Measure(m).Term(b.Find(uint8(i+1)), t.p.To.Find(uint8(i+1))) })
}

// ink tells the tiles that are in their place from the others.
func (t tiles) ink(b puzzle.Board, place int) plotting.Ink {
	if b[place] == t.p.To[place] {
		return plotting.Muted
	}
	return plotting.Class(1)
}

func (t tiles) Picture(s search.State) plotting.Board {
	picture, b := blank(3, 3), puzzle.BoardOf(s)
	for place, tile := range b {
		if tile != 0 {
			picture.Squares[place] = plotting.BoardSquare{Text: strconv.Itoa(int(tile)), Ink: t.ink(b, place), Shade: 0.22}
		}
	}
	return picture
}

// plot writes in each tile's corner what it adds to the measure m, unless that is -1.
func (t tiles) plot(title string, e end, b, before puzzle.Board, m int) plotting.Plot {
	marks := []plotting.Mark{plotting.Piece{Box: box(0, 0, 3, 3), Ink: plotting.Faint, Shade: 0.6}}
	for place, tile := range b {
		if tile == 0 {
			continue
		}
		x, y, ink := float64(place%3), float64(2-place/3), t.ink(b, place)
		marks = append(marks, plotting.Piece{
			Box: box(x+0.05, y+0.05, 0.9, 0.9), Ink: ink, Shade: 0.25, Rim: rim(ink, before[place] != tile),
			Text: strconv.Itoa(int(tile)), Largest: 2.6, Grip: e.grip(place), Ease: plotting.Ease(tile),
		})
		if m >= 0 && tile != t.p.To[place] {
			term := puzzle.Measure(m).Term(place, t.p.To.Find(tile))
			marks = append(marks, plotting.Piece{Box: box(x+0.58, y+0.05, 0.37, 0.28), Text: "+" + strconv.Itoa(term), Ease: plotting.Ease(tile + 8)})
		}
	}
	return stage(title, plotting.XY{X: 3, Y: 3}, marks)
}

func (t tiles) Draw(scene subject.Scene, room plotting.Room) plotting.Figure {
	note, m := "", -1
	if !t.p.From.Reaches(t.p.To) {
		note = fmt.Sprintf("There is no solution. Pairs of tiles out of order: %d in the start, %d in the goal. A slide never turns that count from even to odd, or back. Swap two tiles.",
			t.p.From.Inversions(), t.p.To.Inversions())
	}
	if scene.H != nil {
		m = measure(t.p, scene.Heuristic)
	}
	before, _, _ := lastMove(scene)
	now := t.plot(title(scene, t.p), startEnd, puzzle.BoardOf(scene.Current), puzzle.BoardOf(before), m)
	return withGoal(room, now, t.plot("Goal", goalEnd, t.p.To, t.p.To, -1), note)
}

func (t tiles) Gesture(scene subject.Scene, g lab.Gesture) lab.Edit {
	b, key, ok := pick(g.Grip, puzzle.BoardOf(scene.Current), t.p.To)
	if !ok || g.Secondary {
		return lab.Edit{}
	}
	from, to := g.Grip.Of, 3*within(3-g.Pointer().Y, 3)+within(g.Pointer().X, 3)
	if to == from {
		if to = b.Find(0); puzzle.Apart(from, to) != 1 {
			return lab.Edit{}
		}
	}
	b[from], b[to] = b[to], b[from]
	return lab.Restart(t.lesson.With(key, b.String()))
}
