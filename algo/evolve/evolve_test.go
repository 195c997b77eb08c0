package evolve

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func isPermutation(genes []int, n int) bool {
	return slices.Equal(slices.Sorted(slices.Values(genes)), identity(n))
}

func TestSegmentsCoverEveryPositionOnce(t *testing.T) {
	for seed := range uint64(300) {
		random := seeded(seed)
		n, length, layout := 1+random.IntN(30), 1+random.IntN(9), Layout(seed%2)
		segments := Segments(random, n, length, layout, random.IntN(n))
		if !isPermutation(slices.Concat(segments...), n) || len(segments) != (n+length-1)/length {
			t.Fatalf("%d positions in segments of %d gave %v", n, length, segments)
		}
		for _, segment := range segments {
			for i := 1; i < len(segment); i++ {
				if (layout == Coherent && segment[i] != (segment[i-1]+1)%n) || (layout == Loose && segment[i] < segment[i-1]) {
					t.Fatalf("layout %d gave %v", layout, segment)
				}
			}
		}
	}
}

func TestSegmentsAreScatteredAndTakenInRandomOrder(t *testing.T) {
	for layout, want := range map[Layout]int{Coherent: 3, Loose: 15} {
		random, firsts := seeded(1), map[[2]int]bool{}
		for range 300 {
			firsts[[2]int(Segments(random, 6, 2, layout, 0)[0])] = true
		}
		if len(firsts) != want {
			t.Errorf("layout %d began with %d different segments, want %d", layout, len(firsts), want)
		}
	}
}

func TestTheFirstCloneIsReversedAndTheOthersAreEvenlyShuffled(t *testing.T) {
	clones, counts := Clones(seeded(1), nil, []byte("GCD"), 6001), map[string]int{}
	for _, clone := range clones[1:] {
		counts[string(clone)]++
	}
	if string(clones[0]) != "DCG" || len(counts) != 6 {
		t.Fatalf("got %s first, then %v", clones[0], counts)
	}
	for order, count := range counts {
		if count < 900 || count > 1100 {
			t.Errorf("%s came %d times in 6000", order, count)
		}
	}
}

func TestScatterPutsBackWhatGatherTook(t *testing.T) {
	chromosome, positions := []byte("ABCDE"), []int{0, 2, 3}
	Scatter(chromosome, Clones(nil, nil, Gather(nil, chromosome, positions), 1)[0], positions)
	if string(chromosome) != "DBCAE" {
		t.Errorf("got %s", chromosome)
	}
}

func TestCostsWithTiesAndNaN(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	if got := Ranking([]float64{nan, 2, inf, -1, 2, -inf}); !slices.Equal(got, []int{5, 3, 1, 4, 2, 0}) {
		t.Errorf("got the ranking %v", got)
	}
	got := []int{Winner(2, []float64{2, 3, nan}), Winner(2, []float64{nan, 1, 1}), Winner(nan, []float64{inf})}
	if !slices.Equal(got, []int{Original, 1, 0}) {
		t.Errorf("got the winners %v", got)
	}
}

func TestSelectionFrequencies(t *testing.T) {
	const draws = 20000
	random, costs := seeded(1), []float64{30, 10, 50, 20, 40}
	var wins, sources, targets [5]float64
	for range draws {
		source, target := Infection(random, costs)
		sources[source]++
		targets[target]++
		wins[Tournament(random, costs, 2)]++
	}
	for got, want := range map[[5]float64][5]float64{
		wins:    {5. / 25, 9. / 25, 1. / 25, 7. / 25, 3. / 25},
		sources: {0, 0.5, 0, 0.5, 0},
		targets: {1. / 3, 0, 1. / 3, 0, 1. / 3},
	} {
		for i := range got {
			if math.Abs(got[i]/draws-want[i]) > 0.05*want[i]+0.01*math.Sqrt(want[i]) {
				t.Fatalf("got the counts %v for the shares %v", got, want)
			}
		}
	}
}

func TestPermutationOperatorsByHand(t *testing.T) {
	if got := Transfer([]int{0, 6, 5, 1, 2, 3, 4}, []int{2, 3, 4}, 2); !slices.Equal(got, []int{0, 6, 2, 3, 4, 5, 1}) {
		t.Errorf("the transfer gave %v", got)
	}
	child := OrderCrossover(identity(9), []int{3, 4, 1, 0, 7, 6, 5, 8, 2}, 3, 7)
	if !slices.Equal(child, []int{1, 0, 7, 3, 4, 5, 6, 8, 2}) {
		t.Errorf("the crossover gave %v", child)
	}
}

func TestPermutationsStayPermutations(t *testing.T) {
	for seed := range uint64(500) {
		random := seeded(seed)
		n := 1 + random.IntN(12)
		a, b := Permutation(random, n), Permutation(random, n)
		from, to := Cuts(random, n)
		if child := OrderCrossover(a, b, from, to); from >= to || !isPermutation(child, n) || !slices.Equal(child[from:to], a[from:to]) {
			t.Fatalf("%v and %v, cut at %d and %d, gave %v", a, b, from, to, child)
		}
		run := Run(a, random.IntN(n), 1+random.IntN(n))
		got := Transfer(b, run, random.IntN(n+1))
		if !isPermutation(got, n) || !slices.Equal(got[slices.Index(got, run[0]):][:len(run)], run) {
			t.Fatalf("%v into %v gave %v", run, b, got)
		}
	}
}

func TestDiversityIsTheMeanDistanceOfAllPairs(t *testing.T) {
	random := NewSource(1)
	for _, space := range []Space{Orders(2), Orders(5), {Loci: []Locus{{0, 1, true}, {0, 1, false}, {-3, 4, true}, {-2, 9, false}, {7, 7, false}}}} {
		var population [][]float64
		sum := 0.0
		for range 9 {
			genes := space.Draw(&random)
			for _, other := range population {
				for i, l := range space.Loci {
					if gap := math.Abs(genes[i] - other[i]); gap > 0 && l.Whole {
						sum++
					} else if gap > 0 {
						sum += gap / l.Width()
					}
				}
			}
			population = append(population, genes)
		}
		if got, want := space.Diversity(population), sum/36/float64(len(space.Loci)); !(math.Abs(got-want) < 1e-12) {
			t.Errorf("%+v has the diversity %v, want %v", space, got, want)
		}
	}
}
