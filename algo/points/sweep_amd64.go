//go:build !purego

package points

import "golang.org/x/sys/cpu"

func sweep(values, gains, toward, from, distances []float64) {
	if cpu.X86.HasAVX {
		sweepAVX(values, gains, toward, from, distances)
	} else {
		sweepPlain(values, gains, toward, from, distances)
	}
}

// sweepAVX is sweepPlain, four lanes to an instruction. It checks no bounds.
//
//go:noescape
func sweepAVX(values, gains, toward, from, distances []float64)
