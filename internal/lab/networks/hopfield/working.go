package hopfield

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/hopfield"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) working(r *run) plotting.Working {
	var n lab.Notebook
	n.Code = []string{"w ← 0, s ← the cue", "for each x: wᵢⱼ ← wᵢⱼ + xᵢ·xⱼ", "until a sweep flips no unit:", "  for each i: sᵢ ← sign(hᵢ)"}
	switch {
	case r.Phase == hopfield.Started:
		n.Head(1, fmt.Sprintf("%d units, %s", m.units(), number.Count(m.count(), "pattern", "patterns")))
		n.Aside("Each pixel is a unit: +1 if it is filled, and −1 if not. They count row by row from the top left.")
		n.Line(fmt.Sprintf("load = %d / %d = %s", m.count(), m.units(), number.Show(float64(m.count())/float64(m.units()))))
		n.Aside("A large network holds up to about 0.138 random patterns a unit, and fewer that are alike.")
	case r.Phase == hopfield.Store:
		m.workStore(&n, r)
	case r.Settled:
		m.workEnd(&n, r)
	default:
		m.workUpdate(&n, r)
	}
	return n.Working
}

func operand[N int | int8](n N) string { return number.Operand(float64(n)) }

func (m *model) workStore(n *lab.Notebook, r *run) {
	const examples = 3
	n.Head(2, fmt.Sprintf("Store pattern %d", r.Stored))
	n.Aside("Hebb's rule: a weight gains 1 if its two units agree in the pattern, and loses 1 if they differ. wᵢᵢ stays 0.")
	x, weights := r.Patterns[r.Stored-1], r.Weights(0)
	for j := 1; j < min(examples+1, len(x)); j++ {
		n.Line(fmt.Sprintf("%s = %s + %s·%s = %s", weightName(0, j), whole(weights[j]-int(x[0]*x[j])), operand(x[0]), operand(x[j]), whole(weights[j])))
	}
	n.Aside("… and so for every pair of units.")
	n.Gap()
	workStability(n, r)
	if r.Stored == m.count() {
		n.Result("The cue has E = −½ ΣΣ wᵢⱼ·sᵢ·sⱼ = " + whole(r.Energy))
		n.Aside("A dot marks each unit that would flip.")
	}
}

func workStability(n *lab.Notebook, r *run) {
	ink := plotting.Foreground
	if r.stable() < r.Stored {
		ink = plotting.Removed
	}
	n.Inked(ink, fmt.Sprintf("Stable patterns: %d of %d", r.stable(), r.Stored))
}

func (m *model) workUpdate(n *lab.Notebook, r *run) {
	i, weights, now := number.Subscript(r.Unit+1), r.Weights(r.Unit), r.State[r.Unit]
	n.Head(4, fmt.Sprintf("Sweep %d, unit %d", r.Sweep, r.Unit+1))
	n.Aside(fmt.Sprintf("Its field h sums wᵢⱼ·sⱼ along row %d of the weights.", r.Unit+1))
	var terms []string
	for j, w := range weights {
		if j != r.Unit {
			terms = append(terms, operand(w)+"·"+operand(r.State[j]))
		}
	}
	n.Line(fmt.Sprintf("h%s = %s = %s", i, number.Series(len(terms), " + ", func(j int) string { return terms[j] }), whole(r.Field)))
	relation := "h = 0"
	if r.Field > 0 {
		relation = "h > 0"
	} else if r.Field < 0 {
		relation = "h < 0"
	}
	if !r.flipped() {
		n.Result(fmt.Sprintf("%s, so s%s stays %s", relation, i, whole(int(now))))
		n.Line("E stays " + whole(r.Energy))
	} else {
		n.Result(fmt.Sprintf("%s, so s%s flips to %s", relation, i, whole(int(now))))
		n.Aside("ΔE = −(new s − old s)·h")
		n.Line(fmt.Sprintf("ΔE = −(%s − %s)·%s = %s", whole(int(now)), operand(r.Was), operand(r.Field), whole(r.EnergyChange())))
		n.Result(fmt.Sprintf("E = %s + %s = %s", whole(r.Energy-r.EnergyChange()), operand(r.EnergyChange()), whole(r.Energy)))
	}
	n.Gap()
	m.workDistances(n, r)
}

// workDistances lists the nearest patterns.
func (m *model) workDistances(n *lab.Notebook, r *run) {
	nearest := make([]int, m.count())
	for p := range nearest {
		nearest[p] = p
	}
	slices.SortStableFunc(nearest, func(p, q int) int { return r.Overlaps[q] - r.Overlaps[p] })
	nearest = nearest[:min(3, len(nearest))]
	slices.Sort(nearest)
	for _, p := range nearest {
		n.Aside(fmt.Sprintf("%s from pattern %d", number.Count(m.distance(r, p), "pixel differs", "pixels differ"), p+1))
	}
}

func (m *model) distance(r *run, p int) int { return (m.units() - r.Overlaps[p]) / 2 }

func (m *model) workEnd(n *lab.Notebook, r *run) {
	n.Head(3, "Settled")
	n.Line(fmt.Sprintf("Sweep %d flipped no unit, so no single flip lowers E = %s.", r.Sweep, whole(r.Energy)))
	n.Result("This is " + m.verdict(r) + ".")
	n.Gap()
	m.workDistances(n, r)
	workStability(n, r)
}

// verdict names the state of a run that has settled.
func (m *model) verdict(r *run) string {
	likeness, of := r.Identify()
	switch likeness {
	case hopfield.Memory:
		return fmt.Sprint("pattern ", of[0]+1)
	case hopfield.Inverted:
		return fmt.Sprint("a spurious state: the inverse of pattern ", of[0]+1)
	case hopfield.Mixture:
		names := make([]string, len(of))
		for k, p := range of {
			if names[k] = fmt.Sprint(p + 1); r.Overlaps[p] < 0 {
				names[k] += " (its inverse)"
			}
		}
		return "a spurious state: the majority of patterns " + strings.Join(names, ", ")
	}
	return fmt.Sprintf("a spurious state, %s from pattern %d", number.Count(m.distance(r, of[0]), "pixel", "pixels"), of[0]+1)
}
