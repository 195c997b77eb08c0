package rbf

import (
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

type fit struct {
	Error            float64
	Misclassified    int
	Widths           []float64
	Centres, Weights [][]float64
}

// run returns the result and the exported table.
func run(t *testing.T, l lesson.Lesson) (result fit, table string) {
	var text strings.Builder
	facts := labtest.Must(labtest.Must(open(l)).Run(t.Context(), lab.RunOptions{Export: func(outputs []lab.Output) error {
		_, err := outputs[0].Write(&text)
		return err
	}}))
	return labtest.Decode[fit](facts), text.String()
}

// bump samples 1 + 3·φ, for a unit of width 2 at 4 on every input.
func bump(inputs int) lesson.Lesson {
	data := &lesson.Data{Columns: []string{"a", "b", "c"}[:inputs+1], Points: points.New(30, inputs+1)}
	for i, row := range data.Points.Rows() {
		squared := 0.0
		for j := range inputs {
			row[j] = float64(i * (j + 2) % (9 + 2*j))
			squared += (row[j] - 4) * (row[j] - 4)
		}
		row[inputs] = 1 + 3*math.Exp(-squared/8)
	}
	return lesson.Lesson{Data: data}.With("units", "1").With("widths", "2").With("centres", []string{1: "[[4]]", 2: "[[4, 4]]"}[inputs])
}

func TestTheLastColumnIsTheTarget(t *testing.T) {
	for inputs := 1; inputs <= 2; inputs++ {
		got, table := run(t, bump(inputs).With("export", "units"))
		if !floats.EqualApprox(got.Weights[0], []float64{1, 3}, 1e-12) || !strings.HasSuffix(table, "4,2,3\n") {
			t.Errorf("%d inputs: weights %v, and\n%s", inputs, got.Weights, table)
		}
	}
}

func TestScaledOutputsComeBackInTheTablesUnits(t *testing.T) {
	l := lesson.Lesson{Data: &lesson.Data{Columns: []string{"x", "y"}, Points: points.FromRows([][]float64{{0, 100}, {5, 700}, {9, 300}})}}
	if _, table := run(t, l.With("scale", "zscore")); !strings.Contains(table, "5,700,700\n") {
		t.Errorf("three units should pass through three points:\n%s", table)
	}
}

func TestEachClassIsPredicted(t *testing.T) {
	for _, class := range [][]int32{{0, 1, 1, 0}, {0, 1, 2, 0}} {
		l := lesson.Lesson{Data: &lesson.Data{
			Columns: []string{"x", "y"}, Points: points.FromRows([][]float64{{0, 0}, {0, 1}, {1, 0}, {1, 1}}),
			Classes: []string{"A", "B", "C"}[:class[2]+1], Class: class,
		}}
		if got, table := run(t, l); got.Misclassified != 0 || got.Error > 1e-20 || !strings.HasSuffix(table, ",A\n") || !strings.Contains(table, ",B\n") {
			t.Errorf("%v: %+v\n%s", class, got, table)
		}
	}
}

func TestDraggingChangesOneUnitAndKeepsTheData(t *testing.T) {
	for inputs := 1; inputs <= 2; inputs++ {
		l := bump(inputs)
		playback := labtest.Play(t, labtest.Must(open(l)))
		playback.Screen(1).Main(plotting.Room{Width: 40, Height: 30})
		drag := func(kind, index int) fit {
			hit := plotting.Hit{Grip: plotting.Grip{Kind: kind}, Index: index, Anchor: plotting.XY{X: 4, Y: 4}}
			edit := playback.Gesture(1, lab.Gesture{Hit: hit, Path: []plotting.XY{{X: 4}, {X: 4.5}}, Pixel: plotting.XY{X: 0.01, Y: 0.01}})
			if edit.Lesson.Data != l.Data {
				t.Fatal("the data changed")
			}
			got, _ := run(t, edit.Lesson)
			return got
		}
		centre, right, left := drag(centreGrip, 0), drag(widthGrip, 0), drag(widthGrip, 1)
		if centre.Centres[0][0] != 4.5 || centre.Widths[0] != 2 || right.Widths[0] != 2.5 || left.Widths[0] != 1.5 {
			t.Errorf("%d inputs: %v, %v, %v", inputs, centre, right, left)
		}
	}
}
