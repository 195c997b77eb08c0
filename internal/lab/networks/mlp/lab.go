// Package mlp is the Networks tab's multilayer perceptron, trained by backpropagation.
package mlp

import (
	"slices"
	"sync"

	"aiviz/algo/neural"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Lab describes the model.
func Lab() lab.Lab {
	return lab.Lab{
		Tab: "networks", Title: "Networks", Preset: "mlp-rings",
		Settings: func() setting.Fields { return new(settings).fields() },
		Open:     open, FromTable: fromTable,
	}
}

const (
	mostClasses = 20
	// mostMarked bounds the samples or batches whose ends the timeline must list.
	mostMarked = 5_000_000
)

type model struct {
	settings
	lesson lesson.Lesson
	*scatter.Space
	start *neural.Network
	// added is the class of new points.
	added     int
	sizes     []grain
	data      func() (*dataset, error)
	dots      func() *plotting.Layer
	startLoss func() float64
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	m := &model{}
	var err error
	if m.lesson, err = l.Load(m.fields()); err != nil {
		return nil, err
	}
	if m.Space, err = scatter.New(m.lesson, m.space); err != nil {
		return nil, err
	}
	if err = m.check(); err != nil {
		return nil, err
	}
	if m.adds != "" {
		if m.added, err = setting.IndexOf(m.Data.Classes, m.adds); err != nil {
			return nil, &setting.Error{Key: "adds", Err: err}
		}
	}
	if m.regression {
		m.config.Loss = neural.SquaredError
	}
	m.config.Seed = m.lesson.Seed
	m.config.Staged = m.config.Staged && m.trainCount()*m.config.Epochs <= mostMarked
	m.sizes = m.grains()
	if err = m.build(); err != nil {
		return nil, err
	}
	if m.Len() == 0 {
		return lab.Blank(m, m.Canvas(), "Paint some points, generate a pattern, or open a table.", m.paint), nil
	}
	m.data, m.dots, m.startLoss = sync.OnceValues(m.split), sync.OnceValue(m.drawDots), m.trainingLoss(m.start)
	return lab.Bind[*state](m), nil
}

func (m *model) check() error {
	switch classes := len(m.Data.Classes); {
	case m.regression && m.Dim() < 2:
		return lab.Refuse("task", "regression predicts the last column from the others, and the data has only one")
	case m.regression && m.Data.Label != "" && classes > 0:
		return lab.Refuse("task", "regression needs numbers to predict, and the label %s has none; choose another label column", m.Data.Label)
	case m.regression:
	case classes < 2:
		return lab.Refuse("task", "classification needs samples of two classes or more, named by a label column")
	case classes > mostClasses:
		return lab.Refuse("task", "there are %d classes, and the limit is %d", classes, mostClasses)
	case m.config.Loss == neural.CrossEntropy && m.output != usualOutput && m.output != neural.Logistic:
		return lab.Refuse("loss", "cross-entropy needs the usual or logistic outputs, which are probabilities")
	}
	return nil
}

func (m *model) build() (err error) {
	shape, last := neural.Shape{Inputs: m.Dim(), Shortcuts: m.shortcuts}, neural.Layer{Units: 1, Activation: neural.Logistic}
	if m.regression {
		shape.Inputs, last.Activation = m.Dim()-1, neural.Linear
	} else if classes := len(m.Data.Classes); classes > 2 {
		if last.Units = classes; m.config.Loss == neural.CrossEntropy {
			last.Activation = neural.Softmax
		}
	}
	if m.output != usualOutput {
		last.Activation = m.output
	}
	for _, units := range m.hidden {
		shape.Layers = append(shape.Layers, neural.Layer{Units: units, Activation: m.activation})
	}
	shape.Layers = append(shape.Layers, last)
	if m.start, err = neural.NewNetwork(shape); err != nil {
		return &setting.Error{Key: "hidden", Err: err}
	}
	if len(m.weights) == 0 {
		m.start.Randomise(m.spread, m.lesson.Seed)
	} else if err = m.start.SetRows(m.weights); err != nil {
		return &setting.Error{Key: weightsKey, Err: err}
	}
	if slices.Max(m.start.Weights) > neural.Runaway || slices.Min(m.start.Weights) < -neural.Runaway {
		return lab.Refuse(weightsKey, "each must be within ±%g", neural.Runaway)
	}
	return nil
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) Outline() lab.Outline {
	outline := lab.Outline{Columns: m.columns(), Measure: "Training loss", Companion: "test loss", Aligned: true, Hint: "Click an edge to see its weight; drag it up or down to change it."}
	if m.Flat() {
		outline.Hint = "Drag an edge to change its weight. " + m.tool.Hint()
		if m.small() {
			outline.Hint = "Drag an edge, or at step 0 click its weight. " + m.tool.Hint()
		}
	}
	for _, each := range m.sizes {
		outline.Grains = append(outline.Grains, each.name)
	}
	if outline.Speed = 0.7; m.config.Epochs > 1 {
		outline.Grain, outline.Speed = len(outline.Grains)-1, max(2, float64(m.config.Epochs)/25)
	}
	return outline
}

func (m *model) lastLayer() int { return len(m.hidden) }

func (m *model) outputs() neural.Layer { return m.start.Layers[m.lastLayer()] }

// low is the target of an output that should be off, and middle is halfway from there to 1.
func (m *model) low() float64 {
	if m.outputs().Activation == neural.Tanh {
		return -1
	}
	return 0
}

func (m *model) middle() float64 { return (m.low() + 1) / 2 }
