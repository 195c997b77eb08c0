package weighted

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/search"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// mostTagged is the most nodes that all have their numbers beside them. Past it, only the ends and the current one do.
const mostTagged = 40

// The least room, in ems, in which g and f do not cover the edges' costs.
const narrowest, lowest = 30, 18

func (m *model) Draw(scene subject.Scene, room plotting.Room) plotting.Figure {
	strokes := make([]plotting.Stroke, len(m.editor.Edges))
	for i := range strokes {
		strokes[i] = plotting.Stroke{Ink: plotting.Muted, Weight: 0.6}
	}
	nodes, away := make([]plotting.Node, len(m.editor.Nodes)), m.openSides()
	var tags []plotting.Mark
	roomy := room.Width >= narrowest && room.Height >= lowest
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
			tags = append(tags, m.tags(scene, known, i, away[i], roomy)...)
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

// canvas stretches the graph somewhat to fill the room, and leaves space for the tags of the outermost nodes.
func (m *model) canvas(room plotting.Room) plotting.Plot {
	// Steep edges would run through the tags above and below their nodes.
	const side, above, mostWidening, mostHeightening = 1.0, 3.0, 1.7, 1.15
	plot := m.editor.Canvas()
	width, height := max(room.Width-1, 8+2*side), max(room.Height-3, 8+2*above)
	across, down := (plot.X.Max-plot.X.Min)/(width-2*side), (plot.Y.Max-plot.Y.Min)/(height-2*above)
	resize := func(axis *plotting.Axis, span float64) {
		middle := (axis.Min + axis.Max) / 2
		axis.Min, axis.Max = middle-span/2, middle+span/2
	}
	resize(&plot.X, width*max(across, down/mostWidening))
	resize(&plot.Y, height*max(down, across/mostHeightening))
	plot.Equal = false
	return plot
}

// openSides gives each node the direction, up or down and perhaps slanted, that is farthest from its edges, and else outwards.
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
	var middle plotting.XY
	for _, node := range m.editor.Nodes {
		middle = r2.Add(middle, r2.Scale(1/float64(len(open)), node.At))
	}
	for node, c := range crowding {
		inwards := r2.Sub(middle, m.editor.Nodes[node].At)
		for i, side := range sides {
			c[i] += 0.1 * r2.Dot(side, inwards) / max(r2.Norm(inwards), 1e-9)
		}
		open[node] = sides[slices.Index(c[:], slices.Min(c[:]))]
	}
	return open
}

// tags are the lines beside a node: its role with h, which a click edits, and, if there is room, g and f.
func (m *model) tags(scene subject.Scene, known subject.Known, node int, side plotting.XY, roomy bool) (tags []plotting.Mark) {
	s, at := search.State(node), m.editor.Nodes[node].At
	h := plotting.Node{At: at, Bare: true, Text: "h " + number.Show(m.editor.Nodes[node].Number.Value), Control: m.editor.NumberKey(node)}
	if scene.H == nil || scene.Heuristic != m.p.Heuristics()[0].Name {
		h.Ink = plotting.Muted
	}
	if scene.Audit != nil && slices.Contains(scene.Audit.Overestimated, s) {
		h.Ink, h.Text = subject.Fault, h.Text+" > h*"
	}
	var roles []string
	if s == m.p.Start() {
		roles = append(roles, "start")
	}
	if m.p.IsGoal(s) {
		roles = append(roles, "goal")
	}
	lines := []plotting.Node{h}
	// In a small room a long line would touch an edge, but the margins above and below have no place for another.
	up := m.editor.Canvas().Y
	outermost := math.Abs(at.Y-(up.Min+up.Max)/2) > (up.Max-up.Min)/4
	if role := strings.Join(roles, ", "); role != "" && (roomy || outermost) {
		lines[0].Bold, lines[0].Text = true, role+", "+h.Text
	} else if role != "" {
		lines = append(lines, plotting.Node{At: at, Bare: true, Bold: true, Text: role})
	}
	if known.Costed && roomy {
		lines = append(lines, plotting.Node{At: at, Bare: true, Ink: known.Status.Ink(), Text: "g " + number.Show(known.G) + ", f " + number.Show(known.F)})
	}
	for i, line := range lines {
		tags = append(tags, plotting.Tag{Node: line, Away: plotting.XY{X: 2.5 * side.X, Y: math.Copysign(1.9+1.3*float64(i), side.Y)}})
	}
	return tags
}
