// Package parts is the lab of the Search tab in which a problem is taken apart, and backtracking searches the AND/OR graph.
package parts

import (
	"context"
	"errors"
	"slices"
	"strings"

	"aiviz/algo/search/andor"
	"aiviz/internal/lab"
	"aiviz/internal/lab/limit"
	"aiviz/internal/lab/search/choice"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Lab describes the lab.
func Lab() lab.Lab {
	return lab.Lab{Tab: "search", Title: "Search", Preset: "hanoi-decomposition", Settings: allFields, Open: open}
}

// subject is what differs among the problems. Its fields are loaded before it is opened.
type subject[N comparable] interface {
	fields() setting.Fields
	// open gets the lesson as it was written, and spelled out.
	open(written, l lesson.Lesson) (andor.Problem[N], error)
	hint() string
	controls(own lab.Controls) lab.Controls
	name(N) string
	// rule names a reduction in a few characters, or not at all.
	rule(N, andor.Reduction[N]) string
	// explain adds the problem's own working for the current visit, and conclude for the ended search.
	explain(*lab.Notebook, *andor.Search[N])
	conclude(*lab.Notebook, *andor.Search[N])
	facts(*andor.Search[N]) []lab.Fact
	// picture draws the problem as itself. It is given the share of the room that layout asks for.
	picture(*andor.Search[N], plotting.Room) plotting.Figure
	layout() layout
	gesture(lab.Gesture) lab.Edit
}

// untouched is for subjects with no gestures.
type untouched struct{}

func (untouched) gesture(lab.Gesture) lab.Edit { return lab.Edit{} }

// editor is for subjects whose last control is a text, in which faults are marked in place. Without it, one line stays in the form.
type editor struct{ shown bool }

func (e *editor) field(label string, shown bool) setting.Field {
	return setting.Flag(&e.shown, "editor", shown).Doc(label, "The editor takes the place of the lower panel.").OnlyView()
}

func (e *editor) controls(own lab.Controls) lab.Controls {
	text := &own[len(own)-1]
	if e.shown {
		text.Kind, text.Place = setting.Lines, setting.Below
	} else if strings.Contains(text.Text, "\n") {
		text.Place = setting.Hidden
	}
	return own
}

const (
	limitKey     = limit.Key
	defaultLimit = 10_000
)

type view int

const (
	showProblem view = iota
	showSets
	showTree
)

type settings struct {
	limit int
	view  view
	below lab.Lower
	folds treeview.Folds
}

func (s *settings) fields() setting.Fields {
	return setting.Fields{
		setting.Listed(&s.view, "show", "problem", "node sets", "tree only").
			Doc("Show", "Draw the problem itself, or the equivalent ordinary graph whose nodes are the sets of problems left to solve.").OnlyView(),
		setting.Integer(&s.limit, limitKey, defaultLimit, 1, andor.MaxLimit).
			Doc("Node limit", "The search stops rather than generate more nodes, and can be continued.").In(setting.More),
		s.below.Field(lab.LowerTable), s.folds.Field(),
	}
}

func allFields() setting.Fields {
	return slices.Concat(setting.Fields{choice.Field(new(choice.Problem), choice.HanoiParts)},
		new(towers).fields(), new(calculus).fields(), new(network).fields(), new(water).fields(), new(settings).fields())
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	var problem choice.Problem
	field := choice.Field(&problem, choice.HanoiParts)
	if err := lab.Peek(l, field); err != nil {
		return nil, err
	}
	switch problem {
	case choice.HanoiParts:
		return bind(l, field, new(towers))
	case choice.Integral:
		return bind(l, field, new(calculus))
	case choice.AndOr:
		return bind(l, field, new(network))
	case choice.JugsReduction:
		return bind(l, field, new(water))
	default:
		return nil, lab.Refuse(choice.Key, "%s is not solved by taking it apart", problem)
	}
}

type model[N comparable] struct {
	settings
	subject  subject[N]
	problem  andor.Problem[N]
	lesson   lesson.Lesson
	own, all setting.Fields
}

func bind[N comparable](l lesson.Lesson, chooser setting.Field, s subject[N]) (_ lab.Experiment, err error) {
	m := &model[N]{subject: s, own: s.fields()}
	m.all = slices.Concat(setting.Fields{chooser}, m.own, m.fields())
	if m.lesson, err = l.Load(m.all); err != nil {
		return nil, err
	}
	if m.problem, err = s.open(l, m.lesson); err != nil {
		return nil, err
	}
	return lab.Bind[*andor.Search[N]](m), nil
}

// parsed reads a setting as it was typed, blank lines and all, so that a fault has its place in the editor.
func parsed[T any](written lesson.Lesson, key, loaded string, parse func(string) (T, error)) (T, error) {
	value, err := parse(lab.AsTyped(written, key, loaded))
	if fault, ok := errors.AsType[*andor.SyntaxError](err); ok {
		return value, &setting.Error{Key: key, Err: err, Line: fault.Line, Column: fault.Column}
	}
	return value, err
}

func (m *model[N]) Lesson() lesson.Lesson { return m.lesson }

func (m *model[N]) Outline() lab.Outline {
	return lab.Outline{
		Grains: []string{"step"}, Speed: 1, Measure: "Depth", Hint: m.subject.hint(), TapGrip: gripNode,
		Columns: []string{"problem", "depth", "action", "why"},
	}
}

func (m *model[N]) Start(context.Context) (*andor.Search[N], error) {
	return andor.New(m.problem, m.limit)
}

func (m *model[N]) Completes(*andor.Search[N]) int { return 0 }

func (m *model[N]) Measure(s *andor.Search[N]) (float64, bool) {
	return float64(current(s).Depth), true
}

func current[N comparable](s *andor.Search[N]) *andor.Visit[N] { return &s.Visits[s.Current] }

func (m *model[N]) Controls() lab.Controls {
	rest := lab.ControlsOf(m.lesson, m.all)
	var own lab.Controls
	for _, field := range m.own {
		own = append(own, rest.Take(field.Key))
	}
	own = m.subject.controls(own)
	for i := range own {
		own[i].Then(unfolded)
	}
	problem, more := rest.Take(choice.Key), m.stop().Button("Double the node limit")
	more.Place, rest.At(limitKey).Reach = setting.More, lab.LiveChanged
	return slices.Concat(lab.Controls{problem}, own, rest, lab.Controls{more})
}

func unfolded(l lesson.Lesson) lesson.Lesson { return l.Without(treeview.FoldsKey) }

func (m *model[N]) stop() limit.Nodes { return limit.Doubling(m.lesson, m.limit, andor.MaxLimit) }

func (m *model[N]) Gesture(_ *andor.Search[N], g lab.Gesture) lab.Edit {
	if edit, folded := m.folds.Gesture(m.lesson, g); folded {
		return edit
	}
	if edit, onBanner := m.stop().Gesture(g); onBanner {
		return edit
	}
	edit := m.subject.gesture(g)
	if edit.Change == lab.RunChanged {
		edit.Lesson = unfolded(edit.Lesson)
	}
	return edit
}

func (m *model[N]) Result(s *andor.Search[N]) []lab.Fact {
	problem, _ := m.lesson.Settings.Get(choice.Key)
	facts := []lab.Fact{lab.TextFact("problem", problem), lab.TextFact("outcome", [...]string{"running", "solved", "unsolvable", "limit-reached"}[s.Outcome])}
	if s.Outcome == andor.Solved {
		facts = append(append(facts, m.subject.facts(s)...), lab.NumberFact("solution-nodes", len(s.Solution())))
	}
	return append(facts, lab.NumberFact("steps", s.Steps), lab.NumberFact("generated", len(s.Visits)), lab.NumberFact("retreats", s.Retreats))
}
