// Package ants is the elitist Ant System for the travelling salesman problem.
package ants

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"aiviz/algo/tsp"
)

// MaxCities limits a method that keeps a number for every pair of cities.
const MaxCities = 1000

// MaxExponent bounds Alpha and Beta, so that the logarithm of an appeal stays finite.
const MaxExponent = 1e6

// Options describe a colony.
type Options struct {
	Ants, Rounds int
	// An ant takes an edge in proportion to τ^Alpha · (1/length)^Beta.
	Alpha, Beta float64
	// Evaporation is the share of the pheromone τ that each round removes.
	Evaporation float64
	Seed        uint64
}

// Colony is a run. A step is one ant's walk or, once all have walked, the update of the pheromone.
// Its fields are for reading only.
type Colony struct {
	Problem *tsp.Problem
	Options Options
	// Round counts from 1, and Walks holds its ants' tours so far.
	Round int
	Walks []Walk
	// Updated is set when the last step was the update.
	Updated bool
	Best    Walk

	// The matrices are replaced and never changed, so clones share them.
	pheromone, before, appeal []float64
	random                    rand.PCG
}

// Walk is a tour and its length.
type Walk struct {
	Tour   []int
	Length float64
}

// New starts a colony. The given tour is the best so far, and sets the first pheromone.
func New(p *tsp.Problem, tour []int, o Options) (*Colony, error) {
	err := p.Validate()
	switch {
	case err != nil:
	case p.Len() > MaxCities:
		err = fmt.Errorf("the ant colony is limited to %d cities, and there are %d", MaxCities, p.Len())
	case len(p.FixedEdges) > 0:
		err = errors.New("the ant colony cannot keep to fixed edges")
	case o.Ants < 1 || o.Rounds < 1 || !(o.Evaporation > 0 && o.Evaporation < 1) || !(o.Alpha >= 0 && o.Beta >= 0):
		err = errors.New("a colony needs ants, rounds, exponents of at least 0, and an evaporation between 0 and 1")
	case max(o.Alpha, o.Beta) > MaxExponent:
		err = fmt.Errorf("an exponent of %g is past the limit of %g", max(o.Alpha, o.Beta), MaxExponent)
	default:
		err = p.ValidateTour(tour)
	}
	if err != nil {
		return nil, err
	}
	c := &Colony{Problem: p, Options: o, Round: 1, Best: Walk{slices.Clone(tour), p.TourLength(tour)}, random: *rand.NewPCG(o.Seed, 0)}
	c.lay(slices.Repeat([]float64{float64(o.Ants) * c.Deposit(c.Best)}, p.Len()*p.Len()))
	return c, nil
}

// Deposit is what a walk lays on each of its edges: 1 over its length.
func (c *Colony) Deposit(w Walk) float64 { return 1 / max(w.Length, 1e-9) }

// EliteWeight is how many ants' worth the best tour so far lays in each round.
func (c *Colony) EliteWeight() float64 { return math.Ceil(float64(c.Options.Ants) / 4) }

func (c *Colony) lay(pheromone []float64) {
	n := c.Problem.Len()
	c.before, c.pheromone, c.appeal = c.pheromone, pheromone, make([]float64, n*n)
	// Working in logarithms, relative to each row's best, keeps large exponents from overflowing.
	for from := range n {
		row := c.appeal[from*n:][:n]
		for to := range row {
			row[to] = c.Options.Alpha*math.Log(max(pheromone[from*n+to], 1e-300)) - c.Options.Beta*math.Log(max(c.Problem.Distance(from, to), 1e-9))
		}
		row[from] = math.Inf(-1)
		greatest := slices.Max(row)
		for to := range row {
			row[to] = math.Exp(max(row[to]-greatest, -600))
		}
	}
}

// Pheromone is τ on an edge, now and before the last update.
func (c *Colony) Pheromone(from, to int) (now, before float64) {
	i := from*c.Problem.Len() + to
	if c.before == nil {
		return c.pheromone[i], c.pheromone[i]
	}
	return c.pheromone[i], c.before[i]
}

// Choice is a city that an ant may go to, and how likely it is to.
type Choice struct {
	City   int
	Chance float64
}

// FirstChoices lists where an ant that starts in a city may go, likeliest first.
func (c *Colony) FirstChoices(from int) []Choice {
	n := c.Problem.Len()
	var choices []Choice
	var total float64
	for to, appeal := range c.appeal[from*n:][:n] {
		if to != from {
			choices, total = append(choices, Choice{to, appeal}), total+appeal
		}
	}
	for i := range choices {
		choices[i].Chance /= total
	}
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(b.Chance, a.Chance) })
	return choices
}

// Step sends the next ant, or updates the pheromone.
func (c *Colony) Step() bool {
	if c.Updated {
		if c.Round == c.Options.Rounds {
			return false
		}
		c.Round, c.Walks, c.Updated = c.Round+1, nil, false
	}
	if len(c.Walks) == c.Options.Ants {
		c.update()
		return true
	}
	w := c.walk()
	if c.Walks = append(c.Walks, w); w.Length < c.Best.Length {
		c.Best = w
	}
	return true
}

func (c *Colony) walk() Walk {
	n, random := c.Problem.Len(), rand.New(&c.random)
	// The visited cities come first in the tour, and the open ones after them.
	tour := make([]int, n)
	for i := range tour {
		tour[i] = i
	}
	start := random.IntN(n)
	tour[0], tour[start] = start, 0
	for i := 1; i < n; i++ {
		appeal, total := c.appeal[tour[i-1]*n:][:n], 0.0
		for _, city := range tour[i:] {
			total += appeal[city]
		}
		pick := i
		for spin := random.Float64()*total - appeal[tour[i]]; spin > 0 && pick < n-1; spin -= appeal[tour[pick]] {
			pick++
		}
		tour[i], tour[pick] = tour[pick], tour[i]
	}
	return Walk{tour, c.Problem.TourLength(tour)}
}

func (c *Colony) update() {
	n := c.Problem.Len()
	pheromone := make([]float64, n*n)
	for i, old := range c.pheromone {
		pheromone[i] = (1 - c.Options.Evaporation) * old
	}
	lay := func(w Walk, ants float64) {
		for i, from := range w.Tour {
			to := w.Tour[(i+1)%n]
			if pheromone[from*n+to] += ants * c.Deposit(w); !c.Problem.Asymmetric {
				pheromone[to*n+from] = pheromone[from*n+to]
			}
		}
	}
	for _, w := range c.Walks {
		lay(w, 1)
	}
	lay(c.Best, c.EliteWeight())
	c.lay(pheromone)
	c.Updated = true
}

// Clone returns an independent copy.
func (c *Colony) Clone() *Colony {
	clone := *c
	clone.Walks = slices.Clip(c.Walks)
	return &clone
}

// Bytes is the rough size of what a clone keeps alive.
func (c *Colony) Bytes() int { return 8 * c.Problem.Len() * (3*c.Problem.Len() + c.Options.Ants) }
