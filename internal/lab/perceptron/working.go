package perceptron

import (
	"fmt"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// comparisons are the signs for a sum that fires, and for one that does not.
func (m *model) comparisons() (fires, rests string) {
	if m.config.Start.Firing == perceptron.Above {
		return ">", "≤"
	}
	return "≥", "<"
}

func (m *model) hasBias() bool { return m.config.LearnBias || m.config.Start.Bias != 0 }

func (m *model) pseudocode() []string {
	fires, _ := m.comparisons()
	sum := "Σ wᵢ·xᵢ"
	if m.hasBias() {
		sum = "w₀ + " + sum
	}
	return []string{
		"choose the first weights",
		"repeat, for each sample x with target t",
		"   v ← " + sum,
		"   y ← 1 if v " + fires + " θ, else 0",
		"   e ← t − y",
		"   wᵢ ← wᵢ + η·xᵢ·e",
		"until an epoch has no errors",
	}
}

func (m *model) working(r *perceptron.Run, wrong int) plotting.Working {
	n := lab.Notebook{Working: plotting.Working{Code: m.pseudocode()}}
	if r.Steps == 0 {
		n.Head(1, "Start: "+number.Count(m.Len(), "sample", "samples"))
		if m.hasBias() {
			n.Line("w₀ = " + number.Show(r.Unit.Bias))
		}
		n.Line("w = " + number.Tuple(r.Unit.Weights))
		n.Line(fmt.Sprintf("θ = %s,  η = %s", number.Show(r.Unit.Threshold), number.Show(m.config.Rate)))
	} else {
		m.explainStep(&n, r)
	}
	n.Gap()
	n.Aside(fmt.Sprintf("%d of %d wrong now.", wrong, m.Len()))
	if r.Outcome != perceptron.Running {
		n.Current = 7
		n.Result(outcome(r))
	}
	return n.Working
}

func (m *model) explainStep(n *lab.Notebook, r *perceptron.Run) {
	last, x := r.Last, r.Inputs.At(r.Last.Sample)
	before := last.Before
	n.Head(5, fmt.Sprintf("Epoch %d: x = %s", r.Epoch(), number.Tuple(x)))
	sum := number.Series(len(x), " + ", func(j int) string { return number.Operand(x[j]) + "·" + number.Operand(before.Weights[j]) })
	if m.hasBias() {
		sum = number.Show(before.Bias) + " + " + sum
	}
	n.Line("v = " + sum + " = " + number.Show(last.Sum))
	sign, rests := m.comparisons()
	if last.Output == 0 {
		sign = rests
	}
	v, threshold := number.Apart(last.Sum, before.Threshold)
	n.Line(fmt.Sprintf("%s %s %s, so y = %s", v, sign, threshold, number.Show(last.Output)))
	n.Result(fmt.Sprintf("e = %s − %s = %s", number.Show(last.Target), number.Show(last.Output), number.Show(last.Error)))
	n.Gap()
	if last.Error == 0 {
		n.Inked(plotting.Added, "Right, so the weights stay.")
		return
	}
	if r.Outcome == perceptron.Diverged {
		return
	}
	n.Current = 6
	update := func(name string, old, input, now float64) {
		n.Inked(plotting.Accent, fmt.Sprintf("%s = %s + %s·%s·%s = %s",
			name, number.Show(old), number.Show(m.config.Rate), number.Operand(input), number.Operand(last.Error), number.Show(now)))
	}
	if m.config.LearnBias {
		update("w₀", before.Bias, 1, r.Unit.Bias)
	}
	n.Each(len(x), 6, func(j int) { update(weightName(j), before.Weights[j], x[j], r.Unit.Weights[j]) })
}
