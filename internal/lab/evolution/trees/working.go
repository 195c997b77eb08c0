package trees

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/evolve/gp"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

var (
	pseudocode = []string{
		"make random programs",
		"until one is good enough:",
		"  keep the elite, or",
		"  copy a program, or",
		"  mutate a subtree, or",
		"  swap two subtrees",
		"  children replace parents",
	}
	operatorNames = [...]string{gp.Keep: "elitism", gp.Reproduce: "reproduction", gp.Mutate: "mutation", gp.Cross: "crossover"}
)

func failed(errorSum float64) bool { return math.IsInf(errorSum, 1) }

func errorText(errorSum float64) string {
	if failed(errorSum) {
		return "∞"
	}
	return number.Show(errorSum)
}

// brief is a formula, cut short where it would crowd out everything else.
func (m *model) brief(p gp.Program) string { return lab.Shorten(m.typeset.Format(p), 70) }

func (m *model) working(r *gp.Run) plotting.Working {
	n := &lab.Notebook{Working: plotting.Working{Code: pseudocode}}
	if breeding(r) {
		m.workBirth(n, r)
	} else {
		m.workGeneration(n, r)
	}
	return n.Working
}

func (m *model) workGeneration(n *lab.Notebook, r *gp.Run) {
	const longest = 200
	g, line := r.Current, len(pseudocode)
	if g.Number == 0 {
		line = 1
	}
	n.Head(line, fmt.Sprintf("Generation %d", g.Number))
	switch r.Outcome {
	case gp.Solved:
		n.Inked(plotting.Added, "Solved: the error is "+solvedBy(r)+".")
	case gp.GenerationLimit:
		n.Line("This is the last generation.")
	case gp.EvaluationLimit:
		n.Line(fmt.Sprintf("Another generation might pass the limit of %d evaluations.", r.Evaluations))
	}
	if r.Population <= fewPrograms {
		for i, member := range g.Members {
			n.Line(fmt.Sprintf("#%d: %s, error %s", i+1, m.brief(member.Program), errorText(member.Error)))
		}
		n.Gap()
	}
	evolved, simple := m.typeset.Format(r.Champion.Program), m.typeset.Format(m.simplified(r))
	n.Aside(fmt.Sprintf("The best so far, from generation\u00a0%d:", r.FoundIn))
	if evolved == simple {
		n.Result(m.targetName() + " = " + lab.Shorten(evolved, longest))
	} else {
		n.Line(m.targetName() + " = " + lab.Shorten(evolved, longest/2))
		n.Result("= " + lab.Shorten(simple, longest))
	}
	n.Line(errorSum(r, r.Champion))
	n.Gap()
	m.workPoints(n, r)
	n.Gap()
	n.Aside(fmt.Sprintf("Mean error %s; %s.", errorText(g.Mean), number.Count(r.Evaluated, "evaluation", "evaluations")))
	if g.Failed > 0 {
		n.Aside(number.Count(g.Failed, "program overflows, and is", "programs overflow, and are") + " left out of the mean.")
	}
	if slices.ContainsFunc(r.Champion.Program, func(node gp.Node) bool { return node.Op == gp.Divide }) {
		n.Aside("Division is protected: a/0 = 1.")
	}
}

func solvedBy(r *gp.Run) string {
	if r.Champion.Error == 0 {
		return "0"
	}
	_, tolerance := number.Apart(r.Champion.Error, r.Tolerance)
	return "under " + tolerance
}

// workPoints goes through the champion's error a point at a time.
func (m *model) workPoints(n *lab.Notebook, r *gp.Run) {
	const mostPoints = 11
	if len(r.Targets) < m.space.Len() {
		n.Aside(fmt.Sprintf("Scored on %d of the %d rows.", len(r.Targets), m.space.Len()))
	}
	outputs, place := r.Champion.Program.Values(r.Inputs), m.placeName()+" "
	if m.space.Flat() {
		place += "= "
	}
	n.Aside("At each point, its output against the target:")
	n.Each(len(outputs), mostPoints, func(i int) {
		y, loss := outputs[i], r.Loss.Of(outputs[i], r.Targets[i])
		if !points.Finite(loss) {
			n.Line(place + m.place(r, i) + ": overflow")
			return
		}
		if loss == 0 {
			y = r.Targets[i]
		}
		difference := number.Difference(y, r.Targets[i])
		if r.Loss == gp.Squared {
			difference += "²"
		} else {
			difference = "|" + difference[1:len(difference)-1] + "|"
		}
		n.Line(fmt.Sprintf("%s%s: %s = %s", place, m.place(r, i), difference, number.Show(loss)))
	})
}

func errorSum(r *gp.Run, individual gp.Individual) string {
	if failed(individual.Error) {
		return "It overflows, so its error is ∞."
	}
	outputs := individual.Program.Values(r.Inputs)
	terms := number.Series(len(outputs), " + ", func(i int) string { return number.Show(r.Loss.Of(outputs[i], r.Targets[i])) })
	return "error = " + terms + " = " + errorText(individual.Error)
}

func (m *model) workBirth(n *lab.Notebook, r *gp.Run) {
	const elitismLine = 3
	b := r.Last
	n.Head(elitismLine+int(b.Operator), fmt.Sprintf("Generation %d: %s", r.Current.Number+1, operatorNames[b.Operator]))
	if b.Scripted {
		n.Aside("The lesson's script makes these choices.")
	}
	for k := range b.Operator.Arity() {
		parent := r.Parent(k)
		n.Line(fmt.Sprintf("Parent #%d: %s, error %s", b.Parents[k]+1, m.brief(parent.Program), errorText(parent.Error)))
		if !b.Scripted {
			n.Aside(selection(r, k))
		}
		if r.Received(k) != nil {
			n.Inked(sideInks[k], fmt.Sprintf("cut at node %d: %s", b.Cuts[k]+1, m.brief(parent.Program.Subtree(b.Cuts[k]))))
		}
	}
	if b.Operator == gp.Mutate {
		n.Inked(graftInk, "new subtree: "+m.brief(b.Graft))
	}
	for k := range b.Born {
		n.Gap()
		if refused := b.Refused[k]; len(refused) > gp.MaxSize {
			n.Inked(plotting.Removed, fmt.Sprintf("%d nodes are past the limit of %d, so the parent is copied.", len(refused), gp.MaxSize))
		} else if refused != nil {
			n.Inked(plotting.Removed, fmt.Sprintf("Depth %d is past the limit of %d, so the parent is copied.", refused.Depth(), r.MaxDepth))
		}
		n.Result(fmt.Sprintf("Child #%d: %s", childNumber(r, k), m.brief(r.Child(k).Program)))
		n.Line(errorSum(r, r.Child(k)))
	}
	if b.Born < b.Operator.Arity() {
		n.Aside("There is no place left for the second child.")
	}
}

// selection says how a parent came to be chosen.
func selection(r *gp.Run, k int) string {
	g, parent := r.Current, r.Last.Parents[k]
	if r.Last.Operator == gp.Keep {
		return fmt.Sprintf("It ranks %d of %d.", len(r.Children), r.Population)
	}
	var text []string
	if p := r.Parent(k); r.Parsimony > 0 {
		text = append(text, fmt.Sprintf("Its cost is %s + %s·%d = %s.", errorText(p.Error), number.Show(r.Parsimony), len(p.Program), errorText(g.Costs[parent])))
	}
	if r.Selection != gp.Tournament {
		return strings.Join(append(text, fmt.Sprintf("Its share of the wheel was %s%%.", number.ShowDigits(100*r.Share(parent), 3))), " ")
	}
	entrants := r.Entrants(k)
	field := number.Series(len(entrants), ", ", func(i int) string { return fmt.Sprintf("#%d (%s)", entrants[i]+1, errorText(g.Costs[entrants[i]])) })
	return strings.Join(append(text, "It won among "+field+"."), " ")
}
