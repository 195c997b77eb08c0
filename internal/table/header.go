package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// top is what stands above the data.
type top struct {
	titles []sampleRow
	header []string // nil without one
	data   cursor
}

// headerSearch tells titles, the header and data apart by what they have in the numeric columns.
type headerSearch struct {
	*sample
	numeric      []bool
	numericCount int
	// needed is how many cells a header must have: the width without trailing separators.
	needed int
}

func findTop(s *sample) (top, error) {
	h := headerSearch{sample: s, numeric: s.numericColumns()}
	for i, numeric := range h.numeric {
		if numeric {
			h.needed, h.numericCount = i+1, h.numericCount+1
		}
	}
	if s.numbers == 0 {
		h.numeric, h.needed = slices.Repeat([]bool{true}, s.width), s.width
	}
	if at, names := h.header(); names != nil {
		return top{s.rows[:at], names, s.rows[at].end}, nil
	}
	first := 0
	for first < len(s.rows)-1 && h.isTitle(first) {
		first++
	}
	if row := s.rows[first]; row.numbers == 0 && h.hasOnlyWords(row.cells) && first+1 < len(s.rows) && len(row.cells) != s.width {
		below := s.rows[first+1]
		return top{}, fmt.Errorf("line %d has %s, but the header on line %d has %s%s",
			below.start.line, count(len(below.cells), "value"), row.start.line, count(reach(row.cells), "name"), s.dialect.hint(len(below.cells) > len(row.cells)))
	}
	return top{titles: s.rows[:first], data: s.rows[first].start}, nil
}

// header returns the fullest row of names above the data.
func (h *headerSearch) header() (at int, names []string) {
	for i, row := range h.rows {
		if h.isFrameHeader(i) || h.isYearsHeader(i) {
			return i, row.cells
		}
		if h.isData(i) {
			break
		}
		if cells := h.namesIn(i); cells != nil && (names == nil || h.outranks(i, at)) {
			at, names = i, cells
		}
	}
	return at, names
}

func (h *headerSearch) outranks(later, earlier int) bool {
	if h.numbers == 0 {
		return false
	}
	// Of two like rows the second could be data gone wrong, which must not pass for a header.
	more := h.rows[later].filled() - h.rows[earlier].filled()
	return more > 0 || (more == 0 && (h.gapBelow(earlier) || h.isProse(earlier)))
}

// namesIn returns row i's cells if they could head the columns.
func (h *headerSearch) namesIn(i int) []string {
	row := h.rows[i]
	cells := row.cells
	switch {
	case row.remark:
		// Only a comment that touches the data and has a name for each column is their header.
		if i+1 == len(h.rows) || !h.isData(i+1) || h.gapBelow(i) || len(cells) != h.width || row.start.rest[0] != '#' {
			return nil
		}
	case h.isRowNamesHeader(i):
		cells = append([]string{""}, cells...)
	default:
		cells, _ = row.start.splitToWidth(h.dialect, h.width, nil)
	}
	if reach(cells) > h.width || len(cells) < h.needed || (h.dialect.aligned() && len(cells) != h.width) ||
		(h.needed > 1 && reach(cells) == 1) || !h.hasOnlyWords(cells) {
		return nil
	}
	return cells
}

// isRowNamesHeader recognises the header that R and pandas print, which has no cell above the
// row names. Those are quoted, or count from 0 or 1.
func (h *headerSearch) isRowNamesHeader(i int) bool {
	if len(h.rows[i].cells) != h.width-1 || h.width <= 2 || i+2 >= len(h.rows) || !h.isData(i+1) || h.gapBelow(i) {
		return false
	}
	if strings.HasPrefix(h.rows[i].start.rest, `"`) {
		return strings.HasPrefix(h.rows[i+1].start.rest, `"`)
	}
	names := h.rows[i+1].cells[0] + " " + h.rows[i+2].cells[0]
	return h.dialect.aligned() && h.rows[i].start.rest[0] == ' ' && (names == "0 1" || names == "1 2")
}

// isFrameHeader recognises ",0,1,2", which pandas writes above row 0 when columns have no names.
func (h *headerSearch) isFrameHeader(i int) bool {
	cells := h.rows[i].cells
	if len(cells) != h.width || len(cells) < 2 || cells[0] != "" || i+1 == len(h.rows) || h.rows[i+1].cells[0] != "0" {
		return false
	}
	for n, cell := range cells[1:] {
		if cell != strconv.Itoa(n) {
			return false
		}
	}
	return true
}

// isYearsHeader recognises "country,2019,2020" above rows that are not years.
func (h *headerSearch) isYearsHeader(i int) bool {
	row := h.rows[i]
	years := slices.DeleteFunc(slices.Clone(row.cells), func(cell string) bool { return !isYear(cell) })
	return len(row.cells) == h.width && formOf(row.cells[0]) == word && len(years) >= 2 && len(years) == row.numbers &&
		slices.IsSorted(years) && i+1 < len(h.rows) &&
		!slices.ContainsFunc(h.rows[i+1:], func(below sampleRow) bool { return countCells(below.cells, isYear) == len(years) })
}

func isYear(cell string) bool {
	year, err := strconv.Atoi(cell)
	return err == nil && year >= 1800 && year <= 2100
}

// inNumericColumns counts the numbers and the words that cells have there.
func (h *headerSearch) inNumericColumns(cells []string) (numbers, words int) {
	for i, cell := range cells[:min(len(cells), h.width)] {
		switch f := formOf(cell); {
		case !h.numeric[i] || f.isMissing():
		case f == word:
			words++
		default:
			numbers++
		}
	}
	return numbers, words
}

func (h *headerSearch) hasOnlyWords(cells []string) bool {
	numbers, words := h.inNumericColumns(cells)
	return words > 0 && numbers == 0
}

func (h *headerSearch) isData(i int) bool {
	row := h.rows[i]
	numbers, words := h.inNumericColumns(row.cells)
	// A detail of an export, such as "Rows:,150", is not data.
	detail := row.filled() <= 2 && formOf(row.cells[0]) == word && (numbers < h.numericCount || strings.HasSuffix(row.cells[0], ":"))
	return !row.remark && numbers > 0 && words == 0 && !detail
}

// isTitle judges a row at the top of a table that has no header.
func (h *headerSearch) isTitle(i int) bool {
	row := h.rows[i]
	numbers, words := h.inNumericColumns(row.cells)
	switch {
	case row.remark:
		return true
	case row.filled() == 1 && row.numbers == 0 && h.width > 1:
		return countCells(row.cells, func(cell string) bool { return formOf(cell) == missing }) == 0
	case words == 0 || (len(row.cells) == h.width && numbers > 0) || row.numbers >= h.numericCount:
		return false
	}
	return h.gapBelow(i) || h.isProse(i) || (h.dialect.aligned() && 2*row.numbers <= len(row.cells))
}

func (h *headerSearch) gapBelow(i int) bool {
	return i+1 < len(h.rows) && h.rows[i+1].start.line > h.rows[i].end.line
}

// isProse reports whether row i has punctuation that the row below lacks.
func (h *headerSearch) isProse(i int) bool {
	return i+1 < len(h.rows) && slices.ContainsFunc([]string{", ", "; ", ":"}, func(mark string) bool {
		return strings.Contains(h.rows[i].start.peekLine(), mark) && !strings.Contains(h.rows[i+1].start.peekLine(), mark)
	})
}
