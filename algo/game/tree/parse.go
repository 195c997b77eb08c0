package tree

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Fault is a fault in a tree's text. Line and Column count from 1, in characters.
type Fault struct {
	Line, Column int
	Cause        string
}

func (f *Fault) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", f.Line, f.Column, f.Cause)
}

const opening, closing = "([{", ")]}"

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	minuses  = strings.NewReplacer("−", "-", "–", "-")
)

type parser struct {
	text  []rune
	at    int
	nodes []Node
}

// Parse reads a tree such as ((−2 7 2) (−4 8 −1)). A number and a colon before a bracket, as in 5:(4 7), give an inner
// node its static value. Several trees side by side are the children of a root. Brackets may be round, square or curly,
// and items are parted by spaces, commas or semicolons. An error is a *Fault.
func Parse(text string) (*Tree, error) {
	p := parser{text: []rune(lineEnds.Replace(text)), nodes: make([]Node, 1)}
	if err := p.checkCommas(); err != nil {
		return nil, err
	}
	if err := p.list(0, 0); err != nil {
		return nil, err
	}
	switch tops := p.nodes[0].Children; {
	case p.at < len(p.text):
		return nil, p.fault(p.at, "%c closes no bracket", p.text[p.at])
	case len(tops) == 0:
		return nil, p.fault(0, "there is no tree; write one such as ((3 5) (2 9))")
	case len(tops) == 1:
		p.nodes = p.nodes[1:]
		for _, n := range p.nodes {
			for i := range n.Children {
				n.Children[i]--
			}
		}
	}
	t := &Tree{p.nodes}
	switch {
	case t.Len() > MaxNodes:
		return nil, p.tooMany()
	case t.depth(0) > MaxDepth:
		return nil, p.tooDeep()
	}
	return t, nil
}

func (t *Tree) depth(number int) (plies int) {
	for _, child := range t.nodes[number].Children {
		plies = max(plies, 1+t.depth(child))
	}
	return plies
}

// checkCommas refuses (1,5 2), where the comma may be a decimal one. In (1,5,2) it parts items.
func (p *parser) checkCommas() error {
	tight, loose := -1, false
	for i := 1; i+1 < len(p.text); i++ {
		switch c := p.text[i]; {
		case !unicode.IsDigit(p.text[i-1]):
		case c == ',' && unicode.IsDigit(p.text[i+1]):
			if tight < 0 {
				tight = i
			}
		case isGap(c):
			next := slices.IndexFunc(p.text[i:], func(c rune) bool { return !isGap(c) })
			loose = loose || next > 0 && !endsWord(p.text[i+next]) && (c != ',' || next > 1)
		}
	}
	if tight >= 0 && loose {
		return p.fault(tight, "this comma could be a decimal comma or part two numbers; write a point or a space")
	}
	return nil
}

func isGap(c rune) bool { return unicode.IsSpace(c) || c == ',' || c == ';' }

func endsWord(c rune) bool { return isGap(c) || strings.ContainsRune(opening+closing+":", c) }

func (p *parser) skip(while func(rune) bool) {
	for p.at < len(p.text) && while(p.text[p.at]) {
		p.at++
	}
}

func (p *parser) sees(oneOf string) bool {
	return p.at < len(p.text) && strings.ContainsRune(oneOf, p.text[p.at])
}

// list reads a node's children, up to a closing bracket or the end.
func (p *parser) list(parent, depth int) error {
	for p.skip(isGap); p.at < len(p.text) && !p.sees(closing); p.skip(isGap) {
		switch {
		case len(p.nodes) > MaxNodes:
			return p.tooMany()
		case depth > MaxDepth:
			return p.tooDeep()
		case len(p.nodes[parent].Children) == MaxChildren:
			return p.fault(p.at, "a node has more than the limit of %d children", MaxChildren)
		}
		p.nodes[parent].Children = append(p.nodes[parent].Children, len(p.nodes))
		if err := p.node(depth); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) node(depth int) error {
	number := len(p.nodes)
	p.nodes = append(p.nodes, Node{})
	if !p.sees(opening) {
		if err := p.value(&p.nodes[number]); err != nil {
			return err
		}
		if p.skip(unicode.IsSpace); !p.sees(":") {
			return nil
		}
		colon := p.at
		p.at++
		if p.skip(unicode.IsSpace); !p.sees(opening) {
			return p.fault(colon, "a bracket must follow the colon, as in 5:(4 7)")
		}
	}
	open := p.at
	p.at++
	if err := p.list(number, depth+1); err != nil {
		return err
	}
	switch partner := closing[strings.IndexRune(opening, p.text[open])]; {
	case p.at == len(p.text):
		return p.fault(open, "this %c is never closed", p.text[open])
	case p.text[p.at] != rune(partner):
		return p.fault(p.at, "%c should be %c", p.text[p.at], partner)
	case len(p.nodes[number].Children) == 0:
		return p.fault(open, "these brackets are empty; a node needs at least one child")
	}
	p.at++
	return nil
}

func (p *parser) value(n *Node) error {
	start := p.at
	if p.skip(func(c rune) bool { return !endsWord(c) }); p.at == start {
		return p.fault(start, "a number must come before the colon, as in 5:(4 7)")
	}
	word := string(p.text[start:p.at])
	value, err := strconv.ParseFloat(minuses.Replace(word), 64)
	if errors.Is(err, strconv.ErrSyntax) {
		return p.fault(start, "%q is not a number", shorten(word))
	}
	if err := checkValue(value); err != nil {
		return p.fault(start, "%v", err)
	}
	n.set(value)
	return nil
}

func (p *parser) tooMany() error {
	return p.fault(p.at, "the tree has more than the limit of %d nodes", MaxNodes)
}

func (p *parser) tooDeep() error {
	return p.fault(p.at, "the tree is deeper than the limit of %d plies", MaxDepth)
}

func (p *parser) fault(at int, format string, values ...any) error {
	f := &Fault{Line: 1, Column: 1, Cause: fmt.Sprintf(format, values...)}
	for _, c := range p.text[:at] {
		if f.Column++; c == '\n' {
			f.Line, f.Column = f.Line+1, 1
		}
	}
	return f
}

func shorten(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}
