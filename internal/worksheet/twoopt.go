package worksheet

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"aiviz/algo/tsp"
	"aiviz/internal/lab/tsp/roads"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

const (
	cityCount   = 6
	twoOptMoves = 2
)

func twoOptDrawer(l lesson.Lesson) (drawer, error) {
	if roads.Claims(l) {
		return nil, errors.New("it is a road map with travel times")
	}
	if method := chosen(l, "method"); method != "2opt" {
		return nil, fmt.Errorf("its method is %s, not 2opt", method)
	}
	search := tsp.BestMove
	if chosen(l, "move") == "first" {
		search = tsp.FirstMove
	}
	return persistent(func(random *rand.Rand) *exercise {
		places := lattice(random, cityCount, 0, 20)
		if crowded(places, 4) {
			return nil
		}
		problem := &tsp.Problem{Metric: tsp.RoundedEuclidean, Coords: each(places, func(p []float64) tsp.Point { return tsp.Point{X: p[0], Y: p[1]} })}
		tour := append([]int{0}, each(random.Perm(cityCount-1), func(city int) int { return city + 1 })...)
		run, err := tsp.NewRun(problem, tsp.Options{Tour: tour, Search: search})
		if err != nil {
			return nil
		}
		if rounds := scans(run); rounds != nil {
			return twoOptExercise(problem, places, search, rounds)
		}
		return nil
	}), nil
}

// exchange is a possible move: the edges at places i and j of a tour, counted from 0, give way to two others.
type exchange struct {
	i, j int
	// edges are the two removed, and then the two added.
	edges [4]tsp.Edge
	gain  float64
}

func exchanges(p *tsp.Problem, tour []int) (all []exchange) {
	edge := func(from, to int) tsp.Edge {
		from, to = tour[from], tour[to%len(tour)]
		return tsp.Edge{From: from, To: to, Length: p.Distance(from, to)}
	}
	for i := range tour {
		for j := i + 2; j < min(len(tour), len(tour)+i-1); j++ {
			edges := [4]tsp.Edge{edge(i, i+1), edge(j, j+1), edge(i, j), edge(i+1, j+1)}
			all = append(all, exchange{i, j, edges, edges[0].Length + edges[1].Length - edges[2].Length - edges[3].Length})
		}
	}
	return all
}

// scan is a round: the exchanges that are tried on a tour, and the one that is made, if any.
type scan struct {
	tour   []int
	length float64
	tried  []exchange
	made   *exchange
}

// scans follows the run, provided that the printed rule leads to each of its moves and to no other.
// A run's first move is the first in an order that suits large tours, which is not always the printed order.
func scans(run *tsp.Run) (rounds []scan) {
	// A first move should show that it need not be the best.
	telling := run.Options.Search == tsp.BestMove
	for len(rounds) <= twoOptMoves {
		s := scan{tour: run.Tour(), length: run.Length, tried: exchanges(run.Problem, run.Tour())}
		if run.Step(); run.Last.Action == tsp.FindNoMove {
			if len(rounds) < twoOptMoves || !telling {
				return nil
			}
			return append(rounds, s)
		}
		losses := each(s.tried, func(x exchange) float64 { return -x.gain })
		pick := slices.Index(losses, slices.Min(losses))
		if run.Options.Search == tsp.FirstMove {
			first := slices.IndexFunc(losses, func(loss float64) bool { return loss < 0 })
			telling, pick, s.tried = telling || losses[first] > losses[pick], first, s.tried[:first+1]
		} else if lead(losses) == 0 {
			return nil
		}
		s.made = &s.tried[pick]
		next := slices.Clone(s.tour)
		if slices.Reverse(next[s.made.i+1 : s.made.j+1]); !slices.Equal(next, run.Tour()) {
			return nil
		}
		rounds = append(rounds, s)
	}
	return nil
}

func tourText(tour []int) string { return strings.Join(each(tour, letter), "") + letter(tour[0]) }

func edgesText(edges []tsp.Edge) string {
	return strings.Join(each(edges, func(e tsp.Edge) string { return letter(e.From) + letter(e.To) }), ", ")
}

func (x exchange) places() string { return fmt.Sprintf("%d, %d", x.i+1, x.j+1) }

func tourFigure(places [][]float64, tour []int) figure {
	outline := plotting.Polygon{Corners: each(tour, func(city int) plotting.XY { return xy(places[city]) }), Stroke: plotting.Stroke{Ink: plotting.Class(0)}}
	return plane(-3, 23, []plotting.Mark{outline}, named(plotting.Dots{}, places, letter))
}

func twoOptExercise(p *tsp.Problem, places [][]float64, search tsp.Search, rounds []scan) *exercise {
	first, last := rounds[0], rounds[len(rounds)-1]
	e := &exercise{title: "2-opt", start: tourFigure(places, first.tour), end: tourFigure(places, last.tour)}
	e.say("Shorten the tour %s by 2-opt. Take the distances from the table, not from the figure. They are whole numbers, so nothing is rounded.", tourText(first.tour))
	e.say("In each round, number the edges of the present tour from 1 to %d, starting at A. A move removes two edges PQ and RS, adds PR and QS, "+
		"and so reverses the stretch from Q to R. Its gain is PQ + RS − PR − QS.", cityCount)
	if search == tsp.FirstMove {
		e.say("Try the pairs of edges from left to right in the table of gains, and make the first move whose gain is above 0. Each round starts again from the left.")
	} else {
		e.say("Find the gain of every pair of edges, and make the move with the largest gain, if that is above 0. A tie would go to the pair further left.")
	}
	e.say("Stop at the first round in which no gain is above 0.")
	distances := table{caption: "Distances", header: row("", series(cityCount, letter))}
	for from := range cityCount {
		distances.add(row(letter(from), series(cityCount, func(to int) string { return show(p.Distance(from, to)) }))...)
	}
	e.givens = []table{distances}

	gains := table{caption: "Gains", header: row("edges", each(last.tried, exchange.places)), labels: 1}
	moves := table{caption: "Moves", header: []string{"round", "tour", "length", "remove", "add", "gain"}, labels: 1}
	legs := series(cityCount, func(i int) string { return show(p.Distance(first.tour[i], first.tour[(i+1)%cityCount])) })
	e.work("length = %s = %s", strings.Join(legs, " + "), show(first.length))
	for i, s := range rounds {
		e.head("Round %d: %s", i+1, tourText(s.tour))
		cells := slices.Repeat([]string{"–"}, len(last.tried))
		for n, x := range s.tried {
			cells[n] = show(x.gain)
			e.work("Edges %s: %s for %s: %g + %g − %g − %g = %s", x.places(), edgesText(x.edges[2:]), edgesText(x.edges[:2]),
				x.edges[0].Length, x.edges[1].Length, x.edges[2].Length, x.edges[3].Length, cells[n])
		}
		gains.add(row(fmt.Sprint("round ", i+1), cells)...)
		move := []string{"–", "–", "–"}
		if x := s.made; x != nil {
			move = []string{edgesText(x.edges[:2]), edgesText(x.edges[2:]), show(x.gain)}
			e.work("Exchange edges %s: length = %g − %g = %g", x.places(), s.length, x.gain, rounds[i+1].length)
		}
		moves.add(append([]string{fmt.Sprint(i + 1), tourText(s.tour), show(s.length)}, move...)...)
	}
	e.head("No gain is above 0, so the tour stays %s, of length %g.", tourText(last.tour), last.length)
	e.answers = []table{gains, moves}
	return e
}
