// Package colouring is graph colouring as a problem for evolution, in two encodings that share one cost.
package colouring

import (
	"fmt"
	"slices"

	"aiviz/algo/evolve"
)

const (
	// MaxNodes is the size of the largest graph.
	MaxNodes = 256
	// ConflictCost is what an edge with both ends alike costs, when a colour costs 1. One more colour always
	// mends a conflict, so with enough colours the cheapest colouring has no conflict.
	ConflictCost = 2
)

// Encoding is what a chromosome stands for.
type Encoding uint8

// The encodings.
const (
	// Direct has each node's colour, counted from 0.
	Direct Encoding = iota
	// Indirect is an order of the nodes. Each in turn takes the first colour that the fewest of its neighbours have.
	Indirect
)

// Problem is an evolve.Problem.
type Problem struct {
	Encoding Encoding
	// Palette is the number of colours to choose from.
	Palette    int
	edges      [][2]int
	neighbours [][]int
}

// New checks a graph whose nodes count from 0. A palette of 0 is one more than the largest degree, which is always enough.
func New(nodes int, edges [][2]int, encoding Encoding, palette int) (*Problem, error) {
	if nodes < 1 || nodes > MaxNodes {
		return nil, fmt.Errorf("the graph has %d nodes, and needs from 1 to %d", nodes, MaxNodes)
	}
	if palette < 0 || palette > MaxNodes {
		return nil, fmt.Errorf("the palette has %d colours, and needs from 1 to %d", palette, MaxNodes)
	}
	p := &Problem{Encoding: encoding, Palette: palette, edges: slices.Clone(edges), neighbours: make([][]int, nodes)}
	for i, edge := range edges {
		switch a, b := edge[0], edge[1]; {
		case min(a, b) < 0 || max(a, b) >= nodes:
			return nil, fmt.Errorf("edge %d ends at a node that the graph does not have", i+1)
		case a == b:
			return nil, fmt.Errorf("edge %d joins a node to itself", i+1)
		case slices.Contains(p.neighbours[a], b):
			return nil, fmt.Errorf("edge %d repeats an earlier one", i+1)
		default:
			p.neighbours[a], p.neighbours[b] = append(p.neighbours[a], b), append(p.neighbours[b], a)
		}
	}
	if palette == 0 {
		for _, others := range p.neighbours {
			p.Palette = max(p.Palette, len(others)+1)
		}
	}
	return p, nil
}

// Space has a gene for each node.
func (p *Problem) Space() evolve.Space {
	nodes, values := len(p.neighbours), p.Palette
	if p.Encoding == Indirect {
		values = nodes
	}
	return evolve.Space{Loci: slices.Repeat([]evolve.Locus{{Max: float64(values - 1), Whole: true}}, nodes), Permutation: p.Encoding == Indirect}
}

// Cost is that of the chromosome's Colours.
func (p *Problem) Cost(genes []float64) float64 { return p.Score(p.Colours(genes)).Cost() }

// Colours decodes a chromosome into each node's colour.
func (p *Problem) Colours(genes []float64) []int {
	colours := make([]int, len(genes))
	if p.Encoding == Direct {
		for node, gene := range genes {
			colours[node] = int(gene)
		}
		return colours
	}
	var coloured [MaxNodes]bool
	clashes := make([]int, p.Palette)
	for _, gene := range genes {
		node := int(gene)
		clear(clashes)
		for _, other := range p.neighbours[node] {
			if coloured[other] {
				clashes[colours[other]]++
			}
		}
		colours[node], coloured[node] = slices.Index(clashes, slices.Min(clashes)), true
	}
	return colours
}

// Score counts the colours that are used, and the edges whose ends have the same one.
type Score struct{ Colours, Conflicts int }

// Cost is Colours + ConflictCost × Conflicts.
func (s Score) Cost() float64 { return float64(s.Colours + ConflictCost*s.Conflicts) }

// Score judges a colouring.
func (p *Problem) Score(colours []int) (s Score) {
	var used [MaxNodes]bool
	for _, colour := range colours {
		if !used[colour] {
			used[colour] = true
			s.Colours++
		}
	}
	for _, edge := range p.edges {
		if colours[edge[0]] == colours[edge[1]] {
			s.Conflicts++
		}
	}
	return s
}
