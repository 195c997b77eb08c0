package search

import (
	"cmp"
	"math"
)

// Deepening says whether backtracking starts again with a wider limit when a limit has turned it back.
type Deepening uint8

const (
	NoDeepening Deepening = iota
	// ByDepth is iterative deepening: the depth limit is 0, 1, 2 and so on. It finds the fewest moves.
	ByDepth
	// ByCost is IDA*: the limit on g + h is the start's h, and then the least value that was over the limit.
	// It finds a cheapest path if h is admissible.
	ByCost
)

func (b *Backtracking) beginRound() {
	start := choice{Move: Move{To: b.problem.Start()}}
	start.h = b.estimate(b.Config.Heuristic, start.To)
	b.DepthBound, b.CostBound = cmp.Or(b.Config.DepthLimit, math.MaxInt), cmp.Or(b.Config.CostLimit, math.Inf(1))
	switch b.Config.Deepening {
	case ByDepth:
		b.DepthBound = b.Round
	case ByCost:
		b.CostBound = min(b.CostBound, max(start.h, b.leastOver))
	}
	b.Round++
	b.Action, b.tooDeep, b.leastOver = Began, false, math.Inf(1)
	b.roots.push(NodeID(b.Nodes()))
	b.enter(visit{choice: start, parent: NoNode})
}

func (b *Backtracking) endRound() {
	switch {
	case b.Solutions() > 0:
		b.end(Solved)
	case !b.tooDeep && math.IsInf(b.leastOver, 1):
		b.end(Exhausted)
	case !b.canWiden():
		b.end(CutOff)
	}
}

// canWiden reports whether the limit that grows has turned the round back, and is still short of its own limit.
func (b *Backtracking) canWiden() bool {
	switch b.Config.Deepening {
	case ByDepth:
		return b.tooDeep && b.DepthBound < cmp.Or(b.Config.DepthLimit, math.MaxInt)
	case ByCost:
		return !math.IsInf(b.leastOver, 1) && !exceeds(b.leastOver, cmp.Or(b.Config.CostLimit, math.Inf(1)))
	}
	return false
}
