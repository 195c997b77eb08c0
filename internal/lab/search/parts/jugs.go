package parts

import (
	"fmt"
	"slices"

	"aiviz/algo/search"
	"aiviz/algo/search/andor"
	"aiviz/algo/search/jugs"
	"aiviz/algo/search/reduction"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/puzzles"
	states "aiviz/internal/lab/search/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

type jugsSearch = andor.Search[reduction.Partial]

// water is the jugs, with the settings and gestures that they have as a state space.
type water struct {
	settings states.Settings
	space    states.Subject
	problem  reduction.Jugs
}

func (w *water) fields() setting.Fields {
	w.settings = puzzles.Jugs().New()
	return w.settings.Fields()
}

func (w *water) open(_, l lesson.Lesson) (_ andor.Problem[reduction.Partial], err error) {
	if w.space, err = w.settings.Open(l, states.Backtracking); err != nil {
		return nil, err
	}
	w.problem.Problem = w.space.Problem().(*jugs.Problem)
	return w.problem, nil
}

func (w *water) hint() string {
	return "Before the first step, drag the water in the start or the goal."
}
func (w *water) controls(own lab.Controls) lab.Controls { return w.space.Controls(own) }
func (w *water) gesture(g lab.Gesture) lab.Edit         { return w.space.Gesture(w.atStart(), g) }
func (w *water) atStart() states.Scene                  { return states.Scene{Current: w.space.Problem().Start()} }
func (*water) layout() layout                           { return layout{share: 0.3} }
func (w *water) name(p reduction.Partial) string        { return "(" + w.problem.Amounts(p).String() + ")" }

func (w *water) rule(_ reduction.Partial, r andor.Reduction[reduction.Partial]) string {
	return w.pourName(int32(r.Rule))
}

func (w *water) pourName(operator int32) string {
	return w.space.MoveName(0, search.Move{Operator: operator})
}

func (w *water) explain(n *lab.Notebook, s *jugsSearch) {
	switch v := current(s); v.Status {
	case andor.Waiting:
		n.Aside("A problem is to reach a state in which ? is any amount. It reduces to reaching a state one pour earlier, and is primitive if the start fits it.")
	case andor.Trying:
		n.Aside("Each is a state from which that pour gives this one. Those nearest to the start come first.")
	case andor.Primitive:
		n.Line(fmt.Sprintf("The start (%s) fits %s. The pours can now be made forwards.", w.problem.From, w.name(v.Node)))
	case andor.Composed:
		if plan := w.problem.Plan(s, s.Current); len(plan) > len(w.problem.Plan(s, s.Proof(s.Current)[0])) {
			last := plan[len(plan)-1]
			n.Result(fmt.Sprintf("Pour %d: %s moves %s, and gives (%s).", len(plan), w.pourName(jugs.Operator(last.From, last.To)), number.Count(last.Litres, "litre", "litres"), last.After))
		}
	case andor.DeadEnd:
		if w.problem.Possible(v.Node) {
			n.Line("No pour leads here, unless from a goal. A pour ends only when one jug is empty or the other is full.")
		} else {
			n.Line(fmt.Sprintf("Pouring keeps the total of %d, which this state cannot have.", w.problem.From.Total()))
		}
	default:
	}
}

func (w *water) conclude(n *lab.Notebook, s *jugsSearch) {
	if s.Outcome == andor.Unsolvable {
		n.Result("No state that leads to the goal fits the start: there is no solution.")
		return
	}
	_, path := w.plan(s, 0)
	n.Result("Solved in " + number.Count(len(path)-1, "pour", "pours") + ".")
	n.Line(number.Series(len(path), " → ", func(i int) string { return path[i] }))
}

func (w *water) plan(s *jugsSearch, visit int) (pours, path []string) {
	pours, path = []string{}, []string{w.problem.From.String()}
	for _, pour := range w.problem.Plan(s, visit) {
		pours, path = append(pours, w.pourName(jugs.Operator(pour.From, pour.To))), append(path, pour.After.String())
	}
	return pours, path
}

func (w *water) facts(s *jugsSearch) []lab.Fact { return planFacts(w.plan(s, 0)) }

func (w *water) picture(s *jugsSearch, room plotting.Room) plotting.Figure {
	if s.Steps == 0 {
		return w.space.Draw(w.atStart(), room)
	}
	v, title, amounts := current(s), "Start", []jugs.Amounts{w.problem.From, w.problem.From}
	if v.Status.Solved() {
		for i, pour := range w.problem.Plan(s, s.Current) {
			title, amounts = fmt.Sprint("After pour ", i+1), []jugs.Amounts{amounts[1], pour.After}
		}
	}
	wanted := slices.Clone(w.problem.Amounts(v.Node))
	return lab.Pair(room, puzzles.JugsPlot(title, w.problem.Problem, amounts[1], amounts[0]), puzzles.JugsPlot("Wanted", w.problem.Problem, wanted, wanted), 0.5)
}
