package colouring

import "math/bits"

// Chromatic finds by backtracking the fewest colours that leave no conflict, whatever the palette.
// It gives up after colouring effort nodes, or past 63 colours.
func (p *Problem) Chromatic(effort int) (colours int, known bool) {
	b := backtracking{neighbours: p.neighbours, colour: make([]uint64, len(p.neighbours)), effort: effort}
	for colours = 1; colours < 64 && b.effort > 0; colours++ {
		if b.completes(colours, 0) {
			return colours, true
		}
	}
	return 0, false
}

type backtracking struct {
	neighbours [][]int
	// colour has one bit set for a node's colour, or none as yet.
	colour []uint64
	effort int
}

func (b *backtracking) completes(palette, used int) bool {
	node, taken := b.mostConstrained()
	if node < 0 {
		return true
	}
	// The colours that are not yet used are all alike, so one of them is enough to try.
	for c := 0; c < min(palette, used+1) && b.effort > 0; c++ {
		if taken>>c&1 == 0 {
			b.colour[node] = 1 << c
			b.effort--
			if b.completes(palette, max(used, c+1)) {
				return true
			}
		}
	}
	b.colour[node] = 0
	return false
}

// mostConstrained is the uncoloured node that sees the most colours and then has the most neighbours, or -1.
func (b *backtracking) mostConstrained() (node int, taken uint64) {
	node, most := -1, -1
	for i, others := range b.neighbours {
		if b.colour[i] != 0 {
			continue
		}
		var seen uint64
		for _, other := range others {
			seen |= b.colour[other]
		}
		if rank := bits.OnesCount64(seen)*MaxNodes + len(others); rank > most {
			node, taken, most = i, seen, rank
		}
	}
	return node, taken
}
