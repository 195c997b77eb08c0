// Package puzzle is the 8-puzzle: eight tiles that slide in a frame of three by three.
package puzzle

import (
	"fmt"
	"math/bits"

	"aiviz/algo/search"
)

// The Operators say where the blank goes.
const (
	Left = iota
	Up
	Right
	Down
)

// Problem leads from one board to another, if the first Reaches it.
type Problem struct {
	From, To Board
	goal     search.State
}

// New checks a problem.
func New(from, to Board) (*Problem, error) {
	if err := from.check(); err != nil {
		return nil, fmt.Errorf("the start: %w", err)
	}
	if err := to.check(); err != nil {
		return nil, fmt.Errorf("the goal: %w", err)
	}
	return &Problem{From: from, To: to, goal: to.State()}, nil
}

func (p *Problem) Start() search.State        { return p.From.State() }
func (p *Problem) IsGoal(s search.State) bool { return s == p.goal }
func (p *Problem) Goals() []search.State      { return []search.State{p.goal} }

// Size is 9!, as the start and the goal may lie in different halves of the boards.
func (p *Problem) Size() int { return 362880 }

// Index is the board's rank among the permutations.
func (p *Problem) Index(s search.State) (rank int) {
	unused := uint(1<<9 - 1)
	for left := 9; left > 1; left, s = left-1, s>>4 {
		tile := uint(1) << (s & 15)
		rank = rank*left + bits.OnesCount(unused&(tile-1))
		unused &^= tile
	}
	return rank
}

func (p *Problem) Successors(from search.State, moves []search.Move) []search.Move {
	return slides(from, moves, 0)
}

func (p *Problem) Predecessors(to search.State, moves []search.Move) []search.Move {
	return slides(to, moves, Left^Right)
}

func slides(s search.State, moves []search.Move, turn int32) []search.Move {
	blank, tiles := s>>blankShift, s&(1<<blankShift-1)
	slide := func(possible bool, place search.State, operator int32) {
		if possible {
			tile := tiles >> (4 * place) & 15
			moves = append(moves, search.Move{To: tiles ^ tile<<(4*place) ^ tile<<(4*blank) | place<<blankShift, Cost: 1, Operator: operator ^ turn})
		}
	}
	slide(blank%3 > 0, blank-1, Left)
	slide(blank >= 3, blank-3, Up)
	slide(blank%3 < 2, blank+1, Right)
	slide(blank < 6, blank+3, Down)
	return moves
}

// Measure is a heuristic that adds up a term for each tile. Both are consistent.
type Measure uint8

const (
	// Manhattan adds up how many rows and columns each tile is from its place.
	Manhattan Measure = iota
	// Misplaced counts the tiles that are not in their place.
	Misplaced
)

// Term is what a tile adds when it is in one place and is wanted in another.
func (m Measure) Term(place, wanted int) int {
	if m == Misplaced {
		return min(Apart(place, wanted), 1)
	}
	return Apart(place, wanted)
}

// Heuristics lists the Measures in order.
func (p *Problem) Heuristics() (list []search.Heuristic) {
	for m, name := range []string{"manhattan", "misplaced"} {
		list = append(list, search.Heuristic{Name: name, ToGoal: Measure(m).towards(p.To), FromStart: Measure(m).towards(p.From)})
	}
	return list
}

func (m Measure) towards(end Board) search.Estimate {
	var terms [9][16]uint8
	for place := range terms {
		for wanted, tile := range end {
			if tile != 0 {
				terms[place][tile] = uint8(m.Term(place, wanted))
			}
		}
	}
	return func(s search.State) float64 {
		var sum uint8
		for place := range terms {
			sum, s = sum+terms[place][s&15], s>>4
		}
		return float64(sum)
	}
}
