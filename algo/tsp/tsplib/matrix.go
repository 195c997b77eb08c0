package tsplib

import "aiviz/algo/tsp"

// layout says which entries of each row a file lists.
type layout struct{ below, diagonal, above bool }

// A triangle listed by columns is the opposite triangle listed by rows.
var layouts = map[string]layout{
	"FULL_MATRIX":    {below: true, diagonal: true, above: true},
	"UPPER_ROW":      {above: true},
	"LOWER_COL":      {above: true},
	"LOWER_ROW":      {below: true},
	"UPPER_COL":      {below: true},
	"UPPER_DIAG_ROW": {diagonal: true, above: true},
	"LOWER_DIAG_COL": {diagonal: true, above: true},
	"LOWER_DIAG_ROW": {below: true, diagonal: true},
	"UPPER_DIAG_COL": {below: true, diagonal: true},
}

func (l layout) lists(row, column int) bool {
	return (l.below && column < row) || (l.diagonal && column == row) || (l.above && column > row)
}

func (l layout) full() bool { return l.below && l.above }

func (l layout) entries(n int) int {
	switch {
	case l.full():
		return n * n
	case l.diagonal:
		return n * (n + 1) / 2
	}
	return n * (n - 1) / 2
}

func (p *parser) matrix() error {
	if err := p.checkSize(tsp.Explicit); err != nil {
		return err
	}
	form, known := layouts[p.layout]
	switch {
	case p.layout == "":
		return p.errorf("EDGE_WEIGHT_FORMAT must come before EDGE_WEIGHT_SECTION")
	case !known:
		p.line = p.lineOf["EDGE_WEIGHT_FORMAT"]
		return p.errorf("EDGE_WEIGHT_FORMAT %.40q is not a matrix layout, such as FULL_MATRIX or UPPER_ROW", p.layout)
	case p.problem.Asymmetric && !form.full():
		return p.errorf("an ATSP needs a FULL_MATRIX, not %s", p.layout)
	}
	n, count := p.cities, 0
	if len(p.rest) < form.entries(n) {
		// The file is too short to fill the matrix, which is therefore not worth its memory.
		for ; p.moreNumbers(); count++ {
			p.word()
		}
		return p.endedEarly("EDGE_WEIGHT_SECTION", count, form.entries(n), "distances")
	}
	matrix := make([]float64, n*n)
	for row := range n {
		for column := range n {
			if !form.lists(row, column) {
				continue
			}
			if !p.moreNumbers() {
				return p.endedEarly("EDGE_WEIGHT_SECTION", count, form.entries(n), "distances")
			}
			count++
			if row == column {
				p.word() // Files put any size of number here to mean "no edge".
				continue
			}
			distance, err := p.number()
			if err != nil {
				return err
			}
			matrix[row*n+column] = distance
			if !form.full() {
				matrix[column*n+row] = distance
			}
		}
	}
	p.problem.Matrix = matrix
	return nil
}
