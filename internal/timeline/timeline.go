// Package timeline makes a run that only goes forwards seekable. It runs ahead
// once, keeping checkpoints under a memory budget, and reaches any step by
// replaying from the checkpoint before it.
package timeline

import (
	"context"
	"errors"
	"slices"
	"sort"
	"time"
)

// State is a run at some step.
type State[S any] interface {
	// Step does one finest step. It returns false, changing nothing, once the run has ended.
	Step() bool
	// Clone returns a copy that continues exactly as the original would.
	Clone() S
	// Bytes is roughly the size of a clone.
	Bytes() int
}

// Observer tells the timeline what it should remember of each step.
type Observer[S any] interface {
	// Completes is the coarsest grain that the step just taken ends; 0 is the finest.
	Completes(S) int
	// Measure returns a value for the progress curve, if the step has one.
	Measure(S) (float64, bool)
}

// Companion is an Observer whose curve has two more beside it, such as a population's mean and worst.
type Companion[S any] interface{ Companions(S) [2]float64 }

// Limits trade memory for the time that a seek takes. They never change a result.
type Limits struct {
	Bytes int
	// Spacing is the least work between two checkpoints.
	Spacing time.Duration
}

// DefaultLimits keep a seek within a frame until the memory runs out.
func DefaultLimits() Limits { return Limits{Bytes: 256 << 20, Spacing: time.Millisecond} }

// CurveOnly are the limits for a run that will be explored and never sought in.
func CurveOnly() Limits { return Limits{Bytes: 256 << 20, Spacing: 24 * time.Hour} }

// Timeline is a seekable run. Explore may run beside the other methods, which
// belong to one goroutine.
type Timeline[S State[S]] struct {
	*Index
	observer Observer[S]
	limits   Limits
	// checkpoints are guarded by the index's lock, and never stepped.
	checkpoints []checkpoint[S]
	cursor      checkpoint[S]
	// recent are copies of the cursor from its latest slow replays, which make it cheap to look a few steps back.
	recent []checkpoint[S]
	// replayed is the work, and noted the cursor's step, since it was last copied or moved to a checkpoint.
	replayed time.Duration
	noted    int
}

type checkpoint[S State[S]] struct {
	step  int
	state S
}

// New returns a timeline that starts at start and has the given number of grains.
func New[S State[S]](start S, grains int, observer Observer[S], limits Limits) *Timeline[S] {
	return &Timeline[S]{
		Index: newIndex(grains), observer: observer, limits: limits,
		checkpoints: []checkpoint[S]{{state: start}}, cursor: checkpoint[S]{state: start.Clone()},
	}
}

// ErrCutShort is the cause of a cancellation that makes the run end where exploring has got to.
var ErrCutShort = errors.New("the run was cut short")

// Explore runs to the end, or until ctx is done. Call it once.
func (t *Timeline[S]) Explore(ctx context.Context) {
	scout := t.checkpointBefore(0).state.Clone()
	t.observe(0, 0, scout)
	spacing, used, due := t.limits.Spacing, scout.Bytes(), time.Now().Add(t.limits.Spacing)
	for step := 1; ctx.Err() == nil; step++ {
		if !scout.Step() {
			t.finish()
			return
		}
		if began := time.Now(); !began.Before(due) {
			t.keep(checkpoint[S]{step: step, state: scout.Clone()})
			if used += scout.Bytes(); used > t.limits.Bytes {
				used, spacing = t.thin(), 2*spacing
			}
			// A large state must not spend most of the time being copied.
			due = time.Now().Add(max(spacing, min(4*time.Since(began), 100*spacing)))
		}
		t.observe(step, t.observer.Completes(scout), scout)
	}
	if errors.Is(context.Cause(ctx), ErrCutShort) {
		t.finish()
	}
}

func (t *Timeline[S]) observe(step, grain int, state S) {
	value, measured := t.observer.Measure(state)
	sample := Sample{Step: step, Value: value}
	if companion, ok := t.observer.(Companion[S]); ok && measured {
		sample.Others = companion.Companions(state)
	}
	t.record(sample, grain, measured)
}

func (t *Timeline[S]) keep(c checkpoint[S]) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.checkpoints = append(t.checkpoints, c)
}

// thin drops every other checkpoint, and returns the size of the rest.
func (t *Timeline[S]) thin() (used int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	var kept []checkpoint[S]
	for pair := range slices.Chunk(t.checkpoints, 2) {
		kept = append(kept, pair[0])
		used += pair[0].state.Bytes()
	}
	t.checkpoints = kept
	return used
}

func (t *Timeline[S]) checkpointBefore(step int) checkpoint[S] {
	t.mu.Lock()
	defer t.mu.Unlock()
	after := sort.Search(len(t.checkpoints), func(i int) bool { return t.checkpoints[i].step > step })
	return t.checkpoints[max(0, after-1)]
}
