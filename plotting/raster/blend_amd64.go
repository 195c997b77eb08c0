//go:build !purego

package raster

import "golang.org/x/sys/cpu"

var vectorised = cpu.X86.HasAVX2

// The kernels give exactly what pixel.over gives. They take a positive multiple
// of lanes as the width, and at least one row.

//go:noescape
func blendRunVector(run *pixel, width int, colour pixel)

//go:noescape
func blendBlockVector(dst *pixel, dstStride int, src *pixel, srcStride, width, height int)
