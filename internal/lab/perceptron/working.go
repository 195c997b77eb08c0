package perceptron

import (
	"fmt"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// comparison is the sign between a sum and the cut.
func (m *model) comparison(fires bool) string {
	signs := [2]string{"≥", "<"}
	if m.config.Start.Firing == perceptron.Above {
		signs = [2]string{">", "≤"}
	}
	if fires {
		return signs[0]
	}
	return signs[1]
}

// netName is the net input in a formula.
func netName(u perceptron.Unit) string {
	if u.Threshold == 0 {
		return "v"
	}
	return "(v − θ)"
}

func (m *model) activationFormula(u perceptron.Unit) string {
	switch net := netName(u); u.Activation.Shape {
	case perceptron.Linear:
		return "(" + net + " − a)/(b − a), within 0…1"
	case perceptron.Logistic:
		return "1/(1 + exp(−λ·" + net + "))"
	case perceptron.Tanh:
		return "tanh(λ·" + net + ")"
	}
	return "1 if v " + m.comparison(true) + " θ, else " + number.Show(u.Activation.Low())
}

// pseudocode has the signal on line 4 or 5, and the update on the line after.
func (m *model) pseudocode(u perceptron.Unit) []string {
	sum := "Σ wᵢ·xᵢ"
	if m.hasBias(u) {
		sum = "w₀ + " + sum
	}
	code := []string{"choose the first weights", "repeat, for each x with target t", "   v ← " + sum, "   y ← " + m.activationFormula(u)}
	if m.perClass {
		code[1] = "repeat, for each x and unit"
	}
	signal, until := "   e ← t − y", "until an epoch has no errors"
	if m.config.Graded() {
		until = "until e² is small, or w settles"
	}
	switch m.config.Rule {
	case perceptron.Hebb:
		code[1] = "repeat, for each sample x"
		return append(code, "   wᵢ ← wᵢ + η·xᵢ·y", "until the outputs saturate")
	case perceptron.Adaline:
		signal = "   e ← t − " + netName(u)
	}
	code = append(code, signal, "   wᵢ ← wᵢ + η·xᵢ·e")
	if m.config.Rule == perceptron.Pocket {
		code = append(code, "   if fewer wrong: pocket ← w")
	}
	return append(code, until)
}

func (m *model) working(v view) plotting.Working {
	r := v.run
	n := lab.Notebook{Working: plotting.Working{Code: m.pseudocode(r.Unit)}}
	if v.Steps == 0 {
		n.Head(1, "Start: "+number.Count(m.Len(), "sample", "samples"))
	} else {
		n.Head(len(n.Code), fmt.Sprintf("Epoch %d: x = %s", v.Lead().Epoch(), number.Tuple(r.Inputs.At(v.Lead().Last.Sample))))
	}
	if m.perClass {
		n.Inked(plotting.Class(m.watched), "The unit for "+m.Data.Classes[m.watched]+":")
	}
	if v.Took(r) {
		m.explainResponse(&n, r)
		m.explainUpdate(&n, r)
	} else {
		if m.hasBias(r.Unit) {
			n.Line("w₀ = " + number.Show(r.Unit.Bias))
		}
		n.Line("w = " + number.Tuple(r.Unit.Weights))
		n.Line(fmt.Sprintf("θ = %s,  η = %s", number.Show(r.Unit.Threshold), number.Show(m.config.Rate)))
	}
	n.Gap()
	if r.Outcome != perceptron.Running {
		n.Current = len(n.Code)
		n.Result(outcome(r, v.task))
	}
	m.explainStanding(&n, v)
	return n.Working
}

func (m *model) explainResponse(n *lab.Notebook, r *perceptron.Run) {
	last, x := r.Last, r.Inputs.At(r.Last.Sample)
	before, f := last.Before, last.Before.Activation
	sum := number.Series(len(x), " + ", func(j int) string { return number.Operand(x[j]) + "·" + number.Operand(before.Weights[j]) })
	if m.hasBias(before) {
		sum = number.Show(before.Bias) + " + " + sum
	}
	n.Line("v = " + sum + " = " + number.Show(last.Sum))
	if before.Threshold != 0 && (m.config.Graded() || !f.Hard()) {
		n.Line("v − θ = " + number.Difference(last.Sum, before.Threshold) + " = " + number.Show(last.Net))
	}
	y, net := number.Show(last.Output), number.Operand(last.Net)
	compare := func(a float64, sign string, b float64) {
		left, right := number.Apart(a, b)
		n.Line(fmt.Sprintf("%s %s %s, so y = %s", left, sign, right, y))
	}
	switch {
	case f.Hard():
		compare(last.Sum, m.comparison(last.Fires), before.Threshold)
	case f.Shape == perceptron.Logistic:
		n.Line(fmt.Sprintf("y = 1/(1 + exp(−%s·%s)) = %s", number.Show(f.Slope), net, y))
	case f.Shape == perceptron.Tanh:
		n.Line(fmt.Sprintf("y = tanh(%s·%s) = %s", number.Show(f.Slope), net, y))
	case last.Net <= f.From:
		compare(last.Net, "≤", f.From)
	case last.Net >= f.To:
		compare(last.Net, "≥", f.To)
	default:
		n.Line("y = " + number.Difference(last.Net, f.From) + "/" + number.Difference(f.To, f.From) + " = " + y)
	}
	if !m.supervised() {
		return
	}
	got := last.Output
	if m.config.Rule == perceptron.Adaline {
		got = last.Net
	}
	// Difference keeps the digits that make the line true; its outer brackets are not needed.
	difference := number.Difference(last.Target, got)
	n.Result("e = " + difference[1:len(difference)-1] + " = " + number.Show(last.Error))
}

func (m *model) explainUpdate(n *lab.Notebook, r *perceptron.Run) {
	last, x := r.Last, append([]float64{1}, r.Inputs.At(r.Last.Sample)...)
	n.Gap()
	n.Current = 4
	stays := "No output, so the weights stay."
	if m.supervised() {
		n.Current, stays = 5, "Right, so the weights stay."
	}
	if last.Signal == 0 {
		n.Inked(plotting.Added, stays)
		return
	}
	if r.Outcome == perceptron.Overflowed {
		return
	}
	n.Current++
	old, now, first := withBias(last.Before), withBias(r.Unit), m.firstLearned()
	n.Each(len(x)-first, 6, func(k int) {
		j := first + k
		n.Inked(plotting.Accent, fmt.Sprintf("%s = %s + %s·%s·%s = %s", weightName(j),
			number.Show(old[j]), number.Show(m.config.Rate), number.Operand(x[j]), number.Operand(last.Signal), number.Show(now[j])))
	})
	if m.config.Rule == perceptron.Pocket && r.Pocket.Step == r.Steps {
		n.Current++
		n.Inked(plotting.Added, fmt.Sprintf("%d wrong < %d, so w goes into the pocket.", r.Pocket.Wrong, r.Pocket.Beaten))
	}
}

// explainStanding says how well the weights do, and how well any could.
func (m *model) explainStanding(n *lab.Notebook, v view) {
	r := v.run
	if len(v.cycle) > 0 {
		tour := append([]perceptron.Unit{r.Unit}, v.cycle...)
		n.Inked(plotting.Removed, "The cycle: "+number.Series(len(tour), " → ", func(k int) string { return m.learned(tour[k]) }))
	}
	if !m.supervised() {
		n.Aside("|w| = " + number.Show(length(r.Unit)))
		return
	}
	if m.perClass {
		m.explainVote(n, v)
	} else {
		n.Aside(fmt.Sprintf("%d of %d wrong now.", v.wrong.count, m.Len()))
	}
	if m.config.Rule == perceptron.Pocket {
		n.Inked(plotting.Added, fmt.Sprintf("In the pocket, with %d wrong: %s", r.Pocket.Wrong, m.learned(r.Pocket.Unit)))
	}
	if g := v.margin; g.Length > 0 {
		n.Aside(fmt.Sprintf("margin = %s/|w| = %[1]s/%s = %s", number.Show(g.Gap), number.Show(g.Length), number.Show(g.Gap/g.Length)))
	}
	if v.Steps == 0 || r.Outcome != perceptron.Running && v.margin.Length == 0 {
		n.Line(m.verdict(v.task))
	} else if len(v.task.Conflict) > 0 {
		n.Aside(conflict(v.task.Conflict))
	}
}

// learned writes the weights in the step table's order.
func (m *model) learned(u perceptron.Unit) string {
	return number.Tuple(withBias(u)[m.firstLearned():])
}

func (m *model) explainVote(n *lab.Notebook, v view) {
	if v.Steps > 0 {
		x := v.run.Inputs.At(v.Lead().Last.Sample)
		sums := make([]float64, len(v.units))
		for i, unit := range v.units {
			sums[i] = unit.Respond(x).Sum
		}
		n.Line("The sums are now " + number.Tuple(sums) + ", so x is " + m.Data.Classes[perceptron.Winner(v.units, x)] + ".")
	}
	n.Aside(fmt.Sprintf("By the largest sum, %d of %d wrong now.", v.wrong.count, m.Len()))
	if v.Ended() {
		n.Result(layerOutcome(v.state))
	}
}
