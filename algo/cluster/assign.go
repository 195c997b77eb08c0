package cluster

import (
	"math"

	"aiviz/algo/points"
)

// assign gives every point to its nearest centre, measuring only those whose
// margin the centres may have used up.
func (r *KMeans) assign() {
	r.margins.advance(r.Centres, r.Data.Len())
	bank := points.NewBank(r.Centres)
	chunks := points.MapChunks(r.Data.Len(), chunkRows, func(start, end int) (changes []Change) {
		distances := bank.Buffer()
		var buffer [batchRows]int32
		for ; start < end; start += batchRows {
			for _, i := range r.margins.doubtful(&buffer, r.Assignment, start, min(end, start+batchRows)) {
				bank.Measure(distances, r.Data.At(int(i)))
				nearest, runnerUp := points.LeastTwo(distances)
				r.margins.set(int(i), nearest, distances[nearest], runnerUp)
				if from := r.Assignment[i]; from != int32(nearest) && from != Unassigned {
					changes = append(changes, Change{i, from})
				}
				r.Assignment[i] = int32(nearest)
			}
		}
		return changes
	})
	for _, changes := range chunks {
		for _, change := range changes {
			r.record(change)
		}
	}
	if r.Iterations == 0 {
		for _, c := range r.Assignment {
			r.Counts[c]++
		}
	}
}

// batchRows is the number of points sifted at a time. Listing those that need
// work, and then doing it, avoids a branch that no processor could predict.
const batchRows = 512

// margins is Hamerly's bound, folded into one number a point. A point whose
// centre is nearer by g than any other cannot change sides until its centre and
// the fastest other one have travelled g between them.
type margins struct {
	centres points.Set // as they were at the last advance
	travel  []float64  // for each cluster, that joint distance, summed over the run
	expiry  []float64  // for each point, the travel of its cluster that ends its margin
}

// Margins are understated, and travel overstated, by more than rounding and
// underflow can amount to, so a skipped point is never even tied.
const (
	roundingSlack  = 1e-9
	underflowSlack = 1e-150
)

func (m *margins) advance(centres points.Set, rows int) {
	if m.expiry == nil {
		*m = margins{centres.Clone(), make([]float64, centres.Len()), make([]float64, rows)}
		return
	}
	moves := make([]float64, centres.Len())
	var longest, second float64
	for c := range moves {
		moves[c] = points.Distance(m.centres.At(c), centres.At(c))
		longest, second = max(longest, moves[c]), max(second, min(longest, moves[c]))
	}
	for c, own := range moves {
		other := longest
		if own == longest {
			other = second
		}
		m.travel[c] = (m.travel[c] + own + other + underflowSlack) * (1 + roundingSlack)
	}
	copy(m.centres.Values, centres.Values)
}

// set records a point's squared distances to its own centre and the next nearest.
func (m *margins) set(point, cluster int, own, runnerUp float64) {
	m.expiry[point] = (m.travel[cluster]+math.Sqrt(runnerUp))*(1-roundingSlack) - math.Sqrt(own) - underflowSlack
}

func (m *margins) forget(point int) {
	if m.expiry != nil {
		m.expiry[point] = 0
	}
}

// doubtful lists the points from start to end that may have a new nearest centre.
// It measures faster when not inlined.
//
//go:noinline
func (m *margins) doubtful(buffer *[batchRows]int32, assignment []int32, start, end int) []int32 {
	n, travel, expiry := 0, m.travel, m.expiry[start:end]
	for i, c := range assignment[start:end] {
		buffer[n&(batchRows-1)] = int32(start + i)
		// An unassigned point has no margin, whichever cluster it is tested against.
		if travel[max(c, 0)] >= expiry[i] {
			n++
		}
	}
	return buffer[:n]
}
