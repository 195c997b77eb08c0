package raster

import (
	"math"
	"slices"
)

const (
	// maxHalfWidth is enough for a line to cover the largest image.
	maxHalfWidth = 1 << 14
	// minSegment is the length below which a segment has no usable direction.
	minSegment = 1e-6
)

// stroker turns lines into the edges of their outline. The outline is the sum
// of a rectangle for each segment and a wedge for each join, all wound the
// same way, so no turn can cancel a part of it and leave a hole.
type stroker struct {
	out       *queue
	halfWidth float64
	// reach is where a line can be and still touch the image.
	reach box
	dash  dasher
	// run is the unbroken line that is being collected.
	run []point
}

func (s *stroker) begin(out *queue, width float64) {
	s.out, s.halfWidth = out, min(width/2, maxHalfWidth)
	s.reach = out.target.bounds().grown(s.halfWidth + 1)
}

func (s *stroker) stroke(points []point, closed bool) {
	if closed && s.dash.solid() {
		points = s.startAtBreak(points)
	}
	s.dash.restart()
	for i := 1; i < len(points); i++ {
		s.segment(points[i-1], points[i])
	}
	if closed {
		s.segment(points[len(points)-1], points[0])
	}
	if n := len(s.run); closed && n > 2 && s.run[n-1].minus(s.run[0]).length() < 2*minSegment {
		s.outlineLoop()
	}
	s.endRun()
}

// startAtBreak rotates a loop to start out of sight, if it ever is, so that
// every corner in sight lies within a run and gets its join.
func (s *stroker) startAtBreak(loop []point) []point {
	for i, p := range loop {
		if !s.reach.contains(p) {
			slices.Reverse(loop[:i])
			slices.Reverse(loop[i:])
			slices.Reverse(loop)
			break
		}
	}
	return loop
}

func (s *stroker) segment(a, b point) {
	if !a.finite() || !b.finite() {
		s.endRun()
		return
	}
	from, to, visible := s.reach.clip(a, b)
	switch {
	case !visible:
		s.dash.skip(a, b)
	case s.dash.solid():
		s.extend(from, to)
	default:
		s.dash.skip(a, from)
		s.dashes(from, to)
		s.dash.skip(to, b)
	}
	if !visible || to != b {
		s.endRun()
	}
}

func (s *stroker) dashes(from, to point) {
	along := to.minus(from)
	length, start := along.length(), from
	for done := 0.0; length-done > s.dash.left; s.dash.next() {
		done += s.dash.left
		end := from.plus(along.scaled(done / length))
		if s.dash.on() {
			s.extend(start, end)
			s.endRun()
		}
		start = end
	}
	s.dash.left = max(0, s.dash.left-to.minus(start).length())
	if s.dash.on() {
		s.extend(start, to)
	}
}

func (s *stroker) extend(from, to point) {
	if len(s.run) == 0 {
		s.run = append(s.run, from)
	}
	if step := to.minus(s.run[len(s.run)-1]); step.dot(step) > minSegment*minSegment {
		s.run = append(s.run, to)
	}
}

// leg is a segment's unit direction and length.
type leg struct {
	direction point
	length    float64
}

func legOf(from, to point) leg {
	along := to.minus(from)
	length := along.length()
	return leg{along.scaled(1 / length), length}
}

// section is a cut across the line, from its left side to its right.
type section struct{ left, right point }

func (s *stroker) across(at, direction point) section {
	offset := point{direction.y, -direction.x}.scaled(s.halfWidth)
	return section{at.plus(offset), at.minus(offset)}
}

func (s *stroker) sides(from, to section) {
	s.out.addEdge(from.left, to.left)
	s.out.addEdge(to.right, from.right)
}

// endRun outlines the collected line, with butt caps.
func (s *stroker) endRun() {
	if len(s.run) > 1 {
		start := s.across(s.run[0], legOf(s.run[0], s.run[1]).direction)
		last, direction := s.outlineFrom(start)
		end := s.across(s.run[len(s.run)-1], direction)
		s.sides(last, end)
		s.out.addEdge(start.right, start.left)
		s.out.addEdge(end.left, end.right)
	}
	s.run = s.run[:0]
}

// outlineLoop outlines a collected line that ends where it starts.
func (s *stroker) outlineLoop() {
	n := len(s.run)
	end, start := s.join(s.run[0], legOf(s.run[n-2], s.run[n-1]), legOf(s.run[0], s.run[1]))
	last, _ := s.outlineFrom(start)
	s.sides(last, end)
	s.run = s.run[:0]
}

// outlineFrom outlines the run up to its last segment, and returns where that
// starts and its direction.
func (s *stroker) outlineFrom(start section) (section, point) {
	in := legOf(s.run[0], s.run[1])
	for i := 1; i+1 < len(s.run); i++ {
		out := legOf(s.run[i], s.run[i+1])
		end, next := s.join(s.run[i], in, out)
		s.sides(start, end)
		start, in = next, out
	}
	return start, in.direction
}

// join outlines a corner, and returns where the leg before it ends and the leg
// after it starts.
func (s *stroker) join(at point, in, out leg) (end, start section) {
	cos, sin := in.direction.dot(out.direction), in.direction.cross(out.direction)
	// A slight bend is mitred, which looks the same and adds no edges.
	if cos > 0.7 && s.halfWidth*(1-cos) < 4*flatness && s.halfWidth*math.Abs(sin) < min(in.length, out.length) {
		mitre := s.across(at, in.direction.plus(out.direction).scaled(1/(1+cos)))
		return mitre, mitre
	}
	end, start = s.across(at, in.direction), s.across(at, out.direction)
	turn := math.Atan2(math.Abs(sin), cos)
	if sin > 0 {
		s.corner(at, end.left, start.left, start.right, end.right, turn)
	} else {
		s.corner(at, start.right, end.right, end.left, start.left, turn)
	}
	return end, start
}

// corner rounds the outer side of a turn and takes the inner side through the pivot.
func (s *stroker) corner(pivot, outerFrom, outerTo, innerFrom, innerTo point, turn float64) {
	s.out.addEdge(innerFrom, pivot)
	s.out.addEdge(pivot, innerTo)
	if n := chords(s.halfWidth * turn * turn / 2); n > 1 {
		sin, cos := math.Sincos(turn / float64(n))
		step, spoke := linear{cos, -sin, sin, cos}, outerFrom.minus(pivot)
		for range n - 1 {
			spoke = step.apply(spoke.x, spoke.y)
			next := pivot.plus(spoke)
			s.out.addEdge(outerFrom, next)
			outerFrom = next
		}
	}
	s.out.addEdge(outerFrom, outerTo)
}
