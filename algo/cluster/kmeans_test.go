package cluster

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

var of = pointstest.Of

func begin(t testing.TB, data, centres points.Set) *KMeans {
	t.Helper()
	run, err := NewKMeans(data, centres)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func finish(run *KMeans) *KMeans {
	for run.Outcome == Running {
		run.Step()
	}
	return run
}

func TestEndings(t *testing.T) {
	for name, c := range map[string]struct {
		data, start points.Set
		outcome     Outcome
		inertia     float64
		assignment  []int32
	}{
		"local optimum":          {of(2, 0, 0, 0, 1, 4, 0, 4, 1), of(2, 2, 0, 2, 1), Converged, 16, []int32{0, 1, 0, 1}},
		"empty cluster":          {of(1, 0, 1, 10, 12), of(1, 0, 1, 100), Converged, 0.5, []int32{0, 0, 1, 2}},
		"tie to the lowest":      {of(1, -1, 0, 1), of(1, 1, -1), Converged, 0.5, []int32{1, 0, 0}},
		"two distinct points":    {of(1, 0.1, 0.1, 0.1, 0.7, 0.7), of(1, 0, 1, 5), TooFewPoints, 0, []int32{0, 0, 0, 1, 1}},
		"more centres than rows": {of(1, 3), of(1, 0, 1), TooFewPoints, 0, []int32{1}},
		"far from the origin":    {of(1, 1e9, 1e9+1, 1e9+5, 1e9+6), of(1, 1e9, 1e9+1), Converged, 1, []int32{0, 0, 1, 1}},
		"huge but equal":         {of(1, 1e308, 1e308), of(1, 1e308), Converged, 0, []int32{0, 0}},
	} {
		run := finish(begin(t, c.data, c.start))
		if run.Outcome != c.outcome || run.Inertia() != c.inertia || !slices.Equal(run.Assignment, c.assignment) {
			t.Errorf("%s: outcome %d, inertia %v, assignment %v; want %d, %v, %v",
				name, run.Outcome, run.Inertia(), run.Assignment, c.outcome, c.inertia, c.assignment)
		}
		if before := run.Clone(); run.Step() || !reflect.DeepEqual(before, run.Clone()) {
			t.Errorf("%s: a step after the end changed the run", name)
		}
	}
}

func TestRefusals(t *testing.T) {
	for cause, c := range map[string][2]points.Set{
		"no points":                {{}, of(1, 0)},
		"k is 0":                   {of(1, 0), {}},
		"limit of 10000":           {of(1, 0), points.New(MaxClusters+1, 1)},
		"row 2, column 1: NaN":     {of(1, 0, math.NaN()), of(1, 0)},
		"centres: row 1, column 1": {of(1, 0), of(1, math.Inf(1))},
		"have 2 columns":           {of(1, 0), of(2, 0, 0)},
		"overflow":                 {of(1, -1e200, 1e200), of(1, 0)},
		"centres: the values are":  {of(1, 0, 1), of(1, 1e200)},
	} {
		_, err := NewKMeans(c[0], c[1])
		pointstest.Refused(t, err, cause)
	}
}

// checkStep holds a step, which skips work, to the definition of its phase.
func checkStep(t *testing.T, before, after *KMeans) {
	t.Helper()
	var changed []Change
	counts, sums := make([]int, len(after.Counts)), points.New(len(after.Counts), after.Data.Dim)
	for i, c := range after.Assignment {
		if nearest, _ := before.Centres.Nearest(after.Data.At(i)); after.Phase == Assign && int(c) != nearest {
			t.Fatalf("iteration %d: point %d is in %d, but %d is nearest", after.Iterations, i, c, nearest)
		}
		if from := before.Assignment[i]; from != c && from != Unassigned {
			changed = append(changed, Change{int32(i), from})
		}
		counts[c]++
		for j, v := range after.Data.At(i) {
			sums.At(int(c))[j] += v
		}
	}
	if !slices.Equal(changed, after.Changed) || !slices.Equal(counts, after.Counts) {
		t.Fatalf("changed %v and counts %v, want %v and %v", after.Changed, after.Counts, changed, counts)
	}
	if !slices.Equal(after.Previous.Values, before.Centres.Values) {
		t.Fatalf("previous centres %v, want %v", after.Previous, before.Centres)
	}
	if after.Inertia() > before.Inertia()*(1+1e-6) {
		t.Fatalf("phase %d raised the inertia from %v to %v", after.Phase, before.Inertia(), after.Inertia())
	}
	scale := max(slices.Max(after.Data.Values), -slices.Min(after.Data.Values))
	for i, sum := range sums.Values {
		if n := counts[i/sums.Dim]; after.Phase == Move && n > 0 {
			pointstest.Near(t, "centre", 1e-12*scale, after.Centres.Values[i:i+1], sum/float64(n))
		}
	}
}

func TestStepsMatchTheirDefinitions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	shapes := []func(float64) float64{
		func(v float64) float64 { return v },
		func(v float64) float64 { return math.Round(v / 2) }, // ties and duplicates
		func(v float64) float64 { return 1e9 + math.Round(v) },
		func(v float64) float64 { return 1e-140 * v },
		func(v float64) float64 { return 1e140 * v },
	}
	for trial := range 300 {
		n, dim, k := 1+random.IntN(700), 1+random.IntN(4), 1+random.IntN(20)
		if trial == 0 {
			n, k = 2*chunkRows+5, 5
		}
		data, start := pointstest.Blobs(n, dim, 4, random.Uint64()), pointstest.Blobs(k, dim, k, random.Uint64())
		for _, values := range [][]float64{data.Values, start.Values} {
			for i, v := range values {
				values[i] = shapes[trial%len(shapes)](v)
			}
		}
		run := begin(t, data, start)
		for before := run.Clone(); run.Step(); before = run.Clone() {
			checkStep(t, before, run)
			// A clone has no margins, so it skips no point.
			if before.Step(); !sameState(before, run) {
				t.Fatalf("trial %d: a clone went another way in iteration %d", trial, run.Iterations)
			}
		}
		rows := slices.SortedFunc(slices.Values(data.Rows()), slices.Compare)
		want := Converged
		if len(slices.CompactFunc(rows, slices.Equal)) < k {
			want = TooFewPoints
		}
		if run.Outcome != want {
			t.Fatalf("trial %d: outcome %d, want %d", trial, run.Outcome, want)
		}
	}
}

func sameState(a, b *KMeans) bool {
	return slices.Equal(a.Centres.Values, b.Centres.Values) && slices.Equal(a.Assignment, b.Assignment) &&
		slices.Equal(a.Changed, b.Changed) && a.Phase == b.Phase && a.Iterations == b.Iterations && a.Outcome == b.Outcome
}

func TestSameRunOnAnyNumberOfCores(t *testing.T) {
	data := pointstest.Blobs(4*chunkRows, 3, 6, 1)
	job := func() *KMeans { return finish(begin(t, data, data.First(9))) }
	one, many := pointstest.OnCores(1, job), pointstest.OnCores(5, job)
	if !sameState(one, many) || pointstest.OnCores(1, one.Inertia) != pointstest.OnCores(5, many.Inertia) {
		t.Errorf("one core ends at %v, and five at %v", one.Centres, many.Centres)
	}
}

func TestRunningSumsKeepNoTraceOfPointsThatLeft(t *testing.T) {
	// The far point starts with the small ones, whose digits its offset would swamp.
	run := finish(begin(t, of(1, 0.1, 0.3, 0.8, 1e15, 1.2e15), of(1, 0, 2.1e15)))
	pointstest.Near(t, "centres", 1e-15, run.Centres.Values, 0.4, 1.1e15)
}
