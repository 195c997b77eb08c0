package genetic

import "slices"

// Allocating a chromosome costs more than breeding it, so their memory goes round. Each individual
// has its own, and each place in the brood has a room. A child shares its parent's genes until an
// operator writes it into its room. It takes the room along into the population, and leaves that
// of the individual it replaces, which nothing writes to before the next round has begun.

func same(a, b []float64) bool { return len(a) > 0 && len(b) > 0 && &a[0] == &b[0] }

// detach replaces chromosomes by copies, which no later step changes.
func detach(chromosomes ...*[]float64) {
	for _, genes := range chromosomes {
		*genes = slices.Clone(*genes)
	}
}

// room is the memory that a child may be written into.
func (r *Run) room(child int) []float64 {
	if r.rooms[child] == nil {
		r.rooms[child] = make([]float64, len(r.Space.Loci))
	}
	return r.rooms[child]
}

// moveIn puts a child's genes into its room, unless they are there.
func (r *Run) moveIn(child int) {
	if c, room := &r.Brood[child], r.room(child); !same(c.Genes, room) {
		copy(room, c.Genes)
		c.Genes = room
	}
}

// admit puts a child into a place of the population.
func (r *Run) admit(child, place int) {
	r.moveIn(child)
	r.Population[place], r.rooms[child] = r.rooms[child], r.Population[place]
	r.Costs[place], r.origins[place] = r.Brood[child].Cost, Origin{Child: child, Survivor: None}
}

// Clone returns an independent copy that shares the problem.
func (r *Run) Clone() *Run {
	c := *r
	c.State = r.Copy()
	c.Parents, c.ParentCosts, c.Brood = slices.Clone(r.Parents), slices.Clone(r.ParentCosts), slices.Clone(r.Brood)
	c.wheels, c.positions, c.changes = slices.Clone(r.wheels), slices.Clone(r.positions), slices.Clone(r.changes)
	c.origins, c.rooms = slices.Clone(r.origins), make([][]float64, len(r.rooms))
	for i, genes := range r.Population {
		if c.Population[i] = slices.Clone(genes); same(genes, r.Parents[i]) {
			c.Parents[i] = c.Population[i]
		} else {
			c.Parents[i] = slices.Clone(r.Parents[i])
		}
	}
	for i := range c.Brood {
		detach(&c.Brood[i].Genes)
	}
	detach(&c.unrepaired, &c.improvement.From, &c.improvement.To, &c.improvement.Kept)
	return &c
}

// Bytes is the rough size of what Clone copies.
func (r *Run) Bytes() int {
	return 1000 + 2*r.State.Bytes() + (140+8*len(r.Space.Loci))*len(r.Brood) + 8*len(r.positions) + 32*len(r.changes)
}
