package treeview

import (
	"fmt"
	"slices"
	"sync"

	"aiviz/plotting"
)

// Limits on what a click unfolds, and on the children that are listed along a path to name its nodes.
const (
	mostSiblings = 500
	mostLevels   = 300
	longestWalk  = 4000
)

// node is a part of the caller's tree that has been looked at, or a stand-in for a part that has not.
type node struct {
	look   Look
	parent *node
	at     address
	// depth is in the caller's tree.
	depth int
	// count is how many children it has, which is far quicker to learn than how they look. It is nil for a stand-in.
	count func() int
	// load fills children, and is nil once it has. size, if set, counts the subtree.
	load func()
	size func() int
	// runsDeeper reports whether it has grandchildren, without reading how they look.
	runsDeeper func() bool
	children   []*node
	// standIn nodes take the place of siblings or of the middle of the path.
	standIn, onPath bool
	// pinned nodes stay open whatever the room, and folded ones stay shut.
	pinned, folded bool

	// open and detail are what the fitting has chosen so far.
	open   bool
	detail plotting.Detail
	sizes  [plotting.InFull + 1]plotting.XY
}

func (n *node) below() []*node {
	if load := n.load; load != nil {
		n.load = nil
		load()
	}
	return n.children
}

func (n *node) offspring() int {
	if n.count == nil {
		return len(n.children)
	}
	return n.count()
}

func (n *node) isLeaf() bool { return n.offspring() == 0 }

// reader turns the caller's tree into nodes, as they are asked for.
type reader[N comparable] struct {
	Tree[N]
	// siblings and levels are the most children of a node, and nodes of the path, to show unasked.
	siblings, levels int
	// pins counts the nodes met that the user has unfolded.
	pins int
}

func (r *reader[N]) root() *node {
	var at address
	for _, letter := range r.Name {
		at = at.child(int(letter))
	}
	return r.node(r.Root, r.Look(r.Root), nil, at, 0, len(r.Path) > 0)
}

func (r *reader[N]) node(value N, look Look, parent *node, at address, depth int, onPath bool) *node {
	n := &node{look: look, parent: parent, at: at, depth: depth, onPath: onPath}
	values := sync.OnceValue(func() []N { return slices.Clone(r.Children(value)) })
	n.count = func() int { return len(values()) }
	n.load = func() { r.loadChildren(n, values()) }
	if r.Size != nil {
		n.size = func() int { return r.Size(value) }
	} else {
		n.runsDeeper = func() bool {
			return slices.ContainsFunc(values(), func(child N) bool { return len(r.Children(child)) > 0 })
		}
	}
	if open, chosen := r.Folds.open[at]; open {
		r.pins++
		for up := n; up != nil; up = up.parent {
			up.pinned = true
		}
	} else {
		n.folded = chosen
	}
	return n
}

func (r *reader[N]) loadChildren(n *node, values []N) {
	next := -1
	if n.onPath && n.depth+1 < len(r.Path) {
		next = slices.Index(values, r.Path[n.depth+1])
	}
	most, rest := r.siblings, n.at.child(restOfSiblings)
	if r.Folds.open[rest] {
		most = mostSiblings
	}
	first := max(0, min(next-most/2, len(values)-most))
	end := min(len(values), first+most)
	more := func(count int) {
		if count > 0 {
			look := Look{Text: stubText(count), Shape: plotting.Stub, Name: fmt.Sprintf("%d more beside these: click to show them", count), Grip: rest.grip(gripUnfold)}
			n.children = append(n.children, &node{look: look, parent: n, standIn: true})
		}
	}
	more(first)
	for i := first; i < end; i++ {
		if i == next && n.depth == 0 && len(r.Path) > r.levels {
			n.children = append(n.children, r.gap(n, i))
		} else {
			n.children = append(n.children, r.node(values[i], r.Look(values[i]), n, n.at.child(i), n.depth+1, i == next))
		}
	}
	more(len(values) - end)
}

// gap stands for the middle of a path that is too long, which leaves the root by its turn-th child.
func (r *reader[N]) gap(root *node, turn int) *node {
	key := root.at.child(middleOfPath)
	shown, look := r.levels, Look{Shape: Box, Ink: plotting.Muted, Grip: key.grip(gripUnfold), Marked: r.Look(r.Path[1]).Marked}
	advice := "click to show more of them"
	if r.Folds.open[key] {
		shown, look.Grip, advice = mostLevels, key.grip(gripFold), "click to fold the path again"
	}
	resume := max(2, len(r.Path)-shown+2)
	look.Text, look.Name = "⋮ "+compact(resume-1), fmt.Sprintf("levels 1 to %d of the path: %s", resume-1, advice)
	at, listed := root.at.child(turn), 0
	for depth := 1; depth < resume && listed <= longestWalk; depth++ {
		siblings := r.Children(r.Path[depth])
		at, listed = at.child(slices.Index(siblings, r.Path[depth+1])), listed+len(siblings)
	}
	if listed > longestWalk {
		at = key.child(resume)
	}
	gap := &node{look: look, parent: root, standIn: true, onPath: true}
	gap.children = []*node{r.node(r.Path[resume], r.Look(r.Path[resume]), gap, at, resume, true)}
	return gap
}

// stubText has at most four characters, which is all that a stub has room for.
func stubText(count int) string {
	if text := compact(count); len(text) == 4 {
		return text
	}
	return "+" + compact(count)
}

// Countless is the least count that is not written out.
const Countless = 1e15

// compact writes a count in at most four characters. It rounds down.
func compact(count int) string {
	for _, unit := range []string{"", "k", "M", "G", "T"} {
		if count < 1000 {
			return fmt.Sprint(count, unit)
		}
		count /= 1000
	}
	return "…"
}
