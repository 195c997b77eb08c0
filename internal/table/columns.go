package table

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// rowSource visits every data row, with exactly one cell for each column. It can be run again.
type rowSource func(visit func(line int, cells []string)) error

// sighting is a cell and where it stands.
type sighting struct {
	line int
	cell string
}

// columnReader gathers a column's numbers, and the evidence of what kind of column it is.
type columnReader struct {
	Column
	// declared is the kind that the file gives the column, or Empty.
	declared Kind
	counts   [forms]int
	first    [forms]sighting
	// variedWords is set once two different words have been seen.
	variedWords bool
	// thousands is unsurePoint or unsureComma when such cells mark thousands, and otherwise whole.
	thousands form
}

// readColumns reads the rows of text as numbers, and then once more for the columns that turn
// out to need it, so that a numeric cell never costs more than its 8 bytes.
func readColumns(columns []columnReader, rows rowSource, text string, expectCommas bool) (*Table, error) {
	capacity, err := rowCapacity(rows, text, len(columns))
	if err != nil {
		return nil, err
	}
	t := &Table{Lines: make([]int32, 0, capacity)}
	for i := range columns {
		columns[i].Position, columns[i].Numbers = i+1, make([]float64, capacity)
	}
	err = rows(func(line int, cells []string) {
		for i, cell := range cells {
			columns[i].read(len(t.Lines), line, cell)
		}
		t.Lines = append(t.Lines, int32(line))
	})
	if err != nil {
		return nil, err
	}
	marks := marksOfTable(columns, expectCommas)
	for i := range columns {
		c := &columns[i]
		c.Numbers = c.Numbers[:t.Len()]
		c.settle(marks)
		if c.thousands != whole {
			t.Notes = append(t.Notes, fmt.Sprintf("In %s, %s and the like were read with a thousands separator.", c.title(), quote(c.first[c.thousands].cell)))
		}
	}
	err = reread(columns, rows)
	for i := range columns {
		t.Columns = append(t.Columns, columns[i].Column)
	}
	return t, err
}

// rowCapacity bounds the number of rows, and refuses a table past the limits before storing any of it.
func rowCapacity(rows rowSource, text string, width int) (int, error) {
	limit := min(MaxRows, MaxCells/width)
	if lines := strings.Count(text, "\n") + 1; lines <= limit && lines*width <= len(text)+width {
		return lines, nil
	}
	n, lineOver := 0, 0
	err := rows(func(line int, _ []string) {
		if n++; n == limit+1 {
			lineOver = line
		}
	})
	switch {
	case n <= limit:
		return n, err
	case limit == MaxRows:
		return 0, fmt.Errorf("line %d: the table is past the limit of 2,000,000 rows", lineOver)
	}
	return 0, fmt.Errorf("line %d: the table is past the limit of 50,000,000 cells", lineOver)
}

func (c *columnReader) read(row, line int, cell string) {
	v, f := readCell(cell)
	if c.counts[f] == 0 {
		c.first[f] = sighting{line, cell}
	}
	if !f.isNumber() {
		v = math.NaN()
		c.variedWords = c.variedWords || (f == word && cell != c.first[word].cell)
	}
	c.counts[f]++
	c.Numbers[row] = v
}

// firstOf is the first cell whose form matches; its line is 0 if there is none.
func (c *columnReader) firstOf(matches func(form) bool) (first sighting) {
	for f := range forms {
		if matches(f) && c.counts[f] > 0 && (first.line == 0 || c.first[f].line < first.line) {
			first = c.first[f]
		}
	}
	return first
}

// isText reports whether words make up most of the column. One word repeated among numbers
// is rather someone's own mark for a missing value.
func (c *columnReader) isText() bool {
	values := -c.counts[blank] - c.counts[missing]
	for _, n := range c.counts {
		values += n
	}
	if c.declared != Empty {
		return c.declared == Text
	}
	return c.counts[word] == values || (2*c.counts[word] > values && c.variedWords)
}

// settle decides the column's kind.
func (c *columnReader) settle(marks decimalMarks) {
	value := c.firstOf(func(f form) bool { return !f.isMissing() })
	stray := c.firstOf(func(f form) bool { return f >= nearNumber })
	switch {
	case value.line == 0:
		c.Kind = Empty
	case c.isText():
		if stray.line != 0 {
			value = stray
		}
		c.Kind, c.Fault = Text, c.fault(value, "is text, not a number")
	case stray.line != 0:
		c.Kind, c.Fault = Faulty, c.fault(stray, "is not a plain, finite number (a missing value is empty, NA, NaN or ?)")
	default:
		c.Kind = Numeric
		if c.Fault = c.settleMarks(marks); c.Fault != nil {
			c.Kind = Faulty
		}
	}
	if c.Fault != nil {
		c.Texts, c.Numbers = make([]string, len(c.Numbers)), nil
	}
}

func (c *columnReader) fault(at sighting, cause string) error {
	return fmt.Errorf("line %d: %s in %s %s", at.line, quote(at.cell), c.title(), cause)
}

// reread fills in the texts, and the numbers whose mark has turned out to separate thousands.
func reread(columns []columnReader, rows rowSource) error {
	if !slices.ContainsFunc(columns, func(c columnReader) bool { return c.Texts != nil || c.thousands != whole }) {
		return nil
	}
	row := 0
	return rows(func(_ int, cells []string) {
		for i, cell := range cells {
			switch c := &columns[i]; {
			case c.Texts != nil && !isMissing(cell):
				c.Texts[row] = cell
			case c.thousands != whole && formOf(cell) == c.thousands:
				c.Numbers[row] = math.Round(c.Numbers[row] * 1000)
			}
		}
		row++
	})
}
