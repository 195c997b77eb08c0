package timeline

import (
	"slices"
	"sort"
	"sync"
)

// Sample is a point of the progress curve.
type Sample struct {
	Step  int
	Value float64
	// Others are from a Companion.
	Others [2]float64
}

// Index is what exploring has found out about a run: its length, where each
// grain's steps end, and its progress curve. It is safe for concurrent use.
type Index struct {
	mu       sync.Mutex
	steps    int
	complete bool
	// ends[g-1] lists the finest steps that end a step of grain g.
	ends [][]int

	curve            []Sample
	latest           Sample
	measured, stride int
}

// mostSamples bounds the curve, which is thinned evenly as the run grows.
const mostSamples = 2048

func newIndex(grains int) *Index { return &Index{ends: make([][]int, max(0, grains-1)), stride: 1} }

func (x *Index) record(sample Sample, grain int, measured bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.steps = sample.Step
	for g := range min(grain, len(x.ends)) {
		x.ends[g] = append(x.ends[g], sample.Step)
	}
	if !measured {
		return
	}
	x.latest = sample
	if x.measured%x.stride == 0 {
		x.curve = append(x.curve, x.latest)
	}
	x.measured++
	if len(x.curve) == mostSamples {
		for i := range mostSamples / 2 {
			x.curve[i] = x.curve[2*i]
		}
		x.curve, x.stride = x.curve[:mostSamples/2], 2*x.stride
	}
}

// finish lets the last step end every grain, so that each grain reaches it.
func (x *Index) finish() {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.complete = true
	for g, ends := range x.ends {
		if x.steps > 0 && (len(ends) == 0 || ends[len(ends)-1] != x.steps) {
			x.ends[g] = append(ends, x.steps)
		}
	}
}

// Extent is the number of finest steps found so far, and whether that is all of them.
func (x *Index) Extent() (steps int, complete bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.steps, x.complete
}

// Count is how many steps of a grain have ended by a finest step.
func (x *Index) Count(grain, step int) int {
	x.mu.Lock()
	defer x.mu.Unlock()
	if grain == 0 {
		return min(step, x.steps)
	}
	return sort.SearchInts(x.ends[grain-1], step+1)
}

// End is the finest step at which the n-th step of a grain ends, or the
// nearest that is known. The 0-th is the start.
func (x *Index) End(grain, n int) int {
	x.mu.Lock()
	defer x.mu.Unlock()
	if grain == 0 {
		return max(0, min(n, x.steps))
	}
	ends := x.ends[grain-1]
	if n <= 0 || len(ends) == 0 {
		return 0
	}
	return ends[min(n, len(ends))-1]
}

// Move is the finest step that lies a number of steps of a grain after step, or before it if negative.
func (x *Index) Move(step, grain, by int) int {
	n := x.Count(grain, step)
	if by < 0 && x.End(grain, n) < step {
		by++ // From the middle of an epoch, one step back is that epoch's start.
	}
	if by > 0 {
		return max(step, x.End(grain, n+by))
	}
	return x.End(grain, n+by)
}

// Curve returns the progress curve so far.
func (x *Index) Curve() []Sample {
	x.mu.Lock()
	defer x.mu.Unlock()
	curve := slices.Clone(x.curve)
	if len(curve) > 0 && curve[len(curve)-1].Step != x.latest.Step {
		curve = append(curve, x.latest)
	}
	return curve
}
