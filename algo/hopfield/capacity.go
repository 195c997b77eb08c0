package hopfield

import (
	"fmt"
	"math/rand/v2"
)

// CriticalLoad is the number of random patterns for each unit past which a large network's recall collapses.
const CriticalLoad = 0.138

// Stable reports whether no unit would leave pattern p, with the weights as they stand.
func (r *Run) Stable(p int) bool {
	at := Run{Patterns: r.Patterns, Stored: r.Stored, State: r.Patterns[p], Overlaps: make([]int, r.Stored)}
	for q := range at.Overlaps {
		at.Overlaps[q] = r.Patterns[q].Overlap(at.State)
	}
	for i, x := range at.State {
		if at.FieldAt(i)*int(x) < 0 {
			return false
		}
	}
	return true
}

// Recall is how well memories of random patterns keep one, when they start from it undamaged.
type Recall struct {
	// Exact is the share of trials in which it stays as it is, and Overlap the mean share, from −1 to 1, that remains.
	Exact, Overlap float64
}

// TryLoad settles a new memory of random patterns in each trial.
func TryLoad(units, patterns, trials int, seed uint64) (Recall, error) {
	random, exact, overlap := rand.New(rand.NewPCG(seed, uint64(patterns))), 0, 0
	if err := checkSize(units, patterns); err != nil {
		return Recall{}, err
	}
	if trials < 1 {
		return Recall{}, fmt.Errorf("there are %d trials; there must be at least 1", trials)
	}
	for range trials {
		stored := make([]Pattern, patterns)
		for p := range stored {
			stored[p] = Random(units, random)
		}
		r, err := New(stored, stored[0], Shuffled, random.Uint64())
		if err != nil {
			return Recall{}, err
		}
		for !r.Settled {
			r.Step()
		}
		if overlap += r.Overlaps[0]; r.Overlaps[0] == units {
			exact++
		}
	}
	return Recall{Exact: float64(exact) / float64(trials), Overlap: float64(overlap) / float64(trials*units)}, nil
}
