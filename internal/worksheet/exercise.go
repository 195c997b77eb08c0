package worksheet

import (
	"fmt"

	"aiviz/plotting"
)

// exercise is one variant, with every number as it is printed.
type exercise struct {
	title string
	// task says what to do, and by which rules.
	task   []string
	givens []table
	// start is the figure at step 0, and end the one of the solution.
	start, end figure
	// answers are printed empty with the task, and filled in with the solution.
	answers []table
	working []plotting.Line
}

func (e *exercise) say(format string, values ...any) {
	e.task = append(e.task, fmt.Sprintf(format, values...))
}

func (e *exercise) head(format string, values ...any) {
	e.working = append(e.working, plotting.Line{Text: fmt.Sprintf(format, values...), Bold: true})
}

func (e *exercise) work(format string, values ...any) {
	e.working = append(e.working, plotting.Line{Text: fmt.Sprintf(format, values...)})
}

type table struct {
	caption string
	header  []string
	rows    [][]string
	// labels is the number of columns that stay filled in when the table is printed empty.
	labels int
	// spare is the number of further rows that the empty table has, so as not to give the end away.
	spare int
	// prose is for a table that ends in a column of text, and is set from the left.
	prose bool
}

// conclusion is a table of one number.
func conclusion(name string, value float64) table {
	return table{rows: [][]string{{name, show(value)}}, labels: 1}
}

func (t *table) add(cells ...string) { t.rows = append(t.rows, cells) }
