package plotting

import (
	"math"

	"gonum.org/v1/plot/vg"

	"aiviz/plotting/raster"
)

// Tree is a diagram of cards that have been given their places. Each shows as much as
// its room holds at the plot's scale, so zooming reveals detail and text never overlaps.
type Tree struct {
	// Title is centred over the tree, in the top TitleHeight ems of the plot.
	Title string
	// Nodes list parents before their children, and siblings together from left to right.
	Nodes []TreeNode
	// Levels are written down the left edge, in a margin of that many ems.
	Levels []TreeLevel
	Margin float64
	// Grows lets the text become larger where a data unit is longer than an em.
	Grows bool
	// Describe, if set, names node i on hover, for trees too large to name every node beforehand.
	Describe func(i int) string
}

// TreeLevel names the row whose top is at Y.
type TreeLevel struct {
	Y    float64
	Text string
}

// TreeNode is a card, with the edge that leads to it.
type TreeNode struct {
	Card
	// At is the middle of the top of the card's Room. Above is the height that is free for the edge's Label,
	// and Below that of the edges to the children, which the card may spread into once they are long.
	At, Room     XY
	Above, Below float64
	// Parent is negative for a root.
	Parent int
	Edge   Stroke
	Label  string
	// And, if not 0, joins the edge by an arc to those of the neighbouring siblings with the same number.
	And     int
	Current bool
	// Hangs draws the card close under its parent, whose room must be as wide as its own.
	Hangs bool
	// Name is shown on hover.
	Name, Control string
	Grip          Grip
}

// The room in ems that an edge's label needs above its node, and a title above the tree.
const (
	LabelHeight = 1.25
	TitleHeight = 2
)

// haloWidth is the ems by which the ring stands off the current node.
const haloWidth = 0.25

// seat is a node as it fits on the canvas.
type seat struct {
	detail Detail
	shown  bool
	body   vg.Rectangle
	// top is where the edge from the parent arrives, and foot where those to the children leave.
	top, foot vg.Point
	bottom    vg.Length
}

func (t Tree) draw(p *pen) {
	em, area := p.em(), p.area
	area.Min.X += vg.Length(t.Margin) * em
	if title := p.strong(); t.Title != "" {
		p.write(title, p.shorten(title, t.Title, area.Size().X-em/2), vg.Point{X: centreOf(area).X, Y: area.Max.Y - TitleHeight*em/2}, alignCentre)
		area.Max.Y -= TitleHeight * em
	}
	if t.Grows {
		// Tenths, as each size of text has its own cache of letters.
		em *= vg.Length(min(1.3, max(1, math.Floor(10*min(p.scale.X, p.scale.Y)/p.theme.Text)/10)))
	}
	seats := make([]seat, len(t.Nodes))
	for i := range t.Nodes {
		n := &t.Nodes[i]
		top := p.point(n.At)
		if n.Hangs {
			top.Y = max(top.Y, seats[n.Parent].bottom-0.4*em)
		}
		seats[i] = n.seat(p, top, area, em)
	}
	t.drawEdges(p, seats, area)
	t.drawArcs(p, seats, area, em)
	for i, s := range seats {
		if !s.shown {
			continue
		}
		n := &t.Nodes[i]
		if n.Current {
			halo := grow(s.body, haloWidth*em)
			p.stampOne(raster.Marker{
				Outline: n.halo(s.detail).corners(halo.Size()), Fill: p.theme.translucent(Accent, 0.3),
				Edge: p.theme.Colour(Accent), EdgeWidth: p.lineWidth(Stroke{Weight: 0.8}),
			}, centreOf(halo))
		}
		n.draw(p, s.detail, s.body, em)
		if n.Parent >= 0 && n.Label != "" && !n.isDot(s.detail) {
			n.drawLabel(p, seats[n.Parent].foot, s.top, area, em)
		}
		if t.Describe == nil {
			p.buttons = append(p.buttons, Hit{Found: true, Grip: n.grip(), Anchor: n.At, Text: n.Name, Control: n.Control, box: grow(s.body, 0.12*em)})
		}
	}
	t.drawLevels(p, em)
}

func (t Tree) touch(on *placed, theme Theme, pointer vg.Point) (Hit, vg.Length) {
	best, nearest, reach := 0, miss, vg.Length(theme.Text)
	for i := 0; i < len(t.Nodes) && t.Describe != nil; i++ {
		if d := length(on.point(t.Nodes[i].At).Sub(vg.Point{Y: reach / 2}).Sub(pointer)) / reach; d < nearest {
			best, nearest = i, d
		}
	}
	if nearest > 1 {
		return Hit{}, miss
	}
	return Hit{Index: best, Anchor: t.Nodes[best].At, Text: t.Describe(best)}, nearest
}

func (n *TreeNode) halo(d Detail) Outline {
	if d == TextOnly || d > DotOnly && n.Board.rows() > 0 {
		return Boxed
	}
	return n.Outline
}

func (n *TreeNode) grip() Grip {
	if n.Control != "" {
		return Grip{Cursor: Hand}
	}
	return n.Grip
}

// seat finds the most detail that fits both the node's room and the area.
func (n *TreeNode) seat(p *pen, top vg.Point, area vg.Rectangle, em vg.Length) seat {
	// The allowance is for the rounding of a plot's area to whole pixels.
	room := vg.Point{X: vg.Length(n.Room.X * p.scale.X), Y: vg.Length(n.Room.Y * p.scale.Y)}.Scale(1.02)
	room.Y += max(0, vg.Length(n.Below*p.scale.Y)-2.2*em)
	hanging := func(size XY) vg.Rectangle {
		width, height := vg.Length(size.X)*em, vg.Length(size.Y)*em
		return box(top.X-width/2, top.Y-height, top.X+width/2, top.Y)
	}
	area = grow(area, 1)
	most := InFull
	if room.X < dotWidth*em || room.Y < em {
		most = DotOnly // This saves measuring the texts of a crowd.
	}
	for d := most; d >= DotOnly && within(area, top); d-- {
		whole := hanging(n.Size(&p.gauge, d))
		if size := whole.Size(); d > DotOnly && (size.X > room.X || size.Y > room.Y) || !within(area, whole.Min) || !within(area, whole.Max) {
			continue
		}
		s := seat{detail: d, shown: true, body: hanging(n.body(&p.gauge, d)), top: top, foot: vg.Point{X: top.X, Y: whole.Min.Y}, bottom: whole.Min.Y}
		if n.Beside {
			s.foot.Y = s.body.Min.Y
		}
		if d == DotOnly {
			// Crowded dots shrink, in whole pixels so that few stamps are needed.
			s.body = grow(s.body, -snap(min(0.3*dotWidth*em, max(0, dotWidth*em-room.X)/2)))
			s.top, s.foot = centreOf(s.body), centreOf(s.body)
		}
		return s
	}
	return seat{top: top, foot: top, bottom: p.point(XY{Y: n.At.Y - n.Room.Y}).Y}
}

// drawEdges strokes runs of like edges together, and the heavy ones last.
func (t Tree) drawEdges(p *pen, seats []seat, area vg.Rectangle) {
	for _, heavy := range []bool{false, true} {
		var stroke Stroke
		for i := range t.Nodes {
			n := &t.Nodes[i]
			if n.Parent < 0 || n.Edge.Weight >= 1 != heavy {
				continue
			}
			if n.Edge != stroke {
				p.stroke(stroke)
				stroke = n.Edge
			}
			if from, to, visible := clipSegment(area, seats[n.Parent].foot, seats[i].top); visible {
				p.path.Move(from)
				p.path.Line(to)
			}
		}
		p.stroke(stroke)
	}
}

func (t Tree) drawArcs(p *pen, seats []seat, area vg.Rectangle, em vg.Length) {
	const pieces = 12
	for first, last := 0, 0; first < len(t.Nodes); first = last + 1 {
		n := &t.Nodes[first]
		for last = first; last+1 < len(t.Nodes) && t.Nodes[last+1].Parent == n.Parent && t.Nodes[last+1].And == n.And; {
			last++
		}
		if n.And == 0 || n.Parent < 0 || last == first {
			continue
		}
		foot := seats[n.Parent].foot
		left, right := seats[first].top.Sub(foot), seats[last].top.Sub(foot)
		// The arc is flattened as the edges are, so that it stays clear of the children.
		down := min(1.1*em, -0.5*left.Y)
		across := max(down, min(2.2*em, 0.2*(right.X-left.X)))
		angle := func(edge vg.Point) float64 { return math.Atan2(float64(edge.X/across), float64(-edge.Y/down)) }
		if down <= 0 || !within(area, foot.Sub(vg.Point{X: across, Y: down})) || !within(area, foot.Add(vg.Point{X: across})) {
			continue
		}
		for i := range pieces + 1 {
			sin, cos := math.Sincos(angle(left) + (angle(right)-angle(left))*float64(i)/pieces)
			if at := foot.Add(vg.Point{X: across * vg.Length(sin), Y: -down * vg.Length(cos)}); i == 0 {
				p.path.Move(at)
			} else {
				p.path.Line(at)
			}
		}
		stroke := Stroke{Weight: 0.8}
		if n.Edge == t.Nodes[last].Edge && n.Edge.Weight >= 1 {
			stroke = n.Edge
		}
		p.stroke(stroke)
	}
}

// drawLabel puts the label on the edge, but no further from the node than its room reaches.
func (n *TreeNode) drawLabel(p *pen, from, to vg.Point, area vg.Rectangle, em vg.Length) {
	text := lettering{size: em, ink: n.inkOf(n.Edge.Ink)}
	above, spare := 1.02*vg.Length(n.Above*p.scale.Y), (1.02*vg.Length(n.Room.X*p.scale.X)-p.width(text, n.Label))/2
	if spare < 0 || above < LabelHeight*em || from.Y <= to.Y {
		return
	}
	lift := max(0.62*em, min(0.35*above, 1.5*em))
	if n.Current {
		lift = max(lift, min(lift+haloWidth*em, 0.9*em, above-0.62*em))
	}
	at := vg.Point{X: to.X + min(spare, max(-spare, (from.X-to.X)*lift/(from.Y-to.Y))), Y: to.Y + lift}
	if place := boxAbout(at, p.width(text, n.Label), em); within(area, place.Min) && within(area, place.Max) {
		p.writeOnPaper(text, n.Label, at, alignCentre)
	}
}

func (t Tree) drawLevels(p *pen, em vg.Length) {
	text, free := p.plain(Muted), p.area.Max.Y+1
	for _, level := range t.Levels {
		y := p.point(XY{Y: level.Y}).Y - cardHeight*em/2
		if y+text.size/2 <= free && y-text.size/2 >= p.area.Min.Y {
			p.write(text, level.Text, vg.Point{X: p.area.Min.X + text.size/2, Y: y}, alignLeft)
			free = y - 0.6*text.size
		}
	}
}
