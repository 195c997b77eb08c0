package population

import "aiviz/algo/evolve"

// random is a generator that is copied with its run.
type random struct {
	evolve.Source
	// script holds the next draws, so that a test can replay a worked example.
	script []int
}

func (r *random) IntN(n int) int {
	if len(r.script) > 0 {
		draw := r.script[0]
		r.script = r.script[1:]
		return draw
	}
	return r.Source.IntN(n)
}

func (r *random) chance(probability float64) bool {
	const outcomes = 1 << 30
	return float64(r.IntN(outcomes)) < probability*outcomes
}

func (r *random) coin() bool { return r.IntN(2) == 1 }
