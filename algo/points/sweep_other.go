//go:build !amd64 || purego

package points

func sweep(values, gains, toward, from, distances []float64) {
	sweepPlain(values, gains, toward, from, distances)
}
