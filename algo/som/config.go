package som

import (
	"fmt"
	"math"
	"math/rand/v2"

	"aiviz/algo/points"
)

const (
	// MaxEpochs is the length of the longest run.
	MaxEpochs = 1_000_000
	// MaxWeights limits the number of units times the number of columns.
	MaxWeights = 50_000_000
	// MaxRadius is wider than any grid.
	MaxRadius = 1e6
)

// Init is a way to choose the first weights.
type Init uint8

const (
	// PCA spreads the units over two standard deviations each way along the
	// first principal component (the grid's x, or a chain) and the second (its y).
	// A ring starts as the ellipse with those axes.
	PCA        Init = iota
	Random          // uniformly within the data's bounds
	RandomRows      // rows drawn at random
	FirstRows       // the first rows, repeated if there are too few
	Given           // Config.Weights
)

// Order is the order in which an epoch presents the samples.
type Order uint8

const (
	Shuffled Order = iota // afresh for every epoch
	AsGiven
)

// Config describes a run.
type Config struct {
	Grid          Grid
	Rule          Rule
	Neighbourhood Neighbourhood
	Rate, Radius  Schedule
	// Epochs may be 0, which leaves the map as it starts.
	Epochs int
	Order  Order
	Init   Init
	// Weights has a vector for each unit, and is used only when Init is Given.
	Weights points.Set
	Seed    uint64
}

// Defaults is 10 shuffled epochs from a PCA start, with a Gaussian
// neighbourhood. The rate falls from 0.5 to 0, and the radius from half the
// grid's longer side, or a quarter of a ring, to 1.
func Defaults(g Grid) Config {
	across := float64(max(g.Width, g.Height))
	if g.Topology == Ring {
		across /= 2
	}
	return Config{
		Grid:   g,
		Rate:   Schedule{From: 0.5, To: 0},
		Radius: Schedule{From: max(1, across/2), To: 1},
		Epochs: 10,
	}
}

// Check reports why the configuration cannot train a map on data of dim columns.
func (c Config) Check(dim int) error {
	if err := c.Grid.check(); err != nil {
		return err
	}
	switch units := c.Grid.Units(); {
	case dim > MaxWeights/units:
		return fmt.Errorf("%d units of %d columns are past the limit of %d weights", units, dim, MaxWeights)
	case c.Epochs < 0 || c.Epochs > MaxEpochs:
		return fmt.Errorf("epochs is %d; it must be from 0 to the limit of %d", c.Epochs, MaxEpochs)
	case c.Neighbourhood > WinnerOnly:
		return fmt.Errorf("unknown neighbourhood %d", c.Neighbourhood)
	case c.Rule > DotProduct:
		return fmt.Errorf("unknown rule %d", c.Rule)
	case c.Order > AsGiven:
		return fmt.Errorf("unknown order %d", c.Order)
	case c.Init > Given:
		return fmt.Errorf("unknown way to start: %d", c.Init)
	case c.Init == Given && c.Weights.Len() != units:
		return fmt.Errorf("there are weights for %d units, but the grid has %d", c.Weights.Len(), units)
	}
	// A rate of at most 1 never overshoots the sample, so a run cannot diverge.
	if err := c.Rate.check("rate", 1); err != nil {
		return err
	}
	return c.Radius.check("radius", MaxRadius)
}

// start returns the untrained map.
func (c Config) start(data points.Set, random *rand.Rand) (Map, error) {
	if err := c.Check(data.Dim); err != nil {
		return Map{}, err
	}
	weights, err := c.startWeights(data, random)
	if err != nil {
		return Map{}, err
	}
	if c.Rule == DotProduct {
		weights = weights.Clone()
		for unit, w := range weights.Rows() {
			if normalise(w) {
				continue
			}
			if c.Init == Given {
				return Map{}, fmt.Errorf("the weights of unit %d are all 0, so they cannot be normalised", unit+1)
			}
			w[0] = 1
		}
	}
	if err := data.CheckAgainst(weights, "weights"); err != nil {
		return Map{}, err
	}
	return Map{Grid: c.Grid, Rule: c.Rule, weights: points.NewBank(weights), dim: data.Dim}, nil
}

func (c Config) startWeights(data points.Set, random *rand.Rand) (points.Set, error) {
	box, err := data.Measurable()
	if err != nil {
		return points.Set{}, err
	}
	switch c.Init {
	case Random:
		return box.Sample(c.Grid.Units(), random), nil
	case RandomRows:
		return data.Sample(c.Grid.Units(), random), nil
	case FirstRows:
		return data.First(c.Grid.Units()), nil
	case Given:
		return c.Weights, nil
	default:
		return spreadOverPlane(data, c.Grid)
	}
}

func spreadOverPlane(data points.Set, g Grid) (points.Set, error) {
	plane, err := points.PCA(data)
	if err != nil {
		return points.Set{}, err
	}
	if g.Topology == Ring {
		weights := points.New(g.Width, data.Dim)
		for unit, w := range weights.Rows() {
			sin, cos := math.Sincos(2 * math.Pi * float64(unit) / float64(g.Width))
			copy(w, plane.At(2*cos*plane.Deviation[0], 2*sin*plane.Deviation[1]))
		}
		return weights, nil
	}
	if g.Width == 1 {
		g = Grid{Width: g.Height, Height: 1}
	}
	positions := g.Positions()
	extent, err := positions.Bounds()
	if err != nil {
		return points.Set{}, err
	}
	weights := points.New(g.Units(), data.Dim)
	for unit := range g.Units() {
		var along [2]float64
		for a, p := range positions.At(unit) {
			if extent.Max[a] > 0 {
				along[a] = (4*p/extent.Max[a] - 2) * plane.Deviation[a]
			}
		}
		copy(weights.At(unit), plane.At(along[0], along[1]))
	}
	return weights, nil
}
