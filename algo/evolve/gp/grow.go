package gp

import (
	"math"
	"math/rand/v2"
)

// grower makes random trees.
type grower struct {
	*Config
	random *rand.Rand
	inputs int
}

// terminal is a constant half of the time, if there are any.
func (g grower) terminal() Node {
	if g.Constants == 0 || g.random.IntN(2) == 0 {
		return Node{Op: Input, Input: int32(g.random.IntN(g.inputs))}
	}
	unit := math.Pow10(g.Decimals)
	most := int64(g.Constants) * int64(unit)
	return Node{Value: float64(g.random.Int64N(2*most+1)-most) / unit}
}

// tree appends a tree with every leaf at the given depth if full, and else with leaves at any depth up to it.
func (g grower) tree(p Program, depth int, full bool) Program {
	const leafChance = 1.0 / 3
	if depth == 0 || !full && g.random.Float64() < leafChance {
		return append(p, g.terminal())
	}
	op := g.Functions[g.random.IntN(len(g.Functions))]
	p = append(p, Node{Op: op})
	for range op.Arity() {
		p = g.tree(p, depth-1, full)
	}
	return p
}

// ramped is the i-th tree of ramped half-and-half: the depths take turns, and at each, full and grown trees do.
func (g grower) ramped(i int) Program {
	return g.tree(nil, 1+i/2%min(g.StartDepth, g.MaxDepth), i%2 == 0)
}

// cut draws a node, and nine times in ten a function, since swapping leaves changes little.
func (g grower) cut(p Program) int {
	function := len(p) > 1 && g.random.IntN(10) > 0
	for {
		if i := g.random.IntN(len(p)); (p[i].Op.Arity() > 0) == function {
			return i
		}
	}
}
