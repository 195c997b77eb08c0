package gp

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func anyConfig(seed uint64) Config {
	random := rand.New(rand.NewPCG(seed, 9))
	c := Config{
		Functions: Functions()[:1+random.IntN(len(Functions()))], Constants: random.IntN(4), Decimals: random.IntN(3),
		StartDepth: 1 + random.IntN(MaxStartDepth), MaxDepth: 1 + random.IntN(8), Population: 2 + random.IntN(30), Elite: random.IntN(2),
		Selection: Selection(seed % 3), TournamentSize: 1 + random.IntN(5), Crossover: random.Float64(), Mutation: random.Float64(),
		Loss: Loss(random.IntN(2)), Parsimony: float64(random.IntN(2)), Generations: 8, Seed: seed,
	}
	c.Evaluations = random.IntN(2) * (c.Population + random.IntN(100))
	return c
}

var rough = Cases{Inputs: grid.Inputs, Targets: []float64{3, -1, 4, 1, -5, 9, 2, -6, 5}}

func start(t *testing.T, c Config, cases Cases) *Run {
	t.Helper()
	r, err := New(t.Context(), c, cases)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func plainDepth(p Program) (depth int) {
	for _, argument := range p.Arguments() {
		depth = max(depth, 1+plainDepth(argument))
	}
	return depth
}

func TestEveryProgramIsValidScoredAndWithinTheLimits(t *testing.T) {
	refused, failed := 0, 0
	for seed := range uint64(300) {
		r := start(t, anyConfig(seed), rough)
		for more := true; more; more = r.Step() {
			fresh := r.Current.Members
			if r.Last.Born > 0 {
				fresh = r.Children[len(r.Children)-r.Last.Born:]
			}
			for _, member := range fresh {
				if p := member.Program; !p.valid(2) || plainDepth(p) > r.MaxDepth || member.Error != r.Loss.Sum(p.Values(r.Inputs), r.Targets) {
					t.Fatalf("seed %d: %v", seed, member)
				}
			}
			for k := range r.Last.Born {
				checkChild(t, r, k)
				refused += len(r.Last.Refused[k])
			}
			if len(r.Current.Members) != r.Population || r.Evaluations > 0 && r.Evaluated > r.Evaluations || math.IsNaN(r.Current.Mean+r.Current.Median) {
				t.Fatalf("seed %d: %d members, %d evaluations, %+v", seed, len(r.Current.Members), r.Evaluated, r.Current.Summary)
			}
			failed += r.Current.Failed
		}
		if r.Elite > 0 && !slices.IsSortedFunc(r.History, func(a, b Summary) int { return int(truth(a.Best < b.Best) - truth(a.Best > b.Best)) }) {
			t.Fatalf("seed %d lost its best: %v", seed, r.History)
		}
		if slices.ContainsFunc(r.History, func(s Summary) bool { return s.Best < r.Champion.Error }) || r.History[r.FoundIn].Best != r.Champion.Error {
			t.Fatalf("seed %d has the wrong champion", seed)
		}
	}
	if refused == 0 || failed == 0 {
		t.Error("no child was too deep, or none overflowed")
	}
}

// checkChild undoes the operator, and checks that the parent won its tournament.
func checkChild(t *testing.T, r *Run, k int) {
	t.Helper()
	parent, child, cut := r.Parent(k).Program, r.Child(k).Program, r.Last.Cuts[k]
	if refused := r.Last.Refused[k]; refused != nil {
		if plainDepth(refused) <= r.MaxDepth && len(refused) <= MaxSize {
			t.Fatalf("%s was refused", xy.Format(refused))
		}
	} else if graft := r.Received(k); graft != nil && slices.Equal(child.Subtree(cut), graft) {
		child = child.Replace(cut, parent.Subtree(cut))
	}
	if !slices.Equal(child, parent) {
		t.Fatalf("%s is no child of %s", xy.Format(child), xy.Format(parent))
	}
	if r.Selection == Tournament && r.Last.Operator != Keep {
		entrants, winner := r.Entrants(k), r.Last.Parents[k]
		if len(entrants) != r.TournamentSize || !slices.Contains(entrants, winner) || slices.ContainsFunc(entrants, func(i int) bool { return r.Current.Costs[i] < r.Current.Costs[winner] }) {
			t.Fatalf("%d won among %v", winner, entrants)
		}
	}
}

func TestACloneContinuesAsTheOriginalDoes(t *testing.T) {
	for seed := range uint64(40) {
		r := start(t, anyConfig(seed), rough)
		for range seed {
			r.Step()
		}
		runs := []*Run{r.Clone(), r, r.Clone()}
		for _, run := range runs {
			for run.Step() {
			}
		}
		if ended := r.Clone(); ended.Step() || !reflect.DeepEqual(ended, runs[0].Clone()) || !reflect.DeepEqual(ended, runs[2].Clone()) {
			t.Fatalf("seed %d: the runs differ", seed)
		}
	}
}

func TestSummaryAndWheelsByHand(t *testing.T) {
	c := Config{Functions: []Op{Add}, StartDepth: 1, MaxDepth: 3, Population: 5, TournamentSize: 1, Generations: 1}
	for _, text := range []string{"3", "1 + 0", "exp(1000)", "1", "3"} {
		c.First = append(c.First, parse(t, text))
	}
	for selection, want := range map[Selection][]float64{Roulette: {1. / 6, 1. / 3, 0, 1. / 3, 1. / 6}, Rank: {2.5 / 15, 4.5 / 15, 1. / 15, 4.5 / 15, 2.5 / 15}} {
		c.Selection = selection
		r := start(t, c, Cases{Inputs: [][]float64{{0}}, Targets: []float64{0}})
		if got := r.Current; got.Summary != (Summary{Best: 1, Mean: 2, Median: 2, Failed: 1, Diversity: 0.8, MeanSize: 1.6, BestSize: 1}) || !slices.Equal(got.Order, []int{3, 1, 0, 4, 2}) {
			t.Errorf("got %+v in the order %v", got.Summary, got.Order)
		}
		const draws = 20000
		random, picked := rand.New(rand.NewPCG(1, 1)), make([]float64, 5)
		for range draws {
			picked[r.pick(random)] += 1.0 / draws
		}
		for i, share := range want {
			if math.Abs(r.Share(i)-share) > 1e-12 || math.Abs(picked[i]-share) > 0.08*share {
				t.Errorf("selection %d: %d has the share %v and the frequency %v, want %v", selection, i, r.Share(i), picked[i], share)
			}
		}
	}
}

func TestBadInputIsRefused(t *testing.T) {
	x := parse(t, "x")
	for want, spoil := range map[string]func(*Config, *Cases){
		"population is 1":    func(c *Config, _ *Cases) { c.Population = 1 },
		"crossover is NaN":   func(c *Config, _ *Cases) { c.Crossover = math.NaN() },
		"tolerance":          func(c *Config, _ *Cases) { c.Tolerance = -1 },
		"1 evaluations":      func(c *Config, _ *Cases) { c.Evaluations = 1 },
		"a function":         func(c *Config, _ *Cases) { c.Functions = []Op{Input} },
		"do not make a tree": func(c *Config, _ *Cases) { c.First = []Program{{{Op: Add}, x[0]}} },
		"depth 2":            func(c *Config, _ *Cases) { c.First, c.MaxDepth = []Program{parse(t, "x + x + x")}, 1 },
		"no program 1":       func(c *Config, _ *Cases) { c.Script = []Move{{Operator: Reproduce}} },
		"no node 2": func(c *Config, _ *Cases) {
			c.First, c.Script = []Program{x}, []Move{{Operator: Cross, Cuts: [2]int{0, 1}}}
		},
		"there must be a row": func(_ *Config, c *Cases) { *c = Cases{} },
		"column 1 has 9 rows": func(_ *Config, c *Cases) { c.Targets = []float64{1} },
		"row 1, column 3":     func(_ *Config, c *Cases) { c.Targets = slices.Repeat([]float64{math.NaN()}, 9) },
	} {
		c, cases := anyConfig(1), rough
		spoil(&c, &cases)
		if _, err := New(t.Context(), c, cases); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := New(ctx, anyConfig(1), rough); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled start gave %v", err)
	}
}

func TestSampleRowsSpreadOverTheTable(t *testing.T) {
	if got := SampleRows(3, 10, 1); !slices.Equal(got, []int{0, 1, 2}) {
		t.Errorf("got %v", got)
	}
	for i, row := range SampleRows(1000, 100, 1) {
		if row/10 != i {
			t.Fatalf("sample %d is row %d", i, row)
		}
	}
}
