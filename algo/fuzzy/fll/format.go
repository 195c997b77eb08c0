package fll

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
	"aiviz/algo/fuzzy/internal/lite"
)

// defaultResolution is ten times fuzzylite's own, to bring it near our values.
const defaultResolution = 1000

// Format writes a .fll file. The notes tell of what is written in another form
// with the same meaning. The error names what the format cannot hold.
func Format(s *fuzzy.System) (text string, notes []string, err error) {
	shared, err := exchange.NewWriter(s, "a .fll")
	if err != nil {
		return "", nil, err
	}
	lite.Adapt(shared, nil)
	w, s := writer{shared}, shared.System
	w.header("Engine", s.Name, s.Description)
	for _, v := range s.Inputs {
		w.variable("InputVariable", v)
		w.terms(v)
	}
	for _, o := range s.Outputs {
		w.output(o)
	}
	for _, b := range s.Blocks {
		w.header("RuleBlock", b.Name, b.Description)
		w.Line("  enabled: %t", !b.Disabled)
		w.Line("  conjunction: %s", tNorms.Spell(b.And))
		w.Line("  disjunction: %s", sNorms.Spell(b.Or))
		w.Line("  implication: %s", tNorms.Spell(b.Implication))
		w.Line("  activation: %s", formatActivation(b.Activation))
		for _, r := range b.Rules {
			w.Line("  rule: %s", lite.FormatRule(r))
		}
	}
	return w.Finish()
}

type writer struct{ *exchange.Writer }

// oneLine keeps free text from ending its line or starting a comment.
func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "#", " ")), " ")
}

func (w writer) header(key, name, description string) {
	w.Line("%s: %s", key, w.Title(name, oneLine))
	if oneLine(description) != description {
		w.Note("a description is written on one line, and without any #")
	}
	if description != "" {
		w.Line("  description: %s", oneLine(description))
	}
}

func (w writer) variable(key string, v fuzzy.Variable) {
	w.header(key, v.Name, v.Description)
	w.Line("  enabled: %t", !v.Disabled)
	w.Line("  range: %s", exchange.FormatNumbers(v.Min, v.Max))
	w.Line("  lock-range: %t", v.LockRange)
}

func (w writer) terms(v fuzzy.Variable) {
	for _, t := range v.Terms {
		w.Line("  term: %s %s", t.Name, lite.FormatTerm(t))
	}
}

func (w writer) output(o fuzzy.Output) {
	w.variable("OutputVariable", o.Variable)
	aggregation, parameter := sNorms.Spell(o.Aggregation), fmt.Sprint(defaultResolution)
	if o.Defuzzifier.Weighted() {
		parameter = sugenoOnly.Spell(!slices.ContainsFunc(o.Terms, fuzzy.Term.Monotone))
		if o.Aggregation == fuzzy.Sum {
			aggregation = "none"
		}
	} else if o.Resolution > 0 {
		parameter = fmt.Sprint(o.Resolution)
	}
	if !o.HasDefault {
		o.Default = math.NaN()
	}
	w.Line("  aggregation: %s", aggregation)
	w.Line("  defuzzifier: %s %s", defuzzifiers.Spell(o.Defuzzifier), parameter)
	w.Line("  default: %s", exchange.FormatNumbers(o.Default))
	w.Line("  lock-previous: %t", o.LockPrevious)
	w.terms(o.Variable)
}
