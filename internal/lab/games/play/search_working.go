package play

import (
	"fmt"
	"math"
	"strings"

	"aiviz/algo/game"
	"aiviz/algo/game/nim"
	"aiviz/internal/lab"
	"aiviz/internal/lab/games/choice"
	"aiviz/internal/lab/games/play/kit"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (s searcher) working(r *search) plotting.Working {
	if r.idle {
		return s.waiting()
	}
	var n lab.Notebook
	last, name, code := r.Last(), s.nodeName(r.Path()), s.pseudocode()
	switch n.Code = code.lines; last.Kind {
	case game.Started:
		n.Head(1, "Find the best move for "+side(last.Node.To.Turn))
		s.noteStart(&n)
	case game.Entered:
		n.Head(code.enter, fmt.Sprintf("Enter %s, where %s moves", name, side(last.Node.To.Turn)))
		s.noteEntry(&n, r, last)
	case game.Evaluated:
		n.Head(code.leaf, "Evaluate the leaf "+name)
		s.noteLeaf(&n, last)
	case game.BackedUp:
		n.Head(code.backUp[last.Node.To.Turn], fmt.Sprintf("Back up to %s, where %s moves", name, side(last.Node.To.Turn)))
		s.noteBackUp(&n, last)
		if last.Node.Bound == game.Unknown {
			n.Aside("The ? in the tree says that its value may yet be higher or lower.")
		}
	case game.CutOff:
		n.Head(code.cut, "Cut at "+name)
		s.noteCut(&n, last.Node)
	case game.Decided:
		n.Head(len(code.lines), "The search is complete")
		s.noteDecision(&n, r)
	}
	// A class is asked whether the next child is searched or cut, which either title would tell.
	n.Secret = last.Kind == game.CutOff || s.config.Prune && last.Node.Index > 0 && last.Kind != game.BackedUp
	if r.Ending() == game.AtLimit {
		n.Title = "Stopped at the node limit"
		advice := "search less deep"
		if s.hasHeaps() {
			advice = "choose the method solve, which meets each position only once"
		}
		n.Inked(plotting.Removed, fmt.Sprintf("The limit of %s nodes is reached, and no move is chosen. Click the banner to go on, or %s.", grouped(s.config.Limit), advice))
	}
	return n.Working
}

func (s searcher) noteStart(n *lab.Notebook) {
	c := s.config
	if c.Negamax {
		n.Line("Each value is for the player who moves at its node, so every node takes a maximum, and a value changes sign on its way up.")
	} else {
		n.Line("Values are for MAX, who wants them large. MIN wants them small.")
	}
	if c.Prune {
		n.Line("A node's value matters only between α and β. Once α ≥ β, its other moves are cut.")
	}
	if c.Depth > 0 {
		n.Line(fmt.Sprintf("At depth %d the static value f stands in for the rest of the game.", c.Depth))
	}
	if c.Depth > 0 && c.Quiet > 0 {
		n.Line(fmt.Sprintf("But while the last move changed f by %s or more, the search goes on, for up to %s.", show(c.Quiet), number.Count(c.Extra, "more ply", "more plies")))
	}
	s.noteNimSum(n, s.rootPosition())
}

func (s searcher) noteEntry(n *lab.Notebook, r *search, last game.Report) {
	node := last.Node
	if s.config.Depth > 0 && node.Ply >= s.config.Depth {
		n.Line(s.quietTest(last) + ": not quiet, so the search goes deeper.")
	}
	var tried, dropped []string
	heading, ranked := "Moves to try: ", s.config.Keep > 0 || s.config.Order == game.BestFirst
	if ranked {
		heading = "Moves to try, each with its f: "
	}
	for _, child := range r.Children(node) {
		name := s.kit.MoveName(child.Code)
		if ranked {
			name += "\u00a0(" + show(s.forMax(child, child.Static)) + ")"
		}
		if child.Status == game.Dropped {
			dropped = append(dropped, name)
		} else {
			tried = append(tried, name)
		}
	}
	n.Line(heading + strings.Join(tried, ", "))
	if dropped != nil {
		n.Aside("Left out: " + strings.Join(dropped, ", "))
	}
	switch alpha, beta := show(node.Entry.Alpha), show(node.Entry.Beta); {
	case !s.config.Prune:
	case node.Ply == 0:
		n.Line(fmt.Sprintf("α = %s and β = %s: nothing is known yet.", alpha, beta))
	case s.config.Negamax:
		n.Line(fmt.Sprintf("α = −β of the parent = %s", alpha))
		n.Line(fmt.Sprintf("β = −α of the parent = %s", beta))
	default:
		n.Line(fmt.Sprintf("α = %s and β = %s, from the parent.", alpha, beta))
	}
	if !s.config.Averages() {
		n.Result("v = " + show(node.Value))
	}
}

// forMax turns one of a node's numbers into the number for MAX.
func (s searcher) forMax(node game.Node, value float64) float64 {
	if s.config.Negamax {
		return node.To.Turn.View(value)
	}
	return value
}

func (s searcher) quietTest(last game.Report) string {
	parent, own := s.forMax(last.Parent, last.Parent.Static), s.forMax(last.Node, last.Node.Static)
	relation := "≥"
	if last.Node.Leaf == game.Quiet {
		relation = "<"
	}
	change, threshold := number.Apart(math.Abs(number.Sum(parent, -own)), s.config.Quiet)
	return fmt.Sprintf("|f(parent) − f(node)| = |%s − %s| = %s %s %s (K)", show(parent), number.Operand(own), change, relation, threshold)
}

func (s searcher) noteLeaf(n *lab.Notebook, last game.Report) {
	node := last.Node
	f := s.forMax(node, node.Static)
	switch node.Leaf {
	case game.AtDepth:
		n.Aside(fmt.Sprintf("Depth %d is reached.", node.Ply))
	case game.Quiet:
		n.Line(s.quietTest(last) + ": quiet.")
	case game.AtCap:
		n.Line(s.quietTest(last) + ": not quiet, but the extra plies are used up.")
	case game.Inner, game.GameOver:
	}
	explainer, explains := s.rules.(game.Explainer)
	switch {
	case node.Outcome == game.Draw:
		n.Result("A draw: f = 0")
	case node.Outcome == game.MaxWins || node.Outcome == game.MinWins:
		s.noteWin(n, node, f)
	case explains:
		noteTerms(n, explainer.Explain(node.To), f)
	case s.board != nil:
		n.Result("f = 0, as nothing is known before the game ends.")
	default:
		n.Result("f = " + show(f))
	}
	if s.config.Negamax && node.To.Turn == game.Min {
		n.Result(fmt.Sprintf("For MIN, who moves here: v = −f = %s", show(node.Value)))
	}
}

func (s searcher) noteWin(n *lab.Notebook, node game.Node, f float64) {
	winner, worth := game.Player(node.Outcome-game.MaxWins), ""
	if !s.config.AnyWin {
		worth = fmt.Sprintf([...]string{"%s − %d = ", "−(%s − %d) = "}[winner], show(s.rules.Win()), node.Ply)
	}
	n.Inked(kit.Ink(winner), fmt.Sprintf("%s has won, at ply %d.", side(winner), node.Ply))
	n.Result("f = " + worth + show(f))
}

func noteTerms(n *lab.Notebook, terms []game.Term, f float64) {
	parts := make([]string, len(terms))
	for i, t := range terms {
		what, difference := "Lines still open", fmt.Sprintf("%d − %d", len(t.Max), len(t.Min))
		if t.Marks > 0 {
			what, difference = "Open fours with "+number.Count(t.Marks, "disc", "discs"), fmt.Sprintf("%s·(%s)", show(t.Weight), difference)
		}
		n.Line(fmt.Sprintf("%s: MAX\u00a0%d,\u00a0MIN\u00a0%d", what, len(t.Max), len(t.Min)))
		parts[i] = difference
	}
	n.Result("f = " + strings.Join(parts, " + ") + " = " + show(f))
}

func (s searcher) noteBackUp(n *lab.Notebook, last game.Report) {
	node, value := last.Node, last.Child.Value
	from := s.moveWord() + " " + s.kit.MoveName(last.Child.Code) + " returns " + show(value)
	if s.config.Negamax {
		value = game.Min.View(value)
		from += ", which for this side is " + show(value)
	}
	n.Line(from + ".")
	minimises := node.To.Turn == game.Min && !s.config.Negamax
	best, bound, before, after := "max", "α", last.WindowBefore.Alpha, node.Window.Alpha
	if minimises {
		best, bound, before, after = "min", "β", last.WindowBefore.Beta, node.Window.Beta
	}
	if values := last.Averaged; values != nil {
		n.Aside(fmt.Sprintf("The mean of the best %d, of %d so far:", len(values), node.Tried))
		sum := number.Series(len(values), " + ", func(i int) string { return number.Operand(values[i]) })
		n.Result(fmt.Sprintf("v = (%s) / %d = %s", sum, len(values), show(node.Value)))
		return
	}
	n.Result(fmt.Sprintf("v = %s(%s, %s) = %s", best, show(last.ValueBefore), show(value), show(node.Value)))
	if !s.config.Prune {
		return
	}
	n.Line(fmt.Sprintf("%s = %s(%s, %s) = %s", bound, best, show(before), show(node.Value), show(after)))
	switch {
	case node.Tried == node.Moves:
		n.Aside("No move is left.")
	case node.Window.Alpha < node.Window.Beta:
		n.Aside(windowTest(node.Window) + ": on to the next move.")
	}
}

func windowTest(w game.Window) string {
	alpha, beta, relation := show(w.Alpha), show(w.Beta), "<"
	if alpha == beta {
		alpha, beta = number.Apart(w.Alpha, w.Beta)
	}
	if w.Alpha >= w.Beta {
		relation = "≥"
	}
	return fmt.Sprintf("α %[2]s β, as %[1]s %[2]s %[3]s", alpha, relation, beta)
}

func (s searcher) noteCut(n *lab.Notebook, node game.Node) {
	mover := node.To.Turn
	n.Line(windowTest(node.Window))
	n.Line(fmt.Sprintf("%s already has a choice higher up that is at least as good for it, and %s's other moves could only make this one worse.", side(mover.Other()), side(mover)))
	n.Result(number.Count(node.CutMoves, "move is", "moves are") + " cut.")
}

func (s searcher) noteDecision(n *lab.Notebook, r *search) {
	root := r.Root()
	if chosen := r.moment().chosen; chosen != nil {
		s.noteMove(n, *chosen)
		line := r.Line()
		end, ending := line[len(line)-1], "."
		if end.Outcome != game.InPlay && end.Outcome != game.Scored {
			ending = fmt.Sprintf(", and %s at ply %d.", verdict(end.Outcome), end.Ply)
		}
		n.Line("The line expected is " + s.nodeName(append([]game.Node{root}, line...)) + ending)
	}
	viewer := game.Max
	if s.config.Negamax {
		viewer = root.To.Turn
	}
	n.Line(fmt.Sprintf("The value is %s, for %s.", show(root.Value), side(viewer)))
	n.Line(fmt.Sprintf("Leaves read: %s, among %s nodes.", grouped(r.Counts.Leaves), grouped(r.Counts.Nodes)) + uncutLeaves(r, " Minimax reads %s.", " Minimax reads more than %s."))
	s.noteNimSum(n, root.To)
	if s.board == nil {
		return
	}
	n.Gap()
	for _, child := range r.Children(root)[:root.Tried] {
		value, relation := child.Value, [...]string{game.Exact: "=", game.AtLeast: "≥", game.AtMost: "≤", game.Unknown: "≈"}
		if s.config.Negamax {
			value, relation[game.AtLeast], relation[game.AtMost] = game.Min.View(value), "≤", "≥"
		}
		n.Aside(fmt.Sprintf("Move %s: v %s %s", s.kit.MoveName(child.Code), relation[child.Bound], show(value)))
	}
}

// noteNimSum sets the theory of Nim beside the search.
func (m *model) noteNimSum(n *lab.Notebook, p game.Position) {
	if m.game != choice.Nim || m.misere {
		return
	}
	_, heaps := m.kit.Miniature(p)
	n.Aside(fmt.Sprintf("The nim-sum is %s = %d. %s, to move, can force a win just when it is not 0.", strings.ReplaceAll(heaps, ",", " ⊕ "), nim.Sum(p), side(p.Turn)))
}
