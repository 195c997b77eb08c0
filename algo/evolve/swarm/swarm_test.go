package swarm_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/internal/realtest"
	"aiviz/algo/evolve/swarm"
)

func standard() swarm.Config {
	return swarm.Config{Size: 20, Inertia: 0.7, Personal: 1.5, Social: 1.5, Speed: 0.5, Stop: evolve.Stop{Generations: 100}, Seed: 1}
}

func Example() {
	run, err := swarm.New(realtest.Bowl(1, 1, 1), swarm.Config{
		Size: 20, Inertia: 0.7, Personal: 1.5, Social: 1.5, Speed: 0.5, Stop: evolve.Stop{Generations: 100}, Seed: 1,
	})
	if err != nil {
		panic(err)
	}
	for run.Step() {
	}
	fmt.Printf("%.3f after %d evaluations\n", run.Best, run.Evaluations)
	// Output: [1.000 1.000 1.000] after 2020 evaluations
}

func start(t *testing.T, p evolve.Problem, c swarm.Config) *swarm.Run {
	r, err := swarm.New(p, c)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestEveryStepKeepsTheRules(t *testing.T) {
	for seed := range 180 {
		c := swarm.Config{
			Size: 1 + seed%8, Inertia: float64(seed%5) / 2, Personal: 1.5, Social: float64(seed % 11), Ring: seed % 3, Speed: float64(seed%7) / 6,
			Search: evolve.Search{Learning: evolve.Learning(seed / 3 % 3), Budget: 3}, Stop: evolve.Stop{Generations: 8, Evaluations: 20 + seed}, Seed: uint64(seed),
		}
		problem := &realtest.Rough{}
		r := start(t, problem, c)
		realtest.Follow(t, problem, r, func(r *swarm.Run) string { return fmt.Sprint(r.Particles, r.Move) }, func(before *swarm.Run) {
			m := r.Move
			i, old := m.Particle, before.Particles
			if best := r.Particles[i].BestCost; evolve.Cheaper(old[i].BestCost, best) || evolve.Cheaper(r.Costs[i], best) {
				t.Fatalf("seed %d: particle %d forgot its best", seed, i)
			}
			if r.Last != swarm.Fly {
				return
			}
			for k, other := range old {
				heard := c.Ring == 0 || min((i-k+c.Size)%c.Size, (k-i+c.Size)%c.Size) <= c.Ring
				if heard && evolve.Cheaper(other.BestCost, old[m.Guide].BestCost) || !heard && k == m.Guide {
					t.Fatalf("seed %d: particle %d follows %d, despite %d", seed, i, m.Guide, k)
				}
			}
			for j, x := range before.Population[i] {
				locus := r.Space.Loci[j]
				want := c.Inertia*old[i].Velocity[j] + c.Personal*m.R1[j]*(old[i].Best[j]-x) + c.Social*m.R2[j]*(old[m.Guide].Best[j]-x)
				want = math.Copysign(min(math.Abs(want), c.Speed*locus.Width()), want)
				if x+want < locus.Min || x+want > locus.Max {
					want = 0
				}
				if got := r.Particles[i].Velocity[j]; !(math.Abs(got-want) < 1e-12) {
					t.Fatalf("seed %d: velocity %v, want %v", seed, got, want)
				}
			}
		})
	}
}

func TestARingIsSlowerAndMoreDiverse(t *testing.T) {
	var runs []*swarm.Run
	for ring := range 2 {
		c := standard()
		c.Ring = ring
		r := start(t, realtest.Bowl(slices.Repeat([]float64{1}, 10)...), c)
		for r.Step() {
		}
		runs = append(runs, r)
	}
	if all, ring := runs[0], runs[1]; all.BestCost >= ring.BestCost || ring.BestCost > 0.1 || all.Diversity() >= ring.Diversity() {
		t.Errorf("costs %v and %v, diversities %v and %v", all.BestCost, ring.BestCost, all.Diversity(), ring.Diversity())
	}
}

func TestOnlyLamarckianSearchMovesAParticle(t *testing.T) {
	for learning, moves := range map[evolve.Learning]bool{evolve.Lamarckian: true, evolve.Baldwinian: false} {
		c := standard()
		c.Search = evolve.Search{Learning: learning, Budget: 20}
		r := start(t, realtest.Bowl(1, 1), c)
		r.Step()
		landed, cost := r.Population[0], r.Costs[0]
		if r.Step(); slices.Equal(landed, r.Population[0]) == moves || r.Particles[0].BestCost >= cost {
			t.Errorf("learning %d: from %v to %v, remembering %v", learning, landed, r.Population[0], r.Particles[0].BestCost)
		}
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	configs := slices.Repeat([]swarm.Config{standard()}, 5)
	configs[0].Size, configs[1].Inertia, configs[2].Social, configs[3].Ring, configs[4].Speed = 0, math.NaN(), 11, -1, 2
	for _, c := range configs {
		if _, err := swarm.New(realtest.Bowl(1), c); err == nil {
			t.Errorf("%+v was accepted", c)
		}
	}
}
