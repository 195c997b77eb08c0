package bacteria

import (
	"fmt"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/bacterial"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

type run struct {
	*bacterial.Run
	task *subject.Task
}

func (r run) Clone() subject.Run               { return run{r.Run.Clone(), r.task} }
func (r run) Population() []subject.Individual { return subject.Individuals(&r.State) }

func (r run) Status() subject.Status {
	return subject.StatusOf(&r.State, r.Last.Generation, r.Last.Completes, [...]string{"begin", "mutate", "search", "infect"}[r.Last.Phase])
}

func (r run) Detail() string {
	who := fmt.Sprint("no. ", r.Last.Individual+1)
	switch r.Last.Phase {
	case bacterial.Mutating:
		m, outcome := r.Mutation(), "kept"
		if m.Winner != evolve.Original {
			outcome = fmt.Sprint("clone ", m.Winner+1)
		}
		return who + ", " + subject.Genes(m.Positions) + ": " + outcome
	case bacterial.Searching:
		return who + ": " + r.task.Score.Change(r.Last.CostBefore, r.Last.CostAfter)
	case bacterial.Transferring:
		t := r.Transfer()
		return fmt.Sprintf("no. %d → %d: %s", t.Source+1, t.Target+1, subject.Genes(t.Positions))
	}
	return ""
}

func (r run) Show() subject.View {
	var v subject.View
	v.Code = []string{"make a population; then repeat", "   mutate each, by segments", "   improve each by local search", "   copy genes from good to bad"}
	if r.Config.Search.Learning == evolve.NoLearning {
		v.Code = slices.Delete(v.Code, 2, 3)
	}
	last := r.Last
	head := func(line int, what string, index int) {
		v.Head(line, fmt.Sprintf("Generation %d: %s %d", last.Generation, what, index+1))
		v.Touched, v.Focus = []int{last.Individual}, subject.Individual{Genes: last.After, Cost: last.CostAfter}
	}
	switch last.Phase {
	case bacterial.Begin:
		v.Head(1, "The first population")
		v.Line(fmt.Sprintf("%d bacteria of %s, with %s for each segment, and %s a generation.", r.Config.Population, number.Count(len(r.Space.Loci), "gene", "genes"),
			number.Count(r.Config.Clones, "clone", "clones"), number.Count(r.Config.Infections, "infection", "infections")))
	case bacterial.Mutating:
		head(2, "mutate no.", last.Individual)
		r.showMutation(&v)
	case bacterial.Searching:
		head(3, "improve no.", last.Individual)
		v.ShowSearch(*r.task, r.Config.Search.Learning, r.Improvement())
	case bacterial.Transferring:
		head(len(v.Code), "infection", last.Turn)
		r.showTransfer(&v)
	}
	// A generation's end shows the best, so that playing by generation shows progress.
	if last.Completes == evolve.Generation {
		v.Focus = subject.Individual{}
	}
	return v
}

func (r run) before() subject.Individual {
	return subject.Individual{Genes: r.Last.Before, Cost: r.Last.CostBefore}
}

func (r run) showMutation(v *subject.View) {
	m, score := r.Mutation(), r.task.Score
	v.Line(fmt.Sprintf("Segment %d of %d: %s", m.Segment+1, m.Segments, subject.Genes(m.Positions)))
	v.Line("as it is: " + score.Show(r.Last.CostBefore))
	v.Rows = []subject.Row{r.task.Row("as it is", r.before()).Marking(m.Positions, plotting.Class(0))}
	v.Rows[0].Bold = m.Winner == evolve.Original
	var ends [][]float64
	for i, clone := range m.Clones {
		v.Trials, ends = append(v.Trials, subject.Individual(clone)), append(ends, r.Last.Before, clone.Genes)
		row := r.task.Row(fmt.Sprint("clone ", i+1), v.Trials[i]).Marking(m.Positions, plotting.Class(1))
		switch {
		case i == m.Winner:
			v.Rows = append(v.Rows[:min(len(v.Rows), subject.MostRows-1)], row.Marking(m.Positions, plotting.Added).Outcome())
		case len(v.Rows) < subject.MostRows:
			v.Rows = append(v.Rows, row)
		}
	}
	v.Arrows("clones", plotting.Stroke{Ink: plotting.Removed, Weight: 0.7}, ends...)
	v.Each(len(m.Clones), 5, func(i int) {
		ink := plotting.Muted
		if i == m.Winner {
			ink = plotting.Added
		}
		v.Inked(ink, fmt.Sprintf("clone %d: %s", i+1, score.Show(m.Clones[i].Cost)))
	})
	if m.Winner == evolve.Original {
		v.Result("No clone is better, so the segment stays.")
	} else {
		v.Result(fmt.Sprintf("Clone %d is best, and passes its segment on: %s", m.Winner+1, score.Change(r.Last.CostBefore, r.Last.CostAfter)))
	}
}

func (r run) showTransfer(v *subject.View) {
	t := r.Transfer()
	source := subject.Individual{Genes: r.State.Population[t.Source], Cost: r.Costs[t.Source]}
	v.Aside(fmt.Sprintf("No. %d, of the better half, gives %s to no.\u00a0%d, of the worse.", t.Source+1, subject.Genes(t.Positions), t.Target+1))
	replaced, received := t.Positions, t.Positions
	if r.Space.Permutation {
		v.Aside("They go in after " + number.Count(t.Insertion, "gene", "genes") + ", and the target's own copies go.")
		replaced, received = placesOf(t.Genes, r.Last.Before), placesOf(t.Genes, r.Last.After)
	}
	v.Result(r.task.Score.Name + " " + r.task.Score.Change(r.Last.CostBefore, r.Last.CostAfter))
	v.Aside("The target keeps them, for better or worse.")
	v.Touched = append(v.Touched, t.Source)
	v.Rows = []subject.Row{
		r.task.Row(fmt.Sprint("source ", t.Source+1), source).Marking(t.Positions, plotting.Class(1)),
		r.task.Row(fmt.Sprint("target ", t.Target+1), r.before()).Marking(replaced, plotting.Class(0)),
		r.task.Row("infected", v.Focus).Marking(received, plotting.Class(1)).Outcome(),
	}
	v.Arrows("infection", plotting.Stroke{Ink: plotting.Removed}, r.Last.Before, r.Last.After)
}

func placesOf(genes, order []float64) (places []int) {
	for _, gene := range genes {
		places = append(places, slices.Index(order, gene))
	}
	return places
}
