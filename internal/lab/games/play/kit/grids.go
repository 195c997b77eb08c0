package kit

import (
	"strconv"

	"aiviz/algo/game"
	"aiviz/algo/game/connectfour"
	"aiviz/algo/game/tictactoe"
	"aiviz/internal/lab/treeview"
	"aiviz/plotting"
)

// Lined is a board whose evaluation counts lines of cells.
type Lined interface {
	Board
	// Lines draws the lines that count for most in a position's evaluation.
	Lines(game.Position) []plotting.Mark
}

// grid places the cells of a game of marks.
type grid struct {
	columns, rows int
	// fromTop is set if cell 0 is in the top row.
	fromTop bool
	owner   func(game.Position, int) (game.Player, bool)
}

func (g grid) centre(cell int) plotting.XY {
	row := cell / g.columns
	if g.fromTop {
		row = g.rows - 1 - row
	}
	return plotting.XY{X: float64(cell % g.columns), Y: float64(row)}
}

func (g grid) picture(p game.Position, look func(game.Player) treeview.Square) treeview.Picture {
	squares := make([]treeview.Square, g.columns*g.rows)
	for cell := range squares {
		if owner, marked := g.owner(p, cell); marked {
			at := g.centre(cell)
			squares[(g.rows-1-int(at.Y))*g.columns+int(at.X)] = look(owner)
		}
	}
	return treeview.Picture{Columns: g.columns, Squares: squares}
}

// pieces draws each player's marks, the newest on a tinted square, and the winning line over them.
func (g grid) pieces(p, before game.Position, winning []int, piece func(plotting.XY, game.Player) plotting.Mark) (marks []plotting.Mark) {
	for cell := range g.columns * g.rows {
		if owner, marked := g.owner(p, cell); marked {
			if _, old := g.owner(before, cell); !old {
				marks = append(marks, Spot{Window: square(g.centre(cell))}.Outline(plotting.Stroke{Ink: Ink(owner), Weight: 0.7}, 0.2))
			}
			marks = append(marks, piece(g.centre(cell), owner))
		}
	}
	if winning != nil {
		marks = append(marks, plotting.Segments{Ends: []plotting.XY{g.centre(winning[0]), g.centre(winning[len(winning)-1])}, Stroke: plotting.Stroke{Weight: 2.5}})
	}
	return marks
}

// lines draws the last term's lines, each player's a little to one side so that both show.
func (g grid) lines(terms []game.Term) (marks []plotting.Mark) {
	term := terms[len(terms)-1]
	for player, lines := range [][][]int{term.Max, term.Min} {
		segments, side := plotting.Segments{Stroke: plotting.Stroke{Ink: Ink(game.Player(player)), Dashed: true}}, float64(2*player-1)
		for _, line := range lines {
			for _, cell := range []int{line[0], line[len(line)-1]} {
				at := g.centre(cell)
				segments.Ends = append(segments.Ends, plotting.XY{X: at.X + 0.07*side, Y: at.Y + 0.03*side})
			}
		}
		marks = append(marks, segments)
	}
	return marks
}

// TicTacToe names its squares from a1 at the bottom left to c3.
type TicTacToe struct{}

var noughts = grid{columns: tictactoe.Side, rows: tictactoe.Side, fromTop: true, owner: tictactoe.At}

func (TicTacToe) Rules() game.Game { return tictactoe.Game{} }

func (TicTacToe) MoveName(cell int) string {
	at := noughts.centre(cell)
	return letter(int(at.X)) + strconv.Itoa(int(at.Y)+1)
}

func (TicTacToe) Miniature(p game.Position) (treeview.Picture, string) {
	return noughts.picture(p, func(owner game.Player) treeview.Square {
		return treeview.Square{Text: [...]string{"X", "O"}[owner], Ink: Ink(owner)}
	}), ""
}

func (TicTacToe) Extent() plotting.Window {
	return plotting.Window{Min: plotting.XY{X: -0.9, Y: -0.9}, Max: plotting.XY{X: 2.6, Y: 2.6}}
}

func (TicTacToe) Draw(p, before game.Position) []plotting.Mark {
	marks := noughts.pieces(p, before, tictactoe.WinningLine(p), func(at plotting.XY, owner game.Player) plotting.Mark {
		const r = 0.28
		stroke := plotting.Stroke{Ink: Ink(owner), Weight: 2.5}
		if owner == game.Min {
			return disc(at, r, stroke, 0)
		}
		return plotting.Segments{Stroke: stroke, Ends: []plotting.XY{{X: at.X - r, Y: at.Y - r}, {X: at.X + r, Y: at.Y + r}, {X: at.X - r, Y: at.Y + r}, {X: at.X + r, Y: at.Y - r}}}
	})
	bars := plotting.Segments{Stroke: plotting.Stroke{Ink: plotting.Muted}}
	for _, at := range []float64{0.5, 1.5} {
		bars.Ends = append(bars.Ends, plotting.XY{X: at, Y: -0.5}, plotting.XY{X: at, Y: 2.5}, plotting.XY{X: -0.5, Y: at}, plotting.XY{X: 2.5, Y: at})
	}
	for i := range tictactoe.Side {
		marks = append(marks, label(float64(i), -0.7, letter(i)), label(-0.7, float64(i), strconv.Itoa(i+1)))
	}
	return append(marks, bars)
}

func (t TicTacToe) Spots(p game.Position) (spots []Spot) {
	for _, move := range game.Legal(t.Rules(), p) {
		spots = append(spots, spotAt(noughts.centre(move.Code), move.Code, "mark "+t.MoveName(move.Code)))
	}
	return spots
}

func (TicTacToe) Lines(p game.Position) []plotting.Mark {
	return noughts.lines(tictactoe.Game{}.Explain(p))
}

func (TicTacToe) Advice() string { return "Click a square to mark it." }

// ConnectFour names a move by its column, from 1 at the left.
type ConnectFour struct{}

var rack = grid{columns: connectfour.Columns, rows: connectfour.Rows, owner: connectfour.At}

func (ConnectFour) Rules() game.Game { return connectfour.Game{} }

func (ConnectFour) MoveName(column int) string { return strconv.Itoa(column + 1) }

func (ConnectFour) Miniature(p game.Position) (treeview.Picture, string) {
	return rack.picture(p, func(owner game.Player) treeview.Square { return treeview.Square{Disc: true, Ink: Ink(owner)} }), ""
}

func (ConnectFour) Extent() plotting.Window {
	return plotting.Window{Min: plotting.XY{X: -0.7, Y: -1.3}, Max: plotting.XY{X: connectfour.Columns - 0.3, Y: connectfour.Rows - 0.3}}
}

func (c ConnectFour) Draw(p, before game.Position) (marks []plotting.Mark) {
	const radius = 0.4
	for cell := range connectfour.Cells {
		marks = append(marks, disc(rack.centre(cell), radius, plotting.Stroke{Ink: plotting.Muted, Weight: 0.5, Fade: 0.4}, 0.06))
	}
	for column := range connectfour.Columns {
		marks = append(marks, label(float64(column), -0.9, c.MoveName(column)))
	}
	return append(marks, rack.pieces(p, before, connectfour.WinningLine(p), func(at plotting.XY, owner game.Player) plotting.Mark {
		return disc(at, radius, plotting.Stroke{Ink: Ink(owner), Weight: 0.5}, 1)
	})...)
}

func (c ConnectFour) Spots(p game.Position) (spots []Spot) {
	for _, move := range game.Legal(c.Rules(), p) {
		cell := move.Code
		for _, full := rack.owner(p, cell); full; _, full = rack.owner(p, cell) {
			cell += connectfour.Columns
		}
		spot := spotAt(rack.centre(cell), move.Code, "drop a disc in column "+c.MoveName(move.Code))
		spot.Min.Y, spot.Max.Y = -0.5, connectfour.Rows-0.5
		spots = append(spots, spot)
	}
	return spots
}

func (ConnectFour) Lines(p game.Position) []plotting.Mark {
	return rack.lines(connectfour.Game{}.Explain(p))
}

func (ConnectFour) Advice() string { return "Click a column to drop a disc in it." }
