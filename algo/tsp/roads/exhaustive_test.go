package roads

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"aiviz/algo/tsp/internal/approx"
)

// plainRank is the rank of one road at a time, written apart from the package's own arithmetic.
func plainRank(p *Problem, road Road, time float64) (rank, minutes float64) {
	time, factor := math.Mod(time, 1440), 1.0
	for _, r := range p.Rushes {
		if time >= r.Begin && time <= r.Peak {
			factor = max(factor, 1+(r.Factor-1)*(time-r.Begin)/(r.Peak-r.Begin))
		} else if time > r.Peak && time <= r.End {
			factor = max(factor, r.Factor-(r.Factor-1)*(time-r.Peak)/(r.End-r.Peak))
		}
	}
	factor = road.Traffic*factor + 1 - road.Traffic
	m := road.Minutes
	return factor * ((1-p.Aversion)*(m.Low+m.Mode+m.High)/3 + p.Aversion*m.High), factor * m.Mode
}

// exhaustive tries every walk with every wait whose rank can stay under a bound, and returns the least rank.
func exhaustive(p *Problem, bound float64) float64 {
	// floor[seen][town] is the least rank of finishing the trip if there were no rush hours.
	all, calm := 1<<p.Towns-1, *p
	calm.Rushes = nil
	floor := make([][]float64, all+1)
	for seen := all; seen >= 0; seen-- {
		floor[seen] = slices.Repeat([]float64{math.Inf(1)}, p.Towns)
		if seen == all {
			floor[seen][p.Home] = 0
		}
		for range p.Towns {
			for _, r := range p.Roads {
				rank, _ := plainRank(&calm, r, 0)
				floor[seen][r.From] = min(floor[seen][r.From], rank+floor[seen|1<<r.To][r.To])
				floor[seen][r.To] = min(floor[seen][r.To], rank+floor[seen|1<<r.From][r.From])
			}
		}
	}
	best := math.Inf(1)
	var walk func(town, seen int, time, spent float64)
	walk = func(town, seen int, time, spent float64) {
		if spent+floor[seen][town] >= min(best, bound) {
			return
		}
		if seen == all && town == p.Home {
			best = spent
			return
		}
		for steps := range p.WaitSteps + 1 {
			for _, r := range p.Roads {
				if wait, next := float64(steps)*p.WaitStep, r.From+r.To-town; r.From == town || r.To == town {
					rank, minutes := plainRank(p, r, time+wait)
					walk(next, seen|1<<next, time+wait+minutes, spent+p.WaitCost*wait+rank)
				}
			}
		}
	}
	walk(p.Home, 1<<p.Home, p.Depart, 0)
	return best
}

func solved(t testing.TB, p *Problem, options Options) *Run {
	run, err := NewRun(p, options)
	if err != nil {
		t.Fatal(err)
	}
	for run.Step() {
	}
	return run
}

func road(from, to int, low, mode, high, traffic float64) Road {
	return Road{From: from, To: to, Minutes: Triangle{low, mode, high}, Traffic: traffic}
}

func sure(from, to int, minutes float64) Road { return road(from, to, minutes, minutes, minutes, 0) }

func TestSmallCasesWorkedOnPaper(t *testing.T) {
	jam := []Road{road(0, 1, 20, 30, 40, 1)}
	rush := []Rush{{Begin: 420, Peak: 480, End: 510, Factor: 4}}
	gamble := []Road{sure(0, 1, 10), sure(1, 2, 10), road(0, 2, 5, 10, 30, 0)}
	for name, c := range map[string]struct {
		Problem
		total   Triangle
		legs    int
		waiting float64
	}{
		"one town":          {Problem: Problem{Towns: 1, WaitSteps: 2}},
		"a dead end":        {Problem{Towns: 4, Roads: []Road{sure(0, 1, 10), sure(1, 2, 10), sure(2, 0, 10), road(1, 3, 4, 5, 9, 0)}}, Triangle{38, 40, 48}, 5, 0},
		"a revisit pays":    {Problem{Towns: 3, Roads: []Road{sure(0, 1, 10), sure(1, 2, 10), sure(2, 0, 21)}}, Crisp(40), 4, 0},
		"a revisit doesn't": {Problem{Towns: 3, Roads: []Road{sure(0, 1, 10), sure(1, 2, 10), sure(2, 0, 19)}}, Crisp(39), 3, 0},
		"waiting pays":      {Problem{Towns: 2, Roads: jam, Rushes: rush, Depart: 480, WaitSteps: 4, WaitCost: 1}, Triangle{70, 90, 110}, 2, 30},
		"no waiting":        {Problem{Towns: 2, Roads: jam, Rushes: rush, Depart: 480}, Triangle{100, 150, 200}, 2, 0},
		"a bold traveller":  {Problem{Towns: 3, Roads: gamble}, Triangle{25, 30, 50}, 3, 0},
		"a wary traveller":  {Problem{Towns: 3, Roads: gamble, Aversion: 0.5}, Crisp(40), 4, 0},
		"the next day's rush": {
			Problem{Towns: 2, Roads: []Road{road(0, 1, 600, 600, 600, 1)}, Rushes: rush, Depart: 1320}, Crisp(3000), 2, 0,
		},
	} {
		t.Run(name, func(t *testing.T) {
			c.WaitStep = 15
			run := solved(t, &c.Problem, DefaultOptions())
			legs := run.Timetable(run.Best)
			if _, waiting := Spent(legs); run.Best.Total != c.total || len(legs) != c.legs || waiting != c.waiting {
				t.Errorf("got %v by %+v, want %v in %d legs with %g minutes of waiting", run.Best.Total, legs, c.total, c.legs, c.waiting)
			}
			if want := exhaustive(&c.Problem, run.Best.Rank+1); !approx.Equal(run.Best.Rank, want) {
				t.Errorf("the rank is %g, and exhaustive search finds %g", run.Best.Rank, want)
			}
		})
	}
}

// randomMap is a random tree with a few more roads, and a rush hour during the trip.
func randomMap(seed uint64, towns int) *Problem {
	random := rand.New(rand.NewPCG(seed, 9))
	peak := 440 + 80*random.Float64()
	p := &Problem{
		Towns: towns, Home: random.IntN(towns), Depart: 420, WaitStep: 15, WaitSteps: 2, WaitCost: 0.2 + 0.8*random.Float64(), Aversion: random.Float64(),
		Rushes: []Rush{{Begin: peak - 40, Peak: peak, End: peak + 30, Factor: 1.5 + 3*random.Float64()}},
	}
	join := func(a, b int) {
		if mode := 8 + 22*random.Float64(); a != b && p.RoadBetween(a, b) < 0 {
			p.Roads = append(p.Roads, road(a, b, mode*(1-0.3*random.Float64()), mode, mode*(1+random.Float64()), float64(random.IntN(3))/2))
		}
	}
	for town := 1; town < towns; town++ {
		join(town, random.IntN(town))
	}
	for range towns {
		join(random.IntN(towns), random.IntN(towns))
	}
	return p
}

func TestRandomMapsAgainstExhaustiveSearch(t *testing.T) {
	const maps = 500
	optimal, waited, revisited, worst := 0, 0, 0, 0.0
	for seed := range uint64(maps) {
		p := randomMap(1000+seed, 3+int(seed%5))
		run := solved(t, p, DefaultOptions())
		want := exhaustive(p, run.Best.Rank+1e-6)
		if want > run.Best.Rank+1e-9 {
			t.Fatalf("map %d: no walk has the rank %g", seed, run.Best.Rank)
		}
		if worst = max(worst, run.Best.Rank/want-1); approx.Equal(run.Best.Rank, want) {
			optimal++
		}
		legs := run.Timetable(run.Best)
		if _, waiting := Spent(legs); waiting > 0 {
			waited++
		}
		if len(legs) > p.Towns {
			revisited++
		}
	}
	t.Logf("%d of %d optimal, the worst %.2f%% over; %d wait and %d revisit", optimal, maps, 100*worst, waited, revisited)
	if optimal < maps*97/100 || worst > 0.05 || waited < maps/10 || revisited < maps/10 {
		t.Fail()
	}
}
