// Package tree is a game tree with given leaves. A move's code is the child's place, from 0 at the left.
package tree

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/game"
)

// The limits of a tree.
const (
	MaxNodes    = 20_000
	MaxDepth    = 64
	MaxChildren = 256
	MaxValue    = 1e9
)

// Node is a leaf if it has no children. Value is a leaf's worth, or an inner node's static value, for Max.
type Node struct {
	Value    float64
	HasValue bool
	// Children are numbers of nodes.
	Children []int
}

func (n *Node) set(value float64) {
	if value == 0 {
		value = 0 // not −0
	}
	n.Value, n.HasValue = value, true
}

// Tree numbers its nodes in the order of its text, the root 0. A position's A is the number.
// To let Min move first, change the Turn of Start.
type Tree struct{ nodes []Node }

// Len is the number of nodes.
func (t *Tree) Len() int { return len(t.nodes) }

// Node gives the node with a number. Its Children must not be changed.
func (t *Tree) Node(number int) Node { return t.nodes[number] }

// Number is the number of a position's node.
func Number(p game.Position) int { return int(p.A) }

// With is a copy in which one node has another value.
func (t *Tree) With(number int, value float64) (*Tree, error) {
	if number < 0 || number >= len(t.nodes) {
		return nil, fmt.Errorf("there is no node %d in a tree of %d", number, len(t.nodes))
	}
	if err := checkValue(value); err != nil {
		return nil, err
	}
	nodes := slices.Clone(t.nodes)
	nodes[number].set(value)
	return &Tree{nodes}, nil
}

func checkValue(value float64) error {
	if math.IsNaN(value) || math.Abs(value) > MaxValue {
		return fmt.Errorf("the value %v is outside the limits of ±%.0f", value, MaxValue)
	}
	return nil
}

// String is text that Parse reads back.
func (t *Tree) String() string { return t.text(0) }

func (t *Tree) text(number int) string {
	n := t.nodes[number]
	value := strconv.FormatFloat(n.Value, 'f', -1, 64)
	if len(n.Children) == 0 {
		return value
	}
	parts := make([]string, len(n.Children))
	for i, child := range n.Children {
		parts[i] = t.text(child)
	}
	list := "(" + strings.Join(parts, " ") + ")"
	if n.HasValue {
		return value + ":" + list
	}
	return list
}

func (*Tree) Start() game.Position { return game.Position{} }

func (t *Tree) Outcome(p game.Position) game.Outcome {
	if len(t.nodes[p.A].Children) == 0 {
		return game.Scored
	}
	return game.InPlay
}

func (t *Tree) Moves(from game.Position, moves []game.Move) []game.Move {
	for i, child := range t.nodes[from.A].Children {
		moves = append(moves, game.Move{To: game.Position{A: uint64(child), Turn: from.Turn.Other()}, Code: i})
	}
	return moves
}

func (t *Tree) Evaluate(p game.Position) float64 { return t.nodes[p.A].Value }

// Win is above every value, though no leaf counts as a win.
func (*Tree) Win() float64 { return 2 * MaxValue }

func (t *Tree) Unvalued(p game.Position) error {
	if t.nodes[p.A].HasValue {
		return nil
	}
	return fmt.Errorf("the inner node %s has none; write it before the bracket, as in 5:(4 7)", shorten(t.text(Number(p))))
}
