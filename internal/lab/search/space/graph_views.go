package space

import (
	"fmt"
	"slices"

	"aiviz/algo/search"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (s side) trees(m *model, audit *search.Audit, room plotting.Room, cell plotting.Cell) []plotting.Plot {
	tree := s.tree(m, audit, s.Current, s.Status == search.Solved)
	if !m.isMapped() {
		tree.Legend = s.legend()
	}
	return []plotting.Plot{tree.Plot(room, cell)}
}

func (b twoSides) trees(m *model, audit *search.Audit, room plotting.Room, cell plotting.Cell) []plotting.Plot {
	first, second := halves(room, cell, 0.5)
	tree := func(s side) treeview.Tree[search.NodeID] {
		if b.Status == search.Solved {
			return s.tree(m, audit, s.Find(b.Meeting), true)
		}
		return s.tree(m, audit, s.Current, false)
	}
	ahead, behind := tree(b.ahead()), tree(b.behind())
	ahead.Title, behind.Name = "From the start", "behind"
	return []plotting.Plot{ahead.Plot(room, first), behind.Plot(room, second)}
}

// tree follows the parent pointers down. Several goals hang from NoNode.
func (s side) tree(m *model, audit *search.Audit, focus search.NodeID, solved bool) treeview.Tree[search.NodeID] {
	roots := s.Roots()
	t := treeview.Tree[search.NodeID]{Title: "Search tree", Folds: m.folds}
	if s.Backward {
		t.Title, audit = "Back from the goal", nil
	}
	for id := focus; id != search.NoNode; id = s.Node(id).Parent {
		t.Path = append(t.Path, id)
	}
	if len(roots) != 1 {
		t.Root, t.Path = search.NoNode, append(t.Path, search.NoNode)
	}
	slices.Reverse(t.Path)
	t.Children = func(id search.NodeID) []search.NodeID {
		if id == search.NoNode {
			return roots
		}
		return s.Children(id)
	}
	t.Look = func(id search.NodeID) treeview.Look {
		if id == search.NoNode {
			return treeview.Look{Text: "goals", Shape: treeview.Box, Ink: plotting.Muted}
		}
		look := s.nodeLook(m, audit, s.Node(id))
		look.Marked = solved && slices.Contains(t.Path, id)
		return look
	}
	t.Sample = t.Look(t.Root)
	return t
}

func (s side) nodeLook(m *model, audit *search.Audit, n search.Node) treeview.Look {
	status := s.statusOf(n)
	if s.Backward && m.method == bidirectional {
		status = fromBehind(status)
	}
	look := m.lookOf(n.State, status, audit)
	note := "f = " + number.Show(n.F)
	if s.Config.Strategy == search.AStar {
		note = number.Show(n.G) + " + " + number.Show(n.H)
	}
	if look.Name = look.Text + ": " + s.formula(n.G, n.H, n.Depth); s.Config.Strategy.UsesCosts() {
		look.Notes = append([]treeview.Note{{Text: note}}, look.Notes...)
	}
	if n.Parent != search.NoNode {
		from, move := s.Node(n.Parent).State, s.MoveTo(n.ID)
		if s.Backward {
			from, move.To = n.State, from
		}
		look.Edge = m.edgeLabel(from, move)
	}
	return look
}

func (s side) lists(m *model, room plotting.Room) plotting.Figure {
	opened, closed := "OPEN: %d, next first", "CLOSED: %d, latest first"
	if s.Backward {
		opened, closed = "OPEN, back: %d", "CLOSED, back: %d"
	} else if m.method == bidirectional {
		opened, closed = "OPEN, forward: %d", "CLOSED, forward: %d"
	}
	return sideBySide(room,
		s.list(m, fmt.Sprintf(opened, s.OpenCount), s.OpenCount, s.Open),
		s.list(m, fmt.Sprintf(closed, s.ClosedCount()), s.ClosedCount(), s.Closed))
}

func (b twoSides) lists(m *model, room plotting.Room) plotting.Figure { return b.last().lists(m, room) }

func (s side) list(m *model, title string, length int, nodes func(most int) []search.Node) list {
	header, estimated := []string{"state", "g", "h", "f", "parent"}, s.Config.Strategy.UsesHeuristic()
	if !estimated {
		header = slices.Delete(header, 2, 3)
	}
	return list{title, header, length, func(first, end int) (rows [][]string, marked int) {
		for _, n := range nodes(end)[first:] {
			row := []string{m.subject.Name(n.State), number.Show(n.G), number.Show(n.H), number.Show(n.F), "–"}
			switch {
			case s.statusOf(n) == subject.Reopened:
				row[0] += " reopened"
			case n.Taken > 1:
				row[0] += fmt.Sprintf(" ×%d", n.Taken)
			}
			if n.Parent != search.NoNode {
				row[4] = m.subject.Name(s.Node(n.Parent).State)
			}
			if !estimated {
				row = slices.Delete(row, 2, 3)
			}
			if rows = append(rows, row); n.ID == s.Current {
				marked = len(rows)
			}
		}
		return rows, marked
	}}
}
