package gp

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/formula"
)

// Notation writes programs as formulas, and reads them back as the same trees.
type Notation struct {
	Inputs []string
	// Typeset writes −, · and ² in place of -, * and ^2. Parse reads both.
	Typeset bool
}

// How tightly each form binds.
const (
	comparison = iota
	sum
	product
	signed
	raised
	whole
)

func (n Node) binding() int {
	switch {
	case n.Op == Less || n.Op == Greater:
		return comparison
	case n.Op == Add || n.Op == Subtract:
		return sum
	case n.Op == Multiply || n.Op == Divide:
		return product
	case n.Op == Negate || n.Op == Constant && math.Signbit(n.Value):
		return signed
	case n.Op == Power:
		return raised
	}
	return whole
}

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"

// Symbol is the text of one node.
func (n Notation) Symbol(node Node) string {
	text := node.Op.String()
	switch node.Op {
	case Input:
		name := n.Inputs[node.Input]
		if quoted := formula.Quote(name); quoted != name || strings.ContainsAny(name, superscripts) {
			return strconv.Quote(name)
		}
		return name
	case Constant:
		text = strconv.FormatFloat(node.Value, 'g', -1, 64)
	case Power:
		text += strconv.FormatFloat(node.Value, 'f', -1, 64)
	}
	if !n.Typeset {
		return text
	}
	if exponent, ok := strings.CutPrefix(text, "^"); ok && strings.Trim(exponent, "0123456789") == "" {
		return strings.Map(func(digit rune) rune { return []rune(superscripts)[digit-'0'] }, exponent)
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "-", "−"), "*", "·")
}

// Format writes a program with the brackets that its tree needs.
func (n Notation) Format(p Program) string {
	root, arguments := p[0], p.Arguments()
	symbol := n.Symbol(root)
	switch {
	case len(arguments) == 0:
		return symbol
	case root.Op == Negate:
		return symbol + n.operand(arguments[0], arguments[0][0].binding() <= signed)
	case root.Op == Power:
		return n.operand(arguments[0], arguments[0][0].binding() <= raised) + symbol
	case len(arguments) == 2:
		if root.binding() != product {
			symbol = " " + symbol + " "
		}
		left, right := arguments[0][0].binding(), arguments[1][0].binding()
		// A quotient is bracketed before another factor, since a/b·c is often misread.
		leftLoose := left < root.binding() || left == comparison || arguments[0][0].Op == Divide && root.binding() == product
		rightText := n.operand(arguments[1], right <= root.binding())
		if root.binding() != comparison && slices.Contains([]rune("-−"), []rune(rightText)[0]) {
			rightText = "(" + rightText + ")"
		}
		return n.operand(arguments[0], leftLoose) + symbol + rightText
	}
	texts := make([]string, len(arguments))
	for k, argument := range arguments {
		texts[k] = n.Format(argument)
	}
	return symbol + "(" + strings.Join(texts, ", ") + ")"
}

func (n Notation) operand(p Program, bracketed bool) string {
	if bracketed {
		return "(" + n.Format(p) + ")"
	}
	return n.Format(p)
}
