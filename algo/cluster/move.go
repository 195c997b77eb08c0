package cluster

import (
	"slices"

	"aiviz/algo/points"
)

// move puts every centre at the mean of its points. It skips the clusters whose
// members are unchanged, and leaves an empty cluster's centre where it is.
//
// It averages offsets from a cluster's first member, so that equal points give
// exactly their own value and points far from the origin lose no digits.
func (r *KMeans) move() {
	anchors := r.firstMembers()
	// Larger chunks for a large k keep the partial sums smaller than the data.
	chunks := points.MapChunks(r.Data.Len(), max(chunkRows, 16*len(r.Counts)), func(start, end int) points.Set {
		return r.sumOffsets(anchors, start, end)
	})
	for c, count := range r.Counts {
		if !r.stale[c] || count == 0 {
			continue
		}
		for j, anchor := range anchors.At(c) {
			sum := 0.0
			for _, sums := range chunks {
				sum += sums.At(c)[j]
			}
			r.Centres.At(c)[j] = anchor + sum/float64(count)
		}
	}
	clear(r.stale)
}

func (r *KMeans) firstMembers() points.Set {
	members := points.New(len(r.Counts), r.Data.Dim)
	wanted, missing := slices.Clone(r.stale), 0
	for c, count := range r.Counts {
		if wanted[c] && count > 0 {
			missing++
		}
	}
	for i := 0; missing > 0; i++ {
		if c := r.Assignment[i]; wanted[c] {
			copy(members.At(int(c)), r.Data.At(i))
			wanted[c] = false
			missing--
		}
	}
	return members
}

// sumOffsets sums, for each stale cluster, the offsets from its anchor of its
// members from start to end.
func (r *KMeans) sumOffsets(anchors points.Set, start, end int) points.Set {
	dim := anchors.Dim
	sums := points.New(anchors.Len(), dim)
	var buffer [batchRows]int32
	for ; start < end; start += batchRows {
		for _, i := range r.staleMembers(&buffer, start, min(end, start+batchRows)) {
			at := int(r.Assignment[i]) * dim
			x := r.Data.Values[int(i)*dim:][:dim]
			sum, anchor := sums.Values[at:][:dim], anchors.Values[at:][:dim]
			for j, v := range x {
				sum[j] += v - anchor[j]
			}
		}
	}
	return sums
}

func (r *KMeans) staleMembers(buffer *[batchRows]int32, start, end int) []int32 {
	n, stale := 0, r.stale
	for i, c := range r.Assignment[start:end] {
		buffer[n] = int32(start + i)
		if stale[c] {
			n++
		}
	}
	return buffer[:n]
}
