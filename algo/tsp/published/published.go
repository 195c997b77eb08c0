// Package published recognises well-known problems, whose optimal lengths
// TSPLIB and the University of Waterloo's VLSI collection publish.
package published

import (
	"math"

	"aiviz/algo/tsp"
)

// Problem is a well-known one.
type Problem struct {
	Name        string
	Cities      int
	Optimum     float64
	fingerprint uint64
}

// Recognise goes by a problem's distances and not by its name, so an edited copy is not taken for the original.
func Recognise(p *tsp.Problem) (Problem, bool) {
	for _, known := range problems() {
		if known.Cities == p.Len() && known.fingerprint == fingerprint(p) {
			return known, true
		}
	}
	return Problem{}, false
}

// fingerprint does not depend on the order of cities with coordinates.
func fingerprint(p *tsp.Problem) uint64 {
	mix := func(a uint64, b float64) uint64 {
		x := (a ^ math.Float64bits(b)) * 0x9e3779b97f4a7c15
		return x ^ x>>29
	}
	sum := mix(uint64(len(p.FixedEdges)), float64(p.Metric))
	for _, c := range p.Coords {
		sum += mix(mix(1, c.X), c.Y)
	}
	for i, d := range p.Matrix {
		if i%(p.Len()+1) != 0 {
			sum += mix(mix(2, float64(i)), d)
		}
	}
	return sum
}
