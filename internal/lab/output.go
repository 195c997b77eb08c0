package lab

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"aiviz/internal/lesson"
	"aiviz/internal/table"
	"aiviz/internal/timeline"
)

// Output is a file that a run's result can be written as.
type Output struct {
	Extension string
	// Write's notes tell of anything that the format could not hold.
	Write func(io.Writer) (notes []string, err error)
	// Lesson, if set, is the same result as a lesson of the tab that the Outline hands over to.
	Lesson *lesson.Lesson
}

// Exporter is a model whose result is worth a file. Its first output is the usual one.
type Exporter[S any] interface{ Outputs(S) []Output }

// CSV is the output of a table.
func CSV(header []string, rows iter.Seq[[]Cell]) Output {
	return Output{Extension: ".csv", Write: func(to io.Writer) ([]string, error) {
		w, line := csv.NewWriter(to), make([]string, len(header))
		for i, name := range header {
			line[i] = table.SafeCell(name)
		}
		err := w.Write(line)
		for row := range rows {
			line = line[:0]
			for _, cell := range row {
				if cell.IsNumber {
					line = append(line, cell.Report())
				} else {
					line = append(line, table.SafeCell(cell.Text))
				}
			}
			if err = w.Write(line); err != nil {
				return nil, err
			}
		}
		w.Flush()
		return nil, errors.Join(err, w.Error())
	}}
}

// Numbered yields a row for each index below n.
func Numbered(n int, row func(i int) []Cell) iter.Seq[[]Cell] {
	return func(yield func([]Cell) bool) {
		for i := range n {
			if !yield(row(i)) {
				return
			}
		}
	}
}

// outputsOf falls back on the result's facts, a row each.
func outputsOf[S timeline.State[S]](model Model[S], state S) []Output {
	if exporter, ok := model.(Exporter[S]); ok {
		return exporter.Outputs(state)
	}
	rows := flatten("", model.Result(state))
	return []Output{CSV([]string{"name", "value"}, slices.Values(rows))}
}

func flatten(prefix string, facts []Fact) (rows [][]Cell) {
	for _, f := range facts {
		value := Str(strings.ReplaceAll(strings.TrimSpace(f.Text), "\n", "; "))
		if x, err := strconv.ParseFloat(f.Text, 64); err == nil {
			value = Num(x)
		}
		if f.Members != nil {
			rows = append(rows, flatten(prefix+f.Key+" ", f.Members)...)
		} else if f.Text != "" {
			rows = append(rows, []Cell{Str(prefix + f.Key), value})
		}
	}
	return rows
}
