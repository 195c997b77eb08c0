package lk

import "slices"

// queue holds nodes, first in, first out, each at most once.
type queue struct {
	ring        []int32
	queued      []bool
	head, count int
}

func newQueue(nodes int) queue { return queue{ring: make([]int32, nodes), queued: make([]bool, nodes)} }

func (q *queue) clone() queue {
	return queue{slices.Clone(q.ring), slices.Clone(q.queued), q.head, q.count}
}

func (q *queue) push(node int32) {
	if q.queued[node] {
		return
	}
	tail := q.head + q.count
	if tail >= len(q.ring) {
		tail -= len(q.ring)
	}
	q.ring[tail], q.queued[node] = node, true
	q.count++
}

func (q *queue) pop() int32 {
	node := q.ring[q.head]
	q.queued[node] = false
	q.count--
	if q.head++; q.head == len(q.ring) {
		q.head = 0
	}
	return node
}
