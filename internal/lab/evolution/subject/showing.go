package subject

import (
	"slices"

	"aiviz/algo/evolve"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Row spells out an individual, with its score as the note.
func (t Task) Row(name string, one Individual) Row {
	return Row{Name: name, Genes: one.Genes, Note: t.Score.Show(one.Cost), Score: t.Score.Of(one.Cost)}
}

// Marking returns the row with some loci in an ink.
func (r Row) Marking(loci []int, ink plotting.Ink) Row {
	r.Tint = func(locus int) (plotting.Ink, bool) { return ink, slices.Contains(loci, locus) }
	return r
}

// Outcome returns the row in bold.
func (r Row) Outcome() Row {
	r.Bold = true
	return r
}

// Change writes how a score went from one cost to another, with enough digits to tell them apart.
func (s Score) Change(from, to float64) string {
	a, b := number.Apart(s.Of(from), s.Of(to))
	return a + " → " + b
}

// Arrows adds an arrow on the problem between each two consecutive chromosomes, which must not change later.
func (h *Highlights) Arrows(name string, stroke plotting.Stroke, ends ...[]float64) {
	h.Add(plotting.Key{Text: name, Ink: stroke.Ink, Line: true, Dashed: stroke.Dashed}, ends, func(at []plotting.XY) plotting.Mark {
		return plotting.Segments{Ends: at, Stroke: stroke, Arrows: true}
	})
}

// Add adds a mark made of the places of some chromosomes, which must not change later.
func (h *Highlights) Add(key plotting.Key, chromosomes [][]float64, mark func([]plotting.XY) plotting.Mark) {
	earlier := h.Over
	h.Legend = append(h.Legend, key)
	h.Over = func(place func([]float64) plotting.XY) (marks []plotting.Mark) {
		if earlier != nil {
			marks = earlier(place)
		}
		at := make([]plotting.XY, len(chromosomes))
		for i, genes := range chromosomes {
			at[i] = place(genes)
		}
		return append(marks, mark(at))
	}
}

// SearchFields declares the local search inside a method.
func SearchFields(search *evolve.Search, standard evolve.Search) setting.Fields {
	learning := setting.OneOf(&search.Learning, "learning",
		setting.Named("none", evolve.NoLearning), setting.Named("lamarckian", evolve.Lamarckian), setting.Named("baldwinian", evolve.Baldwinian))
	search.Learning = standard.Learning
	return setting.Fields{
		learning.Doc("Local search", "A Lamarckian individual keeps its improved genes, and a Baldwinian one only their score."),
		setting.Integer(&search.Budget, "search-budget", standard.Budget, 1, evolve.MaxSearchBudget).
			Doc("Search budget", "The most evaluations that one individual's local search may spend.").In(setting.More),
	}
}

// ShowSearch explains one individual's local search.
func (v *View) ShowSearch(t Task, learning evolve.Learning, done evolve.Improvement) {
	v.Line("Local search, in " + number.Count(done.Evaluations, "evaluation", "evaluations") + ": " + t.Score.Name + " " + t.Score.Change(done.FromCost, done.ToCost))
	changed := Differing(done.From, done.To)
	kept := t.Row("keeps", Individual{Genes: done.Kept, Cost: done.ToCost}).Outcome()
	switch {
	case done.Evaluations == 0:
		v.Result("It made no try: it needs more evaluations than the search, or the run, can spare.")
	case len(changed) == 0:
		v.Result("It found nothing better.")
	case learning == evolve.Lamarckian:
		v.Result("Lamarckian: it keeps the improved genes, and can pass them on.")
		kept = kept.Marking(changed, plotting.Added)
	default:
		v.Result("Baldwinian: it keeps the improved " + t.Score.Name + ", but its own genes.")
	}
	v.Focus = Individual{Genes: done.To, Cost: done.ToCost}
	v.Trials = []Individual{v.Focus}
	v.Rows = append(v.Rows, t.Row("before", Individual{Genes: done.From, Cost: done.FromCost}), t.Row("finds", v.Focus).Marking(changed, plotting.Added), kept)
	v.Arrows("local search", plotting.Stroke{Ink: plotting.Added, Dashed: learning == evolve.Baldwinian}, done.From, done.To)
}
