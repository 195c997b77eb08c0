package space

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"aiviz/internal/lab"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/number"
)

// ranked lists the neighbours by h, and tells the chosen one's place. The one that annealing drew comes first.
func (w *walker) ranked() (order []int, chosen int) {
	for i := range w.Neighbours {
		order = append(order, i)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(w.Neighbours[a].H, w.Neighbours[b].H) })
	if chosen = slices.Index(order, w.Chosen); chosen > 0 && w.annealing != nil {
		return slices.Insert(slices.Delete(order, chosen, chosen+1), 0, w.Chosen), 0
	}
	return order, chosen
}

func (w *walker) code() []string {
	switch {
	case w.climbing != nil:
		return []string{"n ← the start", "until n is a goal", "   weigh each neighbour by h", "   go to the best but the parent"}
	case w.tabu != nil:
		return []string{"n ← the start", "until n is a goal", "   weigh each neighbour by h", "   go to the best not tabu", "   make n tabu; free the oldest"}
	}
	return []string{"n ← the start", "for each try at each T", "   draw a neighbour", "   if it is no worse, move", "   else with chance exp(−Δ/T)"}
}

func (w *walker) explain(m *model, n *lab.Notebook) {
	n.Code, n.Secret = w.code(), w.Steps > 0
	switch {
	case w.Steps == 0:
		n.Head(1, "Start at "+m.subject.Name(w.Current)+", h = "+number.Show(w.H))
		m.explainEstimate(n, w.Current)
		return
	case w.Chosen < 0:
		n.Head(3, "Stay at "+m.subject.Name(w.Current))
	case w.annealing != nil:
		w.explainTry(m, n)
	default:
		w.explainChoice(m, n)
	}
	n.Gap()
	n.Aside(fmt.Sprintf("The lowest h so far is %s, at %s.", number.Show(w.BestH), m.subject.Name(w.Best)))
}

func (w *walker) explainChoice(m *model, n *lab.Notebook) {
	n.Head(4, "Move to "+m.subject.Name(w.Current))
	order, chosen := w.ranked()
	n.Each(chosen, mostListed, func(i int) {
		if next := w.Neighbours[order[i]]; next.Barred {
			n.Inked(subject.Barred.Ink(), fmt.Sprintf("%s has %s, but is barred (%s).", m.subject.Name(next.To), lab.Unbroken("h = "+number.Show(next.H)), w.barName()))
		}
	})
	m.explainEstimate(n, w.Current)
	before, after := number.Show(w.FromH), number.Show(w.H)
	switch {
	case dearer(w.FromH, w.H):
		n.Result(fmt.Sprintf("h falls from %s to %s.", before, after))
	case dearer(w.H, w.FromH):
		n.Result(fmt.Sprintf("h rises from %s to %s: no neighbour that may be taken is better.", before, after))
	default:
		n.Result("h stays at " + after + ": a plateau.")
	}
	if w.tabu != nil {
		bans := w.barred()
		n.Inked(subject.Barred.Ink(), "tabu: "+number.Series(len(bans), "; ", func(i int) string { return m.subject.Name(bans[len(bans)-1-i].Key) }))
	}
}

func (w *walker) explainTry(m *model, n *lab.Notebook) {
	next, v := w.Neighbours[w.Chosen], w.annealing.Verdict
	n.Head(4, fmt.Sprintf("Try %s at T = %s", m.subject.Name(next.To), number.Show(v.Temperature)))
	m.explainEstimate(n, next.To)
	n.Line("Δ = " + strings.Trim(number.Difference(next.H, w.FromH), "()") + " = " + number.Show(v.Delta))
	if v.Delta <= 0 {
		n.Result("It is no worse, so the move is made.")
		return
	}
	n.Current = 5
	if v.Temperature == 0 {
		n.Result("At T = 0 a worse move is always refused.")
		return
	}
	roll, chance := number.Apart(v.Roll, v.Chance)
	n.Line(fmt.Sprintf("chance = exp(−%s/%s) = %s", number.Show(v.Delta), number.Show(v.Temperature), chance))
	if v.Accepted {
		n.Result("The draw " + roll + " is below that, so the move is made.")
	} else {
		n.Result("The draw " + roll + " is not below that, so it is refused.")
	}
}
