package population

import (
	"math"
	"slices"

	"aiviz/algo/tsp"
)

const (
	// fitTries is the most runs that one transfer draws.
	fitTries = 8
	// exploringShare of the transfers hang their run on one of a city's anchorNeighbours nearest.
	exploringShare   = 0.4
	anchorNeighbours = 12
	// A harmful run keeps at least this many tenths of the length that was drawn.
	harmfulTenths = 7
)

// fit is a run of the source, and a place for it beside the target's anchor city.
type fit struct {
	anchor, first int32
	length        int
	// backwards reads the source backwards from first. turned puts the run before the anchor,
	// and so the other way round, instead of after it.
	backwards, turned bool
	// change is how much longer the target would get.
	change float64
}

// fitter is scratch space for trying runs on a target.
type fitter struct {
	next, previous []int32
	// lacking holds the cities whose edge onward in the source is not in the target.
	lacking []int32
	run     []int32
}

// fitRun chooses the run and the position of a Fitted transfer. Most runs hang on their anchor by
// an edge of the source that the target lacks. The others explore: they hang on any near city,
// which brings in edges that no bacterium has.
func (r *Run) fitRun(source, target *tsp.Circuit) {
	t, f := &r.transfer, &r.transfer.fitter
	f.compare(source.Order(), target.Order(), r.Problem.Asymmetric)
	explore := len(f.lacking) == 0 || r.random.chance(exploringShare)
	var chosen fit
	for try := 0; try < fitTries && chosen.change >= 0; try++ {
		chosen = r.bestEnd(source, r.drawRun(source, explore))
	}
	t.run, t.position, t.backwards = slices.Clone(f.run[:chosen.length]), target.Place(chosen.anchor)+1, chosen.backwards != chosen.turned
	if chosen.turned {
		slices.Reverse(t.run)
		t.position--
	}
	t.first = source.Place(t.run[0])
}

func (r *Run) drawRun(source *tsp.Circuit, explore bool) fit {
	run := fit{backwards: !r.Problem.Asymmetric && r.random.coin(), length: 1 + r.random.IntN(r.Config.TransferLength)}
	if explore {
		run.anchor = int32(r.random.IntN(r.Problem.Len()))
		near := r.neighbours[run.anchor]
		run.first, run.length = near[r.random.IntN(len(near))], 1+r.random.IntN(1+run.length/2)
		return run
	}
	lacking := r.transfer.fitter.lacking
	run.anchor = lacking[r.random.IntN(len(lacking))]
	if run.first = source.Next(run.anchor); run.backwards {
		run.anchor, run.first = run.first, run.anchor
	}
	return run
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
		if next[last] != city && (asymmetric || previous[last] != city) {
			lacking = append(lacking, last)
		}
		last = city
	}
	f.lacking = lacking
}

// read lists the run's cities, stopping short of the anchor and of the whole tour.
func (f *fitter) read(source *tsp.Circuit, run fit) {
	f.run = f.run[:0]
	for city := run.first; len(f.run) < min(run.length, len(f.next)-2) && city != run.anchor; {
		if f.run = append(f.run, city); run.backwards {
			city = source.Previous(city)
		} else {
			city = source.Next(city)
		}
	}
}

// bestEnd cuts the run to the length, and gives it the side of its anchor, that suit the target
// best. It takes the cities out of the target one by one, so that each length costs a few edges.
// A run that does harm must stay nearly whole, or the local search would just undo it.
func (r *Run) bestEnd(source *tsp.Circuit, run fit) fit {
	f, d := &r.transfer.fitter, r.distances
	f.read(source, run)
	next, previous, anchor := f.next, f.previous, run.anchor
	change, last, shortestHarmful := 0.0, anchor, len(f.run)*harmfulTenths/10
	after, before := d.Between(anchor, next[anchor]), d.Between(previous[anchor], anchor)
	run.change = math.Inf(1)
	for i, city := range f.run {
		a, b := previous[city], next[city]
		next[a], previous[b] = b, a
		shortcut := d.Between(a, b)
		change += d.Between(last, city) + shortcut - d.Between(a, city) - d.Between(city, b)
		if last = city; a == anchor {
			after = shortcut
		} else if b == anchor {
			before = shortcut
		}
		if i+1 < shortestHarmful && change >= max(after, before) {
			continue
		}
		total, turned := change+d.Between(city, next[anchor])-after, false
		if other := change + d.Between(previous[anchor], city) - before; other < total && !r.Problem.Asymmetric {
			total, turned = other, true
		}
		if total < run.change && (total < 0 || i+1 >= shortestHarmful) {
			run.change, run.length, run.turned = total, i+1, turned
		}
	}
	for _, city := range slices.Backward(f.run) {
		next[previous[city]], previous[next[city]] = city, city
	}
	return run
}
