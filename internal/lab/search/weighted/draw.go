package weighted

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/search"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// mostTagged is the most nodes that all have their numbers beside them. Past it, only the ends and the current one do.
const mostTagged = 40

func (m *model) Draw(scene subject.Scene, room plotting.Room) plotting.Figure {
	strokes := make([]plotting.Stroke, len(m.editor.Edges))
	for i := range strokes {
		strokes[i] = plotting.Stroke{Ink: plotting.Muted, Weight: 0.6}
	}
	nodes, away := make([]plotting.Node, len(m.editor.Nodes)), m.openSides()
	var tags []plotting.Mark
	for i, node := range m.editor.Nodes {
		s := search.State(i)
		known := scene.Look(s)
		nodes[i] = plotting.Node{At: node.At, Text: node.Name, Ink: known.Status.Ink(), Shade: known.Status.Shade()}
		if s == scene.Current {
			nodes[i].Ink, nodes[i].Shade, nodes[i].Bold = subject.PathInk, 0.35, true
		}
		if known.HasParent {
			if edge := m.pointer(known, i); edge >= 0 {
				strokes[edge] = plotting.Stroke{Weight: 1.1}
			}
		}
		if len(nodes) <= mostTagged || s == scene.Current || s == m.p.Start() || m.p.IsGoal(s) {
			tags = append(tags, m.tags(scene, known, i, away[i])...)
		}
	}
	for _, move := range scene.Path.Moves {
		strokes[move.Operator] = plotting.Stroke{Ink: subject.PathInk, Weight: 2}
	}
	plot := m.canvas(room)
	plot.Legend = append(slices.Clip(scene.Legend), plotting.Key{Text: "path", Ink: subject.PathInk, Line: true})
	if scene.Audit != nil && len(scene.Audit.Inconsistent) > 0 {
		faults := plotting.Segments{Stroke: plotting.Stroke{Ink: subject.Fault, Weight: 4, Fade: 0.75}}
		for _, arc := range scene.Audit.Inconsistent {
			faults.Ends = append(faults.Ends, nodes[arc.From].At, nodes[arc.To].At)
		}
		plot.Marks, plot.Legend = append(plot.Marks, faults), append(plot.Legend, plotting.Key{Text: "h is inconsistent", Ink: subject.Fault, Line: true, Fade: 0.5})
	}
	plot.Marks = slices.Concat(plot.Marks, m.editor.Weighted(nodes, func(edge int) plotting.Stroke { return strokes[edge] }), tags)
	return plotting.Single(plot)
}

// pointer is the edge along which a node's parent pointer leads, which a backward search follows the other way.
func (m *model) pointer(known subject.Known, node int) int {
	forward, backward := m.editor.Between(int(known.Parent), node), m.editor.Between(node, int(known.Parent))
	if forward < 0 || backward >= 0 && (known.Status == subject.OpenBehind || known.Status == subject.ClosedBehind) {
		return backward
	}
	return forward
}

// canvas leaves room for the tags of the outermost nodes.
func (m *model) canvas(room plotting.Room) plotting.Plot {
	const side, above = 0.8, 3.0
	plot := m.editor.Canvas()
	em := max((plot.X.Max-plot.X.Min)/max(room.Width-2-2*side, 8), (plot.Y.Max-plot.Y.Min)/max(room.Height-3-2*above, 8))
	plot.X.Min, plot.X.Max, plot.Y.Min, plot.Y.Max = plot.X.Min-side*em, plot.X.Max+side*em, plot.Y.Min-above*em, plot.Y.Max+above*em
	return plot
}

// openSides gives each node the direction, up or down and perhaps slanted, that is farthest from its edges.
func (m *model) openSides() []plotting.XY {
	sides := [...]plotting.XY{{Y: 1}, {Y: -1}, {X: -0.6, Y: 0.8}, {X: 0.6, Y: 0.8}, {X: -0.6, Y: -0.8}, {X: 0.6, Y: -0.8}}
	crowding := make([][len(sides)]float64, len(m.editor.Nodes))
	for _, e := range m.editor.Edges {
		along := r2.Sub(m.editor.Nodes[e.To].At, m.editor.Nodes[e.From].At)
		for i, side := range sides {
			near := r2.Dot(side, along) / max(r2.Norm(along), 1e-9)
			crowding[e.From][i], crowding[e.To][i] = max(crowding[e.From][i], near), max(crowding[e.To][i], -near)
		}
	}
	open := make([]plotting.XY, len(crowding))
	for node, c := range crowding {
		open[node] = sides[slices.Index(c[:], slices.Min(c[:]))]
	}
	return open
}

// tags are the lines beside a node: its role and h, which a click edits, and then g and f.
func (m *model) tags(scene subject.Scene, known subject.Known, node int, side plotting.XY) (tags []plotting.Mark) {
	s, at := search.State(node), m.editor.Nodes[node].At
	h := plotting.Node{At: at, Bare: true, Text: "h " + number.Show(m.editor.Nodes[node].Number.Value), Control: m.editor.NumberKey(node)}
	if scene.H == nil || scene.Heuristic != m.p.Heuristics()[0].Name {
		h.Ink = plotting.Muted
	}
	if scene.Audit != nil && slices.Contains(scene.Audit.Overestimated, s) {
		h.Ink, h.Text = subject.Fault, h.Text+" > h*"
	}
	if m.p.IsGoal(s) {
		h.Text, h.Bold = "goal, "+h.Text, true
	}
	if s == m.p.Start() {
		h.Text, h.Bold = "start, "+h.Text, true
	}
	lines := []plotting.Node{h}
	if known.Costed {
		lines = append(lines, plotting.Node{At: at, Bare: true, Ink: known.Status.Ink(), Text: "g " + number.Show(known.G) + ", f " + number.Show(known.F)})
	}
	for i, line := range lines {
		tags = append(tags, plotting.Tag{Node: line, Away: plotting.XY{X: 2.5 * side.X, Y: math.Copysign(1.9+1.3*float64(i), side.Y)}})
	}
	return tags
}
