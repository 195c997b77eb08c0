package worksheet

import (
	"cmp"
	"fmt"
	"math"

	"aiviz/algo/game"
)

func (p *pruning) exercise() *exercise {
	e := &exercise{title: "Alpha-beta on a small tree", start: p.figure(false), end: p.figure(true)}
	e.say("Search the tree by alpha-beta, from left to right. MAX moves at A, and the players take turns. The leaves are worth their numbers to MAX.")
	e.say("A starts with α = −∞ and β = +∞. Every other node starts with the α and β that its parent has at that moment. " +
		"A node's v is the best value of its children so far: the largest for MAX, and the smallest for MIN. " +
		"After each child, MAX raises its α to v if v is larger, and MIN lowers its β to v if v is smaller.")
	e.say("Once α ≥ β, the node's remaining children are cut. A node returns its v, whether it has cut or not. Write a dash for a node that is never entered, and where nothing is cut.")
	branches := table{header: row("node", each(p.inner, p.name)), rows: [][]string{row("children", each(p.inner, func(n game.Node) string { return p.names(p.Children(n)) }))}}
	nodes := table{header: []string{"node", "α at first", "β at first", "α at last", "β at last", "v", "children cut"}, labels: 1}
	for _, n := range p.inner {
		if !n.Visited() {
			nodes.add(p.name(n), "–", "–", "–", "–", "–", "–")
			continue
		}
		numbers := each([]float64{n.Entry.Alpha, n.Entry.Beta, n.Window.Alpha, n.Window.Beta, n.Value}, showBound)
		nodes.add(append(row(p.name(n), numbers), cmp.Or(p.cutAt(n), "–"))...)
	}
	best, _ := p.Choice()
	e.givens = []table{branches}
	e.answers = []table{nodes, {header: []string{"value of A", "MAX moves to", "leaves read"}, rows: [][]string{{show(p.Root().Value), p.name(best), fmt.Sprint(p.Counts.Leaves)}}}}
	for _, step := range p.steps {
		p.narrate(e, step)
	}
	return e
}

func (p *pruning) cutAt(n game.Node) string {
	children := p.Children(n)
	return p.names(children[len(children)-n.CutMoves:])
}

func (p *pruning) narrate(e *exercise, step game.Report) {
	n := step.Node
	name, alpha, beta := p.name(n), showBound(n.Window.Alpha), showBound(n.Window.Beta)
	switch step.Kind {
	case game.Entered:
		say := e.work
		if n.Ply <= 1 {
			say = e.head
		}
		say("%s, where %s moves, starts: α = %s; β = %s", name, playerAt(n.Ply), alpha, beta)
	case game.BackedUp:
		if step.Child.Leaf == game.Inner {
			source := "gets " + show(step.Child.Value) + " from " + p.name(step.Child)
			p.narrateValue(e, n, source, []float64{step.ValueBefore, step.Child.Value}, step.WindowBefore)
		} else if n.Tried == n.Moves || n.Window.Alpha >= n.Window.Beta {
			// A node's leaves share one line, so that a solution fits its page.
			read := p.Children(n)[:n.Tried]
			p.narrateValue(e, n, "reads "+p.names(read), each(read, func(leaf game.Node) float64 { return leaf.Value }), n.Entry)
		}
	case game.CutOff:
		e.work("%s cuts %s, as α ≥ β: %s ≥ %s", name, p.cutAt(n), alpha, beta)
	default:
	}
}

func (p *pruning) narrateValue(e *exercise, n game.Node, source string, values []float64, window game.Window) {
	best, bound, before, after := "max", "α", window.Alpha, n.Window.Alpha
	if n.To.Turn == game.Min {
		best, bound, before, after = "min", "β", window.Beta, n.Window.Beta
	}
	e.work("%s %s: v = %s; %s = %s", p.name(n), source, extreme(best, values, n.Value), bound, extreme(best, []float64{before, n.Value}, after))
}

// extreme writes out a maximum or a minimum, without the infinity that it may start from.
func extreme(best string, values []float64, result float64) string {
	if math.IsInf(values[0], 0) {
		values = values[1:]
	}
	if len(values) == 1 {
		return show(result)
	}
	return best + tuple(values) + " = " + show(result)
}
