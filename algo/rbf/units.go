// Package rbf fits a network of Gaussian radial basis functions. The units stay
// where they are put, and only the output weights learn.
package rbf

import (
	"context"
	"fmt"
	"math"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
)

// The limits of a network.
const (
	MaxUnits   = 60
	MaxOutputs = 100
	// MinWidth and MaxWidth keep σ² within a float64.
	MinWidth = 1e-150
	MaxWidth = 1e150
)

// Units are the hidden layer: unit j answers x with exp(−|x − cⱼ|² / (2σⱼ²)).
type Units struct {
	Centres points.Set
	Widths  []float64
}

// Len is the number of units.
func (u Units) Len() int { return len(u.Widths) }

// Response is unit j's answer to x.
func (u Units) Response(j int, x []float64) float64 {
	return math.Exp(-points.SquaredDistance(x, u.Centres.At(j)) / (2 * u.Widths[j] * u.Widths[j]))
}

// Activate fills activity with 1 for the bias, and then each unit's answer to x.
func (u Units) Activate(activity, x []float64) {
	activity[0] = 1
	for j := range u.Widths {
		activity[j+1] = u.Response(j, x)
	}
}

func (u Units) check(inputs points.Set) error {
	if n := u.Centres.Len(); n < 1 || n > MaxUnits {
		return fmt.Errorf("there are %d units; there must be from 1 to the limit of %d", n, MaxUnits)
	} else if n != u.Len() {
		return fmt.Errorf("there are %d widths for %d centres", u.Len(), n)
	}
	for j, width := range u.Widths {
		if !(width >= MinWidth && width <= MaxWidth) {
			return fmt.Errorf("the width of unit %d is %g, outside the limits of %g to %g", j+1, width, MinWidth, MaxWidth)
		}
	}
	return inputs.CheckAgainst(u.Centres, "centres")
}

// KMeansCentres returns where k-means ends from the best of some starts.
func KMeansCentres(ctx context.Context, inputs points.Set, starts cluster.Starts) (points.Set, error) {
	best, err := cluster.BestStart(ctx, inputs, starts)
	if err != nil {
		return points.Set{}, err
	}
	run, err := cluster.NewKMeans(inputs, best.Centres)
	if err != nil {
		return points.Set{}, err
	}
	for run.Step() {
		if err := ctx.Err(); err != nil {
			return points.Set{}, err
		}
	}
	return run.Centres, nil
}

// NeighbourWidths gives each centre overlap times the distance to the nearest centre that is elsewhere.
// Failing one, it takes the root mean square distance to the inputs, and failing that, 1.
func NeighbourWidths(centres, inputs points.Set, overlap float64) []float64 {
	widths := make([]float64, centres.Len())
	for j := range widths {
		nearest := math.Inf(1)
		for k := range widths {
			if d := points.SquaredDistance(centres.At(j), centres.At(k)); d > 0 {
				nearest = min(nearest, d)
			}
		}
		if math.IsInf(nearest, 1) {
			nearest = 0
			for i := range inputs.Len() {
				nearest += points.SquaredDistance(centres.At(j), inputs.At(i)) / float64(inputs.Len())
			}
		}
		if nearest == 0 {
			nearest = 1
		}
		widths[j] = overlap * math.Sqrt(nearest)
	}
	return widths
}
