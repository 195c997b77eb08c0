package queens

import (
	"math/bits"

	"aiviz/algo/search"
)

// Rows is the problem for backtracking: a move puts a queen on a free square of the next row.
type Rows struct {
	N int
	// TightestFirst makes the next row the one with the fewest free squares, and not the topmost empty one.
	TightestFirst bool
}

// NewRows checks a problem.
func NewRows(n int, tightestFirst bool) (*Rows, error) {
	if err := checkSize(n); err != nil {
		return nil, err
	}
	return &Rows{N: n, TightestFirst: tightestFirst}, nil
}

func (p *Rows) Start() search.State        { return 0 }
func (p *Rows) IsGoal(s search.State) bool { return p.Left(s) == 0 }

// Left counts the empty rows.
func (p *Rows) Left(s search.State) int {
	return p.N - bits.OnesCount64(uint64(s|s>>1|s>>2|s>>3)&0x1111111111111111)
}

// Free has bit c set if no queen attacks column c of an empty row.
func (p *Rows) Free(s search.State, row int) uint {
	free := uint(1)<<(p.N+1) - 2
	for other := range p.N {
		if column := columnIn(s, other); column != 0 {
			queen, apart := uint(1)<<column, max(row-other, other-row)
			free &^= queen | queen<<apart | queen>>apart
		}
	}
	return free
}

// tightest is the topmost of the empty rows with the fewest free squares, or -1.
func (p *Rows) tightest(s search.State) (tightest, squares int) {
	tightest, squares = -1, p.N+1
	for row := range p.N {
		if columnIn(s, row) != 0 {
			continue
		}
		if free := bits.OnesCount(p.Free(s, row)); free < squares {
			tightest, squares = row, free
		}
	}
	return tightest, squares
}

func (p *Rows) Successors(from search.State, moves []search.Move) []search.Move {
	if p.IsGoal(from) {
		return moves
	}
	row := p.N - p.Left(from)
	if p.TightestFirst {
		row, _ = p.tightest(from)
	}
	for free := p.Free(from, row); free != 0; free &= free - 1 {
		moves = append(moves, placing(from, row, bits.TrailingZeros(free)))
	}
	return moves
}

// Hopeless is forward checking: some empty row has no free square.
func (p *Rows) Hopeless(s search.State) bool {
	_, squares := p.tightest(s)
	return squares == 0
}

// Measure is a heuristic that adds up a term for each row.
type Measure uint8

const (
	// Remaining counts the queens still to place. It is consistent, but prefers no square to another.
	Remaining Measure = iota
	// Diagonals adds up the longer diagonal through each queen, and N for each empty row. It orders the moves.
	Diagonals
	// Attacked counts the attacked squares of the empty rows, and so tries first the move that leaves most choice.
	Attacked
)

// Term is what a row adds.
func (p *Rows) Term(m Measure, s search.State, row int) int {
	column := columnIn(s, row)
	switch {
	case column != 0 && m == Diagonals:
		falling, rising := column-1-row, column+row-p.N
		return p.N - min(max(falling, -falling), max(rising, -rising))
	case column != 0:
		return 0
	case m == Diagonals:
		return p.N
	case m == Attacked:
		return p.N - bits.OnesCount(p.Free(s, row))
	}
	return 1
}

// Heuristics lists the Measures in order.
func (p *Rows) Heuristics() (list []search.Heuristic) {
	for m, name := range []string{"remaining", "diagonals", "attacked"} {
		list = append(list, search.Heuristic{Name: name, ToGoal: func(s search.State) (sum float64) {
			for row := range p.N {
				sum += float64(p.Term(Measure(m), s, row))
			}
			return sum
		}})
	}
	return list
}
