// Package andor solves a problem by taking it apart. A problem is solved if it is primitive, or if
// all the parts (AND) of any one of its reductions (OR) are. Backtracking finds the solution graph.
package andor

import "fmt"

// Problem is an AND/OR graph with nodes of type N. It must not change, and may have cycles.
type Problem[N comparable] interface {
	Start() N
	// Primitive nodes are solved as they stand.
	Primitive(N) bool
	// Reductions lists a node's reductions in the order to try them.
	// It may stop listing once they have more than MaxLimit parts, as no search could hold those.
	Reductions(N) []Reduction[N]
}

// Reduction is one way to solve a node: by solving all of its Parts, of which there is at least one.
type Reduction[N comparable] struct {
	// Rule means whatever the problem likes.
	Rule  int
	Parts []N
}

// SyntaxError is a fault in a text. Line and Column count from 1, and Column in letters.
type SyntaxError struct {
	Line, Column int
	Cause        string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}
