package fuzzy

import "math"

// A maximum kinks where its lead changes, and a saturating sum where it reaches 1.
// Each such turn is where some gap, known at a panel's nodes, changes its sign.

const middleNode = nodeCount / 2

// findTurn returns how far across the last panel it must be cut, or else 0 and
// whether the aggregate is 1 all over it. The scale is the height at which the
// panel would hold the whole area.
func (s *sweep) findTurn(scale float64) (share float64, full bool) {
	t := s.tracer
	var gap nodes
	if s.aggregation == BoundedSum {
		for i, y := range &t.heights {
			gap[i] = y - 1
		}
		full = gap[middleNode] > 0
		return t.turn(&gap, rounding, scale), full
	}
	var lead *trace
	for heard := t.heard; heard != 0; heard &= heard - 1 {
		p := t.first(heard)
		if lead == nil || p.heights[middleNode] > lead.heights[middleNode] {
			lead = p
		}
		for later := heard & (heard - 1); later != 0 && s.aggregation == NilpotentMaximum; later &= later - 1 {
			q := t.first(later)
			if p.most()+q.most() < 1-1e-6 {
				continue
			}
			for k := range gap {
				gap[k] = p.heights[k] + q.heights[k] - (1 - rounding)
			}
			over := gap[middleNode] >= 0
			if (p.arc != nil || q.arc != nil) && math.Abs(gap[middleNode]) < 1e-7 {
				t.budget = 0 // the jump hangs on digits that the arcs lack
				return 0.5, false
			}
			// A jump counts by its width, however slight the gap that makes it.
			if cut := t.turn(&gap, 0, scale*1e-4); cut != 0 {
				share = cut
			} else if over {
				return 0, true
			}
		}
	}
	for heard := t.heard; heard != 0 && share == 0; heard &= heard - 1 {
		if p := t.first(heard); p != lead && p.most() > lead.least() {
			for k := range gap {
				gap[k] = lead.heights[k] - p.heights[k]
			}
			share = t.turn(&gap, rounding*lead.most(), scale)
		}
	}
	return share, false
}

func (t *trace) most() float64  { return max(t.heights[0], t.heights[nodeCount-1]) }
func (t *trace) least() float64 { return min(t.heights[0], t.heights[nodeCount-1]) }

// turn returns where a gap changes its sign by more than noise, ½ if it might do
// so between two nodes, and otherwise 0.
func (t *tracer) turn(gap *nodes, noise, scale float64) float64 {
	const last = nodeCount - 1
	if gap[middleNode] < 0 {
		for i := range gap {
			gap[i] = -gap[i]
		}
	}
	// An end that was cut at a turn may lie just beyond it.
	const beyond = 1e-6
	if gap[0] < 0 && -gap[0] <= beyond*gap[1] {
		gap[0] = 0
	}
	if gap[last] < 0 && -gap[last] <= beyond*gap[last-1] {
		gap[last] = 0
	}
	negligible, at := 1e-8*scale, &lobatto.at
	noise += negligible / 10
	hidden, before := false, 0.0
	for i := range last {
		a, b, step := gap[i], gap[i+1], at[i+1]-at[i]
		if (a < -noise) != (b < -noise) {
			if (a < 0) == (b < 0) || a == 0 || b == 0 {
				return 0.5
			}
			return root(gap.interpolate, at[i], at[i+1], a, b)
		}
		// A parabola dips below 0 only if its ends add up to less than half its sag.
		slope := (b - a) * lobatto.perStep[i]
		if sag := 1.5 * (slope - before) * step; a < sag && i > 0 && sag*step > negligible && a+min(b, gap[i-1]) < sag {
			hidden = true
		}
		before = slope
	}
	if hidden {
		return 0.5
	}
	return 0
}
