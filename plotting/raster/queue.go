package raster

import (
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	// bandHeight keeps a band of a wide image in a core's own cache while
	// everything that touches it is painted.
	bandHeight = 32
	// maxQueued is the number of items that forces a flush, to bound memory.
	maxQueued = 1 << 19
)

// queue holds drawing that is yet to be painted, sorted into bands of rows.
type queue struct {
	target surface
	bands  []band
	queued int

	edges []edge
	// The shape being built starts at edges[shapeFrom].
	shapeFrom  int
	rectangles []box
	picture    picture

	serial   bool
	painters []*painter
	nextBand atomic.Int32
	painting sync.WaitGroup
}

// band lists what touches its rows, in drawing order.
type band struct {
	commands []command
	// edges are indices into the queue's edges.
	edges   []int32
	sprites []placedSprite
}

type commandKind uint8

const (
	clearBand commandKind = iota
	paintShape
	paintRectangle
	paintSprites
	paintPicture
)

// command paints the items from..to of the list that its kind names.
type command struct {
	kind     commandKind
	colour   pixel
	from, to int
}

func (q *queue) retarget(target surface) {
	q.flush()
	q.target = target
	n := (target.height + bandHeight - 1) / bandHeight
	resized(&q.bands, n)
}

// bandsOf returns the bands that hold the rows from top up to bottom.
func (q *queue) bandsOf(top, bottom int) []band {
	top, bottom = max(top, 0), min(bottom, q.target.height)
	if top >= bottom {
		return nil
	}
	return q.bands[uint(top)/bandHeight : uint(bottom-1)/bandHeight+1]
}

// add queues a command for the rows from top up to bottom.
func (q *queue) add(top, bottom int, cmd command) {
	bands := q.bandsOf(top, bottom)
	for i := range bands {
		bands[i].commands = append(bands[i].commands, cmd)
	}
	q.count(len(bands))
}

func (q *queue) count(items int) {
	if q.queued += items; q.queued > maxQueued {
		q.flush()
	}
}

func (q *queue) clear(colour pixel) {
	q.discard()
	q.add(0, q.target.height, command{kind: clearBand, colour: colour})
}

func (q *queue) discard() {
	for i := range q.bands {
		b := &q.bands[i]
		*b = band{b.commands[:0], b.edges[:0], b.sprites[:0]}
	}
	q.edges, q.rectangles = q.edges[:0], q.rectangles[:0]
	q.queued, q.shapeFrom = 0, 0
}

func (q *queue) flush() {
	if q.queued == 0 {
		return
	}
	workers := 1
	if !q.serial {
		workers = min(runtime.GOMAXPROCS(0), len(q.bands))
	}
	for len(q.painters) < workers {
		q.painters = append(q.painters, newPainter(q))
	}
	q.nextBand.Store(0)
	for _, p := range q.painters[1:workers] {
		q.painting.Go(p.paintBands)
	}
	q.painters[0].paintBands()
	q.painting.Wait()
	q.discard()
}
