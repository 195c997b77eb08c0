// Package table reads tables as people save them, and picks the columns to learn from.
package table

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"aiviz/internal/number"
	"aiviz/internal/textfile"
)

const (
	MaxRows    = 2_000_000
	MaxColumns = 1_000
	MaxCells   = 50_000_000
)

var ErrEmpty = errors.New("the table is empty")

// Table is a file's data rows, held column by column.
type Table struct {
	Columns   []Column
	HasHeader bool
	// Lines holds the line on which each row starts, or its row number in a workbook.
	Lines []int32
	// Notes are sentences on what was skipped or assumed in reading.
	Notes []string
}

// Len is the number of rows.
func (t *Table) Len() int { return len(t.Lines) }

// Kind says what a column holds.
type Kind uint8

const (
	// Empty has only missing values.
	Empty Kind = iota
	Numeric
	Text
	// Faulty is meant to be numeric, but has a value that cannot be read. It stops any selection
	// that would use it, so a table is still good for its other columns.
	Faulty
)

type Column struct {
	Header string
	// Position counts from 1 in the file as saved.
	Position int
	Kind     Kind
	// Numbers holds the values of a Numeric or Empty column, with NaN for a missing one.
	Numbers []float64
	// Texts holds the values of a Text or Faulty column, with "" for a missing one.
	Texts []string
	// Fault names the line and the value that keep a Text or Faulty column from being numeric.
	Fault error
}

// Name is the header, or "column N" without one.
func (c *Column) Name() string {
	if c.Header == "" {
		return fmt.Sprintf("column %d", c.Position)
	}
	return c.Header
}

// Cell is the value in a row as text, or "" when it is missing.
func (c *Column) Cell(row int) string {
	switch {
	case c.Texts != nil:
		return c.Texts[row]
	case math.IsNaN(c.Numbers[row]):
		return ""
	}
	return strconv.FormatFloat(c.Numbers[row], 'f', -1, 64)
}

// title names the column in a message.
func (c *Column) title() string {
	if c.Header == "" {
		return c.Name()
	}
	return fmt.Sprintf("column %d (%s)", c.Position, shorten(c.Header))
}

// Parse reads delimited text, aligned text or ARFF. A header without rows is a table of length 0.
func Parse(text string) (*Table, error) {
	text = textfile.UnixLines(text)
	if strings.TrimLeft(text, " \t\n,;|") == "" {
		return nil, ErrEmpty
	}
	if isARFF(text) {
		return parseARFF(text)
	}
	start := cursor{rest: text, line: 1}
	if separator, declared := start.declaredSeparator(); declared {
		return parseDelimited(start, []dialect{separator})
	}
	return parseDelimited(start, dialects)
}

// SafeCell keeps a spreadsheet from running text as a formula. Quoting is left to encoding/csv.
func SafeCell(text string) string {
	trimmed := strings.TrimSpace(text)
	if trimmed == "" || !strings.ContainsAny(trimmed[:1], "=+-@") || isNumber(trimmed) {
		return text
	}
	return "'" + text
}

// shorten fits a user's text into a message.
func shorten(text string) string {
	short := fmt.Sprintf("%.60s", text)
	if len(short) < len(text) {
		short += "…"
	}
	return short
}

func quote(text string) string { return strconv.Quote(shorten(text)) }

func count(n int, noun string) string { return number.Count(n, noun, noun+"s") }
