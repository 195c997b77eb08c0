package fitting

import (
	"slices"
	"strings"
	"testing"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

func open(t *testing.T, classifies bool, l lesson.Lesson) (*Table, error) {
	s := Settings{Classifies: classifies}
	l, err := l.Load(s.Fields())
	if err != nil {
		t.Fatal(err)
	}
	return s.Open(l)
}

func labelled(classes ...string) lesson.Lesson {
	d := &lesson.Data{Columns: []string{"a", "b", "c"}, Points: points.FromRows([][]float64{{1, 2, 3}, {4, 5, 6}})}
	if classes != nil {
		d.Classes, d.Class, d.Label = classes, []int32{1, 0}, "kind"
	}
	return lesson.Lesson{Data: d}
}

func TestTheTarget(t *testing.T) {
	for _, c := range []struct {
		lesson.Lesson
		classifies, classes bool
		names               string
		first               []float64
	}{
		{labelled(), false, false, "a b c", []float64{1, 2, 3}},
		{labelled().With("target", "A"), false, false, "b c a", []float64{2, 3, 1}},
		{labelled("cat", "dog"), false, false, "a b c", []float64{1, 2, 3}},
		{labelled("cat", "dog"), true, true, "a b c kind", []float64{1, 2, 3, 1}},
		{labelled("cat", "dog").With("target", "b"), true, false, "a c b", []float64{1, 3, 2}},
		{labelled("7", "9"), false, false, "a b c kind", []float64{1, 2, 3, 9}},
		{labelled("7", "9"), true, true, "a b c kind", []float64{1, 2, 3, 1}},
		{labelled("7", "9.5"), true, false, "a b c kind", []float64{1, 2, 3, 9.5}},
	} {
		got, err := open(t, c.classifies, c.Lesson)
		if err != nil || strings.Join(got.Names, " ") != c.names || !slices.Equal(got.All.At(0), c.first) || (got.Classes != nil) != c.classes {
			t.Errorf("%+v gives %+v, %v", c, got, err)
		}
		if !slices.Equal(c.Data.Points.At(0), []float64{1, 2, 3}) {
			t.Error("the lesson's data changed")
		}
	}
	if _, err := open(t, false, labelled().With("target", "d")); err == nil || !strings.Contains(err.Error(), "target") {
		t.Errorf("an unknown target gives %v", err)
	}
}

func TestALongTableIsSampledButReportedWhole(t *testing.T) {
	table, _ := open(t, false, lesson.Lesson{}.With("sample", "5"))
	facts := lab.Lines(table.Facts(func(_, _, answer []float64) { answer[0] = 0 }, nil))
	if table.Used.Len() != 5 || !strings.Contains(facts, "rows: 40\nrows used: 5") {
		t.Error(facts)
	}
}

func TestPaintingMakesAnExampleTheLessonsOwn(t *testing.T) {
	for example, rows := range map[string]int{"no points": 1, "wave": 41, "moons": 91} {
		table, _ := open(t, true, lesson.Lesson{}.With("example", example))
		click := lab.Gesture{Hit: plotting.Hit{Grip: table.emptyPlot().Grip}, Path: []plotting.XY{{X: 3, Y: 1}}, Pixel: plotting.XY{X: 0.01, Y: 0.01}}
		painted, err := open(t, true, table.Paint(click).Lesson)
		if err != nil || painted.All.Len() != rows || !slices.Equal(painted.All.At(rows - 1)[:2], []float64{3, 1}) {
			t.Errorf("%s: %+v, %v", example, painted, err)
		}
	}
}
