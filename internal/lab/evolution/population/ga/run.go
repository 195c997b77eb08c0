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

// byHand is the size of population whose arithmetic is written out in full.
const byHand = 10

type run struct {
	*genetic.Run
	task *subject.Task
}

func (r run) Clone() subject.Run               { return run{r.Run.Clone(), r.task} }
func (r run) Population() []subject.Individual { return subject.Individuals(&r.State) }

func (r run) Status() subject.Status {
	action := [...]string{"begin", "select", "cross", "mutate", "evaluate", "replace", "migrate"}[r.Last.Phase]
	return subject.StatusOf(&r.State, r.Last.Generation, r.Last.Completes, action)
}

// pseudocode has a line for each phase, in their order.
func (r run) pseudocode() []string {
	c := r.Config
	code := []string{
		"make a population; then repeat",
		"   pick parents by " + [...]string{genetic.Tournament: "tournament", genetic.Roulette: "roulette", genetic.Rank: "rank"}[c.Selection],
		"   cross each pair", "   mutate each child", "   score each child",
		"   " + [...]string{genetic.Elitist: "replace all but the best", genetic.Generational: "replace the population", genetic.SteadyState: "replace the worst"}[c.Replacement],
	}
	if c.Search.Learning != evolve.NoLearning {
		code[genetic.Evaluating] = "   score and improve each child"
	}
	if c.Islands > 1 {
		code = append(code, "   now and then, migrate")
	}
	return code
}

func (r run) Show() subject.View {
	var v subject.View
	v.Code = r.pseudocode()
	for island := 0; island < r.Config.Islands && r.Config.Islands > 1; island++ {
		from, to := r.Island(island)
		v.Islands = append(v.Islands, slices.Repeat([]uint16{uint16(island)}, to-from)...)
	}
	if r.Last.Phase > genetic.Begin && r.Last.Phase < genetic.Replacing {
		r.markBrood(&v)
	}
	[...]func(*subject.View){r.showStart, r.showPick, r.showCross, r.showMutation, r.showEvaluation, r.showReplacement, r.showMigration}[r.Last.Phase](&v)
	return v
}

func (r run) head(v *subject.View, format string, args ...any) {
	v.Head(int(r.Last.Phase)+1, fmt.Sprintf("Generation %d: ", r.Last.Generation)+fmt.Sprintf(format, args...))
}

// given reports whether the lesson, which lists so many choices, made this step's.
func (r run) given(listed int) bool {
	return r.Last.Generation == 1 && r.Last.Round == 0 && r.Last.Turn < listed
}

func (r run) parent(i int) subject.Individual {
	return subject.Individual{Genes: r.Parents[i], Cost: r.ParentCosts[i]}
}

func numbered(i int) string { return fmt.Sprint("no.\u00a0", i+1) }

func (r run) markBrood(v *subject.View) {
	var brood [][]float64
	for _, child := range r.Brood {
		if child.Genes != nil {
			brood = append(brood, child.Genes)
		}
	}
	key := plotting.Key{Text: "brood", Ink: plotting.Class(1), Shape: plotting.Diamond}
	v.Add(key, brood, func(at []plotting.XY) plotting.Mark {
		return plotting.Dots{At: at, Ink: key.Ink, Shape: key.Shape, Size: 0.7, Ease: 20}
	})
}

// addSum adds up the scores of a population that is small enough.
func (r run) addSum(v *subject.View, whose string, costs []float64) {
	var sum float64
	for _, cost := range costs {
		sum += cost
	}
	if len(costs) > byHand || sum-sum != 0 {
		return
	}
	terms := number.Series(len(costs), " + ", func(i int) string { return number.Operand(r.task.Score.Of(costs[i])) })
	v.Line(fmt.Sprintf("Σ %s = %s = %s", whose, terms, r.task.Score.Show(sum)))
}

// addBroodSum does so for the children as an operator leaves them.
func (r run) addBroodSum(v *subject.View) {
	if r.Last.Completes < evolve.Operator || len(r.Brood) > byHand {
		return
	}
	costs := make([]float64, len(r.Brood))
	for i, child := range r.Brood {
		costs[i] = r.task.Scored(child.Genes).Cost
	}
	if r.addSum(v, "children", costs); evolve.Cheaper(costs[evolve.Cheapest(costs, 1)[0]], r.BestCost) {
		v.Aside("A child counts as the best only once it is scored.")
	}
}

func (r run) showStart(v *subject.View) {
	v.Head(1, "The first population")
	line := fmt.Sprintf("%d individuals of %s", r.Config.Population, number.Count(len(r.Space.Loci), "gene", "genes"))
	if r.Config.Islands > 1 {
		line += fmt.Sprintf(", on %d islands", r.Config.Islands)
	}
	v.Line(line + ".")
	r.addSum(v, r.task.Score.Name, r.Costs)
	if r.Config.Selection == genetic.Tournament || r.Config.Islands > 1 || r.Config.Population > byHand {
		return
	}
	w := r.wheelOf(0)
	w.explainWeights(v)
	for i := range r.Parents {
		v.Line(w.share(i))
	}
}

func (r run) showEvaluation(v *subject.View) {
	e, child := r.Evaluation(), r.Brood[r.Last.Child]
	r.head(v, "score child %d", r.Last.Child+1)
	if repaired := subject.Differing(e.Unrepaired, e.From); len(repaired) > 0 {
		v.ShowRepair(e.Unrepaired, e.From)
		v.Rows = []subject.Row{subject.Row{Name: "as bred", Genes: e.Unrepaired}.Marking(repaired, plotting.Removed)}
	}
	if !e.Inherited && r.Config.Search.Learning != evolve.NoLearning {
		v.ShowSearch(*r.task, r.Config.Search.Learning, e.Improvement)
		return
	}
	v.Focus = subject.Individual{Genes: child.Genes, Cost: child.Cost}
	v.Trials = []subject.Individual{v.Focus}
	v.Rows = append(v.Rows, r.task.Row(fmt.Sprint("child ", r.Last.Child+1), v.Focus).Outcome())
	if e.Inherited {
		v.Line(fmt.Sprintf("It is the same as its parent, %s, so its %s is known: %s.", numbered(child.Parent), r.task.Score.Name, r.task.Score.Show(child.Cost)))
	} else {
		v.Line(fmt.Sprintf("Evaluation %d gives %s.", r.Evaluations, r.task.Score.Show(child.Cost)))
	}
}

func (r run) showReplacement(v *subject.View) {
	r.head(v, "replace")
	steady, score := r.Config.Replacement == genetic.SteadyState, r.task.Score
	var notable []int
	origins := r.Origins()
	for i, origin := range origins {
		if (origin.Child != genetic.None) == steady {
			notable = append(notable, i)
		}
	}
	v.Line(fmt.Sprintf("Of the %d children, %d entered the population.", len(r.Brood), r.entered()))
	if steady {
		v.Aside("Each takes the place of the worst, unless it is worse still.")
	}
	v.Each(len(notable), 4, func(n int) {
		i := notable[n]
		one, name := subject.Individual{Genes: r.State.Population[i], Cost: r.Costs[i]}, numbered(i)
		if v.Touched = append(v.Touched, i); steady {
			v.Line(fmt.Sprintf("Child %d replaces %s: %s", origins[i].Child+1, name, score.Change(r.ParentCosts[i], one.Cost)))
			v.Rows = append(v.Rows, r.task.Row(name, r.parent(i)), r.task.Row(fmt.Sprint("child ", origins[i].Child+1), one).Outcome())
		} else {
			v.Line(fmt.Sprintf("The old %s, whose %s is %s, survives as %s.", numbered(origins[i].Survivor), score.Name, score.Show(one.Cost), name))
		}
	})
	r.addSum(v, score.Name, r.Costs)
}

func (r run) showMigration(v *subject.View) {
	r.head(v, "migrate")
	v.Aside("Copies of each island's best replace the worst of the next.")
	migrants := r.Migrants()
	var ends [][]float64
	for _, m := range migrants {
		v.Touched, ends = append(v.Touched, m.To), append(ends, m.Replaced, m.Genes)
		row := r.task.Row(fmt.Sprintf("island %d → %d", m.FromIsland+1, m.ToIsland+1), subject.Individual{Genes: m.Genes, Cost: m.Cost})
		row.Tint = func(int) (plotting.Ink, bool) { return plotting.Class(m.FromIsland), true }
		v.Rows = append(v.Rows, row)
	}
	v.Arrows("replaced by a migrant", plotting.Stroke{Dashed: true}, ends...)
	v.Each(len(migrants), 4, func(i int) {
		m := migrants[i]
		v.Inked(plotting.Class(m.FromIsland), fmt.Sprintf("Island %d → %d: %s (%s) replaces %s (%s)",
			m.FromIsland+1, m.ToIsland+1, numbered(m.From), r.task.Score.Show(m.Cost), numbered(m.To), r.task.Score.Show(m.ReplacedCost)))
	})
}
