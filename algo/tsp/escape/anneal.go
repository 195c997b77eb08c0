package escape

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"

	"aiviz/algo/search"
	"aiviz/algo/tsp"
)

// MaxAnnealCities limits a method whose every accepted move reverses a stretch of the tour.
const MaxAnnealCities = 20_000

// MaxStages is the length of the longest schedule.
const MaxStages = 1_000_000

// AnnealOptions describe a cooling. A zero field takes a default that suits the problem.
type AnnealOptions struct {
	// First and Last are the temperatures.
	First, Last   float64
	Stages, Tries int
	Seed          uint64
}

func (o AnnealOptions) check() error {
	isTemperature := func(t float64) bool { return t >= 0 && t <= math.MaxFloat64 }
	switch {
	case !isTemperature(o.First) || !isTemperature(o.Last):
		return fmt.Errorf("the temperatures are %g and %g, but both must be finite and not negative", o.First, o.Last)
	case o.Stages < 0 || o.Stages > MaxStages:
		return fmt.Errorf("there are %d stages, outside the limits of 0 to %d", o.Stages, MaxStages)
	case o.Tries < 0:
		return fmt.Errorf("the number of tries is %d, but cannot be negative", o.Tries)
	}
	return nil
}

// Anneal is simulated annealing, a proposed move a step.
type Anneal struct {
	Circuit
	search.Annealing
	// Last is the move that was proposed. Where none was Possible, the try was spent in vain.
	Last     Flip
	Possible bool
	Verdict  search.Verdict
	random   rand.PCG
}

// NewAnneal starts from a tour.
func NewAnneal(p *tsp.Problem, tour []int, o AnnealOptions) (*Anneal, error) {
	circuit, err := newCircuit(p, tour, MaxAnnealCities, "simulated annealing")
	if err := cmp.Or(err, o.check()); err != nil {
		return nil, err
	}
	// The scale of a good move is that of the distances between neighbours.
	var spacing float64
	for city, partners := range circuit.partners {
		if len(partners) > 0 {
			spacing += p.Distance(city, int(partners[min(2, len(partners)-1)])) / float64(p.Len())
		}
	}
	first := cmp.Or(o.First, 0.6*max(spacing, 1e-9))
	schedule := search.Cooling(first, cmp.Or(o.Last, first/30), cmp.Or(o.Stages, 50), cmp.Or(o.Tries, min(60*p.Len(), 200_000)))
	return &Anneal{Circuit: circuit, Annealing: search.Annealing{Schedule: schedule}, random: *rand.NewPCG(o.Seed, 0)}, nil
}

// Step proposes a random move, and makes it if the Metropolis rule agrees.
func (a *Anneal) Step() bool {
	const fewestForAMove, attempts = 4, 20
	if a.Frozen() || len(a.order) < fewestForAMove {
		return false
	}
	random := rand.New(&a.random)
	a.Possible = false
	for try := 0; try < attempts && !a.Possible; try++ {
		city := random.IntN(len(a.order))
		a.Last, a.Possible = a.flip(city, int(a.partners[city][random.IntN(len(a.partners[city]))]))
	}
	if !a.Possible {
		a.Last.Delta = 0
	}
	if a.Verdict = a.Judge(a.Last.Delta, random); a.Possible && a.Verdict.Accepted {
		a.apply(a.Last)
	}
	return true
}

// Clone returns an independent copy.
func (a *Anneal) Clone() *Anneal {
	clone := *a
	clone.Circuit = a.clone()
	return &clone
}
