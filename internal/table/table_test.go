package table

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func mustParse(t testing.TB, text string) *Table {
	t.Helper()
	table, err := Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", shorten(text), err)
	}
	return table
}

func selectFrom(text string, choice Choice) (*Selection, error) {
	table, err := Parse(text)
	if err != nil {
		return nil, err
	}
	return table.Select(choice)
}

func wantError(t *testing.T, name string, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%s: got the error %v, want one with %q", name, err, part)
			return
		}
	}
}

// dump writes a table as header|cell|cell for each column.
func dump(t *Table) string {
	var columns []string
	for _, c := range t.Columns {
		cells := []string{c.Header}
		for row := range t.Len() {
			cells = append(cells, c.Cell(row))
		}
		columns = append(columns, strings.Join(cells, "|"))
	}
	return strings.Join(columns, " / ")
}

func TestEveryFormGivesTheSameTable(t *testing.T) {
	const clean = "x,y,kind\n1.5,2,a\n-3.25,4,b\n5,6.125,a\n"
	const want = "x|1.5|-3.25|5 / y|2|4|6.125 / kind|a|b|a"
	semicolons := strings.NewReplacer(",", ";", ".", ",").Replace(clean)
	forms := map[string]string{
		"CSV":                     clean,
		"TSV":                     strings.ReplaceAll(clean, ",", "\t"),
		"bars":                    strings.ReplaceAll(clean, ",", "|"),
		"spaces":                  strings.ReplaceAll(clean, ",", " "),
		"comma and space":         strings.ReplaceAll(clean, ",", ", "),
		"comma and tab":           strings.ReplaceAll(clean, ",", ",\t"),
		"semicolons":              semicolons,
		"tabs, decimal commas":    strings.ReplaceAll(semicolons, ";", "\t"),
		"spaces, decimal commas":  strings.ReplaceAll(semicolons, ";", " "),
		"quoted decimal commas":   "x,y,kind\n\"1,5\",2,a\n\"-3,25\",4,b\n5,\"6,125\",a\n",
		"aligned":                 "    x      y  kind\n  1.5      2  a\n-3.25      4  b  \n    5  6.125  a\n",
		"doubled tabs":            "x\ty\tkind\n1.5\t\t2\ta\n-3.25\t4\tb\n5\t6.125\t\t\ta\n",
		"spaces and tabs":         "x y\tkind\n1.5 \t 2 a\n-3.25\t4\tb\n5 6.125 a\n",
		"all quoted":              "\"x\",\"y\",\"kind\"\n\"1.5\",\"2\",\"a\"\n\"-3.25\",\"4\",\"b\"\n\"5\",\"6.125\",\"a\"",
		"CRLF":                    strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                      strings.ReplaceAll(clean, "\n", "\r"),
		"empty rows":              "\n" + strings.ReplaceAll(clean, "\n", "\n \n,,\n"),
		"trailing separators":     strings.ReplaceAll(clean, "\n", ",,\n"),
		"trailing in data only":   strings.NewReplacer("a\n", "a,\n", "b\n", "b,\n").Replace(clean),
		"trailing in header only": strings.Replace(clean, "\n", ",\n", 1),
		"leading separators":      ",x,y,kind\n,1.5,2,a\n,-3.25,4,b\n,5,6.125,a\n",
		"other spellings":         "x,y,kind\n+1.50,2.,a\n−3.25,.4E1,b\n05,6125e-3,a\n",
		"commented header":        "# made by hand\n# " + clean,
		"comment inside":          strings.Replace(clean, "5,6", "# later\n5,6", 1),
		"sep line":                "sep=;\n" + semicolons,
		"ARFF":                    "% note\n@RELATION r\n@attribute 'x' REAL\n@attribute y numeric\n@attribute kind{a, b}\n@data\n1.5, 2, a\n% note\n-3.25,4,'b' % note\n{0 5, 1 6.125}\n",
	}
	for name, text := range forms {
		if got := dump(mustParse(t, text)); got != want {
			t.Errorf("%s: got %s", name, got)
		}
		if name == "ARFF" || name == "sep line" {
			continue
		}
		for _, title := range []string{"Results\n", "Results of 2024, part 3\n\n", "My small table\n", "Rows: 3\nMade: today\n", "\"Best\" rows\n", "```\n"} {
			table, err := Parse(title + text)
			if aligned := strings.Contains(name, "spaces") || name == "aligned" || name == "doubled tabs"; err == nil && aligned && title == "My small table\n" {
				// Three words could head three columns, so the row below them is reported.
				_, err = table.Select(Choice{})
				wantError(t, name, err, "line 2", `"x"`)
			} else if err != nil || dump(table) != want {
				t.Errorf("%s under %q: got %v, %v", name, title, table, err)
			}
		}
	}
}

func TestShapes(t *testing.T) {
	for text, want := range map[string]string{
		"1,2\n3,4":                                 "|1|3 / |2|4",
		"1,2":                                      "|1 / |2",
		"1 2":                                      "|1 / |2",
		"7":                                        "|7",
		"x\n1\n2":                                  "x|1|2",
		"air speed\n1\n2":                          "air speed|1|2",
		"x,y\n":                                    "x / y",
		"1,5;2,5\n3,5;4,5":                         "|1.5|3.5 / |2.5|4.5",
		"1,5 2,5\n3,5 4,5":                         "|1.5|3.5 / |2.5|4.5",
		"1,234;2\n5,678;3":                         "|1.234|5.678 / |2|3",
		"1.234;2\n5.678;3":                         "|1.234|5.678 / |2|3",
		"a,1\nb,2":                                 "|a|b / |1|2",
		"Title\n\n1,2\n3,4":                        "|1|3 / |2|4",
		"land,2019,2020\nA,1,2\nB,3,4":             "land|A|B / 2019|1|3 / 2020|2|4",
		"A,1901,1950\nB,1910,1990":                 "|A|B / |1901|1910 / |1950|1990",
		"Title\n1.0,2\n3,4":                        "|1|3 / |2|4",
		"Title,,\n,,\n1,2,3\n4,5,6":                "|1|4 / |2|5 / |3|6",
		"Run number 3\n1 2\n3 4":                   "|1|3 / |2|4",
		"Spring, all groups\n1,2,3":                "|1 / |2 / |3",
		"Spring, all groups\nx,y\n1,2":             "x|1 / y|2",
		"Rows:,2\nname,x\na,1\nb,2":                "name|a|b / x|1|2",
		"size,,\nx,y,z\n1,2,3":                     "x|1 / y|2 / z|3",
		"NA,NA,a\n1,2,b":                           "||1 / ||2 / |a|b",
		"x\ty\tz\n1\t\t3\n\t5\t6\n7\t8\t":          "x|1||7 / y||5|8 / z|3|6|",
		"x,y\n?,na\nNaN,1\n2,2":                    "x|||2 / y||1|2",
		"n,x\n\"a,\"\"b\"\"\nc\",1":                "n|a,\"b\"\nc / x|1",
		"n,x\n5\" nail,1\n#2 nail,2":               "n|5\" nail|#2 nail / x|1|2",
		"n,x\na;b,1\nc;d,2":                        "n|a;b|c;d / x|1|2",
		"n,x\nroom 1 of 2,7\nroom 2 of 2,8":        "n|room 1 of 2|room 2 of 2 / x|7|8",
		"city      top speed\nNew York  1\nRio  2": "city|New York|Rio / top speed|1|2",
		"\"x\" \"y\"\n\"a\" 1 2\n\"b\" 3 4":        "|a|b / x|1|3 / y|2|4",
		"   x  y\n0  5  6\n1  7  8":                "|0|1 / x|5|7 / y|6|8",
		",0,1\n0,5,6\n1,7,8":                       "|0|1 / 0|5|7 / 1|6|8",
		"x;y\n1.234,5;1\n2.000;2":                  "x|1234.5|2000 / y|1|2",
		"x,y\n1.5,\"3,750\"\n2.5,900":              "x|1.5|2.5 / y|3750|900",
		"x;y\n1\u00a0234,5;1":                      "x|1234.5 / y|1",
		"# of items,y\n1,2":                        "of items|1 / y|2",
	} {
		if table, err := Parse(text); err != nil || dump(table) != want {
			t.Errorf("%q: got %v, %v; want %q", text, table, err, want)
		}
	}
}

func TestLinesAndPositionsAreThoseOfTheFile(t *testing.T) {
	table := mustParse(t, "Title\n\n,n,x\n,\"a\nb\",1\n\n,c,2\n")
	if diff := cmp.Diff([]int32{4, 7}, table.Lines); diff != "" {
		t.Error(diff)
	}
	if got := table.Columns[1].Position; got != 3 {
		t.Errorf("x is at position %d, want 3", got)
	}
	if diff := cmp.Diff([]string{`Skipped 1 line above the table, from line 1: "Title".`}, table.Notes); diff != "" {
		t.Error(diff)
	}
}

func TestFaultsNameTheLineTheValueAndTheCause(t *testing.T) {
	const arff = "@relation r\n@attribute x real\n@attribute y real\n@data\n"
	for text, parts := range map[string][]string{
		"x,y\n1,2\n3,oops\n5,6":                  {"line 3", `"oops"`, "column 2 (y)", "not a plain"},
		"x,y\n1,oops\n3,4":                       {"line 2", `"oops"`},
		"x,y\nab,cd\n3,4\n5,6":                   {"line 2", `"ab"`},
		"oops,2\n3,4\n5,6":                       {"line 1", `"oops"`},
		"1,2\n3,4\nx,y\n5,6":                     {"line 3", `"x"`},
		"a,,1\nb,,oops\nc,,3":                    {"line 2", `"oops"`},
		"x,y\n1,2\n####,4\n5,6":                  {"line 3", `"####"`},
		"x,y\n1,2\n#DIV/0!,4\n5,6":               {"line 3", `"#DIV/0!"`},
		"x,y\n1,12%\n3,15%":                      {"line 2", `"12%"`},
		"x\n1,5\n2,25":                           {"line 2", `"1,5"`, "ambiguous", "decimal comma"},
		"x,y\n1,-\n3,-\n5,6":                     {"line 2", `"-"`, "missing value"},
		"x,y\n1,2\n3,Inf":                        {"line 3", "finite"},
		"x,y\n1,2\n3,1e999":                      {"line 3", "finite"},
		"x,y\n1,2\n3,0x10":                       {"line 3", `"0x10"`},
		"x,y\n1,2\n3\n5,6":                       {"line 3", `"3" has 1 value`, "2 columns"},
		"x,y\n1,2\n3,4,5\n5,6":                   {"line 3", "3 values", "decimal comma"},
		"x,y,\n1,2,\n3,4,5\n5,6,":                {"line 3", "3 values"},
		"x,y\n1,5,2,5\n3,5,4,5":                  {"line 2", "4 values", "2 names", "decimal comma"},
		"x,y,z\n1,2\n3,4":                        {"line 2", "2 values", "3 names"},
		"x,y,kind\n1,2,3,a\n4,5,6,b":             {"line 2", "4 values", "3 columns"},
		"x,y\n1,2,a\n4,5,b":                      {"line 2", "3 values"},
		"1,2\n3,4,5\n6,7,8":                      {"line 1", "2 values"},
		"Rio de Janeiro 1 2\nOslo 3 4\nBern 5 6": {"line 1", "5 values"},
		"1 2 3\n4 5\n6 7 8":                      {"line 2", "2 values"},
		"x,y\n1,2\n3,4\nTotal":                   {"line 4", `"Total"`},
		"x,y\n1,2\n3,\"4\n5,6":                   {"line 3", "never closed"},
		"x\ty\n1,234\t1\n5,678\t2":               {"line 2", `"1,234"`, "ambiguous"},
		"x;y\n3,6;1\n2.283;2":                    {"line 3", `"2.283"`, "ambiguous"},
		"a,b\nc,d":                               {"line 2", "no numeric column"},
		"x,y\n":                                  {"no rows"},
		"x,y\n1,\n,2":                            {"line 2", "lack a value"},
		"x\x00,\x00y\x00\n\x001\x00,\x00":        {"line 1", "--encoding"},
		arff + "1,a\n2,b":                        {"line 5", `"a"`},
		arff + "1,2\n3":                          {"line 6", "1 value", "2 attributes"},
		arff + "{2 1}":                           {"line 5", "sparse"},
		"@relation r\n@attribute x real\n":       {"line 2", "@data"},
		"@relation r\n@attribute x bag\n":        {"line 2", `"bag"`},
	} {
		_, err := selectFrom(text, Choice{})
		wantError(t, strconv.Quote(text), err, parts...)
	}
	for _, text := range []string{"", " \n\n", ",,\n,,\n"} {
		if _, err := Parse(text); !errors.Is(err, ErrEmpty) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestRowsBeyondTheSampleAreHeldToTheSameRules(t *testing.T) {
	top := "x\ty\n" + strings.Repeat("1.5\t2\n", 2*sampleRows)
	if table := mustParse(t, top+"3\t\t4\n"); table.Columns[1].Cell(2*sampleRows) != "4" {
		t.Error("a late doubled tab was misread")
	}
	for _, row := range []string{"3\toops", "3", "3\t4\t5"} {
		_, err := selectFrom(top+row, Choice{})
		wantError(t, row, err, fmt.Sprintf("line %d:", 2*sampleRows+2))
	}
}

func TestLimits(t *testing.T) {
	_, err := Parse(strings.Repeat("1\n", MaxRows+1))
	wantError(t, "rows", err, "line 2000001", "2,000,000 rows")
	_, err = Parse(strings.Repeat("1,", MaxColumns) + "1")
	wantError(t, "columns", err, "line 1", "1,000 columns")
	_, err = Parse(strings.Repeat("1,", MaxColumns-1) + "1,,\n")
	if err != nil {
		t.Errorf("at the limit of columns: %v", err)
	}
	wide := strings.Repeat(strings.Repeat("1,", MaxColumns-1)+"1\n", sampleRows)
	_, err = Parse(wide + strings.Repeat("1\n", MaxCells/MaxColumns))
	wantError(t, "cells", err, "line 50001", "50,000,000 cells")
}

func TestNumbersAreReadExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50_000 {
		v := random.NormFloat64() * math.Pow(10, float64(random.IntN(24)-8))
		text := strconv.FormatFloat(v, "feg"[random.IntN(3)], random.IntN(20)-1, 64)
		want, _ := strconv.ParseFloat(text, 64)
		for _, cell := range []string{text, strings.Replace(text, ".", ",", 1)} {
			if got, f := readCell(cell); !f.isNumber() || math.Float64bits(got) != math.Float64bits(want) {
				t.Fatalf("%s: got %v, want %v", cell, got, want)
			}
		}
	}
}

func TestSafeCell(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+A1": "'+A1", "-A1": "'-A1", "@SUM(A1)": "'@SUM(A1)", "\t=A1": "'\t=A1", "-1+2": "'-1+2",
		"-1.5": "-1.5", "speed": "speed", "a=b": "a=b", "": "",
	} {
		if got := SafeCell(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
