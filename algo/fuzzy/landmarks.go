package fuzzy

import (
	"math"
	"slices"
)

// landmarks returns points between which the curve is monotone and has no kink.
func (c *curve) landmarks(lo, hi float64) []float64 {
	p := c.p
	switch c.shape {
	case Gaussian, Bell, Sigmoid, Spike:
		return []float64{p[0]}
	case Concave:
		return []float64{p[1]}
	case Cosine:
		return []float64{p[0] - p[1]/2, p[0], p[0] + p[1]/2}
	case SShape, ZShape:
		return []float64{p[0], (p[0] + p[1]) / 2, p[1]}
	case TwoGaussians:
		// When the sides overlap, the peak is their precision-weighted mean.
		ratio := p[1] / p[3]
		return []float64{p[0], p[2], p[2] + (p[0]-p[2])/(1+ratio*ratio)}
	case PiShape:
		marks := []float64{p[0], (p[0] + p[1]) / 2, p[1], p[2], (p[2] + p[3]) / 2, p[3]}
		if p[2] < p[1] {
			marks = append(marks, summit(c.unit, max(p[0], p[2]), min(p[1], p[3])).X)
		}
		return marks
	case SigmoidDifference, SigmoidExcess, SigmoidProduct:
		return c.sigmoidLandmarks()
	case Formula:
		return c.formulaLandmarks(lo, hi)
	}
	marks := make([]float64, len(c.corners))
	for i, corner := range c.corners {
		marks[i] = corner.X
	}
	return marks
}

func (c *curve) sigmoidLandmarks() []float64 {
	p := c.p
	marks, probes := []float64{p[0], p[2]}, []float64{p[0], p[2]}
	if c.shape != SigmoidProduct && p[1] != p[3] {
		crossing := (p[1]*p[0] - p[3]*p[2]) / (p[1] - p[3])
		marks, probes = append(marks, crossing), append(probes, crossing)
	}
	for _, centre := range marks {
		for _, slope := range []float64{p[1], p[3]} {
			for reach := 0.125; reach < 100 && slope != 0; reach *= 2 {
				probes = append(probes, centre-reach/slope, centre+reach/slope)
			}
		}
	}
	slices.Sort(probes)
	return append(marks, c.turningPoints(slices.Compact(probes))...)
}

// formulaLandmarks has only samples to go by. It finds the turning points, and
// where the formula reaches 0 or 1.
func (c *curve) formulaLandmarks(lo, hi float64) []float64 {
	const count, cells = 4096, 32
	var marks []float64
	probes := make([]float64, count+1)
	previous := 0.0
	for i := range probes {
		probes[i] = lo + (hi-lo)*float64(i)/count
		if i%(count/cells) == 0 {
			marks = append(marks, probes[i])
		}
		grade := c.unit(probes[i])
		for _, limit := range [...]float64{0, 1} {
			if i > 0 && (grade == limit) != (previous == limit) {
				from, to := probes[i-1], probes[i]
				if grade != limit {
					from, to = to, from
				}
				marks = append(marks, boundary(func(x float64) bool { return c.unit(x) == limit }, from, to))
			}
		}
		previous = grade
	}
	return append(marks, c.turningPoints(probes)...)
}

func (c *curve) turningPoints(probes []float64) []float64 {
	const noise = 1e-14
	var turns []float64
	odds := func(x float64) float64 { // which keep their digits on a flat top
		d := c.unitDegree(x, 0)
		return d.grade / d.lack
	}
	direction, from, last := 0.0, probes[0], c.unit(probes[0])
	for i := 1; i < len(probes); i++ {
		grade := c.unit(probes[i])
		if math.Abs(grade-last) <= noise*last {
			continue
		}
		now := math.Copysign(1, grade-last)
		if now == -direction {
			turns = append(turns, summit(func(x float64) float64 { return direction * odds(x) }, from, probes[i]).X)
		}
		direction, from, last = now, probes[i-1], grade
	}
	return turns
}

// support returns an interval outside which the curve is 0.
func (c *curve) support() Interval {
	const underflow = 39 // standard deviations
	all, p := Interval{math.Inf(-1), math.Inf(1)}, c.p
	around := func(reach float64) Interval { return Interval{p[0] - math.Abs(reach), p[0] + math.Abs(reach)} }
	switch {
	case c.finish(0) > 0:
	case c.shape == Gaussian:
		return around(underflow * p[1])
	case c.shape == Cosine:
		return around(p[1] / 2)
	case c.shape == PiShape:
		return Interval{p[0], p[3]}
	case c.corners != nil:
		if first := c.corners[0]; first.Y == 0 {
			all.From = first.X
		}
		if last := c.corners[len(c.corners)-1]; last.Y == 0 {
			all.To = last.X
		}
	}
	return all
}

// straight reports whether the curve is a line between its landmarks.
func (c *curve) straight() bool {
	return c.corners != nil && !slices.ContainsFunc(c.hedges, func(h Hedge) bool { return h.Kind != Not })
}
