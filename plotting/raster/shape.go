package raster

import (
	"slices"

	"github.com/golang/freetype/raster"
	"golang.org/x/image/math/fixed"
)

const (
	// unit is one pixel in the rasteriser's fixed point.
	unit = 64
	// columnWidth is the grain, in fixed point, at which edges are cut and sorted.
	columnWidth = 16 * unit
)

// edge is a directed piece of a shape's outline, in fixed point and within the
// image. Coverage is a sum over edges, so they can be taken in any order.
type edge struct{ x0, y0, x1, y1 int32 }

func (q *queue) addPolygon(points []point) {
	points = slices.DeleteFunc(points, func(p point) bool { return !p.finite() })
	for i, p := range points {
		if i+1 < len(points) {
			q.addEdge(p, points[i+1])
		} else {
			q.addEdge(p, points[0])
		}
	}
}

// addEdge adds a finite edge to the shape being built.
func (q *queue) addEdge(a, b point) {
	bounds := q.target.bounds()
	if bounds.contains(a) && bounds.contains(b) {
		q.addEdgeWithin(a, b)
		return
	}
	a, b, ok := clipY(a, b, 0, bounds.max.y)
	if !ok {
		return
	}
	// What passes beside the image still winds round it, so it is pressed against the side.
	from, to, _ := clipX(a, b, 0, bounds.max.x)
	from, to = bounds.nearest(from), bounds.nearest(to)
	q.addEdgeWithin(bounds.nearest(a), from)
	q.addEdgeWithin(from, to)
	q.addEdgeWithin(to, bounds.nearest(b))
}

func (q *queue) addEdgeWithin(a, b point) {
	e := edge{int32(a.x*unit + 0.5), int32(a.y*unit + 0.5), int32(b.x*unit + 0.5), int32(b.y*unit + 0.5)}
	if e.y0 != e.y1 {
		q.edges = append(q.edges, e)
	}
}

// endShape queues the edges added since the last shape, to be filled as one.
func (q *queue) endShape(colour pixel) {
	items := 0
	for i := q.shapeFrom; i < len(q.edges); i++ {
		e := q.edges[i]
		bands := q.bandsOf(int(min(e.y0, e.y1)/unit), int((max(e.y0, e.y1)+unit-1)/unit))
		for j := range bands {
			b := &bands[j]
			n := len(b.edges)
			if n == 0 || int(b.edges[n-1]) < q.shapeFrom {
				b.commands = append(b.commands, command{paintShape, colour, n, n})
			}
			b.edges = append(b.edges, int32(i))
			b.commands[len(b.commands)-1].to++
		}
		items += len(bands)
	}
	q.shapeFrom = len(q.edges)
	q.count(items)
}

// shape fills the band's part of a shape.
//
// The rasteriser keeps each row's cells in a sorted list that it searches from
// the left, which is quadratic in a busy row. Given short pieces from right to
// left, it always finds its place near the head.
func (p *painter) shape(edges []int32) {
	if width := p.queue.target.width; width != p.rasteriserWidth {
		p.rasteriser.SetBounds(width, bandHeight)
		p.rasteriserWidth = width
	}
	p.pieces = p.pieces[:0]
	for _, i := range edges {
		p.cut(p.queue.edges[i].within(int32(p.top*unit), int32(p.bottom*unit)))
	}
	for _, e := range p.rightToLeft() {
		p.rasteriser.Start(fixed.Point26_6{X: fixed.Int26_6(e.x0), Y: fixed.Int26_6(e.y0)})
		p.rasteriser.Add1(fixed.Point26_6{X: fixed.Int26_6(e.x1), Y: fixed.Int26_6(e.y1)})
	}
	p.rasteriser.Rasterize(p)
	p.rasteriser.Clear()
}

// within returns the part of e from top to bottom, with y measured from top.
func (e edge) within(top, bottom int32) edge {
	part := edge{e.x0, min(max(e.y0, top), bottom), e.x1, min(max(e.y1, top), bottom)}
	if part != e {
		slope := float64(e.x1-e.x0) / float64(e.y1-e.y0)
		part.x0 = int32(float64(e.x0) + slope*float64(part.y0-e.y0) + 0.5)
		part.x1 = int32(float64(e.x0) + slope*float64(part.y1-e.y0) + 0.5)
	}
	part.y0 -= top
	part.y1 -= top
	return part
}

// cut adds e to the pieces, in parts no wider than a column.
func (p *painter) cut(e edge) {
	dx, dy := int64(e.x1-e.x0), int64(e.y1-e.y0)
	x, y := e.x0, e.y0
	for i, n := int64(1), max(dx, -dx)/columnWidth+1; i < n; i++ {
		// Cutting at a whole y and solving for x keeps a shallow edge straight.
		if nextY := e.y0 + int32(dy*i/n); nextY != y {
			nextX := e.x0 + int32(dx*int64(nextY-e.y0)/dy)
			p.pieces = append(p.pieces, edge{x, y, nextX, nextY})
			x, y = nextX, nextY
		}
	}
	p.pieces = append(p.pieces, edge{x, y, e.x1, e.y1})
}

func (e edge) column() int { return int(uint32(e.x0+e.x1) / (2 * columnWidth)) }

// rightToLeft returns the pieces in descending order of column, by counting sort.
func (p *painter) rightToLeft() []edge {
	first, last := p.pieces[0].column(), 0
	for _, e := range p.pieces {
		first, last = min(first, e.column()), max(last, e.column())
	}
	if last-first < 2 {
		return p.pieces
	}
	starts := resized(&p.columnStarts, last-first+2)
	clear(starts)
	for _, e := range p.pieces {
		starts[last-e.column()+1]++
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	sorted := resized(&p.sorted, len(p.pieces))
	for _, e := range p.pieces {
		start := &starts[last-e.column()]
		sorted[*start] = e
		*start++
	}
	return sorted
}

// Paint receives the rasteriser's spans.
func (p *painter) Paint(spans []raster.Span, _ bool) {
	stride := p.queue.target.stride
	pixels := p.queue.target.pixels[p.top*stride:]
	for _, s := range spans {
		colour, row := p.colour.faded(s.Alpha>>8), s.Y*stride
		if s.X1-s.X0 == 1 {
			pixels[row+s.X0] = colour.over(pixels[row+s.X0])
		} else {
			blendRun(pixels[row+s.X0:row+s.X1], colour)
		}
	}
}

// resized sets the length of a scratch buffer, leaving its contents arbitrary.
func resized[T any](buffer *[]T, n int) []T {
	*buffer = slices.Grow((*buffer)[:0], n)[:n]
	return *buffer
}
