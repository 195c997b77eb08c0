package space

import (
	"fmt"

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
	screen := lab.Screen{Working: n.Working, Main: func(room plotting.Room) plotting.Figure { return m.figure(r, room) }}
	switch m.below {
	case belowLists:
		screen.Lower = func(room plotting.Room) plotting.Figure { return r.lists(m, room) }
	case belowCurve:
		screen.Lower = lab.Progress(now, m.Outline().Measure, true)
	case belowSteps:
		screen.Lower = lab.StepTable[*run](m, now)
	}
	return screen
}

func (m *model) figure(r *run, room plotting.Room) plotting.Figure {
	if r.outcome().Status != search.LimitReached {
		return m.diagrams(r, room)
	}
	const bannerHeight = 2.6
	rest := plotting.Cell{Top: min(0.3, bannerHeight/room.Height), Right: 1, Bottom: 1}
	banner := plotting.Plot{Bare: true, Cell: plotting.Cell{Right: 1, Bottom: rest.Top}}
	text := m.limitText()
	if m.raisedLimit() > m.nodeLimit() {
		text += fmt.Sprintf(" Click here to go on to %d.", m.raisedLimit())
		banner.Grip = plotting.Grip{Kind: gripContinue, Cursor: plotting.Hand}
	}
	banner.Marks = []plotting.Mark{plotting.Wash{Ink: plotting.Accent, Opacity: 0.15}, plotting.Caption{Text: text, Bold: true}}
	return plotting.Figure{Plots: append(m.diagrams(r, roomIn(room, rest)).Within(rest), banner)}
}

// diagrams are the problem as itself, and what is beside it.
func (m *model) diagrams(r *run, room plotting.Room) plotting.Figure {
	scene := m.scene(r)
	if m.beside == besideNothing || m.beside == besideGraph && m.isMapped() {
		return m.subject.Draw(scene, room)
	}
	share := 0.33
	if m.isMapped() {
		share = 0.55
	}
	own, other := halves(room, plotting.Cell{Right: 1, Bottom: 1}, share)
	plots := m.subject.Draw(scene, roomIn(room, own)).Within(own)
	if graph := r.graph.Load(); m.beside == besideGraph && graph != nil {
		return plotting.Figure{Plots: append(plots, graph.plot(scene, room, other))}
	}
	trees := r.trees(m, scene.Audit, room, other)
	if m.beside == besideGraph {
		trees[0].Title += " (too many states for a graph)"
	}
	return plotting.Figure{Plots: append(plots, trees...)}
}

func roomIn(room plotting.Room, cell plotting.Cell) plotting.Room {
	room.Width *= cell.Right - cell.Left
	room.Height *= cell.Bottom - cell.Top
	return room
}

// halves cuts a cell as lab.Pair does a room.
func halves(room plotting.Room, cell plotting.Cell, share float64) (first, second plotting.Cell) {
	plots := lab.Pair(roomIn(room, cell), plotting.Plot{}, plotting.Plot{}, share).Within(cell)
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

// list is a table that may be too long to write out.
type list struct {
	title  string
	header []string
	length int
	// rows writes those from first up to end, and may mark one, counted from 1.
	rows func(first, end int) (rows [][]string, marked int)
}

// deepestScroll bounds the rows that are put in order for one frame.
const deepestScroll = 2000

// sideBySide draws lists that scroll together.
func sideBySide(room plotting.Room, lists ...list) (figure plotting.Figure) {
	const titleHeight = 1.9
	fit := plotting.TableRows(plotting.Room{Height: room.Height - titleHeight})
	for i, l := range lists {
		hidden := min(max(0, l.length-fit), deepestScroll)
		first := min(room.Scroll, hidden)
		table := plotting.Table{Header: l.header}
		table.Rows, table.Current = l.rows(first, min(l.length, first+fit))
		figure.MaxScroll = max(figure.MaxScroll, hidden)
		figure.Plots = append(figure.Plots, plotting.Plot{
			Bare: true, Title: l.title, Cell: plotting.Cell{Left: float64(i) / float64(len(lists)), Right: float64(i+1) / float64(len(lists)), Bottom: 1},
			Marks: []plotting.Mark{table, plotting.ScrollBar{First: first, Shown: fit, Total: l.length}},
		})
	}
	return figure
}

// listOf is a list whose rows can each be written alone. The marked one is counted from 0, or is −1.
func listOf(title string, header []string, length, marked int, row func(i int) []string) list {
	return list{title, header, length, func(first, end int) (rows [][]string, at int) {
		for i := first; i < end; i++ {
			if rows = append(rows, row(i)); i == marked {
				at = len(rows)
			}
		}
		return rows, at
	}}
}
