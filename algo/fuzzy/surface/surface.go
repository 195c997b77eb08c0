// Package surface looks at a fuzzy system as a whole: its output over two of
// its inputs, and the rules that contradict each other.
package surface

import (
	"math"
	"runtime"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/algo/points"
)

// Slice says which surface to sample.
type Slice struct {
	// Across and Up are inputs, whose ranges the samples span from end to end. Up is ignored if Rows is 1.
	Across, Up    int
	Columns, Rows int
	Output        int
	// Inputs gives the other inputs their values.
	Inputs []float64
}

// Sampler evaluates slices of one system, on all cores. It is not safe for concurrent use.
type Sampler struct {
	system *fuzzy.System
	// idle holds the engines that have been compiled, and nil for those that a core may yet need.
	idle chan *fuzzy.Engine
}

// WithoutDefaults returns a system like s whose outputs are NaN wherever no rule fires.
func WithoutDefaults(s *fuzzy.System) *fuzzy.System {
	bare := *s
	bare.Outputs = slices.Clone(s.Outputs)
	for o := range bare.Outputs {
		bare.Outputs[o].HasDefault, bare.Outputs[o].LockPrevious = false, false
	}
	return &bare
}

// NewSampler prepares a valid system. A sample is NaN wherever no rule fires, whatever its default.
func NewSampler(s *fuzzy.System) *Sampler {
	sampler := &Sampler{system: WithoutDefaults(s), idle: make(chan *fuzzy.Engine, runtime.GOMAXPROCS(0))}
	for range cap(sampler.idle) {
		sampler.idle <- nil
	}
	return sampler
}

// Place is where sample i of n lies in a variable's range.
func Place(v fuzzy.Variable, i, n int) float64 {
	if i == n-1 {
		return v.Max
	}
	return v.Min + (v.Max-v.Min)*float64(i)/float64(n-1)
}

// Sample returns the output row by row, from the least Up.
func (s *Sampler) Sample(slice Slice) []float64 {
	const chunk = 256
	values := slices.Repeat([]float64{math.NaN()}, slice.Columns*slice.Rows)
	points.EachChunk(len(values), chunk, func(start, end int) {
		engine := <-s.idle
		if engine == nil {
			engine, _ = fuzzy.Compile(s.system)
		}
		defer func() { s.idle <- engine }()
		inputs, outputs := slices.Clone(slice.Inputs), make([]float64, len(s.system.Outputs))
		for i := start; i < end && engine != nil; i++ {
			if slice.Rows > 1 {
				inputs[slice.Up] = Place(s.system.Inputs[slice.Up], i/slice.Columns, slice.Rows)
			}
			inputs[slice.Across] = Place(s.system.Inputs[slice.Across], i%slice.Columns, slice.Columns)
			engine.Evaluate(inputs, outputs)
			values[i] = outputs[slice.Output]
		}
	})
	return values
}
