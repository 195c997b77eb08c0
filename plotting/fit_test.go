package plotting

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
)

func TestATupleBreaksOnlyBetweenItsNumbersAndOnlyIfItMust(t *testing.T) {
	const tuple = "(−0.12345,\u00a00.23456,\u00a0−0.34567,\u00a00.45678)"
	var r ruler
	l := lettering{size: 10}
	for width := vg.Length(80); width < 400; width += 7 {
		text := strings.Join(r.wrap(l, "the unit w = "+tuple, width, "    "), "\n")
		for number := range strings.SplitSeq(tuple, "\u00a0") {
			if !strings.Contains(text, number) {
				t.Fatalf("at %v, %s is cut:\n%s", width, number, text)
			}
		}
		if fits := r.width(l, "    = "+tuple) <= width; fits && !strings.Contains(text, tuple) {
			t.Fatalf("at %v, a tuple that fits is broken:\n%s", width, text)
		}
	}
}

func TestAWideTableShowsWholeNumbersAndCountsTheRest(t *testing.T) {
	for _, columns := range []int{5, 30, 68, 1000} {
		table := Table{Rows: make([][]string, 1)}
		for i := range columns {
			table.Header, table.Rows[0] = append(table.Header, fmt.Sprint("petal length ", i)), append(table.Rows[0], fmt.Sprintf("−%d.125", i))
		}
		var written []string
		for _, text := range texts(Single(Plot{Bare: true, Marks: []Mark{table}}), Light()) {
			written = append(written, text.String)
		}
		header, cells, want := written[:len(written)/2], written[len(written)/2:], table.Rows[0]
		if shown := len(cells) - 1; columns > 5 {
			if want = append(want[:shown:shown], "…"); shown < 8 || header[shown] != fmt.Sprintf("+%d more", columns-shown) {
				t.Errorf("%d columns have the header %q", columns, header)
			}
		}
		if !slices.Equal(cells, want) {
			t.Errorf("%d columns show %q", columns, cells)
		}
	}
}
