// Package population is the lab in which a method of the user's choice evolves chromosomes for a problem of their choice.
package population

import (
	"slices"

	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/choice"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

const tab = "evolution"

// Lab describes the lab.
func Lab() lab.Lab {
	return lab.Lab{Tab: tab, Title: "Evolution", Preset: "ga-landscape", Settings: allFields, Open: open}
}

type model struct {
	*settings
	lesson lesson.Lesson
	// declared are all the settings, and defaults their values before the lesson's were loaded.
	declared setting.Fields
	defaults setting.Values
	subject  subject.Subject
	task     subject.Task
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	m, err := load(l)
	switch {
	case err != nil:
		return nil, err
	case len(m.task.Problem.Space().Loci) == 0:
		canvas := m.subject.Draw(subject.Scene{}, plotting.Room{Width: 50, Height: 30}).Plots[0]
		canvas.Cell = plotting.Cell{}
		return lab.Blank(m, canvas, m.subject.Hint(), func(g lab.Gesture) lab.Edit { return m.subject.Gesture(subject.Scene{}, g) }), nil
	case m.race:
		return openRace(m)
	}
	if err := m.check(); err != nil {
		return nil, err
	}
	return lab.Bind[*run](m), nil
}

func load(l lesson.Lesson) (_ *model, err error) {
	m := &model{}
	if m.settings, err = chosenBy(l); err != nil {
		return nil, err
	}
	if m.declared, err = m.standard(); err != nil {
		return nil, err
	}
	m.defaults = m.declared.Values()
	if m.lesson, err = l.Load(m.declared); err != nil {
		return nil, err
	}
	if m.subject, err = m.ofProblem.Open(m.lesson); err != nil {
		return nil, err
	}
	m.task = subject.Task{
		Problem: m.subject.Problem(), Score: m.subject.Score(), Spelling: m.subject.Spelling(), Seed: l.Seed,
		Population: m.population, Generations: m.generations, Evaluations: m.evaluations,
	}
	if starter, ok := m.subject.(subject.Starter); ok {
		m.task.First = starter.First()
		m.task.First = m.task.First[:min(len(m.task.First), m.population)]
	}
	return m, nil
}

func (m *model) suits(method subject.Method) bool {
	return method.Suits == nil || method.Suits(m.task.Problem.Space())
}

func (m *model) check() error {
	if !m.suits(m.method) {
		return lab.Refuse(methodKey, "%s needs real genes, and this chromosome has none; change the coding, or choose another method", m.method.Name)
	}
	return m.ofMethod.Check(m.task)
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) Outline() lab.Outline {
	o := lab.Outline{
		Grains: []string{"step", "operator", "generation"}, Grain: int(subject.Generation), Speed: max(2, float64(m.generations)/30),
		Columns: []string{"generation", "action", "detail", "evaluations", "best", "mean", "diversity"},
		Measure: "Best " + m.task.Score.Name, Aligned: true, Hint: m.subject.Hint(),
	}
	if m.problem.Choice == choice.Fuzzy {
		o.HandsOver = "Inference"
	}
	// So short a run is there to be read.
	if byHand := 3; m.generations <= byHand {
		o.Grain, o.Speed = int(subject.Single), lab.WalkSpeed
	}
	return o
}

func (m *model) Controls() lab.Controls {
	rest := lab.ControlsOf(m.lesson, m.declared)
	take := func(fields setting.Fields) (taken lab.Controls) {
		for _, field := range fields {
			taken = append(taken, rest.Take(field.Key))
		}
		return taken
	}
	controls := append(lab.Controls{rest.Take(choice.Key)}, m.subject.Controls(take(m.problem.New().Fields()))...)
	own := lab.Controls{m.methodControl(rest.Take(methodKey)), rest.Take("population"), rest.Take("generations"), rest.Take("evaluations")}
	own = append(own, m.ofMethod.Controls(take(m.method.New().Fields()), m.task)...)
	race := lab.Controls{rest.Take("race"), rest.Take("rivals"), rest.Take("runs")}
	if m.method.Population == 0 {
		own.Hide("population")
	}
	if m.race {
		controls = slices.Concat(controls, m.raceControls(race, own))
	} else {
		race.Hide("rivals", "runs")
		race.At("race").Then(m.withBudget)
		controls = slices.Concat(controls, own, race, lab.Controls{rest.Take("below")})
		controls = m.scriptControls(controls)
	}
	return slices.Concat(controls, lab.Controls{lab.Seed(m.lesson)}, rest.Rest())
}

// scriptControls let the user drop the choices that a lesson gives, and drop them for an edit that they do not fit.
func (m *model) scriptControls(controls lab.Controls) lab.Controls {
	scripted, ok := m.ofMethod.(subject.Scripted)
	if !ok || len(scripted.Script()) == 0 {
		return controls
	}
	unscripted := func(l lesson.Lesson) lesson.Lesson {
		for _, key := range scripted.Script() {
			l = l.Without(key)
		}
		return l
	}
	for i, c := range controls {
		if !slices.Contains(scripted.Script(), c.Key) {
			controls[i].Then(func(l lesson.Lesson) lesson.Lesson {
				if _, err := open(l); err != nil {
					return unscripted(l)
				}
				return l
			})
		}
	}
	button := lab.Button("by-chance", "Leave all to chance", func() (lesson.Lesson, error) { return unscripted(m.lesson), nil })
	button.Place = setting.More
	return append(controls, button)
}

// methodControl offers the methods that suit the problem.
func (m *model) methodControl(c lab.Control) lab.Control {
	c.Options = namesOf(slices.DeleteFunc(methods(), func(method subject.Method) bool { return !m.suits(method) }))
	c.Apply = func(text string) (lesson.Lesson, error) { return m.withMethod(text), nil }
	return c
}
