package population

// Up to classroomCities, the memetic algorithm's defaults are sized for a class to follow.
const classroomCities = 200

// Defaults returns the settings that suit a method and a number of cities. Their run takes a few
// seconds, and several times that near tsp.MaxCities.
func Defaults(method Method, cities int) Config { return DefaultsWith(method, AllMoves, cities) }

// DefaultsWith is Defaults for a chosen local search.
func DefaultsWith(method Method, search LocalSearch, cities int) Config {
	n := max(1, cities)
	c := Config{
		Method: method, LocalSearch: search, Seed: 1, Population: 20,
		Clones: 4, SegmentLength: 4, Infections: 10, TransferLength: max(3, n/4),
		Tournament: 3, CrossoverRate: 0.9, MutationRate: 0.3,
	}
	// A generation's time grows with its genes, so a budget of genes bounds the run's.
	generations, genes := 20*n, 30_000_000
	switch method {
	case Genetic:
		c.Population, generations, genes = 30, 50*n, 200_000_000
	case Memetic:
		c.Tolerance, c.Infections = 0.1, 20
		// The textbook's blind transfer is enough where a strong local search mends a small tour.
		if n > classroomCities || search == TwoOpt || search == OrOpt {
			c.Insertion, c.Recovery = Fitted, true
		}
		if generations = min(3*n, 400); n > classroomCities {
			c.suitLargeProblem(n)
		}
	}
	c.Generations = max(1, min(generations, genes/(c.Population*n)))
	return c
}

// suitLargeProblem picks the largest population that converges within some seconds. Mutation seldom
// improves a large tour that local search has been over, so it is made cheap.
func (c *Config) suitLargeProblem(n int) {
	c.Population = min(max(4, 70_000/n, 80_000_000/n/n), 270)
	if c.LocalSearch == OrOpt {
		// Or-opt cannot undo a crossing, so it leaves more to transfers and converges more slowly.
		c.Population, c.Tolerance = min(max(4, min(70_000/n, 60), 40_000_000/n/n), 200), 0.35
	}
	c.Infections, c.NearestFounders = 3*c.Population, true
	c.Segments, c.Clones, c.SegmentLength = CoherentSegments, 2, 24
}
