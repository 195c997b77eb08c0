package grid

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
)

// The limits, and the weight of a cell that cannot be entered.
const (
	MaxSide   = 1000
	MaxWeight = 9
	Wall      = 0
)

// Map holds the cells' weights, row by row from the top.
type Map struct {
	Width, Height int
	Weights       []uint8
}

func checkSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return fmt.Errorf("a map has from 1 to %d cells a side, not %d×%d", MaxSide, width, height)
	}
	return nil
}

func filled(width, height int, weight uint8) Map {
	return Map{Width: width, Height: height, Weights: bytes.Repeat([]byte{weight}, width*height)}
}

// Contains reports whether the cell is on the map.
func (m Map) Contains(c Cell) bool { return c.X >= 0 && c.X < m.Width && c.Y >= 0 && c.Y < m.Height }

// At is a cell's weight.
func (m Map) At(c Cell) uint8 { return m.Weights[c.Y*m.Width+c.X] }

const symbols = "#.23456789"

// String writes what Parse reads.
func (m Map) String() string {
	var text strings.Builder
	for i, weight := range m.Weights {
		if i > 0 && i%m.Width == 0 {
			text.WriteByte('\n')
		}
		text.WriteByte(symbols[min(weight, MaxWeight)])
	}
	return text.String()
}

// Parse reads rows of # for a wall, a dot for weight 1, and digits for weights. Line breaks or slashes part the rows.
func Parse(text string) (Map, error) {
	var m Map
	for row := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '/' || r == '\n' || r == '\r' }) {
		width := 0
		for _, r := range row {
			if unicode.IsSpace(r) {
				continue
			}
			width++
			weight := strings.IndexRune(symbols, r)
			if r == '1' {
				weight = 1
			}
			if weight < 0 {
				return Map{}, fmt.Errorf("row %d, cell %d: %q is not #, a dot or a weight from 1 to %d", m.Height+1, width, r, MaxWeight)
			}
			m.Weights = append(m.Weights, uint8(weight))
		}
		if width == 0 {
			continue
		}
		if m.Height++; m.Height > 1 && width != m.Width {
			return Map{}, fmt.Errorf("row %d has %d cells, but row 1 has %d", m.Height, width, m.Width)
		}
		m.Width = width
		if err := checkSize(m.Width, m.Height); err != nil {
			return Map{}, err
		}
	}
	return m, checkSize(m.Width, m.Height)
}
