package ants

import (
	"math"
	"math/rand/v2"
	"testing"

	"aiviz/algo/points/pointstest"
	"aiviz/algo/tsp"
)

func colony(t *testing.T, coords []tsp.Point, o Options) *Colony {
	t.Helper()
	start := rand.New(rand.NewPCG(1, 1)).Perm(len(coords))
	c, err := New(&tsp.Problem{Coords: coords}, start, o)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAntsChooseByTheirChances(t *testing.T) {
	// From the first city the others are 1, 2 and 4 away, so with β = 1 the chances are 4:2:1.
	c := colony(t, []tsp.Point{{}, {X: 1}, {Y: 2}, {X: -4}}, Options{Ants: 40_000, Rounds: 1, Alpha: 1, Beta: 1, Evaporation: 0.5})
	for len(c.Walks) < c.Options.Ants {
		c.Step()
	}
	var started float64
	var went [4]float64
	for _, w := range c.Walks {
		if w.Tour[0] == 0 {
			started++
			went[w.Tour[1]]++
		}
	}
	for i, choice := range c.FirstChoices(0) {
		if want := []float64{4, 2, 1}[i] / 7; math.Abs(choice.Chance-want) > 1e-12 || math.Abs(went[choice.City]/started-want) > 0.015 {
			t.Errorf("%+v was taken by %v of the ants, want %v", choice, went[choice.City]/started, want)
		}
	}
}

func TestPheromoneOnATriangle(t *testing.T) {
	c := colony(t, []tsp.Point{{}, {X: 3}, {Y: 4}}, Options{Ants: 4, Rounds: 1, Alpha: 1, Beta: 2, Evaporation: 0.25})
	for c.Step() {
		c = c.Clone()
	}
	// Every tour is 12 long. Four ants and one elite each lay 1/12 on what is left of 4/12.
	if now, before := c.Pheromone(2, 1); math.Abs(before-4.0/12) > 1e-12 || math.Abs(now-8.0/12) > 1e-12 {
		t.Errorf("τ went from %v to %v", before, now)
	}
}

func TestTheColonyFindsTheCircle(t *testing.T) {
	var circle []tsp.Point
	for i := range 24 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 12)
		circle = append(circle, tsp.Point{X: cos, Y: sin})
	}
	c := colony(t, append(circle, circle[0]), Options{Ants: 10, Rounds: 40, Alpha: 1, Beta: 3, Evaporation: 0.3})
	for c.Step() {
		if last := c.Walks[len(c.Walks)-1]; c.Problem.ValidateTour(last.Tour) != nil {
			t.Fatalf("%v is no tour", last.Tour)
		}
	}
	if want := 48 * math.Sin(math.Pi/24); math.Abs(c.Best.Length-want) > 1e-9 {
		t.Errorf("the best tour is %v long, want %v", c.Best.Length, want)
	}
}

func TestAnExponentThatWouldMakeChancesUndefinedIsRefused(t *testing.T) {
	p := &tsp.Problem{Coords: []tsp.Point{{}, {X: 30}, {Y: 40}}}
	for _, o := range []Options{{Alpha: math.Inf(1)}, {Beta: math.MaxFloat64}} {
		o.Ants, o.Rounds, o.Evaporation = 1, 1, 0.5
		_, err := New(p, []int{0, 1, 2}, o)
		pointstest.Refused(t, err, "past the limit")
	}
}
