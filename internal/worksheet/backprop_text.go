package worksheet

import (
	"slices"
	"strings"

	"aiviz/algo/neural"
	"aiviz/plotting"
)

// formulas are an activation and its slope, with v for the sum and y for the output.
func formulas(a neural.Activation) (output, slope string) {
	both := map[neural.Activation][2]string{
		neural.Logistic: {"1/(1 + exp(−v))", "y·(1 − y)"}, neural.Tanh: {"tanh(v)", "(1 − y²)"},
		neural.ReLU: {"max(v, 0)", "1"}, neural.Linear: {"v", "1"}, neural.Sine: {"sin(v)", "cos(v)"},
	}[a]
	return both[0], both[1]
}

func (p *propagation) name(u int) string {
	switch {
	case u < p.start.Inputs:
		return indexed("x")(u)
	case u < p.outputUnit():
		return indexed("h")(u - p.start.Inputs)
	}
	return "o"
}

// fill puts a unit's numbers into a formula.
func (p *propagation) fill(formula string, u int) string {
	return strings.NewReplacer("v", operand(p.run.Pass.Sums[u]), "y", operand(p.run.Pass.Values[u])).Replace(strings.NewReplacer(
		"(v", "("+show(p.run.Pass.Sums[u]), "−v", show(-p.run.Pass.Sums[u])).Replace(formula))
}

func (p *propagation) exercise() *exercise {
	e := &exercise{title: "one step of backpropagation", start: p.diagram()}
	hidden, hiddenSlope := formulas(p.start.Layers[0].Activation)
	output, outputSlope := formulas(p.start.Layers[1].Activation)
	loss, delta := "(t − y)²/2", "(t − y)·"+outputSlope
	if p.config.Loss == neural.CrossEntropy {
		loss, delta = "−t·ln(y) − (1 − t)·ln(1 − y)", "t − y"
	} else if outputSlope == "1" {
		delta = "t − y"
	}
	if p.start.Layers[0].Activation == neural.ReLU {
		hiddenSlope = "1 if v > 0, and otherwise 0"
	}
	x := p.run.Pass.Values
	e.say("Do one step of backpropagation, for the input x₁ = %s, x₂ = %s and the target t = %s, at the rate η = %s.", show(x[0]), show(x[1]), show(p.target), show(p.config.Rate))
	e.say("Forward: a unit's sum v is its bias plus each weight times what it comes from. A hidden unit gives y = %s. The output unit gives y = %s. Its error is E = %s.", hidden, output, loss)
	e.say("Backward: the output unit has δ = %s. A hidden unit's δ is its slope, times its old weight to the output unit, times that unit's δ. The slope is %s.", delta, hiddenSlope)
	e.say("Then add Δw = η·δ·a to each weight, with the δ of the unit that it leads to, and the value a that it comes from. For a bias, a is 1.")
	e.say("Round each y, E, δ and Δw to %d decimals, and go on with the rounded numbers. Do not round a sum or a slope. %s", backpropDecimals, halvesRule)
	if p.start.Layers[0].Activation == neural.Sine {
		e.say("Angles are in radians.")
	}
	p.workForward(e)
	formula, value := p.loss()
	e.work("E = %s %s", formula, equals(value, backpropDecimals))
	p.workBackward(e, delta)
	units := table{header: []string{"unit", "v", "y", "δ"}, labels: 1}
	for u := p.start.Inputs; u <= p.outputUnit(); u++ {
		units.add(p.name(u), show(p.run.Pass.Sums[u]), show(x[u]), show(p.run.Deltas[u]))
	}
	changes := each(p.run.Change, thousandths)
	moved := slices.Clone(changes)
	for i, w := range p.start.Weights {
		moved[i] += w
	}
	p.workChanges(e)
	e.givens = []table{p.weights("weights to", p.start.Weights)}
	e.answers = []table{units, conclusion("E", thousandths(value)), p.weights("Δw to", changes), p.weights("new weights to", moved)}
	return e
}

// eachUnit visits the units after the inputs, with the place of each one's bias among the weights.
func (p *propagation) eachUnit(visit func(u, bias int, span neural.Span, a neural.Activation)) {
	for l, span := range p.start.Spans {
		for u := span.First; u < span.End; u++ {
			visit(u, p.start.Index(l, u-span.First), span, p.start.Layers[l].Activation)
		}
	}
}

// weights is a table of a number for each weight, with a dash where there is no connection.
func (p *propagation) weights(heading string, values []float64) table {
	t := table{header: slices.Concat([]string{heading, "bias"}, series(p.outputUnit(), func(u int) string { return "from " + p.name(u) })), labels: 1}
	p.eachUnit(func(u, bias int, span neural.Span, _ neural.Activation) {
		cells := slices.Repeat([]string{"–"}, p.outputUnit())
		copy(cells[span.From:], each(values[bias+1:][:span.First-span.From], show))
		t.add(append([]string{p.name(u), show(values[bias])}, cells...)...)
	})
	return t
}

func (p *propagation) workForward(e *exercise) {
	e.head("Forward")
	p.eachUnit(func(u, bias int, span neural.Span, a neural.Activation) {
		terms := show(p.start.Weights[bias])
		for i, from := range p.run.Pass.Values[span.From:span.First] {
			terms += " + " + operand(p.start.Weights[bias+1+i]) + "·" + operand(from)
		}
		formula, _ := formulas(a)
		v, y, relation := p.run.Pass.Sums[u], p.run.Pass.Values[u], "≈"
		if v == 0 || same(v, y) && (a == neural.Linear || a == neural.ReLU) {
			relation = "="
		}
		e.work("%s: v = %s = %s; y = %s %s %s", p.name(u), terms, show(v), p.fill(formula, u), relation, show(y))
	})
}

func (p *propagation) workBackward(e *exercise, outputDelta string) {
	e.head("Backward")
	o, output := p.outputUnit(), p.start.Layers[1].Activation
	delta := p.target - p.run.Pass.Values[o]
	if p.config.Loss == neural.SquaredError {
		delta *= output.Slope(p.run.Pass.Sums[o], p.run.Pass.Values[o])
	}
	e.work("o: δ = %s %s", p.fill(strings.Replace(outputDelta, "t", show(p.target), 1), o), equals(delta, backpropDecimals))
	_, slope := formulas(p.start.Layers[0].Activation)
	for u := p.start.Inputs; u < o; u++ {
		e.work("%s: δ = %s·%s·%s %s", p.name(u), p.fill(slope, u), operand(p.onward(u)), operand(p.run.Deltas[o]), equals(p.hiddenDelta(u), backpropDecimals))
	}
}

func (p *propagation) workChanges(e *exercise) {
	e.head("The weights")
	p.eachUnit(func(u, bias int, span neural.Span, _ neural.Activation) {
		for i, from := range append([]float64{1}, p.run.Pass.Values[span.From:span.First]...) {
			name, w, change := "bias of "+p.name(u), p.start.Weights[bias+i], p.run.Change[bias+i]
			if i > 0 {
				name = p.name(span.From+i-1) + " to " + p.name(u)
			}
			e.work("%s: Δw = %s·%s·%s %s; w = %s + %s = %s", name, show(p.config.Rate), operand(p.run.Deltas[u]), operand(from),
				equals(change, backpropDecimals), show(w), operand(thousandths(change)), show(w+thousandths(change)))
		}
	})
}

func (p *propagation) diagram() figure {
	places := []plotting.XY{{X: 0.12, Y: 0.8}, {X: 0.12, Y: 0.2}}
	for j, count := 0, p.start.Layers[0].Units; j < count; j++ {
		places = append(places, plotting.XY{X: 0.5, Y: 0.5 + 0.7*(float64(count-1)/2-float64(j))/float64(max(count-1, 1))})
	}
	places = append(places, plotting.XY{X: 0.88, Y: 0.5})
	wires := plotting.Segments{Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.6}}
	p.eachUnit(func(u, _ int, span neural.Span, _ neural.Activation) {
		for _, from := range places[span.From:span.First] {
			wires.Ends = append(wires.Ends, from, places[u])
		}
	})
	plot := plotting.Plot{Bare: true, X: plotting.Axis{Max: 1}, Y: plotting.Axis{Max: 1}, Marks: []plotting.Mark{wires}}
	for u, at := range places {
		plot.Marks = append(plot.Marks, plotting.Node{At: at, Text: p.name(u)})
	}
	return figure{Figure: plotting.Single(plot), height: 0.75 * squareSide, beside: true}
}
