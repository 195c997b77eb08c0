package parts

import (
	"fmt"

	"aiviz/algo/search/andor"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

var pseudocode = []string{
	"solve(P):",
	"  if P is on the path: fail",
	"  if P is settled: as before",
	"  if P is primitive: succeed",
	"  for each reduction of P:  (OR)",
	"    solve its parts in turn  (AND)",
	"    if all succeed: succeed",
	"  fail",
}

// verdict is how a status is told: by a line of the pseudocode, an action, its reason, and a note in the tree.
type verdict struct {
	line              int
	action, why, note string
}

var verdicts = [...]verdict{
	andor.Waiting:   {1, "stop", "the node limit", ""},
	andor.Trying:    {5, "reduce", "not primitive", ""},
	andor.Primitive: {4, "solved", "primitive", ""},
	andor.Composed:  {7, "solved", "all parts solved", ""},
	andor.Reused:    {3, "solved", "solved before", "as before"},
	andor.DeadEnd:   {8, "retreat", "no reduction", "dead end"},
	andor.Cycle:     {2, "retreat", "already on the path", "cycle"},
	andor.Repeated:  {3, "retreat", "failed before", "as before"},
	andor.Exhausted: {8, "retreat", "every reduction failed", ""},
}

func (m *model[N]) Row(s *andor.Search[N]) []lab.Cell {
	v := current(s)
	return []lab.Cell{lab.Str(m.subject.name(v.Node)), lab.Num(v.Depth), lab.Str(verdicts[v.Status].action), lab.Str(verdicts[v.Status].why)}
}

// partsText joins the parts of a reduction.
func partsText[N comparable](name func(N) string, parts []N) string {
	return number.Series(len(parts), " AND ", func(i int) string { return lab.Unbroken(name(parts[i])) })
}

func (m *model[N]) working(s *andor.Search[N]) plotting.Working {
	n, v := &lab.Notebook{Working: plotting.Working{Code: pseudocode}}, current(s)
	name, said := m.subject.name(v.Node), verdicts[v.Status]
	if s.Steps == 0 {
		n.Head(1, "To solve: "+name)
		n.Line("A problem is solved if it is primitive, or if all the parts (AND) of any one of its reductions (OR) are solved.")
		m.subject.explain(n, s)
		return n.Working
	}
	n.Secret = true
	n.Head(said.line, fmt.Sprintf("Step %d: %s", s.Steps, name))
	if s.Outcome == andor.LimitReached {
		n.Result(m.stop().Stopped)
		return n.Working
	}
	m.explainVisit(n, s, name)
	m.subject.explain(n, s)
	if v.Status.Failed() && v.Parent >= 0 {
		m.explainRetreat(n, s)
	}
	if s.Outcome != andor.Running {
		n.Gap()
		m.subject.conclude(n, s)
	}
	return n.Working
}

func (m *model[N]) explainVisit(n *lab.Notebook, s *andor.Search[N], name string) {
	switch v := current(s); v.Status {
	case andor.Trying:
		n.Line("It is not primitive, and has " + number.Count(len(v.Reductions), "reduction", "reductions") + ":")
		n.Each(len(v.Reductions), 4, func(i int) {
			text := partsText(m.subject.name, v.Reductions[i].Parts)
			if rule := m.subject.rule(v.Node, v.Reductions[i]); rule != "" {
				text += "  (" + rule + ")"
			}
			if i > 0 {
				text = "OR " + text
			}
			n.Line(text)
		})
	case andor.Primitive:
		n.Inked(solvedInk, "Solved: it is primitive.")
	case andor.Composed:
		n.Inked(solvedInk, "Solved, by "+partsText(m.subject.name, v.Reductions[v.Way].Parts)+".")
		if s.Forgotten > 0 {
			n.Aside(number.Count(s.Forgotten, "failure", "failures") + " below it rested on a cycle, and may be tried again.")
		}
	case andor.Reused:
		n.Inked(solvedInk, "Solved before: that solution is used again.")
	case andor.DeadEnd:
		n.Inked(failedInk, "A dead end: it is not primitive, and has no reduction.")
	case andor.Cycle:
		n.Inked(failedInk, fmt.Sprintf("A cycle: %s is already on the path, at depth %d, and cannot be a part of its own solution.", name, s.Visits[v.Same].Depth))
	case andor.Repeated:
		n.Inked(failedInk, "It failed before, and nothing that it needs has been solved since.")
	default:
		n.Inked(failedInk, "It fails: every reduction has a part that failed.")
		if v.Provisional {
			n.Aside("This rests on a cycle, so it holds only until a problem above it is solved.")
		}
	}
}

func (m *model[N]) explainRetreat(n *lab.Notebook, s *andor.Search[N]) {
	v := current(s)
	parent := &s.Visits[v.Parent]
	n.Line(fmt.Sprintf("Retreat to %s, and give up its reduction %d\u00a0of\u00a0%d.", m.subject.name(parent.Node), v.Via+1, len(parent.Reductions)))
}
