// Package space is the lab in which a method of the user's choice searches the states of a problem of their choice.
package space

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

const tab = "search"

// Lab describes the lab.
func Lab() lab.Lab {
	return lab.Lab{Tab: tab, Title: "Search", Preset: "search-astar", Settings: allFields, Open: open}
}

type model struct {
	*settings
	lesson   lesson.Lesson
	declared setting.Fields
	subject  subject.Subject
	// heuristics are those on offer, and heuristic the chosen one.
	heuristics []string
	heuristic  search.Heuristic
	findings   *findings
}

// experiment audits the problem before a run at full speed too, so that its results are those of the window.
type experiment struct {
	lab.Experiment
	model *model
}

func (e experiment) Run(ctx context.Context, options lab.RunOptions) ([]lab.Fact, error) {
	e.model.Annotate(ctx)
	return e.Experiment.Run(ctx, options)
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	m, err := load(l)
	if err != nil {
		return nil, err
	}
	return experiment{lab.Bind[*run](m), m}, nil
}

func load(l lesson.Lesson) (*model, error) {
	problem, err := problemOf(l)
	if err != nil {
		return nil, err
	}
	m := &model{findings: &findings{}}
	if m.settings, m.declared, err = settingsOf(problem); err != nil {
		return nil, err
	}
	if m.lesson, err = l.Load(m.declared); err != nil {
		return nil, err
	}
	if m.subject, err = m.ofProblem.Open(m.lesson, m.method.kind()); err != nil {
		return nil, err
	}
	if !m.suits(m.method) {
		return nil, lab.Refuse(methodKey, "%s search needs a list of the goals, which the problem %s does not have", m.method, problem.Choice)
	}
	return m, m.chooseHeuristic()
}

func (m *model) suits(candidate method) bool {
	_, reversible := m.subject.Problem().(search.Reversible)
	return reversible || candidate.kind() != subject.TwoWay
}

func (m *model) chooseHeuristic() error {
	var all []search.Heuristic
	if informed, ok := m.subject.Problem().(search.Informed); ok {
		all = informed.Heuristics()
	}
	zero := func(search.State) float64 { return 0 }
	all = append(all, search.Heuristic{Name: "zero", ToGoal: zero, FromStart: zero})
	for _, h := range all {
		m.heuristics = append(m.heuristics, h.Name)
	}
	i, err := setting.IndexOf(m.heuristics, cmp.Or(strings.TrimSpace(m.heuristicName), m.heuristics[0]))
	if err != nil {
		return &setting.Error{Key: heuristicKey, Err: err}
	}
	m.heuristic = all[i]
	return nil
}

// lacksHeuristic reports whether a lesson names a heuristic that its problem does not offer.
func lacksHeuristic(l lesson.Lesson) bool {
	_, err := load(l)
	var fault *setting.Error
	return errors.As(err, &fault) && fault.Key == heuristicKey
}

// estimate is nil for a method that uses none.
func (m *model) estimate() search.Estimate {
	if !m.usesHeuristic() {
		return nil
	}
	return m.heuristic.ToGoal
}

func (m *model) isMapped() bool {
	_, mapped := m.subject.(subject.Mapped)
	return mapped
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) Outline() lab.Outline {
	o := lab.Outline{Grains: []string{"step"}, Speed: 1, Hint: m.subject.Hint()}
	switch m.method.kind() {
	case subject.Local:
		o.Measure, o.Columns = "h", []string{"action", "state", "h", "best h"}
	case subject.Backtracking:
		o.Speed, o.Measure, o.Columns = 2, "Depth", []string{"action", "state", "depth", "g", "why"}
	default:
		o.Measure, o.Columns = "Nodes in OPEN", []string{"taken", "g", "h", "f", "new", "improved", "reopened", "OPEN"}
	}
	switch m.method {
	case iterativeDeepening, idaStar:
		o.Grains = append(o.Grains, "round")
	case annealing:
		o.Grains, o.Speed = append(o.Grains, "stage"), 10
	default:
	}
	// A large map is there to be watched, not read.
	if dense, ok := m.subject.Problem().(search.Dense); ok && m.isMapped() && m.method.kind() != subject.Local {
		o.Speed = max(o.Speed, float64(dense.Size()/30))
	}
	return o
}
