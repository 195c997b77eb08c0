package fcl

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/formula"
	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

func standardName(name string) string { return exchange.Identifier(name, standardWords) }

func standardFunction(name string) string {
	switch name {
	case "exp", "ln", "sin", "cos", "tan", "abs":
		return name + "(%s)"
	case "log10":
		return "log(%s)"
	case "sqrt":
		return "(%s ^ 0.5)"
	case "pow":
		return "(%s ^ %s)"
	case "fmod":
		return "(%s %% %s)"
	}
	return ""
}

func (w writer) adaptToStandard() {
	s := w.System
	for i := range s.Outputs {
		o := &s.Outputs[i]
		switch {
		case o.Defuzzifier == fuzzy.WeightedSum:
			w.Refuse("the weighted sum of %q", o.Name)
		case o.HasDefault && o.LockPrevious:
			w.Refuse("both a default and the previous value for %q", o.Name)
		case w.IsRead(o.Name):
			w.Refuse("a condition on the output %q", o.Name)
		}
		if o.Defuzzifier.Weighted() && !o.Gather {
			o.Aggregation = fuzzy.Sum
		}
		for j := range o.Terms {
			w.adaptValue(&o.Terms[j], s.FormulaNames(len(s.Inputs)+i))
		}
	}
	w.Respell(exchange.Spelling{Variable: standardName, Term: standardName, Function: standardFunction})
}

func (w writer) adaptValue(t *fuzzy.Term, names []string) {
	if t.Shape == fuzzy.Linear {
		var sum []string
		for i, slope := range t.Params[:len(t.Params)-1] {
			sum = append(sum, fmt.Sprintf("%v*%s", slope, formula.Quote(names[i])))
		}
		sum = append(sum, fmt.Sprint(t.Params[len(t.Params)-1]))
		*t = fuzzy.Term{Name: t.Name, Shape: fuzzy.Formula, Formula: strings.Join(sum, " + ")}
		w.Note("the linear term %q is written as a FUNCTION", t.Name)
	}
	if f, err := formula.Parse(t.Formula, names); err == nil && t.Shape == fuzzy.Formula && f.Uses(len(names)-1) {
		w.Refuse("the formula %q, a function of x", t.Name)
	}
}

func (w writer) standardTerm(t fuzzy.Term, weighted bool) string {
	word, l := exchange.SpellShape(shapes, t.Shape)
	switch {
	case t.Shape == fuzzy.Constant:
		return "SINGLETONS " + formatPoints([]float64{t.Params[0], t.Height})
	case t.Shape == fuzzy.Formula && weighted:
		return "FUNCTION " + t.Formula
	case weighted:
		w.Refuse("the Tsukamoto term %q", t.Name)
	case t.Shape == fuzzy.Rectangle && t.Params[0] == t.Params[1] && t.Scale() == 1:
		return exchange.FormatNumbers(t.Params[0])
	case t.Shape.PiecewiseLinear() && (word == "" || t.Scale() != 1):
		return formatPoints(exchange.AsPoints(t).Params)
	case t.Scale() != 1:
		w.Refuse("the height of the term %q", t.Name)
	case word == "" || t.Shape == fuzzy.TwoGaussians && t.Params[0] > t.Params[2]:
		w.Refuse("the %s term %q", t.Shape, t.Name)
	case t.Shape == fuzzy.Cosine:
		t.Params[1] /= 2
	}
	return word + " " + exchange.FormatNumbers(l.Numbers(t)...)
}

func (w writer) standardBlock(b fuzzy.Block) {
	accu, first := fuzzy.Maximum, ""
	var rules []string
	for i, r := range b.Rules {
		var conclusions []string
		for _, c := range r.Then {
			o := w.System.Outputs[slices.IndexFunc(w.System.Outputs, func(o fuzzy.Output) bool { return o.Name == c.Variable })]
			if first == "" {
				accu, first = o.Aggregation, o.Name
			}
			if o.Aggregation != accu {
				w.Refuse("one rule block that accumulates %q and %q differently", first, o.Name)
			}
			if len(c.Hedges)+len(c.StrengthHedges) > 0 {
				w.Refuse("the hedge in the conclusion %q", c)
			}
			conclusions = append(conclusions, c.Variable+" IS "+c.Term)
		}
		text := fmt.Sprintf("  RULE %d : IF %s THEN %s", i+1, w.standardCondition(r.If, true), strings.Join(conclusions, ", "))
		if r.Weight != 1 {
			text += " WITH " + exchange.FormatNumbers(r.Weight)
		}
		rules = append(rules, text)
	}
	// jFuzzyLogic lets each of AND and OR imply the other, so it has no mixed pairs.
	if b.And.Dual() != b.Or {
		w.Note("jFuzzyLogic pairs OR with its own AND, and will not keep %s beside %s", b.Or, b.And)
	}
	w.operator("OR", standardOr.Spell(b.Or), b.Or)
	w.operator("AND", standardAnd.Spell(b.And), b.And)
	w.operator("ACT", standardAnd[:2].Spell(b.Implication), b.Implication)
	w.operator("ACCU", standardAccu.Spell(accu), accu)
	for _, text := range rules {
		w.Line("%s;", text)
	}
}

func (w writer) operator(key, word string, norm fmt.Stringer) {
	if word == "" {
		w.Refuse("%s as %s", norm, key)
	}
	w.Line("  %s : %s;", key, word)
}

func (w writer) standardCondition(c fuzzy.Condition, outermost bool) string {
	if !exchange.OnlyNot(c.Hedges) || c.Op == fuzzy.Is && c.Term == "" {
		w.Refuse("the hedge in %q", c)
	}
	not := strings.Repeat("NOT ", len(c.Hedges)%2)
	if c.Op == fuzzy.Is {
		return c.Variable + " IS " + not + c.Term
	}
	operands := make([]string, len(c.Operands))
	for i, operand := range c.Operands {
		operands[i] = w.standardCondition(operand, false)
	}
	text := strings.Join(operands, " "+strings.ToUpper(c.Op.String())+" ")
	if outermost && not == "" {
		return text
	}
	return not + "(" + text + ")"
}
