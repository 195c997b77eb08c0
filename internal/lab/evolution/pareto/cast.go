package pareto

import (
	"math"
	"slices"
	"strconv"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/nsga"
	"aiviz/internal/number"
)

func name(each nsga.Individual) string { return "#" + strconv.Itoa(each.ID) }

func names(some []nsga.Individual) string {
	return number.Series(len(some), ", ", func(i int) string { return name(some[i]) })
}

func pick(pool []nsga.Individual, places []int) []nsga.Individual {
	return evolve.Gather(nil, pool, places)
}

func parents(r *nsga.Run) []nsga.Individual {
	return pick(r.Pool, []int{r.Mating.Duels[0].Winner, r.Mating.Duels[1].Winner})
}

func litter(r *nsga.Run) []nsga.Individual { return r.Pool[len(r.Pool)-r.Litter():] }

func latestFront(r *nsga.Run) []nsga.Individual { return pick(r.Pool, r.Fronts[len(r.Fronts)-1]) }

// newcomers counts the survivors that were born in the latest generation.
func newcomers(r *nsga.Run) (n int) {
	for _, each := range r.Pool {
		if each.ID > r.Evaluations-r.Config.Size {
			n++
		}
	}
	return n
}

// roomiest is the place in a front of the largest finite crowding distance between two neighbours, or -1.
func roomiest(front []nsga.Individual) int {
	best := -1
	for i, each := range front {
		if each.Goals.Defined() && !math.IsInf(each.Crowding, 0) && (best < 0 || each.Crowding > front[best].Crowding) {
			best = i
		}
	}
	return best
}

// The groups that individuals are drawn in. The first few fronts have one each.
const (
	laterFronts = iota + 4
	unranked
	dropped
	groupCount
)

// groups leaves out the individuals that have no place among the goals.
func groups(r *nsga.Run) (all [groupCount][]nsga.Individual) {
	for i, each := range slices.Concat(r.Pool, r.Dropped) {
		group := min(each.Rank-1, laterFronts)
		if i >= len(r.Pool) {
			group = dropped
		} else if each.Rank == 0 {
			group = unranked
		}
		if each.Goals.Defined() {
			all[group] = append(all[group], each)
		}
	}
	return all
}

// focus is the individual whose dominance is shown: the watched one or, in a sorting, a member of the new front that dominates many.
func (m *model) focus(r *nsga.Run) (nsga.Individual, bool) {
	for _, each := range slices.Concat(r.Pool, r.Dropped) {
		if each.ID == m.watch {
			return each, each.Goals.Defined()
		}
	}
	if r.Last != nsga.Sort {
		return nsga.Individual{}, false
	}
	const mostTried = 16
	front, chosen, most := latestFront(r), 0, 0
	for i := 0; i < len(front); i += 1 + len(front)/mostTried {
		if below, _ := dominance(front[i], r.Pool); len(below) > most {
			chosen, most = i, len(below)
		}
	}
	return front[chosen], front[chosen].Goals.Defined()
}

// dominance finds those that one dominates, and those that dominate it.
func dominance(one nsga.Individual, pool []nsga.Individual) (below, above []nsga.Individual) {
	for _, other := range pool {
		if one.Goals.Dominates(other.Goals) {
			below = append(below, other)
		} else if other.Goals.Dominates(one.Goals) {
			above = append(above, other)
		}
	}
	return below, above
}

// boxed is the place in the latest front whose crowding is worked out: the watched one's, if it has two neighbours there.
func (m *model) boxed(front []nsga.Individual) int {
	if i := slices.IndexFunc(front, func(each nsga.Individual) bool { return each.ID == m.watch }); i > 0 && i < len(front)-1 && front[i].Goals.Defined() {
		return i
	}
	return roomiest(front)
}
