// Package evolution is the Evolution tab. Each family of problems is a lab of its own, which a lesson names in its setting "problem".
package evolution

import (
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/choice"
	"aiviz/internal/lab/evolution/pareto"
	"aiviz/internal/lab/evolution/population"
	"aiviz/internal/lab/evolution/trees"
	"aiviz/internal/lab/evolution/typed"
	"aiviz/internal/lesson"
)

// Lab describes the tab.
func Lab() lab.Lab {
	tab := lab.Family[choice.Problem]{Field: choice.Field, Lab: labOf, Carry: carryPoints}.Tab()
	open := tab.Open
	tab.Open = func(l lesson.Lesson) (lab.Experiment, error) {
		e, err := open(l)
		return e, typed.InEditor(l, err)
	}
	tab.FromTable = Importer(lesson.Lesson{})
	return tab
}

func labOf(problem choice.Problem) lab.Lab {
	switch problem {
	case choice.Regression:
		return trees.Lab()
	case choice.TwoGoals:
		return pareto.Lab()
	default:
		return population.Lab()
	}
}

// carryPoints takes a user's table from one problem to another.
func carryPoints(old, fresh lesson.Lesson, problem choice.Problem) lesson.Lesson {
	if problem.FitsPoints() {
		fresh.Data = old.Data
	}
	return fresh
}
