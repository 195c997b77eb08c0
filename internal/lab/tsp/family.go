package tsp

import (
	"aiviz/internal/lab"
	"aiviz/internal/lab/tsp/choice"
	"aiviz/internal/lab/tsp/roads"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// Lab describes the tab.
func Lab() lab.Lab {
	tab := lab.Family[choice.Problem]{Field: choice.Field, Lab: labOf, Carry: carryTowns}.Tab()
	chosen := tab.Open
	tab.Open = func(l lesson.Lesson) (lab.Experiment, error) {
		// A lesson with roads need not name its problem.
		if _, named := l.Settings.Get(choice.Key); !named && roads.Claims(l) {
			l = l.With(choice.Key, choice.Roads.String())
		}
		return chosen(l)
	}
	return tab
}

func labOf(problem choice.Problem) lab.Lab {
	if problem == choice.Roads {
		return lab.Lab{Open: roads.Open}
	}
	return lab.Lab{
		Tab: "tsp", Title: "TSP", Preset: "tsp-scattered-towns",
		Settings: func() setting.Fields { return new(settings).fields() },
		Open:     open, FromTable: fromTable, Suits: namesPlaces,
	}
}

func carryTowns(old, fresh lesson.Lesson, to choice.Problem) lesson.Lesson {
	if fresh.Cities = old.Cities; to == choice.Roads {
		return roads.Paved(fresh)
	}
	return fresh
}
