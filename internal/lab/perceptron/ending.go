package perceptron

import (
	"fmt"
	"strconv"
	"strings"

	"aiviz/algo/perceptron"
	"aiviz/internal/number"
)

func outcome(r *perceptron.Run, t task) string {
	epoch := r.Epoch()
	switch r.Outcome {
	case perceptron.Converged:
		return fmt.Sprintf("Converged: epoch %d had no errors.", epoch)
	case perceptron.CloseEnough:
		mean, tolerance := number.Apart(r.MeanSquaredError(), r.Config.Tolerance)
		return fmt.Sprintf("Close enough: the mean e² of epoch %d is %s ≤ %s.", epoch, mean, tolerance)
	case perceptron.Settled:
		return fmt.Sprintf("Settled: the updates of epoch %d all but cancel, with the mean e² still at %s.", epoch, number.Show(r.MeanSquaredError()))
	case perceptron.Cycled:
		if t.Verdict == perceptron.Separable && !r.Config.LearnBias {
			return cycling(r) + " Right weights exist, but these steps miss them: try a smaller η, or learn a bias."
		}
		return cycling(r)
	case perceptron.Saturated:
		return fmt.Sprintf("Saturated: every output of epoch %d was at a limit, and its updates only push them further. The weights would grow for ever.", epoch)
	case perceptron.Diverged:
		return "Diverged: the updates overshoot, and the sums have grown a millionfold. With η below 2 / max |x|² = " + number.Show(t.stableRate()) + ", no update could make its own error larger."
	case perceptron.Overflowed:
		return "Diverged: the next update would overflow. Lower η, or scale the data."
	case perceptron.EpochLimit:
		return "Stopped at the limit of " + number.Count(epoch, "epoch", "epochs") + unfinished(r, t)
	case perceptron.Running:
	}
	return ""
}

func cycling(r *perceptron.Run) string {
	earlier, so := fmt.Sprint("epoch ", r.RepeatOf), "the errors would go on for ever"
	if r.RepeatOf == 0 {
		earlier = "the start"
	}
	switch r.Config.Rule {
	case perceptron.Hebb:
		so = "nothing new can happen"
	case perceptron.Pocket:
		so = "the pocket can get no better"
	}
	return fmt.Sprintf("Cycling: epoch %d ends with the weights of %s, so %s.", r.Epoch(), earlier, so)
}

func unfinished(r *perceptron.Run, t task) string {
	switch {
	case r.Config.Rule == perceptron.Hebb:
		return ", with the weights still changing."
	case r.Config.Graded():
		return ", with the mean e² at " + number.Show(r.MeanSquaredError()) + "."
	case t.Verdict == perceptron.Separable && r.Config.LearnBias:
		return ", with errors in the last. Enough epochs would end them."
	case t.Verdict == perceptron.Separable || t.Verdict == perceptron.Undecided:
		return ", with errors left."
	}
	return ", with errors that no number of epochs would end."
}

func layerOutcome(s *state) string {
	if !s.Ended() {
		return ""
	}
	done := 0
	for _, r := range s.Runs {
		if r.CountWrong(r.Answer()) == 0 {
			done++
		}
	}
	return fmt.Sprintf("All units have stopped. Those that tell their class from the rest: %d of %d.", done, len(s.Runs))
}

// verdict says what linear programming found.
func (m *model) verdict(t task) string {
	boundary := [...]string{1: "cut", 2: "line", 3: "plane", 4: "hyperplane"}[min(m.Dim(), 4)]
	switch t.Verdict {
	case perceptron.Separable:
		return "Linear programming: a " + boundary + " separates the targets."
	case perceptron.NeedsBias:
		return "Linear programming: a " + boundary + " separates the targets, but none with this bias and threshold. " + conflict(t.Conflict)
	case perceptron.Inseparable:
		return "Linear programming: no " + boundary + " separates the targets. " + conflict(t.Conflict)
	case perceptron.Undecided:
	}
	return "Linear programming reached its work limit without finding whether a " + boundary + " separates the targets."
}

func conflict(samples []int) string {
	names := make([]string, len(samples))
	for k, i := range samples {
		names[k] = strconv.Itoa(i + 1)
	}
	switch last := len(names) - 1; {
	case last == 0:
		return "Point " + names[0] + " cannot be right."
	case last < 0:
		return ""
	case last < 6:
		return "Points " + strings.Join(names[:last], ", ") + " and " + names[last] + " cannot all be right."
	}
	return fmt.Sprintf("The %d marked points cannot all be right.", len(names))
}

// cycleOf goes once more round a cycle, and returns the unit after each update. It gives nothing for a long cycle.
func cycleOf(r *perceptron.Run) (units []perceptron.Unit) {
	const mostSteps, mostUpdates = 2000, 200
	steps := (r.Epoch() - r.RepeatOf) * r.Inputs.Len()
	if r.Outcome != perceptron.Cycled || steps > mostSteps {
		return nil
	}
	config := r.Config
	config.Start = r.Unit
	again, err := perceptron.New(r.Inputs, r.Targets, config)
	for err == nil && again.Steps < steps && again.Step() {
		if again.Last.Signal != 0 {
			units = append(units, again.Unit.Clone())
		}
	}
	if len(units) > mostUpdates {
		return nil
	}
	return units
}
