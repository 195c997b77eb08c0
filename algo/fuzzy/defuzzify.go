package fuzzy

import (
	"cmp"
	"math"
	"slices"
)

// tie is the relative difference below which two heights or areas are equal.
const tie = 1e-12

// infer sweeps as little as a defuzzifier needs, and applies it.
func (s *sweep) infer(d Defuzzifier) float64 {
	if s.profiles != nil {
		return s.profileCentroid()
	}
	if s.maximaOnly && s.aggregation == Maximum && s.implications&(1<<DrasticProduct|1<<NilpotentMinimum) == 0 {
		s.keepHighest()
	}
	s.run()
	return s.defuzzify(d)
}

// keepHighest drops the layers that do not reach the aggregate's height.
func (s *sweep) keepHighest() {
	height, kept := 0.0, s.fired[:0]
	for _, l := range s.fired {
		height = higher(height, l.implied(l.top))
	}
	for _, l := range s.fired {
		if l.implied(l.top) >= height*(1-tie) {
			kept = append(kept, l)
		} else {
			l.clear()
		}
	}
	s.fired = kept
}

// defuzzify reads a finished sweep. It gives NaN if there is nothing to read.
func (s *sweep) defuzzify(d Defuzzifier) float64 {
	switch d {
	case Centroid, CentreOfSums:
		return s.total.centroid()
	case Bisector:
		return s.bisector()
	}
	s.findMaxima()
	return ofMaxima(d, s.plateaus)
}

// bisector is where half the area is reached or, in a gap, the gap's middle.
func (s *sweep) bisector() float64 {
	half, sum := s.total.area/2, 0.0
	slack := tie * half
	for i := range s.pieces {
		p := &s.pieces[i]
		if p.area == 0 || sum+p.area < half-slack {
			sum += p.area
			continue
		}
		if sum+p.area > half+slack {
			return s.reach(p, half-sum)
		}
		sum += p.area
		for _, next := range s.pieces[i+1:] {
			if sum += next.area; sum > half+slack {
				return (p.b + next.a) / 2
			}
		}
		return p.b
	}
	return math.NaN()
}

// reach finds the point of a piece that has the given area to its left.
func (s *sweep) reach(p *piece, area float64) float64 {
	if p.shape > 0 {
		// The next coefficient is far below the doubt, and integration shrinks it further.
		const leeway = 1e-6
		shape := &s.tracer.shapes[p.shape-1]
		share := shape.heights.reach(area / (p.b - p.a))
		if shape.doubt <= leeway*(s.hi()-s.lo())*shape.heights.interpolate(share) {
			return p.a + share*(p.b-p.a)
		}
	}
	if !p.straight {
		short := func(x float64) float64 { return integrate(s.at, p.a, x, p.ya, s.at(x)).area - area }
		return root(short, p.a, p.b, -area, p.area-area)
	}
	// Scaled to a height of 1, so that squaring a tiny strength does not lose it.
	top, width := max(p.ya, p.yb), p.b-p.a
	ya, yb, share := p.ya/top, p.yb/top, area/top/width
	return p.a + width*2*share/(ya+math.Sqrt(max(0, ya*ya+2*(yb-ya)*share)))
}

// findMaxima sets the plateaus and returns their height.
func (s *sweep) findMaxima() float64 {
	pieces := len(s.pieces)
	if s.aggregation != Maximum && len(s.fired) > 1 {
		s.addSummits()
	}
	height := 0.0
	for i := range s.pieces {
		if p := &s.pieces[i]; p.ya > height || p.yb > height {
			height = max(p.ya, p.yb)
		}
	}
	s.plateaus = s.plateaus[:0]
	top := height * (1 - tie)
	for i := 0; i < len(s.pieces) && height > 0; i++ {
		p := &s.pieces[i]
		if p.ya >= top && p.yb >= top && (p.straight || p.area >= top*(p.b-p.a)) {
			s.plateaus = append(s.plateaus, Interval{p.a, p.b})
			continue
		}
		if p.ya >= top {
			s.plateaus = append(s.plateaus, Interval{p.a, p.a})
		}
		if p.yb >= top {
			s.plateaus = append(s.plateaus, Interval{p.b, p.b})
		}
	}
	if len(s.pieces) > pieces {
		slices.SortFunc(s.plateaus, func(p, q Interval) int { return cmp.Compare(p.From, q.From) })
	}
	s.pieces, s.plateaus = s.pieces[:pieces], joinIntervals(s.plateaus)
	return height
}

// addSummits appends a point for each high peak inside a curved piece, where a
// rising set is added to a falling one.
func (s *sweep) addSummits() {
	const steps, near = 8, 0.95
	height := 0.0
	for _, p := range s.pieces {
		height = max(height, p.ya, p.yb)
	}
	for _, p := range s.pieces {
		if p.straight || 2*max(p.ya, p.yb, p.area/(p.b-p.a)) < height || s.ceiling(p.a, p.b)*(1-tie) <= max(height*(1-2*tie), p.ya, p.yb) {
			continue
		}
		step, best := (p.b-p.a)/steps, Point{}
		for i := range steps {
			x := p.a + step*(float64(i)+0.5)
			if y := s.at(x); y > best.Y {
				best = Point{x, y}
			}
		}
		if best.Y < near*height {
			continue
		}
		top := summit(s.at, max(p.a, best.X-step), min(p.b, best.X+step))
		if top.Y*(1-tie) > max(p.ya, p.yb) {
			s.pieces = append(s.pieces, piece{a: top.X, b: top.X, ya: top.Y, yb: top.Y, straight: true})
			height = max(height, top.Y)
		}
	}
}

// ceiling bounds the aggregate on a stretch where every set is monotone.
func (s *sweep) ceiling(a, b float64) float64 {
	s.prepare()
	y := 0.0
	for _, l := range s.fired {
		y = s.aggregation.Apply(y, l.implied(max(l.at(a), l.at(b))), s.gamma)
	}
	return y
}

func joinIntervals(sorted []Interval) []Interval {
	joined := sorted[:0]
	for _, next := range sorted {
		if n := len(joined) - 1; n >= 0 && next.From <= joined[n].To {
			joined[n].To = max(joined[n].To, next.To)
		} else {
			joined = append(joined, next)
		}
	}
	return joined
}

func ofMaxima(d Defuzzifier, plateaus []Interval) float64 {
	if len(plateaus) == 0 {
		return math.NaN()
	}
	smallest, largest := plateaus[0].From, plateaus[len(plateaus)-1].To
	switch d {
	case SmallestOfMaxima:
		return smallest
	case LargestOfMaxima:
		return largest
	case CentreOfMaxima:
		return (smallest + largest) / 2
	}
	// Plateaus count by their length. Lone peaks count only when there is no
	// plateau, and a length that is mere rounding is none.
	var long, points mass
	for _, p := range plateaus {
		unit := mass{1, (p.From + p.To) / 2}
		long.add(unit, p.To-p.From)
		points.add(unit, 1)
	}
	if long.area > 1e-9*(largest-smallest) {
		return long.centroid()
	}
	return points.centroid()
}
