package population

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/lab/labtest"
	"aiviz/plotting"
)

func TestPresetsDoAsTheirNotesSay(t *testing.T) {
	for _, c := range []struct {
		preset    string
		sets      []string
		low, high float64
	}{
		{"ga-landscape", nil, 9.9, 10.1},
		{"ga-gray", nil, 1, 1},
		{"ga-gray", []string{"coding=gray"}, 0, 0},
		{"ga-steady-state", nil, 2.84, 2.86},
		{"bma-rastrigin", []string{"method=bea"}, 0.01, 1},
		{"evolve-random", nil, 7.1, 9},
		{"evolve-hill", nil, 5.45, 5.55},
		{"evolve-hill", []string{"restart-after=10"}, 9.5, 10.1},
		{"evolve-hill", []string{"stride=0.3"}, 9.5, 10.1},
	} {
		if best := labtest.Result[outcome](t, preset(c.preset, c.sets...)).Best; best < c.low || best > c.high {
			t.Errorf("%s %v ends at %v, not from %v to %v", c.preset, c.sets, best, c.low, c.high)
		}
	}
}

func TestMigrationSpreadsTheBetterHill(t *testing.T) {
	with, without := labtest.Result[outcome](t, preset("ga-islands")), labtest.Result[outcome](t, preset("ga-islands", "migrants=0"))
	if with.Mean < 9.5 || math.Abs(without.Mean-(10+7)/2.0) > 0.4 {
		t.Errorf("the mean is %v with migrants, and %v without", with.Mean, without.Mean)
	}
}

func TestBaldwinianGenesStayAndLamarckianOnesChange(t *testing.T) {
	labtest.Says(t, preset("ga-baldwin"), "but its own genes", "that it learned")
	for learning, off := range map[string]bool{"baldwinian": true, "lamarckian": false} {
		m := labtest.Must(load(preset("ga-baldwin", "learning="+learning).Lesson()))
		r := labtest.Must(m.Start(t.Context()))
		for r.Step() {
		}
		if slices.ContainsFunc(r.Population(), func(one subject.Individual) bool { return m.task.Problem.Cost(one.Genes) != one.Cost }) != off {
			t.Errorf("%s: being off the curve should be %v", learning, off)
		}
	}
}

func TestTheSteadyStateMeanNeverFalls(t *testing.T) {
	playback, _ := labtest.Explore(t, preset("ga-steady-state"))
	means := lab.CurveOf(playback.Index(), 1)
	for i := 1; i < len(means); i++ {
		if means[i].Y < means[i-1].Y {
			t.Errorf("it falls in generation %d", i)
		}
	}
	if len(means) != 16 {
		t.Errorf("there are %d means", len(means))
	}
}

func TestBMASolvesRastriginAtItsDefaults(t *testing.T) {
	solved := 0
	for seed := range 20 {
		if labtest.Result[outcome](t, preset("bma-rastrigin", fmt.Sprint("seed=", seed+1))).Best < 1e-3 {
			solved++
		}
	}
	if solved < 18 {
		t.Errorf("it does so on %d of 20 seeds", solved)
	}
}

func TestTheRacesOrder(t *testing.T) {
	type middle struct{ Median float64 }
	if got := labtest.Result[struct{ GA, BEA, BMA middle }](t, preset("evolve-race")); got.BMA.Median > 1e-3 || got.GA.Median < 1e-2 || got.GA.Median > got.BEA.Median {
		t.Errorf("the medians are %+v", got)
	}
}

func TestLandscapesAreTheirFormulas(t *testing.T) {
	for name, formula := range map[string]string{
		"ripples":    "x*sin(10*pi*x) + 1 + 0*y",
		"sphere":     "x^2 + y^2",
		"rastrigin":  "20 + x^2 + y^2 - 10*cos(2*pi*x) - 10*cos(2*pi*y)",
		"ackley":     "20 + e - 20*exp(-0.2*sqrt((x^2 + y^2)/2)) - exp((cos(2*pi*x) + cos(2*pi*y))/2)",
		"rosenbrock": "100*(y - x^2)^2 + (1 - x)^2",
		"himmelblau": "(x^2 + y - 11)^2 + (x + y^2 - 7)^2",
	} {
		built := labtest.Must(load(fresh("landscape=" + name).Lesson())).task
		typed := labtest.Must(load(fresh("landscape=formula", "formula="+formula).Lesson())).task
		for _, point := range [][]float64{{0, 0}, {1, 1}, {0.37, -1.81}, {1.93, 0.2}} {
			got, want := built.Score.Of(built.Problem.Cost(point[:len(built.Problem.Space().Loci)])), typed.Score.Of(typed.Problem.Cost(point))
			if math.Abs(got-want) > 1e-10 {
				t.Errorf("%s at %v is %v, not %v", name, point, got, want)
			}
		}
	}
}

func TestTheClimberNeverGoesDown(t *testing.T) {
	playback, _ := labtest.Explore(t, preset("evolve-hill"))
	best, latest := lab.CurveOf(playback.Index(), 0), lab.CurveOf(playback.Index(), 1)
	for i := range best {
		if latest[i] != best[i] {
			t.Fatalf("at try %d it stands at %v, below its best of %v", i, latest[i].Y, best[i].Y)
		}
	}
}

func TestASwarmWorksOutTheGeneThatABoundStops(t *testing.T) {
	labtest.Says(t, preset("swarm-steps"), "Generation 3: particle 5", "x₂ = 1.0865 + ", "kept at 5", "The bound stops it: v₂ = 0.", "That was the last generation.")
}

// BenchmarkFrame draws the main figure for a 1080p projector, at steps spread over a run.
func BenchmarkFrame(b *testing.B) {
	for _, words := range []string{"ga-landscape", "ga-landscape population=1000", "bma-rastrigin", "evolve-race"} {
		b.Run(words, func(b *testing.B) {
			sets := strings.Fields(words)
			playback, last := labtest.Explore(b, preset(sets[0], sets[1:]...))
			screen, size, theme := plotting.NewScreen(), image.Pt(1267, 767), plotting.Projector(1080)
			for step := 0; b.Loop(); step = (step + 1 + last/59) % (last + 1) {
				screen.Draw(playback.Screen(step).Main(plotting.RoomOf(size, theme)), size, theme, plotting.View{})
			}
		})
	}
}
