package graphedit

import (
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Settings are those of a graph and its editing.
type Settings struct {
	Text
	Joins bool
	Frame lab.Frame
}

// Fields declares the settings.
func (s *Settings) Fields() setting.Fields {
	return setting.Fields{
		setting.OneOf(&s.Joins, "drag", setting.Named("moves a node", false), setting.Named("joins two nodes", true)).
			Doc("A drag", "What dragging from a node does.").OnlyView(),
		setting.Text(&s.Nodes, NodesKey, "").Doc("Nodes", "Each node's name, x and y: A 0 0; B 3 4").In(setting.Hidden),
		setting.Text(&s.Edges, EdgesKey, "").Doc("Edges", "Each edge's two nodes: A B; B C").In(setting.Hidden),
		s.Frame.Field(),
	}
}

// The grips of this package. A lab numbers its own from FirstFreeGrip.
const (
	canvasGrip = iota + 1
	// NodeGrip's hit has the node as its Index.
	NodeGrip
	// EdgeGrip has the edge as its Of.
	EdgeGrip
	FirstFreeGrip
)

// Editor draws a lesson's graph, and turns gestures on it into edits.
type Editor struct {
	Graph
	// Weigh, if set, gives a new edge its weight.
	Weigh func(from, to Node) float64
	// PlacesMatter makes moving a node restart the run, which otherwise plays on.
	PlacesMatter bool

	lesson   lesson.Lesson
	settings Settings
	window   plotting.Window
}

// NewEditor takes the graph on show, which may be a built-in one. The first edit writes it into the lesson.
func NewEditor(l lesson.Lesson, s Settings, g Graph) Editor {
	return Editor{Graph: g, lesson: l, settings: s, window: s.Frame.Around(g.Places())}
}

// Hint says how to edit the graph.
func (e Editor) Hint() string {
	if e.settings.Joins {
		return "Click to add a node, drag from one to another to join them; the right button removes."
	}
	return "Click to add a node, drag to move one; the right button removes a node or an edge."
}

// Canvas is the empty plot, on which a click adds a node.
func (e Editor) Canvas() plotting.Plot {
	w := e.window
	return plotting.Plot{
		X: plotting.Axis{Min: w.Min.X, Max: w.Max.X, Hidden: true}, Y: plotting.Axis{Min: w.Min.Y, Max: w.Max.Y, Hidden: true},
		Equal: true, Grip: plotting.Grip{Kind: canvasGrip, Cursor: plotting.Crosshair},
	}
}

// Line is an edge, as it can be touched.
func (e Editor) Line(edge int, stroke plotting.Stroke) plotting.Curve {
	from, to, link := e.Nodes[e.Edges[edge].From], e.Nodes[e.Edges[edge].To], "–"
	if e.Directed {
		link = "→"
	}
	name := from.Name + link + to.Name
	if weight := e.Edges[edge].Weight; weight.Given {
		name += ": " + number.Show(weight.Value)
	}
	return plotting.Curve{Points: []plotting.XY{from.At, to.At}, Stroke: stroke, Name: name, Grip: plotting.Grip{Kind: EdgeGrip, Of: edge, Cursor: plotting.Hand}}
}

// Dots are the nodes, as they can be touched.
func (e Editor) Dots() plotting.Dots {
	return plotting.Dots{At: e.Places(), Grip: plotting.Grip{Kind: NodeGrip, Cursor: plotting.Hand}, Describe: func(i int) string { return e.Nodes[i].Name }}
}

// With is the lesson with another graph, and with its axes pinned where they are.
func (e Editor) With(g Graph) lesson.Lesson {
	text := g.Text()
	return e.settings.Frame.Keep(e.lesson, e.window).With(NodesKey, text.Nodes).With(EdgesKey, text.Edges)
}

// Gesture applies a gesture on the Canvas, a Line or the Dots.
func (e Editor) Gesture(g lab.Gesture) lab.Edit {
	switch kind := g.Grip.Kind; {
	case g.Secondary && kind == NodeGrip:
		return lab.Restart(e.With(e.WithoutNode(g.Index)))
	case g.Secondary && kind == EdgeGrip:
		return lab.Restart(e.With(e.WithoutEdge(g.Grip.Of)))
	case g.Secondary:
	case kind == canvasGrip && len(e.Nodes) < MaxNodes:
		return lab.Restart(e.With(e.WithNodeAt(g.Pointer())))
	case kind != NodeGrip || !g.Moved():
	case e.settings.Joins:
		return e.join(g.Index, e.Nearest(g.Pointer()))
	case e.PlacesMatter:
		return lab.Restart(e.With(e.Moved(g.Index, g.Target())))
	default:
		return lab.Edit{Lesson: e.With(e.Moved(g.Index, g.Target())), Change: lab.LiveChanged}
	}
	return lab.Edit{}
}

func (e Editor) join(from, to int) lab.Edit {
	if from == to || e.Between(from, to) >= 0 || len(e.Edges) >= MaxEdges {
		return lab.Edit{}
	}
	edge := Edge{From: from, To: to}
	if e.Weigh != nil {
		edge.Weight = Optional{Value: e.Weigh(e.Nodes[from], e.Nodes[to]), Given: true}
	}
	return lab.Restart(e.With(e.WithEdge(edge)))
}
