// Package evolution is the Evolution tab. Each family of problems is a lab of its own, which a lesson names in its setting "problem".
package evolution

import (
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/choice"
	"aiviz/internal/lab/evolution/pareto"
	"aiviz/internal/lab/evolution/population"
	"aiviz/internal/lab/evolution/trees"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

func family(problem choice.Problem) lab.Lab {
	switch problem {
	case choice.Regression:
		return trees.Lab()
	case choice.TwoGoals:
		return pareto.Lab()
	default:
		return population.Lab()
	}
}

// Lab describes the tab.
func Lab() lab.Lab {
	tab := population.Lab()
	tab.Open, tab.FromTable, tab.Suits = open, trees.Lab().FromTable, trees.Lab().Suits
	return tab
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	var problem choice.Problem
	field := choice.Field(&problem, choice.Function)
	if name, given := l.Settings.Get(choice.Key); given {
		if err := field.Set(name); err != nil {
			return nil, err
		}
	}
	e, err := family(problem).Open(l)
	if err != nil {
		return nil, err
	}
	return &chosen{Experiment: e, problem: problem}, nil
}

// chosen is the experiment of one problem, from which the others can be reached.
type chosen struct {
	lab.Experiment
	problem choice.Problem
}

func (c *chosen) Outline() lab.Outline {
	outline := c.Experiment.Outline()
	if c.problem == choice.Fuzzy {
		outline.HandsOver = "Inference"
	}
	return outline
}

// Controls start a new lesson for another problem, as the families share no other setting. A user's points go along where they can.
func (c *chosen) Controls() lab.Controls {
	controls, old := c.Experiment.Controls(), c.Lesson()
	var next choice.Problem
	change := lab.Editing(choice.Field(&next, c.problem), func() (lesson.Lesson, error) {
		fresh := lesson.Lesson{Tab: old.Tab, Title: next.Title(), Seed: old.Seed, Settings: setting.Values{{Key: choice.Key, Text: next.String()}}}
		if withData := fresh; old.Data != nil && next.FitsPoints() {
			withData.Data = old.Data
			if _, err := open(withData); err == nil {
				return withData, nil
			}
		}
		return fresh, nil
	})
	change.Reach, change.Shared = lab.Replaced, true
	*controls.At(choice.Key) = change
	return controls
}
