// Package colouring is the Evolution tab's problem of colouring a graph.
package colouring

import (
	"fmt"
	"strconv"
	"sync"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/colouring"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/choice"
	"aiviz/internal/lab/evolution/shown"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/lab/graphedit"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// Problem is the entry in the population lab's list.
func Problem() subject.Problem {
	return subject.Problem{Choice: choice.Colouring, Method: "ga", New: func() subject.ProblemSettings { return new(settings) }}
}

const (
	familyKey  = "graph"
	sizeKey    = "graph-size"
	degreeKey  = "degree"
	variantKey = "graph-seed"
	// mostBuilt keeps every built-in graph within the limit of edges.
	mostBuilt = 120
)

type settings struct {
	family                 family
	size, variant, palette int
	degree                 float64
	encoding               colouring.Encoding
	which                  shown.Which
	editing                graphedit.Settings
}

func (s *settings) Fields() setting.Fields {
	return append(setting.Fields{
		setting.Listed(&s.family, familyKey, familyNames...).Doc("Graph", "A graph to start from. Any of them can be edited."),
		setting.Integer(&s.size, sizeKey, 20, 4, mostBuilt).Slide(4, 60, 1).Doc("Nodes", "The size of a wheel, crown, planted or random graph."),
		setting.Number(&s.degree, degreeKey, 4, 0, 40).Slide(1, 12, 0.5).Doc("Mean degree", "The expected number of neighbours in a planted or random graph.").In(setting.More),
		setting.Integer(&s.variant, variantKey, 1, 0, 1e9).Doc("Graph seed", "Chooses the planted or random graph. It is apart from the run's seed, so that many runs face one graph.").In(setting.More),
		setting.OneOf(&s.encoding, "representation", setting.Named("direct", colouring.Direct), setting.Named("indirect", colouring.Indirect)).
			Doc("Encoding", "A colour for each node, or an order in which the nodes are coloured greedily."),
		setting.Integer(&s.palette, "colours", 0, 0, colouring.MaxNodes).Slide(0, 10, 1).
			Doc("Colours", "How many there are to choose from. 0 gives one more than the largest degree, which is always enough.").In(setting.More),
		s.which.Field(),
	}, s.editing.Fields()...)
}

func (s *settings) drawn() bool { return s.editing.Text != graphedit.Text{} }

type model struct {
	settings
	graphedit.Editor
	// problem is nil while the graph has no nodes.
	problem *colouring.Problem
	// chromatic is 0 if it is too hard to find.
	chromatic func() int
}

func (s *settings) Open(l lesson.Lesson) (subject.Subject, error) {
	g, err := s.graph()
	if err != nil {
		return nil, err
	}
	// Once edited, a graph must not turn back into its family when its last node goes.
	m := &model{settings: *s, Editor: graphedit.NewEditor(l.With(familyKey, familyNames[empty]), s.editing, g)}
	if len(g.Nodes) == 0 {
		return m, nil
	}
	edges := make([][2]int, len(g.Edges))
	for i, e := range g.Edges {
		edges[i] = [2]int{e.From, e.To}
	}
	m.chromatic = sync.OnceValue(func() int {
		const work = 5_000_000
		colours, _ := m.problem.Chromatic(work / (len(g.Nodes) + len(edges)))
		return colours
	})
	m.problem, err = colouring.New(len(g.Nodes), edges, s.encoding, s.palette)
	return m, err
}

func (m *model) Problem() evolve.Problem {
	if m.problem == nil {
		return shown.Nothing{}
	}
	return m.problem
}

func (m *model) Score() subject.Score { return subject.Score{Name: "cost"} }

func (m *model) Controls(own lab.Controls) lab.Controls {
	for _, key := range []string{graphedit.NodesKey, graphedit.EdgesKey, "frame"} {
		own.Resets(key, familyKey)
	}
	if m.drawn() {
		own.At(familyKey).Overridden("by hand")
	}
	if m.drawn() || !m.family.sized() {
		own.Hide(sizeKey)
	}
	if m.drawn() || !m.family.generated() {
		own.Hide(degreeKey, variantKey)
	}
	return own
}

func (m *model) Gesture(_ subject.Scene, g lab.Gesture) lab.Edit { return m.Editor.Gesture(g) }

func (m *model) Facts(best []float64) []lab.Fact {
	colours := m.problem.Colours(best)
	score, each := m.problem.Score(colours), make([]lab.Fact, len(colours))
	for i, colour := range colours {
		each[i] = lab.NumberFact(m.Nodes[i].Name, colour+1)
	}
	facts := []lab.Fact{lab.NumberFact("colours", score.Colours), lab.NumberFact("conflicts", score.Conflicts)}
	if fewest := m.chromatic(); fewest > 0 {
		facts = append(facts, lab.NumberFact("chromatic number", fewest))
	}
	return append(facts, lab.Group("colouring", each))
}

func (m *model) Outputs(best []float64) []lab.Output {
	colours := m.problem.Colours(best)
	return []lab.Output{lab.CSV([]string{"node", "colour"}, lab.Numbered(len(colours), func(i int) []lab.Cell {
		return []lab.Cell{lab.Str(m.Nodes[i].Name), lab.Num(colours[i] + 1)}
	}))}
}

// coloured names a node and its colour, which users count from 1.
func (m *model) coloured(node int, colours []int) string {
	return m.Nodes[node].Name + ":" + strconv.Itoa(colours[node]+1)
}

func (m *model) edgeName(e graphedit.Edge) string {
	return fmt.Sprintf("%s–%s", m.Nodes[e.From].Name, m.Nodes[e.To].Name)
}
