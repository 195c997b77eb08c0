// Package hierarchy is a small network's structure and weights, as a problem for evolution.
//
// The chromosome has two levels. It starts with a control gene for each hidden unit, a bit that switches the unit on.
// Then come the weights: a row for each hidden unit and for each output, with the bias first. The weights of a unit
// that is off are kept and inherited, but have no effect.
package hierarchy

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/internal/marquardt"
	"aiviz/algo/points"
)

// The limits.
const (
	MaxUnits = 32
	MaxGenes = 2000
	// MaxScale bounds the weights' limit and the penalty.
	MaxScale = 1000
)

// Config describes the largest network, and the price of its size.
type Config struct {
	// Units is the number of hidden units to choose from. Their activation is tanh.
	Units int
	// Logistic outputs are for classes. Otherwise they are linear.
	Logistic bool
	// Limit keeps every weight within ±Limit.
	Limit float64
	// Penalty is the cost of each unit that is on.
	Penalty float64
}

// Problem is an evolve.Problem and Improver. Its cost is Error + Penalty × Active.
type Problem struct {
	Config
	inputs, targets points.Set
	space           evolve.Space
}

// New takes a row of targets for each row of inputs. Both are best scaled to about ±1.
func New(inputs, targets points.Set, c Config) (*Problem, error) {
	weights := c.Units*(inputs.Dim+1) + targets.Dim*(c.Units+1)
	switch {
	case c.Units < 1 || c.Units > MaxUnits:
		return nil, fmt.Errorf("there are %d hidden units, and there must be from 1 to %d", c.Units, MaxUnits)
	case c.Units+weights > MaxGenes:
		return nil, fmt.Errorf("the network needs %d genes, past the limit of %d", c.Units+weights, MaxGenes)
	case !(c.Limit > 0 && c.Limit <= MaxScale):
		return nil, fmt.Errorf("the weights' limit is %g, and must be above 0 and at most %d", c.Limit, MaxScale)
	case !(c.Penalty >= 0 && c.Penalty <= MaxScale):
		return nil, fmt.Errorf("the penalty is %g, and must be from 0 to %d", c.Penalty, MaxScale)
	case inputs.Len() != targets.Len():
		return nil, fmt.Errorf("there are %d rows of inputs and %d of targets", inputs.Len(), targets.Len())
	}
	if _, err := inputs.Measurable(); err != nil {
		return nil, fmt.Errorf("inputs: %w", err)
	}
	if _, err := targets.Measurable(); err != nil {
		return nil, fmt.Errorf("targets: %w", err)
	}
	loci := slices.Concat(slices.Repeat([]evolve.Locus{{Max: 1, Whole: true}}, c.Units), slices.Repeat([]evolve.Locus{{Min: -c.Limit, Max: c.Limit}}, weights))
	return &Problem{Config: c, inputs: inputs, targets: targets, space: evolve.Space{Loci: loci}}, nil
}

// Space has the control genes and then the weights.
func (p *Problem) Space() evolve.Space { return p.space }

// Hidden is the gene of a hidden unit's bias. A weight for each input follows it.
func (p *Problem) Hidden(unit int) int { return p.Units + unit*(p.inputs.Dim+1) }

// Output is the gene of an output's bias. A weight for each hidden unit follows it.
func (p *Problem) Output(output int) int { return p.Hidden(p.Units) + output*(p.Units+1) }

// Controller is the control gene that a gene obeys, or -1 for a control gene or an output's bias.
func (p *Problem) Controller(gene int) int {
	switch {
	case gene < p.Units:
		return -1
	case gene < p.Output(0):
		return (gene - p.Units) / (p.inputs.Dim + 1)
	}
	return (gene-p.Output(0))%(p.Units+1) - 1
}

// Active counts the units that are on.
func (p *Problem) Active(genes []float64) (count int) {
	for _, control := range genes[:p.Units] {
		count += int(control)
	}
	return count
}

// Cost adds the price of the network's size to its error.
func (p *Problem) Cost(genes []float64) float64 {
	return p.Error(genes) + p.Penalty*float64(p.Active(genes))
}

// Error is the mean of (t − o)² over the rows and the outputs.
func (p *Problem) Error(genes []float64) float64 {
	sum, outputs := 0.0, make([]float64, p.targets.Dim)
	var hidden [MaxUnits]float64
	for i := range p.inputs.Len() {
		p.forward(genes, p.inputs.At(i), hidden[:p.Units], outputs)
		sum += points.SquaredDistance(p.targets.At(i), outputs)
	}
	return sum / float64(len(p.targets.Values))
}

// Forward fills in the network's outputs for one row of inputs.
func (p *Problem) Forward(genes, inputs, outputs []float64) {
	var hidden [MaxUnits]float64
	p.forward(genes, inputs, hidden[:p.Units], outputs)
}

// forward leaves alone the hidden values of the units that are off, which must be 0.
func (p *Problem) forward(genes, inputs, hidden, outputs []float64) {
	for unit := range hidden {
		if genes[unit] != 0 {
			hidden[unit] = math.Tanh(weighted(genes[p.Hidden(unit):], inputs))
		}
	}
	for k := range outputs {
		if outputs[k] = weighted(genes[p.Output(k):], hidden); p.Logistic {
			outputs[k] = 1 / (1 + math.Exp(-outputs[k]))
		}
	}
}

func weighted(row, values []float64) float64 {
	sum := row[0]
	for i, value := range values {
		sum += row[1+i] * value
	}
	return sum
}

// Improve takes a few Levenberg–Marquardt steps on the weights that are in use. The structure is left to evolution.
func (p *Problem) Improve(genes []float64, cost float64, budget int) (newCost float64, evaluations int) {
	return marquardt.Improve(differentiable{p}, genes, cost, budget)
}

type differentiable struct{ *Problem }

// Prices are fitted to BenchmarkCharge.
func (p differentiable) Prices() (jacobian, trial int) {
	genes := len(p.space.Loci)
	return 3 + genes/7, 1 + 3*genes/p.inputs.Len()
}

func (p differentiable) Linearise(genes []float64, visit func(residual float64, slopes []marquardt.Slope)) {
	var slopes []marquardt.Slope
	addRow := func(first int, bySum float64, values []float64) {
		slopes = append(slopes, marquardt.Slope{Gene: first, Value: bySum})
		for i, value := range values {
			slopes = append(slopes, marquardt.Slope{Gene: first + 1 + i, Value: bySum * value})
		}
	}
	hidden, outputs := make([]float64, p.Units), make([]float64, p.targets.Dim)
	for i := range p.inputs.Len() {
		p.forward(genes, p.inputs.At(i), hidden, outputs)
		for k, o := range outputs {
			bySum := 1.0
			if p.Logistic {
				bySum = o * (1 - o)
			}
			slopes = slopes[:0]
			addRow(p.Output(k), bySum, hidden)
			for unit, h := range hidden {
				if genes[unit] != 0 {
					addRow(p.Hidden(unit), bySum*genes[p.Output(k)+1+unit]*(1-h*h), p.inputs.At(i))
				}
			}
			visit(p.targets.At(i)[k]-o, slopes)
		}
	}
}
