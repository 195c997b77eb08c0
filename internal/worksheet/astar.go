package worksheet

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/search"
	"aiviz/algo/search/graph"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

// The nodes run from the start to the goal, in columns of 1, 2, 1, 2 and 1.
const astarNodes = "SABCDEG"

func astarName(s search.State) string { return astarNodes[s : s+1] }

func astarDrawer(l lesson.Lesson) (drawer, error) {
	if problem := chosen(l, "problem"); problem != "graph" {
		return nil, fmt.Errorf("its problem is %s, not graph", problem)
	}
	if method := chosen(l, "method"); method != "a-star" {
		return nil, fmt.Errorf("its method is %s, not a-star", method)
	}
	return persistent(func(random *rand.Rand) *exercise {
		g, ok := astarGraph(random)
		if !ok {
			return nil
		}
		return astarExercise(g)
	}), nil
}

// astarGraph draws the costs, and estimates that are admissible but need not be consistent.
func astarGraph(random *rand.Rand) (g graph.Graph, ok bool) {
	g = graph.Graph{Nodes: len(astarNodes), Goals: []int{len(astarNodes) - 1}}
	for _, ends := range strings.Fields("SA SB AB AC BC AD BE CD CE DE DG EG") {
		if random.IntN(7) > 0 {
			g.Edges = append(g.Edges, graph.Edge{From: strings.Index(astarNodes, ends[:1]), To: strings.Index(astarNodes, ends[1:]), Cost: between(random, 1, 9)})
		}
	}
	p, err := graph.New(g)
	if err != nil {
		return g, false
	}
	truth, err := search.NewAudit(context.Background(), p, nil, 0)
	if err != nil || len(truth.States) < g.Nodes {
		return g, false
	}
	for node := range search.State(g.Nodes) {
		if len(p.Successors(node, nil)) < 2 {
			return g, false
		}
		remaining := int(truth.Remaining[truth.Index(node)])
		g.H = append(g.H, between(random, (remaining+2)/3, remaining))
	}
	return g, true
}

// astarExercise is nil unless a cheaper path replaces a known one, and no two nodes tie to be taken.
func astarExercise(g graph.Graph) *exercise {
	const fewestSteps, mostSteps = 5, 8
	p, err := graph.New(g)
	if err != nil {
		return nil
	}
	run, err := search.NewGraphSearch(p, search.GraphConfig{Strategy: search.AStar, Heuristic: p.Heuristics()[0]})
	if err != nil {
		return nil
	}
	e := &exercise{title: "A* search"}
	steps := table{caption: "Steps", header: []string{"step", "taken", "g", "f", "parent", "OPEN afterwards, each node with its f"}}
	for run.Status == search.Running {
		if open := run.Open(2); len(open) == 2 && open[0].F == open[1].F {
			return nil
		}
		run.Step()
		steps.add(astarStep(e, run)...)
	}
	if run.Steps < fewestSteps || run.Steps > mostSteps || run.Generated == run.Nodes() {
		return nil
	}
	path, _ := run.Solution()
	route := strings.Join(each(path.States(), astarName), " ")
	e.head("The parents lead back along %s.", route)
	e.work("cost = %s = %s", sum(each(path.Moves, func(m search.Move) float64 { return m.Cost })), show(path.Cost()))
	steps.spare = mostSteps + 1 - run.Steps
	e.answers = []table{steps, {rows: [][]string{{"path", route}, {"cost", show(path.Cost())}}, labels: 1}}
	e.start, e.end = astarFigure(g, nil), astarFigure(g, path.Moves)
	astarTask(e, g)
	return e
}

func astarTask(e *exercise, g graph.Graph) {
	e.say("Find a path from S to G by A*. Each edge can be taken either way. All numbers are whole, so nothing is rounded.")
	e.say("OPEN starts with S, at g = 0. In each step, move the node with the least f = g + h from OPEN to CLOSED. Stop if it is G, and otherwise expand it.")
	e.say("A neighbour that is new goes into OPEN. A known one gets the new g and parent only if that g is lower, and then goes back into OPEN if it was in CLOSED.")
	e.say("List OPEN by rising f, and nodes of equal f by the alphabet. No two nodes tie to be taken.")
	e.givens = []table{
		{caption: "Estimates", header: row("node", strings.Split(astarNodes, "")), rows: [][]string{row("h", each(g.H, show))}},
		{
			caption: "Edges",
			header: row("edge", each(g.Edges, func(edge graph.Edge) string {
				return astarName(search.State(edge.From)) + astarName(search.State(edge.To))
			})),
			rows: [][]string{row("cost", each(g.Edges, func(edge graph.Edge) string { return show(edge.Cost) }))},
		},
	}
}

// astarStep writes the working of the step just taken, and returns its row.
func astarStep(e *exercise, run *search.GraphSearch) []string {
	n, parent := run.Node(run.Current), "–"
	if n.Parent != search.NoNode {
		parent = astarName(run.Node(n.Parent).State)
	}
	e.head("Step %d: take %s, with f = %g + %g = %g", run.Steps, astarName(n.State), n.G, n.H, n.F)
	for _, next := range run.Successors {
		known := run.Node(next.Node)
		text := fmt.Sprintf("%s: g = %g + %g = %g", astarName(next.To), n.G, next.Cost, next.G)
		switch next.Fate {
		case search.Dropped:
			e.work("%s; not below %g, so nothing changes", text, next.OldG)
		case search.New:
			e.work("%s; f = %g + %g = %g; new", text, next.G, known.H, known.F)
		case search.Improved:
			e.work("%s; f = %g + %g = %g; cheaper than %g", text, next.G, known.H, known.F, next.OldG)
		case search.Reopened:
			e.work("%s; f = %g + %g = %g; cheaper than %g, so it is reopened", text, next.G, known.H, known.F, next.OldG)
		}
	}
	open, listed := run.Open(run.OpenCount), "empty"
	slices.SortFunc(open, func(a, b search.Node) int { return int(a.F-b.F)*len(astarNodes) + int(a.State) - int(b.State) })
	if len(open) > 0 {
		listed = strings.Join(each(open, func(n search.Node) string { return astarName(n.State) + " " + show(n.F) }), ", ")
	}
	return []string{fmt.Sprint(run.Steps), astarName(n.State), show(n.G), show(n.F), parent, listed}
}

func astarFigure(g graph.Graph, path []search.Move) figure {
	places := []plotting.XY{{X: 0, Y: 2}, {X: 2, Y: 4}, {X: 2, Y: 0}, {X: 4, Y: 2}, {X: 6, Y: 4}, {X: 6, Y: 0}, {X: 8, Y: 2}}
	plot := plotting.Plot{Bare: true, X: plotting.Axis{Min: -1.5, Max: 9.5}, Y: plotting.Axis{Min: -0.6, Max: 4.6}}
	for i, edge := range g.Edges {
		ends, stroke := []plotting.XY{places[edge.From], places[edge.To]}, plotting.Stroke{Ink: plotting.Muted}
		if slices.ContainsFunc(path, func(m search.Move) bool { return int(m.Operator) == i }) {
			stroke = plotting.Stroke{Ink: plotting.Accent, Weight: 2.5}
		}
		plot.Marks = append(plot.Marks, plotting.Segments{Ends: ends, Stroke: stroke}, plotting.Node{At: r2.Scale(0.5, r2.Add(ends[0], ends[1])), Text: show(edge.Cost), Bare: true})
	}
	for i, at := range places {
		plot.Marks = append(plot.Marks, plotting.Node{At: at, Text: fmt.Sprintf("%s, h = %g", astarName(search.State(i)), g.H[i]), Bold: true})
	}
	return figure{Figure: plotting.Single(plot), height: 0.75 * squareSide}
}
