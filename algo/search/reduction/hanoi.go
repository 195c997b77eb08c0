// Package reduction states the Towers of Hanoi and the water jugs as problems that package andor takes apart.
package reduction

import (
	"fmt"

	"aiviz/algo/search/andor"
	"aiviz/algo/search/hanoi"
)

// Transfer is the task of moving the discs from Smallest to Largest, counted from 1, between two pegs.
type Transfer struct {
	Smallest, Largest, From, To int
	// After counts the moves that come before it, which tells apart tasks that look alike.
	After int
}

// Spare is the third peg.
func (t Transfer) Spare() int { return 6 - t.From - t.To }

// Hanoi moves a tower from peg 3 to peg 1.
type Hanoi struct{ discs int }

// NewHanoi checks the number of discs.
func NewHanoi(discs int) (Hanoi, error) {
	if discs < 1 || discs > hanoi.MaxDiscs {
		return Hanoi{}, fmt.Errorf("there must be from 1 to %d discs, not %d", hanoi.MaxDiscs, discs)
	}
	return Hanoi{discs}, nil
}

func (h Hanoi) Start() Transfer         { return Transfer{Smallest: 1, Largest: h.discs, From: 3, To: 1} }
func (Hanoi) Primitive(t Transfer) bool { return t.Smallest == t.Largest }

// Reductions clears the largest disc, moves it, and brings the rest back on top.
func (Hanoi) Reductions(t Transfer) []andor.Reduction[Transfer] {
	rest := t.Largest - 1
	return []andor.Reduction[Transfer]{{Parts: []Transfer{
		{1, rest, t.From, t.Spare(), t.After},
		{t.Largest, t.Largest, t.From, t.To, t.After + 1<<rest - 1},
		{1, rest, t.Spare(), t.To, t.After + 1<<rest},
	}}}
}

// Moves lists the leaves that a search has reached, in order.
func (Hanoi) Moves(s *andor.Search[Transfer]) []Transfer {
	var moves []Transfer
	var collect func(int)
	collect = func(visit int) {
		if v := &s.Visits[visit]; v.Status == andor.Primitive {
			moves = append(moves, v.Node)
		}
		for _, child := range s.Children(visit) {
			collect(child)
		}
	}
	collect(0)
	return moves
}

// After is where the discs are once the moves have been made.
func (h Hanoi) After(moves []Transfer) hanoi.Pegs {
	pegs := hanoi.Tower(h.discs, h.Start().From)
	for _, move := range moves {
		pegs[move.Largest-1] = move.To
	}
	return pegs
}
