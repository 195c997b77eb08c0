package worksheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/perceptron"
	"aiviz/algo/points"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (t *training) exercise() *exercise {
	titles := [...]string{perceptron.Delta: "perceptron", perceptron.Adaline: "Adaline", perceptron.Hebb: "Hebb's rule", perceptron.Pocket: "pocket algorithm"}
	e := &exercise{title: titles[t.Rule], start: t.figure(t.Start), end: t.figure(t.steps[len(t.steps)-1].after)}
	t.state(e)
	samples := listing("sample", letter, t.samples)
	samples.rows[0][0] = "(x₁, x₂)"
	if t.Rule != perceptron.Hebb {
		samples.add(row("target t", each(t.targets, show))...)
	}
	e.givens = []table{samples}

	steps := table{spare: t.Epochs*len(t.samples) - len(t.steps)}
	for i, p := range t.steps {
		epoch := i/len(t.samples) + 1
		if p.Sample == 0 {
			e.head("Epoch %d", epoch)
		}
		var cells []string
		steps.header, cells = t.work(e, p)
		steps.add(append([]string{strconv.Itoa(epoch), letter(p.Sample)}, cells...)...)
	}
	steps.header = append([]string{"epoch", "sample"}, steps.header...)
	e.answers = []table{steps}
	if t.stopsWhenRight() && !slices.ContainsFunc(t.steps[len(t.steps)-len(t.samples):], func(p presentation) bool { return p.Signal != 0 }) {
		e.head("That epoch had no error, so training ends.")
	} else {
		e.head("Training ends at the limit of %d epochs.", t.Epochs)
	}
	if t.Rule == perceptron.Pocket && !t.pocket(e) {
		return nil
	}
	return e
}

func (t *training) hasBias() bool { return t.LearnBias || t.Start.Bias != 0 }

// net writes the net input with the given symbols or numbers.
func (t *training) net(bias, first, second, threshold string) string {
	text := first + " + " + second
	if t.hasBias() {
		text = bias + " + " + text
	}
	if t.Start.Threshold != 0 {
		text += " − " + threshold
	}
	return text
}

// firing is the condition under which the unit fires.
func (t *training) firing() string {
	return [...]string{perceptron.AtOrAbove: "u ≥ ", perceptron.Above: "u > "}[t.Start.Firing] + show(t.Start.Activation.Middle())
}

// curve writes a graded activation of u.
func (t *training) curve(u string) string {
	a := t.Start.Activation
	switch a.Shape {
	case perceptron.Linear:
		return fmt.Sprintf("min(1, max(0, (%s − %s)/%s))", u, operand(a.From), show(a.To-a.From))
	case perceptron.Logistic:
		return fmt.Sprintf("1/(1 + exp(−%s·%s))", show(a.Slope), u)
	default:
		return fmt.Sprintf("tanh(%s·%s)", show(a.Slope), u)
	}
}

func (t *training) signalName() string {
	if t.Rule == perceptron.Hebb {
		return "y"
	}
	return "e"
}

func (t *training) state(e *exercise) {
	start := fmt.Sprintf("w₁ = %s, w₂ = %s", show(t.Start.Weights[0]), show(t.Start.Weights[1]))
	if t.hasBias() {
		start = "w₀ = " + show(t.Start.Bias) + ", " + start
	}
	e.say("Train the unit from %s, at the rate η = %s. An epoch presents the samples in their given order.", start, show(t.Rate))
	net := "The net input is u = " + t.net("w₀", "w₁·x₁", "w₂·x₂", "θ")
	if t.Start.Threshold != 0 {
		net += ", with the fixed threshold θ = " + show(t.Start.Threshold)
	}
	rounded := "each new weight"
	switch a := t.Start.Activation; {
	case t.Rule == perceptron.Adaline:
		e.say("%s. The error is e = t − u.", net)
	case a.Hard():
		e.say("%s. The output is y = 1 if %s, and otherwise %s.", net, t.firing(), show(a.Low()))
	default:
		e.say("%s. The output is y = %s.", net, t.curve("u"))
		rounded = "y and " + rounded
	}
	update := fmt.Sprintf("After each sample, add η·%[1]s·x₁ to w₁ and η·%[1]s·x₂ to w₂.", t.signalName())
	if t.Rule == perceptron.Delta || t.Rule == perceptron.Pocket {
		update = "The error is e = t − y. " + update
	}
	if t.LearnBias {
		update += fmt.Sprintf(" Add η·%s to w₀.", t.signalName())
	} else if t.hasBias() {
		update += " The bias w₀ does not learn."
	}
	e.say("%s", update)
	if t.stopsWhenRight() {
		e.say("Stop after an epoch without errors, or after %d epochs.", t.Epochs)
	} else {
		e.say("Work through %d epochs.", t.Epochs)
	}
	if t.Start.Activation.Hard() && t.Rule != perceptron.Adaline {
		e.say("Do not round: every number comes out exactly.")
	} else {
		e.say("Round %s to 2 decimals, and go on with the rounded numbers. %s", rounded, halvesRule)
	}
}

// work writes out a step, and returns its columns of the table.
func (t *training) work(e *exercise, p presentation) (header, cells []string) {
	var parts []string
	note := func(name, formula string, value float64) {
		header, cells = append(header, name), append(cells, show(hundredths(value)))
		if formula != "" {
			parts = append(parts, name+" = "+formula+" "+equals(value, 2))
		}
	}
	x, w := t.samples[p.Sample], parameters(p.Before)
	note("u", t.net(show(w[0]), operand(w[1])+"·"+operand(x[0]), operand(w[2])+"·"+operand(x[1]), operand(t.Start.Threshold)), p.Net)
	compared := p.Output
	switch a := t.Start.Activation; {
	case t.Rule == perceptron.Adaline:
		compared = p.Net
	case a.Hard():
		note("y", "", p.Output)
		parts = append(parts, "y = "+show(p.Output))
	default:
		note("y", t.curve(operand(p.Net)), a.At(p.Net, p.Fires))
	}
	if t.Rule != perceptron.Hebb {
		note("e", show(p.Target)+" − "+operand(compared), p.Signal)
	}
	e.work("%s: %s", letter(p.Sample), strings.Join(parts, "; "))
	parts = nil
	for j, input := range []string{"", "·" + operand(x[0]), "·" + operand(x[1])} {
		if j > 0 || t.LearnBias {
			note("w"+number.Subscript(j), show(w[j])+" + "+show(t.Rate)+"·"+operand(p.Signal)+input, p.unrounded[j])
		}
	}
	if p.Signal != 0 {
		e.work("     %s", strings.Join(parts, "; "))
	}
	return header, cells
}

// pocket adds the count of wrong samples to each step, and the best weights to the answers.
func (t *training) pocket(e *exercise) bool {
	run, err := perceptron.New(points.FromRows(t.samples), t.targets, t.Config)
	if err != nil {
		return false
	}
	e.say("The unit fires if %s, and should do so just when t = 1. After each step, count the samples that the new weights get wrong. "+
		"The pocket holds the first weights, until others get strictly fewer wrong than those in it.", t.firing())
	steps, best := &e.answers[0], t.Start
	steps.header = append(steps.header, "wrong")
	e.work("The first weights get %d wrong.", run.CountWrong(best))
	for i, p := range t.steps {
		wrong := run.CountWrong(p.after)
		steps.rows[i] = append(steps.rows[i], strconv.Itoa(wrong))
		if wrong < run.CountWrong(best) {
			best = p.after
			e.work("Those after %s in epoch %s get %d wrong, and go in the pocket.", letter(p.Sample), steps.rows[i][0], wrong)
		}
	}
	kept := table{header: []string{"", "w₁", "w₂", "wrong"}, labels: 1}
	kept.add("pocket", show(best.Weights[0]), show(best.Weights[1]), strconv.Itoa(run.CountWrong(best)))
	if t.LearnBias {
		kept.header, kept.rows[0] = slices.Insert(kept.header, 1, "w₀"), slices.Insert(kept.rows[0], 1, show(best.Bias))
	}
	e.answers = append(e.answers, kept)
	return true
}

func (t *training) figure(u perceptron.Unit) figure {
	line := plotting.Boundary{A: u.Weights[0], B: u.Weights[1], C: u.Bias - u.Cut(), Shade: 0.12, Positive: plotting.Class(2), Negative: plotting.Paper}
	var look plotting.Dots
	legend := []plotting.Key{{Text: "fires", Ink: plotting.Class(2), Shape: plotting.ClassShape(2), Fade: 0.75}}
	if t.Rule != perceptron.Hebb {
		look.Class = each(t.targets, func(target float64) uint16 { return uint16(max(0, target)) })
		legend = append(legend, plotting.Key{Text: "t = 1", Ink: plotting.Class(1), Shape: plotting.ClassShape(1)})
	}
	look.Size = 1.4
	values := slices.Concat(t.samples...)
	f := plane(slices.Min(values)-1, slices.Max(values)+1, []plotting.Mark{line}, named(look, t.samples, letter))
	f.Plots[0].X.Label, f.Plots[0].Y.Label, f.Plots[0].Legend = "x₁", "x₂", legend
	return f
}
