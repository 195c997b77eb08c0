package genetic

import (
	"slices"

	"aiviz/algo/evolve"
)

// Origin says where an individual came from: one index is set, and the other is None.
type Origin struct {
	// Child indexes Run.Brood, and Survivor Run.Parents.
	Child, Survivor int
}

// Origins has an entry for each individual, or none unless the last step was Replacing.
func (r *Run) Origins() []Origin {
	if r.Last.Phase != Replacing {
		return nil
	}
	return slices.Clone(r.origins)
}

func (r *Run) replace() {
	r.origins = r.origins[:0]
	for i := range r.Population {
		r.origins = append(r.origins, Origin{Child: None, Survivor: i})
	}
	for i := range r.Brood {
		child, place := &r.Brood[i], i
		if r.Config.Replacement == SteadyState {
			from, to := r.Island(child.Island)
			if place = from + evolve.Worst(r.Costs[from:to]); evolve.Cheaper(r.Costs[place], child.Cost) {
				continue
			}
		}
		if child.Evaluated {
			r.admit(i, place)
		}
	}
	if r.Config.Replacement == Elitist {
		for island := range r.Config.Islands {
			r.keepElites(r.Island(island))
		}
	}
}

func (r *Run) keepElites(from, to int) {
	places := evolve.Dearest(r.Costs[from:to], r.Config.Elites)
	for i, elite := range evolve.Cheapest(r.ParentCosts[from:to], r.Config.Elites) {
		place, survivor := from+places[i], from+elite
		r.Population[place], r.Costs[place], r.origins[place] = slices.Clone(r.Parents[survivor]), r.ParentCosts[survivor], Origin{Child: None, Survivor: survivor}
	}
}

// Migrant is a copy of the individual From, which replaced the individual To on the next island.
type Migrant struct {
	From, To, FromIsland, ToIsland int
	Genes, Replaced                []float64
	Cost, ReplacedCost             float64
}

// Migrants details the last step, which is empty unless it was Migrating.
func (r *Run) Migrants() []Migrant {
	if r.Last.Phase != Migrating {
		return nil
	}
	return slices.Clone(r.migrants)
}

// migrate chooses all migrants before any arrives, so that none travels further than one island.
func (r *Run) migrate() {
	r.migrants = nil
	for island := range r.Config.Islands {
		next := (island + 1) % r.Config.Islands
		home, homeEnd := r.Island(island)
		away, awayEnd := r.Island(next)
		places := evolve.Dearest(r.Costs[away:awayEnd], r.Config.Migrants)
		for i, migrant := range evolve.Cheapest(r.Costs[home:homeEnd], r.Config.Migrants) {
			from, to := home+migrant, away+places[i]
			r.migrants = append(r.migrants, Migrant{from, to, island, next, slices.Clone(r.Population[from]), slices.Clone(r.Population[to]), r.Costs[from], r.Costs[to]})
		}
	}
	for _, m := range r.migrants {
		r.Population[m.To], r.Costs[m.To] = slices.Clone(m.Genes), m.Cost
	}
}
