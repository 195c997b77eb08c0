package space

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/search"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (s side) trees(m *model, audit *search.Audit, room plotting.Room, cell plotting.Cell) []plotting.Plot {
	tree := s.tree(m, audit, s.Current, s.Status == search.Solved)
	if !m.isMapped() {
		tree.Legend = s.legend(audit)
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
	moveTo := s.MoveFinder()
	t.Look = func(id search.NodeID) treeview.Look {
		if id == search.NoNode {
			return treeview.Look{Text: "goals", Shape: treeview.Box, Ink: plotting.Muted}
		}
		look := s.nodeLook(m, audit, s.Node(id), moveTo(id))
		look.Marked = solved && slices.Contains(t.Path, id)
		return look
	}
	t.Sample = t.Look(t.Root)
	t.Terse = t.Sample.Picture.Columns == 0
	return t
}

func (s side) nodeLook(m *model, audit *search.Audit, n search.Node, move search.Move) treeview.Look {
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
		from := s.Node(n.Parent).State
		if s.Backward {
			from, move.To = n.State, from
		}
		look.Edge = m.edgeLabel(from, move)
	}
	return look
}

func (s side) lists(m *model, room plotting.Room) plotting.Figure {
	opened, closed := "OPEN: %d, next first", "CLOSED: %d, last first"
	if s.Backward {
		opened, closed = "OPEN, back: %d", "CLOSED, back: %d"
	} else if m.method == bidirectional {
		opened, closed = "OPEN, forward: %d", "CLOSED, forward: %d"
	}
	// What decides the next step is g, h and f in OPEN, so a narrow room keeps those longest.
	return sideBySide(room,
		s.list(m, fmt.Sprintf(opened, s.OpenCount), s.OpenCount, s.Open, []int{0, 1, 1, 0, 4}),
		s.list(m, fmt.Sprintf(closed, s.ClosedCount()), s.ClosedCount(), s.Closed, []int{0, 2, 5, 5, 3}))
}

func (b twoSides) lists(m *model, room plotting.Room) plotting.Figure { return b.last().lists(m, room) }

// sampleRow is as wide as most rows get. Costs that are not whole soon add up to every digit.
func (m *model) sampleRow() []string {
	p, value := m.subject.Problem(), "0"
	if slices.ContainsFunc(p.Successors(p.Start(), nil), func(move search.Move) bool { return len(number.Show(move.Cost)) > number.ScreenDigits }) {
		value = "0." + strings.Repeat("0", number.ScreenDigits-1)
	}
	name := m.subject.Name(p.Start())
	return []string{name, value, value, value, name}
}

func (s side) list(m *model, title string, length int, nodes func(most int) []search.Node, spare []int) list {
	header, sample, estimated := []string{"state", "g", "h", "f", "parent"}, m.sampleRow(), s.Config.Strategy.UsesHeuristic()
	if !estimated {
		header, sample, spare = slices.Delete(header, 2, 3), slices.Delete(sample, 2, 3), slices.Delete(spare, 2, 3)
	}
	return list{title: title, header: header, length: length, spare: spare, sample: sample, rows: func(first, end int) (rows [][]string, marked int) {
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
