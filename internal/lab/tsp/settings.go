package tsp

import (
	"cmp"
	"fmt"
	"slices"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/ants"
	"aiviz/algo/tsp/escape"
	"aiviz/algo/tsp/population"
	"aiviz/internal/lab"
	"aiviz/internal/lab/tsp/choice"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

type method int

const (
	twoOpt method = iota
	orOpt
	threeOpt
	annealing
	tabuSearch
	antColony
	genetic
	bacterial
	memetic
	linKernighan
	exactly
	// From here on a method is a construction alone, in the order of constructionNames.
	firstConstruction
)

func constructionNames() []string {
	return []string{
		tsp.NearestNeighbour: "nearest", tsp.SecondNearest: "second-nearest", tsp.Alternating: "alternating", tsp.GreedyEdge: "greedy", tsp.RandomOrder: "random",
	}
}

func (m method) local() bool   { return m <= threeOpt || m >= firstConstruction }
func (m method) evolves() bool { return m >= genetic && m <= memetic }

type settings struct {
	method method
	// construction is 0 for the method's own start, and otherwise counts the constructions from 1.
	construction int
	search       tsp.Search
	start        int

	anneal escape.AnnealOptions
	tabu   escape.TabuOptions
	ants   ants.Options
	kicks  int
	evolution

	changes         []change
	myTour, known   []float64
	drawing, labels bool
	reportBound     bool
	lower           lab.Lower
	frame           lab.Frame
}

// evolution holds the settings of the population methods. A count of 0 takes the default for the method and the size.
type evolution struct {
	generations, size, clones, segment, infections, transfer int
	localSearch                                              population.LocalSearch
	segments, insertion                                      int
	seeded, operators                                        bool
	crossover, mutation                                      float64
}

// automatic declares a count that may be left to the method.
func automatic(variable *int, key string, most int) setting.Field {
	return setting.ZeroIs("auto", variable, setting.Integer(variable, key, 0, 1, most))
}

func temperature(variable *float64, key string) setting.Field {
	return setting.ZeroIs("auto", variable, setting.Custom(variable, key, 0, number.Exact, func(text string) (t float64, err error) {
		if t, err = number.Parse(text); err == nil && t <= 0 {
			err = fmt.Errorf("%s is not above 0", text)
		}
		return t, err
	}))
}

func (s *settings) fields() setting.Fields {
	methods := slices.Concat([]string{"2opt", "oropt", "3opt", "anneal", "tabu", "ants", "ga", "bea", "bma", "lk", "exact"}, constructionNames())
	return slices.Concat(setting.Fields{
		choice.Field(new(choice.Problem), choice.Classic),
		setting.Listed(&s.method, "method", methods...).Doc("Method", "What improves the tour. The last five only construct one."),
		setting.Listed(&s.construction, "construction", append([]string{"auto"}, constructionNames()...)...).
			Doc("Build by", "How the first tour is made. auto is nearest neighbour before a local search, and otherwise the method's own start."),
		setting.OneOf(&s.search, "move", setting.Named("auto", tsp.AutoSearch), setting.Named("best", tsp.BestMove), setting.Named("first", tsp.FirstMove)).
			Doc("Move", "Make the best move in the whole tour, or the first found. auto is best on small problems."),
		setting.Integer(&s.start, "start", 1, 1, tsp.MaxCities).Doc("Start city", "The number of the city that construction starts from."),

		temperature(&s.anneal.First, "first-temperature").Doc("First T", "anneal: the first temperature."),
		temperature(&s.anneal.Last, "last-temperature").Doc("Last T", "anneal: the last temperature."),
		automatic(&s.anneal.Stages, "stages", 10_000).Doc("Stages", "anneal: the number of temperatures."),
		automatic(&s.anneal.Tries, "tries", 1_000_000).Doc("Tries", "anneal: the moves tried at each temperature."),
		automatic(&s.tabu.Tenure, "tenure", 500).Doc("Tenure", "tabu: for how many moves a removed edge may not come back."),
		automatic(&s.tabu.Moves, "moves", 1_000_000).Doc("Moves", "tabu: how many moves to make."),
		setting.Integer(&s.ants.Ants, "ants", 12, 1, 1000).Doc("Ants", "ants: how many walk in each round."),
		setting.Integer(&s.ants.Rounds, "rounds", 60, 1, 100_000).Doc("Rounds", "ants: how many times the pheromone is updated."),
		setting.Number(&s.ants.Alpha, "alpha", 1, 0, 20).Doc("Trail α", "ants: the power of the pheromone in an ant's choice."),
		setting.Number(&s.ants.Beta, "beta", 3, 0, 20).Doc("Nearness β", "ants: the power of nearness in an ant's choice."),
		setting.Number(&s.ants.Evaporation, "evaporation", 0.2, 0.001, 0.999).Doc("Evaporation", "ants: the share of the pheromone that each round removes."),
		automatic(&s.kicks, "kicks", 1_000_000_000).Doc("Kicks", "lk: how many times the tour is kicked and repaired."),
	}, s.evolution.fields(), setting.Fields{
		setting.OneOf(&s.drawing, "tool", setting.Named("edit cities", false), setting.Named("draw my tour", true)).
			Doc("Tool", "Edit the cities, or draw a tour of your own to race the method.").OnlyView(),
		setting.Flag(&s.labels, "names", true).Doc("Name the cities", "").In(setting.More).OnlyView(),
		s.lower.Field(lab.LowerCurve), s.frame.Field(),
		setting.Flag(&s.reportBound, "bound", false).Doc("Bound", "Also print the Held-Karp lower bound, which the window always shows.").In(setting.Hidden),
		setting.List(&s.myTour, myTourKey).Doc("My tour", "The cities of a tour drawn by hand, from 1.").In(setting.Hidden).OnlyView(),
		setting.List(&s.known, knownTourKey).Doc("Known tour", "The cities of a tour to compare with, from 1.").In(setting.Hidden).OnlyView(),
		changesField(&s.changes),
	})
}

func (e *evolution) fields() setting.Fields {
	return setting.Fields{
		automatic(&e.generations, "generations", 10_000_000).Doc("Generations", "ga, bea, bma: when to stop."),
		automatic(&e.size, "population", population.MaxPopulation).Doc("Population", "ga, bea, bma: the number of tours."),
		automatic(&e.clones, "clones", population.MaxRepeats).Doc("Clones", "bea, bma: the copies made for each segment."),
		automatic(&e.segment, "segment-length", tsp.MaxCities).Doc("Segment", "bea, bma: how many cities a segment has."),
		automatic(&e.infections, "infections", population.MaxRepeats).Doc("Infections", "bea, bma: the gene transfers in each generation."),
		automatic(&e.transfer, "transfer-length", tsp.MaxCities).Doc("Transfer", "bea, bma: how many cities an infection copies."),
		setting.OneOf(&e.localSearch, "local-search", setting.Named("all", population.AllMoves), setting.Named("2opt", population.TwoOpt),
			setting.Named("oropt", population.OrOpt), setting.Named("3opt", population.ThreeOpt), setting.Named("lk", population.LinKernighan),
		).Doc("Local search", "bma: what improves each bacterium. all is 2-opt, Or-opt and 3-opt."),
		setting.Listed(&e.segments, "segments", "auto", "mixed", "coherent", "loose").
			Doc("Segments", "bea, bma: adjacent positions, scattered ones, or either at random.").In(setting.More),
		setting.Listed(&e.insertion, "insertion", "auto", "anywhere", "fitted").
			Doc("Insert", "bea, bma: a transferred run goes anywhere, or is fitted where it does least harm.").In(setting.More),
		setting.Flag(&e.seeded, "seed-tours", true).Doc("Seed with the three nearest tours", "ga, bea, bma: start with the nearest, second-nearest and alternating tours.").In(setting.More),
		setting.Flag(&e.operators, "operators", true).Doc("Use the bacterial operators", "bma: without them, restarts take the place of mutation and transfer.").In(setting.More),
		setting.Number(&e.crossover, "crossover", 0.9, 0, 1).Doc("Crossover", "ga: the chance that a child has two parents."),
		setting.Number(&e.mutation, "mutation", 0.3, 0, 1).Doc("Mutation", "ga: the chance that a stretch of a child is reversed."),
	}
}

// keysOf lists the settings that only some methods have.
func keysOf(m method) []string {
	shared := []string{"generations", "population", "seed-tours"}
	bacteria := slices.Concat(shared, []string{"clones", "segment-length", "infections", "transfer-length", "segments", "insertion"})
	switch m {
	case twoOpt, orOpt, threeOpt:
		return []string{"move"}
	case annealing:
		return []string{"first-temperature", "last-temperature", "stages", "tries"}
	case tabuSearch:
		return []string{"tenure", "moves"}
	case antColony:
		return []string{"ants", "rounds", "alpha", "beta", "evaporation"}
	case genetic:
		return append(shared, "crossover", "mutation")
	case bacterial:
		return bacteria
	case memetic:
		return append(bacteria, "local-search", "operators")
	case linKernighan:
		return []string{"kicks"}
	}
	return nil
}

// builds returns the construction that is walked through, if there is one.
func (s *settings) builds() (tsp.Construction, bool) {
	switch {
	case s.method >= firstConstruction:
		return tsp.Construction(s.method - firstConstruction), true
	case s.construction > 0 && s.method != exactly:
		return tsp.Construction(s.construction - 1), true
	}
	return tsp.NearestNeighbour, s.method.local()
}

func (s *settings) populationConfig(cities int, seed uint64) population.Config {
	c := population.DefaultsWith([...]population.Method{population.Genetic, population.Bacterial, population.Memetic}[s.method-genetic], s.localSearch, cities)
	c.Seed, c.SeedNearest, c.CrossoverRate, c.MutationRate = seed, s.seeded, s.crossover, s.mutation
	if s.segments > 0 {
		c.Segments = [...]population.Segments{population.MixedSegments, population.CoherentSegments, population.LooseSegments}[s.segments-1]
	}
	c.Generations, c.Population, c.Clones = cmp.Or(s.generations, c.Generations), cmp.Or(s.size, c.Population), cmp.Or(s.clones, c.Clones)
	c.SegmentLength, c.Infections, c.TransferLength = cmp.Or(s.segment, c.SegmentLength), cmp.Or(s.infections, c.Infections), cmp.Or(s.transfer, c.TransferLength)
	if s.insertion > 0 {
		// Recovery belongs with fitting, so that "anywhere" is the published algorithm.
		c.Recovery = s.insertion == 2 && s.method == memetic
		c.Insertion = [...]population.Insertion{population.Anywhere, population.Fitted}[s.insertion-1]
	}
	if s.method == memetic && !s.operators {
		c.NoMutation, c.NoTransfer = true, true
	}
	return c
}
