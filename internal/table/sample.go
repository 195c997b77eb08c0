package table

import (
	"fmt"
	"slices"
	"strings"
)

const (
	sampleRows  = 200
	sampleBytes = 1 << 20
)

// sampleRow is one of the first rows that are not empty.
type sampleRow struct {
	start, end cursor
	cells      []string
	remark     bool
	numbers    int
}

// sample is the top of a text as one dialect splits it.
type sample struct {
	dialect dialect
	rows    []sampleRow
	// width is the commonest number of cells in the rows that could be data.
	width int
	// regular counts the rows of that width, titles apart. The others count cells in those rows.
	regular, numbers, nearNumbers int
	// err stopped the sample short.
	err error
}

// bestSample finds the dialect. A later one must split the rows at least as evenly and find at
// least as many numbers, and do better at one of the two or garble fewer numbers.
func bestSample(start cursor, candidates []dialect) *sample {
	var best *sample
	for _, d := range candidates {
		s := takeSample(start, d)
		if best == nil || s.beats(best) {
			best = s
		}
	}
	return best
}

func (s *sample) beats(other *sample) bool {
	switch {
	case s.width < 2:
		return false
	case other.numbers == 0 && s.numbers > 0:
		return true
	case other.width < 2:
		return s.numbers >= other.numbers
	case s.regular == other.regular && s.numbers == other.numbers:
		return s.nearNumbers < other.nearNumbers
	}
	return s.regular >= other.regular && s.numbers >= other.numbers
}

func takeSample(c cursor, d dialect) *sample {
	s := &sample{dialect: d}
	rows, bytes := 0, 0
	for c.rest != "" && rows < sampleRows && bytes < sampleBytes {
		if c.rest[0] == '\n' {
			c.skipLine()
			continue
		}
		row := sampleRow{start: c, remark: c.atRemark()}
		if row.remark {
			// NumPy writes its header as a comment.
			comment := cursor{rest: strings.TrimLeft(c.peekLine(), "# ")}
			row.cells, _ = comment.split(d, nil)
			c.skipLine()
		} else if row.cells, s.err = c.split(d, nil); s.err != nil {
			break
		}
		if reach(row.cells) == 0 {
			continue
		}
		row.end, bytes = c, bytes+len(row.start.rest)-len(c.rest)
		if !row.remark {
			rows++
			row.numbers = countCells(row.cells, isNumber)
		}
		s.rows = append(s.rows, row)
	}
	if rows == 0 && bytes >= sampleBytes {
		s.err = fmt.Errorf("line %d: the table has still not begun after a megabyte of comments", c.line)
	}
	s.measure()
	return s
}

func (s *sample) measure() {
	// A row with a number outvotes all those without, and on a tie the earliest wins.
	votes := make([]int, MaxColumns+2)
	for _, row := range s.rows {
		if !row.remark {
			votes[len(row.cells)] += 1 + sampleRows*min(row.numbers, 1)
		}
	}
	for _, row := range s.rows {
		if votes[len(row.cells)] > votes[s.width] {
			s.width = len(row.cells)
		}
	}
	firstNumbers := slices.IndexFunc(s.rows, func(row sampleRow) bool { return row.numbers > 0 && len(row.cells) == s.width })
	for _, row := range s.rows[max(firstNumbers-1, 0):] {
		if !row.remark && len(row.cells) == s.width {
			s.regular++
			s.numbers += row.numbers
			s.nearNumbers += countCells(row.cells, func(cell string) bool { return formOf(cell) == nearNumber })
		}
	}
}

// numericColumns says which columns hold mostly numbers, from the first row with a number on.
func (s *sample) numericColumns() []bool {
	numbers, words, begun := make([]int, s.width), make([]int, s.width), false
	for _, row := range s.rows {
		if begun = begun || row.numbers > 0; !begun || row.remark || reach(row.cells) > s.width {
			continue
		}
		for i, cell := range row.cells[:reach(row.cells)] {
			if f := formOf(cell); f == word {
				words[i]++
			} else if !f.isMissing() {
				numbers[i]++
			}
		}
	}
	numeric := make([]bool, s.width)
	for i := range numeric {
		numeric[i] = numbers[i] > 0 && numbers[i] >= words[i]
	}
	return numeric
}

func countCells(cells []string, matches func(string) bool) int {
	n := 0
	for _, cell := range cells {
		if matches(cell) {
			n++
		}
	}
	return n
}

func (r *sampleRow) filled() int {
	return countCells(r.cells, func(cell string) bool { return cell != "" })
}
