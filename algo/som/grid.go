package som

import (
	"fmt"
	"iter"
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
	Ring            // one row, whose ends are joined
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
	case g.Topology == Ring && g.Height > 1:
		return fmt.Errorf("a ring has one row, not %d", g.Height)
	case g.Topology > Ring:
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

// Position returns where a unit lies in the plane of the grid. A ring is cut open.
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

// squaredX goes the shorter way round a ring.
func (g Grid) squaredX(halves int) float64 {
	if g.Topology == Ring {
		halves = max(halves, -halves)
		halves = min(halves, 2*g.Width-halves)
	}
	return float64(halves) * float64(halves) / 4
}

func (g Grid) squaredY(rows int) float64 { return float64(rows) * float64(rows) * g.squaredRowGap() }

// SquaredDistance is that between two units on the grid, exactly.
func (g Grid) SquaredDistance(a, b int) float64 {
	xx, yy := g.separation(a, b)
	return xx + yy
}

// Touch reports whether two units share an edge or a corner. An inner unit
// touches 8 others on a square grid, and 6 on a hexagonal one.
func (g Grid) Touch(a, b int) bool { return a != b && g.SquaredDistance(a, b) <= 2 }

// Edges yields each pair of units that share an edge once, the lower unit first.
func (g Grid) Edges() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for row := range g.Height {
			for column := range g.Width {
				unit := row*g.Width + column
				if column+1 < g.Width && !yield(unit, unit+1) {
					return
				}
				for c := max(0, column-1); row+1 < g.Height && c < min(g.Width, column+2); c++ {
					if g.squaredX(g.halves(c, row+1)-g.halves(column, row))+g.squaredRowGap() == 1 && !yield(unit, (row+1)*g.Width+c) {
						return
					}
				}
			}
		}
		if g.Topology == Ring && g.Width > 2 {
			yield(0, g.Width-1)
		}
	}
}
