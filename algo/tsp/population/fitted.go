package population

import (
	"math"
	"slices"

	"aiviz/algo/tsp"
)

var X = [10]int{1, 70, 1, 50, 15, 10, 1, 40, 5}

// fit is a run of the source, and a place for it beside the target's anchor city.
type fit struct {
	anchor, first int32
	length        int
	// backwards reads the source backwards from first; turned puts the run before the anchor, turned round.
	backwards, turned bool
	change            float64
}

// fitter is scratch space for trying runs on a target.
type fitter struct {
	next, previous []int32
	// lacking holds the cities whose edge onward in the source is not in the target.
	lacking []int32
	run     []int32
}

// fitRun chooses the run and the position of a Fitted transfer.
func (r *Run) fitRun(source, target *tsp.Circuit) bool {
	t, f := &r.transfer, &r.transfer.fitter
	if r.Problem.Len() < 3 {
		return false
	}
	f.compare(source.Order(), target.Order(), r.Problem.Asymmetric)
	var best fit
	explore := len(f.lacking) == 0 || r.random.IntN(100) < X[7]
	tries := X[2]
	if explore {
		tries = max(1, X[4])
	}
	for try := 0; try < tries && best.change >= 0; try++ {
		start := fit{backwards: !r.Problem.Asymmetric && r.random.coin(), length: 1 + r.random.IntN(r.Config.TransferLength)}
		if explore {
			start.anchor = int32(r.random.IntN(r.Problem.Len()))
			near := r.neighbours[start.anchor]
			start.first = near[r.random.IntN(min(len(near), X[8]))]
			start.length = min(start.length, 1+r.random.IntN(X[3]))
		} else {
			start.anchor = f.lacking[r.random.IntN(len(f.lacking))]
			if start.first = source.Next(start.anchor); start.backwards {
				start.anchor, start.first = start.first, start.anchor
			}
		}
		best = r.bestEnd(source, start)
	}
	t.run, t.position, t.backwards = slices.Clone(f.run[:best.length]), target.Place(best.anchor)+1, best.backwards != best.turned
	if best.turned {
		slices.Reverse(t.run)
		t.position--
	}
	t.first = source.Place(t.run[0])
	return true
}

func (f *fitter) compare(source, target []int32, asymmetric bool) {
	n := len(target)
	if f.next == nil {
		f.next, f.previous = make([]int32, n), make([]int32, n)
	}
	next, previous, last := f.next, f.previous, target[n-1]
	for _, city := range target {
		next[last], previous[city], last = city, last, city
	}
	lacking, last := f.lacking[:0], source[n-1]
	for _, city := range source {
		// The product is zero if either side matches, and spares a branch that cannot be predicted.
		if int64(next[last]-city)*int64(previous[last]-city) != 0 || (asymmetric && next[last] != city) {
			lacking = append(lacking, last)
		}
		last = city
	}
	f.lacking = lacking
}

func (r *Run) bestEnd(source *tsp.Circuit, longest fit) fit {
	f, d := &r.transfer.fitter, r.distances
	next, previous, anchor := f.next, f.previous, longest.anchor
	f.run = f.run[:0]
	for city := longest.first; len(f.run) < min(longest.length, len(next)-2) && city != anchor; {
		if f.run = append(f.run, city); longest.backwards {
			city = source.Previous(city)
		} else {
			city = source.Next(city)
		}
	}
	best, change, last, shortest := longest, 0.0, anchor, len(f.run)*X[1]/100
	best.change = math.Inf(1)
	for i, city := range f.run {
		a, b := previous[city], next[city]
		next[a], previous[b] = b, a
		change += d.Between(last, city) + d.Between(a, b) - d.Between(a, city) - d.Between(city, b)
		last = city
		bar := best.change
		if i+1 < shortest {
			if X[0] == 0 {
				continue
			}
			bar = min(bar, 0)
		}
		if total := change + d.Between(city, next[anchor]) - d.Between(anchor, next[anchor]); total < bar {
			best.change, best.length, best.turned, bar = total, i+1, false, total
		}
		if total := change + d.Between(previous[anchor], city) - d.Between(previous[anchor], anchor); total < bar && !r.Problem.Asymmetric {
			best.change, best.length, best.turned = total, i+1, true
		}
	}
	for _, city := range slices.Backward(f.run) {
		next[previous[city]], previous[next[city]] = city, city
	}
	return best
}
