package fuzzy

import "slices"

// profile gives the mass of a straight set cut off at any height, as
// polynomials. The mass of a maximum of cut sets follows by inclusion and
// exclusion, since where cut sets overlap is their overlap cut at the lowest height.
type profile struct {
	layer    *layer
	bands    []band
	overlaps []profile // with each later set that it meets
}

// band is the heights from one corner's grade up to the next.
type band struct {
	from, to     float64
	area, moment [4]float64 // coefficients of the height above from
}

type segment struct {
	cell         int
	a, b, ya, yb float64
}

// newProfiles returns one for each layer, or nil unless the centroid has this form.
func newProfiles(s *sweep) []profile {
	const maxProfiles, maxSegments = 512, 64
	if s.aggregation != Maximum && s.aggregation != Sum {
		return nil
	}
	budget := maxProfiles
	var build func(i int, segments []segment) profile
	build = func(i int, segments []segment) profile {
		if budget--; len(segments) > maxSegments {
			budget = -1
			return profile{}
		}
		p := profile{layer: &s.layers[i], bands: newBands(segments)}
		for j := i + 1; j < len(s.layers) && budget >= 0 && s.aggregation == Maximum; j++ {
			if both := s.overlap(segments, &s.sets[j]); both != nil {
				p.overlaps = append(p.overlaps, build(j, both))
			}
		}
		return p
	}
	profiles := make([]profile, len(s.layers))
	for i := range profiles {
		set := &s.sets[i]
		if !set.straight() || set.implication != Minimum || budget < 0 {
			return nil
		}
		var segments []segment
		for j, sp := range set.spans {
			cell := set.first + j
			segments = append(segments, segment{cell, s.knots[cell], s.knots[cell+1], sp.ya, sp.yb})
		}
		profiles[i] = build(i, segments)
	}
	if budget < 0 {
		return nil
	}
	return profiles
}

// overlap returns the lower of some segments and a set, where that is above 0.
func (t *table) overlap(segments []segment, s *set) (both []segment) {
	for _, g := range segments {
		i := g.cell - s.first
		if i < 0 || i >= len(s.spans) {
			continue
		}
		add := func(a, b, ya, yb float64) {
			if ya > 0 || yb > 0 {
				both = append(both, segment{g.cell, a, b, ya, yb})
			}
		}
		from, to := Point{t.knots[g.cell], s.spans[i].ya}, Point{t.knots[g.cell+1], s.spans[i].yb}
		ya, yb := between(from, to, g.a), between(from, to, g.b)
		if gapA, gapB := g.ya-ya, g.yb-yb; gapA*gapB < 0 {
			share := gapA / (gapA - gapB)
			x, y := g.a+share*(g.b-g.a), ya+share*(yb-ya)
			add(g.a, x, min(g.ya, ya), y)
			add(x, g.b, y, min(g.yb, yb))
		} else {
			add(g.a, g.b, min(g.ya, ya), min(g.yb, yb))
		}
	}
	return both
}

// newBands integrates upwards: at each height, the area grows by the length of
// the cut, and the moment by the cut's moment.
func newBands(segments []segment) []band {
	levels := []float64{0}
	for _, g := range segments {
		levels = append(levels, g.ya, g.yb)
	}
	slices.Sort(levels)
	levels = slices.Compact(levels)
	bands := make([]band, len(levels)) // the last is above the set, and adds nothing
	for i := range len(levels) - 1 {
		b := &bands[i]
		b.from, b.to = levels[i], levels[i+1]
		for _, g := range segments {
			low, high := Point{g.a, g.ya}, Point{g.b, g.yb}
			if high.Y < low.Y {
				low, high = high, low
			}
			if high.Y <= b.from {
				continue
			}
			// The cut runs from x + drift·t to high.X, at t above the band's floor.
			x, drift, sign := low.X, 0.0, 1.0
			if low.Y <= b.from {
				drift = (high.X - low.X) / (high.Y - low.Y)
				x += drift * (b.from - low.Y)
			}
			if high.X < low.X {
				sign = -1
			}
			b.area[1] += sign * (high.X - x)
			b.area[2] -= sign * drift / 2
			b.moment[1] += sign * (high.X - x) * (high.X + x) / 2
			b.moment[2] -= sign * x * drift / 2
			b.moment[3] -= sign * drift * drift / 6
		}
		top := b.at(b.to)
		bands[i+1].area[0], bands[i+1].moment[0] = top.area, top.moment
	}
	return bands
}

func (b *band) at(height float64) mass {
	t := height - b.from
	return mass{
		b.area[0] + t*(b.area[1]+t*b.area[2]),
		b.moment[0] + t*(b.moment[1]+t*(b.moment[2]+t*b.moment[3])),
	}
}

// cut is the mass below a height, less what the later sets that fired also cover.
func (p *profile) cut(height float64) mass {
	i := 0
	for i < len(p.bands)-1 && height > p.bands[i].to {
		i++
	}
	m := p.bands[i].at(height)
	for i := range p.overlaps {
		if o := &p.overlaps[i]; o.layer.strength > 0 {
			m.add(o.cut(lower(height, o.layer.strength)), -1)
		}
	}
	return m
}

// profileCentroid is the centroid without a sweep.
func (s *sweep) profileCentroid() float64 {
	var total mass
	for _, l := range s.fired {
		if !l.crowded() {
			total.add(l.profile.cut(l.strength), 1)
			continue
		}
		for _, w := range l.strengths {
			total.add(l.profile.cut(w), 1)
		}
	}
	return total.centroid()
}
