package cluster

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"aiviz/algo/points"
)

// MaxRestarts is the largest number of starts that BestStart compares.
const MaxRestarts = 10_000

// Init is a way to choose the first centres.
type Init uint8

const (
	PlusPlus   Init = iota // greedy k-means++
	RandomRows             // k different rows, at random
	FirstRows              // the first k rows
)

// Starts describes the starts to choose among.
type Starts struct {
	K    int
	Init Init
	Seed uint64
	// Restarts is the number of starts. Zero means one, as does any number for FirstRows.
	Restarts int
	// Progress, if set, is told of each finished restart, by one goroutine at a time.
	Progress func(done, total int)
}

// Best is the start that ends at the least inertia, the first among equals.
type Best struct {
	// Centres are where it starts. Pass them to NewKMeans.
	Centres points.Set
	// Index is its place among the restarts, from 0.
	Index int
	// Inertias are where each restart ended. A single start is not run, and has none.
	Inertias []float64
}

// BestStart runs k-means to the end from each start, on all cores, and returns
// the best. More restarts add to the same sequence of starts, so they are never
// worse. With fewer rows than centres, some centres coincide.
func BestStart(ctx context.Context, data points.Set, s Starts) (Best, error) {
	if err := s.check(data); err != nil {
		return Best{}, err
	}
	var best Best
	if s.Restarts > 1 && s.Init != FirstRows {
		best.Inertias = s.finalInertias(ctx, data)
		best.Index = points.Least(best.Inertias)
	}
	best.Centres = s.centres(ctx, data, best.Index)
	if err := ctx.Err(); err != nil {
		return Best{}, err
	}
	return best, nil
}

func (s Starts) check(data points.Set) error {
	if err := checkK(s.K); err != nil {
		return err
	}
	if s.Init > FirstRows {
		return fmt.Errorf("unknown way to start: %d", s.Init)
	}
	if s.Restarts < 0 || s.Restarts > MaxRestarts {
		return fmt.Errorf("restarts is %d; it must be from 1 to the limit of %d", s.Restarts, MaxRestarts)
	}
	_, err := data.Measurable()
	return err
}

// finalInertias is meaningless if ctx is cancelled.
func (s Starts) finalInertias(ctx context.Context, data points.Set) []float64 {
	var reporting sync.Mutex
	done := 0
	return points.MapChunks(s.Restarts, 1, func(restart, _ int) float64 {
		if ctx.Err() != nil {
			return 0
		}
		run := settle(ctx, data, s.centres(ctx, data, restart))
		if ctx.Err() != nil {
			return 0
		}
		if s.Progress != nil {
			reporting.Lock()
			done++
			s.Progress(done, s.Restarts)
			reporting.Unlock()
		}
		return run.Inertia()
	})
}

// settle runs k-means to its end, or until ctx is cancelled.
func settle(ctx context.Context, data, centres points.Set) *KMeans {
	run := newKMeans(data, centres)
	for run.Outcome == Running && ctx.Err() == nil {
		run.Step()
	}
	return run
}

// Nth returns the centres of one of the starts, counted from 0.
func (s Starts) Nth(ctx context.Context, data points.Set, restart int) (points.Set, error) {
	if err := s.check(data); err != nil {
		return points.Set{}, err
	}
	return s.centres(ctx, data, restart), ctx.Err()
}

func (s Starts) centres(ctx context.Context, data points.Set, restart int) points.Set {
	random := rand.New(rand.NewPCG(s.Seed, uint64(restart)))
	switch s.Init {
	case RandomRows:
		return data.Sample(s.K, random)
	case FirstRows:
		return data.First(s.K)
	default:
		return plusPlus(ctx, data, s.K, random)
	}
}

// plusPlus draws 2 + ln k candidates for each centre, in proportion to their
// squared distance from the centres so far, and keeps the one that leaves the
// least inertia. It stops short if ctx is cancelled.
func plusPlus(ctx context.Context, data points.Set, k int, random *rand.Rand) points.Set {
	n := data.Len()
	centres := points.New(k, data.Dim)
	candidates := points.New(2+int(math.Log(float64(k))), data.Dim)
	nearest, cumulative := slices.Repeat([]float64{math.Inf(1)}, n), make([]float64, n)
	copy(centres.At(0), data.At(random.IntN(n)))
	for c := 1; c < k && ctx.Err() == nil; c++ {
		points.EachChunk(n, chunkRows, func(start, end int) {
			for i := start; i < end; i++ {
				nearest[i] = min(nearest[i], points.SquaredDistance(data.At(i), centres.At(c-1)))
			}
		})
		total := 0.0
		for i, d := range nearest {
			total += d
			cumulative[i] = total
		}
		for t := range candidates.Len() {
			row, _ := slices.BinarySearch(cumulative, (1-random.Float64())*total)
			copy(candidates.At(t), data.At(row))
		}
		copy(centres.At(c), candidates.At(points.Least(inertiasWith(candidates, data, nearest))))
	}
	return centres
}

// inertiasWith returns the inertia that each candidate would leave, given every
// point's squared distance to the nearest centre so far.
func inertiasWith(candidates, data points.Set, nearest []float64) []float64 {
	bank := points.NewBank(candidates)
	inertias := bank.Buffer()
	for _, sums := range points.MapChunks(data.Len(), chunkRows, func(start, end int) []float64 {
		sums, distances := bank.Buffer(), bank.Buffer()
		for i := start; i < end; i++ {
			bank.Measure(distances, data.At(i))
			for t, d := range distances {
				sums[t] += min(d, nearest[i])
			}
		}
		return sums
	}) {
		for t, sum := range sums {
			inertias[t] += sum
		}
	}
	return inertias
}
