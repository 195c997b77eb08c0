package fis

import (
	"fmt"
	"strings"

	"aiviz/algo/formula"
	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

var separators = strings.NewReplacer("[", " ", "]", " ", ",", " ", ";", " ")

func elements(vector string) []string { return strings.Fields(separators.Replace(vector)) }

// number also reads arithmetic, such as pi/4.
func number(word string) (float64, error) {
	x, err := exchange.Number(word)
	if err == nil {
		return x, nil
	}
	f, bad := formula.Parse(word, nil)
	if bad != nil {
		return 0, err
	}
	return f.Eval(nil), nil
}

func parseTerm(value string) (fuzzy.Term, error) {
	m := termValue.FindStringSubmatch(value)
	if m == nil {
		return fuzzy.Term{}, fmt.Errorf("expected 'name':'shape',[numbers], found %s", exchange.Excerpt(value))
	}
	if rest := strings.Trim(m[4], " \t;"); strings.Contains(rest, "[") {
		return fuzzy.Term{}, errType2
	} else if rest != "" {
		return fuzzy.Term{}, fmt.Errorf("unexpected %s after the numbers", exchange.Excerpt(rest))
	}
	l, err := shapes.Read("shape", m[2])
	if err != nil {
		return fuzzy.Term{}, err
	}
	numbers, err := exchange.Numbers(elements(m[3]), number)
	if err != nil {
		return fuzzy.Term{}, err
	}
	for want := len(l.Shape.Params()); want > 0 && len(numbers) > want && numbers[len(numbers)-1] == 0; {
		numbers = numbers[:len(numbers)-1]
	}
	t, err := l.Term(m[1], numbers)
	if err != nil {
		return t, err
	}
	// MATLAB makes a step of these when they have no width.
	switch p := t.Params; {
	case t.Shape == fuzzy.Ramp && p[0] == p[1]:
		t.Shape, p[1] = fuzzy.Step, 1
		if l.Order != "" {
			p[1] = -1
		}
	case (t.Shape == fuzzy.SShape || t.Shape == fuzzy.ZShape) && p[0] > p[1]:
		p[0] = (p[0] + p[1]) / 2
		p[1] = p[0]
	}
	return exchange.Bounded(t), nil
}
