package escape

import (
	"cmp"
	"fmt"
	"math"

	"aiviz/algo/search"
	"aiviz/algo/tsp"
)

// MaxTabuCities limits a method that looks at every city in every step.
const MaxTabuCities = 5_000

// TabuOptions describe a search. A zero field takes a default that suits the problem.
type TabuOptions struct{ Tenure, Moves int }

// Tabu is tabu search. Each step makes the best move, even a worse one, that puts back no edge removed of late.
type Tabu struct {
	Circuit
	Memory       search.Tabu[[2]int32]
	Moves, Limit int
	Last         Flip
	// Aspired is set when Last was tabu, and was allowed because it gave the best tour yet.
	Aspired bool
	// Refused is the best tabu move, if it was better than Last.
	Refused *Flip
}

// NewTabu starts from a tour.
func NewTabu(p *tsp.Problem, tour []int, o TabuOptions) (*Tabu, error) {
	circuit, err := newCircuit(p, tour, MaxTabuCities, "tabu search")
	if err != nil {
		return nil, err
	}
	if o.Tenure < 0 || o.Moves < 0 {
		return nil, fmt.Errorf("the tenure is %d and the number of moves %d, but neither can be negative", o.Tenure, o.Moves)
	}
	return &Tabu{
		Circuit: circuit, Limit: cmp.Or(o.Moves, min(max(100, 6*len(tour)), 5000)),
		Memory: search.Tabu[[2]int32]{Tenure: cmp.Or(o.Tenure, min(max(2, len(tour)/3), 60))},
	}, nil
}

// Step makes one move. The search also ends when every move is tabu.
func (t *Tabu) Step() bool {
	if t.Moves >= t.Limit {
		return false
	}
	best, refused, aspired := Flip{Delta: math.Inf(1)}, Flip{Delta: math.Inf(1)}, false
	for city, partners := range t.partners {
		for _, other := range partners {
			f, possible := t.flip(city, int(other))
			if !possible || f.Delta >= best.Delta {
				continue
			}
			if tabu := t.Memory.Forbids(t.key(f.A, f.C)) || t.Memory.Forbids(t.key(f.B, f.D)); !tabu || t.improves(t.Length+f.Delta) {
				best, aspired = f, tabu
			} else if f.Delta < refused.Delta {
				refused = f
			}
		}
	}
	if math.IsInf(best.Delta, 1) {
		return false
	}
	t.Last, t.Aspired, t.Refused, t.Moves = best, aspired, nil, t.Moves+1
	if refused.Delta < best.Delta {
		t.Refused = &refused
	}
	t.Memory.Advance(t.key(best.A, best.B), t.key(best.C, best.D))
	t.apply(best)
	return true
}

// Clone returns an independent copy.
func (t *Tabu) Clone() *Tabu {
	clone := *t
	clone.Circuit = t.clone()
	return &clone
}
