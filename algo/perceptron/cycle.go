package perceptron

import "slices"

// A history remembers at most this many recent epochs, and fewer if they would
// hold more than this many weights.
const (
	recentEpochs  = 256
	recentWeights = 1 << 15
)

// snapshot is a unit at the end of an epoch. It never changes, so clones share it.
type snapshot struct {
	epoch int
	unit  Unit
}

// history finds repeated weights in bounded memory. It finds a cycle no longer
// than its window at the first repeat. It finds a longer one later, by Brent's
// method: comparing with a landmark that moves whenever the epoch doubles.
type history struct {
	recent   []snapshot
	landmark snapshot
}

func (h *history) remember(epoch int, u Unit) {
	s := snapshot{epoch, u.Clone()}
	if epoch&(epoch-1) == 0 {
		h.landmark = s
	}
	if window := max(2, min(recentEpochs, recentWeights/len(u.Weights))); len(h.recent) < window {
		h.recent = append(h.recent, s)
	} else {
		h.recent[epoch%window] = s
	}
}

// find returns a remembered epoch whose weights are the same as u's.
func (h *history) find(u Unit, same func(a, b *Unit) bool) (epoch int, found bool) {
	for i := range h.recent {
		if same(&h.recent[i].unit, &u) {
			return h.recent[i].epoch, true
		}
	}
	return h.landmark.epoch, same(&h.landmark.unit, &u)
}

func (h *history) clone() history { return history{slices.Clone(h.recent), h.landmark} }
