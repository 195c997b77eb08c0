package raster

import (
	"github.com/golang/freetype/raster"
)

// painter is one core's share of a flush, with its scratch buffers.
type painter struct {
	queue *queue
	// The rows from top up to bottom are being painted.
	top, bottom int
	colour      pixel

	rasteriser      raster.Rasterizer
	rasteriserWidth int
	pieces, sorted  []edge
	columnStarts    []int32
	line            []pixel
}

func newPainter(q *queue) *painter {
	p := &painter{queue: q}
	p.rasteriser.UseNonZeroWinding = true
	return p
}

// paintBands paints bands until none is left.
func (p *painter) paintBands() {
	q := p.queue
	for {
		i := int(q.nextBand.Add(1)) - 1
		if i >= len(q.bands) {
			return
		}
		p.top, p.bottom = i*bandHeight, min((i+1)*bandHeight, q.target.height)
		for _, cmd := range q.bands[i].commands {
			p.run(&q.bands[i], cmd)
		}
	}
}

func (p *painter) run(b *band, cmd command) {
	p.colour = cmd.colour
	switch cmd.kind {
	case clearBand:
		p.clear()
	case paintShape:
		p.shape(b.edges[cmd.from:cmd.to])
	case paintRectangle:
		p.rectangle(p.queue.rectangles[cmd.from])
	case paintSprites:
		p.sprites(b.sprites[cmd.from:cmd.to])
	case paintPicture:
		p.picture(&p.queue.picture)
	}
}

func (p *painter) clear() {
	first := p.queue.target.row(p.top)
	fillRun(first, p.colour)
	for y := p.top + 1; y < p.bottom; y++ {
		copy(p.queue.target.row(y), first)
	}
}
