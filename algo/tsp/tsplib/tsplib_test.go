package tsplib

import (
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"aiviz/algo/tsp"
)

const (
	planeHeader = "TYPE: TSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n"
	plane       = planeHeader + "1 0 0\n2 30 0\n3 30 40\n"
)

func explicit(layout, entries string) string {
	return "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: " + layout + "\nEDGE_WEIGHT_SECTION\n" + entries
}

func mustParse(t *testing.T, text string) *tsp.Problem {
	t.Helper()
	p, err := Parse(text)
	if err != nil {
		t.Fatalf("%.80q: %v", text, err)
	}
	return p
}

func checkRoundTrip(t *testing.T, p *tsp.Problem) {
	t.Helper()
	text, losses := Format(p)
	again := mustParse(t, text)
	again.Name, again.Comment = p.Name, p.Comment // Their spacing is tidied.
	if losses != (Losses{}) || !reflect.DeepEqual(p, again) {
		t.Errorf("writing and reading changed the problem, with the losses %+v", losses)
	}
}

func TestEveryMatrixLayout(t *testing.T) {
	want := []float64{0, 1, 2, 3, 1, 0, 4, 5, 2, 4, 0, 6, 3, 5, 6, 0}
	for layout, entries := range map[string]string{
		"FULL_MATRIX": "1e30 1 2 3 1\n9 4 5 2 4 9 6 3\n\n5 6 9",
		"UPPER_ROW":   "1 2 3 4 5 6", "LOWER_ROW": "1 2 4 3 5 6", "UPPER_COL": "1 2 4 3 5 6", "LOWER_COL": "1 2 3 4 5 6",
		"UPPER_DIAG_ROW": "0 1 2 3 0 4 5 0 6 0", "LOWER_DIAG_ROW": "0 1 0 2 4 0 3 5 6 0",
		"UPPER_DIAG_COL": "0 1 0 2 4 0 3 5 6 0", "LOWER_DIAG_COL": "0 1 2 3 0 4 5 0 6 0",
	} {
		if got := mustParse(t, explicit(layout, entries)).Matrix; !slices.Equal(got, want) {
			t.Errorf("%s: got %v", layout, got)
		}
	}
}

func TestFilesAsPeopleWriteThem(t *testing.T) {
	want := mustParse(t, plane)
	for _, text := range []string{
		plane + "EOF\nanything", strings.ToLower(plane),
		strings.ReplaceAll(plane, ": ", ":"), strings.ReplaceAll(plane, ": ", "\t : "), strings.ReplaceAll(plane, ":", ""),
		strings.ReplaceAll(plane, "\n", " \r\n\r\n"), strings.ReplaceAll(plane, "\n", "\r"),
		strings.Replace(plane, "TSP", "TSP (by hand)", 1), strings.Replace(plane, "SECTION", "SECTION :", 1),
		"NAME :\n" + planeHeader + "003\t3.0e+01\t040\n001 0 0\n 002 30. 0",
	} {
		if got := mustParse(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v", text, got)
		}
	}
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "line 1: .*without DIMENSION",
		"x,y\n1,2":                             "line 1: .*not a TSPLIB keyword",
		"NAME: a\r\nTYPE: CVRP":                "line 2: .*CVRP",
		"TYPE: TOUR":                           "line 1: .*is a tour",
		"DIMENSION: 0":                         "line 1: .*no cities",
		"DIMENSION: many":                      "line 1: .*whole number",
		"DIMENSION: 100001":                    "line 1: .*limit of 100,000",
		"DIMENSION: 5001\nEDGE_WEIGHT_SECTION": "line 1: .*limit of 5,000",
		"EDGE_WEIGHT_TYPE: XRAY1":              "line 1: .*XRAY1.*not supported",
		"NODE_COORD_SECTION\n1 0 0":            "line 1: DIMENSION must come before",
		"DIMENSION: 1\nNODE_COORD_SECTION\n1 0 0":                  "line 3: .*without EDGE_WEIGHT_TYPE",
		plane + "DIMENSION: 4":                                     "line 8: .*already given on line 2",
		plane + "4 1 1":                                            "line 8: .*DIMENSION",
		planeHeader + "1 0 0\nEOF":                                 "line 6: .*after 1 cities.* 3",
		planeHeader + "1 0 0\n1 0 0":                               "line 6: .*already given on line 5",
		planeHeader + "0 0 0":                                      "line 5: there is no city 0",
		planeHeader + "1 0\n2 0 0":                                 "line 5: .*two coordinates",
		planeHeader + "1 0 0 0":                                    "line 5: .*follows",
		planeHeader + "1 0,5 0":                                    `line 5: "0,5"`,
		planeHeader + "1 NaN 0":                                    `line 5: "NaN"`,
		plane + "FIXED_EDGES_SECTION\n1 2 3\n-1":                   "line 10: .*only one city",
		plane + "FIXED_EDGES_SECTION\n1 1\n-1":                     "line 8: .*fixed edge",
		explicit("UPPER_ROW", "1 2 3\n4 5"):                        "line 6: .*after 5 distances.* 6",
		explicit("FULL_MATRIX", "1 2"):                             "line 5: .*after 2 distances.* 16",
		explicit("UPPER_ROW", "1 2 3\n4 5 6 7"):                    "line 6: .*DIMENSION",
		explicit("SPIRAL", "1"):                                    "line 3: .*SPIRAL",
		"TYPE: ATSP\n" + explicit("UPPER_ROW", "1 2"):              "line 5: .*FULL_MATRIX",
		explicit("FULL_MATRIX", "0 1 2 3 9 0 4 5 2 4 0 6 3 5 6 0"): "line 4: .*symmetric",
	} {
		_, err := Parse(text)
		checkError(t, text, err, want)
	}
	for text, want := range map[string]string{
		"":                            "line 1: .*0 of the 3",
		"DIMENSION: 4":                "line 1: .*4 cities.* 3",
		"TOUR_SECTION\n1\n2\n1":       "line 4: .*city 1 on line 2",
		"TOUR_SECTION\n1 2 4":         "line 2: there is no city 4",
		"TOUR_SECTION\n1 3\n-1":       "line 3: .*misses city 2",
		"TOUR_SECTION\n1 2 3 -1\n3 2": "line 3: .*one tour",
		plane:                         "line 1: .*TOUR",
	} {
		_, err := ParseTour(text, 3)
		checkError(t, text, err, want)
	}
}

func checkError(t *testing.T, text string, err error, pattern string) {
	t.Helper()
	if err == nil || !regexp.MustCompile("^"+pattern).MatchString(err.Error()) {
		t.Errorf("%q: got %v, want %s", text, err, pattern)
	}
}

func TestFormatOwnsUpToWhatItLoses(t *testing.T) {
	globe := &tsp.Problem{Name: "two\nlines", Metric: tsp.GreatCircle, Coords: []tsp.Point{{X: -0.5, Y: 51.75}}, CityNames: []string{"A"}}
	text, losses := Format(globe)
	if losses != (Losses{ExactDistances: true, CityNames: true}) || !strings.Contains(text, "1 51.45 -0.3\n") {
		t.Errorf("got %+v and %q", losses, text)
	}
	if at := mustParse(t, text).Positions()[0]; math.Hypot(at.X+0.5, at.Y-51.75) > 1e-8 {
		t.Errorf("the city moved to %v", at)
	}
}

func TestRealProblems(t *testing.T) {
	folder := os.Getenv("AIVIZ_CASES")
	if folder == "" {
		t.Skip("AIVIZ_CASES is not set")
	}
	read := func(name string) string {
		raw, err := os.ReadFile(filepath.Join(folder, "tsp", name))
		if err != nil {
			t.Fatal(err)
		}
		return string(raw)
	}
	for _, entry := range strings.Split(strings.TrimSpace(read("index.tsv")), "\n")[1:] {
		fields := strings.Split(entry, "\t")
		file, cities, tourFile := fields[0], fields[1], fields[4]
		optimum, _ := strconv.ParseFloat(fields[3], 64)
		p := mustParse(t, read(file))
		if strconv.Itoa(len(p.Positions())) != cities {
			t.Errorf("%s: got %d cities, want %s", file, p.Len(), cities)
		}
		checkRoundTrip(t, p)
		if tourFile != "-" {
			if tour, err := ParseTour(read(tourFile), p.Len()); err != nil || p.TourLength(tour) != optimum {
				t.Errorf("%s: measures %v, want %v (%v)", tourFile, p.TourLength(tour), optimum, err)
			}
		}
		run, err := tsp.NewRun(p, tsp.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for run.Step() {
		}
		t.Logf("%s: 2-opt ends %.1f%% above the optimum", file, 100*(run.Length/optimum-1))
		if err := p.ValidateTour(run.Tour()); err != nil || run.Length < optimum || (!p.Asymmetric && run.Length > 1.2*optimum) {
			t.Errorf("%s: 2-opt gives %v against the optimum %v (%v)", file, run.Length, optimum, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(plane + "FIXED_EDGES_SECTION\n1 2\n-1\nEOF")
	f.Add(strings.Replace(plane, "EUC_2D", "GEO", 1))
	f.Add(explicit("UPPER_ROW", "1 2 3 4 5 6\nDISPLAY_DATA_SECTION\n1 0 0\n2 0 1\n3 1 0\n4 1 1"))
	f.Add("TYPE: ATSP\n" + explicit("FULL_MATRIX", "0 1 2 3 9 0 4 5 2 7 0 6 3 5 8 0"))
	f.Add("TYPE: TOUR\nDIMENSION: 3\nTOUR_SECTION\n1 3 2\n-1\nEOF")
	f.Fuzz(func(t *testing.T, text string) {
		if tour, err := ParseTour(text, 3); err == nil && !slices.Equal(slices.Sorted(slices.Values(tour)), []int{0, 1, 2}) {
			t.Fatalf("accepted the tour %v", tour)
		}
		p, err := Parse(text)
		if err != nil {
			checkError(t, text, err, `line [1-9]\d*: `)
			return
		}
		checkRoundTrip(t, p)
		run, err := tsp.NewRun(p, tsp.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for run.Step() {
		}
		if err := p.ValidateTour(run.Tour()); err != nil || math.IsNaN(run.Length) {
			t.Fatalf("length %v: %v", run.Length, err)
		}
	})
}
