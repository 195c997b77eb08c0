// Package neural is the multilayer perceptron, and its training by backpropagation.
//
// Units are numbered through the whole network, the inputs first. Layers are numbered from 0,
// which is the first after the inputs.
package neural

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// MaxWeights is the size of the largest network.
const MaxWeights = 1_000_000

// Layer is a row of like units.
type Layer struct {
	Units      int
	Activation Activation
}

// Shape is a network's wiring. Its last layer is the output.
type Shape struct {
	Inputs int
	Layers []Layer
	// Shortcuts feed each layer from the inputs and all earlier layers, not only the one before.
	Shortcuts bool
}

// Span places a layer: its units are First to End − 1, and they read the units From to First − 1.
type Span struct {
	From, First, End int
	// weights and weightsEnd bound the layer's part of the weights.
	weights, weightsEnd int
}

// Network is a shape with weights.
type Network struct {
	Shape
	// Spans has an entry for each layer.
	Spans []Span
	// Weights has a row for each unit after the inputs: its bias, then a weight for each unit that it reads.
	Weights []float64
}

// NewNetwork returns a network whose weights are all 0.
func NewNetwork(shape Shape) (*Network, error) {
	if shape.Inputs < 1 || len(shape.Layers) == 0 {
		return nil, errors.New("a network needs an input and a layer")
	}
	n, last := &Network{Shape: shape}, Span{End: shape.Inputs}
	for l, layer := range shape.Layers {
		span := Span{From: last.First, First: last.End, End: last.End + layer.Units, weights: last.weightsEnd}
		if shape.Shortcuts {
			span.From = 0
		}
		span.weightsEnd = span.weights + layer.Units*(span.First-span.From+1)
		switch {
		case layer.Units < 1:
			return nil, fmt.Errorf("layer %d has no units", l+1)
		case max(shape.Inputs, layer.Units, span.weightsEnd) > MaxWeights:
			return nil, fmt.Errorf("the network has more than the limit of %d weights", MaxWeights)
		case layer.Activation > Step:
			return nil, fmt.Errorf("layer %d has an unknown activation", l+1)
		case layer.Activation == Softmax && l < len(shape.Layers)-1:
			return nil, fmt.Errorf("layer %d is hidden, and softmax is only for the output", l+1)
		}
		n.Spans, last = append(n.Spans, span), span
	}
	n.Weights = make([]float64, last.weightsEnd)
	return n, nil
}

// Clone returns a copy with weights of its own.
func (n *Network) Clone() *Network { return &Network{n.Shape, n.Spans, slices.Clone(n.Weights)} }

// Output is the span of the last layer.
func (n *Network) Output() Span { return n.Spans[len(n.Spans)-1] }

// Index is the place in Weights of the bias of unit j of a layer. Its other weights follow.
func (n *Network) Index(layer, j int) int {
	span := n.Spans[layer]
	return span.weights + j*(span.First-span.From+1)
}

// Row is the bias and the weights of unit j of a layer. It shares the network's storage.
func (n *Network) Row(layer, j int) []float64 {
	return n.Weights[n.Index(layer, j):n.Index(layer, j+1)]
}

// Rows returns every unit's Row, in order.
func (n *Network) Rows() (rows [][]float64) {
	for l, layer := range n.Layers {
		for j := range layer.Units {
			rows = append(rows, n.Row(l, j))
		}
	}
	return rows
}

// SetRows copies in weights that are laid out as Rows gives them.
func (n *Network) SetRows(rows [][]float64) error {
	own := n.Rows()
	if len(rows) != len(own) {
		return fmt.Errorf("there are %d rows of weights, and the network has %d units", len(rows), len(own))
	}
	for i, row := range rows {
		if len(row) != len(own[i]) {
			return fmt.Errorf("row %d has %d numbers, and its unit needs a bias and %d weights", i+1, len(row), len(own[i])-1)
		}
	}
	copy(n.Weights, slices.Concat(rows...))
	return nil
}

// Randomise draws every weight uniformly from ±spread.
func (n *Network) Randomise(spread float64, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range n.Weights {
		n.Weights[i] = spread * (2*random.Float64() - 1)
	}
}

// Pass holds a sample's way through a network, with an entry for each unit.
type Pass struct {
	// Sums are v, and Values y = f(v) or, for an input, x.
	Sums, Values []float64
}

// NewPass returns a pass of the network's size.
func (n *Network) NewPass() *Pass {
	return &Pass{make([]float64, n.Output().End), make([]float64, n.Output().End)}
}

// Forward passes x through the network, and returns the outputs, which are part of p.
func (n *Network) Forward(p *Pass, x []float64) []float64 {
	copy(p.Values[:n.Inputs], x)
	for l := range n.Spans {
		n.forward(p, l)
	}
	return p.Values[n.Output().First:]
}

func (n *Network) forward(p *Pass, layer int) {
	span := &n.Spans[layer]
	sums := p.Sums[span.First:span.End]
	weigh(sums, n.Weights[span.weights:span.weightsEnd], p.Values[span.From:span.First])
	n.Layers[layer].Activation.apply(p.Values[span.First:span.End], sums)
}

// Class is the class that outputs, or targets, stand for: the largest of several or,
// for a lone one, 1 if it is at least middle and otherwise 0.
func Class(outputs []float64, middle float64) (class int) {
	if len(outputs) == 1 && outputs[0] >= middle {
		return 1
	}
	best := math.Inf(-1)
	for j, y := range outputs {
		if y > best {
			class, best = j, y
		}
	}
	return class
}
