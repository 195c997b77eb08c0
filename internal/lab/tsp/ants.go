package tsp

import (
	"fmt"
	"slices"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/ants"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// foraging is the ant colony.
type foraging struct{ *ants.Colony }

func (f foraging) clone() solver           { return foraging{f.Clone()} }
func (f foraging) answer() []int           { return slices.Clone(f.Best.Tour) }
func (f foraging) length() (float64, bool) { return f.Best.Length, true }
func (f foraging) resumed() [][]int        { return [][]int{f.answer()} }

func (f foraging) completes() int {
	if f.Updated {
		return 1
	}
	return 0
}

func (f foraging) measured() (others [2]float64, ok bool) {
	for _, w := range f.Walks {
		others = [2]float64{others[0] + w.Length/float64(len(f.Walks)), max(others[1], w.Length)}
	}
	return others, f.Updated
}

func (f foraging) row(*board) []lab.Cell {
	if f.Updated || len(f.Walks) == 0 {
		return []lab.Cell{lab.Str(fmt.Sprint("update ", f.Round)), {}, {}, {}, lab.Num(f.Best.Length)}
	}
	return []lab.Cell{lab.Str(fmt.Sprint("ant ", len(f.Walks))), {}, {}, {}, lab.Num(f.Walks[len(f.Walks)-1].Length)}
}

func (f foraging) show(b *board) view {
	v := view{tour: f.answer(), closed: true, others: [2]string{"mean", "worst"}, legend: []plotting.Key{{Text: "pheromone", Ink: plotting.Class(1), Line: true}}}
	v.Code = []string{"lay the pheromone τ evenly", "in each round", "   each ant walks, by τ^α/d^β", "   τ ← (1 − ρ)·τ + Σ 1/L"}
	v.under = f.trails(b)
	switch {
	case len(f.Walks) == 0 || b.Len() < 2:
		v.Head(1, "Start")
		v.Line(fmt.Sprintf("%s, for %s.", number.Count(f.Options.Ants, "ant", "ants"), number.Count(f.Options.Rounds, "round", "rounds")))
		v.Aside("The tour on the map is the one to beat.")
	case f.Updated:
		f.explainUpdate(b, &v)
	default:
		walk := f.Walks[len(f.Walks)-1]
		from := walk.Tour[0]
		v.Head(3, fmt.Sprintf("Round %d: ant %d", f.Round, len(f.Walks)))
		v.Line("Its likeliest ways out of " + b.name(from) + ", by τ^α/d^β:")
		for _, choice := range f.FirstChoices(from)[:min(3, b.Len()-1)] {
			tau, _ := f.Pheromone(from, choice.City)
			v.Line(fmt.Sprintf("%s: %s^%s/%s^%s, so %s%%", b.name(choice.City), number.ShowDigits(tau, 3), number.Show(f.Options.Alpha),
				number.ShowDigits(b.Distance(from, choice.City), 4), number.Show(f.Options.Beta), number.ShowDigits(100*choice.Chance, 3)))
			v.spoken = append(v.spoken, choice.City)
		}
		v.Inked(plotting.Added, "It goes to "+b.name(walk.Tour[1])+", and so on.")
		v.Line("its length L = " + number.Show(walk.Length))
		v.tour, v.added = walk.Tour, []tsp.Edge{{From: from, To: walk.Tour[1]}}
	}
	v.Gap()
	v.Result("best length " + number.Show(f.Best.Length))
	return v
}

func (f foraging) explainUpdate(b *board, v *view) {
	edge := tsp.Edge{From: f.Best.Tour[0], To: f.Best.Tour[1]}
	var lengths []float64
	for _, w := range f.Walks {
		i := slices.Index(w.Tour, edge.From)
		if w.Tour[(i+1)%b.Len()] == edge.To || !b.Asymmetric && w.Tour[(i+b.Len()-1)%b.Len()] == edge.To {
			lengths = append(lengths, w.Length)
		}
	}
	now, before := f.Pheromone(edge.From, edge.To)
	laid := number.Series(len(lengths), " + ", func(i int) string { return "1/" + number.Show(lengths[i]) })
	if laid != "" {
		laid = " + " + laid
	}
	v.Head(4, fmt.Sprintf("Round %d: the pheromone", f.Round))
	v.Line(fmt.Sprintf("%s took %s, and the best tour counts as %s more:", number.Count(len(lengths), "ant", "ants"), b.edgeNames(edge), number.Show(f.EliteWeight())))
	v.Inked(plotting.Class(1), fmt.Sprintf("τ = %s·%s%s + %s/%s = %s", number.Show(1-f.Options.Evaporation), number.Show(before), laid,
		number.Show(f.EliteWeight()), number.Show(f.Best.Length), number.Show(now)))
	v.spoken = []int{edge.From, edge.To}
}

// trails draws what each edge has above the least pheromone, which is all that makes an ant prefer it.
func (f foraging) trails(b *board) []plotting.Mark {
	least, _ := f.Pheromone(0, 0)
	var edges []tsp.Edge
	var most float64
	for from := range b.Len() {
		for to := range b.Len() {
			if tau, _ := f.Pheromone(from, to); tau > 1.001*least && from != to && (from < to || b.Asymmetric) {
				edges, most = append(edges, tsp.Edge{From: from, To: to, Length: tau - least}), max(most, tau-least)
			}
		}
	}
	return b.weighted(edges, most, plotting.Class(1))
}

// weighted draws edges wider and stronger as their Length, here a weight, nears most.
func (b *board) weighted(edges []tsp.Edge, most float64, ink plotting.Ink) (marks []plotting.Mark) {
	const levels, faintest = 5, 0.03
	var groups [levels][]tsp.Edge
	for _, e := range edges {
		if share := e.Length / most; share >= faintest {
			level := min(levels-1, int(levels*share))
			groups[level] = append(groups[level], e)
		}
	}
	for level, group := range groups {
		stroke := plotting.Stroke{Ink: ink, Weight: tourStroke(b).Weight * (0.7 + 0.9*float64(level)), Fade: 0.7 - 0.05*float64(level)}
		marks = append(marks, plotting.Segments{Ends: b.ends(group...), Stroke: stroke})
	}
	return marks
}
