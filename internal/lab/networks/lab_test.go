package networks

import (
	"testing"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

func TestEveryModelLeadsToEveryOther(t *testing.T) {
	tab, names := Lab(), modelField(new(model), mlpModel).Options
	table := &lesson.Data{Columns: []string{"x", "y"}, Points: points.FromRows([][]float64{{0, 1}, {1, 3}, {2, 2}})}
	fits := map[string]bool{"mlp": true, "rbf": true}
	for _, from := range names {
		start := lesson.Lesson{Tab: tab.Tab}.With(modelKey, from)
		if fits[from] {
			start.Data = table
		}
		if from == "mlp" {
			start = start.With("task", "regression")
		}
		e, err := tab.Open(start)
		if err != nil {
			t.Fatal(from, err)
		}
		if first := e.Controls()[0]; first.Key != modelKey || first.Place != setting.Main || first.Text != from {
			t.Errorf("the form of %s starts with %+v", from, first.Spec)
		}
		for _, to := range names {
			next, err := lab.Changed(tab.Open, e, setting.Values{{Key: modelKey, Text: to}})
			got, _ := next.Lesson().Settings.Get(modelKey)
			if kept := next.Lesson().Data == table; err != nil || got != to || kept != (fits[from] && fits[to]) {
				t.Errorf("%s to %s gives %s, with the table kept %v: %v", from, to, got, kept, err)
			}
		}
	}
}

func TestTheModelsKeyMayHaveCapitals(t *testing.T) {
	e, err := Lab().Open(lesson.Lesson{}.With("Model", "hopfield"))
	if err != nil || e.Controls().At(modelKey).Text != "hopfield" {
		t.Error("it did not open as a Hopfield network:", err)
	}
}
