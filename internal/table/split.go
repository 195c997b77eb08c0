package table

import (
	"fmt"
	"strings"
)

// dialect is the byte between cells, or one of the two ways of aligning text.
type dialect byte

const (
	// blanks separates cells by any run of spaces and tabs.
	blanks dialect = ' '
	// gaps is like blanks, but a single space is part of a cell.
	gaps dialect = 0
)

// dialects is in order of preference.
var dialects = []dialect{'\t', ';', ',', '|', blanks, gaps}

func (d dialect) aligned() bool { return d == blanks || d == gaps }

// cursor is a place in a text, at the start of a line.
type cursor struct {
	rest string
	line int
}

func (c *cursor) peekLine() string {
	line, _, _ := strings.Cut(c.rest, "\n")
	return line
}

func (c *cursor) skipLine() {
	_, c.rest, _ = strings.Cut(c.rest, "\n")
	c.line++
}

// declaredSeparator reads the "sep=;" line that Excel understands.
func (c *cursor) declaredSeparator() (dialect, bool) {
	line := strings.Trim(c.peekLine(), `" `)
	if len(line) < 5 || !strings.EqualFold(line[:4], "sep=") || strings.Trim(line[4:], line[4:5]) != "" {
		return 0, false
	}
	c.skipLine()
	return dialect(line[4]), true
}

// atRemark reports whether the line is a comment, or the code fence round a pasted table.
func (c *cursor) atRemark() bool {
	return c.rest != "" && (c.rest[0] == '#' || c.rest[0] == '`') &&
		(strings.HasPrefix(c.rest, "# ") || strings.HasPrefix(c.rest, "##") || strings.HasPrefix(c.rest, "```") || c.peekLine() == "#")
}

// split reads one row into cells, trimmed and unquoted. A row of more than MaxColumns cells
// comes back as MaxColumns+1, the last being empty only if all the further ones were.
func (c *cursor) split(d dialect, cells []string) ([]string, error) {
	text, i, firstLine := c.rest, 0, c.line
	aligned := d.aligned()
	for cells = cells[:0]; ; i++ {
		i = d.skipPadding(text, i)
		if aligned && (i == len(text) || text[i] == '\n') {
			break
		}
		cell, end := "", 0
		if i < len(text) && text[i] == '"' {
			if cell, end = d.quotedCell(text, i); end < 0 {
				return nil, fmt.Errorf("line %d: a quotation mark opens a value and is never closed", firstLine)
			}
			c.line += strings.Count(text[i:max(i, end)], "\n")
		}
		if end == 0 {
			end = d.cellEnd(text, i)
			cell = text[i:end]
		}
		if cell != "" && (cell[0]-'!' > '~'-'!' || cell[len(cell)-1]-'!' > '~'-'!') {
			cell = trim(cell)
		}
		if len(cells) <= MaxColumns {
			cells = append(cells, cell)
		} else if cell != "" {
			cells[MaxColumns] = cell
		}
		if i = end; i == len(text) || text[i] == '\n' {
			break
		}
	}
	c.rest, c.line = text[min(i+1, len(text)):], c.line+1
	return cells, nil
}

// trim also removes the invisible characters that exports and web pages leave round a value.
func trim(cell string) string {
	return strings.Trim(cell, " \t\n\x00\x1a\u00a0\u200b\u200e\u200f\u202f\u3000\ufeff")
}

func (d dialect) skipPadding(text string, i int) int {
	for i < len(text) && (text[i] == ' ' || (text[i] == '\t' && d != '\t')) {
		i++
	}
	return i
}

func (d dialect) cellEnd(text string, i int) int {
	if !d.aligned() {
		for i < len(text) && text[i] != byte(d) && text[i] != '\n' {
			i++
		}
		return i
	}
	for ; i < len(text); i++ {
		if c := text[i]; c == '\n' || c == '\t' || (c == ' ' && (d == blanks || d.skipPadding(text, i) > i+1)) {
			break
		}
	}
	return i
}

// quotedCell reads the cell whose quotation mark is at i. The end is -1 if it is never closed,
// and 0 if more text follows, which makes the marks ordinary characters.
func (d dialect) quotedCell(text string, i int) (cell string, end int) {
	for end = i + 1; ; end++ {
		offset := strings.IndexByte(text[end:], '"')
		if offset < 0 {
			return "", -1
		}
		if end += offset + 1; end == len(text) || text[end] != '"' {
			break
		}
	}
	stop := d.cellEnd(text, end)
	if d.skipPadding(text, end) < stop {
		return "", 0
	}
	return strings.ReplaceAll(text[i+1:end-1], `""`, `"`), stop
}

// reach is the number of cells up to the last that is not empty.
func reach(cells []string) int {
	n := len(cells)
	for n > 0 && cells[n-1] == "" {
		n--
	}
	return n
}

// splitToWidth is split, but gives a row of the wrong width a second chance as aligned text:
// such files have doubled tabs here and there, or a name with a space in it.
func (c *cursor) splitToWidth(d dialect, width int, cells []string) ([]string, error) {
	start := *c
	cells, err := c.split(d, cells)
	if err != nil || len(cells) == width || (!d.aligned() && (d != '\t' || reach(cells) <= width)) {
		return cells, err
	}
	for _, other := range []dialect{gaps, blanks} {
		again := start
		if refitted, err := again.split(other, nil); err == nil && len(refitted) == width {
			*c = again
			return refitted, nil
		}
	}
	return cells, nil
}
