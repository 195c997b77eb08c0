// Package networks is the Networks tab. Each model is a lab of its own, which a lesson names in its setting "model".
package networks

import (
	"cmp"
	"slices"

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
		return all[i].Open(l)
	}
	return tab
}
