package mlp

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/neural"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// page is the working of one step.
type page struct {
	lab.Notebook
	*model
	s *state
	// before are the weights that the sample passed through.
	before []float64
	// most is how many units of a layer are worked out.
	most int
}

func (m *model) working(s *state, loss func() float64) plotting.Working {
	p := &page{model: m, s: s, before: s.Net.Weights, most: 3}
	p.Code = []string{"for each sample x, t:", "  forward: v = b + Σ w·x, y = f(v)", "  the error E", "  output δ = −∂E/∂v", "  hidden δ = f′(v)·Σ δ·w", "  each batch: Δw = η·δ·x"}
	if s.Updated() {
		p.before = s.Previous
	}
	if s.Ending != neural.Running {
		worsened := m.worsened(s, loss)
		p.Notebook.Result(m.outcome(s, worsened))
		p.advise(worsened)
	}
	where := fmt.Sprintf("Epoch %d, point %d", s.Epoch, m.dataset().train.rows[s.Sample]+1)
	switch {
	case s.Stage == neural.Ready:
		p.opening()
	case s.Ending == neural.SignalDiverged:
		p.Head(3, where+": the error")
	case !s.Staged:
		p.Head(6, where)
		p.whole()
	case s.Stage == neural.Forward:
		p.Head(2, where+": forward to "+p.layerName(s.Layer))
		p.sample()
		p.forward(s.Layer)
	case s.Stage == neural.Compare:
		p.Head(3, where+": the error")
		p.compare()
	case s.Stage == neural.Backward:
		if p.Head(5, where+": δ of "+p.layerName(s.Layer)); s.Layer == m.lastLayer() {
			p.Current = 4
		}
		p.backward(s.Layer)
	default:
		p.Head(6, where+": the weights")
		p.learn(13)
	}
	return p.Working
}

func (p *page) opening() {
	shape := fmt.Sprint(p.start.Inputs)
	for _, layer := range p.start.Layers {
		shape += fmt.Sprintf("-%d", layer.Units)
	}
	p.Head(0, "A "+shape+" network")
	if len(p.hidden) > 0 {
		p.Line("Hidden units: " + activationName(p.activation))
	}
	p.Line("Output: " + activationName(p.outputs().Activation))
	p.Line(number.Count(len(p.start.Weights), "weight", "weights") + ", with the biases")
	p.Line(fmt.Sprintf("%s to train on, %d to test", number.Count(p.trainCount(), "point", "points"), p.dataset().test.Len()))
	p.Gap()
	p.Aside("Each square is a unit's output over the inputs.")
	p.Inked(plotting.Class(1), "Positive weights, high outputs")
	p.Inked(plotting.Class(0), "Negative weights, low outputs")
}

// whole goes through all the stages, for one unit of each layer.
func (p *page) whole() {
	p.most = 1
	p.sample()
	for layer := range p.start.Layers {
		p.forward(layer)
	}
	p.compare()
	for layer := range slices.Backward(p.start.Layers) {
		p.backward(layer)
	}
	p.learn(2)
}

func (p *page) layerName(layer int) string {
	if layer == p.lastLayer() {
		return "the output"
	}
	return fmt.Sprintf("layer %d", layer+1)
}

func (p *page) targets() []float64 { return p.s.Samples.Targets.At(p.s.Sample) }

func (p *page) sample() {
	p.Line("x = " + number.Tuple(p.s.Pass.Values[:p.start.Inputs]) + ", t = " + number.Series(len(p.targets()), ", ", func(j int) string { return number.Show(p.targets()[j]) }))
}

// eachUnit works through a layer, starting at the unit that the chosen weight feeds.
func (p *page) eachUnit(layer int, work func(unit int)) {
	span, skip := p.start.Spans[layer], 0
	if e, ok := p.chosenEdge(); ok && p.layerOf(e.to) == layer {
		skip = e.to - span.First
	}
	count := span.End - span.First
	p.Each(count, p.most, func(j int) {
		p.Gap()
		work(span.First + (j+skip)%count)
	})
}

func times(a, b float64) string { return number.Operand(a) + "·" + number.Operand(b) }

func (p *page) forward(layer int) {
	span, pass := p.start.Spans[layer], p.s.Pass
	p.eachUnit(layer, func(u int) {
		name, row, v := p.unitName(u), p.before[p.edgeBetween(bias, u).index:], number.Show(pass.Sums[u])
		p.Line(fmt.Sprintf("v(%s) = %s + %s = %s", name, number.Show(row[0]),
			number.Series(span.First-span.From, " + ", func(i int) string { return times(row[i+1], pass.Values[span.From+i]) }), v))
		formula := [...]string{
			neural.Logistic: "1/(1 + exp(" + number.Show(0-pass.Sums[u]) + "))", neural.Tanh: "tanh(" + v + ")", neural.ReLU: "max(0, " + v + ")",
			neural.Linear: "v", neural.Sine: "sin(" + v + ")", neural.Softmax: "exp(" + v + ")/Σ exp(v)",
		}[p.start.Layers[layer].Activation]
		p.Notebook.Result(name + " = " + formula + " = " + number.Show(pass.Values[u]))
	})
}

func (p *page) compare() {
	first, t := p.start.Output().First, p.targets()
	o := p.s.Pass.Values[first:]
	p.Gap()
	switch {
	case p.config.Loss == neural.SquaredError:
		p.Aside("E = ½·Σ(t − o)²")
		p.Line("E = " + number.Series(len(t), " + ", func(j int) string { return "½·" + difference(t[j], o[j]) + "²" }))
	case p.outputs().Activation == neural.Softmax:
		p.Aside("E = −Σ t·ln o = ln Σ exp(v) − v(own class)")
		p.Line("E = ln(" + number.Series(len(t), " + ", func(j int) string { return "exp(" + number.Show(p.s.Pass.Sums[first+j]) + ")" }) + ") − " + number.Operand(p.s.Pass.Sums[first+slices.Index(t, 1)]))
	default:
		p.Aside("E = −Σ(t·ln o + (1 − t)·ln(1 − o))")
		terms := number.Series(len(t), " ", func(j int) string {
			// Close to 0 or 1 a rounded o says nothing, so the same term is written with the sum.
			if min(o[j], 1-o[j]) < 1e-3 {
				return "+ln(1 + exp(" + number.Show((1-2*t[j])*p.s.Pass.Sums[first+j]) + "))"
			} else if t[j] == 1 {
				return "−ln " + belowOne(o[j])
			}
			return "−ln" + difference(1, o[j])
		})
		p.Line("E = " + strings.TrimPrefix(terms, "+"))
	}
	p.Notebook.Result("E = " + number.Show(p.s.Error))
}

// nearlyEqual numbers would take so many digits to tell apart that what follows from them is shown as its value.
func nearlyEqual(a, b float64) bool { return a != b && math.Abs(a-b) < 1e-5*math.Abs(a) }

func difference(a, b float64) string {
	if nearlyEqual(a, b) {
		return "(" + number.Show(a-b) + ")"
	}
	return number.Difference(a, b)
}

// belowOne writes y with enough digits for 1 − y to keep four.
func belowOne(y float64) string {
	return number.ShowDigits(y, min(16, number.ScreenDigits-int(math.Log10(max(1-y, 1e-16)))))
}

// slope writes f′(v) in letters, and with a unit's numbers.
func (p *page) slope(u int, y string) (letters, numbers string) {
	v, value := p.s.Pass.Sums[u], p.s.Pass.Values[u]
	switch a := p.start.Layers[p.layerOf(u)].Activation; a {
	case neural.Logistic:
		return y + "·(1 − " + y + ")", number.Show(value) + " · " + difference(1, value)
	case neural.Tanh:
		if nearlyEqual(1, math.Abs(value)) {
			return "(1 − " + y + "²)", number.Show(a.Slope(v, value))
		}
		return "(1 − " + y + "²)", "(1\u00a0−\u00a0" + belowOne(math.Abs(value)) + "²)"
	case neural.Sine:
		return "cos(v)", "cos(" + number.Show(v) + ")"
	case neural.ReLU:
		return "(1 if v > 0, else 0)", number.Show(a.Slope(v, value))
	}
	return "1", "1"
}

func (p *page) backward(layer int) {
	span, output := p.start.Spans[layer], layer == p.lastLayer()
	letters, _ := p.slope(span.First, "h")
	rule := "δ = " + letters + "·Σ δ·w"
	if letters, _ = p.slope(span.First, "o"); output && p.config.Loss == neural.CrossEntropy {
		rule = "δ = t − o, as the slope cancels"
	} else if output {
		rule = "δ = " + letters + "·(t − o)"
	}
	p.Aside(rule)
	p.eachUnit(layer, func(u int) {
		_, formula := p.slope(u, "")
		if !output {
			formula += " · (" + p.blame(u) + ")"
		} else if miss := difference(p.targets()[u-span.First], p.s.Pass.Values[u]); p.config.Loss == neural.CrossEntropy {
			formula = miss
		} else {
			formula += " · " + miss
		}
		p.Line("δ(" + p.unitName(u) + ") = " + formula)
		p.Notebook.Result("  = " + number.Show(p.s.Deltas[u]))
	})
}

// blame writes Σ δ·w over the units that read a hidden one.
func (p *page) blame(u int) string {
	readers := p.start.Spans[p.layerOf(u)+1]
	if p.shortcuts {
		readers.End = p.start.Output().End
	}
	return number.Series(readers.End-readers.First, " + ", func(i int) string {
		return times(p.s.Deltas[readers.First+i], p.before[p.edgeBetween(u, readers.First+i).index])
	})
}
