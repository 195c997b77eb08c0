package population

// Up to classroomCities, the defaults are the textbook's short segments of both kinds.
const classroomCities = 200

// Defaults returns the settings that suit a method and a number of cities. The run that they give
// takes a few seconds at most, beyond the time that the first local searches need.
func Defaults(method Method, cities int) Config {
	n := max(1, cities)
	c := Config{
		Method: method, Seed: 1, Generations: 300, Population: 20,
		Clones: 4, SegmentLength: 4, Infections: 10, TransferLength: max(2, n/4),
		Tournament: 3, CrossoverRate: 0.9, MutationRate: 0.3,
	}
	if method == Memetic {
		c.Insertion, c.Recovery, c.Tolerance = Fitted, true, 0.1
	}
	if method == Memetic && n > classroomCities {
		c.Population = max(4, 100_000/n)
		c.Infections, c.NearestFounders, c.Segments, c.Clones, c.SegmentLength = 2*c.Population, true, CoherentSegments, 2, 12
	}
	return c
}
