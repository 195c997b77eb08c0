// Package som trains Kohonen's self-organising maps.
package som

import (
	"math/rand/v2"
	"slices"

	"aiviz/algo/points"
)

// Outcome says whether a run has ended, and why.
type Outcome uint8

const (
	Running  Outcome = iota
	Finished         // every epoch has been run
)

// Update is what one step did.
type Update struct {
	// Sample is the row of the data that was presented.
	Sample int
	// Winner is the unit that matched it best, the first among equals.
	Winner          int
	SquaredDistance float64
	Rate, Radius    float64
	// Before and After are the winner's weights.
	Before, After []float64
}

// Online is a run that learns from one sample at a time. Its fields are for
// reading only, and the next step may overwrite their contents.
type Online struct {
	Map
	Data   points.Set
	Config Config
	// Steps counts the samples presented so far.
	Steps int
	// Last is the last step. At step 0 its Sample and Winner are −1.
	Last    Update
	Outcome Outcome

	source rand.PCG
	// order holds the rows of the next step's epoch, if shuffled. It is
	// replaced and never changed, so clones share it.
	order []int32
	// distances are the squared ones from the next sample to each unit.
	distances []float64
	gains     gains
}

// NewOnline starts a run on data.
func NewOnline(data points.Set, config Config) (*Online, error) {
	r := &Online{Data: data, Config: config, source: *rand.NewPCG(config.Seed, 0)}
	var err error
	if r.Map, err = config.start(data, rand.New(&r.source)); err != nil {
		return nil, err
	}
	r.Last = Update{Sample: -1, Winner: -1, Before: make([]float64, data.Dim), After: make([]float64, data.Dim)}
	r.beginEpoch()
	r.distances = r.SquaredDistances(data.At(r.nextSample()))
	return r, nil
}

// Step presents one sample x, and moves every unit by the rule.
// It returns false, changing nothing, once the run has ended.
func (r *Online) Step() bool {
	if r.Outcome != Running {
		return false
	}
	u, samples := &r.Last, r.Data.Len()
	u.Sample = r.nextSample()
	u.Winner = r.winner(r.Data.At(u.Sample))
	u.SquaredDistance = r.distances[u.Winner]
	u.Rate = r.Config.Rate.At(r.Steps, samples, r.Config.Epochs)
	u.Radius = r.Config.Radius.At(r.Steps, samples, r.Config.Epochs)
	r.Steps++
	if r.EpochEnded() {
		r.beginEpoch()
	}
	r.weights.Read(u.Before, u.Winner)
	r.learn()
	r.weights.Read(u.After, u.Winner)
	return true
}

func (r *Online) winner(x []float64) int {
	if r.Rule == DotProduct {
		return r.Winner(x)
	}
	return points.Least(r.distances)
}

// learn moves the units, and in the same pass measures them against the next sample.
func (r *Online) learn() {
	if r.gains.ofUnit == nil {
		r.gains = newGains(r.Grid, r.weights.Buffer())
	}
	r.gains.fill(r.Config.Neighbourhood, r.Grid, r.Last.Winner, r.Last.Rate, r.Last.Radius)
	x, next := r.Data.At(r.Last.Sample), r.Data.At(r.nextSample())
	if r.Rule == DotProduct {
		r.weights = points.NewBank(turned(r.Weights(), r.gains.ofUnit, x))
		r.weights.Measure(r.distances, next)
		return
	}
	r.weights.Pull(r.gains.ofUnit, x, r.distances, next)
}

func (r *Online) beginEpoch() {
	if r.Steps == r.TotalSteps() {
		r.Outcome = Finished
		return
	}
	if r.Config.Order == Shuffled {
		order := make([]int32, r.Data.Len())
		for i := range order {
			order[i] = int32(i)
		}
		rand.New(&r.source).Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		r.order = order
	}
}

func (r *Online) nextSample() int {
	place := r.Steps % r.Data.Len()
	if r.order == nil {
		return place
	}
	return int(r.order[place])
}

// TotalSteps is the length of the whole run.
func (r *Online) TotalSteps() int { return r.Config.Epochs * r.Data.Len() }

// Epoch is that of the last step, counted from 1. It is 0 at step 0.
func (r *Online) Epoch() int { return (r.Steps + r.Data.Len() - 1) / r.Data.Len() }

// EpochEnded reports whether the last step completed an epoch.
func (r *Online) EpochEnded() bool { return r.Steps > 0 && r.Steps%r.Data.Len() == 0 }

// H is the share of the rate with which a unit learned in the last step.
func (r *Online) H(unit int) float64 {
	if r.Steps == 0 {
		return 0
	}
	return r.Config.Neighbourhood.H(r.Grid, r.Last.Winner, unit, r.Last.Radius)
}

// Clone returns an independent copy that shares only what never changes.
func (r *Online) Clone() *Online {
	c := *r
	c.weights = r.weights.Clone()
	c.Last.Before, c.Last.After = slices.Clone(r.Last.Before), slices.Clone(r.Last.After)
	c.distances = r.weights.Buffer()
	copy(c.distances, r.distances)
	c.gains = gains{}
	return &c
}

// Bytes is the rough size of what a clone keeps alive.
func (r *Online) Bytes() int {
	return 500 + 8*cap(r.distances)*(r.dim+1) + 16*r.dim + 4*len(r.order)
}
