// Package swarm is particle swarm optimisation with an inertia weight. The particles move one at a time,
// and each sees at once what those before it have found.
//
// A particle that would leave a gene's range stops on the bound and loses that part of its velocity. A whole
// gene is rounded. Only the order of costs matters: NaN is the worst, and a tie changes no best.
package swarm

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"aiviz/algo/evolve"
)

// Config is the settings of a run.
type Config struct {
	Size int
	// Inertia weighs the old velocity, Personal the pull to a particle's own best, and Social that to its neighbours'.
	Inertia, Personal, Social float64
	// Ring, if not 0, makes a particle's neighbours those up to so many places before and after it. Otherwise all are.
	Ring int
	// Speed limits each part of a velocity, as a share of the gene's range.
	Speed  float64
	Search evolve.Search
	Stop   evolve.Stop
	// Founders are the first positions. The rest are random.
	Founders [][]float64
	Seed     uint64
}

// MaxWeight bounds the inertia and the two pulls.
const MaxWeight = 10

// Validate says what, if anything, is wrong with the settings for a space.
func (c Config) Validate(space evolve.Space) error {
	if space.Permutation {
		return errors.New("a swarm cannot search orders")
	}
	for i, weight := range []float64{c.Inertia, c.Personal, c.Social} {
		if !(weight >= 0 && weight <= MaxWeight) {
			return fmt.Errorf("the %s is %g, but must be from 0 to %d", [...]string{"inertia", "personal pull", "social pull"}[i], weight, MaxWeight)
		}
	}
	return cmp.Or(evolve.CheckShare("speed limit", c.Speed), c.Search.Validate(),
		evolve.Within(evolve.Limit{Name: "reach of the ring", Value: c.Ring, High: evolve.MaxPopulation}))
}

// Particle is what a member of the population remembers. Its slices never change.
type Particle struct {
	Velocity, Best []float64
	BestCost       float64
}

// Move is one particle's flight. Its slices never change.
type Move struct {
	Particle int
	From     []float64
	Before   Particle
	// Guide is the neighbour, which may be the particle itself, whose best is the Goal of the social pull.
	Guide int
	Goal  []float64
	// R1 and R2 are each gene's draws for the two pulls.
	R1, R2 []float64
	// Velocity is the sum of the Parts within the speed limit, before any bound stops it.
	Velocity []float64
}

// Parts are the three terms of a gene's new velocity.
func (c Config) Parts(m Move, gene int) (inertia, personal, social float64) {
	x := m.From[gene]
	return c.Inertia * m.Before.Velocity[gene], c.Personal * m.R1[gene] * (m.Before.Best[gene] - x), c.Social * m.R2[gene] * (m.Goal[gene] - x)
}

// Action is what a step did.
type Action uint8

const (
	Start Action = iota
	Fly
	Improve
)

// Run is a swarm at some step. Its Population is the particles' positions.
type Run struct {
	evolve.State
	Config      Config
	Particles   []Particle
	Last        Action
	Move        Move
	Improvement evolve.Improvement
	// Completes is the largest piece of work that the last step ended.
	Completes evolve.Grain

	// turn is the particle to move next, and champion the one with the best best.
	turn, champion int
	random         evolve.Source
}

// New scatters the swarm. Each particle starts towards a random place, at a fifth of the way a step.
func New(p evolve.Problem, c Config) (*Run, error) {
	space, err := evolve.SpaceOf(p)
	if err = cmp.Or(err, c.Validate(space)); err != nil {
		return nil, err
	}
	r := &Run{Config: c, Completes: evolve.Generation, random: evolve.NewSource(c.Seed)}
	if r.State, err = evolve.NewState(p, c.Stop, c.Size, c.Founders, &r.random); err != nil {
		return nil, err
	}
	for i, position := range r.Population {
		velocity := space.Draw(&r.random)
		for j, x := range position {
			velocity[j] = r.limit(j, (velocity[j]-x)/5)
		}
		r.Particles = append(r.Particles, Particle{Velocity: velocity, Best: position, BestCost: r.Costs[i]})
	}
	r.champion = r.Leader()
	return r, nil
}

// Step moves a particle, or improves the one that has just moved.
func (r *Run) Step() bool {
	if r.Ended() {
		return false
	}
	i := r.turn
	if r.Completes == evolve.Part {
		r.Last, r.Improvement = Improve, r.Improve(&r.random, r.Config.Search, r.Population[i], r.Costs[i])
		r.Population[i], r.Costs[i] = r.Improvement.Kept, r.Improvement.ToCost
	} else {
		r.Last = Fly
		r.fly(i)
	}
	r.remember(i)
	switch {
	case r.Last == Fly && r.Config.Search.Learning != evolve.NoLearning && !r.Spent():
		r.Completes = evolve.Part
	case i+1 < len(r.Particles) && !r.Spent():
		r.Completes, r.turn = evolve.Individual, i+1
	default:
		r.Completes, r.turn = evolve.Generation, 0
		r.EndGeneration()
	}
	return true
}

func (r *Run) fly(i int) {
	n, guide := len(r.Space.Loci), r.guide(i)
	m := Move{
		Particle: i, From: r.Population[i], Before: r.Particles[i], Guide: guide, Goal: r.Particles[guide].Best,
		R1: make([]float64, n), R2: make([]float64, n), Velocity: make([]float64, n),
	}
	position, velocity := make([]float64, n), make([]float64, n)
	for j, locus := range r.Space.Loci {
		m.R1[j], m.R2[j] = r.random.Float64(), r.random.Float64()
		inertia, personal, social := r.Config.Parts(m, j)
		m.Velocity[j] = r.limit(j, inertia+personal+social)
		x := m.From[j] + m.Velocity[j]
		if position[j] = locus.Clamp(x); x >= locus.Min && x <= locus.Max {
			velocity[j] = m.Velocity[j]
		}
	}
	r.Repair(position)
	r.Move, r.Population[i], r.Costs[i], r.Particles[i].Velocity = m, position, r.Evaluate(position), velocity
}

func (r *Run) limit(gene int, v float64) float64 {
	most := r.Config.Speed * r.Space.Loci[gene].Width()
	return min(max(v, -most), most)
}

// Neighbours lists those that a particle listens to on a ring, in order, with itself in the middle. It is nil if all are.
func (r *Run) Neighbours(i int) (ring []int) {
	reach, size := r.Config.Ring, len(r.Particles)
	for k := -reach; k <= reach && reach > 0 && 2*reach+1 < size; k++ {
		ring = append(ring, (i+k+size)%size)
	}
	return ring
}

func (r *Run) guide(i int) int {
	ring := r.Neighbours(i)
	if ring == nil {
		return r.champion
	}
	for _, k := range ring {
		if evolve.Cheaper(r.Particles[k].BestCost, r.Particles[i].BestCost) {
			i = k
		}
	}
	return i
}

func (r *Run) remember(i int) {
	if p := &r.Particles[i]; evolve.Cheaper(r.Costs[i], p.BestCost) {
		if evolve.Cheaper(r.Costs[i], r.Particles[r.champion].BestCost) {
			r.champion = i
		}
		p.Best, p.BestCost = r.Population[i], r.Costs[i]
	}
}

// Clone returns an independent copy.
func (r *Run) Clone() *Run {
	clone := *r
	clone.State, clone.Particles = r.Copy(), slices.Clone(r.Particles)
	return &clone
}

// Bytes is roughly what a clone copies or keeps alive.
func (r *Run) Bytes() int { return 3 * r.State.Bytes() }
