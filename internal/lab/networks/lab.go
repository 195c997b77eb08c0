// Package networks is the Networks tab. Each model is a lab of its own, which a lesson names in its setting "model".
package networks

import (
	"cmp"
	"slices"
	"strings"

	"aiviz/internal/lab"
	"aiviz/internal/lab/networks/digits"
	"aiviz/internal/lab/networks/hopfield"
	"aiviz/internal/lab/networks/layers"
	"aiviz/internal/lab/networks/mlp"
	"aiviz/internal/lab/networks/rbf"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

const modelKey = "model"

// models lists the tab's labs. The first is the one that tables open in.
func models() []lab.Lab {
	return []lab.Lab{
		mlp.Lab(), layers.Lab(), digits.Lab(), rbf.Lab(), hopfield.Lab(),
	}
}

// Lab describes the tab.
func Lab() lab.Lab {
	all := models()
	names := make([]string, len(all))
	for i, model := range all {
		fields := model.Settings()
		names[i] = fields[slices.IndexFunc(fields, func(f setting.Field) bool { return f.Key == modelKey })].Text()
	}
	tab := all[0]
	tab.Open = func(l lesson.Lesson) (lab.Experiment, error) {
		name, _ := l.Settings.Get(modelKey)
		i, err := setting.IndexOf(names, cmp.Or(name, names[0]))
		if err != nil {
			return nil, &setting.Error{Key: modelKey, Err: err}
		}
		e, err := all[i].Open(l)
		if err != nil || l.Data == nil {
			return e, err
		}
		return &fitting{Experiment: e, model: names[i]}, nil
	}
	return tab
}

// fitting is a model of a table, which can hand the table to the other such model.
type fitting struct {
	lab.Experiment
	model string
}

func (f *fitting) Controls() lab.Controls {
	other, title := "rbf", "Radial basis functions"
	if f.model == other {
		other, title = "mlp", "A multilayer perceptron"
	}
	button := lab.Button("other-model", "Fit this data by "+strings.ToUpper(other), func() (lesson.Lesson, error) {
		old := f.Lesson()
		l := lesson.Lesson{Tab: old.Tab, Title: title, Seed: old.Seed, Data: old.Data}.With(modelKey, other)
		if scale, ok := old.Settings.Get("scale"); ok {
			l = l.With("scale", scale)
		}
		if other == "mlp" && len(l.Data.Classes) < 2 {
			l = l.With("task", "regression").With("activation", "tanh").With("rate", "0.03")
		}
		return l, nil
	})
	button.Place, button.Reach = setting.More, lab.Replaced
	return append(f.Experiment.Controls(), button)
}
