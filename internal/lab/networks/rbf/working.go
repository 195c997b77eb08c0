package rbf

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/points"
	"aiviz/algo/rbf"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const (
	unitFormula = "φⱼ = exp(−|x − cⱼ|² / (2σⱼ²))"
	mostListed  = 8
)

func (m *model) working(r *rbf.Run) plotting.Working {
	var n lab.Notebook
	n.Code = []string{"place the centres and widths", "for j = 1, 2, … units:", "  add the column φⱼ to Φ", "  solve (ΦᵀΦ + λI)·w = Φᵀt"}
	if m.delta {
		n.Code = []string{"place the centres and widths", "for each epoch, for each point:", "  y ← w₀ + Σ wⱼ·φⱼ(x)", "  wⱼ ← wⱼ + η·(t − y)·φⱼ(x)"}
	}
	switch {
	case r.Steps == 0:
		m.workStart(&n, r)
	case m.delta:
		m.workDelta(&n, r)
	default:
		m.workSolve(&n, r)
	}
	if r.Measured {
		n.Gap()
		n.Result("mean (t − y)² = " + number.Show(r.Error))
		if residue := 1e-12 * floats.Norm(r.Targets.Values, math.Inf(1)); r.Error > 0 && r.Error < residue*residue {
			n.Aside("That is 0 but for rounding: the fit passes through every point.")
		}
	}
	switch r.Outcome {
	case rbf.Diverged:
		n.Title = "Diverged at point " + fmt.Sprint(r.Sample+1)
		n.Inked(plotting.Removed, "The error is over a million times the largest target: each update overshoots. Lower η.")
	case rbf.EpochLimit:
		n.Aside("That was the last epoch.")
	}
	return n.Working
}

func (m *model) unitInk(j int) plotting.Ink {
	if m.task == curve {
		return plotting.Class(j)
	}
	return plotting.Foreground
}

func (m *model) workStart(n *lab.Notebook, r *rbf.Run) {
	n.Head(1, number.Count(r.Len(), "Gaussian unit", "Gaussian units"))
	n.Aside(unitFormula)
	n.Aside("y = w₀ + Σ wⱼ·φⱼ, and every w starts at 0.")
	if r.Len() < m.units {
		n.Aside("There are no more units than points.")
	}
	n.Each(r.Len(), mostListed, func(j int) {
		n.Inked(m.unitInk(j), fmt.Sprintf("c%[1]s = %s, σ%[1]s = %[3]s", number.Subscript(j+1), vector(r.Centres.At(j)), number.Show(r.Widths[j])))
	})
	if m.task == classes {
		n.Aside("An output's target t is 1 for its class and 0 for the others.")
	}
}

func (m *model) nameOutput(n *lab.Notebook, r *rbf.Run) {
	if m.task == classes {
		n.Aside("The output of class " + m.outputNames(r)[watched(r)] + ":")
	}
}

func (m *model) workSolve(n *lab.Notebook, r *rbf.Run) {
	n.Head(4, fmt.Sprintf("Least squares with %d of %s", r.Steps, number.Count(r.Len(), "unit", "units")))
	n.Aside(fmt.Sprintf("Φ is %d × %d: a row for each point, with 1 and then each φⱼ. All the weights are found anew.", m.Len(), r.Steps+1))
	if m.ridge > 0 {
		n.Aside("λ = " + number.Show(m.ridge) + " holds back every weight but the bias.")
	}
	m.nameOutput(n, r)
	before, after := r.Previous.At(0), r.Weights.At(0)
	n.Line("w₀: " + number.Show(before[0]) + " → " + number.Show(after[0]))
	first := max(1, r.Steps-mostListed+1)
	if first > 1 {
		n.Aside("…")
	}
	for j := first; j <= r.Steps; j++ {
		n.Inked(m.unitInk(j-1), fmt.Sprintf("w%s: %s → %s", number.Subscript(j), number.Show(before[j]), number.Show(after[j])))
	}
	if r.Rank <= r.Steps {
		n.Aside(fmt.Sprintf("Only %d of the columns are independent, so many w fit alike. This is the shortest.", r.Rank))
	}
}

// workDelta works through the units that answer most, and gives the others' share as one number.
func (m *model) workDelta(n *lab.Notebook, r *rbf.Run) {
	const mostWorked = 3
	k, x := watched(r), r.Inputs.At(r.Sample)
	before, after, t, y := r.Previous.At(k), r.Weights.At(k), r.Targets.At(r.Sample)[k], r.Outputs[k]
	units := make([]int, r.Len())
	for j := range units {
		units[j] = j + 1
	}
	slices.SortStableFunc(units, func(a, b int) int { return cmp.Compare(r.Activity[b], r.Activity[a]) })
	worked, others := units[:min(mostWorked, len(units))], units[min(mostWorked, len(units)):]
	slices.Sort(worked)

	n.Head(4, fmt.Sprintf("Epoch %d, point %d", r.Epoch, r.Sample+1))
	m.nameOutput(n, r)
	n.Line("x = " + vector(x) + ", t = " + number.Show(t))
	n.Aside(unitFormula)
	sum := "y = " + number.Show(before[0])
	for _, j := range worked {
		n.Inked(m.unitInk(j-1), fmt.Sprintf("φ%s = exp(−%s / (2·%s²)) = %s", number.Subscript(j),
			number.Show(points.SquaredDistance(x, r.Centres.At(j-1))), number.Show(r.Widths[j-1]), number.Show(r.Activity[j])))
		sum += " + " + number.Operand(before[j]) + "·" + number.Show(r.Activity[j])
	}
	if len(others) > 0 {
		rest := 0.0
		for _, j := range others {
			rest += before[j] * r.Activity[j]
		}
		n.Aside("Σ wⱼ·φⱼ of " + number.Count(len(others), "weaker unit", "weaker units") + " = " + number.Show(rest))
		sum += " + " + number.Operand(rest)
	}
	n.Line(sum + " = " + number.Show(y))
	n.Result("t − y = " + number.Difference(t, y) + " = " + number.Show(t-y))
	update := func(j int) string {
		return fmt.Sprintf("w%s = %s + %s·%s·%s = %s", number.Subscript(j), number.Show(before[j]), number.Show(m.rate), number.Operand(t-y), number.Show(r.Activity[j]), number.Show(after[j]))
	}
	n.Line(update(0))
	for _, j := range worked {
		n.Inked(m.unitInk(j-1), update(j))
	}
}
