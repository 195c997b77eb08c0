package fuzzy

import "math"

// inverse is the point at which a monotone curve has the given grade. If there
// is none, it is where the curve comes nearest, or the end of the range.
func (c *curve) inverse(grade, lo, hi float64) float64 {
	g, p := min(grade/c.height, 1), c.p
	switch c.shape {
	case Ramp:
		return p[0] + g*(p[1]-p[0])
	case SShape:
		return p[0] + inverseSCurve(g)*(p[1]-p[0])
	case ZShape:
		return p[1] - inverseSCurve(g)*(p[1]-p[0])
	case Concave:
		return p[1] - (p[1]-p[0])*(1/g-1)
	case Sigmoid:
		x := p[0] + math.Log(g/(1-g))/p[1]
		if math.IsInf(x, 0) {
			return min(max(x, lo), hi)
		}
		return x
	}
	i, step := 0, 1
	low, high := c.corners[0], c.corners[len(c.corners)-1]
	if high.Y < low.Y {
		i, step, low, high = len(c.corners)-1, -1, high, low
	}
	g = min(max(g, low.Y), high.Y)
	for ; c.corners[i].Y < g || c.corners[i].Y == low.Y; i += step {
		low = c.corners[i]
	}
	next := c.corners[i]
	return low.X + (next.X-low.X)*(g-low.Y)/(next.Y-low.Y)
}

// solve finds in closed form, if it can, where the curve has a grade strictly
// between 0 and its height, on the slope that passes through near.
func (c *curve) solve(grade, near float64) (x float64, ok bool) {
	g, p := grade/c.height, c.p
	side := func(centre, reach float64) (float64, bool) { return centre + math.Copysign(reach, near-centre), true }
	switch {
	case len(c.hedges) > 0:
	case c.shape == Gaussian, c.shape == TwoGaussians && near < min(p[0], p[2]):
		return side(p[0], p[1]*math.Sqrt(-2*math.Log(g)))
	case c.shape == TwoGaussians && near > max(p[0], p[2]):
		return side(p[2], p[3]*math.Sqrt(-2*math.Log(g)))
	case c.shape == Bell:
		return side(p[0], p[1]*power(1/g-1, 0.5/p[2]))
	case c.shape == Cosine:
		return side(p[0], p[1]*math.Acos(math.Sqrt(g))/math.Pi)
	case c.shape == Spike:
		return side(p[0], p[1]*math.Log(g)/10)
	case c.shape == PiShape && near < min(p[1], p[2]):
		return p[0] + inverseSCurve(g)*(p[1]-p[0]), true
	case c.shape == PiShape && near > max(p[1], p[2]):
		return p[3] - inverseSCurve(g)*(p[3]-p[2]), true
	case c.shape == Sigmoid, c.shape == SShape, c.shape == ZShape, c.shape == Concave:
		return c.inverse(grade, near, near), true
	}
	return 0, false
}

// reaches finds where the curve, going from grade ga at a to gb at b, passes a level.
func (c *curve) reaches(a, b, ga, gb, level float64) float64 {
	if x, ok := c.solve(level, (a+b)/2); ok {
		return within(x, a, b)
	}
	return root(func(x float64) float64 { return c.at(x) - level }, a, b, ga-level, gb-level)
}
