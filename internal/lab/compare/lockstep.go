package compare

import (
	"context"
	"errors"
	"math"
	"slices"

	"aiviz/internal/lab"
	"aiviz/internal/timeline"
)

// lockstep is the timeline of two runs that keep level in every grain they have in common: a run
// that has finished an operator or a generation waits there until the other has too.
type lockstep struct {
	line *timeline.Timeline[*clock]
	runs [2]paced
}

// paced is a run's index, and its own grain for each of the common ones.
type paced struct {
	*timeline.Index
	grains []int
}

// commonGrains are those of a comparison of two runs.
func commonGrains(a, b lab.Outline) []string {
	switch {
	case slices.Equal(a.Grains, b.Grains):
		return a.Grains
	case a.Aligned && b.Aligned && coarsest(a) == coarsest(b):
		return []string{"step", coarsest(a)}
	}
	return []string{"step"}
}

func coarsest(o lab.Outline) string { return o.Grains[len(o.Grains)-1] }

func newLockstep(outlines [2]lab.Outline, indices [2]*timeline.Index) *lockstep {
	l, common := new(lockstep), commonGrains(outlines[0], outlines[1])
	for i, outline := range outlines {
		l.runs[i] = paced{Index: indices[i], grains: []int{0}}
		for _, name := range common[1:] {
			l.runs[i].grains = append(l.runs[i].grains, slices.Index(outline.Grains, name))
		}
	}
	l.line = timeline.New(&clock{runs: &l.runs}, len(common), clockWatcher{}, timeline.CurveOnly())
	return l
}

// explore follows the runs, which must have been explored. It follows those that were cut short to their ends.
func (l *lockstep) explore(ctx context.Context) {
	if errors.Is(context.Cause(ctx), timeline.ErrCutShort) {
		ctx = context.WithoutCancel(ctx)
	}
	l.line.Explore(ctx)
}

// stepOf is a run's own step at a common one. It narrows that down grain by grain, from the coarsest.
func (l *lockstep) stepOf(i, step int) int {
	run, common := l.runs[i], l.line.Index
	step = common.End(0, step)
	start, own, limit := 0, 0, math.MaxInt
	for grain, ownGrain := range slices.Backward(run.grains) {
		ended := common.Count(grain, step)
		n := run.Count(ownGrain, own) + ended - common.Count(grain, start)
		start, own, limit = common.End(grain, ended), min(limit, run.End(ownGrain, n)), min(limit, run.End(ownGrain, n+1))
	}
	return own
}

// clock is where two runs are. Stepping it lays out their common index.
type clock struct {
	runs *[2]paced
	// completed is the coarsest common grain that each run's step ends.
	steps, completed [2]int
}

// Step moves on whichever runs are not waiting.
func (c *clock) Step() (moved bool) {
	behind := c.behind()
	for i, run := range c.runs {
		last, _ := run.Extent()
		if c.steps[i] < last && c.completed[i] == behind {
			c.steps[i], c.completed[i], moved = c.steps[i]+1, 0, true
			for grain, own := range run.grains[1:] {
				if run.End(own, run.Count(own, c.steps[i])) != c.steps[i] {
					break
				}
				c.completed[i] = grain + 1
			}
		}
		if c.steps[i] == last {
			c.completed[i] = len(run.grains) - 1
		}
	}
	return moved
}

func (c *clock) behind() int { return min(c.completed[0], c.completed[1]) }
func (c *clock) Bytes() int  { return 40 }

func (c *clock) Clone() *clock {
	clone := *c
	return &clone
}

type clockWatcher struct{}

func (clockWatcher) Completes(c *clock) int         { return c.behind() }
func (clockWatcher) Measure(*clock) (float64, bool) { return 0, false }
