package roads

import (
	"math/rand/v2"
	"slices"

	"aiviz/algo/evolve"
)

// Mutation is the bacterial mutation of one segment.
type Mutation struct {
	Layout evolve.Layout
	// Segment is the positions of its stops in the original.
	Segment []int
	Clones  []Clone
	// Winner is the clone that passed its segment on, or evolve.Original.
	Winner int
}

// Clone is a mutated copy. The first has its segment reversed, and the others have it shuffled.
type Clone struct {
	Bacterium
	// Segment is the positions of the segment in this copy.
	Segment []int
	// Growth is 1 if the copy first gained the stop Resized, −1 if it lost it, and otherwise 0.
	Growth  int
	Resized Stop
	// Rewaited is set on the third, the fifth and so on, which also draw the segment's waits anew.
	Rewaited bool
	// at is the position of the stop gained or lost.
	at int
}

// Transfer is a gene transfer.
type Transfer struct {
	// Source is the index of the good bacterium.
	Source int
	// Length stops were copied from its position From to the target's new position To.
	From, To, Length int
	// Removed is the old positions of the target's own stops in those towns.
	Removed []int
}

// mutate takes the next segment of a bacterium, cutting it up first if need be.
func (r *Run) mutate(random *rand.Rand, original Bacterium) (Bacterium, Mutation) {
	m := Mutation{Layout: r.Last.Mutation.Layout, Winner: evolve.Original}
	if len(original.Stops) == 1 {
		return original, m
	}
	if len(r.segments) == 0 {
		m.Layout, r.segments = r.cut(random, len(original.Stops))
	}
	m.Segment, r.segments = r.segments[0], r.segments[1:]
	costs := make([]float64, r.options.Clones)
	for i := range costs {
		clone := r.resized(random, original.Stops, m.Segment)
		genes := evolve.Gather(nil, clone.Stops, clone.Segment)
		if i == 0 {
			slices.Reverse(genes)
		} else {
			evolve.Shuffle(random, genes)
			if clone.Rewaited = i%2 == 0 && r.atlas.WaitSteps > 0; clone.Rewaited {
				r.redrawWaits(random, genes)
			}
		}
		evolve.Scatter(clone.Stops, genes, clone.Segment)
		clone.Bacterium = r.atlas.bacterium(clone.Stops)
		m.Clones, costs[i] = append(m.Clones, clone), clone.Rank
	}
	if m.Winner = evolve.Winner(original.Rank*(1-tolerance), costs); m.Winner == evolve.Original {
		return original, m
	}
	winner := m.Clones[m.Winner]
	r.segments = slices.Clone(r.segments)
	for i, segment := range r.segments {
		r.segments[i] = shifted(segment, winner.at, winner.Growth)
	}
	return winner.Bacterium, m
}

// redrawWaits gives a third of the stops a random wait, and the others none. A wait pays only in
// the right order of stops, so the two have to vary together.
func (r *Run) redrawWaits(random *rand.Rand, stops []Stop) {
	for i := range stops {
		stops[i].Wait = 0
		if r.atlas.WaitSteps > 0 && random.IntN(3) == 0 {
			stops[i].Wait = 1 + random.IntN(r.atlas.WaitSteps)
		}
	}
}

// cut divides all but the first of so many stops into segments.
func (r *Run) cut(random *rand.Rand, stops int) (evolve.Layout, [][]int) {
	layout, free := evolve.Coherent, stops-1
	if random.Float64() < r.options.Loose {
		layout = evolve.Loose
	}
	segments := evolve.Segments(random, free, min(r.options.SegmentLength, free), layout, random.IntN(free))
	for i, segment := range segments {
		segments[i] = shifted(segment, 0, 1)
	}
	return layout, segments
}

// shifted returns positions with those from a given one on moved along.
func shifted(positions []int, from, by int) []int {
	moved := slices.Clone(positions)
	for i, position := range moved {
		if position >= from {
			moved[i] += by
		}
	}
	return moved
}

// resized copies the stops. By chance the segment loses a spare stop or, as often and whenever it
// has none, gains one: a town next to one of its own, half of the time with a wait.
func (r *Run) resized(random *rand.Rand, stops []Stop, segment []int) Clone {
	c := Clone{Bacterium: Bacterium{Stops: slices.Clone(stops)}, Segment: segment}
	if random.Float64() >= r.options.Resize {
		return c
	}
	spares := slices.DeleteFunc(slices.Clone(segment), func(position int) bool { return !spare(stops, position) })
	if len(spares) > 0 && random.IntN(2) == 0 {
		c.Growth, c.at = -1, spares[random.IntN(len(spares))]
		c.Resized, c.Stops = stops[c.at], slices.Delete(c.Stops, c.at, c.at+1)
		c.Segment = shifted(slices.DeleteFunc(slices.Clone(segment), func(position int) bool { return position == c.at }), c.at, -1)
	} else if r.atlas.hasRoom(stops) {
		member := random.IntN(len(segment))
		near := r.atlas.neighbours[stops[segment[member]].Town]
		c.Growth, c.at, c.Resized.Town = 1, segment[member]+1, near[random.IntN(len(near))]
		if r.atlas.WaitSteps > 0 && random.IntN(2) == 0 {
			c.Resized.Wait = 1 + random.IntN(r.atlas.WaitSteps)
		}
		c.Stops, c.Segment = slices.Insert(c.Stops, c.at, c.Resized), slices.Insert(shifted(segment, c.at, 1), member+1, c.at)
	}
	return c
}

// infect copies a run of the source's stops to a random place in the target, which gives up its
// own stops in those towns. So it still starts at home and holds every town.
func (r *Run) infect(random *rand.Rand, source, target int) (Bacterium, Transfer) {
	donor, own := r.Population[source].Stops, r.Population[target].Stops
	t := Transfer{Source: source, Length: min(r.options.TransferLength, len(donor)-1)}
	t.From = 1 + random.IntN(len(donor)-t.Length)
	run := donor[t.From : t.From+t.Length]
	stops := []Stop{own[0]}
	for i := 1; i < len(own); i++ {
		if slices.ContainsFunc(run, func(s Stop) bool { return s.Town == own[i].Town }) {
			t.Removed = append(t.Removed, i)
		} else {
			stops = append(stops, own[i])
		}
	}
	t.To = 1 + random.IntN(len(stops))
	return r.atlas.bacterium(slices.Insert(stops, t.To, run...)), t
}
