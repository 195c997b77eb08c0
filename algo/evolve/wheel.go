package evolve

import (
	"math"
	"slices"
)

// Scaling says how a roulette wheel turns a fitness, which is minus the cost, into a weight.
type Scaling uint8

const (
	// Shifted adds a fixed offset, which is 0 for the raw fitness. If a weight would then be
	// negative, the wheel is Windowed instead.
	Shifted Scaling = iota
	// Windowed subtracts the lowest finite fitness, so that the worst individual has no share.
	Windowed
)

// Wheel gives each individual a share in proportion to its weight.
type Wheel struct {
	// Scaling is the one that was used, and Offset what it added to each fitness.
	Scaling Scaling
	Offset  float64
	// Even says that the weights are just 1 and 0, since the fitness gave no proportions.
	Even    bool
	Weights []float64
	Total   float64
	Shares  []float64
	// Edges holds the running sum of the shares: where each slice ends.
	Edges []float64
}

// RouletteWheel weighs each individual by its fitness. A fitness of NaN or -Inf has no share.
// If the best fitness is +Inf or not finite, or all weights are 0, the best share the wheel evenly.
func RouletteWheel(costs []float64, scaling Scaling, offset float64) Wheel {
	best, worst := math.NaN(), math.Inf(-1)
	for _, cost := range costs {
		if Cheaper(cost, best) {
			best = cost
		}
		if finite(cost) {
			worst = max(worst, cost)
		}
	}
	if finite(worst) && (scaling == Windowed || offset < worst) {
		scaling, offset = Windowed, worst
	}
	w := newWheel(len(costs))
	w.Scaling, w.Offset, w.Even = scaling, offset, !finite(best) || offset == best
	scale := 1.0
	if max(math.Abs(offset), math.Abs(best)) > 1e300 {
		scale = 0x1p-16 // The total would overflow.
	}
	for i, cost := range costs {
		switch {
		case w.Even && !Cheaper(best, cost):
			w.Weights[i] = 1
		case !w.Even && finite(cost):
			w.Weights[i] = offset*scale - cost*scale
		}
	}
	w.divide()
	return w
}

// RankWheel weighs the worst of n individuals 1 and the best n. Equals get the mean of their
// ranks, and NaN ranks below everything else.
func RankWheel(costs []float64) Wheel {
	n, order, w := len(costs), Ranking(costs), newWheel(len(costs))
	for from, to := 0, 0; from < n; from = to {
		for to < n && !Cheaper(costs[order[from]], costs[order[to]]) {
			to++
		}
		for _, i := range order[from:to] {
			w.Weights[i] = float64(n) - float64(from+to-1)/2
		}
	}
	w.divide()
	return w
}

func newWheel(n int) Wheel {
	block := make([]float64, 3*n)
	return Wheel{Weights: block[:n:n], Shares: block[n : 2*n : 2*n], Edges: block[2*n:]}
}

func (w *Wheel) divide() {
	for i, weight := range w.Weights {
		w.Total += weight
		w.Edges[i] = w.Total
	}
	for i, weight := range w.Weights {
		w.Shares[i], w.Edges[i] = weight/w.Total, w.Edges[i]/w.Total
	}
}

// Pick returns the individual under the pointer, which is from 0 up to, but not including, 1.
func (w *Wheel) Pick(pointer float64) int {
	i, _ := slices.BinarySearch(w.Edges, math.Nextafter(pointer, 1))
	return i
}

// Middle is the pointer at the middle of an individual's slice.
func (w *Wheel) Middle(i int) float64 { return w.Edges[i] - w.Shares[i]/2 }
