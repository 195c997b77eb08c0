package weighted

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/search"
	"aiviz/algo/search/graph"
	"aiviz/internal/lab"
	"aiviz/internal/lab/graphedit"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

type model struct {
	settings settings
	editor   graphedit.Editor
	p        *graph.Problem
}

func newModel(l lesson.Lesson, s settings, g graphedit.Graph, p *graph.Problem) *model {
	m := &model{settings: s, editor: graphedit.Editor{Graph: g}, p: p}
	// An edit spells out what the graph's family or the order of its nodes had implied.
	l = l.With(directedKey, strconv.FormatBool(g.Directed)).With(startKey, m.Name(p.Start())).With(goalsKey, m.goalsBut(-1))
	m.editor = graphedit.NewEditor(l, s.editing, g)
	m.editor.Weigh = func(from, to graphedit.Node) float64 {
		return min(max(1, math.Round(r2.Norm(r2.Sub(from.At, to.At)))), graphedit.MaxMagnitude)
	}
	return m
}

func (m *model) goalsBut(node int) string {
	var names []string
	for _, goal := range m.p.Goals() {
		if int(goal) != node {
			names = append(names, m.Name(goal))
		}
	}
	return strings.Join(names, ", ")
}

func (m *model) Problem() search.Problem                   { return m.p }
func (m *model) ShowsEveryState()                          {}
func (m *model) Name(s search.State) string                { return m.editor.Nodes[s].Name }
func (m *model) MoveName(search.State, search.Move) string { return "" }
func (m *model) Picture(search.State) plotting.Board       { return plotting.Board{} }
func (m *model) Arithmetic(string, search.State) string    { return "" }
func (m *model) Hint() string                              { return "Click a number to change it. " + m.editor.Hint() }

func (m *model) Controls(own lab.Controls) lab.Controls {
	for _, key := range []string{graphedit.NodesKey, graphedit.EdgesKey, "frame", startKey, goalsKey} {
		own.Resets(key, familyKey, chainKey)
	}
	own.Resets(directedKey, familyKey)
	if m.settings.drawn() {
		own.At(familyKey).Overridden("drawn")
	}
	if !m.settings.drawn() && m.settings.family == exponential {
		own.Hide(directedKey)
	} else {
		own.Hide(chainKey)
	}
	return slices.Concat(own, m.editor.NumberControls("h"))
}

// Gesture passes the role of a removed node to the first node, or to the last.
func (m *model) Gesture(_ subject.Scene, g lab.Gesture) lab.Edit {
	if !g.Secondary || g.Grip.Kind != graphedit.NodeGrip {
		return m.editor.Gesture(g)
	}
	if len(m.editor.Nodes) == 1 {
		return lab.Edit{}
	}
	l := m.editor.Gesture(g).Lesson.With(goalsKey, m.goalsBut(g.Index))
	if search.State(g.Index) == m.p.Start() {
		l = l.Without(startKey)
	}
	return lab.Restart(l)
}
