package fll

import (
	"errors"
	"fmt"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
	"aiviz/algo/fuzzy/internal/lite"
)

// Parse reads a .fll file. The notes tell of anything that it had to interpret,
// and an error starts with "line N: ".
func Parse(text string) (*fuzzy.System, []string, error) {
	var r reader
	if err := exchange.ReadLines(text, stripComment, r.readLine); err != nil {
		return nil, nil, err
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

func stripComment(line string) string {
	line, _, _ = strings.Cut(line, "#")
	return line
}

func (r *reader) readLine(text exchange.Text) error {
	line := text.Text
	r.line = text.Line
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
	v.Resolution, err = exchange.Count(parameter)
	return err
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
