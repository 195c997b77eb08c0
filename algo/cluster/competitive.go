package cluster

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/points"
)

// The limits of competitive learning.
const (
	MaxEpochs = 10_000
	// maxHebbianValue keeps the squared length of x·y finite.
	maxHebbianValue = 1e70
)

// Rule is how the winner is chosen, and how it learns.
type Rule uint8

const (
	// Nearest moves the nearest unit towards the sample: Δw = α·(x − w).
	Nearest Rule = iota
	// Hebb gives Δw = α·x·y to the unit with the largest activity y = w·x, and normalises it.
	Hebb
	// HebbBinary is Hebb with the winner's output y = 1.
	HebbBinary
)

// Clock is what t counts in the rate K/t.
type Clock uint8

const (
	EpochClock  Clock = iota
	SampleClock       // all the samples shown
	WinClock          // the winner's own wins; with K = 1 a unit is then the mean of what it has won
)

// Contest describes winner-take-all learning.
type Contest struct {
	Rule Rule
	// Gain is K in the rate α = K/t. The rate is never more than 1.
	Gain   float64
	Clock  Clock
	Epochs int
	// InOrder shows the samples as given, instead of shuffling them for each epoch.
	InOrder bool
	Seed    uint64
}

// Competitive is a run of winner-take-all learning, a sample a step. Its fields
// are for reading only, and the next step may overwrite their contents.
type Competitive struct {
	Contest
	Data, Units points.Set
	// Wins counts the samples that each unit has won.
	Wins []int
	// Shown counts the steps, and Epoch is that of the last one, from 1.
	Shown, Epoch int
	// The last step showed row Sample. Winner, the first among equals, had the
	// weights Before, and learned at Rate, for t = Time.
	Sample, Winner, Time int
	Before               []float64
	Rate                 float64
	// Under the Hebbian rules, Output is y, Grown is w + Δw, and Length is that
	// vector's. If it has none, the winner stays as it was.
	Output, Length float64
	Grown          []float64
	Outcome        Outcome

	random rand.PCG
	// order is replaced and never overwritten, so clones share it.
	order []int
}

// NewCompetitive starts a run on data from a copy of the given units. The
// Hebbian rules normalise those that have a length.
func NewCompetitive(data, units points.Set, contest Contest) (*Competitive, error) {
	if err := contest.check(data, units); err != nil {
		return nil, err
	}
	r := &Competitive{
		Contest: contest, Data: data, Units: units.Clone(), Wins: make([]int, units.Len()),
		Before: make([]float64, data.Dim), Grown: make([]float64, data.Dim), random: *rand.NewPCG(contest.Seed, MaxRestarts),
	}
	if r.Rule != Nearest {
		for _, w := range r.Units.Rows() {
			normalise(w, w)
		}
	}
	return r, nil
}

func (c Contest) check(data, units points.Set) error {
	switch {
	case c.Rule > HebbBinary || c.Clock > WinClock:
		return fmt.Errorf("unknown rule %d or clock %d", c.Rule, c.Clock)
	case !(c.Gain > 0):
		return fmt.Errorf("the gain K is %v; it must be more than 0", c.Gain)
	case c.Epochs < 1 || c.Epochs > MaxEpochs:
		return fmt.Errorf("epochs is %d; it must be from 1 to the limit of %d", c.Epochs, MaxEpochs)
	}
	if err := checkStart(data, units); err != nil {
		return err
	}
	if c.Rule != Nearest && max(slices.Max(data.Values), -slices.Min(data.Values)) > maxHebbianValue {
		return errors.New("the values are so large that Hebb's products overflow; scale the data")
	}
	return nil
}

// normalise sets dst to v at length 1, unless v has no length. It returns the length.
func normalise(dst, v []float64) float64 {
	length := floats.Norm(v, 2)
	for j := 0; j < len(v) && length > 0; j++ {
		dst[j] = v[j] / length
	}
	return length
}

// Step shows one sample. It returns false, changing nothing, once the run has ended.
func (r *Competitive) Step() bool {
	if r.Outcome != Running {
		return false
	}
	r.Sample = r.nextSample()
	x := r.Data.At(r.Sample)
	r.Winner = r.winner(x)
	r.Wins[r.Winner]++
	r.Time = [...]int{EpochClock: r.Epoch, SampleClock: r.Shown, WinClock: r.Wins[r.Winner]}[r.Clock]
	r.Rate = min(1, r.Gain/float64(r.Time))
	r.learn(r.Units.At(r.Winner), x)
	if r.Shown == r.Epochs*r.Data.Len() {
		r.Outcome = IterationLimit
	}
	return true
}

func (r *Competitive) nextSample() int {
	place := r.Shown % r.Data.Len()
	r.Shown++
	if place == 0 {
		r.Epoch++
	}
	if r.InOrder {
		return place
	}
	if place == 0 {
		r.order = rand.New(&r.random).Perm(r.Data.Len())
	}
	return r.order[place]
}

func (r *Competitive) winner(x []float64) int {
	if r.Rule == Nearest {
		winner, _ := r.Units.Nearest(x)
		return winner
	}
	winner, largest := 0, Activity(r.Units.At(0), x)
	for c := 1; c < len(r.Wins); c++ {
		if y := Activity(r.Units.At(c), x); y > largest {
			winner, largest = c, y
		}
	}
	return winner
}

// Activity is the dot product w·x, rounded alike on every processor.
func Activity(w, x []float64) float64 { return points.Dot(x, w) }

func (r *Competitive) learn(w, x []float64) {
	copy(r.Before, w)
	if r.Rule == Nearest {
		for j, v := range x {
			w[j] += float64(r.Rate * (v - w[j]))
		}
		return
	}
	if r.Output = 1; r.Rule == Hebb {
		r.Output = Activity(w, x)
	}
	for j, v := range x {
		r.Grown[j] = w[j] + float64(r.Rate*v*r.Output)
	}
	r.Length = normalise(w, r.Grown)
}

// EndsEpoch reports whether the last step showed an epoch's last sample.
func (r *Competitive) EndsEpoch() bool { return r.Shown > 0 && r.Shown%r.Data.Len() == 0 }

// Clone returns an independent copy that shares only what never changes.
func (r *Competitive) Clone() *Competitive {
	c := *r
	c.Units, c.Wins, c.Before, c.Grown = r.Units.Clone(), slices.Clone(r.Wins), slices.Clone(r.Before), slices.Clone(r.Grown)
	return &c
}

// Bytes is the rough size of what a clone keeps alive. An epoch's order is
// shared by the several clones that are made within it.
func (r *Competitive) Bytes() int { return 400 + 8*len(r.Units.Values) + 8*len(r.Wins) + len(r.order) }
