// Package membership is the Membership tab: fuzzy sets, shaped by hand. Each topic is a walkthrough of its own.
package membership

import (
	"slices"

	"aiviz/algo/fuzzy/sets"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lab/designer/landscape"
	"aiviz/internal/lab/designer/terms"
	"aiviz/internal/lab/membership/finite"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const tab = "membership"

// Lab describes the tab.
func Lab() lab.Lab {
	return lab.Lab{Tab: tab, Title: "Membership", Preset: "fuzzy-fan", Settings: designer.Declared, Open: open}
}

type model struct {
	*terms.Editor
	// sets are the variable's terms, for the topics that study them.
	sets []sets.Set
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	design, err := designer.Open(l, tab)
	if err == nil {
		err = finite.Check(design.FiniteSettings)
	}
	if err != nil {
		return nil, err
	}
	m := &model{Editor: terms.New(design)}
	switch m.Topic {
	case designer.Terms:
		m.Freehand = m.Sketch
		return m.grading().Bind(), nil
	case designer.FiniteSets:
		return finite.Sets(design, m.topicForm).Bind(), nil
	case designer.Relations:
		return finite.Relations(design, m.topicForm).Bind(), nil
	case designer.Composition:
		return finite.Composition(design, m.topicForm).Bind(), nil
	}
	var allSets bool
	if m.sets, allSets = m.Sets(); !allSets {
		return m.withoutSets().Bind(), nil
	}
	topics := [...]func() lab.Walkthrough{
		designer.Anatomy: m.anatomy, designer.Crisp: m.crisp, designer.Hedges: m.hedges, designer.Partition: m.partition, designer.Operations: m.operations,
	}
	return topics[m.Topic]().Bind(), nil
}

// ownControls takes a topic's controls from those declared, and adds others.
type ownControls = func(declared *lab.Controls) lab.Controls

// topicForm puts a topic's controls under the choice of topic.
func (m *model) topicForm(own ownControls) func() lab.Controls {
	return func() lab.Controls {
		declared := m.Declared()
		topic := declared.Take("topic")
		topic.Reach = lab.TopicChanged
		controls := append(lab.Controls{topic}, own(&declared)...)
		return append(controls, declared.Rest()...)
	}
}

// form is topicForm for a topic that is about a variable.
func (m *model) form(own ownControls) func() lab.Controls {
	return m.topicForm(func(declared *lab.Controls) lab.Controls {
		choosers := m.Choosers(declared)
		return slices.Concat(choosers, own(declared))
	})
}

// walk starts a walkthrough whose gestures are those of the term editor.
func (m *model) walk(grain string, steps int, hint string, columns ...string) lab.Walkthrough {
	return lab.Walkthrough{Lesson: m.Lesson(), Grain: grain, Steps: steps, Hint: hint, Columns: columns, Gesture: m.gesture}
}

func (m *model) gesture(g lab.Gesture) lab.Edit {
	switch g.Grip.Kind {
	case designer.MeshGrip:
		return m.Turned(g)
	case designer.SurfaceGrip:
		return landscape.New(m.Design, 0).Gesture(g)
	case cutGrip:
		return lab.Restart(m.Lesson().With("alpha", number.Exact(min(max(number.Snap(g.Pointer().Y, 0.01), 0.01), 1))))
	}
	return m.Gesture(g)
}

func (m *model) withoutSets() lab.Walkthrough {
	const text = "This topic needs a variable whose terms are all fuzzy sets. Choose another variable, or add a term."
	w := m.walk("step", 0, "")
	w.Controls = m.form(func(*lab.Controls) lab.Controls { return m.TermControls() })
	w.Facts = func() []lab.Fact { return []lab.Fact{lab.TextFact("note", text)} }
	w.Screen = func(int) lab.Screen {
		return lab.Screen{
			Main:    lab.Fixed(lab.Notice(text)),
			Working: plotting.Working{Title: m.V.Name, Lines: []plotting.Line{{Text: text}}},
		}
	}
	return w
}

// curveOf follows a grade that is made from the sets, through their corners.
func (m *model) curveOf(grade func(x float64) float64, of ...sets.Set) []plotting.XY {
	const samples = 400
	xs := sets.Knots(of...)
	for i := range samples {
		xs = append(xs, m.V.Min+(m.V.Max-m.V.Min)*float64(i)/samples)
	}
	slices.Sort(xs)
	points := make([]plotting.XY, len(xs))
	for i, x := range xs {
		points[i] = plotting.XY{X: x, Y: grade(x)}
	}
	return points
}
