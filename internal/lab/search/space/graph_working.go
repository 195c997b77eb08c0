package space

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// The lines of the pseudocode that a step can end on.
const (
	lineStart = 1 + iota
	lineTake
	lineGoal
	lineExpand
	lineNew
	lineCheaper
	lineReopen
)

// mostListed bounds the successors or neighbours that the working goes through. Among more than mostWorkedOut,
// one that changes nothing gets a short line.
const mostListed, mostWorkedOut = 8, 5

func (s side) rule() string {
	return [...]string{"−depth", "depth", "g", "h", "g + w·h", "g + h"}[s.Config.Strategy]
}

// formula works out a node's f.
func (s side) formula(g, h float64, depth int) string {
	show := number.Show
	switch w := s.Config.Weight; s.Config.Strategy {
	case search.DepthFirst:
		return "f = −depth = " + show(float64(-depth))
	case search.BreadthFirst:
		return "f = depth = " + show(float64(depth))
	case search.UniformCost:
		return "f = g = " + show(g)
	case search.Greedy:
		return "f = h = " + show(h)
	case search.A:
		return fmt.Sprintf("f = %s + %s·%s = %s", show(g), show(w), show(h), show(g+w*h))
	default:
		return fmt.Sprintf("f = %s + %s = %s", show(g), show(h), show(g+h))
	}
}

// whole keeps a sum with its result if one line can hold both, and otherwise breaks between them.
func whole(sum, result string) string {
	const fewestLetters = 24
	if formula := sum + " " + result; utf8.RuneCountInString(formula) <= fewestLetters {
		return lab.Unbroken(formula)
	}
	return lab.Unbroken(sum) + " " + lab.Unbroken(result)
}

// wholeFormula is whole for a formula whose result follows its last equals sign.
func wholeFormula(formula string) string {
	last := strings.LastIndex(formula, " = ")
	return whole(formula[:last], formula[last+1:])
}

func (s side) code() []string {
	first, target, next := "the start", "a goal", "successor"
	if s.Backward {
		first, target, next = "the goals", "the start", "predecessor"
	}
	code := []string{
		"OPEN ← " + first, "close n, of least f = " + s.rule(), "if n is " + target + ", stop",
		"for each " + next + " m of n", "   if m is new, put it in OPEN",
	}
	if s.Config.Strategy.UsesCosts() {
		code = append(code, "   if g(m) falls, repoint m to n")
	}
	if s.Config.Strategy.UsesHeuristic() && !s.Config.NoReopening {
		code = append(code, "      and if it is closed, reopen it")
	}
	return code
}

func (s side) explain(m *model, n *lab.Notebook) { s.explainWith(m, n, s.Successors) }

// explainWith works through those of the step's successors that are given.
func (s side) explainWith(m *model, n *lab.Notebook, successors []search.Successor) {
	n.Code = s.code()
	if s.Current == search.NoNode {
		n.Head(lineStart, "Start")
		s.explainRoots(m, n)
		return
	}
	node := s.Node(s.Current)
	n.Secret = true
	n.Head(lineExpand, fmt.Sprint("Take ", m.subject.Name(node.State), " from OPEN"))
	if node.Taken > 1 {
		n.Title += fmt.Sprintf(" again (%d times now)", node.Taken)
	}
	if !s.Backward {
		m.explainEstimate(n, node.State)
	}
	n.Line(wholeFormula(s.formula(node.G, node.H, node.Depth)) + ", " + lab.Unbroken("the least in OPEN"))
	s.explainTie(m, n, node)
	switch {
	case s.Status == search.Solved:
		n.Current = lineGoal
	case len(s.Successors) == 0 && s.Backward:
		n.Aside("No move leads to it.")
	case len(s.Successors) == 0:
		n.Aside("No move leads on from it.")
	default:
		n.Gap()
		n.Each(len(successors), mostListed, func(i int) { s.explainSuccessor(m, n, node, successors[i]) })
		if others := len(s.Successors) - len(successors); others > 0 {
			n.Aside(fmt.Sprintf("… and %d more.", others))
		}
	}
	if s.Reopenings > 0 {
		n.Gap()
		n.Aside(fmt.Sprintf("%s and %s so far.", number.Count(s.Expanded, "expansion", "expansions"), number.Count(s.Reopenings, "reopening", "reopenings")))
	}
}

// explainTie names a rival that the step left in OPEN as it was. Ties of depth are too usual to mention.
func (s side) explainTie(m *model, n *lab.Notebook, taken search.Node) {
	waiting := slices.DeleteFunc(s.Open(len(s.Successors)+1), func(rival search.Node) bool {
		return slices.ContainsFunc(s.Successors, func(next search.Successor) bool { return next.Node == rival.ID && next.Fate != search.Dropped })
	})
	if !s.Config.Strategy.UsesCosts() || len(waiting) == 0 || dearer(waiting[0].F, taken.F) {
		return
	}
	rule := "the oldest"
	if s.Config.Ties == search.Newest {
		rule = "the newest"
	} else if s.Config.Ties == search.LowestH && dearer(waiting[0].H, taken.H) {
		rule = "the lowest h"
	}
	n.Aside(m.subject.Name(waiting[0].State) + " ties; " + rule + " goes first.")
}

func (s side) explainRoots(m *model, n *lab.Notebook) {
	roots := s.Roots()
	n.Each(len(roots), mostListed, func(i int) {
		root := s.Node(roots[i])
		if !s.Backward {
			m.explainEstimate(n, root.State)
		}
		n.Line(m.subject.Name(root.State) + " is in OPEN, with " + wholeFormula(s.formula(0, root.H, 0)))
	})
	if s.Backward && s.Config.Strategy.UsesHeuristic() && m.heuristic.FromStart == nil {
		n.Aside("This heuristic does not estimate the cost from the start, so h is 0 going back.")
	}
}

func (s side) explainSuccessor(m *model, n *lab.Notebook, from search.Node, next search.Successor) {
	name, f := m.subject.Name(next.To), s.formula(next.G, s.Node(next.Node).H, from.Depth+1)
	where := "OPEN"
	if next.Closed {
		where = "CLOSED"
	}
	if !s.Config.Strategy.UsesCosts() {
		if next.Fate == search.New {
			n.Current = lineNew
			n.Line(name + " is new: " + lab.Unbroken(f))
		} else {
			n.Inked(plotting.Muted, name+" is in "+where+" already.")
		}
		return
	}
	sum := lab.Unbroken(fmt.Sprintf("g = %s + %s", number.Show(from.G), number.Show(next.Cost)))
	if f = ", " + wholeFormula(f); s.Config.Strategy == search.UniformCost {
		f = ""
	}
	g, old := number.Show(next.G), number.Show(next.OldG)
	if dearer(next.OldG, next.G) {
		g, old = number.Apart(next.G, next.OldG)
	}
	switch cheaper := whole(sum, "= "+g+" < "+old); {
	case next.Fate == search.New:
		n.Current = max(n.Current, lineNew)
		n.Line(name + " is new: " + whole(sum, "= "+g) + f)
	case next.Fate == search.Improved:
		n.Current = max(n.Current, lineCheaper)
		n.Inked(plotting.Added, name+" is cheaper: "+cheaper+f)
	case next.Fate == search.Reopened:
		n.Current = min(lineReopen, len(n.Code))
		n.Inked(subject.Reopened.Ink(), name+" is reopened: "+cheaper+f)
	case dearer(next.OldG, next.G):
		n.Inked(subject.Fault, name+" stays in CLOSED, though "+cheaper)
	case len(s.Successors) > mostWorkedOut:
		n.Inked(plotting.Muted, name+" stays: "+lab.Unbroken(g+" ≥ "+old))
	default:
		n.Inked(plotting.Muted, name+" stays in "+where+": "+whole(sum, "= "+g+" ≥ "+old))
	}
}

func (b twoSides) explain(m *model, n *lab.Notebook) {
	successors := b.Side().Successors
	meets := slices.IndexFunc(successors, func(next search.Successor) bool { return next.To == b.Meeting })
	if b.Status == search.Solved && meets >= 0 && len(successors) > mostWorkedOut {
		// All of them would push the result out of sight.
		successors = successors[meets : meets+1]
	}
	b.last().explainWith(m, n, successors)
	stop := "stop when μ ≤ the bound"
	if b.Stopping == search.AtFirstMeeting {
		stop = "stop as soon as the sides meet"
	}
	n.Code = []string{"open the start, and the goals", "on each side in turn", "   expand n, of least f = " + b.last().rule(), "   μ ← the best meeting so far", stop}
	switch {
	case b.Steps == 0:
		b.behind().explainRoots(m, n)
	case b.Side().Backward:
		n.Head(3, "Backward: "+n.Title)
	default:
		n.Head(3, "Forward: "+n.Title)
	}
	n.Gap()
	if !b.Met() {
		n.Aside("The sides have not met.")
		return
	}
	if b.Best < b.OldBest {
		n.Current = 4
	}
	if b.Status == search.Solved {
		n.Current = 5
	}
	b.explainMeeting(m, n)
}

func (b twoSides) explainMeeting(m *model, n *lab.Notebook) {
	length := func(s side) string {
		node := s.Node(s.Find(b.Meeting))
		if s.Config.Strategy == search.BreadthFirst {
			return fmt.Sprint(node.Depth)
		}
		return number.Show(node.G)
	}
	n.Line("They meet at " + m.subject.Name(b.Meeting) + ": " + whole("μ = "+length(b.ahead())+" + "+length(b.behind()), "= "+number.Show(b.Best)))
	if math.IsInf(b.Bound(), 1) {
		n.Line("One side has nothing left in OPEN.")
		return
	}
	layout := "bound = %s + %s"
	if b.Forward.Config.Strategy.UsesHeuristic() {
		layout = "bound = max(%s, %s)"
	}
	relation, verdict := " ≥ μ", ""
	if dearer(b.Best, b.Bound()) {
		relation, verdict = " < μ", ", so a shorter path may remain"
	}
	bound := fmt.Sprintf(layout, number.Show(b.Forward.LeastF()), number.Show(b.Backward.LeastF()))
	n.Line("From each side's least f: " + whole(bound, "= "+number.Show(b.Bound())+relation) + verdict)
}
