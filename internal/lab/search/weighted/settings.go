// Package weighted is the Search tab's graph, whose nodes, edges, costs and heuristic values users edit.
package weighted

import (
	"math"
	"strconv"
	"strings"

	"aiviz/algo/search/graph"
	"aiviz/internal/lab"
	"aiviz/internal/lab/graphedit"
	"aiviz/internal/lab/search/choice"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Problem is the weighted graph.
func Problem() subject.Problem {
	return subject.Problem{Choice: choice.Graph, New: func() subject.Settings { return new(settings) }}
}

const (
	familyKey   = "graph"
	chainKey    = "chain"
	directedKey = "directed"
	startKey    = "start"
	goalsKey    = "goals"
)

type family int

const (
	example family = iota
	exponential
	blank
)

type settings struct {
	family   family
	chain    int
	directed bool
	start    string
	goals    string
	editing  graphedit.Settings
}

func (s *settings) Fields() setting.Fields {
	return append(setting.Fields{
		setting.Listed(&s.family, familyKey, "example", "exponential", "blank").Doc("Graph", "The graph to start from. Nodes and edges of the lesson's own take its place."),
		setting.Integer(&s.chain, chainKey, 5, 2, 20).Slide(2, 10, 1).Doc("Nodes before the goal", "Each one more doubles the work of A*."),
		setting.Flag(&s.directed, directedKey, false).Doc("Directed", "An edge leads only from its first node to its second.").In(setting.More),
		setting.Text(&s.start, startKey, "").Doc("Start", "The node to start from. Empty for the first.").In(setting.More),
		setting.Text(&s.goals, goalsKey, "").Doc("Goals", "The goal nodes, with commas between them. Empty for the last node.").In(setting.More),
	}, s.editing.Fields()...)
}

func (s *settings) drawn() bool { return s.editing.Text != graphedit.Text{} }

func (s *settings) graph() (graphedit.Graph, error) {
	switch {
	case s.drawn():
		return s.editing.Graph(s.directed)
	case s.family == exponential:
		return martelli(s.chain)
	case s.family == blank:
		return graphedit.Text{Nodes: "S 0 0; G 10 0"}.Graph(s.directed)
	}
	return graphedit.Text{
		Nodes: "S 0 3 7; A 3 6 6; B 3 0 5; C 5.5 3 4; D 8 6 3; E 8 0 2; G 11 3 0",
		Edges: "S A 2; S B 3; A C 3; A D 6; B C 1; B E 7; C D 2; C E 3; D G 3; E G 4",
	}.Graph(s.directed)
}

func given(value float64) graphedit.Optional { return graphedit.Optional{Value: value, Given: true} }

// martelli goes clockwise round an ellipse, from the start to the goal.
func martelli(n int) (graphedit.Graph, error) {
	made, err := graph.Martelli(n)
	if err != nil {
		return graphedit.Graph{}, err
	}
	g := graphedit.Graph{Directed: true}
	for i := range made.Nodes {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(made.Nodes))
		at := plotting.XY{X: number.Snap(-6*cos, 0.1), Y: number.Snap(4*sin, 0.1)}
		g.Nodes = append(g.Nodes, graphedit.Node{Name: "n" + strconv.Itoa(n-i), At: at, Number: given(made.H[n-i])})
	}
	for _, e := range made.Edges {
		g.Edges = append(g.Edges, graphedit.Edge{From: n - e.From, To: n - e.To, Weight: given(e.Cost)})
	}
	return g, nil
}

func find(g graphedit.Graph, key, name string) (int, error) {
	names := make([]string, len(g.Nodes))
	for i, node := range g.Nodes {
		names[i] = node.Name
	}
	node, err := setting.IndexOf(names, name)
	if err != nil {
		return 0, lab.Refuse(key, "there is no node %q", name)
	}
	return node, nil
}

// ends finds the start and the goals.
func (s *settings) ends(g graphedit.Graph) (start int, goals []int, err error) {
	if name := strings.TrimSpace(s.start); name != "" {
		if start, err = find(g, startKey, name); err != nil {
			return 0, nil, err
		}
	}
	for name := range strings.SplitSeq(s.goals, ",") {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		goal, err := find(g, goalsKey, name)
		if err != nil {
			return 0, nil, err
		}
		goals = append(goals, goal)
	}
	if goals == nil {
		goals = []int{len(g.Nodes) - 1}
	}
	return start, goals, nil
}

func (s *settings) Open(l lesson.Lesson, _ subject.Kind) (subject.Subject, error) {
	g, err := s.graph()
	if err != nil {
		return nil, err
	}
	if len(g.Nodes) == 0 {
		return nil, lab.Refuse(graphedit.NodesKey, "a graph needs a node")
	}
	described := graph.Graph{Nodes: len(g.Nodes), Directed: g.Directed}
	if described.Start, described.Goals, err = s.ends(g); err != nil {
		return nil, err
	}
	for _, node := range g.Nodes {
		if described.H = append(described.H, node.Number.Value); node.Number.Value < 0 {
			return nil, lab.Refuse(graphedit.NodesKey, "the heuristic value of %s must be 0 or more", node.Name)
		}
	}
	for i, e := range g.Edges {
		if !e.Weight.Given {
			g.Edges[i].Weight = given(1)
		}
		described.Edges = append(described.Edges, graph.Edge{From: e.From, To: e.To, Cost: g.Edges[i].Weight.Value})
	}
	p, err := graph.New(described)
	if err != nil {
		return nil, &setting.Error{Key: graphedit.EdgesKey, Err: err}
	}
	return newModel(l, *s, g, p), nil
}
