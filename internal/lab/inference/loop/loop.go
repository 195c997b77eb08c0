// Package loop is the Inference tab's closed loop: the system controls a plant, and can be reshaped as it runs.
package loop

import (
	"context"
	"math"
	"strings"

	"aiviz/algo/fuzzy/control"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lab/designer/terms"
	"aiviz/internal/lesson"
)

const ticks = 3000

type model struct {
	*designer.Design
	config control.Config
	show   func(*lab.Controls) lab.Control
}

// Open checks the edits that the lesson has recorded. show gives the control that leaves the loop.
func Open(d *designer.Design, show func(declared *lab.Controls) lab.Control) (lab.Experiment, error) {
	m := &model{Design: d, show: show, config: control.Config{Plant: d.Plant, Ticks: ticks, Inputs: d.Inputs, Disturb: d.Disturb, Seed: d.Lesson().Seed}}
	var err error
	if m.config.Controllers, err = controllers(d.System, d.Changes); err != nil {
		return nil, err
	}
	if m.config.Pushes, err = pushes(d.Pushes); err != nil {
		return nil, err
	}
	return lab.Bind[*control.Loop](m), nil
}

// words name a plant's parts.
type words struct{ position, unit, error, action, actionUnit, handle string }

func (m *model) words() words {
	if m.Plant == control.Tank {
		return words{"level", " cm", "level less the target, in cm", "valve speed", "% a second", "the target line"}
	}
	return words{"angle", "°", "angle, in degrees", "force", "", "the pole's tip"}
}

func (m *model) Outline() lab.Outline {
	w := m.words()
	return lab.Outline{
		Grains: []string{"tick", "second"}, Speed: 1 / control.Tick, Hint: "Play, and drag a term's handle, or " + w.handle + ", as it runs.",
		Columns: []string{"time", "error", "rate", w.action, w.position}, Measure: strings.ToUpper(w.position[:1]) + w.position[1:],
	}
}

func (m *model) Controls() lab.Controls {
	declared := m.Declared()
	editor := terms.New(m.Design)
	controls := lab.Controls{m.show(&declared), declared.Take("plant"), editor.VariableChooser(&declared, lab.ViewChanged), declared.Take("disturb")}
	controls.Resets("pushes", "plant")
	if len(m.Changes)+len(m.Pushes) > 0 {
		controls = append(controls, lab.Button("afresh", "Start over with these terms", func() (lesson.Lesson, error) {
			return m.Lesson().Without(designer.ChangesKey).Without("pushes"), nil
		}))
	}
	return append(append(controls, lab.Seed(m.Lesson())), declared.Rest()...)
}

func (m *model) Start(context.Context) (*control.Loop, error) { return control.New(m.config) }

func (m *model) Completes(l *control.Loop) int {
	if l.Ticks%int(math.Round(1/control.Tick)) == 0 {
		return 1
	}
	return 0
}

func (m *model) Measure(l *control.Loop) (float64, bool) { return l.State.Position, true }

func (m *model) Row(l *control.Loop) []lab.Cell {
	return lab.Nums(float64(l.Ticks)*control.Tick, l.Inputs[0], l.Inputs[1], l.Action, l.State.Position)
}

func (m *model) Result(l *control.Loop) []lab.Fact {
	return []lab.Fact{
		lab.NumberFact("time", float64(l.Ticks)*control.Tick), lab.NumberFact(m.words().position, l.State.Position),
		lab.NumberFact("target", l.State.Target), lab.TextFact("outcome", outcome(l)),
	}
}

func outcome(l *control.Loop) string {
	return [...]string{
		control.Running: "", control.Finished: "The minute is over.",
		control.Fell: "The pole has fallen. Rewind, and mend the terms.", control.Invalid: "Stopped: a recorded change left the system invalid.",
	}[l.Outcome]
}
