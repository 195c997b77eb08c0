package tsp

import (
	"fmt"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/tsp"
	"aiviz/algo/tsp/population"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// evolving is the genetic, the bacterial or the bacterial memetic algorithm.
type evolving struct{ *population.Run }

func newEvolving(p *tsp.Problem, config population.Config) (solver, error) {
	r, err := population.NewRun(p, config)
	return evolving{r}, err
}

func (e evolving) clone() solver           { return evolving{e.Clone()} }
func (e evolving) answer() []int           { return e.BestTour() }
func (e evolving) length() (float64, bool) { return e.BestLength, true }
func (e evolving) resumed() [][]int        { return e.Tours() }
func (e evolving) completes() int          { return int(e.Last.Completes) }

func (e evolving) atRest() bool {
	return e.Last.Phase == population.Begin || e.Last.Completes == population.Generation
}

func (e evolving) measured() ([2]float64, bool) {
	// The random tours that BMA begins with are so long that they would flatten the rest of the curve.
	if !e.atRest() || e.Config.Method == population.Memetic && e.Last.Phase == population.Begin {
		return alone(), false
	}
	_, mean, worst := e.Spread()
	return [2]float64{mean, worst}, true
}

func (e evolving) row(*board) []lab.Cell {
	last := e.Last
	action := [...]string{
		population.Begin: "begin", population.Mutating: "mutate", population.Searching: "search",
		population.Transferring: "infect", population.Restarting: "restart", population.Breeding: "breed",
	}[last.Phase]
	return moveRow(fmt.Sprintf("%d: %s %d", last.Generation, action, last.Individual+1), "", "", number.Sum(last.LengthAfter, -last.LengthBefore), last.LengthAfter)
}

func (e evolving) pseudocode() []string {
	code := []string{"make the first population", "in each generation"}
	switch e.Config.Method {
	case population.Genetic:
		return append(code, "   keep the best; for the rest", "   pick parents by tournament", "   cross them; perhaps mutate")
	case population.Memetic:
		return append(code, "   mutate each, by segments", "   improve each by local search", "   copy runs from good to bad")
	}
	return append(code, "   mutate each, by segments", "   copy runs from good to bad")
}

// mostCompared is the size up to which a frame can afford to go through every tour of the population.
const mostCompared = 60_000

func (e evolving) show(b *board) view {
	last := e.Last
	v := view{tour: e.After(), closed: true, others: [2]string{"mean", "worst"}, legend: []plotting.Key{{Text: "common", Ink: plotting.Class(1), Line: true}}}
	v.Code = e.pseudocode()
	var operator strips
	switch last.Phase {
	case population.Begin:
		v.Head(1, "The first population")
		v.Line(e.describe())
		v.Aside("Each strip is a tour, with a city coloured by its place in the best one. On the map, the more tours have an edge, the wider it is.")
	case population.Mutating:
		operator = e.explainMutation(b, &v)
	case population.Searching:
		operator = e.explainSearch(&v)
	case population.Transferring:
		operator = e.explainTransfer(b, &v)
	case population.Restarting:
		v.Head(len(v.Code), fmt.Sprintf("Generation %d: restart", last.Generation))
		v.Line(fmt.Sprintf("With the operators off, bacterium %d starts afresh, at %s.", last.Individual+1, number.Show(last.LengthAfter)))
	case population.Breeding:
		operator = e.explainChild(b, &v)
	}
	// A generation's end shows the best tour, so that playing by generation shows progress.
	if e.atRest() && (b.Len() > wholeStrips || last.Phase == population.Begin) {
		v.tour = e.BestTour()
		v.Aside("The map shows the best tour so far.")
	} else if before := e.Before(); len(before) > 0 {
		v.added, v.removed = b.lacking(v.tour, before), b.lacking(before, v.tour)
	}
	_, mean, worst := e.Spread()
	v.Gap()
	v.Result("best length " + number.Show(e.BestLength))
	v.Line("mean " + number.Show(mean) + ", worst " + number.Show(worst))
	var tours [][]int
	if len(e.Lengths)*b.Len() <= mostCompared {
		tours = e.Tours()
		v.under = b.weighted(b.frequencies(tours), float64(len(tours)), plotting.Class(1))
	}
	all, rows := e.populationPlot(tours), max(e.Config.Clones+1, 4)
	v.beside = func(plot plotting.Plot, room plotting.Room) plotting.Figure {
		return operator.arrange(b, plot, all, rows, room)
	}
	return v
}

func (e evolving) describe() string {
	c := e.Config
	if c.Method == population.Genetic {
		return fmt.Sprintf("%d tours, for %d generations.", c.Population, c.Generations)
	}
	return fmt.Sprintf("%d bacteria, for %d generations: %d clones for each segment of %d cities, and %d infections of up to %d cities.",
		c.Population, c.Generations, c.Clones, c.SegmentLength, c.Infections, c.TransferLength)
}

// frequencies counts, as each edge's Length, the tours that have it.
func (b *board) frequencies(tours [][]int) (edges []tsp.Edge) {
	leaving := make([][]int, b.Len())
	for _, tour := range tours {
		for i, from := range tour {
			to := tour[(i+1)%len(tour)]
			if from > to {
				from, to = to, from
			}
			known := slices.IndexFunc(leaving[from], func(e int) bool { return edges[e].To == to })
			if known < 0 {
				known, leaving[from], edges = len(leaving[from]), append(leaving[from], len(edges)), append(edges, tsp.Edge{From: from, To: to})
			}
			edges[leaving[from][known]].Length++
		}
	}
	return edges
}

func (e evolving) explainMutation(b *board, v *view) strips {
	last, mutation := e.Last, e.Mutation()
	layout := "coherent"
	if mutation.Layout != evolve.Coherent {
		layout = "loose"
	}
	v.Head(3, fmt.Sprintf("Generation %d: mutate %d", last.Generation, last.Individual+1))
	v.Line(fmt.Sprintf("Segment %d of %d, %s: %s", mutation.Segment+1, mutation.Segments, layout, b.list(mutation.Genes)))
	v.Line("as it is: " + number.Show(last.LengthBefore))
	marked := func(position, _ int) bool { return slices.Contains(mutation.Positions, position) }
	s := strips{focus: mutation.Positions, rows: []strip{{"as it is", e.Before(), last.LengthBefore, marked, mutation.Winner == evolve.Original}}}
	v.Each(len(mutation.Clones), 6, func(i int) {
		clone, name := mutation.Clones[i], "shuffled"
		if i == 0 {
			name = "reversed"
		}
		tour, ink := slices.Clone(s.rows[0].tour), plotting.Muted
		evolve.Scatter(tour, clone.Genes, mutation.Positions)
		if s.rows = append(s.rows, strip{name, tour, clone.Length, marked, i == mutation.Winner}); i == mutation.Winner {
			ink = plotting.Added
		}
		v.Inked(ink, fmt.Sprintf("clone %d, %s: %s", i+1, b.list(clone.Genes), number.Show(clone.Length)))
	})
	if v.spoken = mutation.Genes; len(mutation.Genes) == 1 {
		v.Result("One city has no other order, so the segment stays.")
	} else if mutation.Winner == evolve.Original {
		v.Result("No clone is shorter, so the segment stays.")
	} else {
		v.Result(fmt.Sprintf("Clone %d is shortest, and passes its segment on.", mutation.Winner+1))
	}
	return s
}

func (e evolving) explainSearch(v *view) strips {
	last := e.Last
	v.Head(4, fmt.Sprintf("Generation %d: improve %d", last.Generation, last.Individual+1))
	from, to := number.Apart(last.LengthBefore, last.LengthSearched)
	if v.Line("Local search takes it from " + from + " to " + to + "."); last.Recovered {
		v.Line(fmt.Sprintf("It now differs in %s from its tour before the infection, of %s. Undoing the %d that did harm makes it %s.",
			number.Count(last.Changes, "place", "places"), number.Show(last.LengthHealthy), last.Undone, number.Show(last.LengthAfter)))
	}
	before := e.Before()
	return strips{rows: []strip{
		{name: "before", tour: before, length: last.LengthBefore},
		{"after", e.After(), last.LengthAfter, func(position, city int) bool { return before[position] != city }, true},
	}}
}

func (e evolving) explainTransfer(b *board, v *view) strips {
	last, transfer := e.Last, e.Transfer()
	v.Head(len(v.Code), fmt.Sprintf("Generation %d: infection %d", last.Generation, last.Turn+1))
	v.Line(fmt.Sprintf("Bacterium %d, of the better half, gives %s to bacterium %d, of the worse.", transfer.Source+1, b.list(transfer.Cities), last.Individual+1))
	v.Line(fmt.Sprintf("The run goes in after %s, and the target's own copies go.", number.Count(transfer.Position, "city", "cities")))
	if e.Config.Insertion == population.Fitted {
		v.Aside("The run and its place were fitted to the target.")
	}
	v.Line("Its length goes from " + number.Show(last.LengthBefore) + " to " + number.Show(last.LengthAfter) + ".")
	carried := make([]bool, b.Len())
	for _, city := range transfer.Cities {
		carried[city] = true
	}
	marked := func(_, city int) bool { return carried[city] }
	return strips{rows: []strip{
		{fmt.Sprint("source ", transfer.Source+1), e.Tour(transfer.Source), e.Lengths[transfer.Source], marked, false},
		{fmt.Sprint("target ", last.Individual+1), e.Before(), last.LengthBefore, marked, false},
		{"infected", e.After(), last.LengthAfter, marked, true},
	}}
}

func (e evolving) explainChild(b *board, v *view) strips {
	last, child := e.Last, e.Offspring()
	v.Head(5, fmt.Sprintf("Generation %d: child %d", last.Generation, last.Individual+1))
	if child.Elite {
		v.Current = 3
		v.Line("The best tour is kept as it is.")
		return strips{rows: []strip{{name: "the best", tour: e.After(), length: last.LengthAfter, chosen: true}}}
	}
	between := func(ends [2]int) func(position, _ int) bool {
		return func(position, _ int) bool { return position >= ends[0] && position < ends[1] }
	}
	s := strips{rows: []strip{{name: fmt.Sprint("parent ", child.Parents[0]+1), tour: child.ParentTours[0], length: child.ParentLengths[0]}}}
	if child.Crossed {
		kept := child.ParentTours[0][child.Cuts[0]:child.Cuts[1]]
		v.Line(fmt.Sprintf("It keeps %s from parent %d, and takes the other cities in the order of parent %d.", b.list(kept), child.Parents[0]+1, child.Parents[1]+1))
		s.rows[0].marked = between(child.Cuts)
		s.rows = append(s.rows,
			strip{name: fmt.Sprint("parent ", child.Parents[1]+1), tour: child.ParentTours[1], length: child.ParentLengths[1]},
			strip{"crossed", child.Unmutated, b.TourLength(child.Unmutated), between(child.Cuts), !child.Mutated})
	} else {
		v.Line(fmt.Sprintf("It is a copy of parent %d.", child.Parents[0]+1))
	}
	if child.Mutated {
		v.Line("Mutation reverses " + b.list(child.Unmutated[child.Reversed[0]:child.Reversed[1]]) + ".")
		s.rows = append(s.rows, strip{"mutated", e.After(), last.LengthAfter, between(child.Reversed), true})
	}
	v.Line("Its length is " + number.Show(last.LengthAfter) + ".")
	return s
}
