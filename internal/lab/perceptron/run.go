package perceptron

import (
	"context"
	"slices"
	"sync"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab"
)

// state is a layer, of one unit or more, with what is known of each unit's whole run.
type state struct {
	*perceptron.Layer
	tasks []task
}

type task struct {
	perceptron.Separation
	// journey is the unit after each update, as far as weight space follows it.
	journey    func() []perceptron.Unit
	stableRate func() float64
}

func (s *state) Clone() *state { return &state{s.Layer.Clone(), s.tasks} }

func (m *model) Start(ctx context.Context) (*state, error) {
	inputs, err := m.Points()
	if err != nil {
		return nil, err
	}
	runs, tasks := make([]*perceptron.Run, m.unitCount()), make([]task, m.unitCount())
	for i := range runs {
		config := m.config
		config.Start = m.startOf(i)
		if runs[i], err = perceptron.New(inputs, m.targets(m.classOf(i)), config); err != nil {
			return nil, err
		}
		start := runs[i].Clone()
		tasks[i] = task{
			Separation: start.Separate(ctx), stableRate: sync.OnceValue(start.StableRate),
			journey: sync.OnceValue(func() []perceptron.Unit { return journeyOf(start.Clone()) }),
		}
		if err = ctx.Err(); err != nil {
			return nil, err
		}
		lab.Report(ctx, i+1, len(runs))
	}
	layer, err := perceptron.NewLayer(runs...)
	return &state{layer, tasks}, err
}

func (m *model) targets(class int) []float64 {
	targets := slices.Repeat([]float64{m.config.Start.Activation.Low()}, m.Len())
	for i, own := range m.Data.Class {
		if int(own) == class {
			targets[i] = 1
		}
	}
	return targets
}

func (m *model) Completes(s *state) int {
	if s.Lead().EpochEnded() {
		return 2
	}
	for _, r := range s.Runs {
		if s.Took(r) && r.Last.Signal != 0 {
			return 1
		}
	}
	return 0
}

func (m *model) measureName() string {
	switch {
	case !m.supervised():
		return "Length of w"
	case m.config.Rule == perceptron.Pocket:
		return "The pocket's errors"
	case m.config.Graded():
		return "Epoch's mean e²"
	}
	return "Epoch's errors"
}

func (m *model) Measure(s *state) (total float64, measured bool) {
	pocket := m.config.Rule == perceptron.Pocket
	measured = s.Lead().EpochEnded() || s.Steps == 0 && (pocket || !m.supervised())
	for _, r := range s.Runs {
		switch {
		case pocket:
			total += float64(r.Pocket.Wrong)
			measured = measured || r.Pocket.Step == s.Steps
		case !measured:
		case !m.supervised():
			total += length(r.Unit)
		case m.config.Graded():
			total += r.MeanSquaredError()
		default:
			total += float64(r.Errors)
		}
	}
	return total, measured && total < 1e300
}

// mistakes counts wrong samples, and lists as many as can be ringed.
type mistakes struct {
	count int
	first []int
}

const mostRings = 300

func (w *mistakes) add(sample int) bool {
	if w.count++; w.count <= mostRings {
		w.first = append(w.first, sample)
	}
	return true
}

// misnamed finds the samples whose own unit does not have the largest sum.
func (m *model) misnamed(s *state, units []perceptron.Unit) (wrong mistakes) {
	inputs := s.Lead().Inputs
	for i, class := range m.Data.Class {
		if perceptron.Winner(units, inputs.At(i)) != int(class) {
			wrong.add(i)
		}
	}
	return wrong
}
