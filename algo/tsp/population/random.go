package population

import (
	"math/bits"
	"math/rand/v2"
)

// random is a generator that is copied with its run.
type random struct {
	rand.PCG
	// script holds the next draws, so that a test can replay a worked example.
	script []int
}

// IntN scales a draw to the range, which favours no value by more than n in 2⁶⁴.
func (r *random) IntN(n int) int {
	if len(r.script) > 0 {
		draw := r.script[0]
		r.script = r.script[1:]
		return draw
	}
	draw, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(draw)
}

func (r *random) chance(probability float64) bool {
	const outcomes = 1 << 30
	return float64(r.IntN(outcomes)) < probability*outcomes
}

func (r *random) coin() bool { return r.IntN(2) == 1 }
