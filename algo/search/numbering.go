package search

import (
	"sync"
	"sync/atomic"
)

// NodeID numbers a run's nodes from 0, in the order in which they appear.
type NodeID int32

// NoNode is a root's parent.
const NoNode NodeID = -1

// largestTable bounds the array of a Dense problem; a larger one is hashed.
const largestTable = 1 << 24

// numbering numbers states in the order in which a run meets them. A run and its clones meet them in the same
// order, so they share one numbering, and each ignores the numbers that it has not come to yet.
type numbering struct {
	dense Dense
	// table and hashed hold a state's number plus 1. The table's blocks are made on first use, since a well guided
	// search meets few states.
	table  []atomic.Pointer[block]
	mu     sync.Mutex
	hashed map[State]int32
}

const blockLength = 64

type block [blockLength]atomic.Int32

func newNumbering(p Problem) *numbering {
	if dense, ok := p.(Dense); ok && dense.Size() <= largestTable {
		return denseNumbering(dense)
	}
	return &numbering{hashed: map[State]int32{}}
}

func denseNumbering(dense Dense) *numbering {
	return &numbering{dense: dense, table: make([]atomic.Pointer[block], dense.Size()/blockLength+1)}
}

// find is a state's number, or NoNode if it is not among the first few that were met.
func (n *numbering) find(s State, met int) NodeID {
	var stored int32
	if n.dense == nil {
		n.mu.Lock()
		stored = n.hashed[s]
		n.mu.Unlock()
	} else if i := uint(n.dense.Index(s)); i/blockLength < uint(len(n.table)) {
		if b := n.table[i/blockLength].Load(); b != nil {
			stored = b[i%blockLength].Load()
		}
	}
	if int(stored) > met {
		return NoNode
	}
	return NodeID(stored - 1)
}

func (n *numbering) add(s State, id NodeID) {
	if n.dense != nil {
		i := uint(n.dense.Index(s))
		place := &n.table[i/blockLength]
		if place.Load() == nil {
			place.CompareAndSwap(nil, new(block))
		}
		place.Load()[i%blockLength].Store(int32(id) + 1)
		return
	}
	n.mu.Lock()
	n.hashed[s] = int32(id) + 1
	n.mu.Unlock()
}
