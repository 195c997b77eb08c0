package fuzzy

import (
	"math"
	"slices"
)

type output struct {
	*Output
	sum      mass // strengths, and strengths times values
	sweep    *sweep
	pending  []pending
	places   []int // by group: 1 + its place in pending, or 0
	previous float64

	gamma       float64
	curves      []curve // by term
	conclusions int
	sets        []set
	rules       []int     // by set: how many rules conclude it
	peaks       []float64 // by set; NaN until needed
	alone       *sweep    // for the peaks; nil until needed
	table       *table
	dynamic     bool // a set's formula uses other variables, so the table keeps changing
}

type pending struct {
	*conclusion
	weight float64
}

func (o *output) prepare() error {
	for _, s := range o.sets {
		for i := range s.x {
			o.dynamic = o.dynamic || s.formula.Uses(i)
		}
	}
	o.pending = make([]pending, 0, o.conclusions)
	return o.tabulate()
}

func (o *output) tabulate() error {
	sets := slices.Clone(o.sets)
	for i := range sets {
		sets[i].values = slices.Clone(sets[i].values)
		if o.dynamic {
			o.peaks[i] = math.NaN()
		}
	}
	t, err := newTable(sets, o.Min, o.Max, o.gamma)
	if err != nil {
		return err
	}
	aggregation := o.Aggregation
	if o.Defuzzifier == CentreOfSums {
		aggregation = Sum
	}
	o.table, o.sweep, o.alone = t, newSweep(t, aggregation, o.rules), nil
	o.sweep.useKernels(o.Defuzzifier)
	return nil
}

func (o *output) peak(set int) float64 {
	if math.IsNaN(o.peaks[set]) {
		if o.alone == nil {
			o.alone = newSweep(o.table, Maximum, nil)
			o.alone.maximaOnly = true
		}
		o.alone.single(set, 1)
		o.peaks[set] = o.alone.defuzzify(MeanOfMaxima)
	}
	return o.peaks[set]
}

// postpone lists a conclusion, or gathers it with its group.
func (o *output) postpone(c *conclusion, strength float64, gather bool) {
	if gather {
		if place := o.places[c.group]; place > 0 {
			p := &o.pending[place-1]
			p.weight = o.Aggregation.Apply(p.weight, strength, o.gamma)
			return
		}
		o.places[c.group] = len(o.pending) + 1
	}
	o.pending = append(o.pending, pending{c, strength})
}

// takePending empties the list. What it returns lasts until the next postpone.
func (o *output) takePending() []pending {
	list := o.pending
	o.pending = list[:0]
	clear(o.places)
	return list
}

// weigh applies a weighted defuzzifier.
func weigh(d Defuzzifier, sum mass) float64 {
	if d == WeightedSum && sum.area >= leastArea {
		return sum.moment
	}
	return sum.centroid()
}

// finish defuzzifies what the rules have concluded, and clears it.
func (o *output) finish(values []float64) (value float64, fired bool) {
	if o.Defuzzifier.Weighted() {
		sum := o.sum
		o.sum = mass{}
		if len(o.pending) > 0 {
			for _, p := range o.takePending() {
				sum.add(mass{1, p.value(p.weight, values)}, p.weight)
			}
		}
		return weigh(o.Defuzzifier, sum), sum.area >= leastArea
	}
	if o.dynamic {
		list := o.takePending()
		if o.tabulate() != nil {
			return math.NaN(), true
		}
		for _, p := range list {
			o.sweep.conclude(p.set, p.weight)
		}
	}
	value = o.sweep.infer(o.Defuzzifier)
	o.sweep.clear()
	return value, !math.IsNaN(value)
}

// settle applies the default and the locks.
func (o *output) settle(value float64, fired bool) (float64, Source) {
	switch {
	case fired && value-value == 0:
		return o.lock(value), FromRules
	case fired:
		return math.NaN(), NotFinite
	case o.LockPrevious && !math.IsNaN(o.previous):
		return o.previous, FromPrevious
	case o.HasDefault:
		return o.lock(o.Default), FromDefault
	}
	return math.NaN(), NoRuleFired
}
