// Package digits trains a network on pictures of digits, and lets it read what is drawn on a pad.
package digits

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"aiviz/algo/neural"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/networks/pad"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

// Lab describes the model.
func Lab() lab.Lab {
	return lab.Lab{
		Tab: "networks", Title: "Networks", Preset: "digits",
		Settings: func() setting.Fields { return new(settings).fields() }, Open: open,
	}
}

// The layers.
const (
	hiddenLayer = iota
	outputLayer
)

// The random streams, after those of the weights and the order of samples.
const (
	copyStream = iota + 2
	trialStream
	firstPadStream
)

type model struct {
	settings
	lesson lesson.Lesson
	// seen is the drawing with its noisy pixels turned over.
	seen  pad.Picture
	noisy []int
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	m, err := newModel(l)
	if err != nil {
		return nil, err
	}
	return lab.Bind[*neural.Run](m), nil
}

func newModel(l lesson.Lesson) (_ *model, err error) {
	m := &model{}
	if m.lesson, err = l.Load(m.fields()); err != nil {
		return nil, err
	}
	if m.drawing.Rows == 0 {
		m.drawing = pad.Blank(columns, rows)
	}
	if err = m.check(); err != nil {
		return nil, err
	}
	m.noisy = m.stream(firstPadStream + uint64(m.noiseDraw)).Perm(pixels)[:m.noise]
	m.seen = m.drawing.Flipped(m.noisy...)
	return m, nil
}

func (m *model) stream(which uint64) *rand.Rand { return rand.New(rand.NewPCG(m.lesson.Seed, which)) }

func spoil(p pad.Picture, noise int, random *rand.Rand) pad.Picture {
	return p.Flipped(random.Perm(pixels)[:noise]...)
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

const measure = "Mean E"

func (m *model) Outline() lab.Outline {
	return lab.Outline{
		Grains: []string{"sample", "epoch"}, Grain: 1, Speed: 60, Measure: measure, Aligned: true,
		Columns: []string{"epoch", "digit", "read as", "its output", "E"},
		Hint:    "Draw on the pad; the right button erases. Click an example to copy it, or right-click to remove it.",
	}
}

// Start lists the examples, and then each round of their noisy copies.
func (m *model) Start(context.Context) (*neural.Run, error) {
	network, err := neural.NewNetwork(neural.Shape{Inputs: pixels, Layers: []neural.Layer{{Units: m.hidden}, {Units: classes}}})
	if err != nil {
		return nil, err
	}
	network.Randomise(m.spread, m.lesson.Seed)
	var inputs, targets [][]float64
	random := m.stream(copyStream)
	for round := range m.copies + 1 {
		for i, example := range m.examples {
			if round > 0 {
				example = spoil(example, m.copyNoise, random)
			}
			target := make([]float64, classes)
			target[m.digitOf(i)] = 1
			inputs, targets = append(inputs, example.Values(0, 1)), append(targets, target)
		}
	}
	config := m.config
	config.Batch = 1
	return neural.New(network, neural.Samples{Inputs: points.FromRows(inputs), Targets: points.FromRows(targets)}, config)
}

func (m *model) digitOf(sample int) int { return int(m.labels[sample%len(m.labels)]) }

func (m *model) Completes(r *neural.Run) int {
	if r.EpochEnded() {
		return 1
	}
	return 0
}

func meanLoss(r *neural.Run) float64 {
	mean, _ := r.Net.Score(r.Net.NewPass(), r.Samples, r.Loss)
	return mean
}

func (m *model) Measure(r *neural.Run) (float64, bool) {
	if r.Stage != neural.Ready && !r.EpochEnded() {
		return 0, false
	}
	return meanLoss(r), true
}

// reading is what the units make of a picture.
type reading struct {
	hidden, outputs []float64
	digit           int
}

func readingOf(n *neural.Network, pass *neural.Pass) reading {
	outputs := pass.Values[n.Output().First:]
	return reading{pass.Values[pixels:n.Output().First], outputs, neural.Class(outputs, 0)}
}

func read(n *neural.Network, p pad.Picture) reading {
	pass := n.NewPass()
	n.Forward(pass, p.Values(0, 1))
	return readingOf(n, pass)
}

// recognised counts the right readings of some rounds of the examples, each time with fresh noise.
func (m *model) recognised(n *neural.Network, rounds, noise int) (right int) {
	random := m.stream(trialStream)
	for i := range rounds * len(m.examples) {
		if read(n, spoil(m.examples[i%len(m.examples)], noise, random)).digit == m.digitOf(i) {
			right++
		}
	}
	return right
}

func (m *model) Row(r *neural.Run) []lab.Cell {
	digit, got := m.digitOf(r.Sample), readingOf(r.Net, &r.Pass)
	return []lab.Cell{lab.Num(r.Epoch), lab.Num(digit), lab.Num(got.digit), lab.Num(got.outputs[digit]), lab.Num(r.Error)}
}

func (m *model) Result(r *neural.Run) []lab.Fact {
	got := read(r.Net, m.seen)
	return []lab.Fact{
		lab.TextFact("ending", ending(r)), lab.NumberFact("epochs", r.Epoch), lab.NumberFact("loss", meanLoss(r)),
		lab.NumberFact("examples", len(m.examples)), lab.NumberFact("recognised", m.recognised(r.Net, 1, 0)),
		lab.NumberFact("reads", got.digit), lab.DataFact("outputs", got.outputs).Reading(lab.ReportVector(got.outputs)),
	}
}

func hiddenName(j int) string { return "h" + number.Subscript(j+1) }

func outputName(digit int) string { return "o" + number.Subscript(digit) }

func pixelName(i int) string { return fmt.Sprintf("row %d column %d", i/columns+1, i%columns+1) }

// Outputs is the weights, a row each.
func (m *model) Outputs(r *neural.Run) []lab.Output {
	var table [][]lab.Cell
	for layer, names := range [][2]func(int) string{{hiddenName, pixelName}, {outputName, hiddenName}} {
		for j := range r.Net.Layers[layer].Units {
			for i, w := range r.Net.Row(layer, j) {
				from := "bias"
				if i > 0 {
					from = names[1](i - 1)
				}
				table = append(table, []lab.Cell{lab.Num(layer + 1), lab.Str(names[0](j)), lab.Str(from), lab.Num(w)})
			}
		}
	}
	return []lab.Output{lab.CSV([]string{"layer", "unit", "from", "weight"}, slices.Values(table))}
}

const (
	padGrip = iota + 1
	exampleGrip
)

// Gesture takes what is drawn live, so that it can be undone. The training is kept, as the pad is a view setting.
func (m *model) Gesture(_ *neural.Run, g lab.Gesture) lab.Edit {
	switch i := g.Grip.Of; {
	case g.Grip.Kind == padGrip:
		return lab.Edit{Lesson: m.showing(m.seen.Drawn(g)), Change: lab.LiveChanged}
	case g.Grip.Kind == exampleGrip && !g.Secondary:
		return lab.Edit{Lesson: m.lesson.With("drawing", m.examples[i].String()), Change: lab.LiveChanged}
	case g.Grip.Kind == exampleGrip && len(m.examples) > 1:
		examples, labels := slices.Delete(slices.Clone(m.examples), i, i+1), slices.Delete(slices.Clone(m.labels), i, i+1)
		return lab.Restart(m.lesson.With("examples", pad.ListText(examples)).With("labels", number.List(labels)))
	}
	return lab.Edit{}
}
