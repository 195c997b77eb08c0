package game

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// Limits of a search.
const (
	MaxDepth     = 256
	MaxNodes     = 500_000_000
	DefaultNodes = 20_000_000
	// MaxRanked is the most inner positions that the Perfect and Worst orders solve beforehand.
	MaxRanked = 100_000
)

// Order is the order in which a node's moves are tried. Moves that rank equal stay as given.
type Order uint8

const (
	AsGiven Order = iota
	Reversed
	// BestFirst goes by the static value of each child.
	BestFirst
	// Perfect and Worst go by the value that the search itself gives each child, found beforehand.
	Perfect
	Worst
	// Shuffled depends on the seed and the position alone.
	Shuffled
)

// Config chooses the method. Its zero value is minimax to the end of the game.
// Everything combines, except Prune with averaging.
type Config struct {
	// Negamax reports each node's numbers for the player who moves there, and not for Max.
	Negamax bool
	// Prune makes it alpha-beta: a node's remaining moves are cut once α ≥ β.
	Prune bool
	// Depth is the nominal depth in plies; 0 is the end of the game.
	Depth int
	// Quiet is K of variable depth: from Depth on, a node is a leaf only if |f(parent) − f(node)| < K,
	// or if it is Extra plies past Depth. 0 keeps the depth fixed.
	Quiet float64
	Extra int
	// M and N make it (m, n) averaging: a Max node takes the mean of its M best children, and a Min node of its N best,
	// or of all if there are fewer. 0 is the same as 1.
	M, N int
	// Tactical selects the moves that win at once or, failing that, those that do not let the other side win at once.
	// If every move does, all are kept.
	Tactical bool
	// Keep selects that many moves, the best by static value, after Tactical. 0 keeps all.
	Keep  int
	Order Order
	Seed  uint64
	// AnyWin makes every win worth the game's Win. Otherwise a win is worth Win less its ply, so a quicker one is better.
	AnyWin bool
	// Limit is the most nodes to visit; 0 is DefaultNodes.
	Limit int
}

// ErrCutsUnderAveraging refuses the one combination that is unsound.
var ErrCutsUnderAveraging = errors.New("alpha-beta cannot be combined with averaging: a cut assumes that only the best child counts, but a child that is cut could change the mean")

// Averages reports whether any node takes a mean.
func (c Config) Averages() bool { return c.M > 1 || c.N > 1 }

// Check refuses what cannot be searched in any game.
func (c Config) Check() error {
	for _, field := range []struct {
		name        string
		value, most int
	}{
		{"the depth", c.Depth, MaxDepth}, {"the extra depth", c.Extra, MaxDepth}, {"m", c.M, MaxNodes}, {"n", c.N, MaxNodes},
		{"the number of moves to keep", c.Keep, MaxNodes}, {"the node limit", c.Limit, MaxNodes},
	} {
		if field.value < 0 || field.value > field.most {
			return fmt.Errorf("%s is %d, outside the limits of 0 to %d", field.name, field.value, field.most)
		}
	}
	switch {
	case c.Quiet < 0 || math.IsNaN(c.Quiet):
		return fmt.Errorf("the threshold K is %v, but must be 0 or more", c.Quiet)
	case c.Order > Shuffled:
		return fmt.Errorf("there is no move order %d", c.Order)
	case c.Prune && c.Averages():
		return ErrCutsUnderAveraging
	}
	return nil
}

// deepest is the ply at which every node is a leaf.
func (c Config) deepest() int {
	switch {
	case c.Depth == 0:
		return math.MaxInt
	case c.Quiet > 0:
		return c.Depth + c.Extra
	}
	return c.Depth
}

// checkValues refuses a search that could need a static value that the game lacks, at a position or below it.
func (c Config) checkValues(g Partial, p Position, ply int) error {
	moves := Legal(g, p)
	if need := c.valueNeededBy(g, moves, ply); need != "" {
		if err := g.Unvalued(p); err != nil {
			return fmt.Errorf("%s needs static values: %w", need, err)
		}
	}
	if ply == c.deepest() {
		return nil
	}
	for _, m := range moves {
		if err := c.checkValues(g, m.To, ply+1); err != nil {
			return err
		}
	}
	return nil
}

// valueNeededBy names what reads the static value of a node with the given moves, if anything does.
func (c Config) valueNeededBy(g Game, moves []Move, ply int) string {
	inPlay := func(m Move) bool { return g.Outcome(m.To) == InPlay }
	switch {
	case c.Depth > 0 && ply >= c.Depth:
		return fmt.Sprintf("a search to depth %d", c.Depth)
	case ply == c.Depth-1 && c.deepest() > c.Depth && slices.ContainsFunc(moves, inPlay):
		return "variable depth"
	case ply > 0 && c.Keep > 0:
		return "keeping the best moves"
	case ply > 0 && c.Order == BestFirst:
		return "trying the best move first"
	}
	return ""
}
