package parts

import (
	"fmt"
	"strconv"

	"aiviz/algo/search/andor"
	"aiviz/algo/search/hanoi"
	"aiviz/algo/search/reduction"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/puzzles"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

type towerSearch = andor.Search[reduction.Transfer]

// towers is the Towers of Hanoi.
type towers struct {
	untouched
	discs   int
	problem reduction.Hanoi
}

func (t *towers) fields() setting.Fields {
	return setting.Fields{setting.Integer(&t.discs, "discs", 3, 1, hanoi.MaxDiscs).Slide(1, 8, 1).Doc("Discs", "n discs take 2ⁿ − 1 moves.")}
}

func (t *towers) open(_, _ lesson.Lesson) (_ andor.Problem[reduction.Transfer], err error) {
	t.problem, err = reduction.NewHanoi(t.discs)
	return t.problem, err
}

func (*towers) controls(own lab.Controls) lab.Controls { return own }

func (*towers) hint() string   { return "Each leaf is a move. Click a node to fold it." }
func (*towers) layout() layout { return layout{share: 0.33, above: true} }

func (*towers) name(task reduction.Transfer) string {
	discs := strconv.Itoa(task.Largest)
	if task.Smallest < task.Largest {
		discs = "1–" + discs
	}
	return "[" + discs + "] " + pegsText(task)
}

func pegsText(task reduction.Transfer) string { return fmt.Sprintf("%d→%d", task.From, task.To) }

func (*towers) rule(reduction.Transfer, andor.Reduction[reduction.Transfer]) string { return "" }

func (*towers) explain(n *lab.Notebook, s *towerSearch) {
	switch v := current(s); v.Status {
	case andor.Waiting:
		n.Aside("A node names the discs to move, in brackets, and their pegs. Moving one disc is primitive.")
	case andor.Trying:
		n.Aside(fmt.Sprintf("Clear disc %d by moving what is on it to peg %d, move it, and put the rest back on top.", v.Node.Largest, v.Node.Spare()))
	case andor.Primitive:
		n.Result(fmt.Sprintf("Move %d: disc %d from peg %d to peg %d.", v.Node.After+1, v.Node.Largest, v.Node.From, v.Node.To))
	default:
		half := 1<<(v.Node.Largest-1) - 1
		n.Line(fmt.Sprintf("%d + 1 + %d = %d moves", half, half, 2*half+1))
	}
}

func movesText(moves []reduction.Transfer) string {
	return number.Series(len(moves), ", ", func(i int) string { return pegsText(moves[i]) })
}

func (t *towers) conclude(n *lab.Notebook, s *towerSearch) {
	n.Result("The leaves, from left to right: " + movesText(t.problem.Moves(s)) + ".")
}

func (t *towers) facts(s *towerSearch) []lab.Fact {
	moves, pegs := t.problem.Moves(s), t.problem.After(nil)
	plan, path := make([]string, len(moves)), []string{pegs.String()}
	for i, move := range moves {
		pegs[move.Largest-1] = move.To
		plan[i], path = pegsText(move), append(path, pegs.String())
	}
	return planFacts(plan, path)
}

// planFacts are named as those of a search of the states are, so that the two can be compared.
func planFacts(plan, path []string) []lab.Fact {
	series := func(key, separator string, items []string) lab.Fact {
		return lab.DataFact(key, items).Reading(number.Series(len(items), separator, func(i int) string { return items[i] }))
	}
	return []lab.Fact{lab.NumberFact("moves", len(plan)), series("plan", ", ", plan), series("path", " → ", path)}
}

func (t *towers) picture(s *towerSearch, _ plotting.Room) plotting.Figure {
	moves := t.problem.Moves(s)
	earlier := moves
	if current(s).Status == andor.Primitive {
		earlier = moves[:len(moves)-1]
	}
	return plotting.Single(puzzles.PegsPlot("After "+number.Count(len(moves), "move", "moves"), t.problem.After(moves), t.problem.After(earlier)))
}
