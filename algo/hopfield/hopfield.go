// Package hopfield stores patterns of +1 and −1 by Hebb's rule, and recalls them a unit at a time.
//
// The weights are wᵢⱼ = Σ xᵢ·xⱼ over the patterns, with wᵢᵢ = 0, and the energy is
// E = −½ Σᵢ Σⱼ wᵢⱼ·sᵢ·sⱼ. Every number is whole, so ties are exact.
package hopfield

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// The limits of a memory.
const (
	MaxUnits    = 4096
	MaxPatterns = 500
)

// Pattern has +1 or −1 for each unit.
type Pattern []int8

// Order is the order in which a sweep visits the units.
type Order uint8

const (
	Shuffled Order = iota // anew for each sweep
	InTurn
)

// Phase is what a step does.
type Phase uint8

const (
	Started Phase = iota // step 0: every weight is 0
	Store                // one pattern is added to the weights
	Update               // one unit takes the sign of its field, or stays if that is 0
)

// Run stores the patterns, and then settles from a cue. Its fields are for reading only.
type Run struct {
	Patterns []Pattern
	// Stored counts the patterns that are in the weights.
	Stored int
	State  Pattern
	// Overlaps has Σ xᵢ·sᵢ for each pattern: the number of units for a match, and minus that for its inverse.
	Overlaps []int
	Energy   int
	Phase    Phase
	// Unit is the last one updated, from the state Was, by the Field Σ wᵢⱼ·sⱼ.
	Unit, Field int
	Was         int8
	// Sweep counts from 1. It has Visited so many units, and Flips of them changed.
	Sweep, Visited, Flips int
	// Settled is set by a whole sweep without a flip, which ends the run. Each flip lowers the energy, so one comes.
	Settled bool

	order  Order
	random rand.PCG
	// visits is replaced and never changed, so clones share it.
	visits []int
}

// New starts a run. It keeps the patterns, and copies the cue.
func New(patterns []Pattern, cue Pattern, order Order, seed uint64) (*Run, error) {
	if err := checkSize(len(cue), len(patterns)); err != nil {
		return nil, err
	}
	if err := cue.check(len(cue)); err != nil {
		return nil, fmt.Errorf("the cue: %w", err)
	}
	r := &Run{Patterns: patterns, State: slices.Clone(cue), order: order, random: *rand.NewPCG(seed, 0)}
	for p, pattern := range patterns {
		if err := pattern.check(len(cue)); err != nil {
			return nil, fmt.Errorf("pattern %d: %w", p+1, err)
		}
		r.Overlaps = append(r.Overlaps, pattern.Overlap(cue))
	}
	return r, nil
}

func checkSize(units, patterns int) error {
	if patterns < 1 || patterns > MaxPatterns {
		return fmt.Errorf("there are %d patterns; there must be from 1 to the limit of %d", patterns, MaxPatterns)
	}
	if units < 1 || units > MaxUnits {
		return fmt.Errorf("there are %d units; there must be from 1 to the limit of %d", units, MaxUnits)
	}
	return nil
}

// Step stores a pattern or updates a unit. It returns false, changing nothing, once the run has ended.
func (r *Run) Step() bool {
	switch {
	case r.Settled:
		return false
	case r.Stored < len(r.Patterns):
		overlap := r.Overlaps[r.Stored]
		r.Phase, r.Stored, r.Energy = Store, r.Stored+1, r.Energy-(overlap*overlap-len(r.State))/2
	default:
		r.update(r.nextUnit())
		r.Settled = r.Visited == len(r.State) && r.Flips == 0
	}
	return true
}

func (r *Run) nextUnit() int {
	if r.Sweep == 0 || r.Visited == len(r.State) {
		r.Sweep, r.Visited, r.Flips = r.Sweep+1, 0, 0
		if r.order == Shuffled {
			r.visits = rand.New(&r.random).Perm(len(r.State))
		}
	}
	unit := r.Visited
	if r.Visited++; r.order == Shuffled {
		return r.visits[unit]
	}
	return unit
}

func (r *Run) update(i int) {
	r.Phase, r.Unit, r.Was, r.Field = Update, i, r.State[i], r.FieldAt(i)
	if r.Field*int(r.Was) >= 0 {
		return
	}
	r.State[i] = -r.Was
	r.Flips++
	r.Energy += r.EnergyChange()
	for p, pattern := range r.Patterns {
		r.Overlaps[p] += 2 * int(pattern[i]*r.State[i])
	}
}

// EnergyChange is what the last update did to the energy.
func (r *Run) EnergyChange() int { return -int(r.State[r.Unit]-r.Was) * r.Field }

// FieldAt is Σⱼ wᵢⱼ·sⱼ. Going by the overlaps takes a term for each pattern, and needs no matrix.
func (r *Run) FieldAt(i int) int {
	field := -r.Stored * int(r.State[i])
	for p, pattern := range r.Patterns[:r.Stored] {
		field += int(pattern[i]) * r.Overlaps[p]
	}
	return field
}

// Weights returns row i of the weight matrix.
func (r *Run) Weights(i int) []int {
	row := make([]int, len(r.State))
	for _, pattern := range r.Patterns[:r.Stored] {
		for j, x := range pattern {
			row[j] += int(x * pattern[i])
		}
	}
	row[i] = 0
	return row
}

// Clone returns a copy that continues exactly as r would.
func (r *Run) Clone() *Run {
	c := *r
	c.State, c.Overlaps = slices.Clone(r.State), slices.Clone(r.Overlaps)
	return &c
}

// Bytes is roughly what a clone keeps alive.
func (r *Run) Bytes() int { return 200 + len(r.State) + 8*(len(r.Overlaps)+len(r.visits)) }
