package treeview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"aiviz/plotting"
)

var (
	plainEdge  = plotting.Stroke{Ink: plotting.Muted, Weight: 0.55}
	cutEdge    = plotting.Stroke{Ink: plotting.Muted, Weight: 0.55, Dashed: true, Fade: 0.35}
	stubEdge   = plotting.Stroke{Ink: plotting.Muted, Weight: 0.55, Fade: 0.5}
	pathEdge   = plotting.Stroke{Weight: 1}
	markedEdge = plotting.Stroke{Ink: plotting.Accent, Weight: 1.6}
)

// mark turns an arrangement into what is drawn, and says where the current node is.
func (a *arranger) mark(out arrangement, levels func(int) string, whole bool) (tree plotting.Tree, focus plotting.Focus) {
	tops, named := make([]float64, len(out.rows)), make([]bool, len(out.rows))
	for i, r := range out.rows[1:] {
		tops[i+1] = tops[i] - out.rows[i].height - r.above
	}
	current, rooms := -1, out.Rooms(out.widths)
	// Below a gap, a row holds nodes of two depths, and is named for the path's.
	elided := slices.ContainsFunc(out.places, func(p place) bool { return p.standIn && p.onPath })
	for i, p := range out.places {
		depth := out.Depth[i]
		if levels != nil && !p.stub && !p.standIn && !named[depth] && (p.onPath || !elided) {
			tree.Levels, named[depth] = append(tree.Levels, plotting.TreeLevel{Y: tops[depth], Text: levels(p.depth)}), true
		}
		n := a.treeNode(p)
		n.At, n.Above = plotting.XY{X: out.X[i], Y: tops[depth] - p.drop}, out.rows[depth].above
		n.Room, n.Parent = plotting.XY{X: rooms[i] - 0.75*a.gapOf(p), Y: out.rows[depth].height}, -1
		if n.Below = longestEdge; depth+1 < len(out.rows) {
			n.Below = out.rows[depth+1].above
		}
		switch {
		case p.stub:
			n.Room.X, n.Below = p.room.X, 0
		case p.staggered:
			n.Room, n.Above, n.Below = p.room, 0, 0
		case whole && p.detail < plotting.InFull:
			// With no spare height, the narrow nodes of a row cannot show more than the wide ones.
			n.Room.Y, n.Below = p.room.Y, 0
		}
		if i > 0 {
			n.Parent = out.parents[i]
		}
		if p.onPath && !p.stub {
			current = i
			focus = plotting.Focus{Of: 1 + int(p.at), Window: plotting.Window{
				Min: plotting.XY{X: n.At.X - p.room.X/2, Y: n.At.Y - n.Room.Y}, Max: plotting.XY{X: n.At.X + p.room.X/2, Y: n.At.Y},
			}}
		}
		tree.Nodes = append(tree.Nodes, n)
	}
	if current >= 0 {
		tree.Nodes[current].Current = true
	}
	return tree, focus
}

func (a *arranger) treeNode(p place) plotting.TreeNode {
	if p.stub {
		count, what := p.offspring(), "children"
		if p.size != nil {
			count, what = p.size()-1, "nodes below"
		}
		exactly := fmt.Sprint(count)
		if count >= Countless {
			exactly = "10¹⁵ or more"
		}
		text := stubText(count)
		if p.runsDeeper != nil && p.runsDeeper() {
			text = "…" // A count of the children would pass for that of all below.
		}
		return plotting.TreeNode{
			Card: plotting.Card{Text: text, Outline: plotting.Stub, Greyed: true}, Edge: stubEdge, Hangs: true,
			Name: fmt.Sprintf("%s: %s. Click to unfold.", what, exactly), Grip: p.at.grip(gripUnfold),
		}
	}
	look := &p.look
	n := plotting.TreeNode{
		Card: look.card(a.besideOf(p.node)), Edge: plainEdge, Label: look.Edge, And: look.And,
		Name: cmp.Or(look.Name, look.summary()), Control: look.Control, Grip: look.Grip,
	}
	switch {
	case look.Marked:
		n.Edge = markedEdge
	case look.Cut:
		n.Edge = cutEdge
	case p.onPath:
		n.Edge = pathEdge
	}
	if n.Grip.Kind == 0 && !p.isLeaf() {
		if n.Grip = p.at.grip(gripUnfold); p.open {
			n.Grip.Kind = gripFold
		}
	}
	return n
}

func (look *Look) summary() string {
	parts := []string{look.Text}
	for _, note := range look.Notes {
		parts = append(parts, note.Text)
	}
	return strings.Join(slices.DeleteFunc(append(parts, look.Edge), func(part string) bool { return part == "" }), "; ")
}
