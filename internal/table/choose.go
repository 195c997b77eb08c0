package table

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// Choice says which columns to learn from. The zero value asks for the defaults.
type Choice struct {
	// Columns lists the features by position, range or header, such as "1-4,name".
	Columns string
	// Label is the position or header of the column of classes, which may be numeric.
	Label string
	// NoLabel turns the default label off.
	NoLabel bool
	// NeedLabel is for supervised learning. Rows without a class are left out, and in a table
	// without text the last numeric column is the default label.
	NeedLabel bool
}

// Select returns the chosen columns of every row that has a value in each of them.
func (t *Table) Select(choice Choice) (*Selection, error) {
	if t.Len() == 0 {
		return nil, errors.New("the table has a header but no rows of data")
	}
	var features []*Column
	var err error
	byDefault := strings.TrimSpace(choice.Columns) == ""
	if !byDefault {
		if features, err = t.columnsIn(choice.Columns); err != nil {
			return nil, err
		}
	}
	label, err := t.label(choice, features)
	if err != nil {
		return nil, err
	}
	if byDefault {
		if features, err = t.defaultFeatures(label); err != nil {
			return nil, err
		}
	}
	s, err := t.gather(features, label, choice.NeedLabel)
	if err != nil {
		return nil, err
	}
	s.Notes = slices.Insert(s.Notes, len(t.Notes), t.describe(features, label, byDefault)...)
	return s, nil
}

func (t *Table) label(choice Choice, features []*Column) (*Column, error) {
	if name := strings.TrimSpace(choice.Label); name != "" {
		found, err := t.columnsCalled(name)
		switch {
		case err != nil:
			return nil, err
		case len(found) > 1:
			return nil, fmt.Errorf("the label is one column, not %s", shorten(name))
		case slices.Contains(features, found[0]):
			return nil, fmt.Errorf("%s cannot be both a feature and the label", found[0].title())
		}
		return found[0], nil
	}
	if choice.NoLabel && !choice.NeedLabel {
		return nil, nil
	}
	free := slices.DeleteFunc(t.all(), func(c *Column) bool { return slices.Contains(features, c) || t.isIndex(c) })
	if label := likeliestLabel(free); label != nil || !choice.NeedLabel {
		return label, nil
	}
	for _, c := range slices.Backward(free) {
		if c.Kind == Numeric || c.Kind == Faulty {
			return c, c.Fault
		}
	}
	return nil, errors.New("the table has no column left for the classes")
}

// likeliestLabel is the text column headed like a class, else the first whose values repeat, else the first.
func likeliestLabel(columns []*Column) *Column {
	for _, suits := range []func(*Column) bool{
		func(c *Column) bool {
			return slices.Contains([]string{"class", "label", "target", "species"}, fold(c.Header))
		},
		func(c *Column) bool {
			top := slices.Sorted(slices.Values(c.Texts[:min(len(c.Texts), 1000)]))
			top = slices.DeleteFunc(top, isMissing)
			return 2*len(slices.Compact(top)) <= len(top)
		},
		func(*Column) bool { return true },
	} {
		for _, c := range columns {
			if c.Kind == Text && suits(c) {
				return c
			}
		}
	}
	return nil
}

func (t *Table) defaultFeatures(label *Column) ([]*Column, error) {
	var features, indices []*Column
	for _, c := range t.all() {
		switch {
		case c == label:
		case t.isIndex(c):
			if c.Kind == Numeric && fold(c.Header) != "id" {
				indices = append(indices, c)
			}
		case c.Kind == Faulty:
			return nil, fmt.Errorf("%w; correct it, or choose other columns with --columns", c.Fault)
		case c.Kind == Numeric:
			features = append(features, c)
		}
	}
	if len(features) == 0 {
		features = indices // They number the rows of nothing else, so they are the data.
	}
	if len(features) > 0 {
		return features, nil
	}
	for _, c := range t.Columns {
		if c.Fault != nil {
			return nil, fmt.Errorf("%w, and the table has no numeric column to use", c.Fault)
		}
	}
	return nil, errors.New("the table has no numeric column to use")
}

// isIndex reports whether the column only identifies the rows.
func (t *Table) isIndex(c *Column) bool {
	header := fold(c.Header)
	if header == "id" {
		return true
	}
	if c.Kind != Numeric {
		return false
	}
	// R and pandas leave their row names unheaded, and filtering leaves gaps in them.
	if t.HasHeader && c == &t.Columns[0] && slices.Contains([]string{"", "index", "unnamed: 0", "rownames"}, header) {
		return !slices.ContainsFunc(c.Numbers, func(v float64) bool { return v != math.Trunc(v) })
	}
	for row, v := range c.Numbers {
		if v != float64(row+1) {
			return false
		}
	}
	return t.Len() >= 3
}

func (t *Table) describe(features []*Column, label *Column, byDefault bool) []string {
	notes := []string{fmt.Sprintf("Using %s: %s.", count(len(features), "column"), listNames(features))}
	if label != nil {
		notes = append(notes, fmt.Sprintf("The label is %s.", shorten(label.Name())))
	}
	if !byDefault {
		return notes
	}
	var indices, texts, empties []*Column
	for _, c := range t.all() {
		switch {
		case c == label || slices.Contains(features, c):
		case t.isIndex(c):
			indices = append(indices, c)
		case c.Kind == Text:
			texts = append(texts, c)
		default:
			empties = append(empties, c)
		}
	}
	notUsed := func(reason string, columns []*Column) {
		if len(columns) > 0 {
			notes = append(notes, fmt.Sprintf("Not used (%s): %s.", reason, listNames(columns)))
		}
	}
	notUsed("row numbers or ids", indices)
	notUsed("text", texts)
	notUsed("no values", empties)
	return notes
}
