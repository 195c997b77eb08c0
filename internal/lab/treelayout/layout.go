// Package treelayout places the nodes of a tree tidily: a parent is centred over its first and last
// child, no nodes overlap, and equal subtrees look the same. It is Walker's method in the linear-time
// form of Buchheim, Jünger and Leipert, without recursion.
package treelayout

import "math"

// Root is the parent of a node that has none.
const Root = -1

// Layout is where the nodes go.
type Layout struct {
	// X is each node's centre. The nodes' edges span from 0 to Width.
	X     []float64
	Width float64
	// Depth is 0 for a root, and Levels is one more than the greatest.
	Depth  []int
	Levels int
}

// Place lays out the tree in which node i is a child of parents[i]. A parent must come before its
// children, which go from left to right in their order. Several roots stand side by side. A node's
// width includes its share of the gaps beside it; nil widths are all 1.
func Place(parents []int, widths []float64) Layout {
	nodes := link(parents, widths)
	for i := len(nodes) - 1; i >= 0; i-- {
		nodes[i].arrangeChildren()
	}
	l := Layout{X: make([]float64, len(parents)), Depth: make([]int, len(parents))}
	left := math.Inf(1)
	for i, parent := range parents {
		n := &nodes[i+1]
		l.X[i] = n.x + n.parent.offset
		n.offset += n.parent.offset
		if parent != Root {
			l.Depth[i] = l.Depth[parent] + 1
		}
		left, l.Levels = min(left, l.X[i]-n.width/2), max(l.Levels, l.Depth[i]+1)
	}
	for i := range l.X {
		l.X[i] -= left
		l.Width = max(l.Width, l.X[i]+nodes[i+1].width/2)
	}
	return l
}

type node struct {
	parent, first, last, previous, next *node
	// thread continues a subtree's contour below a leaf.
	thread *node
	// owner is the latest subtree to have had the node on its right contour.
	owner *node
	rank  int
	width float64
	// x is the place among its siblings, and offset is added to all below.
	x, offset float64
	// shift and change spread a move over the siblings in between, later and in one pass.
	shift, change float64
}

// link puts an extra node first, as the parent of the roots.
func link(parents []int, widths []float64) []node {
	nodes := make([]node, len(parents)+1)
	for i, p := range parents {
		n, parent := &nodes[i+1], &nodes[p+1]
		*n = node{parent: parent, previous: parent.last, owner: n, width: 1}
		if widths != nil {
			n.width = widths[i]
		}
		if n.previous == nil {
			parent.first = n
		} else {
			n.previous.next, n.rank = n, n.previous.rank+1
		}
		parent.last = n
	}
	return nodes
}

// arrangeChildren packs the finished subtrees from left to right, and centres n over them.
func (n *node) arrangeChildren() {
	if n.first == nil {
		return
	}
	deepest := n.first
	for child := n.first.next; child != nil; child = child.next {
		x := child.previous.x + apart(child.previous, child)
		child.x, child.offset = x, x-child.x
		deepest = child.clearSiblings(deepest)
	}
	var shift, change float64
	for child := n.last; child != nil; child = child.previous {
		child.x += shift
		child.offset += shift
		change += child.change
		shift += child.shift + change
	}
	n.x = (n.first.x + n.last.x) / 2
}

func apart(a, b *node) float64 { return (a.width + b.width) / 2 }

// contour is a place on the side of a subtree, with the sum of the offsets above it.
type contour struct {
	*node
	sum float64
}

func (c contour) down(child *node) contour {
	if child == nil {
		child = c.thread
	}
	return contour{child, c.sum + c.offset}
}

func (c contour) left() contour  { return c.down(c.first) }
func (c contour) right() contour { return c.down(c.last) }

// join makes the contour go on at another's place.
func (c contour) join(to contour) { c.thread, c.offset = to.node, to.sum-c.sum }

// clearSiblings moves n's subtree right until it clears those before it, level by level.
// It is given the deepest of those, and returns the deepest now.
func (n *node) clearSiblings(deepest *node) *node {
	outerLeft, innerLeft, innerRight, outerRight := contour{node: n.parent.first}, contour{node: n.previous}, contour{node: n}, contour{node: n}
	for innerLeft.right().node != nil && innerRight.left().node != nil {
		outerLeft, innerLeft, innerRight, outerRight = outerLeft.left(), innerLeft.right(), innerRight.left(), outerRight.right()
		outerRight.owner = n
		if overlap := innerLeft.x + innerLeft.sum + apart(innerLeft.node, innerRight.node) - innerRight.x - innerRight.sum; overlap > 0 {
			blocker := deepest
			if innerLeft.owner.parent == n.parent {
				blocker = innerLeft.owner
			}
			n.moveAway(blocker, overlap)
			innerRight.sum += overlap
			outerRight.sum += overlap
		}
	}
	if below := innerLeft.right(); below.node != nil && outerRight.right().node == nil {
		outerRight.join(below)
	}
	if below := innerRight.left(); below.node != nil && outerLeft.left().node == nil {
		outerLeft.join(below)
		return n
	}
	return deepest
}

func (n *node) moveAway(blocker *node, by float64) {
	each := by / float64(n.rank-blocker.rank)
	blocker.change += each
	n.change -= each
	n.shift += by
	n.x += by
	n.offset += by
}
