package parts

import (
	"aiviz/algo/search/andor"
	"aiviz/internal/lab"
	"aiviz/internal/lab/treeview"
	"aiviz/plotting"
)

const solvedInk, failedInk = plotting.Added, plotting.Removed

var (
	doubtfulInk = plotting.Class(3)
	legend      = []plotting.Key{
		{Text: "solved", Ink: solvedInk, Shape: plotting.Square, Fade: 0.4},
		{Text: "unsolvable", Ink: failedInk, Shape: plotting.Square, Fade: 0.4},
		{Text: "in a cycle", Ink: doubtfulInk, Shape: plotting.Square, Fade: 0.4},
		{Text: "solution", Ink: plotting.Accent, Line: true},
	}
)

// layout is how a problem's picture shares the room with the tree.
type layout struct {
	share float64
	// above keeps the tree's full width.
	above bool
	// isGraph pictures show the AND/OR graph, and so take the tree's place beside the node sets.
	isGraph bool
}

// tint is a visit's colour.
func tint[N comparable](v *andor.Visit[N]) (ink plotting.Ink, shade float64) {
	switch {
	case v.Status.Solved():
		return solvedInk, 0.3
	case v.Provisional:
		return doubtfulInk, 0.3
	case v.Status.Failed():
		return failedInk, 0.3
	case v.Status == andor.Trying:
		return plotting.Foreground, 0
	}
	return plotting.Muted, 0
}

func (m *model[N]) Screen(now lab.Moment[*andor.Search[N]]) lab.Screen {
	return lab.Screen{
		Main:    m.stop().Banner(now.State.Outcome == andor.LimitReached, func(room plotting.Room) plotting.Figure { return m.diagrams(now.State, room) }),
		Lower:   m.below.Choose(lab.Progress(now, m.Outline().Measure, true), lab.StepTable(m, now)),
		Working: m.working(now.State),
	}
}

func (m *model[N]) diagrams(s *andor.Search[N], room plotting.Room) plotting.Figure {
	var tree, picture lab.Panel
	tree = func(room plotting.Room) plotting.Figure {
		return plotting.Single(m.tree(s).Plot(room, plotting.Cell{}))
	}
	picture = func(room plotting.Room) plotting.Figure { return m.subject.picture(s, room) }
	own := m.subject.layout()
	switch {
	case m.view == showTree:
		return tree(room)
	case m.view == showProblem:
		first, second := own.cells(room)
		return plotting.Figure{Plots: append(picture.In(room, first), tree.In(room, second)...)}
	case own.isGraph:
		return m.withSets(s, room, picture, own)
	}
	return m.withSets(s, room, tree, layout{share: 0.55})
}

// withSets shares the room between another panel and the node sets.
func (m *model[N]) withSets(s *andor.Search[N], room plotting.Room, other lab.Panel, how layout) plotting.Figure {
	path := s.SetPath(andor.MaxLimit / 10)
	first, second := how.cells(room)
	d, small := m.wholeSets(path)
	readable := small && d.readable(lab.RoomIn(room, second))
	// A graph of many rows may yet fit a column.
	if left, right := lab.Halves(plotting.Room{Width: 1}, 0.5); small && !readable && d.readable(lab.RoomIn(room, right)) {
		first, second, readable = left, right, true
	}
	if !readable {
		d = m.setsNearEnd(path, lab.RoomIn(room, second))
	}
	sets := d.plot(lab.RoomIn(room, second))
	sets.Cell = second
	return plotting.Figure{Plots: append(other.In(room, first), sets)}
}

func (l layout) cells(room plotting.Room) (first, second plotting.Cell) {
	if l.above {
		room.Width = 0
	}
	return lab.Halves(room, l.share)
}

// solutionOf tells the visits that stand for the nodes of the solution graph.
func solutionOf[N comparable](s *andor.Search[N]) map[int]bool {
	in := map[int]bool{}
	for _, visit := range s.Solution() {
		in[visit] = true
	}
	return in
}

func (m *model[N]) tree(s *andor.Search[N]) treeview.Tree[int] {
	solution := solutionOf(s)
	return treeview.Tree[int]{
		Children: s.Children, Path: s.Path(), Folds: m.folds, Legend: legend,
		Look: func(visit int) treeview.Look {
			v := &s.Visits[visit]
			look := treeview.Look{Text: m.subject.name(v.Node), Shape: treeview.Box, Double: v.Status == andor.Primitive}
			look.Ink, look.Shade = tint(v)
			if note := verdicts[v.Status].note; note != "" {
				look.Notes = []treeview.Note{{Text: note, Ink: plotting.Muted}}
			}
			if v.Parent < 0 {
				return look
			}
			parent := &s.Visits[v.Parent]
			if via := parent.Reductions[v.Via]; len(via.Parts) > 1 {
				look.And = v.Via + 1
			} else {
				look.Edge = m.subject.rule(parent.Node, via)
			}
			look.Marked = solution[v.Parent] && parent.Way == v.Via
			look.Cut = v.Status == andor.Waiting && (parent.Status != andor.Trying || v.Via < parent.Way)
			return look
		},
	}
}
