package tsp

import (
	"fmt"
	"strings"

	"aiviz/algo/tsp"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func pseudocode(options tsp.Options) []string {
	code := []string{"stand in the start city", "while a city is unvisited", "   go to the nearest such city", "return to the start"}
	if options.Improvement == tsp.NoImprovement {
		return code
	}
	pick := "   take the pair that gains most"
	if options.Search == tsp.FirstMove {
		pick = "   take the first such pair found"
	}
	return append(code, "while some ab + cd > ac + bd", pick, "   replace ab, cd with ac, bd")
}

func (m *model) working(r *tsp.Run, choices []tsp.Edge) plotting.Working {
	n := lab.Notebook{Working: plotting.Working{Code: pseudocode(r.Options)}}
	last := r.Last
	switch last.Action {
	case tsp.Begin:
		n.Head(1, "Start in city "+m.name(m.options.Start))
		n.Line(number.Count(m.problem.Len(), "city", "cities") + " to visit.")
		n.Aside(metricNote(m.problem.Metric))
		return n.Working
	case tsp.Visit, tsp.FollowFixed, tsp.Close:
		m.explainEdge(&n, r, choices)
	case tsp.Exchange:
		m.explainMove(&n, r)
	case tsp.FindNoMove:
		n.Head(5, "No move is left")
		n.Line("No exchange of two edges shortens this tour. It is a local optimum, and perhaps not the best tour.")
		n.Gap()
		n.Result("length = " + number.Show(r.Length))
		n.Aside(fmt.Sprintf("%s shortened it from %s.", number.Count(r.Moves, "move", "moves"), number.Show(r.ConstructedLength)))
	}
	if readable := 14; m.problem.Len() <= readable {
		n.Line("tour: " + strings.ReplaceAll(m.route(r.Tour()...), "–", " – "))
	}
	return n.Working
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

func (m *model) edgeLength(e tsp.Edge) string {
	return "d(" + m.name(e.From) + ", " + m.name(e.To) + ") = " + number.Show(e.Length)
}

func (m *model) explainEdge(n *lab.Notebook, r *tsp.Run, choices []tsp.Edge) {
	edge := r.Last.Edge
	n.Head(3, "From "+m.name(edge.From)+" to "+m.name(edge.To))
	switch r.Last.Action {
	case tsp.Close:
		n.Current = 4
		n.Line("Every city is visited, so close the tour:")
	case tsp.FollowFixed:
		n.Line("The problem's fixed edges leave no choice:")
	default:
		n.Line("The nearest unvisited cities:")
	}
	n.Inked(plotting.Added, m.edgeLength(edge))
	for _, other := range choices {
		if other.To != edge.To {
			n.Aside(m.edgeLength(other))
		}
	}
	n.Gap()
	n.Result(fmt.Sprintf("length = %s + %s = %s", number.Show(r.Last.LengthBefore), number.Show(edge.Length), number.Show(r.Length)))
}

func (m *model) explainMove(n *lab.Notebook, r *tsp.Run) {
	move := r.Last.Move
	n.Head(7, fmt.Sprintf("2-opt move %d", r.Moves))
	pair := func(ink plotting.Ink, verb string, edges []tsp.Edge) float64 {
		sum := edges[0].Length + edges[1].Length
		n.Inked(ink, verb+" "+strings.Join(m.edgeNames(edges...), " and ")+":")
		n.Inked(ink, fmt.Sprintf("   %s + %s = %s", number.Show(edges[0].Length), number.Show(edges[1].Length), number.Show(sum)))
		return sum
	}
	removed, added := number.Apart(pair(plotting.Removed, "Remove", move.Removed), pair(plotting.Added, "Add", move.Added))
	gain := removed + " − " + added
	if move.Reversal != 0 {
		n.Line("The stretch between them is now travelled backwards, which changes its length by " + number.Show(move.Reversal) + ".")
		gain += " − " + number.Operand(move.Reversal)
	}
	n.Line("gain = " + gain + " = " + number.Show(move.Gain))
	n.Gap()
	n.Result(fmt.Sprintf("length = %s − %s = %s", number.Show(r.Last.LengthBefore), number.Show(move.Gain), number.Show(r.Length)))
}
