package search

import "fmt"

// BacktrackingConfig sets up backtracking. Its zero value is the plain form, which a cycle traps until the node limit.
type BacktrackingConfig struct {
	// CheckCycles retreats from a state that is on the path already.
	CheckCycles bool
	// DepthLimit is the most moves in a path, and CostLimit the most that g + h may be; 0 is no limit.
	// With Deepening, they bound the last round.
	DepthLimit int
	CostLimit  float64
	Deepening  Deepening
	Heuristic  Estimate
	// Order tries the successor with the lowest h first. Equal ones keep the problem's order.
	Order bool
	// Prune retreats from a state that a Pruner calls hopeless, or whose h is +Inf.
	Prune bool
	// AllSolutions goes on after a goal, to count every path to one. Deepening ends with the first round that has any.
	AllSolutions bool
	// Limit is the most nodes to enter, over all rounds; 0 stands for DefaultLimit.
	Limit int
}

func (c BacktrackingConfig) settled() (_ BacktrackingConfig, err error) {
	switch {
	case c.DepthLimit < 0:
		return c, fmt.Errorf("the depth limit is %d, and must be 0 or more", c.DepthLimit)
	case !(c.CostLimit >= 0):
		return c, fmt.Errorf("the cost limit is %v, and must be 0 or more", c.CostLimit)
	case c.Deepening > ByCost:
		return c, fmt.Errorf("there is no kind %d of deepening", c.Deepening)
	}
	c.Limit, err = nodeLimit(c.Limit)
	return c, err
}
