package parts

import (
	"slices"
	"strings"

	"aiviz/algo/search/andor"
	"aiviz/plotting"
)

// A graph of more than mostSets, or too large for its room, is shown only about the last pathShown sets of the path.
const mostSets, pathShown, branchesShown = 24, 6, 3

// setGraph is a part of the ordinary graph of node sets.
type setGraph[N comparable] struct {
	sets []andor.Set[N]
	arcs [][]int
}

func (g *setGraph[N]) index(set andor.Set[N]) int {
	i := slices.IndexFunc(g.sets, func(known andor.Set[N]) bool { return slices.Equal(known, set) })
	if i < 0 {
		i, g.sets, g.arcs = len(g.sets), append(g.sets, set), append(g.arcs, nil)
	}
	return i
}

func (g *setGraph[N]) join(from, to andor.Set[N]) {
	if i, j := g.index(from), g.index(to); !slices.Contains(g.arcs[i], j) {
		g.arcs[i] = append(g.arcs[i], j)
	}
}

// wholeSetGraph reports false if the graph is too large to draw.
func wholeSetGraph[N comparable](p andor.Problem[N]) (g setGraph[N], fits bool) {
	g.index(andor.StartSet(p))
	for waiting := g.sets; len(waiting) > 0; waiting = g.sets[g.index(waiting[0])+1:] {
		for _, next := range waiting[0].Successors(p) {
			if g.join(waiting[0], next); len(g.sets) > mostSets {
				return setGraph[N]{}, false
			}
		}
	}
	return g, true
}

func setGraphAbout[N comparable](p andor.Problem[N], path []andor.Set[N]) (g setGraph[N]) {
	g.index(path[0])
	for i, set := range path {
		if i+1 < len(path) {
			g.join(set, path[i+1])
		}
		next := set.Successors(p)
		for _, branch := range next[:min(len(next), branchesShown)] {
			g.join(set, branch)
		}
	}
	return g
}

// wholeSets reports false if the graph has too many sets.
func (m *model[N]) wholeSets(path []andor.Set[N]) (diagram, bool) {
	g, small := wholeSetGraph(m.problem)
	if !small {
		return diagram{}, false
	}
	return m.setsDiagram("The graph of node sets", g, path), true
}

// setsNearEnd is as much of the graph about the path's end as can be read in the room.
func (m *model[N]) setsNearEnd(path []andor.Set[N], room plotting.Room) (d diagram) {
	for shown := min(pathShown, len(path)); shown > 0; shown-- {
		end := path[len(path)-shown:]
		if d = m.setsDiagram("Node sets near the path's end", setGraphAbout(m.problem, end), end); d.readable(room) {
			break
		}
	}
	return d
}

func (m *model[N]) setsDiagram(title string, g setGraph[N], path []andor.Set[N]) diagram {
	d := diagram{title: title}
	taken, last := map[[2]int]bool{}, g.index(path[0])
	for _, set := range path[1:] {
		next := g.index(set)
		taken[[2]int{last, next}], last = true, next
	}
	for i, set := range g.sets {
		node := vertex{TreeNode: m.setCard(set)}
		node.Current = i == last
		for _, to := range g.arcs[i] {
			node.fans = append(node.fans, fan{to: []int{to}, marked: taken[[2]int{i, to}]})
		}
		d.nodes = append(d.nodes, node)
	}
	return d
}

func (m *model[N]) setCard(set andor.Set[N]) plotting.TreeNode {
	const mostNamed = 3
	if len(set) == 0 {
		return plotting.TreeNode{Card: plotting.Card{Text: "{ }", Ink: solvedInk, Shade: 0.3, Double: true}, Name: "The goal: nothing is left to solve"}
	}
	names := make([]string, len(set))
	for i, node := range set {
		names[i] = m.subject.name(node)
	}
	braced := func(names []string) string { return "{" + strings.Join(names, ", ") + "}" }
	card := plotting.TreeNode{Card: plotting.Card{Text: braced(names), Ink: plotting.Muted}, Name: "Left to solve: " + braced(names)}
	if len(names) > mostNamed+1 {
		card.Text = braced(append(names[:mostNamed], "…"))
	}
	return card
}
