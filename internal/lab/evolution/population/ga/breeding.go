package ga

import (
	"fmt"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/genetic"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (r run) showCross(v *subject.View) {
	cross, first := r.Cross(), r.Last.Child
	r.head(v, "cross pair %d", r.Last.Turn+1)
	given := r.given(len(r.Config.Script.Cuts))
	if given {
		v.Aside("The lesson gives this pair's cuts.")
	}
	v.Touched = []int{r.Brood[first].Parent, r.Brood[first+1].Parent}
	v.Rows = make([]subject.Row, 4)
	for side, parent := range v.Touched {
		child := r.task.Scored(cross.Children[side])
		v.Trials = append(v.Trials, child)
		v.Rows[side] = r.task.Row(numbered(parent), r.parent(parent))
		v.Rows[side].Tint = func(int) (plotting.Ink, bool) { return plotting.Class(side), true }
		v.Rows[2+side] = r.task.Row(fmt.Sprint("child ", first+side+1), subject.Individual{Genes: cross.Children[side], Cost: child.Cost}).Outcome()
		v.Rows[2+side].Tint = func(locus int) (plotting.Ink, bool) {
			if exchanged(cross, locus) {
				return plotting.Class(1 - side), true
			}
			return plotting.Class(side), !cross.Crossed || cross.Kind != genetic.Arithmetic
		}
	}
	for i := range v.Rows {
		v.Rows[i].Cuts = cross.Cuts
	}
	v.Focus = v.Trials[0]
	switch {
	case cross.Crossed:
		r.explainCross(v, cross)
		v.Arrows("parent to child", plotting.Stroke{Ink: plotting.Removed}, cross.Parents[0], cross.Children[0], cross.Parents[1], cross.Children[1])
	case given || len(r.Space.Loci) == 1 && r.Config.Crossover <= genetic.NPoint:
		v.Line("There is no cut, so the children stay copies.")
	default:
		v.Line(fmt.Sprintf("A pair is crossed with a chance of %s. This one is not, so its children stay copies.", number.Show(r.Config.CrossoverRate)))
	}
	if mean := r.task.Spelling.Meaning; mean != nil {
		v.Line(fmt.Sprintf("Decoded, %s and %s give %s and %s", mean(v.Rows[0].Genes), mean(v.Rows[1].Genes), mean(v.Rows[2].Genes), mean(v.Rows[3].Genes)))
	}
	v.Result(fmt.Sprintf("%s: %s and %s give %s and %s", r.task.Score.Name, v.Rows[0].Note, v.Rows[1].Note, v.Rows[2].Note, v.Rows[3].Note))
	r.addBroodSum(v)
}

// exchanged reports whether the children have a locus from each other's parent.
func exchanged(cross genetic.Cross, locus int) bool {
	if !cross.Crossed {
		return false
	}
	passed, _ := slices.BinarySearch(cross.Cuts, locus+1)
	if cross.Kind == genetic.Order {
		return passed != 1
	}
	return passed%2 == 1 || slices.Contains(cross.Exchanged, locus)
}

// explainCross gives the choices as asides, which a class is shown when it is asked for the children.
func (r run) explainCross(v *subject.View, cross genetic.Cross) {
	cuts := cutsOf(cross)
	v.Aside("The parents are " + numbered(v.Touched[0]) + " and " + numbered(v.Touched[1]) + ".")
	switch cross.Kind {
	case genetic.OnePoint:
		v.Aside("They are cut after gene " + cuts + ", and exchange their tails.")
	case genetic.NPoint:
		v.Aside("They are cut after genes " + cuts + ", and exchange every other piece.")
	case genetic.Order:
		kept := make([]int, cross.Cuts[1]-cross.Cuts[0])
		for i := range kept {
			kept[i] = cross.Cuts[0] + i
		}
		v.Aside("Each child keeps " + subject.Genes(kept) + " of its parent. From there on it takes the missing genes, in the other parent's order.")
	case genetic.Uniform:
		if v.Aside("A coin is tossed for each gene."); len(cross.Exchanged) == 0 {
			v.Aside("No gene is exchanged.")
		} else {
			v.Aside("They exchange " + subject.Genes(cross.Exchanged) + ".")
		}
	case genetic.Arithmetic:
		v.Aside("child = w·own parent + (1 − w)·other parent")
		first := max(0, subject.FirstReal(r.Space))
		v.Each(len(r.Space.Loci)-first, 2, func(n int) {
			i, equals := first+n, "="
			if r.Space.Loci[i].Whole {
				equals = "rounds to"
			}
			v.Line(fmt.Sprintf("gene %d: %s·%s + %s·%s %s %s", i+1, number.Show(cross.Weight), number.Operand(cross.Parents[0][i]),
				number.Show(1-cross.Weight), number.Operand(cross.Parents[1][i]), equals, number.ShowDigits(cross.Children[0][i], 4)))
		})
	}
}

func (r run) showMutation(v *subject.View) {
	m := r.Mutation()
	r.head(v, "mutate child %d", r.Last.Child+1)
	if r.given(len(r.Config.Script.Mutations)) {
		v.Aside("The lesson says which genes mutate.")
	} else {
		v.Aside("Each gene mutates with a chance of " + number.ShowDigits(r.Config.MutationRate, 3) + ".")
	}
	if len(m.Changes) > 0 {
		sites := make([]int, len(m.Changes))
		for i, change := range m.Changes {
			sites[i] = change.Position
		}
		v.Aside("Here: " + subject.Genes(sites) + ".")
	}
	v.Each(len(m.Changes), 4, func(i int) { v.Line(r.describe(m.Changes[i])) })
	before := r.task.Scored(m.Before)
	v.Focus = r.task.Scored(m.After)
	v.Trials = []subject.Individual{v.Focus}
	changed := subject.Differing(m.Before, m.After)
	v.Rows = []subject.Row{r.task.Row(fmt.Sprint("child ", r.Last.Child+1), subject.Individual{Genes: m.Before, Cost: before.Cost})}
	if len(m.Changes) == 0 {
		v.Result("No gene mutates.")
	} else {
		after := r.task.Row("mutated", subject.Individual{Genes: m.After, Cost: v.Focus.Cost}).Marking(changed, plotting.Removed).Outcome()
		v.Rows[0].Changed, after.Changed = changed, changed
		v.Rows = append(v.Rows, after)
		v.Arrows("mutation", plotting.Stroke{Ink: plotting.Removed}, m.Before, m.After)
		v.Result(r.task.Score.Name + " " + r.task.Score.Change(before.Cost, v.Focus.Cost))
	}
	r.addBroodSum(v)
}

func (r run) describe(c evolve.Change) string {
	low, high := min(c.Position, c.Other)+1, max(c.Position, c.Other)+1
	switch {
	case r.Space.Permutation && r.Config.Mutator.Reordering == evolve.Swap:
		return fmt.Sprintf("Places %d and %d swap.", low, high)
	case r.Space.Permutation:
		return fmt.Sprintf("Places %d to %d are reversed.", low, high)
	}
	locus, written := r.Space.Loci[c.Position], func(gene float64) string {
		if r.task.Spelling.Gene == nil || !r.Space.Loci[c.Position].Whole {
			return number.Show(gene)
		}
		genes := slices.Clone(r.Brood[r.Last.Child].Genes)
		genes[c.Position] = gene
		return r.task.Spelling.Gene(genes, c.Position).Text
	}
	line := fmt.Sprintf("gene %d: %s → %s", low, written(c.From), written(c.To))
	if !locus.Whole && (c.To == locus.Min || c.To == locus.Max) {
		line += ", stopped at its bound"
	}
	return line
}
