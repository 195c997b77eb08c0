package fcl

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
	"aiviz/algo/fuzzy/internal/lite"
)

// Format writes a .fcl file in the standard dialect or, with a note, in
// fuzzylite's if only that can hold the system.
func Format(s *fuzzy.System) (text string, notes []string, err error) {
	text, notes, refusal := FormatDialect(s, Standard)
	if refusal == nil {
		return text, notes, nil
	}
	if text, notes, err = FormatDialect(s, Fuzzylite); err == nil {
		return text, append([]string{"written in fuzzylite's dialect, as " + refusal.Error()}, notes...), nil
	}
	if s.Validate() == nil {
		err = fmt.Errorf("%w, and %w", refusal, err)
	}
	return "", nil, err
}

// FormatDialect writes a .fcl file. The notes tell of what is written in another
// form with the same meaning. The error names what the dialect cannot hold.
func FormatDialect(s *fuzzy.System, d Dialect) (text string, notes []string, err error) {
	name := "a standard .fcl"
	if d == Fuzzylite {
		name = "fuzzylite's .fcl"
	}
	shared, err := exchange.NewWriter(s, name)
	if err != nil {
		return "", nil, err
	}
	w, s := writer{shared, d != Fuzzylite}, shared.System
	w.DropExtras()
	if w.standard {
		w.adaptToStandard()
	} else {
		lite.Adapt(shared, sectionWords)
	}
	w.Line("FUNCTION_BLOCK %s\n\nVAR_INPUT", cmp.Or(w.Title(s.Name, standardName), "system"))
	for _, v := range s.Inputs {
		if w.standard { // jFuzzyLogic takes no range in FUZZIFY
			w.Line("  %s : REAL; %s", v.Name, formatRange(v))
		} else {
			w.Line("  %s : REAL;", v.Name)
		}
	}
	w.Line("END_VAR\n\nVAR_OUTPUT")
	for _, o := range s.Outputs {
		w.Line("  %s : REAL;", o.Name)
	}
	w.Line("END_VAR")
	for _, v := range s.Inputs {
		if w.Line("\nFUZZIFY %s", v.Name); !w.standard {
			w.Line("  %s", formatRange(v))
		}
		w.terms(v, false)
		w.Line("END_FUZZIFY")
	}
	for _, o := range s.Outputs {
		w.output(o)
	}
	for i, b := range s.Blocks {
		w.block(cmp.Or(w.Title(b.Name, standardName), fmt.Sprintf("rules%d", i+1)), b)
	}
	w.Line("\nEND_FUNCTION_BLOCK")
	return w.Finish()
}

type writer struct {
	*exchange.Writer
	standard bool
}

func formatRange(v fuzzy.Variable) string {
	return fmt.Sprintf("RANGE := (%s .. %s);", exchange.FormatNumbers(v.Min), exchange.FormatNumbers(v.Max))
}

func formatPoints(p []float64) string {
	var pairs []string
	for pair := range slices.Chunk(p, 2) {
		pairs = append(pairs, "("+exchange.FormatNumbers(pair[0])+", "+exchange.FormatNumbers(pair[1])+")")
	}
	return strings.Join(pairs, " ")
}

func (w writer) terms(v fuzzy.Variable, weighted bool) {
	for _, t := range v.Terms {
		var text string
		switch {
		case t.Shape == fuzzy.Constant && t.Scale() == 1:
			text = exchange.FormatNumbers(t.Params...)
		case w.standard:
			text = w.standardTerm(t, weighted)
		case t.Shape == fuzzy.Points:
			text = formatPoints(exchange.AsPoints(t).Params)
		default:
			text = lite.FormatTerm(t)
		}
		w.Line("  TERM %s := %s;", t.Name, text)
	}
}

func (w writer) output(o fuzzy.Output) {
	w.Line("\nDEFUZZIFY %s\n  %s", o.Name, formatRange(o.Variable))
	w.terms(o.Variable, o.Defuzzifier.Weighted())
	w.Line("  METHOD : %s;", methods.Spell(o.Defuzzifier))
	if !o.HasDefault {
		o.Default = math.NaN()
	}
	var defaults []string
	if o.HasDefault || !w.standard {
		defaults = append(defaults, exchange.FormatNumbers(o.Default))
	}
	if o.LockPrevious {
		defaults = append(defaults, "NC")
	}
	if !w.standard && (o.Aggregation != fuzzy.Sum || !o.Defuzzifier.Weighted()) {
		w.Line("  ACCU : %s;", sNorms.Spell(o.Aggregation))
	}
	if defaults != nil {
		w.Line("  DEFAULT := %s;", strings.Join(defaults, " | "))
	}
	w.Line("END_DEFUZZIFY")
}

func (w writer) block(name string, b fuzzy.Block) {
	w.Line("\nRULEBLOCK %s", name)
	if w.standard {
		w.standardBlock(b)
	} else {
		w.Line("  AND : %s;\n  OR : %s;\n  ACT : %s;", tNorms.Spell(b.And), sNorms.Spell(b.Or), tNorms.Spell(b.Implication))
		for i, r := range b.Rules {
			w.Line("  RULE %d : %s", i+1, lite.FormatRule(r))
		}
	}
	w.Line("END_RULEBLOCK")
}
