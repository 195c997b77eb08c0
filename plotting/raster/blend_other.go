//go:build !amd64 || purego

package raster

// Without vector kernels, the plain loops blend every pixel and these are never called.
const vectorised = false

func blendRunVector(*pixel, int, pixel) {}

func blendBlockVector(*pixel, int, *pixel, int, int, int) {}
