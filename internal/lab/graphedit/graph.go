// Package graphedit is a graph that users draw: its value, its text in a lesson's settings, and the gestures that edit it.
package graphedit

import (
	"slices"
	"strconv"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/plotting"
)

// The limits.
const (
	MaxNodes = 256
	MaxEdges = 4000
	// MaxMagnitude bounds places, numbers and weights.
	MaxMagnitude = 1e9
)

// Optional is a number that may be left out.
type Optional struct {
	Value float64
	Given bool
}

// Node may have a number, such as an estimate of its distance to a goal.
type Node struct {
	Name   string
	At     plotting.XY
	Number Optional
}

// Edge joins two different nodes, by their indices.
type Edge struct {
	From, To int
	Weight   Optional
}

// Graph is never changed in place. Its methods return changed copies.
type Graph struct {
	Nodes    []Node
	Edges    []Edge
	Directed bool
}

// Name is the i-th of A to Z, A2 to Z2, and so on.
func Name(i int) string {
	name := string(rune('A' + i%26))
	if i >= 26 {
		name += strconv.Itoa(1 + i/26)
	}
	return name
}

// Find is the index of the node with a name, or -1.
func (g Graph) Find(name string) int {
	return slices.IndexFunc(g.Nodes, func(n Node) bool { return n.Name == name })
}

// Between is the index of the edge that leads from one node to another, or -1.
func (g Graph) Between(from, to int) int {
	return slices.IndexFunc(g.Edges, func(e Edge) bool { return g.ends(e) == g.ends(Edge{From: from, To: to}) })
}

// ends are the same for two edges only if one repeats the other.
func (g Graph) ends(e Edge) [2]int {
	if g.Directed {
		return [2]int{e.From, e.To}
	}
	return [2]int{min(e.From, e.To), max(e.From, e.To)}
}

// Places lists where the nodes are.
func (g Graph) Places() []plotting.XY {
	places := make([]plotting.XY, len(g.Nodes))
	for i, n := range g.Nodes {
		places[i] = n.At
	}
	return places
}

// Nearest is the node closest to a place, in a graph that has any.
func (g Graph) Nearest(to plotting.XY) (nearest int) {
	for i, n := range g.Nodes {
		if r2.Norm2(r2.Sub(n.At, to)) < r2.Norm2(r2.Sub(g.Nodes[nearest].At, to)) {
			nearest = i
		}
	}
	return nearest
}

// WithNodeAt adds a node with the first free name.
func (g Graph) WithNodeAt(at plotting.XY) Graph {
	free := 0
	for g.Find(Name(free)) >= 0 {
		free++
	}
	g.Nodes = append(slices.Clip(g.Nodes), Node{Name: Name(free), At: at})
	return g
}

// Moved puts a node in another place.
func (g Graph) Moved(node int, to plotting.XY) Graph {
	g.Nodes = slices.Clone(g.Nodes)
	g.Nodes[node].At = to
	return g
}

// WithEdge adds an edge.
func (g Graph) WithEdge(e Edge) Graph {
	g.Edges = append(slices.Clip(g.Edges), e)
	return g
}

// WithoutEdge removes an edge.
func (g Graph) WithoutEdge(edge int) Graph {
	g.Edges = slices.Concat(g.Edges[:edge], g.Edges[edge+1:])
	return g
}

// WithoutNode removes a node and its edges.
func (g Graph) WithoutNode(node int) Graph {
	rest := Graph{Nodes: slices.Concat(g.Nodes[:node], g.Nodes[node+1:]), Directed: g.Directed}
	for _, e := range g.Edges {
		if e.From == node || e.To == node {
			continue
		}
		if e.From > node {
			e.From--
		}
		if e.To > node {
			e.To--
		}
		rest.Edges = append(rest.Edges, e)
	}
	return rest
}
