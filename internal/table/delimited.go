package table

import (
	"fmt"
	"slices"
	"strings"
)

// delimited is the data part of a text whose dialect and header are known.
type delimited struct {
	top
	dialect dialect
	width   int
	// These are found by reading the rows.
	narrowest, narrowestLine int
	comments                 int
}

func parseDelimited(start cursor, candidates []dialect) (*Table, error) {
	if head := start.rest[:min(len(start.rest), 512)]; strings.Count(head, "\x00") > len(head)/4 || strings.HasPrefix(head, "PK\x03\x04") {
		return nil, fmt.Errorf("line %d: this is not plain text; if it is UTF-16 without a byte-order mark, say so with --encoding", start.line)
	}
	s := bestSample(start, candidates)
	if s.err != nil {
		return nil, s.err
	}
	if s.width == 0 {
		return nil, ErrEmpty
	}
	top, err := findTop(s)
	if err != nil {
		return nil, err
	}
	d := &delimited{top: top, dialect: s.dialect, width: min(s.width, MaxColumns)}
	if reach(top.header) > MaxColumns {
		return nil, tooManyColumns(top.data.line - 1)
	}
	columns := make([]columnReader, d.width)
	for i, name := range top.header[:reach(top.header)] {
		columns[i].Header = strings.Join(strings.Fields(name), " ")
	}
	t, err := readColumns(columns, d.rows, top.data.rest, s.dialect == ';')
	if err != nil {
		return nil, err
	}
	t.HasHeader = top.header != nil
	if err := d.trimColumns(t, columns); err != nil {
		return nil, err
	}
	if d.couldBeOneColumn(columns, t.Len()) {
		return nil, fmt.Errorf("line %d: %s is ambiguous, as it could be two values under a title or one with a decimal comma under a header: name both columns, or use a decimal point",
			d.data.line, quote(d.data.peekLine()))
	}
	t.Notes = append(d.notes(), t.Notes...)
	return t, nil
}

func (d *delimited) rows(visit func(line int, cells []string)) (err error) {
	d.narrowest, d.comments = d.width, 0
	var cells []string
	for c := d.data; c.rest != ""; {
		line := c.line
		if c.atRemark() && !d.isRow(c) {
			if c.rest[0] == '#' {
				d.comments++
			}
			c.skipLine()
			continue
		}
		if cells, err = c.splitToWidth(d.dialect, d.width, cells); err != nil {
			return err
		}
		switch filled := reach(cells); {
		case filled == 0:
			continue
		case filled > MaxColumns:
			return tooManyColumns(line)
		case filled > d.width:
			return d.ragged(line, filled, d.width)
		case len(cells) < d.narrowest:
			d.narrowest, d.narrowestLine = len(cells), line
		}
		for len(cells) < d.width {
			cells = append(cells, "")
		}
		visit(line, cells[:d.width])
	}
	return nil
}

// couldBeOneColumn recognises a lone name directly above rows such as 1,5.
func (d *delimited) couldBeOneColumn(columns []columnReader, rows int) bool {
	if d.dialect != ',' || d.width != 2 || d.header != nil || len(d.titles) == 0 {
		return false
	}
	name := d.titles[len(d.titles)-1]
	return !name.remark && len(name.cells) == 1 && name.end.line == d.data.line &&
		isNumber(d.data.peekLine()) && columns[0].counts[whole] == rows && columns[1].counts[whole] == rows
}

// isRow recognises the "####" of a spreadsheet's narrow column, which must not pass for a comment.
func (d *delimited) isRow(c cursor) bool {
	cells, _ := c.split(d.dialect, nil)
	return len(cells) == d.width && len(cells[0]) > 1 && strings.Trim(cells[0], "#") == ""
}

// trimColumns drops the blank columns that leading and trailing separators make. Only then is it
// known which rows are too short or too long.
func (d *delimited) trimColumns(t *Table, columns []columnReader) error {
	unused := func(i int) bool { return columns[i].Header == "" && columns[i].counts[blank] == t.Len() }
	first, end := 0, len(columns)
	for end > 0 && unused(end-1) {
		end--
	}
	for first < end && unused(first) {
		first++
	}
	if end == 0 {
		return ErrEmpty
	}
	if last := &columns[end-1]; t.HasHeader && last.Header == "" && (end > len(d.header) || 2*last.counts[blank] > t.Len()) {
		return d.ragged(last.firstOf(func(f form) bool { return f != blank }).line, end, reach(d.header))
	}
	if d.narrowest < end {
		return d.ragged(d.narrowestLine, d.narrowest, end)
	}
	t.Columns = t.Columns[first:end]
	return nil
}

func (d *delimited) ragged(line, got, want int) error {
	c := d.data
	for c.line < line {
		c.skipLine()
	}
	return fmt.Errorf("line %d: %s has %s, but the table has %s%s",
		line, quote(c.peekLine()), count(got, "value"), count(want, "column"), d.dialect.hint(got > want))
}

// hint names the likely cause of a row of the wrong width.
func (d dialect) hint(tooMany bool) string {
	switch {
	case !tooMany:
		return "; write NA for a missing value"
	case d == ',':
		return "; a decimal comma or a comma in a text needs quotation marks round the value"
	case d.aligned():
		return "; a text with a space needs quotation marks round it"
	}
	return ""
}

func tooManyColumns(line int) error {
	return fmt.Errorf("line %d: the table is past the limit of 1,000 columns", line)
}

func (d *delimited) notes() (notes []string) {
	titles := slices.DeleteFunc(slices.Clone(d.titles), func(row sampleRow) bool { return row.remark && row.start.rest[0] == '`' })
	if len(titles) > 0 {
		notes = append(notes, fmt.Sprintf("Skipped %s above the table, from line %d: %s.",
			count(len(titles), "line"), titles[0].start.line, quote(titles[0].start.peekLine())))
	}
	if d.comments > 0 {
		notes = append(notes, fmt.Sprintf("Skipped %s starting with #.", count(d.comments, "comment line")))
	}
	return notes
}
