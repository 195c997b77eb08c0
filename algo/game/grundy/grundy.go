// Package grundy is Grundy's game: split a heap into two unequal heaps; whoever cannot move loses.
package grundy

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"aiviz/algo/game"
)

// MaxCoins is the most coins in all heaps together.
const MaxCoins = 64

// Game lays the coins in a row, the largest heap first. A position's A has a bit at the last coin of each heap.
type Game struct{ start game.Position }

// New starts from the given heaps.
func New(heaps ...int) (Game, error) {
	if len(heaps) == 0 {
		return Game{}, errors.New("there is no heap")
	}
	coins := 0
	for i, heap := range heaps {
		if heap < 1 || heap > MaxCoins {
			return Game{}, fmt.Errorf("heap %d has %d coins, outside the limits of 1 to %d", i+1, heap, MaxCoins)
		}
		coins += heap
	}
	if coins > MaxCoins {
		return Game{}, fmt.Errorf("the heaps have %d coins, more than the limit of %d", coins, MaxCoins)
	}
	return Game{game.Position{A: pack(slices.Clone(heaps))}}, nil
}

// pack sorts its argument.
func pack(heaps []int) (row uint64) {
	slices.Sort(heaps)
	for _, heap := range heaps {
		row = row<<heap | 1<<(heap-1)
	}
	return row
}

func unpack(row uint64, heaps []int) []int {
	for row != 0 {
		heap := bits.TrailingZeros64(row) + 1
		heaps, row = append(heaps, heap), row>>heap
	}
	return heaps
}

// Heaps lists a position's heaps, the largest first.
func Heaps(p game.Position) []int { return unpack(p.A, nil) }

// Code is the code of the move that splits a heap so that its smaller part has the given size.
func Code(heap, smaller int) int { return heap*MaxCoins + smaller }

// Split reads a move's code.
func Split(code int) (larger, smaller int) { return code/MaxCoins - code%MaxCoins, code % MaxCoins }

func (g Game) Start() game.Position { return g.start }

func (Game) Outcome(p game.Position) game.Outcome {
	if bits.TrailingZeros64(p.A)+1 > 2 {
		return game.InPlay
	}
	return p.Turn.Other().Wins()
}

// Moves splits the largest heap first, and the most unequally first. Of equal heaps, only one is split.
func (Game) Moves(from game.Position, moves []game.Move) []game.Move {
	var before, after [MaxCoins]int
	heaps := unpack(from.A, before[:0])
	for i, heap := range heaps {
		if i > 0 && heap == heaps[i-1] {
			continue
		}
		for smaller := 1; 2*smaller < heap; smaller++ {
			split := append(append(after[:0], heaps...), smaller)
			split[i] -= smaller
			moves = append(moves, game.Move{To: game.Position{A: pack(split), Turn: from.Turn.Other()}, Code: Code(heap, smaller)})
		}
	}
	return moves
}

// Evaluate is 0: nothing is known of a game that has not ended.
func (Game) Evaluate(game.Position) float64 { return 0 }

func (Game) Win() float64 { return 100 }
