package treeview

import (
	"slices"
	"sort"

	"aiviz/plotting"
)

// mostNodes bounds what is opened unasked, and so the cost of a frame.
const mostNodes = 400

func (a *arranger) fits() bool {
	out := a.arrange()
	return out.Width <= a.room.X && out.height <= a.room.Y && len(out.places) <= mostNodes
}

// openAll opens the whole tree but for the user's folds, and returns its nodes. It gives up as soon as that cannot be read in the room.
func (a *arranger) openAll() (nodes []*node, ok bool) {
	const narrowest, lowest = 0.7, 1.9
	for depth, level := 0.0, []*node{a.root}; len(level) > 0; depth++ {
		nodes = append(nodes, level...)
		if float64(len(level))*narrowest > a.room.X || depth*lowest > a.room.Y || len(nodes) > mostNodes {
			return nil, false
		}
		for _, n := range level {
			n.open = !n.folded
		}
		if len(affordable(level)) < len(level) {
			return nil, false
		}
		level = childrenOf(level)
	}
	return nodes, true
}

// childrenOf lists the children of the open nodes.
func childrenOf(nodes []*node) (children []*node) {
	for _, n := range nodes {
		if n.open {
			children = append(children, n.below()...)
		}
	}
	return children
}

// wholeStyles go from the most generous.
var wholeStyles = []style{
	{leaves: plotting.InFull, beside: true}, {leaves: plotting.InFull},
	{leaves: plotting.NoNotes, beside: true}, {leaves: plotting.NoNotes},
	{snug: true, beside: true}, {snug: true},
	{leaves: plotting.TextOnly, beside: true}, {leaves: plotting.TextOnly}, {leaves: plotting.TextOnly, zigzag: true},
	{leaves: plotting.InFull, loose: true}, {leaves: plotting.TextOnly, loose: true, zigzag: true},
	{leaves: plotting.TextOnly, loose: true, zigzag: true, snug: true},
}

// terseStyles follow them, for a tree that would rather be whole than detailed.
var terseStyles = []style{
	{leaves: plotting.InFull, short: true, loose: true, beside: true}, {leaves: plotting.InFull, short: true, loose: true},
	{leaves: plotting.NoNotes, short: true, loose: true}, {leaves: plotting.TextOnly, short: true, loose: true},
}

// fitWhole looks for a style in which the whole tree can be read. The current node plays no part, so the layout stays still.
func (a *arranger) fitWhole(styles []style) bool {
	nodes, ok := a.openAll()
	if !ok {
		return false
	}
	for _, a.style = range styles {
		for _, n := range nodes {
			n.detail, n.sizes = plotting.InFull, [len(n.sizes)]plotting.XY{}
			if a.short || a.leaves == plotting.TextOnly && n.plainLeaf() {
				n.detail = a.leaves
			}
		}
		if a.fits() {
			return true
		}
	}
	return false
}

// fitAround spends the room on what matters most: the path and what the user
// unfolded, then their neighbours, then the shape of the rest, and last its labels.
func (a *arranger) fitAround() {
	a.style = style{}
	a.root.reset()
	// held are the nodes that are open whatever the room, with the end of the path first.
	var held, unfolded []*node
	for level := []*node{a.root}; len(level) > 0; level = childrenOf(level) {
		for _, n := range level {
			if n.open = !n.folded && (n.onPath || n.pinned || n == a.root); n.onPath || n == a.root {
				held = append(held, n)
			} else if n.open {
				unfolded = append(unfolded, n)
			}
		}
	}
	slices.Reverse(held)
	slices.Reverse(unfolded)
	held[0].detail = plotting.InFull
	a.raise(held[1:], plotting.TextOnly)
	a.raise(held[1:], plotting.InFull)
	for _, n := range slices.Concat(unfolded, held[:min(len(held), 12)]) {
		a.raiseTogether(childrenOf([]*node{n}))
	}
	near := childrenOf(slices.Concat(unfolded, held))
	// The chosen move must not be a dot because it comes late among its siblings.
	a.raise(slices.DeleteFunc(slices.Clone(near), func(n *node) bool { return !n.look.Marked }), plotting.InFull)
	a.raise(childrenOf(held[:1]), plotting.TextOnly)
	for level := near; len(level) > 0; {
		level = slices.DeleteFunc(slices.Clone(level), func(n *node) bool { return n.open || n.folded || n.isLeaf() })
		level = affordable(level)
		a.most(len(level), func(i int, on bool) { level[i].open = on })
		level = childrenOf(level)
		near = append(near, level...)
	}
	a.raise(slices.DeleteFunc(slices.Clone(near), func(n *node) bool { return !n.plainLeaf() }), plotting.TextOnly)
	a.raise(near, plotting.InFull)
}

// affordable cuts off the nodes whose children would pass mostNodes, as even trying them reads how all those look.
func affordable(nodes []*node) []*node {
	places := 0
	for i, n := range nodes {
		if places++; !n.folded {
			places += len(n.below())
		}
		if places > mostNodes {
			return nodes[:i]
		}
	}
	return nodes
}

// plainLeaf reports whether the node is a leaf whose text says all.
func (n *node) plainLeaf() bool {
	return len(n.look.Notes) == 0 && n.look.Picture.Columns == 0 && n.isLeaf()
}

func (n *node) reset() {
	n.open, n.detail = false, plotting.DotOnly
	for _, child := range n.children {
		child.reset()
	}
}

// most makes as many of some changes as fit, in their order.
func (a *arranger) most(changes int, set func(i int, on bool)) {
	first := func(count int) {
		for i := range changes {
			set(i, i < count)
		}
	}
	if first(changes); changes > 0 && !a.fits() {
		first(sort.Search(changes-1, func(i int) bool { first(i + 1); return !a.fits() }))
	}
}

// raise gives as many of the nodes as fit at least that detail.
func (a *arranger) raise(nodes []*node, to plotting.Detail) { a.most(len(nodes), raising(nodes, to)) }

// raiseTogether gives siblings the most detail that all of them can have.
func (a *arranger) raiseTogether(nodes []*node) {
	for to := plotting.InFull; to > plotting.DotOnly; to-- {
		set, kept := raising(nodes, to), false
		a.most(1, func(_ int, on bool) {
			for i := range nodes {
				set(i, on)
			}
			kept = on
		})
		if kept {
			return
		}
	}
}

func raising(nodes []*node, to plotting.Detail) func(i int, on bool) {
	before := make([]plotting.Detail, len(nodes))
	for i, n := range nodes {
		before[i] = n.detail
	}
	return func(i int, on bool) {
		if nodes[i].detail = before[i]; on {
			nodes[i].detail = max(before[i], to)
		}
	}
}
