package graphedit

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// The keys of a graph's settings.
const (
	NodesKey = "nodes"
	EdgesKey = "edges"
)

// Text is a graph as a lesson stores it. Semicolons or line breaks separate the nodes, and the edges.
// Spaces separate the items of one or, if a name has spaces in it, commas.
type Text struct {
	// Nodes each have a name, x, y and perhaps a number: "A 0 0; B 3 4 2.5".
	Nodes string
	// Edges each have two names and perhaps a weight: "A B; B C 7".
	Edges string
}

// Text writes the graph.
func (g Graph) Text() Text {
	nodes, edges := make([]string, len(g.Nodes)), make([]string, len(g.Edges))
	for i, n := range g.Nodes {
		nodes[i] = record(n.Number, n.Name, number.Exact(n.At.X), number.Exact(n.At.Y))
	}
	for i, e := range g.Edges {
		edges[i] = record(e.Weight, g.Nodes[e.From].Name, g.Nodes[e.To].Name)
	}
	return Text{Nodes: strings.Join(nodes, "; "), Edges: strings.Join(edges, "; ")}
}

func record(last Optional, items ...string) string {
	if last.Given {
		items = append(items, number.Exact(last.Value))
	}
	if len(strings.Fields(strings.Join(items, " "))) > len(items) {
		return strings.Join(items, ", ")
	}
	return strings.Join(items, " ")
}

// Graph reads the text. The error is a *setting.Error.
func (t Text) Graph(directed bool) (Graph, error) {
	g, index, joined := Graph{Directed: directed}, map[string]int{}, map[[2]int]bool{}
	err := eachRecord(NodesKey, "node", t.Nodes, MaxNodes, func(items []string) error {
		node, err := parseNode(items)
		if _, taken := index[node.Name]; taken {
			return fmt.Errorf("the name %s is already taken", node.Name)
		}
		index[node.Name], g.Nodes = len(g.Nodes), append(g.Nodes, node)
		return err
	})
	if err != nil {
		return Graph{}, err
	}
	err = eachRecord(EdgesKey, "edge", t.Edges, MaxEdges, func(items []string) error {
		edge, err := parseEdge(items, index)
		if err == nil && joined[g.ends(edge)] {
			return fmt.Errorf("%s and %s are already joined", items[0], items[1])
		}
		joined[g.ends(edge)], g.Edges = true, append(g.Edges, edge)
		return err
	})
	return g, err
}

func eachRecord(key, noun, text string, most int, read func(items []string) error) error {
	count := 0
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || r == '\n' || r == '\r' }) {
		items := strings.Fields(line)
		if strings.Contains(line, ",") {
			items = strings.Split(line, ",")
		}
		for i := range items {
			items[i] = strings.TrimSpace(items[i])
		}
		if len(items) == 0 {
			continue
		}
		if count++; count > most {
			return lab.Refuse(key, "there are more than the limit of %d", most)
		}
		if err := read(items); err != nil {
			return lab.Refuse(key, "%s %d: %w", noun, count, err)
		}
	}
	return nil
}

func parseNode(items []string) (Node, error) {
	if len(items) < 3 || len(items) > 4 || slices.Contains(items, "") {
		return Node{}, errors.New("write a name, x, y and perhaps a number, such as A 2 3.5")
	}
	numbers, err := parseNumbers(items[1:])
	return Node{Name: items[0], At: plotting.XY{X: numbers[0].Value, Y: numbers[1].Value}, Number: numbers[2]}, err
}

func parseEdge(items []string, index map[string]int) (Edge, error) {
	if len(items) < 2 || len(items) > 3 {
		return Edge{}, errors.New("write two nodes' names and perhaps a weight, such as A B 7")
	}
	for _, name := range items[:2] {
		if _, found := index[name]; !found {
			return Edge{}, fmt.Errorf("there is no node %q", name)
		}
	}
	if items[0] == items[1] {
		return Edge{}, fmt.Errorf("it joins %s to itself", items[0])
	}
	numbers, err := parseNumbers(items[2:])
	return Edge{From: index[items[0]], To: index[items[1]], Weight: numbers[0]}, err
}

func parseNumbers(items []string) (numbers [3]Optional, err error) {
	for i, item := range items {
		if numbers[i].Value, err = number.Parse(item); err != nil {
			return numbers, err
		}
		if math.Abs(numbers[i].Value) > MaxMagnitude {
			return numbers, fmt.Errorf("%s is past the limit of ±%g", item, MaxMagnitude)
		}
		numbers[i].Given = true
	}
	return numbers, nil
}
