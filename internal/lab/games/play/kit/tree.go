package kit

import (
	"strconv"

	"aiviz/algo/game"
	"aiviz/algo/game/tree"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/number"
)

// Tree is a given tree, whose moves are numbered from 1 at the left.
type Tree struct{ *tree.Tree }

func (t Tree) Rules() game.Game { return t.Tree }

func (Tree) MoveName(code int) string { return strconv.Itoa(code + 1) }

// Miniature is a leaf's value, and nothing for an inner node.
func (t Tree) Miniature(p game.Position) (treeview.Picture, string) {
	if t.Outcome(p) == game.InPlay {
		return treeview.Picture{}, ""
	}
	return treeview.Picture{}, number.Show(t.Evaluate(p))
}
