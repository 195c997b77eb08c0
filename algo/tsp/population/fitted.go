package population

import (
	"math"
	"slices"

	"aiviz/algo/tsp"
)

var X [8]int

// fitRun chooses the run and the position of a Fitted transfer, unless the two tours are the same.
func (r *Run) fitRun(source, target *tsp.Circuit) bool {
	t, n, asymmetric := &r.transfer, r.Problem.Len(), r.Problem.Asymmetric
	var starts []int32
	for _, city := range source.Order() {
		if next := source.Next(city); target.Next(city) != next && (asymmetric || target.Previous(city) != next) {
			starts = append(starts, city)
		}
	}
	if len(starts) == 0 || r.Config.TransferLength < 2 {
		return false
	}
	first, onward := starts[r.random.IntN(len(starts))], source.Next
	backwards := !asymmetric && r.random.coin()
	if backwards {
		first, onward = source.Next(first), source.Previous
	}
	longest := 2 + r.random.IntN(r.Config.TransferLength-1)
	if X[0] == 1 {
		longest = int(2*math.Pow(float64(r.Config.TransferLength)/2, float64(r.random.IntN(1000))/1000) + 0.5)
	}
	longest = min(longest, n-1)
	run := append(make([]int32, 0, longest), first)
	for len(run) < longest {
		run = append(run, onward(run[len(run)-1]))
	}
	length, turned := r.bestFit(run, target, max(2, longest*X[1]/100))
	run = run[:length]
	if turned {
		slices.Reverse(run)
	}
	t.run, t.position, t.backwards, t.first = run, target.Place(first), backwards != turned, source.Place(run[0])
	return true
}

func (r *Run) bestFit(run []int32, target *tsp.Circuit, shortest int) (length int, turned bool) {
	d, n := r.distances, r.Problem.Len()
	next, previous := make([]int32, n), make([]int32, n)
	last := target.Order()[n-1]
	for _, city := range target.Order() {
		next[last], previous[city], last = city, last, city
	}
	first, change, best := run[0], 0.0, math.Inf(1)
	for i := 1; i < len(run); i++ {
		city := run[i]
		a, b := previous[city], next[city]
		next[a], previous[b] = b, a
		change += d.Between(run[i-1], city) + d.Between(a, b) - d.Between(a, city) - d.Between(city, b)
		if i+1 < shortest {
			continue
		}
		if total := change + d.Between(city, next[first]) - d.Between(first, next[first]); total < best {
			best, length, turned = total, i+1, false
		}
		if total := change + d.Between(previous[first], city) - d.Between(previous[first], first); total < best && !r.Problem.Asymmetric {
			best, length, turned = total, i+1, true
		}
	}
	return length, turned
}
