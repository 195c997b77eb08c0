package population

import (
	"math"
	"slices"

	"aiviz/algo/tsp"
)

// recover undoes the harm that is left of a bacterium's infections after its local search.
func (r *Run) recover(bacterium *individual) {
	healthy, last := bacterium.healthy, &r.Last
	bacterium.healthy, last.LengthHealthy = measured{}, healthy.length
	tolerance := r.Config.Tolerance * math.Abs(healthy.length) / float64(len(healthy.tour))
	tour := healthy.tour
	if !r.Problem.Asymmetric {
		tour, last.Changes, last.Undone = r.search.healer.heal(r.distances, healthy.tour, bacterium.Circuit, tolerance)
	} else if last.Changes = 1; last.LengthSearched > healthy.length+tolerance {
		last.Undone = 1
	}
	if last.Recovered = last.Undone > 0; last.Recovered {
		r.search.found = append(r.search.found[:0], bacterium.Order()...)
		bacterium.Reset(tour)
		r.remeasure()
	}
}

// healer splits the difference between a healthy tour and an infected one into changes that share
// no city, so that each can be kept or undone by itself. It is scratch space.
type healer struct {
	// joints are the cities whose edges differ, in the healthy tour's order.
	joints []joint
	// jointAt is each city's joint, or none.
	jointAt []int32
	changes []change
}

const none = -1

type joint struct {
	city, change int32
	// old holds the city's healthy neighbours, and differs says which of them it has lost.
	old     [2]int32
	differs [2]bool
	// healthy and infected are the joints that come next on either side, in each tour.
	healthy, infected [2]int32
}

type change struct {
	// harm is the length that the change adds, less the tolerance.
	harm float64
	kept bool
}

// heal counts the changes and those that it undoes, and returns the tour that results.
func (h *healer) heal(d *tsp.Distances, healthy []int32, infected *tsp.Circuit, tolerance float64) (tour []int32, changes, undone int) {
	h.findJoints(healthy, infected)
	h.linkJoints(infected)
	h.changes = h.changes[:0]
	for k := range h.joints {
		if h.joints[k].change == none {
			h.changes = append(h.changes, change{harm: h.traceChange(d, int32(k)) - tolerance})
		}
	}
	// Some changes only give a single tour together, so the outcome depends on where one starts.
	if h.settle(false) < h.settle(true) {
		h.settle(false)
	}
	for _, c := range h.changes {
		if !c.kept {
			undone++
		}
	}
	switch undone {
	case 0:
		return infected.Order(), len(h.changes), undone
	case len(h.changes):
		return healthy, len(h.changes), undone
	}
	return h.assemble(infected), len(h.changes), undone
}

func (h *healer) findJoints(healthy []int32, infected *tsp.Circuit) {
	n := len(healthy)
	h.joints, h.jointAt = h.joints[:0], slices.Grow(h.jointAt[:0], n)[:n]
	previous, city := healthy[max(0, n-2)], healthy[n-1]
	lostPrevious := !infected.Joins(previous, city)
	for _, next := range healthy {
		lostNext := !infected.Joins(city, next)
		if h.jointAt[city] = none; lostPrevious || lostNext {
			h.jointAt[city] = int32(len(h.joints))
			h.joints = append(h.joints, joint{city: city, change: none, old: [2]int32{previous, next}, differs: [2]bool{lostPrevious, lostNext}})
		}
		previous, city, lostPrevious = city, next, lostNext
	}
}

func (h *healer) linkJoints(infected *tsp.Circuit) {
	count := int32(len(h.joints))
	for k := range count {
		j := &h.joints[k]
		fresh := [2]int32{infected.Previous(j.city), infected.Next(j.city)}
		if fresh[0] == j.old[1] || fresh[1] == j.old[0] {
			fresh[0], fresh[1] = fresh[1], fresh[0]
		}
		j.healthy = [2]int32{(k + count - 1) % count, (k + 1) % count}
		for side, differs := range j.differs {
			if j.infected[side] = j.healthy[side]; differs {
				j.infected[side] = h.jointAt[fresh[side]]
			}
		}
	}
}

// traceChange gives the next change every joint that differing edges connect with joint k, and
// returns the length that those edges add. Each is met from both its ends.
func (h *healer) traceChange(d *tsp.Distances, k int32) (growth float64) {
	j := &h.joints[k]
	if j.change != none {
		return 0
	}
	j.change = int32(len(h.changes))
	for side, differs := range j.differs {
		if differs {
			growth += (d.Between(j.city, h.joints[j.infected[side]].city) - d.Between(j.city, j.old[side])) / 2
			growth += h.traceChange(d, j.healthy[side]) + h.traceChange(d, j.infected[side])
		}
	}
	return growth
}

// settle starts with all changes kept or all undone, switches each where that pays and leaves a
// single tour, and returns the harm of those kept.
func (h *healer) settle(kept bool) (harm float64) {
	for i := range h.changes {
		h.changes[i].kept = kept
	}
	for i := range h.changes {
		c := &h.changes[i]
		if harmless := c.harm <= 0; harmless != c.kept {
			if c.kept = harmless; !h.isOneTour() {
				c.kept = !harmless
			}
		}
		if c.kept {
			harm += c.harm
		}
	}
	return harm
}

func (h *healer) isOneTour() bool {
	visited := 0
	for previous, at := int32(none), int32(0); visited == 0 || at != 0; visited++ {
		links := h.joints[at].healthy
		if h.changes[h.joints[at].change].kept {
			links = h.joints[at].infected
		}
		previous, at = at, onward(links, previous)
	}
	return visited == len(h.joints)
}

func onward(links [2]int32, previous int32) int32 {
	if links[1] == previous {
		return links[0]
	}
	return links[1]
}

func (h *healer) assemble(infected *tsp.Circuit) []int32 {
	tour := make([]int32, len(h.jointAt))
	previous, city := int32(none), infected.Order()[0]
	for i := range tour {
		links := [2]int32{infected.Previous(city), infected.Next(city)}
		if k := h.jointAt[city]; k != none && !h.changes[h.joints[k].change].kept {
			links = h.joints[k].old
		}
		tour[i], previous, city = city, city, onward(links, previous)
	}
	return tour
}
