package play

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/game"
	"aiviz/algo/game/tree"
	"aiviz/internal/lab"
	"aiviz/internal/lab/games/play/kit"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (s searcher) figure(r *search, thinking bool) lab.Panel {
	return func(room plotting.Room) plotting.Figure {
		view := s.treeOf(r)
		if s.board == nil {
			return plotting.Single(view.Plot(room, plotting.Cell{}))
		}
		if at := r.moment(); at.atRest || thinking {
			return s.withBoard(room, s.gamePlot(at), view.Plot)
		}
		return s.withBoard(room, s.nodePlot(r, view.Path), view.Plot)
	}
}

// nodePlot shows the position at the end of the path.
func (s searcher) nodePlot(r *search, path []game.Node) plotting.Plot {
	node := path[len(path)-1]
	marks := s.board.Draw(node.To, path[max(0, len(path)-2)].To)
	if lined, ok := s.board.(kit.Lined); ok && r.Kind() == game.Evaluated && node.Outcome == game.InPlay {
		marks = append(marks, lined.Lines(node.To)...)
	}
	return s.boardPlot(fmt.Sprint("Looking at ply ", node.Ply), marks)
}

func (s searcher) treeOf(r *search) treeview.Tree[game.Node] {
	path := r.Path()
	var line []game.Node
	if r.Ending() == game.Complete {
		line = r.Line()
	}
	for ply := 1; ply < len(path); ply++ {
		path[ply] = r.Children(path[ply-1])[path[ply].Index]
	}
	view := treeview.Tree[game.Node]{
		Root: path[0], Path: path, Levels: s.levelName, Folds: s.folds, Title: s.treeTitle(), Sample: s.sample(), Fills: s.board == nil,
		Children: func(n game.Node) []game.Node { return s.childrenShown(r, n) },
		Look: func(n game.Node) treeview.Look {
			look := s.look(n)
			look.Marked = n.Status == game.Open || n.Visited() && slices.ContainsFunc(line, func(best game.Node) bool { return best.Serial == n.Serial })
			return look
		},
	}
	if s.board != nil && r.Kind() != game.Started {
		view.Size = func(n game.Node) int { return n.Nodes }
	}
	if view.Title == "" {
		view.Title = "Leaves read: " + grouped(r.Counts.Leaves) + uncutLeaves(r, " of minimax's %s", "")
	}
	return view
}

// childrenShown keeps to what is searched in a game, but has all of a given tree, with the part below the search's leaves left out.
func (s searcher) childrenShown(r *search, n game.Node) (children []game.Node) {
	switch {
	case s.board != nil && (r.idle || n.Ply > 0 && !n.Visited()):
		return nil
	case s.board != nil || n.Leaf == game.Inner:
		return r.children(n)
	}
	for i, move := range game.Legal(s.rules, n.To) {
		children = append(children, game.Node{Move: move, Ply: n.Ply + 1, Index: i, Status: game.Dropped, Leaf: game.AtDepth, Outcome: s.rules.Outcome(move.To)})
	}
	return children
}

// uncutLeaves words the leaves that minimax reads, by one format if that is known and by another if it is only known to be more.
func uncutLeaves(r *search, exactly, moreThan string) string {
	format := moreThan
	if r.uncut != nil && r.uncut.Ending() == game.Complete {
		format = exactly
	}
	if r.uncut == nil || format == "" {
		return ""
	}
	return fmt.Sprintf(format, grouped(r.uncut.Counts.Leaves))
}

// plainLook is a position with nothing worked out.
func (m *model) plainLook(move game.Move, isRoot bool) treeview.Look {
	look := treeview.Look{Shape: treeview.Box, Ink: kit.Ink(move.To.Turn)}
	look.Picture, look.Text = m.kit.Miniature(move.To)
	switch {
	case m.board != nil && !isRoot:
		look.Edge = m.kit.MoveName(move.Code)
	case m.board != nil:
	case m.rules.Outcome(move.To) == game.InPlay:
		look.Shape = [...]treeview.Shape{game.Max: treeview.Max, game.Min: treeview.Min}[move.To.Turn]
	default:
		look.Ink, look.Control = plotting.Foreground, leafKey(tree.Number(move.To))
	}
	return look
}

func (s searcher) sample() treeview.Look {
	look := s.plainLook(s.played[s.root], true)
	if s.board == nil {
		look.Text = "≥ 00"
	} else {
		look.Notes = []treeview.Note{{Text: "≥ −00", Bold: true}}
	}
	if s.config.Prune {
		look.Notes = append(look.Notes, windowNotes(game.Window{Alpha: math.Inf(-1), Beta: math.Inf(1)})...)
	}
	return look
}

func (s searcher) look(n game.Node) treeview.Look {
	look := s.plainLook(n.Move, n.Ply == 0)
	look.Cut = n.Status == game.Cut || n.Status == game.Dropped
	if s.reorders() && (n.Ply == 1 || n.Ply > 1 && n.Outcome == game.InPlay) {
		look.Edge = s.kit.MoveName(n.Code)
	}
	if given, ok := s.kit.(kit.Tree); ok && n.Outcome == game.InPlay && given.Unvalued(n.To) == nil {
		look.Notes = append(look.Notes, treeview.Note{Text: "f " + show(given.Evaluate(n.To)), Ink: plotting.Muted})
	}
	if !n.Visited() {
		look.Name = [...]string{game.Waiting: "not searched yet", game.Cut: "cut: it cannot change the result", game.Dropped: "left out of the search"}[n.Status]
		return look
	}
	if n.Status == game.Done || n.Leaf != game.Inner {
		look.Shade, look.Bold = 0.18, true
	}
	switch value := bounded(n); {
	case value == "":
	case s.board == nil && n.Outcome == game.InPlay:
		look.Text = value
	case s.board != nil || value != look.Text:
		look.Notes = append(look.Notes, treeview.Note{Text: value, Bold: true})
		if look.Picture.Columns > 0 {
			look.Text = value
		}
	}
	if s.config.Prune && n.Leaf == game.Inner {
		look.Notes = append(look.Notes, windowNotes(n.Window)...)
	}
	return look
}

func windowNotes(w game.Window) []treeview.Note {
	return []treeview.Note{{Text: "α " + show(w.Alpha), Ink: kit.Ink(game.Max)}, {Text: "β " + show(w.Beta), Ink: kit.Ink(game.Min)}}
}

// bounded is what is known of a visited node's value.
func bounded(n game.Node) string {
	if math.IsInf(n.Value, 0) {
		return ""
	}
	return fmt.Sprintf([...]string{game.Exact: "%s", game.AtLeast: "≥ %s", game.AtMost: "≤ %s", game.Unknown: "%s?"}[n.Bound], show(n.Value))
}

func show(x float64) string {
	switch {
	case math.IsInf(x, 1):
		return "+∞"
	case math.IsInf(x, -1):
		return "−∞"
	}
	return number.Show(x)
}

// grouped writes a count with its thousands apart.
func grouped(count int) string {
	if count < 1000 {
		return fmt.Sprint(count)
	}
	return fmt.Sprintf("%s,%03d", grouped(count/1000), count%1000)
}

func (m *model) lineName(line []game.Node) string {
	names := make([]string, len(line))
	for i, n := range line {
		names[i] = m.kit.MoveName(n.Code)
	}
	return strings.Join(names, " ")
}

// moveWord goes before a move's name. In a given tree, a bare number would pass for a value.
func (m *model) moveWord() string {
	if m.board == nil {
		return "Child"
	}
	return "Move"
}

// nodeName names the end of a path by the moves that lead to it.
func (m *model) nodeName(path []game.Node) string {
	if len(path) == 1 {
		return "root"
	}
	return strings.ReplaceAll(m.lineName(path[1:]), " ", moveJoint)
}
