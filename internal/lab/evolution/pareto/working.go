package pareto

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/evolve/nsga"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) working(r *nsga.Run) plotting.Working {
	// The lines follow the order of the operators.
	n := &lab.Notebook{Working: plotting.Working{Code: []string{
		"draw N, and rank them",
		"repeat: hold 2 tournaments",
		"   cross the winners",
		"   mutate, until N children",
		"   sort off the next front",
		"   crowd it, until N are ranked",
		"   keep the best N",
	}}}
	head := func(title string) { n.Head(int(r.Last)+1, fmt.Sprintf("Generation %d: %s", r.Generation, title)) }
	switch r.Last {
	case nsga.Start:
		n.Head(1, "Start: "+number.Count(m.config.Size, "individual", "individuals"))
		for k, text := range m.goalTexts() {
			n.Line("f" + number.Subscript(k+1) + " = " + text)
		}
		if m.goals == nsga.ZDT1 || m.goals == nsga.ZDT2 || m.goals == nsga.ZDT3 {
			n.Line("g = 1 + 9·(x₂ + … + xₙ)/(n − 1)")
		}
		n.Aside("Both are to be small. One individual dominates another if it is no worse in either goal, and better in one.")
	case nsga.Select:
		head("tournaments")
		for _, duel := range r.Mating.Duels {
			explainDuel(n, r.Pool[duel.Winner], r.Pool[duel.Loser])
		}
	case nsga.Cross:
		head("crossover")
		m.explainCrossing(n, r)
	case nsga.Mutate:
		head("mutation")
		m.explainMutation(n, r)
	case nsga.Sort:
		head(fmt.Sprintf("front %d", len(r.Fronts)))
		explainSorting(n, r)
	case nsga.Crowd:
		head(fmt.Sprintf("crowding in front %d", len(r.Fronts)))
		m.explainCrowding(n, latestFront(r))
	case nsga.Survive:
		head("survival")
		explainSurvival(n, r)
	}
	m.explainStanding(n, r)
	return n.Working
}

func (m *model) goalTexts() [2]string {
	return [...][2]string{
		nsga.Schaffer:       {"x²", "(x − 2)²"},
		nsga.FonsecaFleming: {"1 − exp(−Σ(xᵢ − 1/√n)²)", "1 − exp(−Σ(xᵢ + 1/√n)²)"},
		nsga.Kursawe:        {"Σ −10·exp(−0.2·√(xᵢ² + xᵢ₊₁²))", "Σ (|xᵢ|^0.8 + 5·sin xᵢ³)"},
		nsga.ZDT1:           {"x₁", "g·(1 − √(x₁/g))"},
		nsga.ZDT2:           {"x₁", "g·(1 − (x₁/g)²)"},
		nsga.ZDT3:           {"x₁", "g·(1 − √(x₁/g) − (x₁/g)·sin 10πx₁)"},
		ownGoals:            m.formulas,
	}[m.goals]
}

func explainDuel(n *lab.Notebook, winner, loser nsga.Individual) {
	n.Line(fmt.Sprintf("%s against %s:", name(winner), name(loser)))
	switch more, less := number.Apart(winner.Crowding, loser.Crowding); {
	case winner.Rank < loser.Rank:
		n.Line(fmt.Sprintf("front %d comes before front %d", winner.Rank, loser.Rank))
	case winner.Beats(loser):
		n.Line(fmt.Sprintf("both in front %d; d = %s > %s", winner.Rank, more, less))
	default:
		n.Line(fmt.Sprintf("both in front %d with d = %s, so the first drawn", winner.Rank, more))
	}
	n.Result(name(winner) + " becomes a parent.")
	n.Gap()
}

func (m *model) explainCrossing(n *lab.Notebook, r *nsga.Run) {
	mating, pair := r.Mating, parents(r)
	draw, rate := number.Apart(mating.Draw, m.config.Crossover)
	if mating.Draw >= m.config.Crossover {
		n.Line(fmt.Sprintf("r = %s ≥ %s, so the children are copies of %s.", draw, rate, names(pair)))
		return
	}
	n.Line(fmt.Sprintf("r = %s < %s, so cross %s with %s.", draw, rate, name(pair[0]), name(pair[1])))
	if genes := len(m.problem.Loci); genes > 1 {
		n.Aside(fmt.Sprintf("A coin for each gene picks %d of %d.", len(mating.Blends), genes))
	}
	power := number.Show(m.config.CrossoverIndex + 1)
	n.Each(len(mating.Blends), 1, func(k int) {
		b := mating.Blends[k]
		p, q := pair[0].Genes[b.Gene], pair[1].Genes[b.Gene]
		n.Gap()
		if b.U <= 0.5 {
			n.Line(fmt.Sprintf("β = (2·%s)^(1/%s) = %s", number.Show(b.U), power, number.Show(b.Spread)))
		} else {
			n.Line(fmt.Sprintf("β = (2·%s)^(−1/%s) = %s", number.Difference(1, b.U), power, number.Show(b.Spread)))
		}
		sign := "±"
		if b.Swapped {
			sign = "∓"
		}
		n.Line(fmt.Sprintf("%s = (%s + %s)/2 %s β·%s/2", m.geneName(b.Gene), number.Show(p), number.Operand(q), sign, number.Difference(p, q)))
		n.Inked(plotting.Accent, fmt.Sprintf("   = %s and %s", number.Kept(b.Free[0], mating.Crossed[0][b.Gene]), number.Kept(b.Free[1], mating.Crossed[1][b.Gene])))
	})
}

func (m *model) explainMutation(n *lab.Notebook, r *nsga.Run) {
	n.Aside("Each gene mutates with chance " + number.Show(m.config.Mutation) + ".")
	power := number.Show(m.config.MutationIndex + 1)
	for c, child := range litter(r) {
		n.Gap()
		nudges := slices.DeleteFunc(slices.Clone(r.Mating.Nudges), func(each nsga.Nudge) bool { return each.Child != c })
		if len(nudges) == 0 {
			n.Line("No gene mutates.")
		}
		n.Each(len(nudges), 1, func(k int) {
			each := nudges[k]
			if each.U <= 0.5 {
				n.Line(fmt.Sprintf("δ = (2·%s)^(1/%s) − 1 = %s", number.Show(each.U), power, number.Show(each.Shift)))
			} else {
				n.Line(fmt.Sprintf("δ = 1 − (2·%s)^(1/%s) = %s", number.Difference(1, each.U), power, number.Show(each.Shift)))
			}
			locus := m.problem.Loci[each.Gene]
			n.Inked(plotting.Accent, fmt.Sprintf("%s = %s + δ·%s = %s", m.geneName(each.Gene), number.Show(each.Before), number.Show(locus.Width()), number.Kept(each.Free, child.Genes[each.Gene])))
		})
		n.Result("f(" + name(child) + ") = " + number.Tuple(child.Goals[:]))
	}
}

func explainSorting(n *lab.Notebook, r *nsga.Run) {
	front := latestFront(r)
	left := len(r.Pool) - r.Sorted()
	n.Line(fmt.Sprintf("Of the %d still unsorted, none dominates these %d:", left+len(front), len(front)))
	n.Each(len(front), 4, func(i int) { n.Inked(frontInk(len(r.Fronts)), name(front[i])+"  "+number.Tuple(front[i].Goals[:])) })
	n.Result(fmt.Sprintf("%d ranked, of the %d needed.", r.Sorted(), r.Config.Size))
}

func (m *model) explainCrowding(n *lab.Notebook, front []nsga.Individual) {
	first, last := front[0], front[len(front)-1]
	switch {
	case !first.Goals.Defined():
		n.Line("Undefined goals have no neighbours: d = 0.")
	case len(front) == 1:
		n.Line(name(first) + " is alone in its front: d = ∞.")
	default:
		n.Line(fmt.Sprintf("The ends, %s and %s, get d = ∞.", name(first), name(last)))
	}
	i := m.boxed(front)
	if i < 0 {
		return
	}
	before, after := front[i-1], front[i+1]
	n.Gap()
	n.Line(fmt.Sprintf("%s lies between %s and %s.", name(front[i]), name(before), name(after)))
	if first.Goals == last.Goals {
		n.Result("The whole front is one point: d = 0.")
		return
	}
	n.Aside("Their box, as a share of the front's:")
	side := func(label string, a, b, from, to float64) float64 {
		n.Line(fmt.Sprintf("%s = %s / %s = %s", label, number.Difference(a, b), number.Difference(from, to), number.Show((a-b)/(from-to))))
		return (a - b) / (from - to)
	}
	width := side("width", after.Goals[0], before.Goals[0], last.Goals[0], first.Goals[0])
	height := side("height", before.Goals[1], after.Goals[1], first.Goals[1], last.Goals[1])
	n.Result(fmt.Sprintf("d = %s + %s = %s", number.Show(width), number.Show(height), number.Show(front[i].Crowding)))
}

func explainSurvival(n *lab.Notebook, r *nsga.Run) {
	rank, split := len(r.Fronts), latestFront(r)
	cut := slices.DeleteFunc(slices.Clone(r.Dropped), func(each nsga.Individual) bool { return each.Rank != rank })
	whole := rank
	if len(cut) > 0 {
		whole--
	}
	n.Each(whole, 3, func(k int) { n.Inked(frontInk(k+1), fmt.Sprintf("Front %d fits whole: %d.", k+1, len(r.Fronts[k]))) })
	if len(cut) > 0 {
		lowest := math.Inf(1)
		for _, each := range split {
			lowest = min(lowest, each.Crowding)
		}
		in, out := number.Apart(lowest, cut[0].Crowding)
		n.Inked(frontInk(rank), fmt.Sprintf("Front %d has %d for %s.", rank, len(split)+len(cut), number.Count(len(split), "place", "places")))
		n.Aside("Those with the greatest crowding distance d stay, and the older on a tie.")
		n.Line("last in: d = " + in)
		n.Line(fmt.Sprintf("first out, %s: d = %s", name(cut[0]), out))
	}
	n.Result(fmt.Sprintf("The survivors include %d of the %d children.", newcomers(r), r.Config.Size))
}

func (m *model) explainStanding(n *lab.Notebook, r *nsga.Run) {
	n.Gap()
	if each, ok := m.focus(r); ok {
		below, above := dominance(each, r.Pool)
		n.Inked(plotting.Removed, name(each)+" dominates "+several(below)+".")
		n.Inked(plotting.Added, "It is dominated by "+several(above)+".")
	}
	if undefined := len(r.Pool) - len(defined(slices.Clone(r.Pool))); undefined > 0 {
		n.Inked(plotting.Removed, fmt.Sprintf("%d with a goal that is not a finite number: ranked last, and not drawn.", undefined))
	}
	if area, ok := m.Measure(r); ok {
		corner := m.corner()
		n.Aside(fmt.Sprintf("The hypervolume, the area dominated up to %s, is %s.", number.Tuple(corner[:]), number.Show(area)))
	}
	if r.Outcome != nsga.Running {
		reason := map[nsga.Outcome]string{nsga.OutOfGenerations: "generations", nsga.OutOfEvaluations: "evaluations"}[r.Outcome]
		n.Result(fmt.Sprintf("Out of %s, with %d on the first front.", reason, len(firstFront(r))))
	}
}

func several(some []nsga.Individual) string {
	if len(some) == 0 {
		return "none"
	}
	if len(some) > 4 {
		return fmt.Sprintf("%d others", len(some))
	}
	return names(some)
}
