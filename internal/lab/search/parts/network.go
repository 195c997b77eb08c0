package parts

import (
	"slices"
	"strings"

	"aiviz/algo/search/andor"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

const (
	rulesKey = "rules"
	gripNode = 1

	standardRules = `A -> B & C | D & E
B -> F | G
C -> H & I
D -> G & J
E -> J | K
I -> C
solvable: G H J`
)

// network is an AND/OR graph of the user's own.
type network struct {
	editor
	text   string
	graph  andor.Graph
	lesson lesson.Lesson
}

func (w *network) fields() setting.Fields {
	return setting.Fields{
		w.field("Edit the rules", true),
		setting.Text(&w.text, rulesKey, standardRules).
			Doc("Rules", "A line such as A -> B & C | D says that A needs B and C, or else D. The first is the start. A line such as solvable: C D lists the primitive nodes."),
	}
}

func (w *network) open(written, l lesson.Lesson) (_ andor.Problem[int], err error) {
	w.lesson = l
	w.graph, err = parsed(written, rulesKey, w.text, andor.Parse)
	return w.graph, err
}

func (*network) hint() string {
	return "Click a node of the graph to make it solvable as it stands, or not. Edit the rules to change the arrows."
}

func (*network) layout() layout                        { return layout{share: 0.42, isGraph: true} }
func (w *network) name(node int) string                { return w.graph.Nodes[node].Name }
func (*network) rule(int, andor.Reduction[int]) string { return "" }

func (*network) explain(n *lab.Notebook, s *andor.Search[int]) {
	if s.Steps == 0 {
		n.Aside("An arc joins the parts of one reduction. Primitive nodes have a double outline.")
	}
}

// solution writes the solution graph's reductions, the start's first.
func (w *network) solution(s *andor.Search[int]) []string {
	rules := []string{}
	for _, visit := range slices.Backward(s.Solution()) {
		if v := &s.Visits[visit]; v.Status == andor.Composed {
			var names []string
			for _, part := range v.Reductions[v.Way].Parts {
				names = append(names, w.name(part))
			}
			rules = append(rules, w.name(v.Node)+" → "+strings.Join(names, " & "))
		}
	}
	return rules
}

func (w *network) conclude(n *lab.Notebook, s *andor.Search[int]) {
	if s.Outcome == andor.Unsolvable {
		n.Result("There is no solution graph.")
		return
	}
	n.Result("The solution graph has " + number.Count(len(s.Solution()), "node", "nodes") + ".")
	rules := w.solution(s)
	n.Each(len(rules), 6, func(i int) { n.Line(rules[i]) })
}

func (w *network) facts(s *andor.Search[int]) []lab.Fact {
	rules := w.solution(s)
	return []lab.Fact{lab.DataFact("solution", rules).Reading(strings.Join(rules, "; "))}
}

// picture draws the nodes that the start leads to.
func (w *network) picture(s *andor.Search[int], room plotting.Room) plotting.Figure {
	d, drawn, solution := diagram{title: "The AND/OR graph"}, []int{w.graph.Root}, solutionOf(s)
	for i := 0; i < len(drawn); i++ {
		node, v := w.graph.Nodes[drawn[i]], &andor.Visit[int]{}
		visit, known := s.Known(drawn[i])
		if known {
			v = &s.Visits[visit]
		}
		card := plotting.Card{Text: node.Name, Outline: plotting.Boxed, Double: node.Primitive}
		card.Ink, card.Shade = tint(v)
		shown := vertex{TreeNode: plotting.TreeNode{
			Card: card, Current: drawn[i] == current(s).Node, Name: node.Name + ": click to make it solvable, or not",
			Grip: plotting.Grip{Kind: gripNode, Of: drawn[i], Cursor: plotting.Hand},
		}}
		for way, r := range node.Reductions {
			f := fan{marked: v.Status == andor.Composed && solution[visit] && v.Way == way}
			for _, part := range r.Parts {
				if !slices.Contains(drawn, part) {
					drawn = append(drawn, part)
				}
				f.to = append(f.to, slices.Index(drawn, part))
			}
			shown.fans = append(shown.fans, f)
		}
		d.nodes = append(d.nodes, shown)
	}
	return plotting.Single(d.plot(room))
}

func (w *network) gesture(g lab.Gesture) lab.Edit {
	if g.Grip.Kind != gripNode || g.Grip.Of >= len(w.graph.Nodes) {
		return lab.Edit{}
	}
	edited := andor.Graph{Root: w.graph.Root, Nodes: slices.Clone(w.graph.Nodes)}
	edited.Nodes[g.Grip.Of].Primitive = !w.graph.Primitive(g.Grip.Of)
	return lab.Restart(w.lesson.With(rulesKey, edited.String()))
}
