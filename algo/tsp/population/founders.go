package population

import (
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/tsp"
)

func (r *Run) populate() {
	var rules []tsp.Construction
	if r.Config.SeedNearest {
		rules = []tsp.Construction{tsp.NearestNeighbour, tsp.SecondNearest, tsp.Alternating}
	}
	for i := range r.Config.Population {
		var tour []int
		switch given := len(r.Config.Tours); {
		case i < given:
			tour = r.Config.Tours[i]
		case i < given+len(rules):
			tour = r.builder.Tour(rules[i-given], 0, 0)
		default:
			tour = r.founder()
		}
		circuit := tsp.NewCircuit(tsp.Convert[int32](tour))
		if r.Config.Method == Memetic {
			circuit.WakeAll()
		}
		r.individuals, r.Lengths = append(r.individuals, individual{Circuit: circuit}), append(r.Lengths, r.distances.Around(circuit.Order()))
	}
	r.BestLength = slices.Min(r.Lengths)
}

func (r *Run) founder() []int {
	if r.Config.NearestFounders {
		return r.builder.Tour(tsp.EitherNearest, r.random.IntN(r.Problem.Len()), r.random.Uint64())
	}
	return evolve.Permutation(&r.random, r.Problem.Len())
}
