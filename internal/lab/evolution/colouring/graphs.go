package colouring

import (
	"math"
	"math/rand/v2"

	"aiviz/internal/lab/graphedit"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// family is a built-in or generated graph.
type family int

const (
	petersen family = iota
	australia
	wheel
	crown
	queens
	planted
	random
	empty
)

var familyNames = []string{"petersen", "australia", "wheel", "crown", "queens", "planted", "random", "empty"}

func (f family) sized() bool { return f == wheel || f == crown || f.generated() }

func (f family) generated() bool { return f == planted || f == random }

const australiaNodes, australiaEdges = "WA 1.5 5.5; NT 4.3 7.5; SA 4.8 4.5; Q 7.5 7; NSW 8.3 4.2; V 6.9 2.6; T 7.4 0.8",
	"WA NT; WA SA; NT SA; NT Q; SA Q; SA NSW; SA V; Q NSW; NSW V"

func (s *settings) graph() (graphedit.Graph, error) {
	if s.drawn() {
		return s.editing.Graph(false)
	}
	n, dice := s.size, rand.New(rand.NewPCG(uint64(s.variant), uint64(s.size)))
	switch s.family {
	case petersen:
		return build(10, func(i int) plotting.XY { return onRing(i, 5, 4.5/float64(1+i/5)) }, func(a, b int) bool {
			return b == a+5 || b < 5 && (b-a == 1 || b-a == 4) || a >= 5 && (b-a == 2 || b-a == 3)
		}), nil
	case australia:
		return graphedit.Text{Nodes: australiaNodes, Edges: australiaEdges}.Graph(false)
	case wheel:
		return build(n, func(i int) plotting.XY { return onRing(i, n-1, 4.5*float64(min(i, 1))) }, func(a, b int) bool {
			return a == 0 || b == a+1 || a == 1 && b == n-1
		}), nil
	case crown:
		return build(n, func(i int) plotting.XY { return plotting.XY{X: float64(i / 2), Y: float64(i%2) * float64(n) / 4} }, func(a, b int) bool {
			return a%2 != b%2 && a/2 != b/2
		}), nil
	case queens:
		return queensGraph(), nil
	case planted, random:
		// Only pairs from different thirds are joined in a planted graph, so three colours are enough.
		third, pairs := dice.Perm(n), float64(n-1)
		if s.family == planted {
			pairs = 2 * float64(n) / 3
		}
		return build(n, func(i int) plotting.XY { return onRing(i, n, 4.5) }, func(a, b int) bool {
			return (s.family == random || third[a]%3 != third[b]%3) && dice.Float64() < s.degree/pairs
		}), nil
	}
	return graphedit.Graph{}, nil
}

// queensGraph joins the squares of a 5 × 5 board that a queen's move connects. The rows are bowed, so that their edges lie apart.
func queensGraph() graphedit.Graph {
	const side = 5
	return build(side*side, func(i int) plotting.XY {
		x, y := float64(i%side-side/2), float64(i/side-side/2)
		return plotting.XY{X: number.Snap(2*x+0.15*y*y, 0.01), Y: number.Snap(0.15*x*x-2*y, 0.01)}
	}, func(a, b int) bool {
		across, up := b%side-a%side, b/side-a/side
		return across == 0 || up == 0 || across == up || across == -up
	})
}

// build asks about each pair of nodes once, with a < b.
func build(n int, place func(i int) plotting.XY, joined func(a, b int) bool) (g graphedit.Graph) {
	for a := range n {
		g.Nodes = append(g.Nodes, graphedit.Node{Name: graphedit.Name(a), At: place(a)})
		for b := a + 1; b < n; b++ {
			if joined(a, b) {
				g.Edges = append(g.Edges, graphedit.Edge{From: a, To: b})
			}
		}
	}
	return g
}

func onRing(i, n int, radius float64) plotting.XY {
	sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
	return plotting.XY{X: number.Snap(5+radius*sin, 0.01), Y: number.Snap(5+radius*cos, 0.01)}
}
