package table

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"aiviz/algo/points"
)

const birds = "id,name,wing length,mass,kind,n\n7,Al,1.5,10,tern,1\n9,Bo,NA,20,gull,2\n4,Cy,3.5,30,,3\n5,Di,4.5,40,gull,4\n6,Ed,5.5,,tern,5\n"

func TestDefaultSelection(t *testing.T) {
	got, err := selectFrom(birds, Choice{})
	want := &Selection{
		Points:   points.Set{Dim: 2, Values: []float64{1.5, 10, 3.5, 30, 4.5, 40}},
		Features: []string{"wing length", "mass"}, Positions: []int{3, 4}, Rows: []int{0, 2, 3}, LeftOut: 2,
		Label: "kind", ClassNames: []string{"tern", "gull"}, Classes: []int{0, NoClass, 1},
		Notes: []string{
			"Using 2 columns: wing length, mass.", "The label is kind.", "Not used (row numbers or ids): id, n.", "Not used (text): name.",
			"Left out 2 rows of 5 for missing values, the first on line 3.", "Kept 1 row without a label.",
		},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestChoices(t *testing.T) {
	for _, c := range []struct {
		text   string
		choice Choice
		want   string // positions, label, class names, rows
	}{
		{birds, Choice{Columns: "4"}, "[4] kind [tern gull] [0 1 2 3]"},
		{birds, Choice{Columns: " MASS, Wing_Length ,6,", NoLabel: true}, "[4 3 6]  [] [0 2 3]"},
		{birds, Choice{Columns: "3-4", NeedLabel: true}, "[3 4] kind [tern gull] [0 3]"},
		{birds, Choice{Columns: "6", Label: "id"}, "[6] id [4 5 6 7 9] [0 1 2 3 4]"},
		{"0,0,1\n0,1,-1\n1,1,1", Choice{NeedLabel: true}, "[1 2] column 3 [-1 1] [0 1 2]"},
		{"x,y\n5,2\n3,oops\n5,6", Choice{Columns: "x"}, "[1]  [] [0 1 2]"},
		{"x,y\n5,2\n3,oops\n5,6", Choice{Label: "y"}, "[1] y [2 oops 6] [0 1 2]"},
		{",x\n0,5\n2,6\n3,7", Choice{}, "[2]  [] [0 1 2]"},
		{"day;x\n01.02.2024;1,5\n02.02.2024;2", Choice{NoLabel: true}, "[2]  [] [0 1]"},
		{"1\n2\n3", Choice{}, "[1]  [] [0 1 2]"},
		{"x,y,z\n5,,1\n6,,1", Choice{}, "[1 3]  [] [0 1]"},
		{"x,k\n5,\u00e9\n6,e\u0301", Choice{}, "[1] k [\u00e9] [0 1]"},
		{"@relation r\n@attribute x real\n@attribute c {1,2}\n@data\n5,2\n6,1", Choice{}, "[1] c [2 1] [0 1]"},
	} {
		s, err := selectFrom(c.text, c.choice)
		if err != nil {
			t.Errorf("%q with %+v: %v", c.text, c.choice, err)
		} else if got := fmt.Sprintf("%v %s %v %v", s.Positions, s.Label, s.ClassNames, s.Rows); got != c.want {
			t.Errorf("%q with %+v: got %s, want %s", c.text, c.choice, got, c.want)
		}
	}
}

func TestLookalikeClassesArePointedOut(t *testing.T) {
	for _, other := range []string{"Tern", "tern.", "ｔｅｒｎ"} {
		s, err := selectFrom("x,kind\n5,tern\n6,"+other, Choice{})
		if err != nil || len(s.ClassNames) != 2 || !strings.Contains(s.Notes[len(s.Notes)-1], "separate classes") {
			t.Errorf("%s: got %+v, %v", other, s, err)
		}
	}
}

func TestBadChoices(t *testing.T) {
	for choice, want := range map[Choice]string{
		{Columns: "0"}:                      "columns 1 to 6",
		{Columns: "3-99999999999999999999"}: "columns 1 to 6",
		{Columns: "4-3"}:                    "backwards",
		{Columns: "beak"}:                   `no column "beak": the table has id, name`,
		{Columns: "3,3-4"}:                  "twice",
		{Columns: ","}:                      "empty",
		{Columns: "3-5"}:                    `line 2: "tern" in column 5 (kind) is text`,
		{Columns: "3-4", Label: "mass"}:     "both",
		{Label: "1-2"}:                      "one column",
	} {
		_, err := selectFrom(birds, choice)
		wantError(t, fmt.Sprint(choice), err, want)
	}
}

func TestPick(t *testing.T) {
	names := []string{"speed", "Load"}
	for text, want := range map[string]string{
		"out,LOAD,Speed\n0,2,1\n0,4,3": "[1 2 3 4]",
		"1,5\n2,6\n3,7":                "[1 5 2 6 3 7]",
		"id,b,c\n1,2,oops":             "[1 2]",
		"speed load\n1 NA\n3 4":        "[3 4]",
		"speed,load\n":                 "[]",
		"speed,weight\n1,2":            `the header has speed, but no column "Load"`,
		"speed,load,LOAD\n1,2,3":       `columns 2 and 3 are both headed "Load"`,
		"1\n2":                         "the table has 1 column, but 2 are needed: speed, Load",
		"speed,load\n1,high":           `line 2: "high" in column 2 (load) is text, not a number`,
		"1,,3":                         "line 1: column 2 has no value here or in any other row",
	} {
		s, err := mustParse(t, text).Pick(names)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(s.Points.Values)
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func casesFolder(t *testing.T) string {
	t.Helper()
	folder := os.Getenv("AIVIZ_CASES")
	if folder == "" {
		t.Skip("AIVIZ_CASES is not set")
	}
	return folder
}

func mustRead(t *testing.T, path ...string) string {
	t.Helper()
	raw, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(raw)
}

// plainValues reads the chosen columns in the simplest way that suits the real files.
func plainValues(text string, positions []int) (values []float64) {
rows:
	for line := range strings.Lines(text) {
		cells := strings.Fields(strings.ReplaceAll(line, ",", " "))
		var row []float64
		for _, position := range positions {
			if position > len(cells) {
				continue rows
			}
			v, err := strconv.ParseFloat(cells[position-1], 64)
			if err != nil {
				continue rows
			}
			row = append(row, v)
		}
		values = append(values, row...)
	}
	return values
}

func TestRealTables(t *testing.T) {
	folder := filepath.Join(casesFolder(t), "tables")
	defaults := map[string]string{
		"iris.csv": "4 species", "wine.csv": "14 ", "penguins.csv": "5 species",
		"faithful.csv": "2 ", "seeds_dataset.txt": "8 ", "hepta.arff": "3 class",
	}
	for _, entry := range strings.Split(strings.TrimSpace(mustRead(t, folder, "index.tsv")), "\n")[1:] {
		fields := strings.Split(entry, "\t")
		t.Run(fields[0], func(t *testing.T) {
			text := mustRead(t, folder, fields[0])
			s, err := selectFrom(text, Choice{Columns: fields[1]})
			if err != nil {
				t.Fatal(err)
			}
			if got := strconv.Itoa(s.Points.Len()); got != fields[3] {
				t.Errorf("used %s rows, want %s", got, fields[3])
			}
			if diff := cmp.Diff(plainValues(text, s.Positions), s.Points.Values); diff != "" {
				t.Error(diff)
			}
			if s, err = selectFrom(text, Choice{}); err != nil {
				t.Fatal(err)
			}
			if got, want := fmt.Sprint(s.Points.Dim, " ", s.Label), defaults[fields[0]]; want != "" && got != want {
				t.Errorf("the default features and label are %q, want %q", got, want)
			}
		})
	}
}
