// Package search is the Search tab. Its setting "problem" chooses between searching states and taking a problem apart.
package search

import (
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/choice"
	"aiviz/internal/lab/search/parts"
	"aiviz/internal/lab/search/space"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// Lab describes the tab.
func Lab() lab.Lab {
	tab := lab.Family[choice.Problem]{Field: choice.Field, Lab: labOf, Carry: carryMethod}.Tab()
	tab.Settings = allSettings
	return tab
}

func labOf(problem choice.Problem) lab.Lab {
	if problem >= choice.HanoiParts {
		return parts.Lab()
	}
	return space.Lab()
}

// allSettings gives the command line a flag for the settings of both labs.
func allSettings() setting.Fields { return lab.Union(space.Lab().Settings(), parts.Lab().Settings()) }

func carryMethod(old, fresh lesson.Lesson, _ choice.Problem) lesson.Lesson {
	const key = "method"
	if method, given := old.Settings.Get(key); given {
		return fresh.With(key, method)
	}
	return fresh
}
