// Package synth generates labelled points in the plane, in the patterns that try learning algorithms.
package synth

import (
	"math"
	"math/rand/v2"

	"aiviz/algo/points"
)

// Pattern is a kind of data. All fit, but for a few stray points, between 0 and 10 both ways.
type Pattern int

// The patterns.
const (
	// Blobs are round Gaussian clusters of one size.
	Blobs Pattern = iota
	// Moons are two half circles that hook into each other.
	Moons
	// Rings are two circles, one inside the other.
	Rings
	// Spirals are two arms that wind about each other.
	Spirals
	// Uneven is a dense, large cluster beside a sparse one and a small one.
	Uneven
	// Outliers are two blobs, and one point in twenty far from both.
	Outliers
)

// Patterns lists them all.
func Patterns() []Pattern { return []Pattern{Blobs, Moons, Rings, Spirals, Uneven, Outliers} }

func (p Pattern) String() string {
	return [...]string{"blobs", "moons", "rings", "spirals", "uneven", "outliers"}[p]
}

// Generate returns n points and the class of each, from 0. Only Blobs uses the number of groups.
func Generate(pattern Pattern, n, groups int, seed uint64) (points.Set, []int32) {
	random := rand.New(rand.NewPCG(seed, uint64(pattern)))
	turn := 2 * math.Pi * random.Float64()
	set, classes := points.New(n, 2), make([]int32, n)
	for i := range n {
		class, x, y, noise := pattern.place(i, max(1, groups), turn, random)
		set.At(i)[0], set.At(i)[1], classes[i] = x+noise*random.NormFloat64(), y+noise*random.NormFloat64(), int32(class)
	}
	// Classes take turns above, which an online learner must not be able to lean on.
	random.Shuffle(n, func(i, j int) {
		a, b := set.At(i), set.At(j)
		a[0], a[1], b[0], b[1], classes[i], classes[j] = b[0], b[1], a[0], a[1], classes[j], classes[i]
	})
	return set, classes
}

// place gives point i its class, its ideal position, and the deviation of the noise about that.
func (p Pattern) place(i, groups int, turn float64, random *rand.Rand) (class int, x, y, noise float64) {
	polar := func(radius, angle float64) (float64, float64) {
		return 5 + radius*math.Cos(angle), 5 + radius*math.Sin(angle)
	}
	class, t := i%2, random.Float64()
	switch p {
	case Moons:
		side := float64(1 - 2*class)
		return class, 5 + side*(2.8*math.Cos(math.Pi*t)-1.4), 5 + side*(2.8*math.Sin(math.Pi*t)-0.6), 0.22
	case Rings:
		x, y = polar(1.5+2.6*float64(class), 2*math.Pi*t)
		return class, x, y, 0.2
	case Spirals:
		t = math.Sqrt(0.02 + 0.98*t) // Outer turns are longer, and get more points.
		x, y = polar(4.5*t, turn+3*math.Pi*t+math.Pi*float64(class))
		return class, x, y, 0.13
	case Uneven:
		class = [...]int{0, 0, 0, 0, 0, 0, 0, 1, 1, 2}[i%10]
		x, y = polar([...]float64{2.6, 2.2, 3.8}[class], turn+[...]float64{0, 2.7, 4.6}[class])
		return class, x, y, [...]float64{0.5, 1.1, 0.25}[class]
	case Outliers:
		if i%20 == 19 {
			x, y = polar(4.2+0.7*t, 2*math.Pi*random.Float64())
			return 2, x, y, 0
		}
		x, y = polar(1.3, turn+math.Pi*float64(class))
		return class, x, y, 0.4
	}
	class = i % groups
	x, y = polar(3, turn+2*math.Pi*float64(class)/float64(groups))
	return class, x, y, min(0.75, 2.4/float64(groups))
}
