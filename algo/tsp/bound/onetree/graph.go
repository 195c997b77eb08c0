// Package onetree is what the Held-Karp bound and the Lin-Kernighan solver share: a problem
// restated as a symmetric graph with whole costs, its short edges, and the 1-trees that tell which
// of them a good tour is likely to use.
package onetree

import (
	"math"
	"slices"

	"aiviz/algo/tsp"
)

// None stands where there is no node.
const None = -1

// costBits is the size of the largest cost. It keeps whole distances exact and short sums in range.
const costBits = 52

// Graph is a problem with symmetric whole costs. Its numbering owes nothing to the order of a
// file: cities with coordinates follow a space-filling curve, and the others are shuffled.
//
// A city of a Directed graph is two nodes on a fixed edge: travellers arrive at the even one and
// leave from the next. Only edges between an even and an odd node exist.
type Graph struct {
	Directed bool
	// Whole says that every distance is a whole number.
	Whole bool
	// Scale is the power of two that turns a distance into a cost, which is then rounded down.
	Scale float64
	// Penalty is added to the cost of each edge of a node. It changes all tours alike.
	Penalty []int64

	problem *tsp.Problem
	// placed holds the coordinates by node, and is empty for a matrix.
	placed tsp.Problem
	cities int
	cityOf []int32
	nodeOf []int32
	// fixed holds each node's partners on fixed edges, filled from the front.
	fixed [][2]int32
}

// NewGraph restates a valid problem.
func NewGraph(p *tsp.Problem) *Graph {
	g := &Graph{Directed: p.Asymmetric, problem: p, placed: tsp.Problem{Metric: p.Metric}, cities: p.Len()}
	g.nodeOf = make([]int32, g.cities)
	for _, city := range neutralOrder(p) {
		g.nodeOf[city] = int32(len(g.cityOf))
		g.cityOf = append(g.cityOf, city)
		if g.Directed {
			g.cityOf = append(g.cityOf, city)
		}
		if p.Metric != tsp.Explicit {
			g.placed.Coords = append(g.placed.Coords, p.Coords[city])
		}
	}
	g.Penalty = make([]int64, g.Len())
	g.fixed = slices.Repeat([][2]int32{{None, None}}, g.Len())
	leaving := int32(0)
	if g.Directed {
		leaving = 1
		for _, node := range g.nodeOf {
			g.fix(node, node+1)
		}
	}
	for _, edge := range p.FixedEdges {
		g.fix(g.nodeOf[edge[0]]+leaving, g.nodeOf[edge[1]])
	}
	longest, whole := survey(p)
	_, bits := math.Frexp(longest)
	g.Whole, g.Scale = whole, math.Ldexp(1, min(costBits-bits, 1000))
	return g
}

// survey bounds the size of the distances, and says whether all are whole.
func survey(p *tsp.Problem) (longest float64, whole bool) {
	if p.Metric != tsp.Explicit {
		whole = p.Metric != tsp.Euclidean && p.Metric != tsp.GreatCircle
		if p.Metric.OnGlobe() {
			const pastHalfTheEquator = 20_100
			return pastHalfTheEquator, whole
		}
		low, high := boundingBox(p.Coords)
		if longest = high.X - low.X + high.Y - low.Y; whole {
			longest++
		}
		return longest, whole
	}
	n, whole := p.Len(), true
	for from := range n {
		for to, distance := range p.Matrix[from*n:][:n] {
			if to != from {
				longest, whole = max(longest, math.Abs(distance)), whole && distance == math.Floor(distance)
			}
		}
	}
	return longest, whole
}

func boundingBox(places []tsp.Point) (low, high tsp.Point) {
	low, high = places[0], places[0]
	for _, at := range places {
		low = tsp.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}
		high = tsp.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	return low, high
}

func upTo(n int) []int32 {
	list := make([]int32, n)
	for i := range list {
		list[i] = int32(i)
	}
	return list
}

func (g *Graph) fix(a, b int32) {
	if !g.IsFixed(a, b) {
		link(g.fixed, a, b)
	}
}

// link records an edge in the first free place of both its nodes.
func link(partners [][2]int32, a, b int32) {
	for _, ends := range [2][2]int32{{a, b}, {b, a}} {
		if places := &partners[ends[0]]; places[0] == None {
			places[0] = ends[1]
		} else {
			places[1] = ends[1]
		}
	}
}

// Len is the number of nodes.
func (g *Graph) Len() int { return len(g.cityOf) }

func (g *Graph) IsFixed(a, b int32) bool { return g.fixed[a][0] == b || g.fixed[a][1] == b }

// mayJoin reports whether a tour is free to use an edge between two nodes, or to do without.
func (g *Graph) mayJoin(a, b int32) bool {
	return a != b && g.fixed[a][1] == None && g.fixed[b][1] == None && g.fixed[a][0] != b && (!g.Directed || (a^b)&1 == 1)
}

// Cost is the cost of an edge, with the penalties.
func (g *Graph) Cost(a, b int32) int64 { return g.plainCost(a, b) + g.Penalty[a] + g.Penalty[b] }

func (g *Graph) plainCost(a, b int32) int64 {
	if len(g.placed.Coords) > 0 {
		// One order for both directions, lest a formula round them differently.
		return int64(g.placed.Distance(int(min(a, b)), int(max(a, b))) * g.Scale)
	}
	from, to := g.Cities(a, b)
	if from == to {
		return 0
	}
	return int64(math.Floor(g.problem.Matrix[from*g.cities+to] * g.Scale))
}

// Cities gives the cities of an edge, in the direction of travel if it has one.
func (g *Graph) Cities(a, b int32) (from, to int) {
	if g.Directed && a&1 == 0 {
		a, b = b, a
	}
	return int(g.cityOf[a]), int(g.cityOf[b])
}

// AppendNodes appends the nodes of some cities. A tour of cities gives a tour of nodes.
func (g *Graph) AppendNodes(nodes []int32, cities []int) []int32 {
	for _, city := range cities {
		nodes = append(nodes, g.nodeOf[city])
		if g.Directed {
			nodes = append(nodes, g.nodeOf[city]+1)
		}
	}
	return nodes
}

// AppendTour appends the cities of a tour of nodes, starting with the given city.
func (g *Graph) AppendTour(cities []int, nodes []int32, first int) []int {
	n, stride := len(nodes), 1
	at := slices.Index(nodes, g.nodeOf[first])
	if g.Directed {
		if stride = 2; nodes[(at+1)%n] != nodes[at]+1 {
			stride = n - 2
		}
	}
	for range g.cities {
		cities = append(cities, int(g.cityOf[nodes[at]]))
		if at += stride; at >= n {
			at -= n
		}
	}
	return cities
}
