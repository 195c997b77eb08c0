package fuzzy_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fcl"
	"aiviz/algo/fuzzy/fis"
	"aiviz/algo/fuzzy/fll"
)

type format struct {
	extension string
	parse     func(string) (*fuzzy.System, []string, error)
	write     func(*fuzzy.System) (string, []string, error)
}

func dialect(d fcl.Dialect) func(*fuzzy.System) (string, []string, error) {
	return func(s *fuzzy.System) (string, []string, error) { return fcl.FormatDialect(s, d) }
}

var formats = []format{
	{".fis", fis.Parse, fis.Format}, {".fll", fll.Parse, fll.Format}, {".fcl", fcl.Parse, fcl.Format},
	{".standard.fcl", fcl.Parse, dialect(fcl.Standard)}, {".fuzzylite.fcl", fcl.Parse, dialect(fcl.Fuzzylite)},
}

// recorded is a system from another program, with rows of inputs and the right outputs.
type recorded struct {
	name      string
	system    *fuzzy.System
	rows      [][]float64
	tolerance float64
}

func readText(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err == nil {
		data, err = unicode.UTF8BOM.NewDecoder().Bytes(data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func numbers(t testing.TB, words []string) []float64 {
	t.Helper()
	row := make([]float64, len(words))
	for i, word := range words {
		var err error
		if row[i], err = strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(word), "+"), 64); err != nil {
			t.Fatal(err)
		}
	}
	return row
}

func casesFolder(t testing.TB) string {
	root := os.Getenv("AIVIZ_CASES")
	if root == "" {
		t.Skip("AIVIZ_CASES is not set")
	}
	return filepath.Join(root, "fuzzy")
}

func rowsAfterHeader(text string) []string { return strings.Split(strings.TrimSpace(text), "\n")[1:] }

func recordedCases(t testing.TB) []recorded {
	var cases []recorded
	folder := casesFolder(t)
	for _, line := range rowsAfterHeader(readText(t, filepath.Join(folder, "index.tsv"))) {
		fields := strings.Split(line, "\t")
		c, path := recorded{name: fields[0], tolerance: numbers(t, fields[2:3])[0]}, filepath.Join(folder, fields[0])
		for _, f := range formats {
			if f.extension != filepath.Ext(path) {
				continue
			}
			var err error
			if c.system, _, err = f.parse(readText(t, path)); err != nil {
				t.Fatalf("%s: %v", c.name, err)
			}
		}
		for _, row := range rowsAfterHeader(readText(t, path+".csv")) {
			c.rows = append(c.rows, numbers(t, strings.Split(row, ",")))
		}
		cases = append(cases, c)
	}
	return cases
}

func (c recorded) check(t *testing.T, s *fuzzy.System) {
	t.Helper()
	e, n, outputs := compile(t, s), len(s.Inputs), make([]float64, len(s.Outputs))
	for _, row := range c.rows {
		ex, err := e.Explain(row[:n])
		if err != nil {
			t.Fatal(err)
		}
		e.Evaluate(row[:n], outputs)
		for i, want := range row[n:] {
			if !near(outputs[i], want, c.tolerance) || !near(ex.Outputs[i].Value, want, c.tolerance) {
				t.Errorf("output %d at %v: Evaluate gives %v and Explain %v, want %v",
					i+1, row[:n], outputs[i], ex.Outputs[i].Value, want)
			}
		}
	}
}

func TestRecordedCases(t *testing.T) {
	for _, c := range recordedCases(t) {
		t.Run(c.name, func(t *testing.T) { c.check(t, c.system) })
	}
}

// roundTrip returns nil if the format says that it cannot hold the system.
func roundTrip(t testing.TB, f format, s *fuzzy.System) *fuzzy.System {
	t.Helper()
	text, _, err := f.write(s)
	if err != nil {
		if !strings.Contains(err.Error(), "cannot hold") {
			t.Fatalf("writing %s: %v", f.extension, err)
		}
		t.Log(err)
		return nil
	}
	back, _, err := f.parse(text)
	if err != nil {
		t.Fatalf("reading back %s: %v\n%s", f.extension, err, text)
	}
	return back
}

func TestRoundTrips(t *testing.T) {
	for _, c := range recordedCases(t) {
		for _, f := range formats {
			t.Run(c.name+f.extension, func(t *testing.T) {
				if back := roundTrip(t, f, c.system); back != nil {
					c.check(t, back)
				} else if f.extension == filepath.Ext(c.name) {
					t.Error("its own format cannot hold it")
				}
			})
		}
	}
}
