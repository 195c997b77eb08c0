package membership

import (
	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// The Of of a handle's or a curve's grip is its term.
const (
	valueGrip = iota + 1
	handleGrip
	curveGrip
)

func (m *model) Gesture(_ *lab.Walk, g lab.Gesture) lab.Edit {
	if g.Grip.Kind == valueGrip {
		return m.DragInput(m.variable, g)
	}
	term := g.Grip.Of
	t := m.v.Terms[term].Clone()
	if !g.Moved() {
		return lab.Edit{Lesson: m.Lesson().With("term", t.Name), Change: lab.ViewChanged}
	}
	if g.Grip.Kind == handleGrip {
		handlesOf(t)[g.Index].move(t.Params, g.Target(), number.PowerOfTen(8*g.Pixel.X))
	} else {
		t = shifted(t, g.Round(plotting.XY{X: g.Offset().X}).X)
	}
	return lab.Restart(m.withTerm(term, t))
}

// withTerm returns the lesson with a term replaced and selected.
func (m *model) withTerm(term int, t fuzzy.Term) lesson.Lesson {
	return m.Changed(func(s *fuzzy.System) { s.Variables()[m.variable].Terms[term] = t }).With("term", t.Name)
}
