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
// a plot with a request, in it if it is empty and else below it, and passes gestures on.
func Blank(form Form, plot plotting.Plot, request string, gesture func(Gesture) Edit) Experiment {
	outline, caption := form.Outline(), Notice(request)
	// The lower panel stays, so that the plot keeps its size under the hand that starts to draw.
	lower := Fixed()
	if len(plot.Marks) == 0 {
		plot.Marks = caption.Marks
	} else {
		lower = Fixed(caption)
	}
	screen := Screen{Main: Fixed(plot), Lower: lower, Working: plotting.Working{Title: "Nothing to run yet", Lines: []plotting.Line{{Text: request}}}}
	return &blankExperiment{request: request, Experiment: Walkthrough{
		Lesson: form.Lesson(), Grain: outline.Grains[0], Hint: outline.Hint, Columns: outline.Columns, Controls: form.Controls,
		Screen: func(int) Screen { return screen }, Facts: func() []Fact { return nil }, Gesture: gesture,
	}.Bind()}
}

type blankExperiment struct {
	Experiment
	request string
}

func (b blankExperiment) Run(context.Context, RunOptions) ([]Fact, error) {
	return nil, errors.New("the lesson has nothing to run on. " + b.request)
}
