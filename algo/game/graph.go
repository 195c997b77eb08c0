package game

import (
	"fmt"
	"math"
)

// MaxPositions is the size of the largest game graph.
const MaxPositions = 200_000

// Graph is a game with equal positions merged, and solved.
type Graph struct {
	// Vertices are in breadth-first order, so the first is the start.
	Vertices []Vertex
	index    map[Position]int
}

// Vertex is a position of a Graph.
type Vertex struct {
	Position Position
	// Ply is the fewest moves that reach it.
	Ply  int
	Arcs []Arc
	// Result is MaxWins, MinWins or Draw, with the best play. A Scored end goes by its sign.
	Result Outcome
	// Plies is how long the game then lasts, if the winner hurries and the loser holds out.
	Plies int
	// Best is the place in Arcs of that play's move, the first among equals, or −1 at an end.
	Best int
	// Nodes and Games count the nodes and leaves of the tree that the vertex unfolds to. They are exact up to 2⁵³.
	Nodes, Games float64
}

// Arc is a move to the vertex with the number To.
type Arc struct{ To, Code int }

// NewGraph solves the game from a position. It refuses one of more than limit positions, or of MaxPositions.
func NewGraph(g Game, from Position, limit int) (*Graph, error) {
	limit = min(limit, MaxPositions)
	graph := &Graph{Vertices: []Vertex{{Position: from}}, index: map[Position]int{from: 0}}
	for i := 0; i < len(graph.Vertices); i++ {
		moves := Legal(g, graph.Vertices[i].Position)
		arcs := make([]Arc, len(moves))
		for j, m := range moves {
			to, ok := graph.index[m.To]
			if !ok {
				to, graph.index[m.To] = len(graph.Vertices), len(graph.Vertices)
				graph.Vertices = append(graph.Vertices, Vertex{Position: m.To, Ply: graph.Vertices[i].Ply + 1})
			}
			arcs[j] = Arc{to, m.Code}
		}
		if graph.Vertices[i].Arcs = arcs; len(graph.Vertices) > limit {
			return nil, fmt.Errorf("the game has more than the limit of %d positions", limit)
		}
	}
	graph.solve(g, &graph.Vertices[0])
	return graph, nil
}

func (graph *Graph) solve(g Game, v *Vertex) {
	v.Nodes, v.Best = 1, -1
	if len(v.Arcs) == 0 {
		v.Result, v.Games = result(g, v.Position), 1
	}
	best := math.MinInt
	for i, arc := range v.Arcs {
		child := &graph.Vertices[arc.To]
		if child.Result == InPlay {
			graph.solve(g, child)
		}
		v.Nodes, v.Games = v.Nodes+child.Nodes, v.Games+child.Games
		if merit := child.merit(v.Position.Turn); merit > best {
			best, v.Best, v.Result, v.Plies = merit, i, child.Result, child.Plies+1
		}
	}
}

func (v *Vertex) merit(p Player) int {
	switch v.Result {
	case p.Wins():
		return MaxPositions - v.Plies
	case Draw:
		return 0
	default:
		return v.Plies - MaxPositions
	}
}

func result(g Game, end Position) Outcome {
	if outcome := g.Outcome(end); outcome != Scored {
		return outcome
	}
	switch value := g.Evaluate(end); {
	case value > 0:
		return MaxWins
	case value < 0:
		return MinWins
	}
	return Draw
}

// Find gives the number of a position's vertex.
func (graph *Graph) Find(p Position) (int, bool) {
	i, ok := graph.index[p]
	return i, ok
}

// Strategy is an AND/OR subtree, with its equal positions merged: one move wherever its player moves (OR),
// and every move wherever the other does (AND).
type Strategy struct {
	Player Player
	// Arcs has the strategy's moves from each vertex, and Reached says which vertices can come up.
	Arcs    [][]Arc
	Reached []bool
}

// Strategy wins for a player from a vertex or, if its Result is a Draw, never loses. There is none if the other player wins.
func (graph *Graph) Strategy(from int, p Player) (Strategy, bool) {
	if graph.Vertices[from].Result == p.Other().Wins() {
		return Strategy{}, false
	}
	s := Strategy{Player: p, Arcs: make([][]Arc, len(graph.Vertices)), Reached: make([]bool, len(graph.Vertices))}
	s.Reached[from] = true
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		v := &graph.Vertices[queue[0]]
		arcs := v.Arcs
		if v.Position.Turn == p && v.Best >= 0 {
			arcs = arcs[v.Best : v.Best+1]
		}
		s.Arcs[queue[0]] = arcs
		for _, arc := range arcs {
			if !s.Reached[arc.To] {
				s.Reached[arc.To], queue = true, append(queue, arc.To)
			}
		}
	}
	return s, true
}
