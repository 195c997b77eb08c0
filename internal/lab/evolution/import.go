package evolution

import (
	"strings"

	"aiviz/internal/lab/evolution/choice"
	"aiviz/internal/lab/evolution/fitting"
	"aiviz/internal/lab/evolution/trees"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/table"
)

// Importer makes lessons of tables. They stay in the front lesson's problem if that is the network or the fuzzy system.
// Otherwise a table with classes goes to the network, and any other to regression.
func Importer(front lesson.Lesson) func(*table.Table, table.Choice) (lesson.Lesson, error) {
	problem, _ := front.Settings.Get(choice.Key)
	return func(t *table.Table, chosen table.Choice) (lesson.Lesson, error) {
		picked, err := t.Select(chosen)
		if err != nil {
			return lesson.Lesson{}, err
		}
		_, amounts, classes := fitting.ReadLabel(picked.ClassNames)
		repeats := len(picked.ClassNames) <= max(2, picked.Points.Len()/2)
		switch {
		case problem == choice.Fuzzy.String():
			return fitted(t, chosen, choice.Fuzzy, amounts)
		case problem == choice.Network.String() || classes && repeats:
			return fitted(t, chosen, choice.Network, amounts || classes)
		}
		return trees.Lab().FromTable(t, chosen)
	}
}

// fitted predicts the label, in the rows that have one, or else the last of the chosen columns.
func fitted(t *table.Table, chosen table.Choice, problem choice.Problem, byLabel bool) (lesson.Lesson, error) {
	chosen.NeedLabel = byLabel
	picked, err := t.Select(chosen)
	if err != nil {
		return lesson.Lesson{}, err
	}
	l, err := scatter.Import(t, chosen)
	target := picked.Features[len(picked.Features)-1]
	if byLabel {
		target = picked.Label
		// A misspelt name would otherwise become a class unnoticed.
		if _, _, classes := fitting.ReadLabel(picked.ClassNames); classes && problem == choice.Network {
			target += ": " + strings.Join(picked.ClassNames, ", ")
		}
	} else if picked.Label != "" {
		picked.Notes = append(picked.Notes, picked.Label+" cannot be this problem's target.")
	}
	l.Notes = strings.Join(append(picked.Notes, "It learns to predict "+target+"."), " ")
	return l.With(choice.Key, problem.String()), err
}
