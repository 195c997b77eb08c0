package loop

import (
	"errors"
	"math"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/control"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lab/designer/terms"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// The lesson's system is the latest one, so that the other views show it. A
// change records what a term was before: the step, the variable and the term
// (both from 1), and then its old parameters.
const changeHead = 3

func isCount(x float64, least, most int) bool {
	return x == math.Trunc(x) && x >= float64(least) && x <= float64(most)
}

// controllers undoes the changes one by one, to find the system in force at each time.
func controllers(latest *fuzzy.System, changes [][]float64) ([]control.Controller, error) {
	all := []control.Controller{{System: latest}}
	for i, change := range slices.Backward(changes) {
		current := &all[len(all)-1]
		earlier, err := undone(current.System, change)
		if err == nil && i > 0 && len(changes[i-1]) > 0 && changes[i-1][0] > change[0] {
			err = errors.New("it is out of order")
		}
		if err != nil {
			return nil, lab.Refuse(designer.ChangesKey, "change %d: %w", i+1, err)
		}
		current.From = int(change[0])
		all = append(all, control.Controller{System: earlier})
	}
	slices.Reverse(all)
	return all, nil
}

// undone copies only what the change touches.
func undone(s *fuzzy.System, change []float64) (*fuzzy.System, error) {
	earlier := *s
	earlier.Inputs, earlier.Outputs = slices.Clone(s.Inputs), slices.Clone(s.Outputs)
	variables := earlier.Variables()
	if len(change) < changeHead || !isCount(change[0], 1, ticks) || !isCount(change[1], 1, len(variables)) ||
		!isCount(change[2], 1, len(variables[int(change[1])-1].Terms)) {
		return nil, errors.New("it must start with a step, a variable and a term of this system")
	}
	v := variables[int(change[1])-1]
	v.Terms = slices.Clone(v.Terms)
	t := &v.Terms[int(change[2])-1]
	t.Params = change[changeHead:]
	return &earlier, t.Validate()
}

func pushes(records [][]float64) ([]control.Push, error) {
	all := make([]control.Push, len(records))
	for i, r := range records {
		if len(r) != 2 || !isCount(r[0], 0, ticks) || i > 0 && int(r[0]) < all[i-1].At {
			return nil, lab.Refuse("pushes", "push %d must be a step and a value, in the order of the steps", i+1)
		}
		all[i] = control.Push{At: int(r[0]), To: r[1]}
	}
	return all, nil
}

// systemAfter is the one that acts once a number of ticks have passed.
func (m *model) systemAfter(passed int) *fuzzy.System {
	return m.config.Controllers[m.config.ControllerAfter(passed)].System
}

const plantGrip = designer.FirstViewGrip

// Gesture takes an edit live: it changes the run from now on, and replaces whatever was recorded for later.
func (m *model) Gesture(pressed *control.Loop, g lab.Gesture) lab.Edit {
	var latest designer.Settings
	if latest.Fields().Load(g.Latest.Settings) != nil {
		return lab.Edit{}
	}
	if g.Grip.Kind == plantGrip {
		to := g.Pointer().Y
		if m.Plant == control.Pendulum {
			to = math.Round(math.Atan2(g.Pointer().X, g.Pointer().Y) * 180 / math.Pi)
		}
		kept := slices.DeleteFunc(latest.Pushes, func(p []float64) bool { return int(p[0]) >= g.Now })
		return lab.Edit{Lesson: g.Latest.With("pushes", setting.RowsText(append(kept, []float64{float64(g.Now), to}))), Change: lab.LiveChanged}
	}
	design, err := m.At(m.systemAfter(pressed.Ticks), m.Inputs)
	if err != nil {
		return lab.Edit{}
	}
	editor := terms.New(design)
	edit := editor.Gesture(g)
	if edit.Change != lab.RunChanged {
		return edit
	}
	reshaped := edit.Lesson.System.Variables()[editor.Index].Terms[g.Grip.Of]
	return lab.Edit{Lesson: recorded(g.Latest, latest.Changes, g.Now, editor.Index, g.Grip.Of, reshaped), Change: lab.LiveChanged}
}

func recorded(l lesson.Lesson, changes [][]float64, now, variable, term int, to fuzzy.Term) lesson.Lesson {
	system := l.System
	for len(changes) > 0 && int(changes[len(changes)-1][0]) > now {
		system, _ = undone(system, changes[len(changes)-1]) // The lesson has been opened.
		changes = changes[:len(changes)-1]
	}
	l.System = system.Clone()
	t := &l.System.Variables()[variable].Terms[term]
	head := []float64{float64(now), float64(variable + 1), float64(term + 1)}
	if now > 0 && !slices.ContainsFunc(changes, func(c []float64) bool { return slices.Equal(c[:changeHead], head) }) {
		changes = append(changes, append(head, t.Params...))
	}
	*t = to
	return l.With(designer.ChangesKey, setting.RowsText(changes)).With("term", to.Name)
}
