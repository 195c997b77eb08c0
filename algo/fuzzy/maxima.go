package fuzzy

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// findMaxima sets the plateaus and returns their height.
func (s *sweep) findMaxima() float64 {
	pieces, height := len(s.pieces), 0.0
	for i := range s.pieces {
		height = higher(height, higher(s.pieces[i].ya, s.pieces[i].yb))
	}
	summits := s.hasSummits()
	// Otherwise rounding may have levelled a straight piece.
	exact := s.combine == Maximum && (!s.bends() || s.implications == 1<<Minimum && height < 1)
	for i := range pieces {
		p, top := &s.pieces[i], height*(1-tie)
		switch {
		case p.a == p.b || p.straight && exact:
		case p.ya >= top && p.yb >= top || summits && !p.straight && s.ceiling(p.a, p.b) >= top:
			found := len(s.pieces)
			s.survey(i, summits)
			for _, summit := range s.pieces[found:] {
				height = max(height, summit.ya)
			}
		}
	}
	s.plateaus = s.plateaus[:0]
	top, climbs := height*(1-tie), false
	for i := 0; i < len(s.pieces) && height > 0; i++ {
		p := &s.pieces[i]
		if p.ya < top && p.yb < top {
			continue
		}
		climbs = climbs || p.leaves > 0 || p.arrives < 0
		if p.ya >= top && p.yb >= top && p.leaves == 0 && p.arrives == 0 {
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
	if climbs {
		s.dropShoulders(top)
	}
	return height
}

// dropShoulders drops the plateaus and points from which the aggregate climbs on.
func (s *sweep) dropShoulders(top float64) {
	s.plateaus = slices.DeleteFunc(s.plateaus, func(high Interval) bool {
		i := sort.Search(len(s.pieces), func(i int) bool { return s.pieces[i].b >= high.From })
		for ; i < len(s.pieces) && s.pieces[i].a <= high.To; i++ {
			if p := &s.pieces[i]; p.a == high.To && p.ya >= top && p.leaves > 0 || p.b == high.From && p.yb >= top && p.arrives < 0 {
				return true
			}
		}
		return false
	})
}

// ceiling bounds the aggregate on a stretch where every set is monotone.
func (s *sweep) ceiling(a, b float64) float64 {
	if s.slivered {
		return 1 // the grades cannot tell
	}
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
