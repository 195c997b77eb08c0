package lab

import (
	"context"
	"sync/atomic"
	"time"

	"aiviz/internal/timeline"
)

// Experiment is a Model with the type of its state hidden.
type Experiment interface {
	Form
	// Run goes to the end at full speed.
	Run(context.Context, RunOptions) ([]Fact, error)
	// Play puts the run on a timeline.
	Play(context.Context, timeline.Limits) (Playback, error)
	// Adopt shows the run of another playback, whose lesson differs only in view settings.
	Adopt(Playback) Playback
}

// RunOptions are the extras of a run at full speed.
type RunOptions struct {
	// Trace, if set, gets each step's row.
	Trace func([]Cell) error
	// Enough, if set, ends an Anytime run early. It gets the cost of each answer.
	Enough func(cost float64) bool
	// Stop, if not 0, ends the run after that many steps; Start stands for none at all.
	Stop int
	// Export, if set, gets the outputs of the last state.
	Export func([]Output) error
	// Steps, if set, is kept near the number of steps done.
	Steps *atomic.Int64
}

// Start is the RunOptions.Stop of a run that takes no step.
const Start = -1

// Annotator is a model with something slow to work out that only its screen needs.
type Annotator interface{ Annotate(context.Context) }

// Anytime is a model whose run has an answer before it ends, and improves on it.
type Anytime[S any] interface {
	// Reached is the cost of the answer so far, if there is one yet.
	Reached(S) (float64, bool)
}

// Playback is a seekable run. Explore may run beside the other methods, which belong to one goroutine.
type Playback interface {
	Explore(context.Context)
	Index() *timeline.Index
	// Approach replays towards a step for about as long as given, and returns the step reached, which is then quick to get.
	Approach(step int, patience time.Duration) int
	Screen(step int) Screen
	Result(step int) []Fact
	Outputs(step int) []Output
	Gesture(step int, g Gesture) Edit
}

// Bind hides the type of a model's state.
func Bind[S timeline.State[S]](model Model[S]) Experiment { return &experiment[S]{model} }

type experiment[S timeline.State[S]] struct{ Model[S] }

func (e experiment[S]) Run(ctx context.Context, options RunOptions) ([]Fact, error) {
	state, err := e.Start(ctx)
	if err != nil {
		return nil, err
	}
	anytime, _ := e.Model.(Anytime[S])
	for step := int64(1); ctx.Err() == nil && (options.Stop == 0 || step <= int64(options.Stop)) && state.Step(); step++ {
		if options.Steps != nil && (step < 1024 || step%1024 == 0) {
			options.Steps.Store(step)
		}
		if options.Trace != nil {
			if err := options.Trace(e.Row(state)); err != nil {
				return nil, err
			}
		}
		if anytime != nil && options.Enough != nil {
			if cost, ok := anytime.Reached(state); ok && options.Enough(cost) {
				break
			}
		}
	}
	if err = ctx.Err(); err == nil && options.Export != nil {
		err = options.Export(outputsOf(e.Model, state))
	}
	return e.Result(state), err
}

func (e experiment[S]) Play(ctx context.Context, limits timeline.Limits) (Playback, error) {
	start, err := e.Start(ctx)
	if err != nil {
		return nil, err
	}
	return playback[S]{model: e.Model, line: timeline.New(start, len(e.Outline().Grains), e.Model, limits), bare: limits == timeline.CurveOnly()}, nil
}

func (e experiment[S]) Adopt(other Playback) Playback {
	return playback[S]{model: e.Model, line: other.(playback[S]).line}
}

type playback[S timeline.State[S]] struct {
	model Model[S]
	line  *timeline.Timeline[S]
	// bare playbacks keep no checkpoints, as only their curve is wanted.
	bare bool
}

func (p playback[S]) Explore(ctx context.Context) {
	p.line.Explore(ctx)
	if annotator, ok := p.model.(Annotator); ok && !p.bare && ctx.Err() == nil {
		annotator.Annotate(ctx)
	}
}

func (p playback[S]) Index() *timeline.Index { return p.line.Index }

func (p playback[S]) Approach(step int, patience time.Duration) int {
	return p.line.Approach(step, patience)
}

func (p playback[S]) Screen(step int) Screen {
	return p.model.Screen(Moment[S]{Step: step, State: p.line.At(step), Timeline: p.line})
}

func (p playback[S]) Result(step int) []Fact { return p.model.Result(p.line.At(step)) }

func (p playback[S]) Outputs(step int) []Output { return outputsOf(p.model, p.line.At(step)) }

func (p playback[S]) Gesture(step int, g Gesture) Edit { return p.model.Gesture(p.line.At(step), g) }
