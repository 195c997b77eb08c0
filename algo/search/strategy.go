package search

import (
	"cmp"
	"fmt"
	"math"
)

// Strategy is the choice of f, by which a graph search orders OPEN.
type Strategy uint8

const (
	// DepthFirst has f = −depth. It ignores costs, so a state keeps the first path that reaches it.
	DepthFirst Strategy = iota
	// BreadthFirst has f = depth, and ignores costs likewise. It finds the fewest moves.
	BreadthFirst
	// UniformCost has f = g, and finds a cheapest path.
	UniformCost
	// Greedy has f = h.
	Greedy
	// A has f = g + Weight·h.
	A
	// AStar has f = g + h, and finds a cheapest path if h is admissible.
	AStar
)

// UsesCosts reports whether a cheaper path to a known state replaces the old one.
func (s Strategy) UsesCosts() bool { return s >= UniformCost }

// UsesHeuristic reports whether h is part of f. If not, every h is 0.
func (s Strategy) UsesHeuristic() bool { return s >= Greedy }

// Ties says which of the nodes with equal f is expanded first. Values that agree to about 11 digits are equal.
type Ties uint8

const (
	// LowestH prefers the lowest h, and then the node that has waited longest.
	LowestH Ties = iota
	// Oldest prefers the node that has waited longest. An improved or reopened node starts waiting anew.
	Oldest
	// Newest prefers the node that has waited least.
	Newest
)

// GraphConfig sets up a graph search in any direction.
type GraphConfig struct {
	Strategy Strategy
	// Heuristic guides a forward search by ToGoal, and a backward one by FromStart.
	Heuristic Heuristic
	// Weight counts only in A; 0 stands for 1.
	Weight float64
	Ties   Ties
	// NoReopening drops even a cheaper path to a node in CLOSED.
	NoReopening bool
	// Limit ends the run after the step that has put more nodes than this on OPEN, counting a node again each
	// time it is improved or reopened; 0 stands for DefaultLimit.
	Limit int
}

// settled checks a configuration, and fills in its defaults.
func (c GraphConfig) settled() (_ GraphConfig, err error) {
	switch {
	case c.Strategy > AStar:
		return c, fmt.Errorf("there is no strategy %d", c.Strategy)
	case c.Ties > Newest:
		return c, fmt.Errorf("there is no rule %d for ties", c.Ties)
	case !(c.Weight >= 0) || math.IsInf(c.Weight, 1):
		return c, fmt.Errorf("the weight of h is %v, and must be finite and above 0", c.Weight)
	}
	if c.Weight = cmp.Or(c.Weight, 1); c.Strategy != A {
		c.Weight = 1
	}
	if !c.Strategy.UsesHeuristic() {
		c.Heuristic = Heuristic{}
	}
	c.Limit, err = nodeLimit(c.Limit)
	return c, err
}

func (c *GraphConfig) f(n *record) float64 {
	switch c.Strategy {
	case DepthFirst:
		return float64(-n.depth)
	case BreadthFirst:
		return float64(n.depth)
	case Greedy:
		return n.h
	default:
		// The conversion forbids a fused multiply-add, which only some processors would use.
		return n.g + float64(c.Weight*n.h)
	}
}

// entry places a node that is the given one to be put on OPEN.
func (c *GraphConfig) entry(id NodeID, n *record, turn int) entry {
	e := entry{f: rounded(c.f(n)), order: int32(turn), node: id}
	switch c.Ties {
	case LowestH:
		e.h = rounded(n.h)
	case Newest:
		e.order = -e.order
	}
	return e
}
