package lesson

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/points"
	"aiviz/internal/number"
	"aiviz/internal/table"
)

// numbers is a matrix in a file: an array of rows, a flat array for one
// column, or, when large, a string that packs it.
type numbers points.Set

// mostUnpacked is the size up to which a matrix is written for people to read.
const mostUnpacked = 4000

func (n numbers) MarshalTOML() ([]byte, error) {
	switch {
	case len(n.Values) > mostUnpacked:
		return n.pack()
	case n.Dim == 1 || len(n.Values) == 0:
		return []byte(number.List(n.Values)), nil
	}
	text := []byte("[\n")
	for _, row := range points.Set(n).Rows() {
		text = append(text, "  "+number.List(row)+",\n"...)
	}
	return append(text, ']'), nil
}

// pack is base64 of gzip of the width and then the values, in decimal and separated by
// spaces. Decimal keeps a packed table smaller than the file that it came from.
func (n numbers) pack() ([]byte, error) {
	var packed bytes.Buffer
	packed.WriteByte('"')
	encoder := base64.NewEncoder(base64.StdEncoding, &packed)
	zipper, err := gzip.NewWriterLevel(encoder, gzip.BestSpeed)
	if err != nil {
		return nil, err
	}
	text := strconv.AppendInt(nil, int64(n.Dim), 10)
	for part := range slices.Chunk(n.Values, mostUnpacked) {
		for _, x := range part {
			text = strconv.AppendFloat(append(text, ' '), x, 'g', -1, 64)
		}
		if _, err := zipper.Write(text); err != nil {
			return nil, err
		}
		text = text[:0]
	}
	err = errors.Join(zipper.Close(), encoder.Close())
	return append(packed.Bytes(), '"'), err
}

func (n *numbers) unpack(packed string) error {
	zipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
	if err != nil {
		return err
	}
	const longestNumber = 26
	words := bufio.NewScanner(io.LimitReader(zipped, longestNumber*(table.MaxCells+1)))
	words.Split(bufio.ScanWords)
	if words.Scan() {
		if n.Dim, err = strconv.Atoi(words.Text()); err != nil {
			return err
		}
	}
	for words.Scan() {
		if len(n.Values) == table.MaxCells {
			return fmt.Errorf("there are more than the limit of %d", table.MaxCells)
		}
		x, err := strconv.ParseFloat(string(words.Bytes()), 64)
		if err != nil || !points.Finite(x) {
			return fmt.Errorf("%q is not a number", words.Text())
		}
		n.Values = append(n.Values, x)
	}
	if words.Err() == nil && (n.Dim < 1 || len(n.Values)%n.Dim != 0) {
		return errors.New("they do not fill their rows")
	}
	return words.Err()
}

// UnmarshalTOML gets the decoder's untyped value.
func (n *numbers) UnmarshalTOML(value any) error {
	if packed, ok := value.(string); ok {
		if err := n.unpack(packed); err != nil {
			return fmt.Errorf("the packed numbers are damaged: %w", err)
		}
		return nil
	}
	rows, ok := value.([]any)
	if !ok {
		return errors.New("write an array of rows, like [[1, 2], [3, 4]]")
	}
	for i, row := range rows {
		cells, ok := row.([]any)
		if !ok {
			cells = []any{row}
		}
		if i == 0 {
			n.Dim = len(cells)
		}
		if len(cells) != n.Dim || n.Dim == 0 {
			return fmt.Errorf("row %d has %d numbers, and row 1 has %d", i+1, len(cells), n.Dim)
		}
		for _, cell := range cells {
			x, ok := asNumber(cell)
			if !ok {
				return fmt.Errorf("row %d: %v is not a number", i+1, cell)
			}
			n.Values = append(n.Values, x)
		}
	}
	return nil
}

func asNumber(value any) (float64, bool) {
	if whole, ok := value.(int64); ok {
		return float64(whole), true
	}
	x, ok := value.(float64)
	return x, ok && points.Finite(x)
}

func (n numbers) haveWidth(key string, width int) error {
	if len(n.Values) > 0 && n.Dim != width {
		return keyed(key, fmt.Errorf("each row needs %d numbers, and has %d", width, n.Dim))
	}
	return nil
}

// indices reads the values as references to count things that are numbered from first.
func (n numbers) indices(key string, first, count int) ([]int, error) {
	indices := make([]int, len(n.Values))
	for i, x := range n.Values {
		if x != math.Trunc(x) || x < float64(first) || x >= float64(first+count) {
			return nil, keyed(key, fmt.Errorf("%s is not a whole number from %d to %d", number.Exact(x), first, first+count-1))
		}
		indices[i] = int(x) - first
	}
	return indices, nil
}
