package lesson

import (
	"errors"
	"fmt"
	"slices"

	"aiviz/algo/points"
)

// Data is a table to learn from. Its methods return changed copies.
type Data struct {
	Columns []string
	Points  points.Set
	// Class holds each row's index into Classes. Both are nil for unlabelled data.
	Classes []string
	Class   []int32
	// Label is the header of the column that the classes came from, if any.
	Label string
}

// Added returns the data with more rows, of the named class if it has classes.
func (d *Data) Added(rows points.Set, class string) *Data {
	added := *d
	added.Points.Values = slices.Concat(d.Points.Values, rows.Values)
	if d.Classes == nil {
		return &added
	}
	index := slices.Index(d.Classes, class)
	if index < 0 {
		index, added.Classes = len(d.Classes), append(slices.Clip(d.Classes), class)
	}
	added.Class = slices.Concat(d.Class, slices.Repeat([]int32{int32(index)}, rows.Len()))
	return &added
}

// Moved returns the data with one row replaced.
func (d *Data) Moved(row int, to []float64) *Data {
	moved := *d
	moved.Points = d.Points.Clone()
	copy(moved.Points.At(row), to)
	return &moved
}

// Without returns the data less some rows, or d itself if there are none to drop.
func (d *Data) Without(drop func(row int) bool) *Data {
	kept := Data{Columns: d.Columns, Label: d.Label, Classes: d.Classes, Points: points.Set{Dim: d.Points.Dim}}
	for i := range d.Points.Len() {
		if !drop(i) {
			kept.Points.Values = append(kept.Points.Values, d.Points.At(i)...)
			if d.Class != nil {
				kept.Class = append(kept.Class, d.Class[i])
			}
		}
	}
	if kept.Points.Len() == d.Points.Len() {
		return d
	}
	return &kept
}

// dataTable is Data as a file holds it.
type dataTable struct {
	Columns []string `toml:"columns"`
	Label   string   `toml:"label,omitempty"`
	Classes []string `toml:"classes,omitempty"`
	Class   numbers  `toml:"class,omitempty"`
	Rows    numbers  `toml:"rows"`
}

func newDataTable(d *Data) *dataTable {
	if d == nil {
		return nil
	}
	t := &dataTable{Columns: d.Columns, Label: d.Label, Classes: d.Classes, Rows: numbers(d.Points)}
	for _, class := range d.Class {
		t.Class.Dim, t.Class.Values = 1, append(t.Class.Values, float64(class))
	}
	return t
}

func (t *dataTable) data() (*Data, error) {
	if t == nil {
		return nil, nil
	}
	if len(t.Columns) == 0 {
		return nil, keyed("columns", errors.New("[data] must name its columns"))
	}
	if err := t.Rows.haveWidth("rows", len(t.Columns)); err != nil {
		return nil, err
	}
	d := &Data{Columns: t.Columns, Label: t.Label, Points: points.Set{Dim: len(t.Columns), Values: t.Rows.Values}}
	if len(t.Classes) == 0 && len(t.Class.Values) == 0 {
		return d, nil
	}
	if len(t.Class.Values) != d.Points.Len() {
		return nil, keyed("class", fmt.Errorf("there are %d, for %d rows", len(t.Class.Values), d.Points.Len()))
	}
	d.Classes = t.Classes
	class, err := t.Class.indices("class", 0, len(t.Classes))
	for _, c := range class {
		d.Class = append(d.Class, int32(c))
	}
	return d, err
}
