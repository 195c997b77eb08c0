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

func TestAFormulaBreaksBetweenItsParts(t *testing.T) {
	var r ruler
	l := lettering{size: 10}
	for text, parts := range map[string][]string{
		"medium(181) = (190 − 181)/(190 − 175) = 0.6":                        {"(190 − 181)", "(190 − 175)"},
		"w = (6.18, 4.33) + 0.02007·0.0039635·[(6.52, 5.05) − (6.18, 4.33)]": {"0.02007", "0.0039635", "(6.52, 5.05)"},
		"through slow: min(0.4, 0.3) = 0.3":                                  {"min(0.4, 0.3)", "= 0.3"},
	} {
		for width := vg.Length(110); width < 400; width += 3 {
			lines := r.wrap(l, text, width, "    ")
			for _, part := range parts {
				if !strings.Contains(strings.Join(lines, "\n"), part) {
					t.Fatalf("at %v, %s is cut: %q", width, part, lines)
				}
			}
			for _, line := range lines {
				if r.width(l, line) > width+1 || len([]rune(strings.TrimSpace(line))) < 2 {
					t.Fatalf("at %v, a line is too long or a lone sign: %q", width, lines)
				}
			}
		}
	}
}

func TestAFormulaLeavesNoStubAtABreak(t *testing.T) {
	var r ruler
	l := lettering{size: 10}
	for text, whole := range map[string]string{
		"w₁ = 0.31234 + 0.1·1.5·(−1) = 0.16234":                   "w₁ = 0.31234",
		"heap(4800) = 2·((4800 − 1000)/(9000 − 1000))² = 0.45125": "2·((4800 − 1000)",
		"Generation 1: mutate child 1":                            "mutate child 1",
		"centre = (215.5 + 243.5 + 294.5)/3 = 251.17":             ")/3",
		"Unit 7: h = exp(−1² / 17.98) = 0.94591":                  "h = exp",
		"2,2 is new: g = 2.8 + 2.8 = 5.6, f = 5.6 + 3 = 8.6":      "f = 5.6 + 3 = 8.6",
		"bell(33) = 1/(1 + |(33 − 38)/6|^(2·2)) = 0.67465":        "1/(1",
	} {
		for width := vg.Length(120); width < 400; width += 3 {
			if lines := r.wrap(l, text, width, "    "); !strings.Contains(strings.Join(lines, "\n"), whole) {
				t.Fatalf("at %v, %s is cut: %q", width, whole, lines)
			}
		}
	}
}

func TestASentenceKeepsItsEquationsWhole(t *testing.T) {
	var r ruler
	for width := vg.Length(60); width < 200; width += 3 {
		lines := r.wrap(lettering{size: 10}, "α = −∞ and β = +∞, from the parent.", width, "")
		if !strings.Contains(strings.Join(lines, "\n"), "β = +∞") {
			t.Fatalf("at %v, the lines are %q", width, lines)
		}
	}
}

func TestALabelKeepsToItsSideOfALine(t *testing.T) {
	width, height := new(sizedRecorder).Size()
	for slope := -3.0; slope <= 3; slope += 0.25 {
		side := Boundary{A: -slope, B: 1}
		label := Label{Text: "a wide label", Toward: XY{X: side.A, Y: side.B}, Side: side}
		figure := Single(Plot{Bare: true, X: Axis{Min: -1, Max: 1}, Y: Axis{Min: -1, Max: 1}, Marks: []Mark{label}})
		text := texts(figure, Light())[0]
		for _, along := range []vg.Length{0, new(ruler).width(lettering{size: text.Font.Size}, text.String)} {
			x, y := 2*float64(text.Point.X+along)/float64(width)-1, 2*float64(text.Point.Y)/float64(height)-1
			if y < slope*x {
				t.Errorf("the label crosses a line of slope %v", slope)
			}
		}
	}
}

func TestANarrowTallPlotKeepsItsLegend(t *testing.T) {
	p := &pen{theme: Light()}
	keys := []Key{{Text: "centre"}, {Text: "its path"}, {Text: "changed"}, {Text: "in the working"}}
	if rows := p.legendRows(keys, vg.Point{X: 14, Y: 28}.Scale(p.em())); !slices.Equal(slices.Concat(rows...), keys) {
		t.Errorf("the legend is %v", rows)
	}
}

func TestAShortAxisHasAScaleToRead(t *testing.T) {
	p := &pen{theme: Light()}
	for room := 7 * p.em(); room < 40*p.em(); room += 5 {
		for _, axis := range []Axis{{Min: 0.5, Max: 8.5, Whole: true}, {Min: -4, Max: 4}, {Min: 0.7, Max: 9.4}} {
			for _, horizontal := range []bool{false, true} {
				if ticks := p.ticks(axis, axis.Min, axis.Max, room, horizontal); len(ticks) < 2 && room > 9*p.em() || len(ticks) == 0 {
					t.Fatalf("%+v in %v has the ticks %v", axis, room, ticks)
				}
			}
		}
	}
}

func TestLongColumnNamesOfAGridStayWhole(t *testing.T) {
	names := slices.Repeat([]string{"Hamacher"}, int(float64(small.X)/Light().Text/4))
	grid := Grid{Columns: Tiles(names...), Rows: Tiles("a"), Cells: [][]Tile{make([]Tile, len(names))}}
	var written []string
	for _, text := range texts(Sheet(grid), Light()) {
		written = append(written, text.String)
	}
	if !slices.Equal(written, append(names, "a")) {
		t.Errorf("the grid shows %q", written)
	}
}
