package cluster

import (
	"math"
	"slices"

	"aiviz/algo/points"
)

// totals are the clusters' running sums, so that a move costs only as much as
// the points that changed sides.
//
// They sum offsets from one member, the anchor, so that equal points give
// exactly their own value and points far from the origin lose no digits.
type totals struct {
	sums    points.Set
	tallies []tally
}

type tally struct {
	anchor int32
	// spread is the size of the members' offsets, and peak its greatest since they were last summed afresh.
	spread, peak float64
	// kept is false when the sum must be taken afresh.
	kept bool
}

func newTotals(k, dim int) totals { return totals{points.New(k, dim), make([]tally, k)} }

func (t totals) clone() totals { return totals{t.sums.Clone(), slices.Clone(t.tallies)} }

// add counts a row into cluster c, or out of it if sign is −1.
func (t totals) add(data points.Set, c, row int32, sign float64) {
	tally, sum := &t.tallies[c], t.sums.At(int(c))
	anchor := data.At(int(tally.anchor))
	for j, v := range data.At(int(row)) {
		offset := v - anchor[j]
		sum[j] += sign * offset
		tally.spread += sign * math.Abs(offset)
	}
	tally.peak = max(tally.peak, tally.spread)
}

// transfer follows a point from one cluster to another. A sum is given up when
// its anchor leaves, or when it shrinks so far that old rounding could show.
func (t totals) transfer(data points.Set, row, from, to int32) {
	t.add(data, from, row, -1)
	t.add(data, to, row, 1)
	if left := &t.tallies[from]; left.anchor == row || left.spread < left.peak/4 {
		left.kept = false
	}
}

// move puts every centre at the mean of its points, and leaves an empty cluster's centre where it is.
func (r *KMeans) move() {
	if slices.ContainsFunc(r.totals.tallies, func(t tally) bool { return !t.kept }) {
		r.sumAfresh()
	}
	for c, count := range r.Counts {
		if count == 0 {
			continue
		}
		for j, anchor := range r.Data.At(int(r.totals.tallies[c].anchor)) {
			r.Centres.At(c)[j] = anchor + r.totals.sums.At(c)[j]/float64(count)
		}
	}
}

// sumAfresh sums the clusters whose totals were given up, each from its first member.
func (r *KMeans) sumAfresh() {
	k, tallies := len(r.Counts), r.totals.tallies
	for c := range tallies {
		if !tallies[c].kept {
			tallies[c] = tally{}
			clear(r.totals.sums.At(c))
		}
	}
	for i, c := range slices.Backward(r.Assignment) {
		if !tallies[c].kept {
			tallies[c].anchor = int32(i)
		}
	}
	// Larger chunks for a large k keep the partial sums smaller than the data.
	for _, part := range points.MapChunks(r.Data.Len(), max(chunkRows, 16*k), func(start, end int) totals {
		part := totals{points.New(k, r.Data.Dim), slices.Clone(tallies)}
		for i := start; i < end; i++ {
			if c := r.Assignment[i]; !tallies[c].kept {
				part.add(r.Data, c, int32(i), 1)
			}
		}
		return part
	}) {
		for c := range tallies {
			if !tallies[c].kept {
				tallies[c].spread += part.tallies[c].spread
				for j, sum := range part.sums.At(c) {
					r.totals.sums.At(c)[j] += sum
				}
			}
		}
	}
	for c := range tallies {
		tallies[c].peak, tallies[c].kept = max(tallies[c].peak, tallies[c].spread), r.Counts[c] > 0
	}
}
