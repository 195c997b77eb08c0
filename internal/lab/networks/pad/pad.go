// Package pad is a grid of pixels to draw on with the pointer: its setting, figure and gesture.
package pad

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"aiviz/internal/setting"
)

// MaxSide is the most pixels that a picture has across, or down.
const MaxSide = 64

// Picture is pixels that are on or off, row by row from the top left. Its methods return changed copies.
type Picture struct {
	Columns, Rows int
	On            []bool
}

// Blank is a picture with every pixel off.
func Blank(columns, rows int) Picture {
	return Picture{Columns: columns, Rows: rows, On: make([]bool, columns*rows)}
}

// Parse reads rows of # and . (or 1 and 0), with slashes or spaces between them. No text is the zero Picture.
func Parse(text string) (Picture, error) {
	var p Picture
	for i, row := range strings.Fields(strings.ReplaceAll(text, "/", " ")) {
		for _, pixel := range row {
			if !strings.ContainsRune("#.10", pixel) {
				return Picture{}, fmt.Errorf("row %d has %q: write # for a pixel that is on, and . for one that is off", i+1, pixel)
			}
			p.On = append(p.On, pixel == '#' || pixel == '1')
		}
		if i > 0 && len(row) != p.Columns {
			return Picture{}, fmt.Errorf("row %d has %d pixels, but the first has %d", i+1, len(row), p.Columns)
		}
		if p.Columns, p.Rows = len(row), i+1; max(p.Columns, p.Rows) > MaxSide {
			return Picture{}, fmt.Errorf("a picture is limited to %d pixels each way", MaxSide)
		}
	}
	return p, nil
}

// String is the text that Parse reads, such as .#./###/.#.
func (p Picture) String() string {
	var text []byte
	for i, on := range p.On {
		if i > 0 && i%p.Columns == 0 {
			text = append(text, '/')
		}
		if on {
			text = append(text, '#')
		} else {
			text = append(text, '.')
		}
	}
	return string(text)
}

// Values gives each pixel one of two numbers.
func (p Picture) Values(off, on float64) []float64 {
	values := make([]float64, len(p.On))
	for i := range values {
		if values[i] = off; p.On[i] {
			values[i] = on
		}
	}
	return values
}

// Flipped returns the picture with the given pixels turned over.
func (p Picture) Flipped(pixels ...int) Picture {
	p.On = slices.Clone(p.On)
	for _, i := range pixels {
		p.On[i] = !p.On[i]
	}
	return p
}

// Field declares a picture as a hidden setting. By default it is the zero Picture.
func Field(variable *Picture, key string) setting.Field {
	return setting.Custom(variable, key, Picture{}, Picture.String, Parse).In(setting.Hidden)
}

// ListField declares pictures of one size as a hidden setting, with commas between them.
func ListField(variable *[]Picture, key string, standard ...Picture) setting.Field {
	return setting.Custom(variable, key, standard, ListText, ParseList).In(setting.Hidden)
}

// ListText is the text of a ListField.
func ListText(pictures []Picture) string {
	texts := make([]string, len(pictures))
	for i, p := range pictures {
		texts[i] = p.String()
	}
	return strings.Join(texts, ", ")
}

// ParseList reads it.
func ParseList(text string) (pictures []Picture, err error) {
	for item := range strings.SplitSeq(text, ",") {
		p, err := Parse(item)
		if err == nil && p.Rows == 0 {
			continue
		}
		if err == nil && len(pictures) > 0 && (p.Columns != pictures[0].Columns || p.Rows != pictures[0].Rows) {
			err = errors.New("its size differs from the first one's")
		}
		if err != nil {
			return nil, fmt.Errorf("picture %d: %w", len(pictures)+1, err)
		}
		pictures = append(pictures, p)
	}
	return pictures, nil
}
