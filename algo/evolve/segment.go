package evolve

import "slices"

// Layout says which positions make up a segment of bacterial mutation.
type Layout uint8

const (
	// Coherent segments are adjacent positions.
	Coherent Layout = iota
	// Loose segments are scattered positions.
	Loose
)

// Segments divides the positions 0 to n-1 into segments of the given length, and returns them in a
// random order. One is shorter if the length does not divide n. Coherent segments are counted off
// from the position first, wrapping round the end; a loose segment's positions ascend.
func Segments(random Random, n, length int, layout Layout, first int) [][]int {
	segments := slices.AppendSeq(make([][]int, 0, n/length+1), slices.Chunk(make([]int, n), length))
	if layout == Loose {
		scatterPositions(random, segments, n)
	} else {
		countOffPositions(segments, n, first)
	}
	Shuffle(random, segments)
	return segments
}

func countOffPositions(segments [][]int, n, position int) {
	for _, segment := range segments {
		for i := range segment {
			segment[i] = position
			if position++; position == n {
				position = 0
			}
		}
	}
}

// scatterPositions deals the positions out in ascending order, so that no segment needs sorting.
func scatterPositions(random Random, segments [][]int, n int) {
	owners := make([]int32, 0, n)
	for i, segment := range segments {
		for range segment {
			owners = append(owners, int32(i))
		}
		segments[i] = segment[:0]
	}
	Shuffle(random, owners)
	for position, i := range owners {
		segments[i] = append(segments[i], position)
	}
}

// Gather appends to genes the chromosome's genes at the positions.
func Gather[G any](genes, chromosome []G, positions []int) []G {
	for _, position := range positions {
		genes = append(genes, chromosome[position])
	}
	return genes
}

// Scatter writes the genes into the chromosome at the positions.
func Scatter[G any](chromosome, genes []G, positions []int) {
	for i, position := range positions {
		chromosome[position] = genes[i]
	}
}

// Clones makes count variants of a segment's genes: the first is reversed, and the others are
// shuffled. It reuses the memory of buffer, which is nil or an earlier result.
func Clones[G any](random Random, buffer [][]G, genes []G, count int) [][]G {
	clones := slices.Grow(buffer[:0], count)[:count]
	for i := range clones {
		clones[i] = append(clones[i][:0], genes...)
		if i == 0 {
			slices.Reverse(clones[i])
		} else {
			Shuffle(random, clones[i])
		}
	}
	return clones
}

// Original stands for the unchanged individual where the index of a clone is expected.
const Original = -1

// Winner is the first of the cheapest clones, or Original if none is Cheaper than the original.
func Winner(original float64, clones []float64) int {
	winner, lowest := Original, original
	for i, cost := range clones {
		if Cheaper(cost, lowest) {
			winner, lowest = i, cost
		}
	}
	return winner
}
