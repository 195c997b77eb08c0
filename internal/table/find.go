package table

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// fold makes names alike that differ only in letter case, in how accents are stored, or in
// having spaces for underscores.
func fold(name string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(norm.NFC.String(name)), "_", " ")), " ")
}

// headed finds the column with this header, or nil. An exact match comes first.
func (t *Table) headed(name string) (*Column, error) {
	for _, key := range []func(string) string{strings.TrimSpace, fold} {
		var found *Column
		for i := range t.Columns {
			if c := &t.Columns[i]; c.Header != "" && key(c.Header) == key(name) {
				if found != nil {
					return nil, fmt.Errorf("columns %d and %d are both headed %s", found.Position, c.Position, quote(name))
				}
				found = c
			}
		}
		if found != nil {
			return found, nil
		}
	}
	return nil, nil
}

var positionRange = regexp.MustCompile(`^(\d+)(?:\s*[-–]\s*(\d+))?$`)

// columnsIn resolves a list such as "1-4,name".
func (t *Table) columnsIn(spec string) ([]*Column, error) {
	if c, _ := t.headed(spec); c != nil && strings.Contains(spec, ",") {
		return []*Column{c}, nil
	}
	var columns []*Column
	for item := range strings.SplitSeq(spec, ",") {
		if item = strings.TrimSpace(item); item == "" {
			continue
		}
		found, err := t.columnsCalled(item)
		if err != nil {
			return nil, err
		}
		for _, c := range found {
			if slices.Contains(columns, c) {
				return nil, fmt.Errorf("%s is chosen twice", c.title())
			}
			columns = append(columns, c)
		}
	}
	if len(columns) == 0 {
		return nil, errors.New("the list of columns is empty")
	}
	return columns, nil
}

// columnsCalled resolves a position, a range of positions or a header.
func (t *Table) columnsCalled(item string) ([]*Column, error) {
	first, last := t.Columns[0].Position, t.Columns[len(t.Columns)-1].Position
	ends := positionRange.FindStringSubmatch(item)
	if ends != nil {
		// A number too large to read comes back as the largest int.
		from, _ := strconv.Atoi(ends[1])
		to := from
		if ends[2] != "" {
			to, _ = strconv.Atoi(ends[2])
		}
		if from > to {
			return nil, fmt.Errorf("the range of columns %s runs backwards", shorten(item))
		}
		if from >= first && to <= last {
			return t.all()[from-first : to-first+1], nil
		}
	}
	c, err := t.headed(item)
	switch {
	case c != nil || err != nil:
		return []*Column{c}, err
	case ends != nil || !t.HasHeader:
		return nil, fmt.Errorf("there is no column %s: the table has columns %d to %d", quote(item), first, last)
	}
	return nil, fmt.Errorf("there is no column %s: the table has %s", quote(item), listNames(t.all()))
}

func (t *Table) all() []*Column {
	columns := make([]*Column, len(t.Columns))
	for i := range columns {
		columns[i] = &t.Columns[i]
	}
	return columns
}

func listNames(columns []*Column) string {
	const most = 20
	var names []string
	for _, c := range columns[:min(len(columns), most)] {
		names = append(names, shorten(c.Name()))
	}
	if len(columns) > most {
		names = append(names, fmt.Sprintf("and %d more", len(columns)-most))
	}
	return strings.Join(names, ", ")
}

// Pick takes one numeric column for each name: by header, or in order when no name is a header.
// A table without rows gives an empty selection.
func (t *Table) Pick(names []string) (*Selection, error) {
	columns, byPosition, err := t.columnsFor(names)
	if err != nil {
		return nil, err
	}
	s, err := t.gather(columns, nil, false)
	if err == nil && byPosition && (t.HasHeader || len(t.Columns) > len(names)) {
		s.Notes = append(s.Notes, fmt.Sprintf("Matched by position: %s for %s.", listNames(columns), strings.Join(names, ", ")))
	}
	return s, err
}

func (t *Table) columnsFor(names []string) (columns []*Column, byPosition bool, err error) {
	leading := t.all()[:min(len(names), len(t.Columns))]
	if slices.EqualFunc(leading, names, func(c *Column, name string) bool { return c.Header == name }) {
		return leading, false, nil
	}
	var absent []string
	for _, name := range names {
		c, err := t.headed(name)
		switch {
		case err != nil:
			return nil, false, err
		case c == nil || slices.Contains(columns, c):
			absent = append(absent, quote(name))
		default:
			columns = append(columns, c)
		}
	}
	switch {
	case len(absent) == 0:
		return columns, false, nil
	case len(columns) > 0:
		return nil, false, fmt.Errorf("the header has %s, but no column %s", listNames(columns), strings.Join(absent, " or "))
	case len(leading) < len(names):
		return nil, false, fmt.Errorf("the table has %s, but %d are needed: %s", count(len(leading), "column"), len(names), strings.Join(names, ", "))
	}
	return leading, true, nil
}
