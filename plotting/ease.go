package plotting

import "slices"

// Ease names a mark, unless it is 0, so that it glides to its new place from the
// mark of that name in the same plot of the figure before.
type Ease int

// glider is a mark that can move smoothly.
type glider interface {
	Mark
	ease() Ease
	// from returns the mark as it is the share t of the way from old.
	from(old Mark, t float64) Mark
}

// Glides reports whether anything in the figure is eased.
func (f Figure) Glides() bool {
	return slices.ContainsFunc(f.Plots, func(p Plot) bool {
		return slices.ContainsFunc(p.Marks, func(m Mark) bool { return easeOf(m) != 0 })
	})
}

// Between returns the figure to, with its eased marks the share t of the way from their places in from.
func Between(from, to Figure, t float64) Figure {
	if t >= 1 || len(from.Plots) != len(to.Plots) {
		return to
	}
	t = t * t * (3 - 2*t)
	to.Plots = slices.Clone(to.Plots)
	for i := range to.Plots {
		marks, old := slices.Clone(to.Plots[i].Marks), from.Plots[i].Marks
		for j, m := range marks {
			if name := easeOf(m); name != 0 {
				if k := slices.IndexFunc(old, func(o Mark) bool { return easeOf(o) == name }); k >= 0 {
					marks[j] = m.(glider).from(old[k], t)
				}
			}
		}
		to.Plots[i].Marks = marks
	}
	return to
}

func easeOf(m Mark) Ease {
	if g, ok := m.(glider); ok {
		return g.ease()
	}
	return 0
}

func lerpAll(from, to []XY, t float64) []XY {
	if len(from) != len(to) {
		return to
	}
	between := make([]XY, len(to))
	for i := range to {
		between[i] = lerp(from[i], to[i], t)
	}
	return between
}

func (c Curve) ease() Ease    { return c.Ease }
func (s Segments) ease() Ease { return s.Ease }
func (d Dots) ease() Ease     { return d.Ease }
func (r Regions) ease() Ease  { return r.Ease }
func (b Boundary) ease() Ease { return b.Ease }
func (l Label) ease() Ease    { return l.Ease }

func (c Curve) from(old Mark, t float64) Mark {
	o, _ := old.(Curve)
	if n := len(o.Points); n > 0 && len(c.Points) == n+1 {
		o.Points = append(slices.Clip(o.Points), o.Points[n-1]) // A trail grows from its end.
	}
	c.Points = lerpAll(o.Points, c.Points, t)
	return c
}

func (s Segments) from(old Mark, t float64) Mark {
	o, _ := old.(Segments)
	s.Ends = lerpAll(o.Ends, s.Ends, t)
	return s
}

func (d Dots) from(old Mark, t float64) Mark {
	o, _ := old.(Dots)
	d.At = lerpAll(o.At, d.At, t)
	return d
}

func (r Regions) from(old Mark, t float64) Mark {
	o, _ := old.(Regions)
	r.Sites = lerpAll(o.Sites, r.Sites, t)
	return r
}

func (b Boundary) from(old Mark, t float64) Mark {
	if o, ok := old.(Boundary); ok {
		b.A, b.B, b.C = o.A+t*(b.A-o.A), o.B+t*(b.B-o.B), o.C+t*(b.C-o.C)
	}
	return b
}

func (l Label) from(old Mark, t float64) Mark {
	if o, ok := old.(Label); ok {
		l.At = lerp(o.At, l.At, t)
	}
	return l
}
