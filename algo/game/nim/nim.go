// Package nim is Nim: take any number of objects from one heap. Whoever takes the last wins or, in misère play, loses.
package nim

import (
	"fmt"

	"aiviz/algo/game"
)

// The limits of a game.
const (
	MaxHeaps = 8
	MaxHeap  = 31
)

const heapBits = 8

// Game keeps the heaps in their places, one in each byte of a position's A.
type Game struct {
	start  game.Position
	heaps  int
	misere bool
}

func New(heaps []int, misere bool) (Game, error) {
	if len(heaps) < 1 || len(heaps) > MaxHeaps {
		return Game{}, fmt.Errorf("%d heaps are outside the limits of 1 to %d", len(heaps), MaxHeaps)
	}
	g := Game{heaps: len(heaps), misere: misere}
	for i, heap := range heaps {
		if heap < 0 || heap > MaxHeap {
			return Game{}, fmt.Errorf("heap %d has %d objects, outside the limits of 0 to %d", i+1, heap, MaxHeap)
		}
		g.start.A |= uint64(heap) << (heapBits * i)
	}
	return g, nil
}

func size(p game.Position, heap int) int { return int(uint8(p.A >> (heapBits * heap))) }

// Heaps lists a position's heaps, the empty ones too.
func (g Game) Heaps(p game.Position) []int {
	heaps := make([]int, g.heaps)
	for i := range heaps {
		heaps[i] = size(p, i)
	}
	return heaps
}

// Sum is the nim-sum: the exclusive or of the heaps. In normal play the mover loses just when it is 0.
func Sum(p game.Position) (sum int) {
	for heap := range MaxHeaps {
		sum ^= size(p, heap)
	}
	return sum
}

// Code is the code of the move that takes count objects from a heap, numbered from 0.
func Code(heap, count int) int { return heap<<heapBits | count }

// Take reads a move's code.
func Take(code int) (heap, count int) { return code >> heapBits, int(uint8(code)) }

func (g Game) Start() game.Position { return g.start }

func (g Game) Outcome(p game.Position) game.Outcome {
	switch {
	case p.A != 0:
		return game.InPlay
	case g.misere:
		return p.Turn.Wins()
	}
	return p.Turn.Other().Wins()
}

// Moves goes from the first heap to the last, and takes the fewest first.
func (g Game) Moves(from game.Position, moves []game.Move) []game.Move {
	for heap := range g.heaps {
		for count := 1; count <= size(from, heap); count++ {
			to := game.Position{A: from.A - uint64(count)<<(heapBits*heap), Turn: from.Turn.Other()}
			moves = append(moves, game.Move{To: to, Code: Code(heap, count)})
		}
	}
	return moves
}

// Evaluate is 0: nothing is known of a game that has not ended.
func (Game) Evaluate(game.Position) float64 { return 0 }

func (Game) Win() float64 { return 1000 }
