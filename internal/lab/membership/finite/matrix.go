// Package finite holds the Membership tab's topics on finite universes: sets, relations and their composition.
package finite

import (
	"cmp"
	"fmt"
	"slices"

	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Form puts a topic's own controls into the tab's form.
type Form = func(own func(declared *lab.Controls) lab.Controls) func() lab.Controls

// matrix is a setting that holds grades.
type matrix struct {
	key    string
	grades [][]float64
}

func (m matrix) check(rows, columns int) error {
	if len(m.grades) != rows || len(m.grades[0]) != columns {
		return lab.Refuse(m.key, "it needs %s of %s", number.Count(rows, "row", "rows"), number.Count(columns, "grade", "grades"))
	}
	if all := slices.Concat(m.grades...); slices.Min(all) < 0 || slices.Max(all) > 1 {
		return lab.Refuse(m.key, "grades lie between 0 and 1, and these run from %v to %v", slices.Min(all), slices.Max(all))
	}
	return nil
}

// Check refuses grades that do not fit their universes.
func Check(s designer.FiniteSettings) error {
	rules := min(max(1, len(s.Conditions)), mostRules)
	err := cmp.Or(
		matrix{"sets", s.Sets}.check(len(s.SetNames), len(s.Elements)),
		matrix{"conditions", s.Conditions}.check(rules, len(s.X)), matrix{"conclusions", s.Conclusions}.check(rules, len(s.Y)),
		matrix{"seen", s.Seen}.check(1, len(s.X)), matrix{"second-relation", s.Second}.check(len(s.Y), len(s.Z)))
	if err == nil && len(s.Relation) > 0 {
		err = matrix{"relation", s.Relation}.check(len(s.X), len(s.Y))
	}
	return err
}

func (m matrix) in(l lesson.Lesson) lesson.Lesson { return l.With(m.key, setting.RowsText(m.grades)) }

func (m matrix) with(row, column int, grade float64) matrix {
	m.grades = slices.Clone(m.grades)
	m.grades[row] = slices.Clone(m.grades[row])
	m.grades[row][column] = grade
	return m
}

func (m matrix) cellKey(row, column int) string {
	return fmt.Sprintf("%s[%d,%d]", m.key, row+1, column+1)
}

// controls has a hidden one for each cell, which a click on its tile opens.
func (m matrix) controls(l lesson.Lesson) (controls lab.Controls) {
	for r, row := range m.grades {
		for c, grade := range row {
			field := setting.Number(&grade, m.cellKey(r, c), number.Snap(grade, 1e-12), 0, 1).In(setting.Hidden)
			controls = append(controls, lab.Editing(field, func() (lesson.Lesson, error) { return m.with(r, c, grade).in(l), nil }))
		}
	}
	return controls
}

// tiles shades each grade. They can be edited if the matrix has a key.
func (m matrix) tiles(ink func(row int) plotting.Ink) [][]plotting.Tile {
	tiles := make([][]plotting.Tile, len(m.grades))
	for r, row := range m.grades {
		for c, grade := range row {
			tile := plotting.Tile{Text: number.ShowDigits(number.Snap(grade, 1e-12), 3), Ink: ink(r), Shade: 0.02 + 0.55*grade}
			if m.key != "" {
				tile.Control = m.cellKey(r, c)
			}
			tiles[r] = append(tiles[r], tile)
		}
	}
	return tiles
}

func all(ink plotting.Ink) func(int) plotting.Ink { return func(int) plotting.Ink { return ink } }

// origins says which old name each new one is, or -1. A list of the same length has only been renamed or reordered.
func origins(old, now []string) []int {
	from := make([]int, len(now))
	for i, name := range now {
		if from[i] = slices.Index(old, name); from[i] < 0 && len(old) == len(now) && !slices.Contains(now, old[i]) {
			from[i] = i
		}
	}
	return from
}

func pick[T any](items []T, from []int, blank T) []T {
	picked := make([]T, len(from))
	for i, origin := range from {
		if picked[i] = blank; origin >= 0 {
			picked[i] = items[origin]
		}
	}
	return picked
}

// names is the control of a list of names that some matrices' rows, and others' columns, follow.
func names(declared *lab.Controls, key string, old []string, rowsOf, columnsOf []matrix) lab.Control {
	control := declared.Take(key)
	control.Then(func(l lesson.Lesson) lesson.Lesson {
		var now []string
		if text, _ := l.Settings.Get(key); setting.Names(&now, key, designer.MostElements).Set(text) != nil {
			return l // Opening the lesson says what is wrong.
		}
		from := origins(old, now)
		for _, m := range rowsOf {
			if len(m.grades) > 0 {
				l = matrix{m.key, pick(m.grades, from, make([]float64, len(m.grades[0])))}.in(l)
			}
		}
		for _, m := range columnsOf {
			m.grades = slices.Clone(m.grades)
			for r := range m.grades {
				m.grades[r] = pick(m.grades[r], from, 0)
			}
			l = m.in(l)
		}
		return l
	})
	return control
}
