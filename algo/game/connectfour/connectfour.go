// Package connectfour is Connect Four on bitboards. Columns count from 0 at the left, and are the moves' codes.
// Rows count from 0 at the bottom, and a cell is row·Columns + column.
package connectfour

import (
	"math/bits"

	"aiviz/algo/game"
)

const (
	Columns = 7
	Rows    = 6
	Cells   = Columns * Rows
)

// Each column has a spare bit on top, so that no line runs on into the next column.
const (
	stride = Rows + 1
	bottom = (1<<(stride*Columns) - 1) / (1<<stride - 1)
	column = 1<<Rows - 1
	board  = bottom * column
)

// The shifts from a cell to the next of a line.
const (
	up, across      = 1, stride
	rising, falling = stride + 1, stride - 1
)

// The weights of a window of four cells that holds one, two or three discs of one player, and none of the other.
const (
	WeightOne   = 1
	WeightTwo   = 4
	WeightThree = 16
)

type Game struct{}

func bit(cell int) uint64 { return 1 << (cell%Columns*stride + cell/Columns) }

// At says whose disc is in a cell.
func At(p game.Position, cell int) (owner game.Player, marked bool) { return p.Owner(bit(cell)) }

// fours has a bit at the first cell of every four in a line.
func fours(cells uint64, shift uint) uint64 {
	pairs := cells & (cells >> shift)
	return pairs & (pairs >> (2 * shift))
}

func connected(discs uint64) bool {
	return fours(discs, up)|fours(discs, across)|fours(discs, rising)|fours(discs, falling) != 0
}

func (Game) Start() game.Position { return game.Position{} }

func (Game) Outcome(p game.Position) game.Outcome {
	// Only the player who has just moved can have won.
	discs := p.A
	if p.Turn == game.Max {
		discs = p.B
	}
	switch {
	case connected(discs):
		return p.Turn.Other().Wins()
	case p.A|p.B == board:
		return game.Draw
	}
	return game.InPlay
}

// Moves goes from the middle outwards, the left side first.
func (Game) Moves(from game.Position, moves []game.Move) []game.Move {
	landing := ((from.A | from.B) + bottom) & board
	for _, c := range [Columns]int{3, 2, 4, 1, 5, 0, 6} {
		if cell := landing & (column << (c * stride)); cell != 0 {
			moves = append(moves, game.Move{To: from.Mark(cell), Code: c})
		}
	}
	return moves
}

// Evaluate adds the weights of Max's windows, and takes away those of Min's.
func (Game) Evaluate(p game.Position) float64 { return float64(score(p.A, p.B) - score(p.B, p.A)) }

// score counts the discs of all windows at once, in two planes of bits: the ones and the twos.
func score(own, other uint64) int {
	free := board &^ other
	ones1, twos1 := count(own, fours(free, up), up)
	ones2, twos2 := count(own, fours(free, across), across)
	ones3, twos3 := count(own, fours(free, rising), rising)
	ones4, twos4 := count(own, fours(free, falling), falling)
	// Windows start in the lower three rows if they go up, and in the upper three if they fall, so two directions share a word.
	return weigh(ones1|ones4, twos1|twos4) + weigh(ones2, twos2) + weigh(ones3, twos3)
}

func count(own, open uint64, shift uint) (ones, twos uint64) {
	odd, both := own^(own>>shift), own&(own>>shift)
	farOdd, farBoth := odd>>(2*shift), both>>(2*shift)
	return (odd ^ farOdd) & open, (both | farBoth | odd&farOdd) & open
}

func weigh(ones, twos uint64) int {
	return WeightOne*bits.OnesCount64(ones) + WeightTwo*bits.OnesCount64(twos) + (WeightThree-WeightTwo-WeightOne)*bits.OnesCount64(ones&twos)
}

func (Game) Win() float64 { return 10_000 }
