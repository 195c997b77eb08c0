package space

import (
	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/number"
)

func outcomeName(status search.Status) string {
	return [...]string{"running", "solved", "exhausted", "cut-off", "limit-reached", "stuck", "frozen", "faulted"}[status]
}

func (m *model) Result(r *run) []lab.Fact {
	facts := []lab.Fact{lab.TextFact("problem", m.problem.Choice.String()), lab.TextFact(methodKey, m.method.String())}
	if m.usesHeuristic() {
		facts = append(facts, lab.TextFact(heuristicKey, m.heuristic.Name))
	}
	facts = append(facts, lab.TextFact("outcome", outcomeName(r.outcome().Status)))
	if path, found := r.Solution(); found {
		var names []string
		for _, s := range path.States() {
			names = append(names, m.subject.Name(s))
		}
		facts = append(facts, lab.NumberFact("cost", path.Cost()), lab.NumberFact("moves", len(path.Moves)), lab.DataFact("path", names).Reading(m.pathText(path)))
	}
	t := r.tally()
	facts = append(facts, lab.NumberFact("steps", r.outcome().Steps),
		lab.NumberFact("expanded", t.expanded), lab.NumberFact("generated", t.generated), lab.NumberFact("reopened", t.reopened))
	if t.more != nil {
		facts = append(facts, t.more(m)...)
	}
	return append(facts, m.auditFacts(r.audit.Load())...)
}

// pathText leaves out the middle of a long path.
func (m *model) pathText(path search.Path) string {
	return number.Series(len(path.Moves)+1, " → ", func(i int) string {
		if i == 0 {
			return m.subject.Name(path.From)
		}
		return m.subject.Name(path.Moves[i-1].To)
	})
}

// Outputs is the solution, a row for each state. It has no rows while there is none.
func (m *model) Outputs(r *run) []lab.Output {
	path, found := r.Solution()
	return []lab.Output{lab.CSV([]string{"moves", "state", "move", "cost", "g"}, func(yield func([]lab.Cell) bool) {
		more := found && yield([]lab.Cell{lab.Num(0), lab.Str(m.subject.Name(path.From)), {}, {}, lab.Num(0)})
		from, g := path.From, 0.0
		for i := 0; more && i < len(path.Moves); i++ {
			move := path.Moves[i]
			g += move.Cost
			more = yield([]lab.Cell{lab.Num(i + 1), lab.Str(m.subject.Name(move.To)), lab.Str(m.subject.MoveName(from, move)), lab.Num(move.Cost), lab.Num(g)})
			from = move.To
		}
	})}
}

// explainEnd says how a run has ended, if it has.
func (m *model) explainEnd(n *lab.Notebook, r *run) {
	o := r.outcome()
	if o.Status == search.Running {
		return
	}
	n.Gap()
	path, found := r.Solution()
	switch o.Status {
	case search.Solved:
		n.Result("Solved in " + number.Count(len(path.Moves), "move", "moves") + ", " + lab.Unbroken("at a cost of "+number.Show(path.Cost())+"."))
		n.Line(m.pathText(path))
	case search.Exhausted:
		n.Result("Nothing is left to try: there is no solution.")
	case search.CutOff:
		n.Result("There is no solution within the depth limit.")
	case search.LimitReached:
		n.Result(m.stop().Stopped)
		return
	case search.Stuck:
		n.Result("Stuck: there is no neighbour that may be taken.")
	case search.Frozen:
		n.Result("The schedule has ended short of a goal.")
	default:
		n.Result("The search cannot go on: " + o.Err.Error() + ".")
	}
	explainTruth(n, r.audit.Load(), path, found)
}
