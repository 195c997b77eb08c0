// Package compare gives any lab a second run with settings of its own, and runs over many seeds.
package compare

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/internal/timeline"
)

// MostSeeds is the largest number of seeds to run.
const MostSeeds = 200

// Wrap adds comparing to a lab. Its partners are the other tabs on the same lesson, whose controls may have changed run B.
func Wrap(l lab.Lab, partners []lab.Lab) lab.Lab {
	open := l.Open
	l.Open = func(whole lesson.Lesson) (lab.Experiment, error) {
		a, err := open(whole)
		if err != nil {
			return nil, err
		}
		if seeds := whole.Compare.Seeds; seeds < 0 || seeds > MostSeeds {
			return nil, lab.Refuse("seeds", "%d is outside the limits of 1 to %d", seeds, MostSeeds)
		}
		e := &experiment{Experiment: a, open: open}
		if whole.Compare.Split {
			// A model belongs to one run, so B is opened apart even when it has no changes.
			if e.b, err = open(whole); err != nil {
				return nil, err
			}
			for _, change := range whole.Compare.Changes {
				if err := e.change(change, partners); err != nil {
					e.refused = cmp.Or(e.refused, err)
				} else {
					e.changes = append(e.changes, change)
				}
			}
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
	// changes are those that B has taken, and refused says why others no longer apply.
	changes setting.Values
	refused error
}

// ruler is that of a run's curves.
func (e *experiment) ruler(run lab.Experiment) lab.Ruler {
	if !e.Outline().Aligned {
		return lab.Ruler{}
	}
	return lab.RulerOf(run.Outline())
}

// change uses a control on run B, in whichever tab has it.
func (e *experiment) change(change setting.Entry, partners []lab.Lab) error {
	form := e.b
	for _, partner := range partners {
		if form.Controls().At(change.Key) != nil {
			break
		}
		if other, err := partner.Open(e.b.Lesson()); err == nil {
			form = other
		}
	}
	changed, err := lab.Changed(e.open, form, setting.Values{change})
	if changed != form {
		e.b = changed
	}
	return err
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
	outline.Columns = e.edited().Outline().Columns
	if common := commonGrains(outline, e.b.Outline()); !slices.Equal(outline.Grains, e.b.Outline().Grains) {
		outline.Grains, outline.Grain = common, len(common)-1
	}
	outline.Aligned = outline.Aligned && e.b.Outline().Aligned && len(outline.Grains) > 1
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
	side := setting.OneOf(&c.EditB, "side", setting.Named("run A", false), setting.Named("run B", true)).Doc("Settings of", "Run B has run A's settings, except those that you change for it. Exported tables are of the run chosen here.").OnlyView()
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
		if c.Shared || c.Kind == setting.Action || c.Kind == setting.Choice && c.Text == "" || c.Key == "seed" {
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

// edited is the run whose settings the form shows.
func (e *experiment) edited() lab.Experiment {
	if e.b != nil && e.comparison().EditB {
		return e.b
	}
	return e.Experiment
}

// Run reports run A, with B and the seeds as facts of their own. Its step table and its files are those of the edited run.
func (e *experiment) Run(ctx context.Context, options lab.RunOptions) ([]lab.Fact, error) {
	if options.Trace != nil {
		return e.edited().Run(ctx, options)
	}
	ofB := lab.RunOptions{Stop: options.Stop}
	if e.b != nil && e.comparison().EditB {
		options.Export, ofB.Export = nil, options.Export
	}
	facts, err := e.Experiment.Run(ctx, options)
	if err != nil {
		return facts, err
	}
	for i, run := range e.runs() {
		var own []lab.Fact
		if i > 0 {
			own, err = run.Run(ctx, ofB)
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
	if e.b != nil && e.Outline().Aligned {
		p.lockstep = newLockstep([2]lab.Outline{e.Experiment.Outline(), e.b.Outline()}, [2]*timeline.Index{p.each[0].Index(), p.each[1].Index()})
	}
	return p, nil
}

func (e *experiment) Adopt(other lab.Playback) lab.Playback {
	old, compared := other.(*playback)
	if !compared {
		return e.Experiment.Adopt(other)
	}
	p := &playback{experiment: e, spreads: old.spreads, lockstep: old.lockstep}
	for i, run := range e.runs() {
		p.each = append(p.each, run.Adopt(old.each[i]))
	}
	return p
}
