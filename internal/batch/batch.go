// Package batch evaluates a fuzzy system on every row of a table.
package batch

import (
	"bufio"
	"encoding/csv"
	"io"
	"strconv"

	"aiviz/algo/fuzzy"
	"aiviz/algo/points"
	"aiviz/internal/number"
	"aiviz/internal/table"
)

// Evaluate writes CSV: a header, then each row's inputs and outputs. It counts
// the rows in which an output is undefined. Rows go in order, as an output may keep its previous value.
func Evaluate(to io.Writer, system *fuzzy.System, rows points.Set) (undefined int, err error) {
	engine, err := fuzzy.Compile(system)
	if err != nil {
		return 0, err
	}
	header := system.Names()
	for i, name := range header {
		header[i] = table.SafeCell(name)
	}
	out := bufio.NewWriterSize(to, 1<<16)
	if err := csv.NewWriter(out).WriteAll([][]string{header}); err != nil {
		return 0, err
	}
	values := make([]float64, len(header))
	inputs, outputs := values[:rows.Dim], values[rows.Dim:]
	for i := range rows.Len() {
		copy(inputs, rows.At(i))
		if !engine.Evaluate(inputs, outputs) {
			undefined++
		}
		line := out.AvailableBuffer()
		for _, x := range values {
			if x == 0 {
				x = 0 // Not −0.
			}
			line = append(strconv.AppendFloat(line, x, 'g', number.ReportDigits, 64), ',')
		}
		line[len(line)-1] = '\n'
		if _, err := out.Write(line); err != nil {
			return undefined, err
		}
	}
	return undefined, out.Flush()
}
