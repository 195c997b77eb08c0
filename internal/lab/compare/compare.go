// Package compare gives any lab a second run with settings of its own, and runs over many seeds.
package compare

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/internal/timeline"
)

// MostSeeds is the largest number of seeds to run.
const MostSeeds = 200

// Wrap adds comparing to a lab.
func Wrap(l lab.Lab) lab.Lab {
	open := l.Open
	l.Open = func(whole lesson.Lesson) (lab.Experiment, error) {
		a, err := open(whole)
		if err != nil {
			return nil, err
		}
		if seeds := whole.Compare.Seeds; seeds < 0 || seeds > MostSeeds {
			return nil, &setting.Error{Key: "seeds", Err: fmt.Errorf("%d is outside the limits of 1 to %d", seeds, MostSeeds)}
		}
		e := &experiment{Experiment: a, open: open}
		if whole.Compare.Split {
			// A model belongs to one run, so B is opened apart even when it has no changes.
			if e.b, err = open(whole); err != nil {
				return nil, err
			}
			e.b, e.refused = lab.Changed(open, e.b, whole.Compare.Changes)
		}
		return e, nil
	}
	return l
}

// experiment is run A, and perhaps run B: the same lesson with some controls used on it.
type experiment struct {
	lab.Experiment
	b    lab.Experiment
	open func(lesson.Lesson) (lab.Experiment, error)
	// refused says why some of B's changes no longer apply.
	refused error
}

func (e *experiment) comparison() lesson.Comparison { return e.Lesson().Compare }

func (e *experiment) runs() []lab.Experiment {
	if e.b == nil {
		return []lab.Experiment{e.Experiment}
	}
	return []lab.Experiment{e.Experiment, e.b}
}

func (e *experiment) Outline() lab.Outline {
	outline := e.Experiment.Outline()
	if e.b == nil {
		return outline
	}
	if !slices.Equal(outline.Grains, e.b.Outline().Grains) {
		outline.Grains, outline.Grain = []string{"step"}, 0
	}
	if outline.Hint = "Run B follows what you do to run A. " + outline.Hint; e.refused != nil {
		outline.Hint = "Run B leaves out a setting: " + e.refused.Error()
	}
	return outline
}

func (e *experiment) with(change func(*lesson.Comparison)) (lesson.Lesson, error) {
	l := e.Lesson()
	change(&l.Compare)
	return l, nil
}

func (e *experiment) Controls() lab.Controls {
	c := e.comparison()
	split := lab.Editing(setting.Flag(&c.Split, "split", c.Split).Doc("Compare two runs", "").In(setting.More), func() (lesson.Lesson, error) {
		return e.with(func(to *lesson.Comparison) { to.Split, to.EditB = c.Split, c.Split })
	})
	seeds := lab.Editing(setting.Integer(&c.Seeds, "seeds", max(1, c.Seeds), 1, MostSeeds).
		Doc("Seeds", "Run this many seeds, and show the median and the spread of the progress curve.").In(setting.More), func() (lesson.Lesson, error) {
		return e.with(func(to *lesson.Comparison) { to.Seeds = c.Seeds })
	})
	if e.Outline().Measure == "" {
		seeds.Place = setting.Hidden
	}
	if e.b == nil {
		return append(e.Experiment.Controls(), split, seeds)
	}
	side := setting.OneOf(&c.EditB, "side", setting.Named("run A", false), setting.Named("run B", true)).Doc("Settings of", "Run B has run A's settings, except those that you change for it.").OnlyView()
	c.EditB, split.Place = e.comparison().EditB, setting.Main
	controls := lab.Controls{split, lab.Editing(side, func() (lesson.Lesson, error) {
		return e.with(func(to *lesson.Comparison) { to.EditB = c.EditB })
	})}
	if !c.EditB {
		return append(append(controls, e.Experiment.Controls()...), seeds)
	}
	return append(append(controls, e.controlsOfB()...), seeds)
}

// controlsOfB record their use, instead of changing the lesson. Commands, which change the shared data, stay A's.
func (e *experiment) controlsOfB() (controls lab.Controls) {
	ofA := e.Experiment.Controls()
	for _, c := range e.b.Controls() {
		if c.Kind == setting.Action || c.Kind == setting.Choice && c.Text == "" || c.Key == "seed" {
			if shared := ofA.At(c.Key); shared != nil {
				controls = append(controls, *shared)
			}
			continue
		}
		try := c.Apply
		c.Reach, c.Apply = lab.RunChanged, func(text string) (lesson.Lesson, error) {
			changed, err := try(text)
			if err == nil {
				_, err = e.open(changed)
			}
			l, _ := e.with(func(to *lesson.Comparison) { to.Changes = to.Changes.With(c.Key, text) })
			return l, err
		}
		controls = append(controls, c)
	}
	return controls
}

// Run reports run A, with B and the seeds as facts of their own.
func (e *experiment) Run(ctx context.Context, options lab.RunOptions) ([]lab.Fact, error) {
	facts, err := e.Experiment.Run(ctx, options)
	if err != nil || options.Trace != nil {
		return facts, err
	}
	for i, run := range e.runs() {
		var own []lab.Fact
		if i > 0 {
			own, err = run.Run(ctx, lab.RunOptions{Stop: options.Stop})
		}
		if err == nil && e.comparison().Seeds > 1 {
			var s *spread
			if s, err = e.overSeeds(ctx, run); s != nil {
				own = append(own, s.facts())
			}
		}
		if err != nil {
			return nil, err
		}
		if i > 0 {
			own = []lab.Fact{lab.Group("run_b", own)}
		}
		facts = append(facts, own...)
	}
	return facts, nil
}

func (e *experiment) Play(ctx context.Context, limits timeline.Limits) (lab.Playback, error) {
	if e.b == nil && e.comparison().Seeds <= 1 {
		return e.Experiment.Play(ctx, limits)
	}
	p := &playback{experiment: e, spreads: new([2]atomic.Pointer[spread])}
	limits.Bytes /= len(e.runs())
	for _, run := range e.runs() {
		each, err := run.Play(ctx, limits)
		if err != nil {
			return nil, err
		}
		p.each = append(p.each, each)
	}
	return p, nil
}

func (e *experiment) Adopt(other lab.Playback) lab.Playback {
	old, compared := other.(*playback)
	if !compared {
		return e.Experiment.Adopt(other)
	}
	p := &playback{experiment: e, spreads: old.spreads}
	for i, run := range e.runs() {
		p.each = append(p.each, run.Adopt(old.each[i]))
	}
	return p
}
