// Package layers shows what each layer of step units adds: half-planes, then convex regions, then any polygon.
package layers

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/neural"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Lab describes the model.
func Lab() lab.Lab {
	return lab.Lab{
		Tab: "networks", Title: "Networks", Preset: "layers-polygon",
		Settings: func() setting.Fields { return new(settings).fields() }, Open: open,
	}
}

// model's run works out one unit a step, for one input.
type model struct {
	lab.Unmeasured[*lab.Walk]
	settings
	lesson  lesson.Lesson
	window  plotting.Window
	probe   plotting.XY
	corners polygon
	lines   []line
	pieces  []piece
	// weights go by layer and unit, with the bias first.
	weights [][][]float64
	units   []unit
	network *neural.Network
	answer  response
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	m, err := newModel(l)
	if err != nil {
		return nil, err
	}
	return lab.Bind[*lab.Walk](m), nil
}

func newModel(l lesson.Lesson) (_ *model, err error) {
	m := &model{}
	if m.lesson, err = l.Load(m.fields()); err != nil {
		return nil, err
	}
	if err = m.check(); err != nil {
		return nil, err
	}
	if m.fromCorners {
		m.gate = ""
	} else if m.depth == 3 {
		// Free lines have no polygon to cut into pieces.
		m.depth, m.lesson = 2, m.lesson.With("depth", "2")
	}
	if err = m.wire(); err != nil {
		return nil, err
	}
	m.probe = xy(m.probeValue)
	m.answer = m.respond(m.probe)
	if len(m.frame) == 0 {
		m.frame = lab.Frame{-5, 5, -5, 5}
	}
	m.window = m.frame.Around(slices.Concat([]plotting.XY{m.probe}, m.corners, m.gateInputs()))
	return m, nil
}

func xy(v []float64) plotting.XY { return plotting.XY{X: v[0], Y: v[1]} }

func (m *model) centre() plotting.XY { return r2.Scale(0.5, r2.Add(m.window.Min, m.window.Max)) }

func (m *model) gateInputs() []plotting.XY {
	return []plotting.XY{{}, {Y: 1}, {X: 1}, {X: 1, Y: 1}}[:len(m.gate)]
}

func (m *model) wanted(row int) float64 { return float64(m.gate[row] - '0') }

// rightRows counts the rows of the truth table that the last unit gets right.
func (m *model) rightRows() (right int) {
	for i, at := range m.gateInputs() {
		if m.respond(at).output(m.last()) == m.wanted(i) {
			right++
		}
	}
	return right
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) Outline() lab.Outline {
	hint := "Drag □ to shift a line, ○ to turn it. Click the plane to move the input, or a weight to set it."
	if m.fromCorners {
		hint = "Drag a corner ○, a side □ or the input ◆. The right button removes a corner, or splits a side."
	}
	return lab.Outline{
		Grains: []string{"unit", "layer"}, Speed: lab.WalkSpeed, KeepsStep: true, Hint: hint,
		Columns: []string{"layer", "unit", "sum", "output"},
	}
}

func (m *model) Start(context.Context) (*lab.Walk, error) { return &lab.Walk{Last: len(m.units)}, nil }

func (m *model) Completes(w *lab.Walk) int {
	if w.At > 0 && (w.At == w.Last || m.units[w.At].index == 0) {
		return 1
	}
	return 0
}

func (m *model) Row(w *lab.Walk) []lab.Cell {
	u := m.units[w.At-1]
	return []lab.Cell{lab.Num(u.layer + 1), lab.Str(m.name(u)), lab.Num(m.answer.sum(u)), lab.Num(m.answer.output(u))}
}

func (m *model) Result(*lab.Walk) []lab.Fact {
	outputs := m.answer.outputs[m.depth-1]
	facts := []lab.Fact{lab.DataFact("outputs", outputs).Reading(lab.ReportVector(outputs))}
	if m.gate != "" {
		facts = append(facts, lab.NumberFact("rows right", m.rightRows()))
	}
	for i, layer := range m.weights {
		facts = append(facts, lab.VectorsFact("layer "+number.Exact(float64(i+1)), layer))
	}
	return facts
}

// Outputs is the weights, a row each.
func (m *model) Outputs(*lab.Walk) []lab.Output {
	var rows [][]lab.Cell
	for _, u := range m.units {
		for j, w := range m.weightsOf(u) {
			rows = append(rows, []lab.Cell{lab.Num(u.layer + 1), lab.Str(m.name(u)), lab.Str(m.sourceName(u.layer, j)), lab.Num(w)})
		}
	}
	return []lab.Output{lab.CSV([]string{"layer", "unit", "from", "weight"}, slices.Values(rows))}
}
