package search

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
)

// network is a problem given by its arcs. It starts at 0, and an arc's operator is its place in the list.
type network struct {
	size  int
	arcs  []Arc
	goals []State
}

// links makes a network from triples of from, to and cost.
func links(goal State, triples ...[3]float64) *network {
	n := &network{size: int(goal) + 1, goals: []State{goal}}
	for _, t := range triples {
		n.link(State(t[0]), State(t[1]), t[2])
	}
	return n
}

func (n *network) link(from, to State, cost float64) {
	n.size = max(n.size, int(from)+1, int(to)+1)
	n.arcs = append(n.arcs, Arc{from, Move{to, cost, int32(len(n.arcs))}})
}

func (n *network) Start() State        { return 0 }
func (n *network) IsGoal(s State) bool { return slices.Contains(n.goals, s) }
func (n *network) Goals() []State      { return n.goals }

func (n *network) Successors(from State, moves []Move) []Move {
	for _, arc := range n.arcs {
		if arc.From == from {
			moves = append(moves, arc.Move)
		}
	}
	return moves
}

func (n *network) Predecessors(to State, moves []Move) []Move {
	for _, arc := range n.arcs {
		if arc.To == to {
			moves = append(moves, Move{arc.From, arc.Cost, arc.Operator})
		}
	}
	return moves
}

type denseNetwork struct{ *network }

func (n denseNetwork) Size() int         { return n.size }
func (n denseNetwork) Index(s State) int { return n.size - 1 - int(s) }

// randomNetwork has loops, parallel arcs, arcs of no cost, and from no goal to three.
func randomNetwork(random *rand.Rand, largest int) *network {
	n := &network{size: 1 + random.IntN(largest)}
	state := func() State { return State(random.IntN(n.size)) }
	unit := []float64{1, 0.1, math.Sqrt2}[random.IntN(3)]
	costs := []int{2, 4, 50}[random.IntN(3)]
	for range n.size + random.IntN(3*n.size) {
		n.link(state(), state(), unit*float64(random.IntN(costs)))
	}
	for range []int{0, 1, 1, 1, 1, 1, 2, 3}[random.IntN(8)] {
		n.goals = append(n.goals, state())
	}
	return n
}

// truth is what gonum's Dijkstra says of each state.
type truth struct{ fromStart, toGoal []float64 }

func (n *network) dijkstra(cost func(Arc) float64) truth {
	ahead, behind := simple.NewWeightedDirectedGraph(0, math.Inf(1)), simple.NewWeightedDirectedGraph(0, math.Inf(1))
	join := func(g *simple.WeightedDirectedGraph, from, to State, weight float64) {
		if old, _ := g.Weight(int64(from), int64(to)); from != to && weight < old {
			g.SetWeightedEdge(simple.WeightedEdge{F: simple.Node(from), T: simple.Node(to), W: weight})
		}
	}
	for s := range n.size + 1 {
		ahead.AddNode(simple.Node(s))
		behind.AddNode(simple.Node(s))
	}
	for _, arc := range n.arcs {
		join(ahead, arc.From, arc.To, cost(arc))
		join(behind, arc.To, arc.From, cost(arc))
	}
	for _, goal := range n.goals {
		join(behind, State(n.size), goal, 0)
	}
	from, to := path.DijkstraFrom(simple.Node(0), ahead), path.DijkstraFrom(simple.Node(n.size), behind)
	var t truth
	for s := range int64(n.size) {
		t.fromStart, t.toGoal = append(t.fromStart, from.WeightTo(s)), append(t.toGoal, to.WeightTo(s))
	}
	return t
}

func (n *network) cheapest() truth { return n.dijkstra(func(a Arc) float64 { return a.Cost }) }
func (n *network) shortest() truth { return n.dijkstra(func(Arc) float64 { return 1 }) }

func table(values ...float64) Estimate { return func(s State) float64 { return values[s] } }

// admissible is each true cost, or none or some of it, and so is seldom consistent.
func (t truth) admissible(random *rand.Rand) Heuristic {
	shrink := func(costs []float64) Estimate {
		values := make([]float64, len(costs))
		for i, cost := range costs {
			values[i] = []float64{0, cost, min(cost, 1000) * random.Float64()}[random.IntN(3)]
		}
		return table(values...)
	}
	return Heuristic{ToGoal: shrink(t.toGoal), FromStart: shrink(t.fromStart)}
}

// eachNetwork checks seeded networks, hashed and dense in turn.
func eachNetwork(t *testing.T, count, largest int, check func(*network, Reversible, *rand.Rand)) {
	t.Helper()
	for seed := range uint64(count) {
		random := rand.New(rand.NewPCG(seed, 9))
		n := randomNetwork(random, largest)
		check(n, []Reversible{n, denseNetwork{n}}[seed%2], random)
		if t.Failed() {
			t.Fatalf("seed %d: %+v", seed, *n)
		}
	}
}

type solver interface {
	Step() bool
	Solution() (Path, bool)
}

// must is for runs that the test knows to be well set up.
func must[R any](run R, err error) R {
	if err != nil {
		panic(err)
	}
	return run
}

func finish[R solver](run R, err error) R {
	for must(run, err).Step() {
		continue
	}
	return run
}

// solved returns a run's cost and number of moves, or +Inf, once it has checked that the path is a real one.
func (n *network) solved(t *testing.T, run solver) (cost, moves float64) {
	t.Helper()
	p, ok := run.Solution()
	if !ok {
		return math.Inf(1), math.Inf(1)
	}
	states := p.States()
	if p.From != n.Start() || !n.IsGoal(states[len(states)-1]) {
		t.Errorf("%v is no way from the start to a goal", states)
	}
	for i, m := range p.Moves {
		if arc := (Arc{states[i], m}); n.arcs[m.Operator] != arc {
			t.Errorf("there is no arc %v", arc)
		}
	}
	return p.Cost(), float64(len(p.Moves))
}

func near(a, b float64) bool { return a == b || math.Abs(a-b) < 1e-9 }

// plane is a square of cells with eight moves of uneven costs, large enough to fill many pages.
type plane struct{ side int }

func (p plane) Start() State        { return 0 }
func (p plane) Goals() []State      { return []State{State(p.side*p.side - 1)} }
func (p plane) IsGoal(s State) bool { return int(s) == p.side*p.side-1 }

func (p plane) Predecessors(to State, moves []Move) []Move { return p.Successors(to, moves) }

func (p plane) Successors(from State, moves []Move) []Move {
	for i := range 9 {
		if x, y := int(from)%p.side+i%3-1, int(from)/p.side+i/3-1; i != 4 && min(x, y) >= 0 && max(x, y) < p.side {
			to := State(y*p.side + x)
			moves = append(moves, Move{To: to, Cost: float64(1 + (from^to)%7)})
		}
	}
	return moves
}

type densePlane struct{ plane }

func (p densePlane) Size() int         { return p.side * p.side }
func (p densePlane) Index(s State) int { return int(s) }

// rough is inconsistent, and has many local minima.
func rough(s State) float64 { return float64(s * 2654435761 >> 7 % 13) }
