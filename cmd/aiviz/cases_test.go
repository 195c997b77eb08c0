package main

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// casePath is a file among other people's real files, which are not part of the repository.
func casePath(t *testing.T, parts ...string) string {
	root := os.Getenv("AIVIZ_CASES")
	if root == "" {
		t.Skip("AIVIZ_CASES does not name the folder of real files")
	}
	return filepath.Join(append([]string{root}, parts...)...)
}

// eachCase runs a test on each row of a folder's index, whose first field is a file.
func eachCase(t *testing.T, folder string, test func(t *testing.T, path string, fields []string)) {
	index, err := os.ReadFile(casePath(t, folder, "index.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(index)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		t.Run(fields[0], func(t *testing.T) { test(t, casePath(t, folder, fields[0]), fields) })
	}
}

func decoded[T any](t *testing.T, args ...string) (result T) {
	t.Helper()
	if err := json.Unmarshal(output(t, append(args, "--json")...), &result); err != nil {
		t.Fatal(err)
	}
	return result
}

func parsed(t *testing.T, text string) float64 {
	t.Helper()
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func TestRealTablesReachTheirBestInertia(t *testing.T) {
	eachCase(t, "tables", func(t *testing.T, path string, fields []string) {
		got := decoded[struct{ Rows, Inertia float64 }](t, "kmeans", path, "--columns", fields[1], "-k", fields[2], "--restarts", "50")
		if best := parsed(t, fields[4]); got.Rows != parsed(t, fields[3]) || math.Abs(got.Inertia-best) > 1e-8*best {
			t.Errorf("got %+v, want %s rows and inertia %v", got, fields[3], best)
		}
	})
}

func TestRealProblemsAreSolvedAndMeasured(t *testing.T) {
	eachCase(t, "tsp", func(t *testing.T, path string, fields []string) {
		type result struct{ Cities, Length float64 }
		optimum, tour := parsed(t, fields[3]), filepath.Join(t.TempDir(), "found.tour")
		found := decoded[result](t, "tsp", path, "-o", tour, "--kicks", "2000")
		if measured := decoded[result](t, "tsp", path, "--measure", tour); measured != found || found.Cities != parsed(t, fields[1]) {
			t.Errorf("found %+v, which measures %+v", found, measured)
		}
		if found.Length < optimum || found.Length > 1.04*optimum {
			t.Errorf("the tour has length %v, and the optimum is %v", found.Length, optimum)
		}
		if fields[4] != "-" {
			if best := decoded[result](t, "tsp", path, "--measure", filepath.Join(filepath.Dir(path), fields[4])); best.Length != optimum {
				t.Errorf("the optimal tour measures %v, want %v", best.Length, optimum)
			}
		}
	})
}

func readCSV(t *testing.T, text []byte) [][]string {
	t.Helper()
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

// checkSystem evaluates a system on a table of inputs and their right outputs.
func checkSystem(t *testing.T, system, table string, tolerance float64) {
	t.Helper()
	text, err := os.ReadFile(table)
	if err != nil {
		t.Fatal(err)
	}
	got, want := readCSV(t, output(t, "eval", system, table)), readCSV(t, text)
	if len(got) != len(want) {
		t.Fatalf("%d rows, want %d", len(got), len(want))
	}
	for row := 1; row < len(want); row++ {
		for i, cell := range want[row] {
			if a, b := parsed(t, got[row][i]), parsed(t, cell); math.IsNaN(a) != math.IsNaN(b) || math.Abs(a-b) > tolerance {
				t.Fatalf("%s: row %d is %v, want %v", filepath.Base(system), row, got[row], want[row])
			}
		}
	}
}

func TestRealSystemsGiveTheirValues(t *testing.T) {
	eachCase(t, "fuzzy", func(t *testing.T, path string, fields []string) {
		checkSystem(t, path, path+".csv", parsed(t, fields[2]))
		saved := filepath.Join(t.TempDir(), "saved.toml")
		output(t, "convert", path, saved)
		checkSystem(t, saved, path+".csv", parsed(t, fields[2]))
		for _, tab := range []string{"inference", "membership"} {
			output(t, "render", saved, "--tab", tab, "--panel", "all", "-o", saved+".svg")
		}
	})
}
