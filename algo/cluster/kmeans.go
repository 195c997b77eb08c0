// Package cluster divides points into groups.
package cluster

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/points"
)

const (
	// MaxClusters is the largest k.
	MaxClusters = 10_000
	// MaxIterations ends a run that rounding keeps from settling.
	MaxIterations = 100_000
	// Unassigned is every point's cluster at step 0.
	Unassigned = -1
)

// chunkRows is the number of points that a core takes at a time.
const chunkRows = 8192

// Phase is what a step does.
type Phase uint8

const (
	Started Phase = iota // step 0: the centres are placed
	Assign               // every point joins its nearest centre, the first among equals
	Refill               // an empty cluster takes the point farthest from its own centre
	Move                 // every centre moves to the mean of its points
)

// Outcome says whether a run has ended, and why.
type Outcome uint8

const (
	Running        Outcome = iota
	Converged              // no assignment changed, or no membership by more than the tolerance
	TooFewPoints           // no assignment changed, and there are fewer distinct points than clusters
	IterationLimit         // the limit of iterations or epochs was reached
)

// Change is a point that changed sides. It is now in Assignment[Point].
type Change struct{ Point, From int32 }

// KMeans is a run of Lloyd's algorithm. Its fields are for reading only, and
// the next step may overwrite their contents.
type KMeans struct {
	Data    points.Set
	Centres points.Set
	// Previous is Centres as they were before the last step.
	Previous   points.Set
	Assignment []int32
	Counts     []int
	// Changed lists, in row order, the points that the last step took from one
	// cluster to another: none for the first Assign, and one for a Refill.
	Changed []Change
	// Phase is what the last step did.
	Phase Phase
	// Iterations counts the Assign steps, including a last one that changes nothing.
	Iterations int
	Outcome    Outcome

	totals  totals
	margins margins
}

// NewKMeans starts a run on data from a copy of the given centres.
func NewKMeans(data, centres points.Set) (*KMeans, error) {
	if err := checkStart(data, centres); err != nil {
		return nil, err
	}
	return newKMeans(data, centres), nil
}

func checkStart(data, centres points.Set) error {
	if err := checkK(centres.Len()); err != nil {
		return err
	}
	return data.CheckAgainst(centres, "centres")
}

func checkK(k int) error {
	if k < 1 || k > MaxClusters {
		return fmt.Errorf("k is %d; it must be from 1 to the limit of %d", k, MaxClusters)
	}
	return nil
}

func newKMeans(data, centres points.Set) *KMeans {
	return &KMeans{
		Data:       data,
		Centres:    centres.Clone(),
		Previous:   centres.Clone(),
		Assignment: slices.Repeat([]int32{Unassigned}, data.Len()),
		Counts:     make([]int, centres.Len()),
		totals:     newTotals(centres.Len(), centres.Dim),
	}
}

// Step assigns the points, refills one empty cluster, or moves the centres. It
// returns false, changing nothing, once the run has ended.
func (r *KMeans) Step() bool {
	if r.Outcome != Running {
		return false
	}
	copy(r.Previous.Values, r.Centres.Values)
	r.Changed = r.Changed[:0]
	switch {
	case r.Phase == Started || r.Phase == Move:
		r.Phase = Assign
		r.assign()
		r.Iterations++
		r.Outcome = r.judge()
	case r.refill():
		r.Phase = Refill
	default:
		r.Phase = Move
		r.move()
	}
	return true
}

func (r *KMeans) judge() Outcome {
	settled := r.Iterations > 1 && len(r.Changed) == 0
	switch {
	case settled && slices.Contains(r.Counts, 0):
		return TooFewPoints
	case settled:
		return Converged
	case r.Iterations >= MaxIterations:
		return IterationLimit
	}
	return Running
}

// refill puts the first empty cluster's centre on the point farthest from its
// own, never emptying another cluster. It reports whether it did so.
func (r *KMeans) refill() bool {
	empty := slices.Index(r.Counts, 0)
	if empty < 0 {
		return false
	}
	farthest, greatest := -1, 0.0
	for i, c := range r.Assignment {
		if d := r.SquaredDistance(i); d > greatest && r.Counts[c] > 1 {
			farthest, greatest = i, d
		}
	}
	if farthest < 0 {
		return false
	}
	change := Change{int32(farthest), r.Assignment[farthest]}
	r.Assignment[farthest] = int32(empty)
	r.record(change)
	copy(r.Centres.At(empty), r.Data.At(farthest))
	r.margins.forget(farthest)
	return true
}

func (r *KMeans) record(change Change) {
	to := r.Assignment[change.Point]
	r.Counts[change.From]--
	r.Counts[to]++
	r.totals.transfer(r.Data, change.Point, change.From, to)
	r.Changed = append(r.Changed, change)
}

// SquaredDistance is that from point i to its centre or, at step 0, to the nearest.
func (r *KMeans) SquaredDistance(i int) float64 {
	if r.Assignment[i] == Unassigned {
		_, d := r.Centres.Nearest(r.Data.At(i))
		return d
	}
	return points.SquaredDistance(r.Data.At(i), r.Centres.At(int(r.Assignment[i])))
}

// Inertia is the sum of SquaredDistance over all points. Each call reads the data once.
func (r *KMeans) Inertia() float64 {
	return floats.SumCompensated(points.MapChunks(r.Data.Len(), chunkRows, func(start, end int) (sum float64) {
		for i := start; i < end; i++ {
			sum += r.SquaredDistance(i)
		}
		return sum
	}))
}

// Clone returns an independent copy that shares only the data.
func (r *KMeans) Clone() *KMeans {
	c := *r
	c.Centres, c.Previous = r.Centres.Clone(), r.Previous.Clone()
	c.Assignment, c.Counts = slices.Clone(r.Assignment), slices.Clone(r.Counts)
	c.Changed, c.totals = slices.Clone(r.Changed), r.totals.clone()
	// Margins only save time, and would triple a checkpoint's size.
	c.margins = margins{}
	return &c
}

// Bytes is the rough size of what Clone copies.
func (r *KMeans) Bytes() int {
	return 300 + 24*len(r.Centres.Values) + 40*len(r.Counts) + 4*len(r.Assignment) + 8*len(r.Changed)
}
