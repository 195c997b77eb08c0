// Package graph is the search of a weighted graph that is given node by node. A state is a node's index.
package graph

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"aiviz/algo/search"
)

// Edge joins two nodes. Its index is the Operator of the moves along it.
type Edge struct {
	From, To int
	Cost     float64
}

// Graph describes a problem.
type Graph struct {
	Nodes    int
	Edges    []Edge
	Directed bool
	Start    int
	Goals    []int
	// H holds each node's heuristic value. It may be nil.
	H []float64
}

// Problem is a checked graph. A node's moves come in the order of the edges.
type Problem struct {
	start   search.State
	goals   []search.State
	isGoal  []bool
	h       []float64
	out, in [][]search.Move
}

// New checks a graph.
func New(g Graph) (*Problem, error) {
	outside := func(node int) bool { return node < 0 || node >= g.Nodes }
	if outside(g.Start) || slices.ContainsFunc(g.Goals, outside) {
		return nil, errors.New("the start and the goals must be nodes of the graph")
	}
	if g.H != nil && len(g.H) != g.Nodes {
		return nil, fmt.Errorf("there are %d heuristic values for %d nodes", len(g.H), g.Nodes)
	}
	if node := slices.IndexFunc(g.H, func(h float64) bool { return h < 0 || math.IsNaN(h) }); node >= 0 {
		return nil, fmt.Errorf("node %d: the heuristic value must be 0 or more, not %g", node+1, g.H[node])
	}
	p := &Problem{
		start: search.State(g.Start), isGoal: make([]bool, g.Nodes), h: make([]float64, g.Nodes),
		out: make([][]search.Move, g.Nodes), in: make([][]search.Move, g.Nodes),
	}
	copy(p.h, g.H)
	for _, goal := range g.Goals {
		if !p.isGoal[goal] {
			p.isGoal[goal], p.goals = true, append(p.goals, search.State(goal))
		}
	}
	for i, e := range g.Edges {
		if outside(e.From) || outside(e.To) {
			return nil, fmt.Errorf("edge %d: its ends must be nodes of the graph", i+1)
		}
		if e.Cost < 0 || math.IsNaN(e.Cost) || math.IsInf(e.Cost, 1) {
			return nil, fmt.Errorf("edge %d: the cost must be finite and 0 or more, not %g", i+1, e.Cost)
		}
		p.join(e.From, e.To, e.Cost, int32(i))
		if !g.Directed && e.From != e.To {
			p.join(e.To, e.From, e.Cost, int32(i))
		}
	}
	return p, nil
}

func (p *Problem) join(from, to int, cost float64, edge int32) {
	p.out[from] = append(p.out[from], search.Move{To: search.State(to), Cost: cost, Operator: edge})
	p.in[to] = append(p.in[to], search.Move{To: search.State(from), Cost: cost, Operator: edge})
}

func (p *Problem) Start() search.State        { return p.start }
func (p *Problem) IsGoal(s search.State) bool { return p.isGoal[s] }
func (p *Problem) Goals() []search.State      { return slices.Clone(p.goals) }
func (p *Problem) Size() int                  { return len(p.h) }
func (p *Problem) Index(s search.State) int   { return int(s) }

func (p *Problem) Successors(from search.State, moves []search.Move) []search.Move {
	return append(moves, p.out[from]...)
}

func (p *Problem) Predecessors(to search.State, moves []search.Move) []search.Move {
	return append(moves, p.in[to]...)
}

// Heuristics has only the values "given" with the graph.
func (p *Problem) Heuristics() []search.Heuristic {
	return []search.Heuristic{{Name: "given", ToGoal: func(s search.State) float64 { return p.h[s] }}}
}

// MaxMartelli is the largest n that Martelli takes.
const MaxMartelli = 24

// Martelli is the graph of A. Martelli (1977) that leads from node n down to node 0. Its heuristic is admissible
// but not consistent, and A* makes 2ⁿ⁻¹ expansions before it chooses the goal.
func Martelli(n int) (Graph, error) {
	if n < 2 || n > MaxMartelli {
		return Graph{}, fmt.Errorf("the graph needs from 2 to %d nodes before its goal, not %d", MaxMartelli, n)
	}
	g := Graph{Nodes: n + 1, Directed: true, Start: n, Goals: []int{0}, H: make([]float64, n+1)}
	for i := n; i > 1; i-- {
		g.H[i] = float64(int(1)<<(i-1) + 2*i - 3)
		for j := i - 1; j > 0; j-- {
			g.Edges = append(g.Edges, Edge{From: i, To: j, Cost: float64(int(1)<<(i-2) + i - int(1)<<(j-1) - j)})
		}
	}
	g.Edges = append(g.Edges, Edge{From: 1, To: 0, Cost: float64(int(1)<<(n-1) + n - 2)})
	return g, nil
}
