package andor

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// The limits of a Graph's text.
const (
	MaxNodes      = 60
	MaxNameLength = 20
	MaxText       = 10_000
)

const solvableWord = "solvable"

// Graph is an AND/OR graph that is written out. Its nodes are the indices of Nodes, and it starts at Root.
type Graph struct {
	Nodes []Node
	Root  int
}

// Node is a node of a Graph.
type Node struct {
	Name       string
	Primitive  bool
	Reductions []Reduction[int]
}

func (g Graph) Start() int                           { return g.Root }
func (g Graph) Primitive(node int) bool              { return g.Nodes[node].Primitive }
func (g Graph) Reductions(node int) []Reduction[int] { return g.Nodes[node].Reductions }

// String writes what Parse reads.
func (g Graph) String() string {
	var lines, solvable []string
	for i, node := range g.Nodes {
		var ways []string
		for _, r := range node.Reductions {
			names := make([]string, len(r.Parts))
			for j, part := range r.Parts {
				names[j] = g.Nodes[part].Name
			}
			ways = append(ways, strings.Join(names, " & "))
		}
		if rule := strings.TrimSpace(node.Name + " -> " + strings.Join(ways, " | ")); i == g.Root {
			lines = slices.Insert(lines, 0, rule)
		} else if len(ways) > 0 {
			lines = append(lines, rule)
		}
		if node.Primitive {
			solvable = append(solvable, " "+node.Name)
		}
	}
	return strings.Join(append(lines, solvableWord+":"+strings.Join(solvable, "")), "\n")
}

var (
	lineBreak = regexp.MustCompile(`\r\n|\r|\n`)
	token     = regexp.MustCompile(`([\pL\pN_']+)|->|[^\s\pZ&,+]`)
)

type word struct {
	text         string
	isName       bool
	line, column int
}

func (w word) fault(format string, about ...any) error {
	return &SyntaxError{Line: w.line, Column: w.column, Cause: fmt.Sprintf(format, about...)}
}

// statements splits a text at line breaks and semicolons. The signs for AND are the same as spaces.
func statements(text string) (all [][]word) {
	for i, line := range lineBreak.Split(text, -1) {
		all = append(all, nil)
		for _, at := range token.FindAllStringSubmatchIndex(line, -1) {
			if w := (word{line[at[0]:at[1]], at[2] >= 0, i + 1, 1 + utf8.RuneCountInString(line[:at[0]])}); w.text == ";" {
				all = append(all, nil)
			} else {
				all[len(all)-1] = append(all[len(all)-1], w)
			}
		}
	}
	return slices.DeleteFunc(all, func(words []word) bool { return len(words) == 0 })
}

// Parse reads rules such as "A -> B & C | D", a line each, and lists of primitive nodes such
// as "solvable: C D". The first rule is the start's. The error is a *SyntaxError.
func Parse(text string) (Graph, error) {
	g, top := Graph{Root: -1}, word{line: 1, column: 1}
	if len(text) > MaxText {
		return Graph{}, top.fault("the text is longer than the limit of %d bytes", MaxText)
	}
	for _, words := range statements(text) {
		if err := g.read(words); err != nil {
			return Graph{}, err
		}
	}
	if g.Root < 0 {
		return Graph{}, top.fault("there is no rule: write one such as A -> B & C | D")
	}
	return g, nil
}

func (g *Graph) read(words []word) error {
	switch head, sign := words[0], words[min(1, len(words)-1)]; {
	case strings.EqualFold(head.text, solvableWord) && sign.text == ":":
		for _, w := range words[2:] {
			node, err := g.node(w)
			if err != nil {
				return err
			}
			g.Nodes[node].Primitive = true
		}
		return nil
	case len(words) > 1 && (sign.text == "->" || sign.text == "→"):
		return g.readRule(head, words[2:])
	default:
		return sign.fault("a line is a rule such as A -> B & C | D, or a list such as %s: C D", solvableWord)
	}
}

func (g *Graph) readRule(head word, body []word) error {
	node, err := g.node(head)
	if err != nil {
		return err
	}
	if g.Root < 0 {
		g.Root = node
	}
	var parts []int
	for i, w := range body {
		last := i == len(body)-1
		if w.text != "|" {
			part, err := g.node(w)
			if err != nil {
				return err
			}
			if slices.Contains(parts, part) {
				return w.fault("%s is already a part of this reduction", w.text)
			}
			parts = append(parts, part)
		} else if last || len(parts) == 0 {
			return w.fault("| needs a node on each side")
		}
		if last || w.text == "|" {
			g.Nodes[node].Reductions, parts = append(g.Nodes[node].Reductions, Reduction[int]{Parts: parts}), nil
		}
	}
	return nil
}

// node finds a node by its name, or adds it.
func (g *Graph) node(w word) (int, error) {
	switch i := slices.IndexFunc(g.Nodes, func(n Node) bool { return n.Name == w.text }); {
	case i >= 0:
		return i, nil
	case !w.isName:
		return 0, w.fault("%q is not a node's name, which is letters and digits", w.text)
	case utf8.RuneCountInString(w.text) > MaxNameLength:
		return 0, w.fault("a name has at most %d letters", MaxNameLength)
	case len(g.Nodes) == MaxNodes:
		return 0, w.fault("there are more than the limit of %d nodes", MaxNodes)
	}
	g.Nodes = append(g.Nodes, Node{Name: w.text})
	return len(g.Nodes) - 1, nil
}
