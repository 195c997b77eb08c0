package som

import (
	"fmt"
	"math"

	"aiviz/algo/points"
)

// MaxUnits is the size of the largest grid.
const MaxUnits = 250_000

// Topology is the pattern in which units are laid out.
type Topology uint8

const (
	Square Topology = iota
	Hex             // odd rows are shifted right by half a unit
)

// Grid is the layout of a map. Units are numbered row by row from 0, and those
// that share an edge are 1 apart. A single row or column is a chain.
type Grid struct {
	Width, Height int
	Topology      Topology
}

func (g Grid) check() error {
	switch {
	case g.Width < 1 || g.Height < 1:
		return fmt.Errorf("the grid is %d×%d; each side must be at least 1", g.Width, g.Height)
	case g.Width > MaxUnits/g.Height:
		return fmt.Errorf("a %d×%d grid is past the limit of %d units", g.Width, g.Height, MaxUnits)
	case g.Topology > Hex:
		return fmt.Errorf("unknown topology %d", g.Topology)
	}
	return nil
}

// Units is the number of units.
func (g Grid) Units() int { return g.Width * g.Height }

// Cell returns a unit's column and row.
func (g Grid) Cell(unit int) (column, row int) { return unit % g.Width, unit / g.Width }

// halves is a cell's x in half units, which makes it a whole number on any grid.
func (g Grid) halves(column, row int) int {
	if g.Topology == Hex {
		return 2*column + row%2
	}
	return 2 * column
}

// squaredRowGap is the square of the distance between rows. Unlike its root, it is exact.
func (g Grid) squaredRowGap() float64 {
	if g.Topology == Hex {
		return 0.75
	}
	return 1
}

// Position returns where a unit lies in the plane of the grid.
func (g Grid) Position(unit int) (x, y float64) {
	column, row := g.Cell(unit)
	return float64(g.halves(column, row)) / 2, float64(row) * math.Sqrt(g.squaredRowGap())
}

// Positions returns the Position of every unit.
func (g Grid) Positions() points.Set {
	positions := points.New(g.Units(), 2)
	for unit := range g.Units() {
		p := positions.At(unit)
		p[0], p[1] = g.Position(unit)
	}
	return positions
}

// separation returns the squares of the distances between two units along x and y.
func (g Grid) separation(a, b int) (xx, yy float64) {
	return g.squaredX(g.halves(g.Cell(a)) - g.halves(g.Cell(b))), g.squaredY(a/g.Width - b/g.Width)
}

func (g Grid) squaredX(halves int) float64 { return float64(halves) * float64(halves) / 4 }

func (g Grid) squaredY(rows int) float64 { return float64(rows) * float64(rows) * g.squaredRowGap() }

// SquaredDistance is that between two units' positions, exactly.
func (g Grid) SquaredDistance(a, b int) float64 {
	xx, yy := g.separation(a, b)
	return xx + yy
}

// Touch reports whether two units share an edge or a corner. An inner unit
// touches 8 others on a square grid, and 6 on a hexagonal one.
func (g Grid) Touch(a, b int) bool { return a != b && g.SquaredDistance(a, b) <= 2 }

// Edges lists each pair of units that share an edge once, the lower unit first.
func (g Grid) Edges() [][2]int {
	edges := make([][2]int, 0, 3*g.Units())
	for unit := range g.Units() {
		column, row := g.Cell(unit)
		if column+1 < g.Width {
			edges = append(edges, [2]int{unit, unit + 1})
		}
		for c := max(0, column-1); row+1 < g.Height && c < min(g.Width, column+2); c++ {
			if other := (row+1)*g.Width + c; g.SquaredDistance(unit, other) == 1 {
				edges = append(edges, [2]int{unit, other})
			}
		}
	}
	return edges
}
