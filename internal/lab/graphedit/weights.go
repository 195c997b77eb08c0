package graphedit

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// MaxWeightsShown is the most edges whose weights are written on them.
const MaxWeightsShown = 150

// Weighted draws the edges, under the given marks of the nodes. A directed edge has an arrowhead, and bows
// if another runs the opposite way. A click on a weight opens its control, which is among the NumberControls.
func (e Editor) Weighted(nodes []plotting.Node, stroke func(edge int) plotting.Stroke) (marks []plotting.Mark) {
	joined := make(map[[2]int]bool, len(e.Edges))
	for _, edge := range e.Edges {
		joined[[2]int{edge.From, edge.To}] = true
	}
	var weights []plotting.Mark
	for i, edge := range e.Edges {
		line := e.Line(i, stroke(i))
		bow := 0.0
		if joined[[2]int{edge.To, edge.From}] {
			bow = 0.5
		}
		from, along := line.Points[0], r2.Sub(line.Points[1], line.Points[0])
		at := func(share float64) plotting.XY {
			return r2.Add(r2.Add(from, r2.Scale(share, along)), r2.Scale(bow*share*(1-share), plotting.XY{X: along.Y, Y: -along.X}))
		}
		if bow != 0 {
			const pieces = 16
			line.Points = nil
			for piece := range pieces + 1 {
				line.Points = append(line.Points, at(float64(piece)/pieces))
			}
		}
		marks = append(marks, line)
		if e.Directed {
			marks = append(marks, plotting.Arrowhead{From: at(0.88), To: nodes[edge.To], Stroke: line.Stroke})
		}
		if edge.Weight.Given && len(e.Edges) <= MaxWeightsShown {
			weights = append(weights, plotting.Node{At: e.clearest(i, at), Text: number.Show(edge.Weight.Value), Bare: true, Control: e.weightKey(edge)})
		}
	}
	marks = append(marks, weights...)
	for _, node := range nodes {
		marks = append(marks, node)
	}
	handles := e.Dots()
	handles.Fade, handles.Size = 1, 2
	return append(marks, handles)
}

// clearest is the place on an edge for its weight: its middle, unless other edges pass close by.
func (e Editor) clearest(edge int, at func(share float64) plotting.XY) (best plotting.XY) {
	enough, widest := 0.05*r2.Norm(e.window.Span()), -1.0
	for _, share := range [...]float64{0.5, 0.42, 0.58, 0.34, 0.66} {
		place, gap := at(share), enough
		for i, other := range e.Edges {
			from, along := e.Nodes[other.From].At, r2.Sub(e.Nodes[other.To].At, e.Nodes[other.From].At)
			if offset := r2.Sub(place, from); i != edge && r2.Norm2(along) > 0 {
				nearest := min(max(r2.Dot(offset, along)/r2.Norm2(along), 0), 1)
				gap = min(gap, r2.Norm(r2.Sub(offset, r2.Scale(nearest, along))))
			}
		}
		if gap > widest {
			best, widest = place, gap
		}
	}
	return best
}

func (e Editor) weightKey(edge Edge) string {
	return fmt.Sprintf("weight.%s.%s", e.Nodes[edge.From].Name, e.Nodes[edge.To].Name)
}

// NumberKey is the key of the control of a node's number.
func (e Editor) NumberKey(node int) string { return "number." + e.Nodes[node].Name }

// NumberControls are the hidden controls of the nodes' numbers, which go by a name such as h, and of the weights.
// None may be negative.
func (e Editor) NumberControls(name string) (controls lab.Controls) {
	add := func(key, label string, old Optional, with func(Optional) Graph) {
		var value float64
		field := setting.Number(&value, key, old.Value, 0, MaxMagnitude).Doc(label, "A number from 0 up.").In(setting.Hidden)
		controls = append(controls, lab.Editing(field, func() (lesson.Lesson, error) {
			return e.With(with(Optional{Value: value, Given: true})), nil
		}))
	}
	for i, node := range e.Nodes {
		add(e.NumberKey(i), name+"("+node.Name+")", node.Number, func(value Optional) Graph {
			g := e.Graph
			g.Nodes = slices.Clone(g.Nodes)
			g.Nodes[i].Number = value
			return g
		})
	}
	for i, edge := range e.Edges {
		add(e.weightKey(edge), e.Line(i, plotting.Stroke{}).Name, edge.Weight, func(value Optional) Graph {
			g := e.Graph
			g.Edges = slices.Clone(g.Edges)
			g.Edges[i].Weight = value
			return g
		})
	}
	return controls
}
