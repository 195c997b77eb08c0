package space

import (
	"fmt"
	"slices"

	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/number"
)

func (b *backtracker) bound() string {
	if b.Config.Deepening == search.ByCost {
		return "g + h ≤ " + number.Show(b.CostBound)
	}
	return fmt.Sprint("depth ≤ ", b.DepthBound)
}

// code has a line for each test that is in force, and tells which retreat each line makes.
func (b *backtracker) code() (code []string, makes []search.Retreat) {
	c := b.Config
	add := func(inForce bool, why search.Retreat, line string) {
		if inForce {
			code, makes = append(code, line), append(makes, why)
		}
	}
	add(true, search.NoRetreat, [...]string{"try(the start), where try(n) is", "for each limit: try(the start)", "for each bound: try(the start)"}[c.Deepening])
	add(c.CheckCycles, search.Cycle, "   if n is on the path, retreat")
	add(c.Prune, search.Pruned, "   if n is hopeless, retreat")
	add(c.Deepening == search.ByCost, search.OverCostLimit, "   if g + h > the bound, retreat")
	add(!c.AllSolutions, search.AtGoal, "   if n is a goal, stop")
	add(c.AllSolutions, search.AtGoal, "   if n is a goal, count it, retreat")
	add(c.DepthLimit > 0 || c.Deepening == search.ByDepth, search.AtDepthLimit, "   if n is at the limit, retreat")
	add(!c.Order, search.NoRetreat, "   try each successor of n")
	add(c.Order, search.NoRetreat, "   try each, lowest h first")
	add(true, search.NoOperatorLeft, "   retreat")
	return code, makes
}

func (b *backtracker) explain(m *model, n *lab.Notebook) {
	code, makes := b.code()
	n.Code, n.Secret = code, b.Steps > 0
	lineOf := func(why search.Retreat) int {
		if why == search.DeadEnd {
			return len(code)
		}
		return 1 + slices.Index(makes, why)
	}
	v := b.Node(b.end())
	switch b.Action {
	case search.Retreated:
		left := b.Node(b.Left)
		n.Head(lineOf(b.Why), "Retreat from "+m.subject.Name(left.State))
		n.Result(b.why(left))
		if b.Current == search.NoNode {
			n.Line("The path is empty.")
		} else {
			n.Line("Back at " + m.subject.Name(v.State) + ".")
			b.explainUntried(m, n, v)
		}
	case search.Began:
		if n.Head(1, "Start at "+m.subject.Name(v.State)); b.Config.Deepening != search.NoDeepening {
			n.Title = fmt.Sprintf("Round %d: %s", b.Round, b.bound())
		}
		if b.Config.Deepening == search.ByCost && b.Round > 1 {
			n.Aside("The bound is the least g + h that was over the last one.")
		}
		b.explainArrival(m, n, v)
	case search.Advanced:
		if n.Head(len(code)-1, "Advance to "+m.subject.Name(v.State)); v.Why == search.AtGoal {
			n.Current = lineOf(v.Why)
		}
		n.Line(fmt.Sprintf("depth %d, g = %s + %s = %s", v.Depth, number.Show(b.Node(v.Parent).G), number.Show(v.Move.Cost), number.Show(v.G)))
		b.explainArrival(m, n, v)
	}
	if b.Config.AllSolutions {
		n.Line(number.Count(b.Solutions(), "solution", "solutions") + " counted.")
	}
}

func (b *backtracker) explainArrival(m *model, n *lab.Notebook, v search.Visit) {
	m.explainEstimate(n, v.State)
	if v.Why != search.NoRetreat {
		n.Line(b.why(v))
		return
	}
	if b.Config.Deepening == search.ByCost {
		n.Line(fmt.Sprintf("g + h = %s + %s = %s ≤ %s", number.Show(v.G), number.Show(v.H), number.Show(v.G+v.H), number.Show(b.CostBound)))
	}
	b.explainUntried(m, n, v)
}

func (b *backtracker) explainUntried(m *model, n *lab.Notebook, v search.Visit) {
	moves := b.Untried()
	if len(moves) == 0 {
		n.Aside("It has no move left to try.")
		return
	}
	n.Aside(number.Count(len(moves), "move", "moves") + " left to try:")
	n.Each(len(moves), mostListed, func(i int) {
		text := m.subject.Name(moves[i].To)
		if name := m.subject.MoveName(v.State, moves[i]); name != "" {
			text = name + " gives " + text
		}
		if b.Config.Order {
			text += ", h = " + number.Show(m.heuristic.ToGoal(moves[i].To))
		}
		n.Line(text)
	})
}

// why says why a node must be left.
func (b *backtracker) why(v search.Visit) string {
	switch v.Why {
	case search.DeadEnd:
		return "It is a dead end: no move applies."
	case search.Cycle:
		earlier := b.Node(v.Parent)
		for earlier.State != v.State {
			earlier = b.Node(earlier.Parent)
		}
		return fmt.Sprintf("It closes a cycle: the path has this state at depth %d.", earlier.Depth)
	case search.AtDepthLimit:
		return fmt.Sprintf("It is at the depth limit of %d.", b.DepthBound)
	case search.Pruned:
		return "It is hopeless: no goal lies beyond it."
	case search.OverCostLimit:
		f, bound := number.Apart(v.G+v.H, b.CostBound)
		return "It is over the bound: " + whole("g + h = "+number.Show(v.G)+" + "+number.Show(v.H), "= "+f+" > "+bound)
	case search.AtGoal:
		return "It is a goal."
	default:
		return "Every move from it has been tried."
	}
}
