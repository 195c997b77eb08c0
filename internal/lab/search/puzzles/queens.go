package puzzles

import (
	"fmt"
	"strconv"
	"strings"

	"aiviz/algo/search"
	"aiviz/algo/search/queens"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/choice"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Queens is n queens: a full board for local search, and row by row for the other methods.
func Queens() subject.Problem {
	return subject.Problem{Choice: choice.Queens, New: func() subject.Settings { return new(queensSettings) }}
}

const queensKey, nextRowKey = "queens", "next-row"

type queensSettings struct {
	n             int
	tightestFirst bool
	from          queens.Board
}

func (s *queensSettings) Fields() setting.Fields {
	return setting.Fields{
		setting.Integer(&s.n, queensKey, 6, 1, queens.MaxSize).Slide(4, queens.MaxSize, 1).Doc("Queens", "The number of queens, and the board's side."),
		setting.OneOf(&s.tightestFirst, nextRowKey, setting.Named("topmost", false), setting.Named("fewest free squares", true)).
			Doc("Next row", "Which empty row gets the next queen."),
		setting.Custom(&s.from, startKey, nil, queens.Board.String, optional(queens.Parse)).In(setting.More).
			Doc("Start", "For local search, the column of each row's queen, such as 2413. Empty for a random board."),
	}
}

func (s *queensSettings) Open(l lesson.Lesson, kind subject.Kind) (subject.Subject, error) {
	if kind != subject.Local {
		p, err := queens.NewRows(s.n, s.tightestFirst)
		return rowByRow{chessboard(s.n), p}, err
	}
	if s.from != nil && len(s.from) != s.n {
		return nil, lab.Refuse(startKey, "it gives %d columns, but queens is %d", len(s.from), s.n)
	}
	from := queens.Random(s.n, l.Seed)
	copy(from, s.from)
	p, err := queens.NewFull(from)
	return fullBoard{chessboard(s.n), p, l}, err
}

// chessboard is what both forms of the problem share. Its value is its side.
type chessboard int

func (c chessboard) board(s search.State) queens.Board { return queens.BoardOf(s, int(c)) }

func (c chessboard) IsOneBoard() {}

// Name leaves out the last empty rows of a large board.
func (c chessboard) Name(s search.State) string {
	name := c.board(s).String()
	for strings.HasSuffix(name, ",·") {
		name = strings.TrimSuffix(name, ",·")
	}
	return name
}

func (c chessboard) MoveName(_ search.State, m search.Move) string {
	row, column := queens.Square(m.Operator)
	return fmt.Sprintf("%d:%d", row+1, column)
}

func (c chessboard) Picture(s search.State) plotting.Board {
	if c > 8 {
		return plotting.Board{}
	}
	picture := blank(int(c), int(c))
	for row, column := range c.board(s) {
		if column > 0 {
			picture.Squares[row*int(c)+column-1].Disc = true
		}
	}
	return picture
}

func (c chessboard) square(row, column int) plotting.Window {
	return box(float64(column-1), float64(int(c)-1-row), 1, 1)
}

func (c chessboard) centre(row, column int) plotting.XY {
	return c.square(row, column).Shift(plotting.XY{X: 0.5, Y: 0.5}).Min
}

// plot draws the squares as look changes them, then more marks, and the queens on top.
func (c chessboard) plot(scene subject.Scene, title string, look func(row, column int, square *plotting.Piece), more ...plotting.Mark) plotting.Plot {
	var marks []plotting.Mark
	for row := range int(c) {
		for column := 1; column <= int(c); column++ {
			square := plotting.Piece{Box: c.square(row, column), Ink: plotting.Muted, Shade: 0.05 + 0.15*float64(1-(row+column)%2)}
			look(row, column, &square)
			marks = append(marks, square)
		}
	}
	marks = append(marks, more...)
	before, _, _ := lastMove(scene)
	was := c.board(before)
	for row, column := range c.board(scene.Current) {
		if column == 0 {
			continue
		}
		queen := plotting.Piece{Box: c.square(row, column), Text: "♛", Symbol: true, Largest: 5, Ease: plotting.Ease(row + 1)}
		if was[row] != column {
			queen.Rim = rim(subject.PathInk, true)
		}
		marks = append(marks, queen)
	}
	plot := stage(title, plotting.XY{X: float64(c), Y: float64(c)}, marks)
	plot.Tight = true
	return plot
}

type rowByRow struct {
	chessboard
	p *queens.Rows
}

func (r rowByRow) Problem() search.Problem { return r.p }
func (r rowByRow) Hint() string {
	return "× marks an attacked square. A move r:c puts a queen in row r and column c."
}
func (r rowByRow) Gesture(subject.Scene, lab.Gesture) lab.Edit { return lab.Edit{} }

func (r rowByRow) Controls(own lab.Controls) lab.Controls {
	own.Resets(startKey, queensKey)
	own.Hide(startKey)
	return own
}

func (r rowByRow) Arithmetic(heuristic string, s search.State) string {
	m := measure(r.p, heuristic)
	if m < 0 {
		return ""
	}
	return sum(r.p.N, func(row int) int { return r.p.Term(queens.Measure(m), s, row) })
}

func (r rowByRow) Draw(scene subject.Scene, _ plotting.Room) plotting.Figure {
	b := r.board(scene.Current)
	plot := r.plot(scene, fmt.Sprintf("%d of %d queens", r.p.N-r.p.Left(scene.Current), r.p.N), func(row, column int, square *plotting.Piece) {
		free := r.p.Free(scene.Current, row)
		if b[row] != 0 || free>>column&1 == 1 {
			return
		}
		square.Text, square.Symbol, square.Largest = "×", true, 1.5
		if free == 0 {
			square.Ink, square.Shade = subject.Fault, square.Shade+0.2
		}
	})
	plot.Legend = []plotting.Key{{Text: "no free square", Ink: subject.Fault, Shape: plotting.Square, Fade: 0.6}}
	return plotting.Single(plot)
}

type fullBoard struct {
	chessboard
	p      *queens.Full
	lesson lesson.Lesson
}

func (f fullBoard) Problem() search.Problem { return f.p }
func (f fullBoard) Hint() string {
	return "A square shows the attacks if its row's queen moved there. Click one to start from that board."
}

func (f fullBoard) Controls(own lab.Controls) lab.Controls {
	own.Resets(startKey, queensKey)
	own.Hide(nextRowKey)
	return own
}

// pairs lists the rows whose queens attack each other.
func (f fullBoard) pairs(s search.State) (pairs [][2]int) {
	for row := range f.p.From {
		for other := row + 1; other < len(f.p.From); other++ {
			if queens.Attack(s, row, other) {
				pairs = append(pairs, [2]int{row, other})
			}
		}
	}
	return pairs
}

// Arithmetic counts, for each queen, those below it that it attacks.
func (f fullBoard) Arithmetic(heuristic string, s search.State) string {
	if measure(f.p, heuristic) < 0 {
		return ""
	}
	below := make([]int, len(f.p.From))
	for _, pair := range f.pairs(s) {
		below[pair[0]]++
	}
	return sum(len(below), func(row int) int { return below[row] })
}

func (f fullBoard) Draw(scene subject.Scene, _ plotting.Room) plotting.Figure {
	b, moves := f.board(scene.Current), map[[2]int]search.State{}
	least := f.p.Attacks(scene.Current)
	attacks := least
	for _, m := range f.p.Successors(scene.Current, nil) {
		row, column := queens.Square(m.Operator)
		moves[[2]int{row, column}], least = m.To, min(least, f.p.Attacks(m.To))
	}
	lines := plotting.Segments{Stroke: plotting.Stroke{Ink: subject.Fault, Weight: 1.2, Fade: 0.45}}
	for _, pair := range f.pairs(scene.Current) {
		lines.Ends = append(lines.Ends, f.centre(pair[0], b[pair[0]]), f.centre(pair[1], b[pair[1]]))
	}
	plot := f.plot(scene, number.Count(attacks, "attack", "attacks"), func(row, column int, square *plotting.Piece) {
		square.Grip = startEnd.grip(row)
		to, free := moves[[2]int{row, column}]
		if !free {
			return
		}
		square.Text, square.Largest = strconv.Itoa(f.p.Attacks(to)), 1.3
		if scene.Look(to).Status == subject.Barred {
			square.Ink, square.Shade = subject.Barred.Ink(), subject.Barred.Shade()
		} else if least < attacks && f.p.Attacks(to) == least {
			square.Ink, square.Shade = plotting.Added, 0.35
		}
	}, lines)
	plot.Legend = []plotting.Key{{Text: "best gain", Ink: plotting.Added, Shape: plotting.Square, Fade: 0.5}}
	for _, key := range scene.Legend {
		if key.Ink == subject.Barred.Ink() {
			plot.Legend = append(plot.Legend, key)
		}
	}
	return plotting.Single(plot)
}

func (f fullBoard) Gesture(scene subject.Scene, g lab.Gesture) lab.Edit {
	if end(g.Grip.Kind) != startEnd || g.Secondary {
		return lab.Edit{}
	}
	b := f.board(scene.Current)
	b[g.Grip.Of] = 1 + within(g.Pointer().X, len(b))
	return lab.Restart(f.lesson.With(startKey, b.String()))
}
