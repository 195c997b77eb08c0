// Package gp is genetic programming: it evolves formulas, held as trees, to fit a table.
//
// Division, logarithm and square root are protected, so that each is defined for any finite number.
// Overflow follows IEEE 754. A program whose error is not finite has failed: its error is +Inf.
package gp

import (
	"cmp"
	"slices"
)

// Op is what a node does.
type Op uint8

// The terminals, and then the functions.
const (
	Constant Op = iota
	Input
	Add
	Subtract
	Multiply
	// Divide gives 1 when the divisor is 0.
	Divide
	// Less and Greater give 1 or 0, and 0 for a NaN.
	Less
	Greater
	// If gives its second argument when the first is above 0, and else its third.
	If
	Sin
	Cos
	Exp
	// Log is ln |a|, and 0 at 0.
	Log
	// Sqrt is √|a|.
	Sqrt
	Abs
	// Negate and Power come only from Parse and Simplify.
	Negate
	Power
)

// Functions lists what evolution can build with.
func Functions() []Op {
	return []Op{Add, Subtract, Multiply, Divide, Less, Greater, If, Sin, Cos, Exp, Log, Sqrt, Abs}
}

func (op Op) String() string {
	return [...]string{"constant", "input", "+", "-", "*", "/", "<", ">", "if", "sin", "cos", "exp", "log", "sqrt", "abs", "-", "^"}[op]
}

// Arity is the number of arguments.
func (op Op) Arity() int {
	switch {
	case op < Add:
		return 0
	case op < If:
		return 2
	case op == If:
		return 3
	}
	return 1
}

// Node is a function or a terminal.
type Node struct {
	Op Op
	// Input is the column that an Input reads.
	Input int32
	// Value is a Constant's value, or a Power's exponent.
	Value float64
}

// Program is a tree in prefix order, so each subtree is a slice of it. It is never changed in place.
type Program []Node

// MaxSize is the most nodes that a program may have.
const MaxSize = 1000

func constant(value float64) Program { return Program{{Value: value}} }

func apply(op Op, arguments ...Program) Program {
	return slices.Concat(append([]Program{{{Op: op}}}, arguments...)...)
}

func power(base Program, exponent int) Program {
	return append(Program{{Op: Power, Value: float64(exponent)}}, base...)
}

// Subtree is the part of the program that has node i as its root.
func (p Program) Subtree(i int) Program {
	end := i
	for open := 1; open > 0; end++ {
		open += p[end].Op.Arity() - 1
	}
	return p[i:end:end]
}

// Arguments are the root's subtrees.
func (p Program) Arguments() []Program {
	arguments := make([]Program, p[0].Op.Arity())
	for k, at := 0, 1; k < len(arguments); k++ {
		arguments[k] = p.Subtree(at)
		at += len(arguments[k])
	}
	return arguments
}

// Replace returns the program with another subtree at node i.
func (p Program) Replace(i int, subtree Program) Program {
	return slices.Concat(p[:i], subtree, p[i+len(p.Subtree(i)):])
}

// walk visits each node in order with its parent, which is -1 for the root, and its depth.
func (p Program) walk(visit func(i, parent, depth int)) {
	type place struct{ parent, depth int }
	open := append(make([]place, 0, 64), place{parent: -1})
	for i, node := range p {
		at := open[len(open)-1]
		open = open[:len(open)-1]
		visit(i, at.parent, at.depth)
		for range node.Op.Arity() {
			open = append(open, place{i, at.depth + 1})
		}
	}
}

// Parents gives each node's parent, and -1 for the root.
func (p Program) Parents() []int {
	parents := make([]int, len(p))
	p.walk(func(i, parent, _ int) { parents[i] = parent })
	return parents
}

// Depth counts the edges on the longest way from the root to a leaf.
func (p Program) Depth() (deepest int) {
	p.walk(func(_, _, depth int) { deepest = max(deepest, depth) })
	return deepest
}

func (p Program) depthOf(node int) (found int) {
	p[:node+1].walk(func(_, _, depth int) { found = depth })
	return found
}

// valid reports whether the nodes make exactly one tree, over that many inputs.
func (p Program) valid(inputs int) bool {
	open := 1
	for _, node := range p {
		if open == 0 || node.Op > Power || node.Op == Input && (node.Input < 0 || int(node.Input) >= inputs) {
			return false
		}
		open += node.Op.Arity() - 1
	}
	return open == 0
}

// compare is an order of programs in which only the same trees are equal.
func compare(p, q Program) int {
	return slices.CompareFunc(p, q, func(a, b Node) int {
		if a == b {
			return 0
		}
		return cmp.Or(cmp.Compare(a.Op, b.Op), cmp.Compare(a.Input, b.Input), cmp.Compare(a.Value, b.Value))
	})
}
