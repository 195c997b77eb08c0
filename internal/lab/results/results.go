// Package results writes what a tab has learned from a table as CSV, with the table's own row numbers.
package results

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/internal/table"
)

// LeftOutKey is the setting that new data must reset.
const LeftOutKey = "left-out"

// Settings say what is exported.
type Settings struct {
	// Kind is the place of the chosen result among those given to Fields.
	Kind int
	// leftOut numbers the rows of the table that the data lacks, from 1.
	leftOut []int
}

// Fields declares the settings. The first kind of result is the usual one.
func (s *Settings) Fields(kinds ...string) setting.Fields {
	return setting.Fields{
		setting.Listed(&s.Kind, "export", kinds...).Doc("Export", "What an exported result lists.").In(setting.More).OnlyView(),
		setting.Custom(&s.leftOut, LeftOutKey, nil, listOf, parseRows).
			Doc("Rows left out", "The table's rows that were incomplete or have been erased.").In(setting.Hidden).OnlyView(),
	}
}

func listOf(rows []int) string {
	items := make([]string, len(rows))
	for i, row := range rows {
		items[i] = strconv.Itoa(row)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// parseRows may get tens of thousands of them at each move of the eraser.
func parseRows(text string) (rows []int, err error) {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("[], \n", r) }) {
		row, err := strconv.Atoi(item)
		if err != nil || row < 1 || len(rows) > 0 && row <= rows[len(rows)-1] {
			return nil, fmt.Errorf("%q is out of place: write row numbers from 1, in rising order", item)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// Import is scatter.Import, and remembers which rows it left out.
func Import(t *table.Table, choice table.Choice) (lesson.Lesson, error) {
	l, err := scatter.Import(t, choice)
	if err != nil || l.Data.Points.Len() == t.Len() {
		return l, err
	}
	picked, err := t.Select(choice)
	if err != nil {
		return l, err
	}
	var leftOut []int
	for row := range t.Len() {
		if _, used := slices.BinarySearch(picked.Rows, row); !used {
			leftOut = append(leftOut, row+1)
		}
	}
	return l.With(LeftOutKey, listOf(leftOut)), nil
}

// rowNumbers gives each of n points its row in the table.
func (s *Settings) rowNumbers(n int) []int {
	rows, leftOut := make([]int, 0, n), s.leftOut
	for row := 1; len(rows) < n; row++ {
		if len(leftOut) > 0 && leftOut[0] == row {
			leftOut = leftOut[1:]
		} else {
			rows = append(rows, row)
		}
	}
	return rows
}

// Follow adds the rows that an edit erases to those left out, so that the rest keep their numbers.
func (s *Settings) Follow(before *lesson.Data, edit lab.Edit) lab.Edit {
	if edit.Change == lab.Unchanged || edit.Lesson.Data.Points.Len() >= before.Points.Len() {
		return edit
	}
	after, kept, leftOut := edit.Lesson.Data, 0, slices.Clone(s.leftOut)
	for i, row := range s.rowNumbers(before.Points.Len()) {
		if kept < after.Points.Len() && slices.Equal(before.Points.At(i), after.Points.At(kept)) && (before.Class == nil || before.Class[i] == after.Class[kept]) {
			kept++
		} else {
			leftOut = append(leftOut, row)
		}
	}
	slices.Sort(leftOut)
	edit.Lesson = edit.Lesson.With(LeftOutKey, listOf(leftOut))
	return edit
}

// Rows lists the data in its own order and units, with what was found for each row.
func (s *Settings) Rows(data *lesson.Data, columns []string, found func(i int) []lab.Cell) []lab.Output {
	own, rows := data.Columns, s.rowNumbers(data.Points.Len())
	if data.Class != nil && data.Label == "" {
		own = append(slices.Clip(own), "class")
	} else if data.Class != nil {
		own = append(slices.Clip(own), data.Label)
	}
	return []lab.Output{lab.CSV(header([]string{"row"}, own, columns), lab.Numbered(len(rows), func(i int) []lab.Cell {
		cells := append([]lab.Cell{lab.Num(rows[i])}, lab.Nums(data.Points.At(i)...)...)
		if data.Class != nil {
			cells = append(cells, lab.Str(data.Classes[data.Class[i]]))
		}
		return append(cells, found(i)...)
	}))}
}

// header keeps the table's own names, and marks an added column that would repeat one.
func header(before, own, after []string) []string {
	apart := func(names []string) (distinct []string) {
		for _, name := range names {
			for slices.Contains(own, name) {
				name += " (aiviz)"
			}
			distinct = append(distinct, name)
		}
		return distinct
	}
	return slices.Concat(apart(before), own, apart(after))
}

// Vectors are centres or weights, as they were learned.
type Vectors struct {
	points.Set
	// Scaled vectors were learned from scaled data. Directions have no place in the table's units.
	Scaled, Directions bool
	// Columns come before a vector's own, and About fills them.
	Columns []string
	About   func(i int) []lab.Cell
}

// Outputs lists the vectors in the table's units and, if they were learned in others, in those too.
func (v Vectors) Outputs(space *scatter.Space) []lab.Output {
	var own []string
	var sets []points.Set
	if !v.Scaled || !v.Directions {
		own, sets = slices.Clone(space.Data.Columns), []points.Set{space.Unscale(v.Set)}
	}
	if v.Scaled {
		for _, name := range space.Data.Columns {
			own = append(own, name+" (scaled)")
		}
		sets = append(sets, v.Set)
	}
	return []lab.Output{lab.CSV(header(v.Columns, own, nil), lab.Numbered(v.Len(), func(i int) []lab.Cell {
		cells := v.About(i)
		for _, set := range sets {
			cells = append(cells, lab.Nums(set.At(i)...)...)
		}
		return cells
	}))}
}
