// Package kit gives each game what it needs on a screen: names for its moves, a drawing of a position, and the places to click.
package kit

import (
	"aiviz/algo/game"
	"aiviz/internal/lab"
	"aiviz/internal/lab/treeview"
	"aiviz/plotting"
)

// Kit is a game with its words and its small pictures.
type Kit interface {
	Rules() game.Game
	// MoveName has no spaces, and differs among the moves of a position.
	MoveName(code int) string
	// Miniature is the position as a node of a tree: a picture, or else a few characters.
	Miniature(game.Position) (treeview.Picture, string)
}

// Board is the kit of a game that is played by clicking on its position.
type Board interface {
	Kit
	// Extent holds every position of the game.
	Extent() plotting.Window
	// Draw shows a position, and points out how it differs from the one before, which may be the same.
	Draw(p, before game.Position) []plotting.Mark
	// Spots are for a position that is in play.
	Spots(game.Position) []Spot
	// Advice says in a sentence how to move.
	Advice() string
}

// Spot is where a click makes a move.
type Spot struct {
	plotting.Window
	// At is the coin or the cell that the move is about.
	At   plotting.XY
	Code int
	// Does words the move.
	Does string
}

// Outline frames the spot.
func (s Spot) Outline(stroke plotting.Stroke, fill float64) plotting.Polygon {
	return plotting.Polygon{Corners: []plotting.XY{s.Min, {X: s.Max.X, Y: s.Min.Y}, s.Max, {X: s.Min.X, Y: s.Max.Y}}, Stroke: stroke, Fill: fill}
}

// spotAt is the spot of one coin or cell.
func spotAt(at plotting.XY, code int, does string) Spot {
	return Spot{Window: square(at), At: at, Code: code, Does: does}
}

// Ink is a player's colour.
func Ink(p game.Player) plotting.Ink { return plotting.Class(int(p)) }

// square is the unit square about a point.
func square(centre plotting.XY) plotting.Window {
	return plotting.Window{Min: plotting.XY{X: centre.X - 0.5, Y: centre.Y - 0.5}, Max: plotting.XY{X: centre.X + 0.5, Y: centre.Y + 0.5}}
}

func disc(centre plotting.XY, radius float64, stroke plotting.Stroke, fill float64) plotting.Polygon {
	const sides = 32
	return plotting.Polygon{Corners: lab.Circle(centre, radius, sides)[:sides], Stroke: stroke, Fill: fill}
}

func label(x, y float64, text string) plotting.Words {
	return plotting.Words{At: plotting.XY{X: x, Y: y}, Line: plotting.Line{Text: text, Ink: plotting.Muted}, Centred: true}
}
