// Package game searches games of two players who move in turn: by minimax, negamax, alpha-beta and their
// variants, one step at a time, or by solving the whole graph of a small game. The games are in its sub-packages.
package game

// Player is one of the two sides. Max moves first in every game's Start.
type Player uint8

const (
	Max Player = iota
	Min
)

func (p Player) Other() Player { return p ^ 1 }

// Wins is the outcome in which the player wins.
func (p Player) Wins() Outcome { return MaxWins + Outcome(p) }

// View turns a value for Max into the value for the player, and back.
func (p Player) View(value float64) float64 {
	if p == Min {
		return negate(value)
	}
	return value
}

// negate never gives −0, which would be printed with its sign.
func negate(x float64) float64 { return 0 - x }

// Position is a game's position, packed into A and B as the game likes. Equal positions compare equal.
type Position struct {
	A, B uint64
	Turn Player
}

// Move leads to a position in which it is the other player's turn.
type Move struct {
	To Position
	// Code is the game's own number for the move, such as a cell or a column. No two moves from a position share it.
	Code int
}

// Outcome says whether a game is over, and how.
type Outcome uint8

const (
	InPlay Outcome = iota
	MaxWins
	MinWins
	Draw
	// Scored is an end whose worth is its evaluation, as at the leaf of a given tree.
	Scored
)

// Game is a finite game, given by its rules. It never changes, and is safe for concurrent use.
type Game interface {
	Start() Position
	Outcome(Position) Outcome
	// Moves appends the moves from a position that is InPlay: at least one, and always in the same order.
	Moves(from Position, moves []Move) []Move
	// Evaluate is the static value f, for Max, of a position that is InPlay or Scored.
	Evaluate(Position) float64
	// Win is the worth of a win. Less the plies of the longest game, it is still above every evaluation.
	Win() float64
}

// Partial is a small game that cannot evaluate every position. A search that could need a missing value is refused.
type Partial interface {
	Game
	// Unvalued is an error that names the position if it has no static value, and otherwise nil.
	Unvalued(Position) error
}

// Legal lists the moves from any position: none if the game is over.
func Legal(g Game, from Position) []Move {
	if g.Outcome(from) != InPlay {
		return nil
	}
	return g.Moves(from, nil)
}

// Play makes the move with a code, and reports whether it is legal. If not, the position stays.
func Play(g Game, from Position, code int) (Position, bool) {
	for _, m := range Legal(g, from) {
		if m.Code == code {
			return m.To, true
		}
	}
	return from, false
}

// Term is one kind of thing that an evaluation counts. The evaluation is the sum of Weight·(len(Max) − len(Min)).
type Term struct {
	// Marks is how many of a player's marks each of the lines holds; 0 stands for any number.
	Marks  int
	Weight float64
	// Max and Min are the lines that count for each player, each as its cells.
	Max, Min [][]int
}

// Explainer is a game that shows the arithmetic of its evaluation.
type Explainer interface {
	Explain(Position) []Term
}
