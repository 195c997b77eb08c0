package kit

import (
	"slices"
	"strconv"

	"aiviz/algo/game"
	"aiviz/algo/game/tree"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/number"
)

// Tree is a given tree, whose moves are numbered from 1 at the left.
type Tree struct {
	*tree.Tree
	// Height is the ply of the deepest leaf.
	Height int
}

// NewTree measures a tree.
func NewTree(t *tree.Tree) Tree {
	plies := make([]int, t.Len())
	for i := range plies {
		for _, child := range t.Node(i).Children {
			plies[child] = plies[i] + 1
		}
	}
	return Tree{Tree: t, Height: slices.Max(plies)}
}

func (t Tree) Rules() game.Game { return t.Tree }

func (Tree) MoveName(code int) string { return strconv.Itoa(code + 1) }

// Miniature is a leaf's value, and nothing for an inner node.
func (t Tree) Miniature(p game.Position) (treeview.Picture, string) {
	if t.Outcome(p) == game.InPlay {
		return treeview.Picture{}, ""
	}
	return treeview.Picture{}, number.Show(t.Evaluate(p))
}
