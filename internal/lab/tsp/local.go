package tsp

import (
	"cmp"
	"fmt"
	"math"

	"aiviz/algo/tsp"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// local is a construction, an edge a step, and then a local search, a move a step.
type local struct{ *tsp.Run }

func alone() [2]float64 { return [2]float64{math.NaN(), math.NaN()} }

func (l local) clone() solver                { return local{l.Clone()} }
func (l local) answer() []int                { return l.Tour() }
func (l local) length() (float64, bool)      { return l.Length, l.Closed() }
func (l local) resumed() [][]int             { return [][]int{l.Tour()} }
func (l local) measured() ([2]float64, bool) { return alone(), true }

func (l local) completes() int {
	if l.Last.Action == tsp.Close {
		return everyGrain
	}
	return 0
}

func moveName(kind tsp.Improvement) string {
	return [...]string{tsp.TwoOpt: "2-opt", tsp.OrOpt: "Or-opt", tsp.ThreeOpt: "3-opt"}[kind]
}

func (l local) row(b *board) []lab.Cell {
	switch last := l.Last; last.Action {
	case tsp.Exchange:
		return moveRow(moveName(last.Move.Kind), b.edgeNames(last.Move.Removed...), b.edgeNames(last.Move.Added...), -last.Move.Gain, l.Length)
	case tsp.FindNoMove, tsp.Begin:
		return moveRow("no move", "", "", 0, l.Length)
	case tsp.Close:
		return moveRow("close", "", b.edgeNames(last.Edge), last.Edge.Length, l.Length)
	case tsp.Join:
		return moveRow("join", "", b.edgeNames(last.Edge), last.Edge.Length, l.Length)
	}
	return moveRow("visit", "", b.edgeNames(l.Last.Edge), l.Last.Edge.Length, l.Length)
}

func (l local) pseudocode() []string {
	o := l.Options
	code := []string{"stand in the start city", "while a city is unvisited", "   go to " + [...]string{
		tsp.NearestNeighbour: "the nearest such city", tsp.SecondNearest: "the second nearest", tsp.Alternating: "the 1st, 2nd nearest in turn", tsp.RandomOrder: "any such city",
	}[o.Construction], "return to the start"}
	if o.Construction == tsp.GreedyEdge {
		code = []string{"start with no edges", "while the tour is in pieces", "   add the shortest that fits", "close the tour"}
	}
	if o.Improvement == tsp.NoImprovement {
		return code
	}
	pick := "   take the best such move"
	if o.Search == tsp.FirstMove {
		pick = "   take the first such move"
	}
	words := [...][2]string{
		tsp.TwoOpt:   {"while some ab + cd > ac + bd", "   replace ab, cd with ac, bd"},
		tsp.OrOpt:    {"while moving 1 to 3 cities pays", "   carry them to their new place"},
		tsp.ThreeOpt: {"while changing 3 edges pays", "   reconnect them the best way"},
	}[o.Improvement]
	return append(code, words[0], pick, words[1])
}

func (l local) show(b *board) view {
	const shownChoices = 3
	v := view{tour: l.Tour(), closed: l.Closed()}
	v.Code, v.Secret = l.pseudocode(), true
	if !l.Closed() && l.Options.Construction == tsp.GreedyEdge {
		v.tour, v.under = nil, []plotting.Mark{plotting.Segments{Ends: b.ends(l.Edges()...), Stroke: tourStroke(b)}}
	}
	switch last := l.Last; last.Action {
	case tsp.Begin:
		if v.Head(1, "Start in city "+b.name(l.Tour()[0])); l.Options.Construction == tsp.GreedyEdge {
			v.Title = "Start with no edges"
		}
		v.Line(number.Count(b.Len(), "city", "cities") + " to visit.")
		v.Aside(metricNote(b.Metric))
		return v
	case tsp.Exchange:
		v.Head(7, fmt.Sprintf("%s move %d", moveName(last.Move.Kind), l.Moves))
		v.explainMove(b, last.Move)
		v.explainLength(last.LengthBefore, l.Length)
	case tsp.FindNoMove:
		v.Head(5, "No move is left")
		v.Line("No such move shortens this tour. That makes it a local optimum, which need not be the best tour.")
		v.Gap()
		v.Result("length = " + number.Show(l.Length))
		v.Aside(fmt.Sprintf("%s shortened it from %s.", number.Count(l.Moves, "move", "moves"), number.Show(l.ConstructedLength)))
	default:
		v.explainEdge(b, l.Run, l.Choices(shownChoices))
	}
	if readable := 14; b.Len() <= readable && v.tour != nil {
		v.Line("tour: " + b.list(v.tour))
	}
	return v
}

func metricNote(metric tsp.Metric) string {
	return [...]string{
		tsp.Euclidean:        "Distances are straight lines, unrounded.",
		tsp.GreatCircle:      "Distances are kilometres over the globe.",
		tsp.RoundedEuclidean: "Distances are straight lines, rounded to whole numbers.",
		tsp.CeilEuclidean:    "Distances are straight lines, rounded up.",
		tsp.PseudoEuclidean:  "Distances are straight lines divided by √10, rounded up.",
		tsp.Manhattan:        "Distances are |Δx| + |Δy|, rounded.",
		tsp.Maximum:          "Distances are the larger of |Δx| and |Δy|, rounded.",
		tsp.Geo:              "Distances are whole kilometres over the globe.",
		tsp.Explicit:         "Distances come from a table; the picture only suggests them.",
	}[metric]
}

func (v *view) explainEdge(b *board, r *tsp.Run, choices []tsp.Edge) {
	edge := r.Last.Edge
	v.Head(3, "From "+b.name(edge.From)+" to "+b.name(edge.To))
	switch {
	case r.Last.Action == tsp.Close:
		v.Current = 4
		v.Line("Every city is reached, so close the tour:")
	case r.Last.Action == tsp.FollowFixed:
		v.Line("The problem's fixed edges leave no choice:")
	case r.Last.Action == tsp.Join:
		v.Line("The shortest edge that gives no city a third, and closes no early loop:")
	case r.Last.Rank == 0:
		v.Line("An unvisited city at random:")
		choices = nil
	default:
		v.Line("The nearest unvisited cities:")
	}
	if v.added = []tsp.Edge{edge}; len(choices) == 0 {
		choices = v.added
	}
	var passed []tsp.Edge
	for _, choice := range choices {
		ink := plotting.Added
		if choice.To != edge.To {
			ink, passed, v.spoken = plotting.Muted, append(passed, choice), append(v.spoken, choice.To)
		}
		v.Inked(ink, "d("+b.name(choice.From)+", "+b.name(choice.To)+") = "+number.Show(choice.Length))
	}
	v.under = append(v.under, plotting.Segments{Ends: b.ends(passed...), Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.6, Dashed: true}})
	v.explainLength(r.Last.LengthBefore, r.Length)
}

func sumOf(edges []tsp.Edge) (sum float64) {
	for _, e := range edges {
		sum += e.Length
	}
	return sum
}

// explainMove writes the inequality of a move with its lengths, and shows its edges.
func (v *view) explainMove(b *board, move tsp.Move) {
	v.removed, v.added = move.Removed, move.Added
	side := func(edges []tsp.Edge, term func(tsp.Edge) string) string {
		return number.Series(len(edges), " + ", func(i int) string { return term(edges[i]) })
	}
	name, length := func(e tsp.Edge) string { return b.route(e.From, e.To) }, func(e tsp.Edge) string { return number.Show(e.Length) }
	out, in := number.Apart(sumOf(move.Removed), sumOf(move.Added))
	if len(move.Carried) > 0 {
		v.Line("Carry " + b.list(move.Carried) + " elsewhere.")
	}
	v.Inked(plotting.Removed, "out: "+side(move.Removed, name)+" = "+side(move.Removed, length)+" = "+out)
	v.Inked(plotting.Added, "in: "+side(move.Added, name)+" = "+side(move.Added, length)+" = "+in)
	if move.Reversal != 0 {
		v.Line("The stretch between them is travelled backwards, which changes its length by " + number.Show(move.Reversal) + ".")
		v.Line("gain = " + out + " − " + in + " − " + number.Operand(move.Reversal) + " = " + number.Show(move.Gain))
		return
	}
	sign := [...]string{" < ", " = ", " > "}[1+cmp.Compare(sumOf(move.Removed), sumOf(move.Added))]
	if move.Gain < 0 {
		v.Line(out + sign + in + ", a loss of " + number.Show(-move.Gain))
	} else {
		v.Line(out + sign + in + ", a gain of " + number.Show(move.Gain))
	}
}

func (v *view) explainLength(before, after float64) {
	if before == after {
		v.Gap()
		v.Result("length = " + number.Show(after))
		return
	}
	sign := " + "
	if after < before {
		sign = " − "
	}
	from, to := number.Apart(before, after)
	v.Gap()
	v.Result("length = " + from + sign + number.Show(math.Abs(after-before)) + " = " + to)
}
