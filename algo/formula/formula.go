// Package formula evaluates arithmetic that a person has typed. A formula can
// only compute a number, in time proportional to its length.
//
// From the loosest to the tightest, the operators are: or; and; < <= > >= == !=;
// + -; * / %; the signs + and -; ^ (also written **), which groups to the right;
// and ! (not) and ~ (a tight minus). So -x^2 is -(x^2), and ~x^2 is (-x)^2.
// Truth is 1 and falsehood 0. The constants are pi and e, unless a variable has
// that name. A name that is not an identifier goes in double quotes. [Functions]
// lists the functions.
package formula

import (
	"fmt"
	"math"
)

const (
	MaxLength = 10_000 // bytes
	MaxDepth  = 64     // brackets, signs and powers inside one another
)

// Error is a fault in a formula's text.
type Error struct {
	Column int // in characters, from 1
	Cause  string
}

func (e *Error) Error() string { return fmt.Sprintf("column %d: %s", e.Column, e.Cause) }

// Formula is a parsed expression. It is immutable and safe for concurrent use.
type Formula struct{ root *node }

type kind uint8

const (
	number kind = iota
	variable
	add
	subtract
	multiply
	divide
	negate
	call
)

type node struct {
	kind        kind
	value       float64
	variable    int
	function    *function
	left, right *node
}

// Eval computes the formula, given a value for each variable named to [Parse].
// It allocates nothing. As in IEEE 754, the result may be NaN or infinite.
func (f *Formula) Eval(values []float64) float64 { return f.root.eval(values, -1, 0) }

// EvalAt is Eval with x in place of values[i], which need not exist.
func (f *Formula) EvalAt(values []float64, i int, x float64) float64 {
	return f.root.eval(values, i, x)
}

// Uses reports whether the formula mentions variable i.
func (f *Formula) Uses(i int) bool { return f.root.uses(i) }

func (n *node) uses(i int) bool {
	return n != nil && (n.kind == variable && n.variable == i || n.left.uses(i) || n.right.uses(i))
}

func (n *node) eval(values []float64, i int, x float64) float64 {
	switch {
	case n.kind == number:
		return n.value
	case n.kind != variable:
	case n.variable == i:
		return x
	case n.variable < len(values):
		return values[n.variable]
	default:
		return math.NaN()
	}
	a := n.left.eval(values, i, x)
	if n.kind == negate {
		return -a
	}
	if n.right == nil {
		return n.function.unary(a)
	}
	b := n.right.eval(values, i, x)
	switch n.kind {
	case add:
		return a + b
	case subtract:
		return a - b
	case multiply:
		return a * b
	case divide:
		return a / b
	default:
		return n.function.binary(a, b)
	}
}
