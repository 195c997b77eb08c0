package play

import (
	"cmp"
	"fmt"
	"slices"

	"aiviz/algo/game"
	"aiviz/internal/lab"
	"aiviz/internal/lab/games/play/layered"
	"aiviz/internal/lab/treeview"
	"aiviz/plotting"
)

// mostDrawn is the size of the largest game graph that can still be read by zooming.
const mostDrawn = 400

var resultKeys = []plotting.Key{
	{Text: "MAX wins", Ink: resultInk(game.MaxWins), Shape: plotting.Square},
	{Text: "MIN wins", Ink: resultInk(game.MinWins), Shape: plotting.Square},
	{Text: "draw", Ink: resultInk(game.Draw), Shape: plotting.Square},
	{Text: "strategy", Ink: plotting.Accent, Line: true},
}

// branch is a node of the tree that the graph unfolds to.
type branch struct {
	game.Arc
	// parent is −1 at the root.
	parent     int
	inStrategy bool
}

func (s solver) figure(r *solution) lab.Panel {
	diagram := func(room plotting.Room, cell plotting.Cell) plotting.Plot {
		if s.asGraph && len(r.Vertices) <= mostDrawn {
			return s.graphOf(r).Plot(room, cell, s.levelName)
		}
		return s.treeOf(r).Plot(room, cell)
	}
	return func(room plotting.Room) plotting.Figure {
		if s.board == nil {
			return plotting.Single(diagram(room, plotting.Cell{}))
		}
		return s.withBoard(room, s.positionPlot(r), diagram)
	}
}

func (s solver) positionPlot(r *solution) plotting.Plot {
	if at := r.moment(); at.atRest {
		return s.gamePlot(at)
	}
	now := r.Vertices[r.current()].Position
	return s.boardPlot("Being labelled", s.board.Draw(now, now))
}

func (s solver) look(r *solution, b branch) treeview.Look {
	look, v := s.plainLook(r.move(b.Arc), b.parent < 0), r.Vertices[b.To]
	look.Ink, look.Name = plotting.Muted, s.vertexName(r, b.To)+", "+side(v.Position.Turn)+" to move"
	if r.labelled(b.To) {
		look.Ink, look.Shade, look.Name = resultInk(v.Result), 0.35, look.Name+": "+verdict(v.Result)
	}
	if b.inStrategy && b.parent >= 0 {
		if look.Marked = true; v.Position.Turn == r.strategy.Player {
			look.And = 1
		}
	}
	return look
}

// follows reports whether an arc belongs to the strategy, once that is marked.
func (r *solution) follows(from int, arc game.Arc) bool {
	return r.finished() && slices.Contains(r.strategy.Arcs[from], arc)
}

func (s solver) treeOf(r *solution) treeview.Tree[branch] {
	root := branch{parent: -1, inStrategy: r.finished()}
	var path []branch
	for vertex := r.current(); vertex != 0; vertex = r.via[vertex].To {
		path = append(path, branch{Arc: game.Arc{To: vertex, Code: r.via[vertex].Code}, parent: r.via[vertex].To})
	}
	path = append(path, root)
	slices.Reverse(path)
	view := treeview.Tree[branch]{
		Root: root, Path: path, Levels: s.levelName, Folds: s.folds, Name: "solved", Title: cmp.Or(s.treeTitle(), "The game tree"), Legend: resultKeys, Fills: true,
		Look: func(b branch) treeview.Look { return s.look(r, b) },
		Size: func(b branch) int { return int(min(r.Vertices[b.To].Nodes, 2*treeview.Countless)) },
		Children: func(b branch) (children []branch) {
			for _, arc := range r.Vertices[b.To].Arcs {
				if in := b.inStrategy && r.follows(b.To, arc); in || !s.onlyWinner || !r.finished() {
					children = append(children, branch{Arc: arc, parent: b.To, inStrategy: in})
				}
			}
			return children
		},
	}
	if s.onlyWinner && r.finished() {
		view.Title, view.Size = "The strategy", nil
	}
	if s.asGraph {
		view.Title = fmt.Sprintf("A tree, as the graph has over %d positions", mostDrawn)
	}
	return view
}

func (s solver) graphOf(r *solution) layered.Graph {
	graph := layered.Graph{Title: "The game graph", Legend: resultKeys, Current: r.current()}
	for i, v := range r.Vertices {
		look := s.look(r, branch{Arc: game.Arc{To: i}, parent: -1})
		node := layered.Node{Name: look.Name, Control: look.Control, Card: plotting.Card{Text: look.Text, Board: look.Picture, Outline: look.Shape, Ink: look.Ink, Shade: look.Shade}}
		for _, arc := range v.Arcs {
			if marked := r.follows(i, arc); marked || !s.onlyWinner || !r.finished() {
				node.Arcs = append(node.Arcs, layered.Arc{To: arc.To, Marked: marked})
			}
		}
		node.Greyed = s.onlyWinner && r.finished() && !r.strategy.Reached[i]
		graph.Nodes = append(graph.Nodes, node)
	}
	// A position's row is the most moves that reach it, so the rows alternate between the players.
	for _, vertex := range slices.Backward(r.order) {
		for _, arc := range r.Vertices[vertex].Arcs {
			graph.Nodes[arc.To].Row = max(graph.Nodes[arc.To].Row, graph.Nodes[vertex].Row+1)
		}
	}
	return graph
}
