package perceptron

import (
	"context"
	"fmt"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab"
	"aiviz/internal/number"
)

func (m *model) Start(context.Context) (*perceptron.Run, error) {
	inputs, err := m.Points()
	if err != nil {
		return nil, err
	}
	targets := make([]float64, m.Len())
	for i, class := range m.Data.Class {
		if int(class) == m.target {
			targets[i] = 1
		}
	}
	return perceptron.New(inputs, targets, m.config)
}

func (m *model) Completes(r *perceptron.Run) int {
	switch {
	case r.EpochEnded():
		return 2
	case r.Last.Error != 0:
		return 1
	}
	return 0
}

func (m *model) Measure(r *perceptron.Run) (float64, bool) { return float64(r.Errors), r.EpochEnded() }

func (m *model) Row(r *perceptron.Run) []lab.Cell {
	last, shown := r.Last, min(m.Dim(), mostColumns)
	row := append([]lab.Cell{lab.Num(r.Epoch())}, lab.Nums(r.Inputs.At(last.Sample)[:shown]...)...)
	row = append(row, lab.Nums(last.Target, last.Sum, last.Output, last.Error)...)
	if m.config.LearnBias {
		row = append(row, lab.Num(r.Unit.Bias))
	}
	return append(row, lab.Nums(r.Unit.Weights[:shown]...)...)
}

func (m *model) Result(r *perceptron.Run) []lab.Fact {
	return []lab.Fact{
		lab.NumberFact("epochs", r.Epoch()),
		lab.DataFact("weights", r.Unit.Weights).Reading(lab.ReportVector(r.Unit.Weights)),
		lab.NumberFact("bias", r.Unit.Bias), lab.NumberFact("threshold", r.Unit.Threshold),
		lab.NumberFact("misclassified", len(misclassified(r))), lab.TextFact("outcome", outcome(r)),
	}
}

// misclassified lists the samples that the unit now gets wrong.
func misclassified(r *perceptron.Run) []int {
	var wrong []int
	for i, target := range r.Targets {
		if r.Unit.Respond(r.Inputs.At(i)).Output != target {
			wrong = append(wrong, i)
		}
	}
	return wrong
}

func outcome(r *perceptron.Run) string {
	switch r.Outcome {
	case perceptron.Converged:
		return fmt.Sprintf("Converged: epoch %d had no errors.", r.Epoch())
	case perceptron.Cycled:
		earlier := fmt.Sprint("epoch ", r.RepeatOf)
		if r.RepeatOf == 0 {
			earlier = "the start"
		}
		return fmt.Sprintf("Cycling: epoch %d ends with the weights of %s, so the errors would go on for ever.", r.Epoch(), earlier)
	case perceptron.Diverged:
		return "Diverged: the next update would overflow. Lower η, or scale the data."
	case perceptron.EpochLimit:
		return "Stopped at the limit of " + number.Count(r.Epoch(), "epoch", "epochs") + ", with errors left."
	case perceptron.Running:
	}
	return ""
}
