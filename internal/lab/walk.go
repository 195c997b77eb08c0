package lab

import (
	"context"
	"errors"

	"aiviz/plotting"
)

// Walk is the state of a run that explains a finished calculation, one part a step.
type Walk struct{ At, Last int }

// Step moves to the next part.
func (w *Walk) Step() bool {
	if w.At == w.Last {
		return false
	}
	w.At++
	return true
}

// Clone returns a copy.
func (w *Walk) Clone() *Walk { return &Walk{At: w.At, Last: w.Last} }

// Bytes is the size of a copy.
func (w *Walk) Bytes() int { return 16 }

// Unmeasured is the Observer of a run with one grain and no progress curve.
type Unmeasured[S any] struct{}

// Completes always gives the finest grain.
func (Unmeasured[S]) Completes(S) int { return 0 }

// Measure never has a value.
func (Unmeasured[S]) Measure(S) (float64, bool) { return 0, false }

// Blank is the experiment of a lesson that has nothing to run on yet. It shows
// an empty plot with a request, and passes gestures on.
func Blank(form Form, plot plotting.Plot, request string, gesture func(Gesture) Edit) Experiment {
	plot.Marks = append(plot.Marks, plotting.Caption{Text: request, Ink: plotting.Muted})
	return blankExperiment{Experiment: Bind[*Walk](blank{Form: form, plot: plot, request: request, gesture: gesture}), request: request}
}

type blankExperiment struct {
	Experiment
	request string
}

func (b blankExperiment) Run(context.Context, RunOptions) ([]Fact, error) {
	return nil, errors.New("the lesson has nothing to run on. " + b.request)
}

type blank struct {
	Form
	Unmeasured[*Walk]
	plot    plotting.Plot
	request string
	gesture func(Gesture) Edit
}

func (blank) Start(context.Context) (*Walk, error) { return &Walk{}, nil }
func (blank) Row(*Walk) []Cell                     { return nil }
func (blank) Result(*Walk) []Fact                  { return nil }
func (b blank) Gesture(_ *Walk, g Gesture) Edit    { return b.gesture(g) }

func (b blank) Screen(Moment[*Walk]) Screen {
	// The lower panel stays, so that the plot keeps its size under the hand that starts to draw.
	return Screen{Main: Fixed(b.plot), Lower: Fixed(), Working: plotting.Working{Title: "Nothing to run yet", Lines: []plotting.Line{{Text: b.request}}}}
}
