package space

import (
	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) Screen(now lab.Moment[*run]) lab.Screen {
	r := now.State
	var n lab.Notebook
	r.explain(m, &n)
	m.explainEnd(&n, r)
	m.explainAudit(&n, r.findings)
	diagrams := func(room plotting.Room) plotting.Figure { return m.diagrams(r, room) }
	screen := lab.Screen{Working: n.Working, Main: m.stop().Banner(r.outcome().Status == search.LimitReached, diagrams)}
	switch m.below {
	case belowLists:
		screen.Lower = func(room plotting.Room) plotting.Figure { return r.lists(m, room) }
	case belowCurve:
		screen.Lower = lab.Progress(now, m.Outline().Measure, true)
	case belowSteps:
		screen.Lower = m.stepTable(now)
	}
	return screen
}

// diagrams are the problem as itself, and what is beside it.
func (m *model) diagrams(r *run, room plotting.Room) plotting.Figure {
	scene := m.scene(r)
	if m.beside == besideNothing || m.beside == besideGraph && m.isMapped() {
		return m.subject.Draw(scene, room)
	}
	own, other := m.divide(room)
	plots := m.subject.Draw(scene, lab.RoomIn(room, own)).Within(own)
	if graph := r.graph.Load(); m.beside == besideGraph && graph != nil {
		return plotting.Figure{Plots: append(plots, graph.plot(scene, room, other))}
	}
	trees := r.trees(m, scene.Audit, room, other)
	if m.beside == besideGraph {
		trees[0].Title += " (too many states for a graph)"
	}
	return plotting.Figure{Plots: append(plots, trees...)}
}

// divide shares the room between the problem and what is beside it.
func (m *model) divide(room plotting.Room) (own, other plotting.Cell) {
	if _, square := m.subject.(subject.Square); square {
		// A strip above the tree would leave a board too small to read.
		const share = 0.42
		return plotting.Cell{Right: share, Bottom: 1}, plotting.Cell{Left: share, Right: 1, Bottom: 1}
	}
	if m.isMapped() {
		// A tree is tall and narrow, and needs less of a width than of a height.
		if own, other = lab.Halves(room, 0.6); other.Top > 0 {
			return lab.Halves(room, 0.55)
		}
		return own, other
	}
	return lab.Halves(room, 0.33)
}

// halves cuts a cell as lab.Pair does a room.
func halves(room plotting.Room, cell plotting.Cell, share float64) (first, second plotting.Cell) {
	plots := lab.Pair(lab.RoomIn(room, cell), plotting.Plot{}, plotting.Plot{}, share).Within(cell)
	return plots[0].Cell, plots[1].Cell
}

// lookOf is a state's node in a tree.
func (m *model) lookOf(s search.State, status subject.Status, audit *search.Audit) treeview.Look {
	look := treeview.Look{Text: m.subject.Name(s), Ink: status.Ink(), Shade: status.Shade(), Double: m.subject.Problem().IsGoal(s)}
	if m.pictures {
		look.Picture = m.subject.Picture(s)
	}
	if overestimates(audit, s) {
		look.Notes = []treeview.Note{{Text: "h > h*", Ink: subject.Fault}}
	}
	return look
}

// edgeLabel names a move, or else gives its cost.
func (m *model) edgeLabel(from search.State, move search.Move) string {
	if name := m.subject.MoveName(from, move); name != "" {
		return name
	}
	return number.Show(move.Cost)
}

// explainEstimate works out a state's h, if the problem has arithmetic for it.
func (m *model) explainEstimate(n *lab.Notebook, s search.State) {
	if !m.usesHeuristic() || m.heuristic.Name == "zero" {
		return
	}
	if terms, h := m.subject.Arithmetic(m.heuristic.Name, s), number.Show(m.heuristic.ToGoal(s)); terms != "" && terms != h {
		n.Line("h = " + terms + " = " + h)
	}
}
