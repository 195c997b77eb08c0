package som

import (
	"math/rand/v2"
	"slices"

	"aiviz/algo/points"
)

// Phase is what a step of a Batch did.
type Phase uint8

const (
	Started  Phase = iota // step 0
	Assigned              // samples found their winners
	Averaged              // some units worked out their next weights
	Moved                 // the last units did so, and all moved
)

// stepWork bounds the arithmetic of a batch step, so that a large run can be
// stopped or replayed at any moment.
const stepWork = 1 << 23

// Batch is a run that learns from all samples at once. In each epoch, every
// sample finds its winner, and then every unit moves to the mean of the samples,
// weighted by h. A small run takes two steps for that, and a large one cuts each
// into parts. It has no use for a rate or an order. Its fields are for reading only.
type Batch struct {
	Map
	Data   points.Set
	Config Config
	// Epoch is that of the last step, counted from 1, and Radius is its radius.
	Steps, Epoch int
	Radius       float64
	Phase        Phase
	// From and To are the samples, or the units, that the last step dealt with, To excluded.
	From, To int
	// Hits counts the samples that each unit has won in this epoch, and Means has their mean.
	Hits    []int
	Means   points.Set
	Outcome Outcome

	next points.Set
}

// NewBatch starts a run on data.
func NewBatch(data points.Set, config Config) (*Batch, error) {
	config.Rate = Schedule{}
	start, err := config.start(data, rand.New(rand.NewPCG(config.Seed, 0)))
	if err != nil {
		return nil, err
	}
	units := config.Grid.Units()
	r := &Batch{Map: start, Data: data, Config: config, Hits: make([]int, units), Means: points.New(units, data.Dim), next: start.Weights()}
	if config.Epochs == 0 {
		r.Outcome = Finished
	}
	return r, nil
}

// BatchRadius is the radius of a Batch's epoch, counted from 1. The last epoch has the schedule's end.
func (c Config) BatchRadius(epoch int) float64 { return c.Radius.At(epoch-1, 1, c.Epochs-1) }

// Step assigns samples or averages units, on all cores. It returns false,
// changing nothing, once the run has ended.
func (r *Batch) Step() bool {
	if r.Outcome != Running {
		return false
	}
	r.Steps++
	switch {
	case r.Phase == Started || r.Phase == Moved:
		r.Epoch++
		r.Radius = r.Config.BatchRadius(r.Epoch)
		clear(r.Hits)
		clear(r.Means.Values)
		r.assign(0)
	case r.Phase == Averaged:
		r.average(r.To)
	case r.To < r.Data.Len():
		r.assign(r.To)
	default:
		r.average(0)
	}
	return true
}

func (r *Batch) samplesInStep() int { return max(8, stepWork/(r.Grid.Units()*r.dim)) }

func (r *Batch) unitsInStep() int {
	return max(8, stepWork/(min(r.Grid.Units(), r.Data.Len())*(r.dim+8)))
}

// TotalSteps is the length of the whole run.
func (r *Batch) TotalSteps() int {
	return r.Config.Epochs * ((r.Data.Len()-1)/r.samplesInStep() + (r.Grid.Units()-1)/r.unitsInStep() + 2)
}

func (r *Batch) assign(from int) {
	r.Phase, r.From, r.To = Assigned, from, min(r.Data.Len(), from+r.samplesInStep())
	winners := make([]int32, r.To-from)
	points.EachChunk(len(winners), r.chunk(), func(start, end int) {
		mismatches := r.weights.Buffer()
		for i := start; i < end; i++ {
			winners[i] = int32(r.rank(mismatches, r.Data.At(from+i)))
		}
	})
	for i, unit := range winners {
		r.Hits[unit]++
		mean := r.Means.At(int(unit))
		for j, x := range r.Data.At(from + i) {
			mean[j] += (x - mean[j]) / float64(r.Hits[unit])
		}
	}
}

func (r *Batch) average(from int) {
	r.Phase, r.From, r.To = Averaged, from, min(r.Grid.Units(), from+r.unitsInStep())
	voters := newVoters(r)
	points.EachChunk(r.To-from, max(1, r.unitsInStep()/16), func(start, end int) {
		votes, mean := make([]float64, len(voters.cells)), make([]float64, r.dim)
		for unit := from + start; unit < from+end; unit++ {
			if voters.average(mean, votes, unit) && (r.Rule == Nearest || normalise(mean)) {
				copy(r.next.At(unit), mean)
			}
		}
	})
	if r.To < r.Grid.Units() {
		return
	}
	r.Phase, r.weights = Moved, points.NewBank(r.next)
	if r.Epoch == r.Config.Epochs {
		r.Outcome = Finished
	}
}

// Clone returns an independent copy that shares only what never changes.
func (r *Batch) Clone() *Batch {
	c := *r
	// The bank is replaced and never changed.
	c.Hits, c.Means, c.next = slices.Clone(r.Hits), r.Means.Clone(), r.next.Clone()
	return &c
}

// Bytes is the rough size of what a clone keeps alive.
func (r *Batch) Bytes() int { return 500 + 8*r.Grid.Units()*(3*r.dim+1) }
