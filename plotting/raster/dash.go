package raster

import "math"

// minDash is the mean length, in pixels, below which dashes merge into a solid line.
const minDash = 0.25

// dasher tracks a position in a dash pattern.
type dasher struct {
	// pattern has an even number of lengths in pixels, or none for a solid line.
	pattern        []float64
	period, offset float64
	index          int
	// left is what remains of pattern[index].
	left float64
}

func (d *dasher) set(pattern []float64, offset, scale float64) {
	d.pattern, d.period, d.offset = d.pattern[:0], 0, offset*scale
	// Dashes and gaps swap on the second pass through an odd pattern.
	for range 1 + len(pattern)%2 {
		for _, length := range pattern {
			length = min(max(length*scale, 0), farthest)
			d.pattern = append(d.pattern, length)
			d.period += length
		}
	}
	if !(d.period >= minDash*float64(len(d.pattern))) {
		d.pattern = d.pattern[:0]
	}
}

func (d *dasher) solid() bool { return len(d.pattern) == 0 }
func (d *dasher) on() bool    { return d.index%2 == 0 }

func (d *dasher) next() {
	d.index = (d.index + 1) % len(d.pattern)
	d.left = d.pattern[d.index]
}

func (d *dasher) restart() {
	if !d.solid() {
		d.index, d.left = 0, d.pattern[0]
		d.advance(d.offset)
	}
}

// skip passes over a segment that is out of sight.
func (d *dasher) skip(from, to point) {
	if !d.solid() && from != to {
		d.advance(to.minus(from).length())
	}
}

func (d *dasher) advance(distance float64) {
	distance = math.Mod(distance, d.period)
	if math.IsNaN(distance) {
		return
	}
	if distance < 0 {
		distance += d.period
	}
	for distance >= d.left {
		distance -= d.left
		d.next()
	}
	d.left -= distance
}
