// Package grid is the search for the cheapest way across a map of walls and weighted cells.
package grid

import (
	"fmt"
	"math"

	"aiviz/algo/search"
)

// Diagonal is √2 rounded up to 28 binary places. Sums of it are exact, so equally long paths cost
// exactly the same, and rounding never reopens a cell.
const Diagonal = 379625063.0 / (1 << 28)

// Moves says which neighbours a cell has.
type Moves int

const (
	Four Moves = iota
	// Eight allows a diagonal move only if both cells beside it are open.
	Eight
	// EightCutting allows a diagonal move past walls.
	EightCutting
)

// Directions are the moves by their Operator: east, south, west, north, and then the diagonals clockwise from south-east.
var Directions = [8]Cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// Cell is a column and a row, counted from 0 at the top left.
type Cell struct{ X, Y int }

// State is the state of standing on the cell.
func (c Cell) State() search.State { return search.State(c.Y<<16 | c.X) }

// CellOf is the inverse of Cell.State.
func CellOf(s search.State) Cell { return Cell{X: int(s & 0xffff), Y: int(s >> 16)} }

// Problem is a map with a start and a goal. A move costs its length times the weight of the cell that it enters.
type Problem struct {
	Map
	From, To Cell
	Moves    Moves
}

// New checks a problem. It keeps the map, which must not change afterwards.
func New(m Map, from, to Cell, moves Moves) (*Problem, error) {
	if err := checkSize(m.Width, m.Height); err != nil {
		return nil, err
	}
	if len(m.Weights) != m.Width*m.Height {
		return nil, fmt.Errorf("a map of %d×%d cells has %d weights", m.Width, m.Height, len(m.Weights))
	}
	for i, end := range []Cell{from, to} {
		name := [...]string{"start", "goal"}[i]
		if !m.Contains(end) {
			return nil, fmt.Errorf("the %s %d,%d is outside the map of %d×%d cells", name, end.X, end.Y, m.Width, m.Height)
		}
		if m.At(end) == Wall {
			return nil, fmt.Errorf("the %s %d,%d is a wall", name, end.X, end.Y)
		}
	}
	return &Problem{Map: m, From: from, To: to, Moves: moves}, nil
}

func (p *Problem) Start() search.State        { return p.From.State() }
func (p *Problem) IsGoal(s search.State) bool { return s == p.To.State() }
func (p *Problem) Goals() []search.State      { return []search.State{p.To.State()} }
func (p *Problem) Size() int                  { return len(p.Weights) }
func (p *Problem) Index(s search.State) int   { return int(s>>16)*p.Width + int(s&0xffff) }

func (p *Problem) Successors(from search.State, moves []search.Move) []search.Move {
	const east, south = search.State(1), search.State(1 << 16)
	c, w := CellOf(from), p.Width
	at := c.Y*w + c.X
	right, down, left, up := c.X+1 < w, c.Y+1 < p.Height, c.X > 0, c.Y > 0
	step := func(allowed bool, cell int, to search.State, length float64, operator int32) bool {
		if !allowed || p.Weights[cell] == Wall {
			return false
		}
		moves = append(moves, search.Move{To: to, Cost: length * float64(p.Weights[cell]), Operator: operator})
		return true
	}
	e, s := step(right, at+1, from+east, 1, 0), step(down, at+w, from+south, 1, 1)
	west, n := step(left, at-1, from-east, 1, 2), step(up, at-w, from-south, 1, 3)
	switch p.Moves {
	case Four:
		return moves
	case Eight:
		right, down, left, up = e, s, west, n
	}
	step(right && down, at+w+1, from+south+east, Diagonal, 4)
	step(left && down, at+w-1, from+south-east, Diagonal, 5)
	step(left && up, at-w-1, from-south-east, Diagonal, 6)
	step(right && up, at-w+1, from-south+east, Diagonal, 7)
	return moves
}

func (p *Problem) Predecessors(to search.State, moves []search.Move) []search.Move {
	first, weight := len(moves), float64(p.At(CellOf(to)))
	moves = p.Successors(to, moves)
	for i := first; i < len(moves); i++ {
		m := &moves[i]
		if m.Cost = weight; m.Operator >= 4 {
			m.Cost *= Diagonal
		}
		m.Operator ^= 2
	}
	return moves
}

// Overweight is the factor of the "weighted" heuristic.
const Overweight = 2

// Heuristics starts with the length of the way across an empty map, which "weighted" multiplies by Overweight.
// Also inadmissible is "manhattan" with eight moves.
func (p *Problem) Heuristics() []search.Heuristic {
	both := func(name string, towards func(Cell) search.Estimate) search.Heuristic {
		return search.Heuristic{Name: name, ToGoal: towards(p.To), FromStart: towards(p.From)}
	}
	first, second := both("octile", octile), both("manhattan", manhattan)
	if p.Moves == Four {
		first, second = second, first
	}
	return []search.Heuristic{first, second, both("euclidean", euclidean), both("chebyshev", chebyshev), {
		Name:      "weighted",
		ToGoal:    func(s search.State) float64 { return Overweight * first.ToGoal(s) },
		FromStart: func(s search.State) float64 { return Overweight * first.FromStart(s) },
	}}
}

// Apart is how many columns and rows lie between two cells.
func (c Cell) Apart(other Cell) (dx, dy int) {
	return max(c.X-other.X, other.X-c.X), max(c.Y-other.Y, other.Y-c.Y)
}

func manhattan(to Cell) search.Estimate {
	return func(s search.State) float64 { dx, dy := to.Apart(CellOf(s)); return float64(dx + dy) }
}

func chebyshev(to Cell) search.Estimate {
	return func(s search.State) float64 { return float64(max(to.Apart(CellOf(s)))) }
}

func euclidean(to Cell) search.Estimate {
	return func(s search.State) float64 { dx, dy := to.Apart(CellOf(s)); return math.Sqrt(float64(dx*dx + dy*dy)) }
}

func octile(to Cell) search.Estimate {
	return func(s search.State) float64 {
		dx, dy := to.Apart(CellOf(s))
		return float64(max(dx, dy)) + (Diagonal-1)*float64(min(dx, dy))
	}
}
