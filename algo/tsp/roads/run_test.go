package roads

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/evolve"
	"aiviz/algo/tsp/internal/approx"
)

// checkRoute drives a bacterium's timetable with the tests' own arithmetic.
func checkRoute(t *testing.T, p *Problem, run *Run, b Bacterium) {
	t.Helper()
	held := map[int]bool{}
	for _, stop := range b.Stops {
		held[stop.Town] = true
	}
	legs := run.Timetable(b)
	town, time, rank := p.Home, p.Depart, 0.0
	for _, leg := range legs {
		cost, minutes := plainRank(p, p.Roads[leg.Road], time+leg.Wait)
		time, rank = time+leg.Wait+minutes, rank+cost+p.WaitCost*leg.Wait
		if leg.From != town || !p.Roads[leg.Road].Joins(leg.From, leg.To) || leg.Wait > float64(p.WaitSteps)*p.WaitStep || !approx.Equal(leg.Arrive.Mode, time) {
			t.Fatalf("%v has the leg %+v", b.Stops, leg)
		}
		town = leg.To
	}
	driving, waiting := Spent(legs)
	total := driving.Plus(Crisp(p.WaitCost * waiting))
	if b.Stops[0].Town != p.Home || town != p.Home || len(held) != p.Towns || !approx.Equal(rank, b.Rank) || !approx.Equal(total.Low, b.Total.Low) || !approx.Equal(total.High, b.Total.High) {
		t.Fatalf("%+v ends in town %d with the rank %g and the total %v", b, town, rank, total)
	}
}

func outside(stops []Stop, segment []int) (rest []Stop) {
	for i, stop := range stops {
		if !slices.Contains(segment, i) {
			rest = append(rest, stop)
		}
	}
	return rest
}

func TestEveryStepKeepsRoutesValid(t *testing.T) {
	growths := map[int]int{}
	for seed := range uint64(60) {
		p, options := randomMap(seed, 1+int(seed%12)), DefaultOptions()
		options.Seed, options.Generations, options.LocalSearch = seed, 4, seed%5 < 2
		options.SegmentLength, options.TransferLength, options.Infections = 1+int(seed%7), 1+int(seed%9), int(seed%4)
		run, _ := NewRun(p, options)
		generations, least := 0, run.Best.Rank
		for run.Step() {
			last := run.Last
			checkRoute(t, p, run, last.After)
			if least = min(least, last.After.Rank); !approx.Equal(run.Best.Rank, least) || last.Operator != Infect && last.After.Rank > last.Before.Rank {
				t.Fatalf("seed %d: the best is %g after %+v", seed, run.Best.Rank, last)
			}
			for i, clone := range last.Mutation.Clones {
				checkRoute(t, p, run, clone.Bacterium)
				growths[clone.Growth]++
				if len(clone.Stops) != len(last.Before.Stops)+clone.Growth || last.After.Rank > clone.Rank+1e-6 ||
					!slices.Equal(outside(clone.Stops, clone.Segment), outside(last.Before.Stops, last.Mutation.Segment)) {
					t.Fatalf("seed %d: clone %d of %+v", seed, i, last)
				}
			}
			if m := last.Mutation; last.Operator == Mutate && m.Winner != evolve.Original && !slices.Equal(m.Clones[m.Winner].Stops, last.After.Stops) {
				t.Fatalf("seed %d: the winner was not kept in %+v", seed, last)
			}
			if x := last.Transfer; last.Operator == Infect {
				source, kept := run.Population[x.Source], outside(last.Before.Stops, x.Removed)
				if source.Rank > last.Before.Rank || !slices.Equal(last.After.Stops, slices.Insert(kept, x.To, source.Stops[x.From:x.From+x.Length]...)) {
					t.Fatalf("seed %d: %+v", seed, last)
				}
			}
			if last.Completes {
				generations++
			}
		}
		if generations != options.Generations {
			t.Errorf("seed %d: %d generations", seed, generations)
		}
	}
	if len(growths) != 3 {
		t.Errorf("clones grew by %v", growths)
	}
}

// Local search drives only part of a trial, so its end is held to whole trips.
func TestLocalSearchEndsAtALocalOptimum(t *testing.T) {
	for seed := range uint64(30) {
		run, _ := NewRun(randomMap(seed, 10), DefaultOptions())
		b, _ := run.atlas.improve(run.Population[0])
		for i := 1; i < len(b.Stops); i++ {
			for j := i; j < len(b.Stops); j++ {
				reversed, waiting := slices.Clone(b.Stops), slices.Clone(b.Stops)
				slices.Reverse(reversed[i : j+1])
				waiting[i].Wait = j % 3
				moved := slices.Insert(slices.Delete(slices.Clone(b.Stops), j, j+1), i, b.Stops[j])
				for _, stops := range [][]Stop{reversed, waiting, moved} {
					if run.atlas.bacterium(stops).beats(b) {
						t.Fatalf("seed %d: %v beats %v", seed, stops, b.Stops)
					}
				}
			}
		}
	}
}

func TestAClonedRunContinuesAlike(t *testing.T) {
	options := DefaultOptions()
	options.Generations = 2
	p := randomMap(4, 10)
	want := solved(t, p, options)
	for run, _ := NewRun(p, options); run.Step(); {
		clone := run.Clone()
		for clone.Step() {
		}
		if !reflect.DeepEqual(clone, want) {
			t.Fatalf("the clone taken after %+v ends otherwise", run.Last)
		}
	}
}

func TestBadInputIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Problem, *Options){
		"no roads lead from town 1 to town 3": func(p *Problem, _ *Options) { p.Roads = p.Roads[:1] },
		"towns is 61, outside":                func(p *Problem, _ *Options) { p.Towns = 61 },
		"road 2: its second town is 8":        func(p *Problem, _ *Options) { p.Roads[1].To = 7 },
		"road 2: it joins a town to itself":   func(p *Problem, _ *Options) { p.Roads[1].To = 1 },
		"the same towns as road 1":            func(p *Problem, _ *Options) { p.Roads[1].To = 0 },
		"road 1: its times 5, NaN, 5":         func(p *Problem, _ *Options) { p.Roads[0].Minutes.Mode = math.NaN() },
		"road 1: its least time is 0":         func(p *Problem, _ *Options) { p.Roads[0].Minutes.Low = 0 },
		"rush hour 1 must begin":              func(p *Problem, _ *Options) { p.Rushes = []Rush{{60, 60, 90, 2}} },
		"aversion to risk is NaN":             func(p *Problem, _ *Options) { p.Aversion = math.NaN() },
		"population is 1":                     func(_ *Problem, o *Options) { o.Population = 1 },
	} {
		p, options := &Problem{Towns: 3, Roads: []Road{sure(0, 1, 5), sure(1, 2, 5)}, WaitStep: 1}, DefaultOptions()
		spoil(p, &options)
		_, err := NewRun(p, options)
		_, disconnected := errors.AsType[*DisconnectedError](err)
		if err == nil || !strings.Contains(err.Error(), want) || disconnected != strings.HasPrefix(want, "no roads") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkRun(b *testing.B) {
	for _, towns := range []int{12, 30, MaxTowns} {
		b.Run(fmt.Sprint(towns, " towns"), func(b *testing.B) {
			for b.Loop() {
				solved(b, randomMap(1, towns), DefaultOptions())
			}
		})
	}
}
