package roads

import (
	"fmt"
	"strings"

	"aiviz/algo/evolve"
	"aiviz/algo/tsp/roads"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func fuzzy(t roads.Triangle) string { return number.Tuple(corners(t)) }

// roughly is for triangles that are listed, not calculated with.
func roughly(t roads.Triangle) string {
	const digits = 3
	return "(" + number.Series(3, ", ", func(i int) string { return number.ShowDigits(corners(t)[i], digits) }) + ")"
}

func arrival(leg roads.Leg) string {
	return fmt.Sprintf("%s (%s–%s)", clock(leg.Arrive.Mode), clock(leg.Arrive.Low), clock(leg.Arrive.High))
}

func (m *model) legText(leg roads.Leg) string {
	wait := ""
	if leg.Wait > 0 {
		wait = "wait " + number.Show(leg.Wait) + ", "
	}
	return fmt.Sprintf("%s → %s: %sleave %s, arrive %s", m.names[leg.From], m.names[leg.To], wait, clock(leg.Leave.Mode), arrival(leg))
}

// routeText lists every town that is driven through, with the waits.
func (m *model) routeText(legs []roads.Leg) string {
	var text strings.Builder
	for _, leg := range legs {
		text.WriteString(m.names[leg.From])
		if leg.Wait > 0 {
			text.WriteString("+" + number.Show(leg.Wait))
		}
		text.WriteString(" ")
	}
	return text.String() + m.names[m.problem.Home]
}

func (v *view) working() plotting.Working {
	var n lab.Notebook
	n.Code = []string{
		"make random routes",
		"each generation:",
		"  mutate each segment",
		"  improve by local search",
		"  copy stops from good to bad",
	}
	last := v.run.Last
	title := func(operator string) string { return fmt.Sprintf("Generation %d: %s", last.Generation, operator) }
	switch last.Operator {
	case roads.Begin:
		n.Head(1, "A random population")
		n.Aside("A strip lists a bacterium's stops; B+30 waits 30 minutes in B. Stops with no road between them are joined by the best way.")
	case roads.Mutate:
		n.Head(3, title("mutation"))
		v.workMutation(&n)
	case roads.Improve:
		n.Head(4, title("local search"))
		v.workSearch(&n)
	case roads.Infect:
		n.Head(5, title("gene transfer"))
		v.workTransfer(&n)
	}
	n.Gap()
	v.workRank(&n)
	return n.Working
}

func (v *view) stopsText(stops []roads.Stop) string {
	return number.Series(len(stops), " ", func(i int) string { return v.stopText(stops[i]) })
}

func (v *view) workMutation(n *lab.Notebook) {
	last, m := v.run.Last, v.run.Last.Mutation
	if len(m.Clones) == 0 {
		n.Line("A route of one town has nothing to mutate.")
		return
	}
	layout := [...]string{evolve.Coherent: "coherent", evolve.Loose: "loose"}[m.Layout]
	n.Inked(plotting.Accent, fmt.Sprintf("Bacterium %d, %s segment %s", last.Index+1, layout, v.stopsText(evolve.Gather(nil, last.Before.Stops, m.Segment))))
	n.Each(len(m.Clones), 4, func(i int) {
		clone, how := m.Clones[i], "shuffled"
		if i == 0 {
			how = "reversed"
		} else if clone.Rewaited {
			how = "shuffled, new waits"
		}
		if clone.Growth != 0 {
			how = [...]string{"loses ", "", "gains "}[clone.Growth+1] + v.stopText(clone.Resized) + ", " + how
		}
		n.Line(fmt.Sprintf("%d: %s", i+1, how))
	})
	if m.Winner == evolve.Original {
		n.Result("No clone ranks below " + number.Show(last.Before.Rank) + ": the original stays.")
		return
	}
	after, before := number.Apart(last.After.Rank, last.Before.Rank)
	n.Result(fmt.Sprintf("%s < %s: clone %d passes its segment on.", after, before, m.Winner+1))
}

func (v *view) workSearch(n *lab.Notebook) {
	last := v.run.Last
	n.Line(fmt.Sprintf("Bacterium %d ranks %s.", last.Index+1, number.Show(last.Before.Rank)))
	n.Each(len(last.Moves), 4, func(i int) {
		move := last.Moves[i]
		towns := v.names[move.First]
		if move.Last != move.First {
			towns += "…" + v.names[move.Last]
		}
		what := [...]string{
			roads.Drop: "drop a spare " + towns, roads.Reverse: "reverse " + towns, roads.Relocate: "move " + towns,
			roads.Detour: "add a stop in " + towns, roads.Rewait: "change the wait in " + strings.Replace(towns, "…", ", ", 1), roads.TurnRound: "go the other way round",
		}[move.Kind]
		n.Line(what + ": " + number.Show(move.Rank))
	})
	n.Result("No move improves on " + number.Show(last.After.Rank) + ".")
}

func (v *view) workTransfer(n *lab.Notebook) {
	last, t := v.run.Last, v.run.Last.Transfer
	if t.Length == 0 {
		n.Line("A route of one town has nothing to pass on.")
		return
	}
	n.Inked(plotting.Added, fmt.Sprintf("Bacterium %d, of the better half, gives %s.", t.Source+1, v.stopsText(last.After.Stops[t.To:t.To+t.Length])))
	if len(t.Removed) > 0 {
		n.Inked(plotting.Removed, fmt.Sprintf("Bacterium %d gives up its own %s.", last.Index+1, v.stopsText(evolve.Gather(nil, last.Before.Stops, t.Removed))))
	}
	n.Result(fmt.Sprintf("Bacterium %d ranked %s, and now ranks %s.", last.Index+1, number.Show(last.Before.Rank), number.Show(last.After.Rank)))
}

// workRank works out the rank of the route on the map.
func (v *view) workRank(n *lab.Notebook) {
	p, total := &v.problem, v.shown.Total
	whose := "Best so far"
	switch {
	case v.followStep:
		whose = "This route"
	case v.run.Ended():
		whose = "The run is over. Its best"
	case v.run.Last.Record:
		whose = "A new best"
	}
	n.Inked(routeInk, whose+": "+v.routeText(v.legs))
	if driving, waiting := roads.Spent(v.legs); waiting > 0 {
		n.Line(fmt.Sprintf("total = %s + %s·%s waiting = %s", fuzzy(driving), number.Show(p.WaitCost), number.Show(waiting), fuzzy(total)))
	} else {
		n.Line("total = " + fuzzy(total))
	}
	centre := number.Show(total.Centre())
	n.Line(fmt.Sprintf("centre = (%s + %s + %s)/3 = %s", number.Show(total.Low), number.Show(total.Mode), number.Show(total.High), centre))
	n.Result(fmt.Sprintf("rank = %s + %s·%s = %s", centre, number.Show(p.Aversion), number.Difference(total.High, total.Centre()), number.Show(v.shown.Rank)))
}
