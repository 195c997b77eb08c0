// Package function is the population lab's problem of finding a function's lowest or highest point.
package function

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"aiviz/algo/evolve"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/choice"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

const (
	landscapeKey, formulaKey, dimensionsKey = "landscape", "formula", "dimensions"
	boundsKey, goalKey, startKey            = "bounds", "goal", "start"

	mostDimensions = 100
	// widestBound and narrowestRange keep an axis drawable.
	widestBound, narrowestRange = 1e12, 1e-6
)

// variables are the names in a formula.
var variables = []string{"x", "y"}

type goal int

const (
	ownGoal goal = iota
	minimise
	maximise
)

type coding int

const (
	reals coding = iota
	binary
	gray
)

// Problem describes the problem.
func Problem() subject.Problem {
	return subject.Problem{Choice: choice.Function, Method: "ga", New: func() subject.ProblemSettings { return new(settings) }}
}

type settings struct {
	// landscape indexes the built-in ones. Past them is the formula.
	landscape        int
	formula          string
	dimensions, bits int
	bounds           []float64
	wanted           goal
	coding           coding
	start            [][]float64
}

func (s *settings) Fields() setting.Fields {
	formula := setting.Text(&s.formula, formulaKey, "x*sin(10*x) + 2").Doc("f =", "A formula of x, or of x and y.")
	formula.Kind = setting.Lines
	return setting.Fields{
		setting.Listed(&s.landscape, landscapeKey, landscapeNames()...).Doc("Landscape", "A built-in function, or a formula of your own."),
		formula,
		setting.Integer(&s.dimensions, dimensionsKey, 2, 1, mostDimensions).Doc("Variables", "The number of variables, for a landscape that has any number."),
		setting.List(&s.bounds, boundsKey).Doc("Bounds", "The least and the greatest value of every variable, or those of x and then those of y. Empty means the landscape's own."),
		setting.Listed(&s.wanted, goalKey, "auto", "minimise", "maximise").Doc("Goal", "Whether low or high is good. With auto it is the landscape's own, and a formula is maximised."),
		setting.Listed(&s.coding, "coding", "reals", "binary", "gray").Doc("Coding", "How a chromosome holds a variable: as a number, or as bits."),
		setting.Integer(&s.bits, "bits", 10, 1, evolve.MaxBits).Doc("Bits each", "The number of bits of each variable.").In(setting.More),
		setting.Rows(&s.start, startKey).Doc("Start", "Where the first individuals are, like [[13], [24]]. The rest are random.").In(setting.Hidden),
	}
}

func (s *settings) Open(l lesson.Lesson) (subject.Subject, error) {
	own, err := s.chosen()
	if err != nil {
		return nil, err
	}
	if own.Loci, err = s.bounded(own.Loci); err != nil {
		return nil, &setting.Error{Key: boundsKey, Err: err}
	}
	if s.wanted != ownGoal {
		own.Maximised = s.wanted == maximise
	}
	f := &function{settings: s, lesson: l, surface: own, score: subject.Score{Name: "f", Maximised: own.Maximised}}
	for i, point := range s.start {
		if err := own.Space().Check(point); err != nil {
			return nil, lab.Refuse(startKey, "individual %d: %w", i+1, err)
		}
	}
	if s.coding != reals {
		if f.coded, err = evolve.NewCoded(own, s.bits, s.coding == gray); err != nil {
			return nil, &setting.Error{Key: "bits", Err: err}
		}
	}
	if f.ground = sync.OnceValue(f.heatMap); len(own.Loci) == 1 {
		f.ground = sync.OnceValue(f.curve)
	}
	return f, nil
}

func (s *settings) bounded(own []evolve.Locus) ([]evolve.Locus, error) {
	if len(s.bounds) == 0 {
		return own, nil
	}
	// A formula gains and loses its y as it is typed, so bounds for y may be left over.
	if len(s.bounds) != 2 && (len(s.bounds) != 4 || len(own) > 2) {
		return nil, errors.New("write the least and the greatest value or, with two variables, those of x and then those of y")
	}
	loci := make([]evolve.Locus, len(own))
	for i := range loci {
		pair := s.bounds[2*i%len(s.bounds):]
		switch l := (evolve.Locus{Min: pair[0], Max: pair[1]}); {
		case max(math.Abs(l.Min), math.Abs(l.Max)) > widestBound:
			return nil, fmt.Errorf("they are limited to ±%g", widestBound)
		case l.Width() <= 0:
			return nil, fmt.Errorf("%s is not less than %s", number.Exact(l.Min), number.Exact(l.Max))
		case l.Width() < narrowestRange*max(1, math.Abs(l.Max)):
			return nil, fmt.Errorf("they must be at least %g apart, and that share of their size", narrowestRange)
		default:
			loci[i] = l
		}
	}
	return loci, nil
}

func (f *function) Controls(own lab.Controls) lab.Controls {
	bounds, wanted := own.At(boundsKey), own.At(goalKey)
	if len(f.bounds) == 0 {
		shown := slices.Compact(slices.Clone(f.Loci))
		for _, l := range shown {
			bounds.Text = strings.Trim(bounds.Text+" "+number.Spaced([]float64{l.Min, l.Max}), "[] ")
		}
	}
	if wanted.Options, wanted.Text = wanted.Options[minimise:], wanted.Options[minimise]; f.score.Maximised {
		wanted.Text = wanted.Options[1]
	}
	if !f.typed() {
		own.Hide(formulaKey)
		bounds.Place, wanted.Place = setting.More, setting.More
	}
	if !f.scalable {
		own.Hide(dimensionsKey)
	}
	if f.coding == reals {
		own.Hide("bits")
	}
	own.Resets(boundsKey, landscapeKey)
	own.Resets(goalKey, landscapeKey)
	own.Resets(startKey, landscapeKey, dimensionsKey, boundsKey)
	own.At(formulaKey).Then(f.keepingStart)
	if len(f.start) > 0 {
		button := lab.Button("random-start", "Start at random", func() (lesson.Lesson, error) { return f.lesson.Without(startKey), nil })
		button.Place = setting.More
		own = append(own, button)
	}
	return own
}

// keepingStart keeps the first individuals under a new formula, unless it has another number of variables.
func (f *function) keepingStart(l lesson.Lesson) lesson.Lesson {
	text, _ := l.Settings.Get(formulaKey)
	if next, err := parse(text); err == nil && len(next.Loci) != len(f.Loci) {
		return l.Without(startKey)
	}
	return l
}
