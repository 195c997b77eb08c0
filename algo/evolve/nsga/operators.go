package nsga

import "math"

// Spread is the factor β by which simulated binary crossover sets two children apart, relative to their
// parents, for a draw u from [0, 1). A larger index keeps β nearer 1.
func Spread(u, index float64) float64 {
	if u <= 0.5 {
		return math.Pow(2*u, 1/(index+1))
	}
	return math.Pow(2*(1-u), -1/(index+1))
}

// Shift is the share δ of a gene's range by which polynomial mutation moves it, for a draw u from [0, 1).
// A larger index keeps δ nearer 0.
func Shift(u, index float64) float64 {
	if u <= 0.5 {
		return math.Pow(2*u, 1/(index+1)) - 1
	}
	return 1 - math.Pow(2*(1-u), 1/(index+1))
}

// Duel is a tournament of two, by their places in the pool.
type Duel struct{ Winner, Loser int }

// Blend is the crossing of one gene.
type Blend struct {
	Gene      int
	U, Spread float64
	// Swapped gives each child the value on the other parent's side.
	Swapped bool
	// Free are the children's values before they are kept in range.
	Free [2]float64
}

// Nudge is the mutation of one gene of the pair's first or second child.
type Nudge struct {
	Child, Gene int
	U, Shift    float64
	// Free is the value before it is kept in range.
	Before, Free float64
}

// Mating is the making of two children, as far as it has come.
type Mating struct {
	Duels [2]Duel
	// Draw decides on crossover, which happens if it is below the rate.
	Draw   float64
	Blends []Blend
	// Crossed are the children before mutation.
	Crossed [2][]float64
	Nudges  []Nudge
}
