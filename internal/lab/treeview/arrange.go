package treeview

import (
	"slices"

	"aiviz/internal/lab/treelayout"
	"aiviz/plotting"
)

// Sizes in ems.
const (
	dotSize = 0.55
	// stubWidth holds a count such as +181.
	stubWidth, stubHeight = 2.9, 1.6
	edgeHeight            = 1.1
	dotEdgeHeight         = 0.7
	arcHeight             = 0.7
)

// gaps are between neighbours, by their detail.
var gaps = [...]float64{plotting.DotOnly: 0.2, plotting.TextOnly: 0.25, plotting.NoNotes: 0.35, plotting.InFull: 0.5}

// place is a node in an arrangement or, if stub, what is folded below it.
type place struct {
	*node
	stub bool
	room plotting.XY
	// staggered places share their width with neighbours on the other line, and lie drop below the row's top.
	staggered bool
	drop      float64
}

// row is a level of an arrangement: the height of its cards, and of the edges above them.
type row struct{ height, above float64 }

// arrangement is the open part of a tree, level by level, laid out in ems.
type arrangement struct {
	treelayout.Layout
	places  []place
	parents []int
	widths  []float64
	rows    []row
	height  float64
}

// style is how much room nodes are given.
type style struct {
	// beside puts the notes of inner nodes to their right.
	beside bool
	// leaves is the detail of the sample whose room the leaves get. Inner nodes get all of it.
	leaves plotting.Detail
	// zigzag sets the last level on two lines, if it has only plain leaves.
	zigzag bool
	// loose gives up the sample's room, and with it a still layout.
	loose bool
	// snug sets the nodes as close as they can stand.
	snug bool
	// short edges have no room for labels. Every node is then treated alike, with the detail of the leaves.
	short bool
}

// arranger lays out the nodes as they are opened and detailed at the moment.
type arranger struct {
	style
	root   *node
	sample Look
	room   plotting.XY
	gauge  *plotting.Gauge
}

func (look *Look) card(beside bool) plotting.Card {
	return plotting.Card{
		Text: look.Text, Board: look.Picture, Notes: look.Notes, Beside: beside, Outline: look.Shape,
		Ink: look.Ink, Shade: look.Shade, Bold: look.Bold, Double: look.Double, Greyed: look.Cut,
	}
}

func (a *arranger) besideOf(n *node) bool { return a.beside && (a.short || !n.isLeaf()) }

func (a *arranger) gapOf(p place) float64 {
	if a.snug {
		return gaps[plotting.DotOnly]
	}
	return gaps[p.detail]
}

func (a *arranger) measure(look *Look, detail plotting.Detail, beside bool) plotting.XY {
	card := look.card(beside)
	// Room for bold text keeps the layout still as nodes are stressed.
	card.Bold = true
	size := card.Size(a.gauge, detail)
	if detail == plotting.InFull && look.Edge != "" {
		size.X = max(size.X, a.gauge.Width(plotting.Line{Text: look.Edge}))
	}
	return size
}

func (a *arranger) sizeOf(n *node) plotting.XY {
	size := &n.sizes[n.detail]
	if size.X == 0 {
		*size = a.measure(&n.look, n.detail, a.besideOf(n))
		sample, reserved := &a.sample, n.detail
		if n.isLeaf() {
			if reserved = min(reserved, a.leaves); a.leaves == plotting.TextOnly {
				sample = &Look{Text: "88"}
			}
		}
		if !n.standIn && !a.loose && reserved > plotting.DotOnly {
			least := a.measure(sample, reserved, a.besideOf(n))
			size.X, size.Y = max(size.X, least.X), max(size.Y, least.Y)
		}
	}
	return *size
}

// stubSize leaves room for any count, as counting can be slow and is left until the fitting is done.
func (n *node) stubSize() plotting.XY {
	switch {
	case n.detail == plotting.DotOnly:
		return plotting.XY{X: dotSize, Y: dotSize}
	case n.size == nil:
		return plotting.XY{X: stubWidth - 1.1, Y: stubHeight}
	}
	return plotting.XY{X: stubWidth, Y: stubHeight}
}

func (a *arranger) arrange() arrangement {
	out := arrangement{places: []place{{node: a.root}}, parents: []int{treelayout.Root}}
	for i := 0; i < len(out.places); i++ {
		p := &out.places[i]
		switch p.room = a.sizeOf(p.node); {
		case p.stub:
			p.room = p.stubSize()
		case p.open:
			for _, child := range p.below() {
				out.places, out.parents = append(out.places, place{node: child}), append(out.parents, i)
			}
		case !p.isLeaf():
			p.room.X = max(p.room.X, p.stubSize().X)
			out.places, out.parents = append(out.places, place{node: p.node, stub: true}), append(out.parents, i)
		}
		out.widths = append(out.widths, out.places[i].room.X+a.gapOf(out.places[i]))
	}
	out.Layout = treelayout.Place(out.parents, out.widths)
	if a.zigzag {
		out.stagger(a.snug)
	}
	out.rows = make([]row, out.Levels)
	for i, p := range out.places {
		r := &out.rows[out.Depth[i]]
		if r.height = max(r.height, p.drop+p.room.Y); i > 0 {
			r.above = max(r.above, a.above(p))
		}
	}
	for _, r := range out.rows {
		out.height += r.above + r.height
	}
	return out
}

func (out *arrangement) stagger(snug bool) {
	first, widest := slices.Index(out.Depth, out.Levels-1), plotting.XY{}
	for _, p := range out.places[first:] {
		if !p.plainLeaf() {
			return
		}
		widest = plotting.XY{X: max(widest.X, p.room.X), Y: max(widest.Y, p.room.Y)}
	}
	gap := gaps[plotting.TextOnly]
	if snug {
		gap /= 2
	}
	for i := first; i < len(out.places); i++ {
		p := &out.places[i]
		p.room, p.staggered, p.drop = widest, true, float64((i-first)%2)*(widest.Y+gaps[plotting.TextOnly])
		out.widths[i] = widest.X/2 + gap
	}
	out.Layout = treelayout.Place(out.parents, out.widths)
}

func (a *arranger) above(p place) float64 {
	if p.stub || a.short || p.detail == plotting.DotOnly {
		return dotEdgeHeight
	}
	height := edgeHeight
	if p.detail == plotting.InFull && (p.look.Edge != "" || a.sample.Edge != "") {
		height = plotting.LabelHeight + 0.6
	}
	if p.look.And != 0 || a.sample.And != 0 {
		height += arcHeight
	}
	return height
}
