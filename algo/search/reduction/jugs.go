package reduction

import (
	"cmp"
	"slices"

	"aiviz/algo/search/andor"
	"aiviz/algo/search/jugs"
)

// Partial is a partly known state: each jug's litres, or jugs.Any. It stands for the task of reaching any state that fits it.
type Partial [jugs.MaxJugs]int

// Jugs works back from the goal. A reduction is a pour, with the partial state from which it gives what is
// wanted. Its Rule is an operator that jugs.Pour reads.
type Jugs struct{ *jugs.Problem }

// Amounts leaves out the jugs that the problem does not have.
func (j Jugs) Amounts(p Partial) jugs.Amounts { return p[:len(j.Capacities)] }

func (j Jugs) Start() (goal Partial) {
	copy(goal[:], j.To)
	return goal
}

// Primitive states are those that the start fits.
func (j Jugs) Primitive(p Partial) bool { return j.distance(p) == 0 }

// distance is the litres by which the known jugs differ from the start.
func (j Jugs) distance(p Partial) (litres int) {
	for jug, held := range j.From {
		if p[jug] != jugs.Any {
			litres += max(p[jug]-held, held-p[jug])
		}
	}
	return litres
}

// Possible reports whether a state that fits could hold the water that there is.
func (j Jugs) Possible(p Partial) bool {
	spare, room := j.From.Total(), 0
	for jug, capacity := range j.Capacities {
		if p[jug] == jugs.Any {
			room += capacity
		} else {
			spare -= p[jug]
		}
	}
	return j.Tap || spare >= 0 && spare <= room
}

// atGoal reports whether whatever fits p is a goal already.
func (j Jugs) atGoal(p Partial) bool {
	for jug, wanted := range j.To {
		if wanted != jugs.Any && p[jug] != wanted {
			return false
		}
	}
	return true
}

// Reductions come nearest to the start first. Pours among unknown jugs, or from a goal, achieve nothing and are left out.
func (j Jugs) Reductions(p Partial) (all []andor.Reduction[Partial]) {
	add := func(from, to int, before Partial) bool {
		if j.Possible(before) && !j.atGoal(before) {
			all = append(all, andor.Reduction[Partial]{Rule: int(jugs.Operator(from, to)), Parts: []Partial{before}})
		}
		return len(all) <= andor.MaxLimit
	}
	for from, capacity := range j.Capacities {
		for to := range j.Capacities {
			if from == to || p[from] == jugs.Any && p[to] == jugs.Any {
				continue
			}
			if !j.unpour(p, from, to, add) {
				return all
			}
		}
		freed := p
		if freed[from] = jugs.Any; j.Tap && p[from] == capacity {
			add(jugs.Outside, from, freed)
		} else if j.Tap && p[from] == 0 {
			add(from, jugs.Outside, freed)
		}
	}
	slices.SortStableFunc(all, func(a, b andor.Reduction[Partial]) int {
		return cmp.Compare(j.distance(a.Parts[0]), j.distance(b.Parts[0]))
	})
	return all
}

// unpour offers each state from which a pour gives p, for as long as add wants more.
func (j Jugs) unpour(p Partial, from, to int, add func(from, to int, before Partial) bool) bool {
	span := func(jug int) (least, most int) {
		if p[jug] == jugs.Any {
			return 0, j.Capacities[jug]
		}
		return p[jug], p[jug]
	}
	leastLeft, mostLeft := span(from)
	leastHeld, mostHeld := span(to)
	for left := leastLeft; left <= mostLeft; left++ {
		for held := leastHeld; held <= mostHeld; held++ {
			ended := left == 0 || held == j.Capacities[to]
			for litres := 1; ended && litres <= min(held, j.Capacities[from]-left); litres++ {
				before := p
				if before[from], before[to] = left+litres, held-litres; !add(from, to, before) {
					return false
				}
			}
		}
	}
	return true
}

// Pour is a move of a plan.
type Pour struct {
	// From and To count from 0, or are jugs.Outside.
	From, To, Litres int
	After            jugs.Amounts
}

// Plan reads a solved visit's reductions forwards, from the start to a state that fits it.
func (j Jugs) Plan(s *andor.Search[Partial], visit int) (plan []Pour) {
	var rules []int
	for ; s.Visits[visit].Status == andor.Composed; visit = s.Proof(visit)[0] {
		v := &s.Visits[visit]
		rules = append(rules, v.Reductions[v.Way].Rule)
	}
	state := j.Problem.Start()
	for _, rule := range slices.Backward(rules) {
		// Filling a full jug, or emptying an empty one, is no move and is passed over.
		for _, move := range j.Successors(state, nil) {
			if int(move.Operator) != rule {
				continue
			}
			before, pour := j.Problem.Amounts(state), Pour{After: j.Problem.Amounts(move.To)}
			pour.From, pour.To = jugs.Pour(move.Operator)
			for jug, litres := range pour.After {
				pour.Litres = max(pour.Litres, litres-before[jug], before[jug]-litres)
			}
			plan, state = append(plan, pour), move.To
		}
	}
	return plan
}
