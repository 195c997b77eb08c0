package search

// entry is a node's place in OPEN. The least f comes first, then the least h, then the least order.
type entry struct {
	f, h  float64
	order int32
	node  NodeID
}

const entryBytes = 24

func (e *entry) before(other *entry) bool {
	if e.f != other.f {
		return e.f < other.f
	}
	if e.h != other.h {
		return e.h < other.h
	}
	return e.order < other.order
}

// queue is a binary heap. Unlike container/heap it neither boxes its entries nor calls through an interface.
type queue []entry

func (q *queue) push(e entry) {
	*q = append(*q, e)
	q.raise(len(*q)-1, e)
}

// raise puts an entry into the hole at i, or above it.
func (q queue) raise(i int, e entry) {
	for i > 0 && e.before(&q[(i-1)/2]) {
		q[i], i = q[(i-1)/2], (i-1)/2
	}
	q[i] = e
}

func (q *queue) pop() entry {
	heap := *q
	first, last := heap[0], len(heap)-1
	// The last entry belongs near the bottom, so the hole sinks all the way before it is compared.
	hole := 0
	for child := 1; child < last; child = 2*hole + 1 {
		if child+1 < last && heap[child+1].before(&heap[child]) {
			child++
		}
		heap[hole], hole = heap[child], child
	}
	heap.raise(hole, heap[last])
	*q = heap[:last]
	return first
}

// inOrder visits the entries from the first on, and looks no deeper into the heap than it must.
func (q queue) inOrder(yield func(entry) bool) {
	var places queue
	offer := func(place NodeID) {
		if int(place) < len(q) {
			e := q[place]
			e.node = place
			places.push(e)
		}
	}
	for offer(0); len(places) > 0; {
		place := places.pop().node
		if !yield(q[place]) {
			return
		}
		offer(2*place + 1)
		offer(2*place + 2)
	}
}
