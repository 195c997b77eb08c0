package space

import (
	"fmt"
	"math"
	"slices"
	"unicode/utf8"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/subject"
	"aiviz/plotting"
)

// The most states of a graph that the lab lays out, of one whose problem places them, and of one whose dots are all named.
const (
	mostLaidOut  = 250
	mostPlaced   = 2200
	mostLabelled = 40
)

// stateGraph is a small problem's whole graph. It never changes.
type stateGraph struct {
	states []search.State
	names  []string
	goals  []int
	index  map[search.State]int
	// out lists each state's successors, by their indices.
	out    [][]int
	places []plotting.XY
	// natural places keep their proportions, but for some widening.
	natural      bool
	both, oneWay []plotting.XY
}

// stateGraph has the states that the start leads to and, for a search that goes back, those that lead to a goal.
// It is nil if they are too many.
func (m *model) stateGraph() *stateGraph {
	placed, natural := m.subject.(subject.Placed)
	most := mostLaidOut
	if natural {
		most = mostPlaced
	}
	p, g := m.subject.Problem(), &stateGraph{index: map[search.State]int{}, natural: natural}
	g.spread([]search.State{p.Start()}, p.Successors, most)
	if reversible, ok := p.(search.Reversible); ok && m.method.kind() == subject.TwoWay {
		g.spread(reversible.Goals(), reversible.Predecessors, most)
	}
	if len(g.states) > most {
		return nil
	}
	g.out = make([][]int, len(g.states))
	for i, s := range g.states {
		for _, move := range p.Successors(s, nil) {
			if j, known := g.index[move.To]; known && j != i && !slices.Contains(g.out[i], j) {
				g.out[i] = append(g.out[i], j)
			}
		}
		if g.names = append(g.names, m.subject.Name(s)); p.IsGoal(s) {
			g.goals = append(g.goals, i)
		}
		if natural {
			g.places = append(g.places, placed.Place(s))
		}
	}
	if !natural {
		g.places = layOut(g.out)
	}
	g.join()
	return g
}

// spread adds the states that moves lead to from some, and gives up when there are too many.
func (g *stateGraph) spread(queue []search.State, moves func(search.State, []search.Move) []search.Move, most int) {
	seen := map[search.State]bool{}
	for ; len(queue) > 0 && len(g.states) <= most; queue = queue[1:] {
		s := queue[0]
		if seen[s] {
			continue
		}
		seen[s] = true
		if _, known := g.index[s]; !known {
			g.index[s], g.states = len(g.states), append(g.states, s)
		}
		for _, move := range moves(s, nil) {
			queue = append(queue, move.To)
		}
	}
}

func (g *stateGraph) join() {
	for i, out := range g.out {
		for _, j := range out {
			if !slices.Contains(g.out[j], i) {
				g.oneWay = append(g.oneWay, g.places[i], g.places[j])
			} else if i < j {
				g.both = append(g.both, g.places[i], g.places[j])
			}
		}
	}
}

// arrows draws arcs with a head part of the way along, where no node hides it.
func arrows(ends []plotting.XY, stroke plotting.Stroke) []plotting.Mark {
	heads := slices.Clone(ends)
	for i := 0; i < len(ends); i += 2 {
		heads[i+1] = r2.Add(ends[i], r2.Scale(0.6, r2.Sub(ends[i+1], ends[i])))
	}
	return []plotting.Mark{plotting.Segments{Ends: ends, Stroke: stroke}, plotting.Segments{Ends: heads, Stroke: stroke, Arrows: true}}
}

// ends appends the places of an arc, if the graph has it.
func (g *stateGraph) ends(ends []plotting.XY, from, to search.State) []plotting.XY {
	i, hasFrom := g.index[from]
	j, hasTo := g.index[to]
	if hasFrom && hasTo {
		return append(ends, g.places[i], g.places[j])
	}
	return ends
}

func (g *stateGraph) plot(scene subject.Scene, room plotting.Room, cell plotting.Cell) plotting.Plot {
	plot := plotting.Plot{Cell: cell, Bare: true, Roams: true, Title: fmt.Sprintf("State graph: %d states", len(g.states)), Legend: slices.Clip(scene.Legend)}
	named := g.frame(&plot, lab.RoomIn(room, cell))
	plain := plotting.Stroke{Ink: plotting.Muted, Weight: 0.5, Fade: 0.3}
	plot.Marks = append(arrows(g.oneWay, plain), plotting.Segments{Ends: g.both, Stroke: plain})
	var faults, path []plotting.XY
	if scene.Audit != nil && !scene.Audit.Consistent() {
		for _, arc := range scene.Audit.Inconsistent {
			faults = g.ends(faults, arc.From, arc.To)
		}
		plot.Legend = append(plot.Legend, plotting.Key{Text: "inconsistent", Ink: subject.Fault, Line: true, Dashed: true})
		if !scene.Audit.Admissible() {
			plot.Legend = append(plot.Legend, plotting.Key{Text: "h > h*", Ink: subject.Fault, Finish: plotting.Ring})
		}
	}
	from, drawn := scene.Path.From, map[[2]search.State]bool{}
	for _, move := range scene.Path.Moves {
		if arc := [2]search.State{from, move.To}; !drawn[arc] {
			path, drawn[arc] = g.ends(path, from, move.To), true
		}
		from = move.To
	}
	plot.Marks = append(plot.Marks, plotting.Segments{Ends: path, Stroke: plotting.Stroke{Ink: subject.PathInk, Weight: 2}})
	plot.Marks = append(plot.Marks, arrows(faults, plotting.Stroke{Ink: subject.Fault, Dashed: true})...)
	if named {
		plot.Marks = append(plot.Marks, g.boxes(scene)...)
	} else {
		plot.Marks = append(plot.Marks, g.dots(scene)...)
	}
	return plot
}

// frame sets the axes, and reports whether each state has room for its name.
func (g *stateGraph) frame(plot *plotting.Plot, room plotting.Room) (named bool) {
	low, high, letters := g.places[0], g.places[0], 0
	for i, p := range g.places {
		low, high = plotting.XY{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, plotting.XY{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		letters = max(letters, utf8.RuneCountInString(g.names[i]))
	}
	// In ems: a named node, and what the title, the legend and the outer nodes leave.
	box := plotting.XY{X: 0.6*float64(letters) + 0.9, Y: 1.7}
	inner := plotting.XY{X: max(1, room.Width-box.X-1), Y: max(1, room.Height-box.Y-4.5)}
	scale := plotting.XY{X: inner.X / max(1, high.X-low.X), Y: inner.Y / max(1, high.Y-low.Y)}
	if g.natural {
		// Names are wider than they are tall, and would hide the arcs along a row.
		const mostWidening = 1.5
		scale.X = min(scale.X, mostWidening*scale.Y)
		scale.Y = min(scale.X, scale.Y)
	}
	middle := r2.Scale(0.5, r2.Add(low, high))
	reach := plotting.XY{X: (inner.X + box.X + 1) / 2 / scale.X, Y: (inner.Y + box.Y + 1) / 2 / scale.Y}
	plot.X, plot.Y = plotting.Axis{Min: middle.X - reach.X, Max: middle.X + reach.X}, plotting.Axis{Min: middle.Y - reach.Y, Max: middle.Y + reach.Y}
	// Nodes that all but touch would hide the arc between them, and the path with it.
	const arcShown = 0.6
	for i, p := range g.places {
		if slices.ContainsFunc(g.places[:i], func(q plotting.XY) bool {
			return math.Abs(p.X-q.X)*scale.X < box.X && math.Abs(p.Y-q.Y)*scale.Y < box.Y+arcShown
		}) {
			// A dot in a bottom corner has no other place for its label than below it.
			plot.Y.Min -= 1 / scale.Y
			return false
		}
	}
	return true
}

func (g *stateGraph) boxes(scene subject.Scene) (marks []plotting.Mark) {
	for i, s := range g.states {
		status := scene.Look(s).Status
		node := plotting.Node{At: g.places[i], Text: g.names[i], Ink: status.Ink(), Shade: status.Shade(), Bold: slices.Contains(g.goals, i)}
		if overestimates(scene.Audit, s) {
			marks = append(marks, plotting.Dots{At: g.places[i : i+1], Ink: subject.Fault, Finish: plotting.Ring, Size: 4.2})
		}
		if s == scene.Current {
			node.Ink, node.Shade = subject.PathInk, 0.55
		}
		marks = append(marks, node)
	}
	return marks
}

// openSide points away from the arcs that leave a state.
func (g *stateGraph) openSide(i int) (away plotting.XY) {
	for _, j := range g.out[i] {
		if apart := r2.Sub(g.places[i], g.places[j]); apart != (plotting.XY{}) {
			away = r2.Add(away, r2.Unit(apart))
		}
	}
	return away
}

func (g *stateGraph) dots(scene subject.Scene) (marks []plotting.Mark) {
	size := min(1.6, 12/math.Sqrt(float64(len(g.states))))
	var (
		byStatus [subject.Barred + 1][]int
		faulted  []int
	)
	for i, s := range g.states {
		status := scene.Look(s).Status
		if byStatus[status] = append(byStatus[status], i); overestimates(scene.Audit, s) {
			faulted = append(faulted, i)
		}
	}
	add := func(which []int, dots plotting.Dots) {
		for _, i := range which {
			dots.At = append(dots.At, g.places[i])
		}
		dots.Describe = func(k int) string { return g.names[which[k]] }
		marks = append(marks, dots)
	}
	add(byStatus[subject.Unseen], plotting.Dots{Ink: plotting.Muted, Finish: plotting.Knob, Size: 0.7 * size})
	for status := subject.Open; status <= subject.Barred; status++ {
		add(byStatus[status], plotting.Dots{Ink: status.Ink(), Size: size})
	}
	add(faulted, plotting.Dots{Ink: subject.Fault, Finish: plotting.Ring, Size: 1.4 * size})
	add(g.goals, plotting.Dots{Finish: plotting.Ring, Size: 1.7 * size})
	if i, known := g.index[scene.Current]; known {
		add([]int{i}, plotting.Dots{Ink: subject.PathInk, Finish: plotting.Ring, Size: max(1.5, 2*size)})
		marks = append(marks, plotting.Label{At: g.places[i], Text: g.names[i], Ink: subject.PathInk, Bold: true, Toward: g.openSide(i)})
	}
	for i := 0; len(g.states) <= mostLabelled && i < len(g.states); i++ {
		if g.states[i] != scene.Current {
			marks = append(marks, plotting.Label{At: g.places[i], Text: g.names[i], Ink: plotting.Muted, Toward: g.openSide(i)})
		}
	}
	return marks
}
