package lk

import (
	"slices"

	"aiviz/algo/tsp/bound/onetree"
)

// apply makes a change if it turns this tour into a tour.
func (b *splicer) apply(g *onetree.Graph, t *tour, c change) bool {
	if len(c.removed) == 0 || !c.fits(t) {
		return false
	}
	spans := c.spans(t)
	if spans != nil {
		b.splice(g, t, spans)
	}
	return spans != nil
}

// harvest makes those parts of a change that fit the tour and do not lengthen it, as partition
// crossover does, and returns the gain.
func (b *splicer) harvest(g *onetree.Graph, t *tour, c change) (gain int64) {
	try := func(c change, worth int64) bool {
		if worth < 0 || !b.apply(g, t, c) {
			return false
		}
		gain += worth
		return true
	}
	parts := c.parts()
	if !slices.ContainsFunc(parts, func(part change) bool { return part.gain(g) >= 0 }) {
		return 0
	}
	// Parts that split the tour when alone, as each half of a double bridge does, may fit together.
	var misfits []change
	var worths []int64
nextPart:
	for _, part := range parts {
		worth := part.gain(g)
		if try(part, worth) || !part.fits(t) || part.spans(t) != nil {
			continue
		}
		const partners = 16
		for i := max(0, len(misfits)-partners); i < len(misfits); i++ {
			if worth+worths[i] >= 0 && try(part.with(misfits[i]), worth+worths[i]) {
				misfits, worths = slices.Delete(misfits, i, i+1), slices.Delete(worths, i, i+1)
				continue nextPart
			}
		}
		misfits, worths = append(misfits, part), append(worths, worth)
	}
	var rest change
	for _, part := range misfits {
		rest = change{append(rest.removed, part.removed...), append(rest.added, part.added...)}
	}
	try(rest, rest.gain(g))
	return gain
}
