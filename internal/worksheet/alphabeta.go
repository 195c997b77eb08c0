package worksheet

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/game"
	"aiviz/algo/game/tree"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

const (
	leastLeaf, leafValues = -9, 30
	gameTreeHeight        = 185.0
)

// pruning is a finished alpha-beta search of a small tree.
type pruning struct {
	*game.Run
	steps []game.Report
	// inner has the inner nodes level by level, in the order of their letters.
	inner []game.Node
}

func alphaBetaDrawer(l lesson.Lesson) (drawer, error) {
	if chosen(l, "game") == "eliza" {
		return nil, errors.New("ELIZA searches no game tree")
	}
	return persistent(func(random *rand.Rand) *exercise {
		t, err := tree.Parse(drawGameTree(random))
		if err != nil {
			return nil
		}
		var p pruning
		if p.Run, err = game.NewRun(t, t.Start(), game.Config{Prune: true}); err != nil {
			return nil
		}
		if p.search(); !p.telling() {
			return nil
		}
		return p.exercise()
	}), nil
}

// drawGameTree has three moves, two replies to each, and then two or three leaves, which all differ.
func drawGameTree(random *rand.Rand) string {
	values := random.Perm(leafValues)
	list := func(count int, item func(int) string) string {
		return "(" + strings.Join(series(count, item), " ") + ")"
	}
	leaf := func(int) string {
		value := leastLeaf + values[0]
		values = values[1:]
		return strconv.Itoa(value)
	}
	return list(3, func(int) string { return list(2, func(int) string { return list(2+random.IntN(2), leaf) }) })
}

func (p *pruning) search() {
	for p.Step() {
		p.steps = append(p.steps, p.Last())
	}
	for queue := []game.Node{p.Root()}; queue[0].Leaf == game.Inner; queue = append(queue[1:], p.Children(queue[0])...) {
		p.inner = append(p.inner, queue[0])
	}
}

// telling reports whether each player makes a cut, and the first move is not the best.
func (p *pruning) telling() bool {
	cuts := func(player game.Player) bool {
		return slices.ContainsFunc(p.inner, func(n game.Node) bool { return n.CutMoves > 0 && n.To.Turn == player })
	}
	return cuts(game.Max) && cuts(game.Min) && p.Root().Best > 0
}

// name is an inner node's letter, or a leaf's value.
func (p *pruning) name(n game.Node) string {
	if i := slices.IndexFunc(p.inner, func(inner game.Node) bool { return inner.To == n.To }); i >= 0 {
		return letter(i)
	}
	return show(n.Static)
}

func (p *pruning) names(nodes []game.Node) string { return strings.Join(each(nodes, p.name), ", ") }

func playerAt(ply int) string { return [...]string{"MAX", "MIN"}[ply%2] }

func showBound(x float64) string {
	switch {
	case math.IsInf(x, 1):
		return "+∞"
	case math.IsInf(x, -1):
		return "−∞"
	}
	return show(x)
}

func (p *pruning) figure(solved bool) figure {
	line := p.Line()
	view := treeview.Tree[game.Node]{
		Root: p.Root(), Children: p.Children,
		Levels: func(ply int) string {
			if ply == p.Counts.Deepest {
				return ""
			}
			return playerAt(ply)
		},
		Look: func(n game.Node) treeview.Look {
			look := treeview.Look{Text: p.name(n), Shape: treeview.Box, Cut: solved && n.Status == game.Cut, Marked: solved && slices.Contains(line, n)}
			if n.Leaf == game.Inner {
				look.Shape = [...]treeview.Shape{game.Max: treeview.Max, game.Min: treeview.Min}[n.To.Turn]
				if solved && n.Visited() {
					look.Notes = []treeview.Note{{Text: "v = " + show(n.Value)}}
				}
			}
			return look
		},
	}
	return figure{Figure: plotting.Single(view.Plot(plotting.Room{Width: textWidth / em, Height: gameTreeHeight / em}, plotting.Cell{})), height: gameTreeHeight}
}
