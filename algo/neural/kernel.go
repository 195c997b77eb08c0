package neural

import "math"

// tanhTable holds tanh at the multiples of 1/tanhGrain, out to where it rounds to ±1.
var tanhTable = func() (table [2*tanhReach*tanhGrain + 1]float64) {
	for i := range table {
		table[i] = math.Tanh(float64(i)/tanhGrain - tanhReach)
	}
	return table
}()

const tanhReach, tanhGrain = 20, 128

// tanhAll is math.Tanh to within a few roundings, and several times faster. It splits v into
// a tabled a and a tiny r, whose series is short, and adds them by the formula for tanh(a + r).
func tanhAll(outputs, sums []float64) {
	outputs = outputs[:len(sums)]
	for j, v := range sums {
		if !(v*v < tanhReach*tanhReach) {
			outputs[j] = math.Tanh(v)
			continue
		}
		i := int(v*tanhGrain + (tanhReach*tanhGrain + 0.5))
		r := v - float64(i-tanhReach*tanhGrain)*(1.0/tanhGrain)
		squared := r * r
		a, b := tanhTable[i], r+r*squared*(squared*(2.0/15)-1.0/3)
		outputs[j] = (a + b) / (1 + a*b)
	}
}

// weigh fills in each unit's bias + w·x. It takes units in pairs, which halves the reading of x.
func weigh(sums, weights, x []float64) {
	n, j := len(x)+1, 0
	for ; j+1 < len(sums); j += 2 {
		first, second := weights[j*n+1:][:len(x)], weights[j*n+n+1:][:len(x)]
		a, b := weights[j*n], weights[j*n+n]
		for i, xi := range x {
			a += first[i] * xi
			b += second[i] * xi
		}
		sums[j], sums[j+1] = a, b
	}
	if j < len(sums) {
		row, a := weights[j*n+1:][:len(x)], weights[j*n]
		for i, xi := range x {
			a += row[i] * xi
		}
		sums[j] = a
	}
}

// passBack adds Σ δ·w to the blame of a layer's sources, leaving out the first skip of them.
func passBack(blame, weights, deltas []float64, skip int) {
	n, j := len(blame)+skip+1, 0
	for ; j+1 < len(deltas); j += 2 {
		first, second := weights[j*n+skip+1:][:len(blame)], weights[j*n+n+skip+1:][:len(blame)]
		a, b := deltas[j], deltas[j+1]
		for i := range blame {
			blame[i] += a*first[i] + b*second[i]
		}
	}
	if j < len(deltas) {
		row, a := weights[j*n+skip+1:][:len(blame)], deltas[j]
		for i := range blame {
			blame[i] += a * row[i]
		}
	}
}

// gather adds δ·x to the entry of each weight of a layer, and δ to that of each bias.
func gather(descent, deltas, x []float64) {
	n, j := len(x)+1, 0
	for ; j+1 < len(deltas); j += 2 {
		first, second := descent[j*n+1:][:len(x)], descent[j*n+n+1:][:len(x)]
		a, b := deltas[j], deltas[j+1]
		descent[j*n] += a
		descent[j*n+n] += b
		for i, xi := range x {
			first[i] += a * xi
			second[i] += b * xi
		}
	}
	if j < len(deltas) {
		row, a := descent[j*n+1:][:len(x)], deltas[j]
		descent[j*n] += a
		for i, xi := range x {
			row[i] += a * xi
		}
	}
}
