package table

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"aiviz/algo/points"
)

// NoClass is the class of a row whose label is missing.
const NoClass = -1

// Selection is the numbers taken from a table. Points, Rows and Classes run in parallel.
type Selection struct {
	Points   points.Set
	Features []string
	// Positions holds each feature's position in the file, from 1.
	Positions []int
	// Rows holds the index in the table of each row used.
	Rows []int
	// LeftOut counts the other rows.
	LeftOut int
	// Label names the column of classes. Without one it is "", and ClassNames and Classes are nil.
	Label string
	// ClassNames is in order of first appearance, or in numeric order for a numeric label.
	ClassNames []string
	// Classes holds an index into ClassNames, or NoClass.
	Classes []int
	// Notes are the sentences to show the user, the table's own notes first.
	Notes []string
}

func (t *Table) gather(features []*Column, label *Column, needLabel bool) (*Selection, error) {
	if len(features) == 0 {
		return nil, errors.New("no column is chosen")
	}
	s := &Selection{Notes: slices.Clone(t.Notes)}
	for _, c := range features {
		if c.Fault != nil {
			return nil, c.Fault
		}
		if c.Kind == Empty && t.Len() > 0 {
			return nil, fmt.Errorf("line %d: %s has no value here or in any other row", t.Lines[0], c.title())
		}
		s.Features, s.Positions = append(s.Features, c.Name()), append(s.Positions, c.Position)
	}
	values, rows, firstGap := make([]float64, 0, t.Len()*len(features)), make([]int, 0, t.Len()), int32(0)
	for row, line := range t.Lines {
		complete := !needLabel || label.Cell(row) != ""
		for _, c := range features {
			values = append(values, c.Numbers[row])
			complete = complete && !math.IsNaN(c.Numbers[row])
		}
		if complete {
			rows = append(rows, row)
			continue
		}
		values = values[:len(values)-len(features)]
		if firstGap == 0 {
			firstGap = line
		}
	}
	s.Points, s.Rows, s.LeftOut = points.Set{Dim: len(features), Values: values}, rows, t.Len()-len(rows)
	if s.LeftOut > 0 {
		if len(rows) == 0 {
			return nil, fmt.Errorf("line %d: this row and every other lack a value in one of the columns used: %s", firstGap, listNames(features))
		}
		s.Notes = append(s.Notes, fmt.Sprintf("Left out %s of %d for missing values, the first on line %d.", count(s.LeftOut, "row"), t.Len(), firstGap))
	}
	if label != nil {
		s.classify(label)
	}
	return s, nil
}

func (s *Selection) classify(label *Column) {
	s.Label, s.Classes = label.Name(), make([]int, len(s.Rows))
	classOf := map[string]int{"": NoClass}
	classAt := func(row int) int {
		name := norm.NFC.String(label.Cell(row))
		class, known := classOf[name]
		if !known {
			class = len(s.ClassNames)
			classOf[name], s.ClassNames = class, append(s.ClassNames, name)
		}
		return class
	}
	if label.Kind == Numeric {
		for _, row := range slices.SortedFunc(slices.Values(s.Rows), func(a, b int) int { return cmp.Compare(label.Numbers[a], label.Numbers[b]) }) {
			classAt(row)
		}
	}
	unlabelled := 0
	for i, row := range s.Rows {
		if s.Classes[i] = classAt(row); s.Classes[i] == NoClass {
			unlabelled++
		}
	}
	if unlabelled > 0 {
		s.Notes = append(s.Notes, fmt.Sprintf("Kept %s without a label.", count(unlabelled, "row")))
	}
	s.noteLookalikes()
}

// noteLookalikes points out a likely slip. It does not merge the classes, as A and a can differ on purpose.
func (s *Selection) noteLookalikes() {
	seen := map[string]string{}
	for _, name := range s.ClassNames[:min(len(s.ClassNames), 1000)] {
		key := strings.TrimRight(fold(norm.NFKC.String(name)), ".")
		if other, alike := seen[key]; alike {
			s.Notes = append(s.Notes, fmt.Sprintf("The labels %s and %s are spelt differently, so they are separate classes.", quote(other), quote(name)))
			return
		}
		seen[key] = name
	}
}
