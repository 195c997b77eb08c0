package gridmap

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/search/grid"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/subject"
	"aiviz/plotting"
)

// stroke gives a weight to a run of cells in one row.
type stroke struct {
	first  grid.Cell
	length int
	weight uint8
}

func writeStrokes(strokes []stroke) string {
	records := make([]string, len(strokes))
	for i, s := range strokes {
		records[i] = fmt.Sprint(s.first.X, s.first.Y, s.length, s.weight)
	}
	return strings.Join(records, "; ")
}

func parseStrokes(text string) (strokes []stroke, _ error) {
	for record := range strings.SplitSeq(text, ";") {
		switch n, err := wholeNumbers(record); {
		case err != nil:
			return nil, fmt.Errorf("run %d: %w", len(strokes)+1, err)
		case len(n) == 0:
		case len(n) != 4 || n[2] < 1 || n[3] > grid.MaxWeight:
			return nil, fmt.Errorf("run %d: write a column, a row, a length and a weight up to %d", len(strokes)+1, grid.MaxWeight)
		default:
			strokes = append(strokes, stroke{grid.Cell{X: n[0], Y: n[1]}, n[2], uint8(n[3])})
		}
	}
	return strokes, nil
}

func set(m grid.Map, c grid.Cell, weight uint8) { m.Weights[c.Y*m.Width+c.X] = weight }

func apply(m grid.Map, strokes []stroke) error {
	for i, s := range strokes {
		if !m.Contains(grid.Cell{X: s.first.X + s.length - 1, Y: s.first.Y}) {
			return fmt.Errorf("run %d leaves the map of %d×%d cells", i+1, m.Width, m.Height)
		}
		for x := range s.length {
			set(m, grid.Cell{X: s.first.X + x, Y: s.first.Y}, s.weight)
		}
	}
	return nil
}

// strokesBetween turn one map into another. A run goes on over cells that already had its weight.
func strokesBetween(base, m grid.Map) (strokes []stroke) {
	for y := range m.Height {
		was, row := base.Weights[y*m.Width:][:m.Width], m.Weights[y*m.Width:][:m.Width]
		for x := 0; x < len(row); x++ {
			if row[x] == was[x] {
				continue
			}
			first := x
			for next := x + 1; next < len(row) && row[next] == row[first]; next++ {
				if row[next] != was[next] {
					x = next
				}
			}
			strokes = append(strokes, stroke{grid.Cell{X: first, Y: y}, x - first + 1, row[first]})
		}
	}
	return strokes
}

const (
	paintGrip = iota + 1
	// endGrip's Of is 0 for the start and 1 for the goal.
	endGrip
)

func (m *model) cellAt(at plotting.XY) grid.Cell {
	return grid.Cell{X: int(math.Floor(at.X)), Y: m.p.Height - 1 - int(math.Floor(at.Y))}
}

func (m *model) Gesture(_ subject.Scene, g lab.Gesture) lab.Edit {
	switch {
	case g.Grip.Kind == paintGrip:
		return m.paint(g)
	case g.Grip.Kind != endGrip || g.Secondary || !g.Moved():
		return lab.Edit{}
	}
	// An end stays on the last open cell that the pointer has crossed.
	for _, at := range slices.Backward(append(g.Along(1), g.Pointer())) {
		if c := m.cellAt(at); m.p.Contains(c) && m.p.At(c) != grid.Wall {
			return lab.Restart(m.lesson.With([...]string{startKey, goalKey}[g.Grip.Of], writeCell(&c)))
		}
	}
	return lab.Edit{}
}

// paint wipes, if it starts on what the brush would paint. The brush is one cell wide unless cells are tiny.
func (m *model) paint(g lab.Gesture) lab.Edit {
	const brushPixels = 2.5
	weight, radius := m.brush, int(min(brushPixels*g.Pixel.X, 50))
	if first := m.cellAt(g.Path[0]); g.Secondary || radius == 0 && m.p.Contains(first) && m.p.At(first) == weight {
		weight = 1
	}
	painted := m.p.Map
	painted.Weights = slices.Clone(painted.Weights)
	for _, at := range append(g.Along(1), g.Pointer()) {
		centre := m.cellAt(at)
		for y := centre.Y - radius; y <= centre.Y+radius; y++ {
			for x := centre.X - radius; x <= centre.X+radius; x++ {
				if c := (grid.Cell{X: x, Y: y}); painted.Contains(c) && (weight != grid.Wall || c != m.p.From && c != m.p.To) {
					set(painted, c, weight)
				}
			}
		}
	}
	switch {
	case slices.Equal(painted.Weights, m.p.Weights):
		return lab.Edit{}
	case m.kind == typed:
		return lab.Restart(m.lesson.With(cellsKey, painted.String()).Without(paintedKey))
	}
	return lab.Restart(m.lesson.With(paintedKey, writeStrokes(strokesBetween(m.base, painted))))
}
