package evolve

import (
	"math/bits"
	"math/rand/v2"
)

// Source is a seeded Random that is held by value, so that a copy goes on as the original would.
type Source struct{ pcg rand.PCG }

func NewSource(seed uint64) Source {
	var s Source
	// Small seeds that differ by one would otherwise start from almost the same state.
	s.Seed(seed, seed*0x9e3779b97f4a7c15+1)
	return s
}

// Seed sets the two words of the generator's state.
func (s *Source) Seed(high, low uint64) { s.pcg.Seed(high, low) }

func (s *Source) Uint64() uint64 { return s.pcg.Uint64() }

// IntN scales a draw to the range, which favours no value by more than n in 2⁶⁴.
func (s *Source) IntN(n int) int {
	draw, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(draw)
}

// Float64 is uniform from 0 up to, but not including, 1.
func (s *Source) Float64() float64 { return float64(s.Uint64()>>11) / (1 << 53) }

// Normal has mean 0 and standard deviation 1.
func (s *Source) Normal() float64 { return rand.New(s).NormFloat64() }

// Chance is true with the given probability.
func (s *Source) Chance(probability float64) bool { return s.Float64() < probability }

func (s *Source) exponential() float64 { return rand.New(s).ExpFloat64() }
