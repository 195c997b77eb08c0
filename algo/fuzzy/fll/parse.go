package fll

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
	"aiviz/algo/fuzzy/internal/lite"
)

// Parse reads a .fll file. The notes tell of anything that it had to interpret,
// and an error starts with "line N: ".
func Parse(text string) (*fuzzy.System, []string, error) {
	var r reader
	for number, line := range exchange.Lines(text) {
		if line, _, _ = strings.Cut(line, "#"); line == "" {
			continue
		}
		r.line = number
		if err := r.readLine(line); err != nil {
			return nil, nil, exchange.At(number, err)
		}
	}
	if err := r.build(); err != nil {
		return nil, nil, err
	}
	return r.Finish()
}

type variable struct {
	exchange.Variable
	hasAggregation, hasDefuzzifier, sugenoOnly bool
}

type block struct {
	fuzzy.Block
	line  int
	rules []exchange.Text
}

type reader struct {
	exchange.Reader
	line      int
	readKey   func(key, value string) error // of the current section
	hasEngine bool
	variables []*variable
	blocks    []*block
}

var errUnknownKey = errors.New("unknown key")

func (r *reader) readLine(line string) error {
	key, value, found := strings.Cut(line, ":")
	if !found {
		return fmt.Errorf("expected key: value, found %s", exchange.Excerpt(line))
	}
	key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
	switch key {
	case "engine":
		if r.hasEngine {
			return errors.New("a second Engine; a file holds one system")
		}
		r.hasEngine, r.System.Name, r.readKey = true, value, r.engineKey
	case "inputvariable", "outputvariable":
		v := &variable{Variable: exchange.Variable{IsOutput: key == "outputvariable", Line: r.line}}
		v.Name, r.variables = value, append(r.variables, v)
		r.readKey = func(key, value string) error { return v.readKey(r.line, key, value) }
	case "ruleblock":
		b := &block{Block: fuzzy.Block{Name: value}, line: r.line}
		r.blocks = append(r.blocks, b)
		r.readKey = func(key, value string) error { return b.readKey(r.line, key, value) }
	default:
		if r.readKey == nil {
			return fmt.Errorf("expected Engine:, found %s", exchange.Excerpt(line))
		}
		err := r.readKey(key, value)
		if errors.Is(err, errUnknownKey) {
			return fmt.Errorf("the key %s does not belong here", exchange.Excerpt(key))
		}
		return err
	}
	return nil
}

func (r *reader) engineKey(key, value string) error {
	if key != "description" {
		return errUnknownKey
	}
	r.System.Description = value
	return nil
}

func none(value string) bool { return value == "" || strings.EqualFold(value, "none") }

func disabled(value string) (bool, error) {
	enabled, err := booleans.Read("value", value)
	return !enabled, err
}

func (v *variable) readKey(line int, key, value string) (err error) {
	switch key {
	case "description":
		v.Description = value
	case "enabled":
		v.Disabled, err = disabled(value)
	case "lock-range":
		v.LockRange, err = booleans.Read("value", value)
	case "range":
		return v.ReadRange(strings.Fields(value), exchange.Number)
	case "term":
		name, rest := lite.CutWord(value)
		t, err := lite.ParseTerm(name, rest)
		v.AddTerm(line, t)
		return err
	default:
		if !v.IsOutput {
			return errUnknownKey
		}
		return v.outputKey(key, value)
	}
	return err
}

func (v *variable) outputKey(key, value string) (err error) {
	switch key {
	case "aggregation", "accumulation":
		if v.hasAggregation = !none(value); v.hasAggregation {
			v.Aggregation, err = sNorms.Read(key, value)
		}
	case "lock-previous", "lock-valid":
		v.LockPrevious, err = booleans.Read("value", value)
	case "default":
		return v.ReadDefault(value)
	case "defuzzifier":
		if v.hasDefuzzifier = !none(value); v.hasDefuzzifier {
			return v.readDefuzzifier(value)
		}
	default:
		return errUnknownKey
	}
	return err
}

func (v *variable) readDefuzzifier(value string) (err error) {
	name, parameter := lite.CutWord(value)
	if v.Defuzzifier, err = defuzzifiers.Read("defuzzifier", name); err != nil || parameter == "" {
		return err
	}
	if v.Defuzzifier.Weighted() {
		v.sugenoOnly, err = sugenoOnly.Read("type of defuzzifier", parameter)
		return err
	}
	v.Resolution, err = count(parameter)
	return err
}

func count(text string) (int, error) {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, fmt.Errorf("%s is not a count", exchange.Excerpt(text))
	}
	return int(n), nil
}

func (b *block) readKey(line int, key, value string) (err error) {
	switch key {
	case "description":
		b.Description = value
	case "enabled":
		b.Disabled, err = disabled(value)
	case "rule":
		b.rules = append(b.rules, exchange.Text{Line: line, Text: value})
	case "conjunction", "disjunction", "implication", "activation":
		if !none(value) {
			return b.readOperator(key, value)
		}
	default:
		return errUnknownKey
	}
	return err
}

func (b *block) readOperator(key, value string) (err error) {
	_, isNorm := tNorms.Lookup(value)
	switch {
	case key == "conjunction":
		b.And, err = tNorms.Read(key, value)
	case key == "disjunction":
		b.Or, err = sNorms.Read(key, value)
	case key == "implication", isNorm: // before version 6 the implication was called the activation
		b.Implication, err = tNorms.Read(key, value)
	default:
		b.Activation, err = parseActivation(strings.Fields(value))
	}
	return err
}

func parseActivation(words []string) (a fuzzy.Activation, err error) {
	if a.Selection, err = selections.Read("activation", words[0]); err != nil {
		return a, err
	}
	counted := a.Selection >= fuzzy.FirstRules && a.Selection <= fuzzy.LowestRules
	if counted {
		a.Count = 1
	}
	want := len(strings.Fields(formatActivation(a)))
	if len(words) == 1 {
		return a, nil
	}
	if len(words) != want {
		return a, fmt.Errorf("the activation %s takes %d parameters, not %d", words[0], want-1, len(words)-1)
	}
	if counted {
		a.Count, err = count(words[1])
	} else {
		err = a.Comparison.UnmarshalText([]byte(words[1]))
	}
	if err == nil && want == 3 {
		a.Threshold, err = exchange.Number(words[2])
	}
	return a, err
}

func (r *reader) build() error {
	if r.readKey == nil {
		return exchange.Errorf(1, "the file has no Engine")
	}
	var declared []*exchange.Variable
	for _, v := range r.variables {
		if v.IsOutput {
			r.completeOutput(v)
		}
		if !v.HasRange {
			r.Note("line %d: %q has no finite range, so it spans its terms", v.Line, v.Name)
		}
		if err := lite.CheckTerms(&v.Variable, v.sugenoOnly); err != nil {
			return err
		}
		declared = append(declared, &v.Variable)
	}
	if err := r.Declare(declared); err != nil {
		return err
	}
	lite.NoteHiddenX(&r.Reader)
	parse := r.RuleParser()
	for _, b := range r.blocks {
		r.AddBlock(b.line, b.Block)
		for _, text := range b.rules {
			rule, err := parse(text)
			if err == nil {
				err = lite.AddRule(&r.Reader, text.Line, rule)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reader) completeOutput(v *variable) {
	if !v.hasDefuzzifier {
		if slices.ContainsFunc(v.Terms, func(t fuzzy.Term) bool { return t.Shape >= fuzzy.Constant }) {
			v.Defuzzifier = fuzzy.WeightedAverage
		}
		r.Note("line %d: %q has no defuzzifier, so it takes the %s", v.Line, v.Name, v.Defuzzifier)
	}
	switch {
	case v.hasAggregation:
	case v.Defuzzifier.Weighted():
		v.Aggregation = fuzzy.Sum
	default:
		r.Note("line %d: %q has no aggregation, so it takes the maximum", v.Line, v.Name)
	}
}
