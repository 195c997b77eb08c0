package onetree

// heap is a binary heap of nodes, cheapest on top, that knows each one's place.
type heap struct {
	items []Candidate
	place []int32
}

func (h *heap) add(item Candidate) {
	h.items = append(h.items, item)
	h.raise(len(h.items)-1, item)
}

// raise puts an item at a place, or as far above it as its cost demands.
func (h *heap) raise(i int, item Candidate) {
	items, place := h.items, h.place
	for ; i > 0 && items[(i-1)/2].Cost > item.Cost; i = (i - 1) / 2 {
		items[i] = items[(i-1)/2]
		place[items[i].Node] = int32(i)
	}
	items[i], place[item.Node] = item, int32(i)
}

func (h *heap) pop() Candidate {
	items, place := h.items, h.place
	top, last := items[0], len(items)-1
	hole := 0
	for child := 1; child < last; child = 2*hole + 1 {
		// The sign bit picks the cheaper child without a branch to mispredict.
		child += int(uint64(items[child+1].Cost-items[child].Cost) >> 63)
		items[hole] = items[child]
		place[items[hole].Node] = int32(hole)
		hole = child
	}
	if hole != last {
		h.raise(hole, items[last])
	}
	h.items = items[:last]
	return top
}
