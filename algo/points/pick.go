package points

import "math/rand/v2"

// First returns a copy of the first n vectors, going round again if there are
// too few. The set must not be empty.
func (s Set) First(n int) Set {
	out := New(n, s.Dim)
	for i := range n {
		copy(out.At(i), s.At(i%s.Len()))
	}
	return out
}

// Sample returns a copy of n vectors drawn at random. None is drawn twice
// before all have been drawn. The set must not be empty.
func (s Set) Sample(n int, random *rand.Rand) Set {
	out := New(min(n, s.Len()), s.Dim)
	// A shuffle that stores only the places it has disturbed.
	swapped := make(map[int]int, out.Len())
	at := func(place int) int {
		if row, ok := swapped[place]; ok {
			return row
		}
		return place
	}
	for i := range out.Len() {
		j := i + random.IntN(s.Len()-i)
		copy(out.At(i), s.At(at(j)))
		swapped[j] = at(i)
	}
	return out.First(n)
}

// Sample returns n vectors drawn uniformly from the box.
func (b Box) Sample(n int, random *rand.Rand) Set {
	return New(n, len(b.Min)).mapped(func(j int, _ float64) float64 {
		return b.Min[j] + float64(random.Float64()*(b.Max[j]-b.Min[j]))
	})
}
