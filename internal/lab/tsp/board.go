package tsp

import (
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/published"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// board is the cities at one time, with the means to draw and name them.
type board struct {
	*tsp.Problem
	// places waits until it is needed, as a problem without coordinates has to be laid out.
	places func() []plotting.XY
	// optimum is the published one, or 0.
	optimum func() float64
	// bound is set in the background, for the screen.
	bound atomic.Pointer[float64]
}

func newBoard(p *tsp.Problem) *board {
	b := &board{Problem: p}
	b.optimum = sync.OnceValue(func() float64 {
		known, _ := published.Recognise(p)
		return known.Optimum
	})
	b.places = sync.OnceValue(func() (places []plotting.XY) {
		if p.Len() == 0 {
			return nil
		}
		for _, at := range p.Positions() {
			places = append(places, plotting.XY(at))
		}
		return places
	})
	return b
}

func (b *board) name(city int) string {
	if len(b.CityNames) > 0 {
		return b.CityNames[city]
	}
	return strconv.Itoa(city + 1)
}

// route writes cities in order: side by side if all are letters, as in the edge AB.
func (b *board) route(cities ...int) string {
	names, separator := make([]string, len(cities)), ""
	for i, city := range cities {
		if names[i] = b.name(city); len(names[i]) != 1 || names[i][0] < 'A' {
			separator = "–"
		}
	}
	return strings.Join(names, separator)
}

// list is route for a line of working, where it may break and must not be long.
func (b *board) list(cities []int) string {
	if text := b.route(cities...); !strings.Contains(text, "–") && len(cities) <= 26 {
		return text
	}
	return number.Series(len(cities), " ", func(i int) string { return b.name(cities[i]) })
}

func (b *board) edgeNames(edges ...tsp.Edge) string {
	return number.Series(len(edges), ", ", func(i int) string { return b.route(edges[i].From, edges[i].To) })
}

func (b *board) ends(edges ...tsp.Edge) []plotting.XY {
	ends := make([]plotting.XY, 0, 2*len(edges))
	for _, e := range edges {
		ends = append(ends, b.places()[e.From], b.places()[e.To])
	}
	return ends
}

func (b *board) path(tour []int, closed bool) []plotting.XY {
	places := b.places()
	path := make([]plotting.XY, len(tour), len(tour)+1)
	for i, city := range tour {
		path[i] = places[city]
	}
	if closed && len(tour) > 0 {
		path = append(path, path[0])
	}
	return path
}

// lacking lists the edges of one whole tour that another does not have.
func (b *board) lacking(tour, other []int) (edges []tsp.Edge) {
	next := make([]int, len(other))
	for i, city := range other {
		next[city] = other[(i+1)%len(other)]
	}
	for i, from := range tour {
		if to := tour[(i+1)%len(tour)]; next[from] != to && (b.Asymmetric || next[to] != from) {
			edges = append(edges, tsp.Edge{From: from, To: to, Length: b.Distance(from, to)})
		}
	}
	return edges
}
