package evolve

import (
	"math"
	"slices"
	"testing"
)

// formula is a problem of a space and a cost.
type formula struct {
	space Space
	cost  func([]float64) float64
}

func (f formula) Space() Space                 { return f.space }
func (f formula) Cost(genes []float64) float64 { return f.cost(genes) }

func TestGrayCodeIsTheReflectedOne(t *testing.T) {
	codes := [][]float64{{}}
	for bits := 1; bits <= 9; bits++ {
		var longer [][]float64
		for _, code := range codes {
			longer = append(longer, append([]float64{0}, code...))
		}
		for _, code := range slices.Backward(codes) {
			longer = append(longer, append([]float64{1}, code...))
		}
		codes = longer
		coded, err := NewCoded(formula{space: Uniform(1, Locus{Min: -3, Max: float64(len(codes) - 4)})}, bits, true)
		if err != nil {
			t.Fatal(err)
		}
		for i, code := range codes {
			if x := float64(i - 3); coded.Decode(code)[0] != x || !slices.Equal(coded.Encode([]float64{x + 0.4}), code) {
				t.Fatalf("%v means %v, and %v is written %v", code, coded.Decode(code), x, coded.Encode([]float64{x}))
			}
		}
	}
}

func TestTheLongestCodesReachTheirBounds(t *testing.T) {
	for _, gray := range []bool{false, true} {
		coded, _ := NewCoded(formula{space: Uniform(3, Locus{Min: -0.1, Max: 0.7})}, MaxBits, gray)
		if got := coded.Decode(coded.Encode([]float64{-5, 0.3, 5})); got[0] != -0.1 || math.Abs(got[1]-0.3) > 1e-10 || math.Abs(got[2]-0.7) > 1e-15 {
			t.Errorf("with Gray %v, they come back as %v", gray, got)
		}
	}
}

func TestDiversityByHand(t *testing.T) {
	for _, c := range []struct {
		space      Space
		population [][]float64
		want       float64
	}{
		{Bits(2), [][]float64{{0, 1}}, 0},
		{Bits(2), [][]float64{{0, 1}, {0, 1}, {0, 1}}, 0},
		{Bits(2), [][]float64{{0, 1}, {1, 0}}, 1},
		{Uniform(1, Locus{Max: 10}), [][]float64{{0}, {2}, {6}}, (0.2 + 0.6 + 0.4) / 3},
		{Orders(3), [][]float64{{0, 1, 2}, {2, 1, 0}}, 2.0 / 3},
	} {
		if got := c.space.Diversity(c.population); !(math.Abs(got-c.want) < 1e-15) {
			t.Errorf("%v has the diversity %v, want %v", c.population, got, c.want)
		}
	}
}

func TestPointCrossoverChangesOverAtEachCut(t *testing.T) {
	for want, cuts := range map[string][]int{"abcde ABCDE": nil, "abCDE ABcde": {2}, "aBCde AbcDE": {1, 3}, "aBcdE AbCDe": {1, 2, 4}} {
		a, b := make([]byte, 5), make([]byte, 5)
		if PointCrossover(a, b, []byte("abcde"), []byte("ABCDE"), cuts); string(a)+" "+string(b) != want {
			t.Errorf("the cuts %v give %s %s, want %s", cuts, a, b, want)
		}
	}
}

func TestLocalSearchFindsTheBottomOfABowlWithinItsBudget(t *testing.T) {
	const budget = 400
	for name, space := range map[string]Space{"reals": Uniform(4, Locus{Min: -5, Max: 5}), "wholes": Uniform(4, Locus{Max: 5, Whole: true}), "orders": Orders(4)} {
		for seed := range uint64(40) {
			calls, learning := 0, Lamarckian+Learning(seed%2)
			bowl := formula{space, func(genes []float64) (sum float64) {
				calls++
				for i, gene := range genes {
					sum += (gene - float64(i)) * (gene - float64(i))
				}
				return sum
			}}
			random := NewSource(seed)
			s, _ := NewState(bowl, Stop{Generations: 1}, 1, nil, &random)
			start := slices.Clone(s.Population[0])
			done := s.Improve(&random, Search{learning, budget}, s.Population[0], s.Costs[0])
			if done.Evaluations > budget || calls != 1+done.Evaluations || s.Evaluations != calls {
				t.Fatalf("%s: %d evaluations count as 1 + %d, and as %d", name, calls, done.Evaluations, s.Evaluations)
			}
			if done.ToCost > 1e-12 || bowl.Cost(done.To) != done.ToCost || s.BestCost != done.ToCost || space.Check(done.To) != nil {
				t.Fatalf("%s: %+v", name, done)
			}
			if kept := map[Learning][]float64{Lamarckian: done.To, Baldwinian: start}[learning]; !slices.Equal(done.Kept, kept) || !slices.Equal(s.Population[0], start) {
				t.Fatalf("%s: from %v, learning %d gives %+v", name, start, learning, done)
			}
		}
	}
}

func TestLocalSearchStopsWithTheRun(t *testing.T) {
	random := NewSource(1)
	s, _ := NewState(formula{Uniform(3, Locus{Max: 1}), func([]float64) float64 { return math.NaN() }}, Stop{Evaluations: 6}, 1, nil, &random)
	if done := s.Improve(&random, Search{Lamarckian, 100}, s.Population[0], s.Costs[0]); done.Evaluations != 5 || !slices.Equal(done.To, done.From) {
		t.Errorf("with 5 evaluations left and nothing to gain, it gives %+v", done)
	}
}
