// Package hopfield is the Networks tab's model of a Hopfield memory.
package hopfield

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"aiviz/algo/hopfield"
	"aiviz/internal/lab"
	"aiviz/internal/lab/networks/pad"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Lab describes the model.
func Lab() lab.Lab {
	surveys := new(surveys)
	return lab.Lab{
		Tab: "networks", Title: "Networks", Preset: "hopfield-letters",
		Settings: func() setting.Fields { return new(settings).fields() },
		Open:     func(l lesson.Lesson) (lab.Experiment, error) { return open(l, surveys) },
	}
}

type model struct {
	settings
	lesson lesson.Lesson
	// patterns are the drawn ones, and then the random ones.
	patterns []hopfield.Pattern
	surveys  *surveys
}

// Each use of the seed has its own stream, so that more patterns leave the noise as it was.
const (
	patternStream = iota + 1
	cueStream
)

func open(l lesson.Lesson, surveys *surveys) (lab.Experiment, error) {
	m := &model{surveys: surveys}
	var err error
	if m.lesson, err = l.Load(m.fields()); err != nil {
		return nil, err
	}
	if err = m.check(); err != nil {
		return nil, err
	}
	for _, p := range m.pictures {
		m.patterns = append(m.patterns, signs(p))
	}
	random := rand.New(rand.NewPCG(l.Seed, patternStream))
	for range m.random {
		m.patterns = append(m.patterns, hopfield.Random(m.units(), random))
	}
	if m.count() == 0 {
		return lab.Blank(m, m.cuePlot(), "Draw a picture, and press Store the cue.", func(g lab.Gesture) lab.Edit { return m.Gesture(nil, g) }), nil
	}
	return lab.Bind[*run](m), nil
}

func (m *model) check() error {
	misfits := func(p pad.Picture) bool { return p.Columns != m.size.X || p.Rows != m.size.Y }
	switch {
	case slices.ContainsFunc(m.pictures, misfits):
		return lab.Refuse("patterns", "they are %dx%d, but size is %dx%d", m.pictures[0].Columns, m.pictures[0].Rows, m.size.X, m.size.Y)
	case m.drawn.Rows > 0 && misfits(m.drawn):
		return lab.Refuse("drawn", "it is %dx%d, but size is %dx%d", m.drawn.Columns, m.drawn.Rows, m.size.X, m.size.Y)
	case m.count() > maxPatterns:
		return lab.Refuse("random", "that makes %d patterns, past the limit of %d", m.count(), maxPatterns)
	case m.chosen > max(1, m.count()):
		return lab.Refuse("pattern", "there is no pattern %d among %d", m.chosen, m.count())
	case m.source == fromMixture && m.count() < 3:
		return lab.Refuse("cue", "a mixture needs 3 patterns, and there would be %d", m.count())
	}
	return nil
}

func (m *model) units() int { return m.size.X * m.size.Y }

func (m *model) count() int { return len(m.pictures) + m.random }

func (m *model) blank() pad.Picture { return pad.Blank(m.size.X, m.size.Y) }

func signs(p pad.Picture) hopfield.Pattern {
	pattern := make(hopfield.Pattern, len(p.On))
	for i, x := range p.Values(-1, 1) {
		pattern[i] = int8(x)
	}
	return pattern
}

func (m *model) picture(pattern hopfield.Pattern) pad.Picture {
	p := m.blank()
	for i, x := range pattern {
		p.On[i] = x > 0
	}
	return p
}

func (m *model) cue() hopfield.Pattern {
	if m.drawn.Rows > 0 {
		return signs(m.drawn)
	}
	if m.count() == 0 {
		return signs(m.blank())
	}
	random, cue := rand.New(rand.NewPCG(m.lesson.Seed, cueStream)), m.patterns[m.chosen-1]
	switch m.source {
	case fromInverse:
		cue = cue.Inverse()
	case fromMixture:
		cue = hopfield.Majority(cue, m.patterns[m.chosen%m.count()], m.patterns[(m.chosen+1)%m.count()])
	case fromNothing:
		cue = hopfield.Random(m.units(), random)
	}
	return cue.Damaged(int(math.Round(m.noise*float64(m.units()))), random)
}

// run adds what the screen needs of the weights, worked out once for each pattern stored, and only if asked for.
type run struct {
	*hopfield.Run
	matrix func() plotting.Field
	stable func() int
}

func (r *run) Step() bool {
	stepped := r.Run.Step()
	if r.Phase == hopfield.Store {
		r.noteWeights()
	}
	return stepped
}

func (r *run) noteWeights() {
	now := r.Run.Clone()
	r.matrix = sync.OnceValue(func() plotting.Field { return matrixField(now) })
	r.stable = sync.OnceValue(func() (count int) {
		for p := range now.Stored {
			if now.Stable(p) {
				count++
			}
		}
		return count
	})
}

func (r *run) Clone() *run { return &run{Run: r.Run.Clone(), matrix: r.matrix, stable: r.stable} }

func (m *model) Lesson() lesson.Lesson { return m.lesson }

const measure = "Energy"

func (m *model) Outline() lab.Outline {
	return lab.Outline{
		Grains: []string{"step", "event", "pass"}, Grain: 1, Speed: 3, Measure: measure,
		Columns: []string{"did", "sweep", "unit", "field", "state", "energy"},
		Hint:    "Draw on a pattern or on the cue: click to flip a pixel, drag to paint; the right button erases.",
	}
}

func (m *model) Start(context.Context) (*run, error) {
	started, err := hopfield.New(m.patterns, m.cue(), m.order, m.lesson.Seed)
	if err != nil {
		return nil, err
	}
	r := &run{Run: started}
	r.noteWeights()
	return r, nil
}

func (r *run) flipped() bool { return r.Phase == hopfield.Update && r.State[r.Unit] != r.Was }

func (m *model) Completes(r *run) int {
	switch {
	case r.Phase == hopfield.Store && r.Stored == m.count(), r.Visited == m.units():
		return 2
	case r.Phase == hopfield.Store, r.flipped():
		return 1
	}
	return 0
}

// Measure starts once the weights are whole, as storing a pattern changes what the energy means.
func (m *model) Measure(r *run) (float64, bool) { return float64(r.Energy), r.Stored == m.count() }

func (m *model) Screen(at lab.Moment[*run]) lab.Screen {
	return lab.Screen{
		Main: m.figure(at.State), Working: m.working(at.State),
		Lower: m.lower.Choose(lab.Progress(at, measure, false), lab.StepTable(m, at)),
	}
}

const (
	cueGrip = iota + 1
	patternGrip
)

func (m *model) Gesture(_ *run, g lab.Gesture) lab.Edit {
	switch g.Grip.Kind {
	case cueGrip:
		return lab.Restart(m.lesson.With("drawn", m.picture(m.cue()).Drawn(g).String()))
	case patternGrip:
		pictures := slices.Clone(m.pictures)
		pictures[g.Grip.Of] = pictures[g.Grip.Of].Drawn(g)
		return lab.Restart(m.withPictures(pictures))
	}
	return lab.Edit{}
}
