package results_test

import (
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lab/results"
	"aiviz/internal/lesson"
)

// The second and the last row are incomplete.
const gappy = "x,y,cluster\n0,0,=A1\n5,NA,b\n2,0,=A1\n10,4,b\n12,4,b\n,1,b\n"

func opened(t *testing.T, tab string) lesson.Lesson {
	path := filepath.Join(t.TempDir(), "gappy.csv")
	if err := os.WriteFile(path, []byte(gappy), 0o600); err != nil {
		t.Fatal(err)
	}
	return labtest.Must(catalog.File(path, catalog.Options{Tab: tab})).Lesson
}

func exported(t *testing.T, l lesson.Lesson, sets string) string {
	for set := range strings.FieldsSeq(sets) {
		key, text, _ := strings.Cut(strings.ReplaceAll(set, "_", " "), "=")
		l = l.With(key, text)
	}
	var text strings.Builder
	labtest.Must(labtest.Must(catalog.Open(l)).Run(t.Context(), lab.RunOptions{Export: func(outputs []lab.Output) error {
		_, err := outputs[0].Write(&text)
		return err
	}}))
	return text.String()
}

func TestResultsKeepTheTablesRowsUnitsAndText(t *testing.T) {
	const (
		clusters = "row,x,y,cluster,cluster (aiviz)\n1,0,0,'=A1,1\n3,2,0,'=A1,1\n4,10,4,b,2\n5,12,4,b,2\n"
		twoUnits = "grid=2x1 weights=[[1,0],[11,7]] epochs=0 "
	)
	for _, c := range []struct{ tab, sets, want string }{
		{"clustering", "k=2 init=first", clusters},
		{"clustering", "k=2 init=first method=elbow max-k=3", clusters},
		{"clustering", "k=2 centres=[[0,0],[9,4]] method=competitive", clusters},
		{"clustering", "k=2 init=first export=centres", "cluster,size,x,y\n1,2,1,0\n2,2,11,4\n"},
		{"clustering", "k=1 scale=minmax export=centres", "cluster,size,x,y,x (scaled),y (scaled)\n1,4,6,2,0.5,0.5\n"},
		{"som", twoUnits, "row,x,y,cluster,unit,grid column,grid row\n1,0,0,'=A1,1,1,1\n3,2,0,'=A1,1,1,1\n4,10,4,b,2,2,1\n5,12,4,b,2,2,1\n"},
		{"som", twoUnits + "export=weights", "unit,grid column,grid row,hits,U-matrix,x,y\n1,1,1,2,12.2065556,1,0\n2,2,1,2,12.2065556,11,7\n"},
		{"perceptron", "weights=[-1,0.5] bias=3 positive==A1", "fires for,threshold,bias,x,y\n'=A1,0,3,-1,0.5\n"},
		{"perceptron", "weights=[1,0] bias=-3 export=rows", "row,x,y,cluster,sum,output\n1,0,0,'=A1,-3,0\n3,2,0,'=A1,-1,0\n4,10,4,b,7,1\n5,12,4,b,9,1\n"},
		{"perceptron", "units=one_per_class export=rows", "row,x,y,cluster,predicted\n1,0,0,'=A1,'=A1\n3,2,0,'=A1,'=A1\n4,10,4,b,b\n5,12,4,b,b\n"},
	} {
		if got := exported(t, opened(t, c.tab), c.sets); got != c.want {
			t.Errorf("%s, %s:\n%swant\n%s", c.tab, c.sets, got, c.want)
		}
	}
}

func TestMembershipsFollowFromTheCentres(t *testing.T) {
	table := func(sets string) [][]string {
		return labtest.Must(csv.NewReader(strings.NewReader(exported(t, opened(t, "clustering"), "k=2 method=c-means "+sets))).ReadAll())[1:]
	}
	value := func(text string) float64 { return labtest.Must(strconv.ParseFloat(text, 64)) }
	centres := table("export=centres")
	for _, row := range table("") {
		var d [2]float64
		for c, centre := range centres {
			d[c] = math.Pow(value(row[1])-value(centre[2]), 2) + math.Pow(value(row[2])-value(centre[3]), 2)
		}
		if u := d[1] / (d[0] + d[1]); math.Abs(value(row[5])-u)+math.Abs(value(row[6])-(1-u)) > 1e-6 || (u > 0.5) != (row[4] == "1") {
			t.Errorf("%v, but the first membership is %v", row, u)
		}
	}
}

func TestErasingKeepsTheOtherRowsNumbers(t *testing.T) {
	l := opened(t, "clustering")
	var s results.Settings
	leftOut, _ := s.Fields("rows").Find(results.LeftOutKey)
	if text, _ := l.Settings.Get(results.LeftOutKey); leftOut.Set(text) != nil {
		t.Fatalf("the rows left out are %q", text)
	}
	erased := l
	erased.Data = l.Data.Without(func(i int) bool { return i == 2 })
	const want = "row,x,y,cluster,cluster (aiviz)\n1,0,0,'=A1,1\n3,2,0,'=A1,1\n5,12,4,b,1\n"
	if got := exported(t, s.Follow(l.Data, lab.Restart(erased)).Lesson, "k=1"); got != want {
		t.Errorf("got\n%s", got)
	}
}
