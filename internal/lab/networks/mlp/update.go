package mlp

import (
	"fmt"

	"aiviz/algo/neural"
	"aiviz/internal/number"
)

// learn works through some weights: from the one that diverged, the chosen one, or the output's first.
func (p *page) learn(most int) {
	s, first := p.s, p.start.Index(p.lastLayer(), 0)
	if e, ok := p.chosenEdge(); ok {
		first = e.index
	}
	count := len(p.before)
	if s.Ending == neural.WeightDiverged {
		first, count = s.Culprit, 1
	}
	p.Gap()
	if !s.Updated() {
		p.Aside(fmt.Sprintf("Sample %d of its batch. Each weight gathers δ·x, and waits.", s.InBatch))
	} else {
		p.Aside("Δw = " + p.change("η", "δ·x", "Σ δ·x", "n", "λ·w", "α·(last Δw)", false) + ", and a bias's x is 1")
	}
	p.Each(count, most, func(i int) { p.weight(p.edgeAt((first + i) % len(p.before))) })
}

// change puts together the formula for Δw, from letters or from numbers.
func (p *page) change(rate, lone, total, count, decay, momentum string, isBias bool) string {
	formula := lone
	if p.s.InBatch > 1 {
		formula = total + "/" + count
	}
	if p.s.Decay > 0 && !isBias {
		formula = "(" + formula + " − " + decay + ")"
	}
	if formula = rate + " · " + formula; p.s.Momentum > 0 {
		formula += " + " + momentum
	}
	return formula
}

func (p *page) weight(e edge) {
	s, x := p.s, 1.0
	if e.from != bias {
		x = s.Pass.Values[e.from]
	}
	name, own, total, w := p.weightName(e), times(s.Deltas[e.to], x), s.Descent[e.index], p.before[e.index]
	if s.InBatch > 1 || !s.Updated() {
		p.Line(fmt.Sprintf("%s gathers %s = %s; Σ is now %s", name, own, amount(s.Deltas[e.to]*x+0, number.ScreenDigits), amount(total, number.ScreenDigits)))
	}
	if !s.Updated() {
		return
	}
	change := s.Change[e.index]
	p.Line("Δ" + name + " = " + p.change(number.Show(s.Rate), own, number.Operand(total), fmt.Sprint(s.InBatch), times(s.Decay, w),
		times(s.Momentum, s.PreviousChange[e.index]), e.from == bias) + " = " + amount(change, number.ScreenDigits))
	if s.Ending != neural.WeightDiverged {
		digits := min(number.DigitsApart(w, s.Net.Weights[e.index]), number.ScreenDigits+2)
		p.Notebook.Result("  " + number.ShowDigits(w, digits) + " → " + number.ShowDigits(s.Net.Weights[e.index], digits))
	}
}

// worsened reports whether a run has used up its epochs and left the loss far above where it began.
func (m *model) worsened(s *state, loss func() float64) bool {
	return (s.Ending == neural.OutOfEpochs || s.Ending == neural.Stalled) && loss() > 2*m.startLoss()
}

func (m *model) outcome(s *state, worsened bool) string {
	epochs := number.Count(s.Epoch, "epoch", "epochs")
	if worsened {
		return "Failed: after " + epochs + " the loss is over twice what it was at the start."
	}
	switch s.Ending {
	case neural.Converged:
		return fmt.Sprintf("Converged: every error is under %s after %s and this last update.", number.Show(s.Tolerance), epochs)
	case neural.OutOfEpochs:
		if s.Tolerance > 0 {
			return fmt.Sprintf("Stopped at the limit of %s, with an error still at %s or more.", epochs, number.Show(s.Tolerance))
		}
		return "Done after " + epochs + "."
	case neural.Stalled:
		return fmt.Sprintf("Stalled: an error is still %s or more, and the loss fell by under 1%% in the last tenth of %s.", number.Show(s.Tolerance), epochs)
	case neural.WeightDiverged:
		return fmt.Sprintf("Diverged in epoch %d: this update would take %s past ±10¹², so it was not made.", s.Epoch, m.weightName(m.edgeAt(s.Culprit)))
	case neural.SignalDiverged:
		return fmt.Sprintf("Diverged in epoch %d: the error is too large for a number to hold.", s.Epoch)
	}
	return "Still training."
}

func (p *page) advise(worsened bool) {
	if p.s.Diverged() || worsened {
		p.Aside("Each update overshoots, which makes the next one larger. Step back to see it grow, then lower the rate or scale the data.")
	} else if p.s.Ending == neural.Stalled {
		p.Aside("The weights lie on a plateau or in a local minimum. Try new weights, a wider spread or more units.")
	}
	p.Gap()
}
