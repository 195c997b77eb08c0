package fcl

import (
	"errors"
	"fmt"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

// Parse reads the first function block of a .fcl file in either dialect. The
// notes tell of anything that it had to interpret, and an error starts with
// "line N: ".
func Parse(text string) (*fuzzy.System, []string, error) {
	text, err := stripComments(exchange.Unix(text))
	if err != nil {
		return nil, nil, err
	}
	r := reader{scanner: scanner{text, 1}, byName: map[string]*variable{}}
	if err = r.functionBlock(); err == nil {
		err = r.build()
	}
	if err != nil {
		return nil, nil, err
	}
	return r.Finish()
}

type termText struct {
	exchange.Text
	name string
}

type variable struct {
	exchange.Variable
	terms              []termText
	hasMethod, hasAccu bool                    // the ACCU is fuzzylite's, in DEFUZZIFY
	further            map[string][]fuzzy.Term // by term: those after the first that its SINGLETONS became
}

type block struct {
	fuzzy.Block
	line          int
	hasAnd, hasOr bool
	accu          fuzzy.SNorm
	rules         []exchange.Text
}

type reader struct {
	exchange.Reader
	scanner
	variables []*variable
	byName    map[string]*variable
	blocks    []*block
	standard  bool // some ACCU is in a RULEBLOCK
}

var errUnknownStatement = errors.New("unknown statement")

func (r *reader) functionBlock() error {
	if r.skip(); !strings.EqualFold(r.rest[:wordLength(r.rest)], "FUNCTION_BLOCK") {
		return exchange.Errorf(r.line, "expected FUNCTION_BLOCK, found %s", exchange.Excerpt(r.word()))
	}
	r.word()
	r.System.Name = r.title()
	for r.skip() {
		var err error
		switch word := r.word(); strings.ToUpper(word) {
		case "VAR_INPUT", "VAR_OUTPUT":
			err = r.section("END_VAR", func(line int, key, rest string) error {
				return r.declaration(line, key, rest, strings.EqualFold(word, "VAR_OUTPUT"))
			})
		case "FUZZIFY", "DEFUZZIFY":
			err = r.variableSection(strings.ToUpper(word))
		case "RULEBLOCK":
			b := &block{line: r.line, accu: fuzzy.Sum}
			b.Name, r.blocks = r.title(), append(r.blocks, b)
			err = r.section("END_RULEBLOCK", func(line int, key, rest string) error { return r.blockStatement(b, line, key, rest) })
		case "END_FUNCTION_BLOCK":
			if r.skip() {
				r.Note("line %d: only the first function block is read", r.line)
			}
			return nil
		default:
			err = exchange.Errorf(r.line, "expected VAR_INPUT, VAR_OUTPUT, FUZZIFY, DEFUZZIFY, RULEBLOCK "+
				"or END_FUNCTION_BLOCK, found %s", exchange.Excerpt(word))
		}
		if err != nil {
			return err
		}
	}
	return exchange.Errorf(r.line, "the file ends before END_FUNCTION_BLOCK")
}

// section passes on each statement, as its first word and the rest.
func (r *reader) section(end string, read func(line int, key, rest string) error) error {
	for r.skip() {
		line, key := r.line, r.word()
		if strings.EqualFold(key, end) {
			return nil
		}
		err := read(line, key, r.statement())
		if errors.Is(err, errUnknownStatement) {
			err = fmt.Errorf("expected a statement or %s, found %s", end, exchange.Excerpt(key))
		}
		if err != nil {
			return exchange.At(line, err)
		}
	}
	return exchange.Errorf(r.line, "the file ends before %s", end)
}

func (r *reader) declaration(line int, name, rest string, output bool) error {
	value, found := afterColon(rest)
	if !found {
		return errUnknownStatement
	}
	if strings.EqualFold(name, "RANGE") && strings.HasPrefix(value, "(") && len(r.variables) > 0 {
		return r.variables[len(r.variables)-1].readRange(value)
	}
	if r.byName[name] != nil {
		return fmt.Errorf("%q is declared twice", name)
	}
	v := &variable{Variable: exchange.Variable{IsOutput: output, Line: line}, further: map[string][]fuzzy.Term{}}
	v.Name, r.byName[name], r.variables = name, v, append(r.variables, v)
	// After the type may come the range, without a semicolon between.
	if value = strings.TrimSpace(value[wordLength(value):]); value == "" {
		return nil
	}
	n := wordLength(value)
	if bounds, found := afterColon(value[n:]); found && strings.EqualFold(value[:n], "RANGE") {
		return v.readRange(bounds)
	}
	return fmt.Errorf("unexpected %s after the type", exchange.Excerpt(value))
}

func (v *variable) readRange(text string) error {
	return v.ReadRange(strings.Fields(strings.NewReplacer("(", " ", ")", " ", "..", " ").Replace(text)), exchange.Number)
}

func (r *reader) variableSection(keyword string) error {
	name := r.title()
	v := r.byName[name]
	output, declaration := keyword == "DEFUZZIFY", "VAR_INPUT"
	if output {
		declaration = "VAR_OUTPUT"
	}
	if v == nil || v.IsOutput != output {
		return exchange.Errorf(r.line, "%s needs %s to be declared in %s", keyword, exchange.Excerpt(name), declaration)
	}
	return r.section("END_"+keyword, v.statement)
}

func (v *variable) statement(line int, key, rest string) (err error) {
	if key = strings.ToUpper(key); key == "TERM" {
		n := wordLength(rest)
		definition, found := afterColon(rest[n:])
		if !found {
			return errors.New("expected TERM name := definition")
		}
		v.terms = append(v.terms, termText{exchange.Text{Line: line, Text: definition}, rest[:n]})
		return nil
	}
	switch value, found := afterColon(rest); {
	case found && key == "RANGE":
		return v.readRange(value)
	case !found || !v.IsOutput:
		return errUnknownStatement
	case key == "METHOD":
		v.hasMethod = true
		v.Defuzzifier, err = methods.Read(key, value)
	case key == "ACCU":
		v.hasAccu = true
		v.Aggregation, err = sNorms.Read(key, value)
	case key == "DEFAULT":
		for choice := range strings.SplitSeq(value, "|") {
			if choice = strings.TrimSpace(choice); strings.EqualFold(choice, "NC") {
				v.LockPrevious = true
			} else if err = v.ReadDefault(choice); err != nil {
				break
			}
		}
	default:
		return errUnknownStatement
	}
	return err
}

func (r *reader) blockStatement(b *block, line int, key, rest string) (err error) {
	if key = strings.ToUpper(key); key == "RULE" {
		label, rule, found := strings.Cut(rest, ":")
		if !found {
			return errors.New("expected RULE number : IF")
		}
		b.rules = append(b.rules, exchange.Text{Line: line + strings.Count(label, "\n"), Text: rule})
		return nil
	}
	switch value, found := afterColon(rest); {
	case !found:
		return errUnknownStatement
	case key == "AND":
		b.hasAnd = true
		if b.And, err = tNorms.Read(key, value); !b.hasOr {
			b.Or = b.And.Dual()
			if strings.EqualFold(value, "HAMACHER") {
				b.Or = fuzzy.EinsteinSum // as jFuzzyLogic pairs them
			}
		}
	case key == "OR":
		b.hasOr = true
		if b.Or, err = sNorms.Read(key, value); !b.hasAnd {
			b.And = b.Or.Dual()
			if strings.EqualFold(value, "EINSTEIN") {
				b.And = fuzzy.HamacherProduct
			}
		}
	case key == "ACT":
		b.Implication, err = tNorms.Read(key, value)
	case key == "ACCU":
		r.standard = true
		b.accu, err = sNorms.Read(key, value)
	default:
		return errUnknownStatement
	}
	return err
}
