package som

import (
	"fmt"
	"math"
)

// Decay is the way in which a Schedule changes.
type Decay uint8

const (
	// Linear gives From + (To − From)·t/T for step t of T, counting t from 0.
	Linear Decay = iota
	// Geometric starts at From, and is multiplied by Factor after every epoch.
	Geometric
	// Exponential gives From·(To/From)^(t/T).
	Exponential
)

// Schedule gives the rate or the radius at each step.
type Schedule struct {
	Decay    Decay
	From, To float64
	Factor   float64
}

// At returns the value for a step, counted from 0, of a run of the given epochs
// over the given number of samples.
func (s Schedule) At(step, samples, epochs int) float64 {
	if s.Decay == Geometric {
		return s.From * math.Pow(s.Factor, float64(step/samples))
	}
	done := float64(step) / float64(max(1, samples*epochs))
	if s.Decay == Exponential {
		return math.Pow(s.From, 1-done) * math.Pow(s.To, done)
	}
	return s.From + float64((s.To-s.From)*done)
}

func (s Schedule) check(name string, most float64) error {
	within := func(v, most float64) bool { return v >= 0 && v <= most }
	switch {
	case s.Decay > Exponential:
		return fmt.Errorf("%s: unknown decay %d", name, s.Decay)
	case !within(s.From, most):
		return fmt.Errorf("the %s starts at %g; it must be from 0 to %g", name, s.From, most)
	case s.Decay != Geometric && !within(s.To, most):
		return fmt.Errorf("the %s ends at %g; it must be from 0 to %g", name, s.To, most)
	case s.Decay == Exponential && min(s.From, s.To) == 0:
		return fmt.Errorf("the %s goes from %g to %g; an exponential decay needs both above 0", name, s.From, s.To)
	case s.Decay == Geometric && !within(s.Factor, 1):
		return fmt.Errorf("the %s's factor is %g; it must be from 0 to 1", name, s.Factor)
	}
	return nil
}
