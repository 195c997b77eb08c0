package fis

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

// Parse reads a .fis file. The notes tell of anything that it had to interpret,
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

type section uint8

const (
	beforeSections section = iota
	inSystem
	inVariable
	inRules
)

// count is a number that the file declares, on a line that is 0 if it does not.
type count struct{ value, line int }

type variable struct {
	exchange.Variable
	index   int
	terms   count
	indices []int // the N of each MFN
}

type reader struct {
	exchange.Reader
	line    int
	section section

	kind                   exchange.Text
	block                  fuzzy.Block
	method                 fuzzy.Output // the aggregation and defuzzifier of every output
	methodLine             int
	inputs, outputs, rules count
	variables              []*variable
	ruleLines              []exchange.Text
}

var (
	variableHeader = regexp.MustCompile(`^(input|output)\s*(\d{1,9})$`)
	termKey        = regexp.MustCompile(`^mf\s*(\d{1,9})$`)
	termValue      = regexp.MustCompile(`^['"](.*)['"]\s*:\s*['"]\s*(\w+)\s*['"]\s*,?\s*(\[[^\[\]]*\]|[^\[\]\s]+)(.*)$`)
	errType2       = errors.New("this is a type-2 system, and only type-1 systems can be read")
	errFisPro      = errors.New("this is a FisPro file, which is another format than MATLAB's .fis")
)

// stripComment cuts a line at a % or # that is outside its quotes.
func stripComment(line string) string {
	const unquoted = -1
	quote := rune(unquoted)
	for i, c := range line {
		switch {
		case quote == unquoted && (c == '%' || c == '#'):
			return strings.TrimSpace(line[:i])
		case quote == unquoted && (c == '\'' || c == '"'):
			quote = c
		// A quote inside a word is an apostrophe.
		case c == quote && (i+1 == len(line) || strings.ContainsRune(" \t:,;%#", rune(line[i+1]))):
			quote = unquoted
		}
	}
	return line
}

func (r *reader) readLine(text exchange.Text) error {
	line := text.Text
	r.line = text.Line
	if line[0] == '[' && strings.HasSuffix(line, "]") {
		return r.startSection(strings.ToLower(strings.TrimSpace(line[1 : len(line)-1])))
	}
	if r.section == inRules {
		r.ruleLines = append(r.ruleLines, text)
		return nil
	}
	key, value, found := strings.Cut(line, "=")
	key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
	switch {
	case r.section == beforeSections:
		return fmt.Errorf("expected [System], found %s", exchange.Excerpt(line))
	case !found:
		return fmt.Errorf("expected Key=value, found %s", exchange.Excerpt(line))
	case r.section == inSystem:
		return r.systemKey(key, unquote(value))
	}
	return r.variableKey(r.variables[len(r.variables)-1], key, value)
}

func unquote(value string) string {
	if n := len(value) - 1; n > 0 && value[0] == value[n] && (value[0] == '\'' || value[0] == '"') {
		return value[1:n]
	}
	return value
}

func (r *reader) startSection(name string) error {
	m := variableHeader.FindStringSubmatch(name)
	switch {
	case name == "system" && r.section == beforeSections:
		r.section = inSystem
	case name == "system":
		return errors.New("a second [System]; a file holds one system")
	case name == "interface":
		return errFisPro
	case r.section == beforeSections:
		return fmt.Errorf("expected [System], found the section %s", exchange.Excerpt(name))
	case name == "rules":
		r.section = inRules
	case m != nil:
		v := &variable{Variable: exchange.Variable{IsOutput: m[1] == "output", Line: r.line}}
		v.index, _ = strconv.Atoi(m[2])
		r.section, r.variables = inVariable, append(r.variables, v)
	default:
		return fmt.Errorf("unknown section %s", exchange.Excerpt(name))
	}
	return nil
}

func (r *reader) count(value string) (count, error) {
	n, err := exchange.Count(value)
	return count{n, r.line}, err
}

func (r *reader) systemKey(key, value string) (err error) {
	if value == "" {
		return nil // fuzzylite leaves empty the methods that a system does not use
	}
	switch key {
	case "name":
		r.System.Name = value
	case "type":
		r.kind = exchange.Text{Line: r.line, Text: strings.ToLower(value)}
	case "version", "disablestructuralchecks":
	case "numinputs":
		r.inputs, err = r.count(value)
	case "numoutputs":
		r.outputs, err = r.count(value)
	case "numrules":
		r.rules, err = r.count(value)
	case "andmethod":
		r.block.And, err = tNorms.Read("AndMethod", value)
	case "ormethod":
		r.block.Or, err = sNorms.Read("OrMethod", value)
	case "impmethod":
		r.block.Implication, err = tNorms.Read("ImpMethod", value)
	case "aggmethod":
		r.method.Aggregation, err = sNorms.Read("AggMethod", value)
	case "defuzzmethod":
		r.methodLine = r.line
		r.method.Defuzzifier, err = defuzzifiers.Read("DefuzzMethod", value)
	case "ninputs", "noutputs", "nrules":
		return errFisPro
	case "typereductionmethod", "typeredmethod", "outputtype":
		return errType2
	default:
		r.ignore(key)
	}
	return err
}

func (r *reader) variableKey(v *variable, key, value string) (err error) {
	m := termKey.FindStringSubmatch(key)
	switch {
	case key == "name":
		v.Name = unquote(value)
	case key == "nummfs":
		v.terms, err = r.count(value)
	case key == "range":
		return v.ReadRange(elements(value), number)
	case m != nil:
		index, _ := strconv.Atoi(m[1])
		t, err := parseTerm(value)
		v.indices = append(v.indices, index)
		v.AddTerm(r.line, t)
		return err
	case strings.HasPrefix(key, "mf") && strings.ContainsAny(key[len(key)-1:], "ul"):
		return errType2
	default:
		r.ignore(key)
	}
	return err
}

func (r *reader) ignore(key string) {
	r.Note("line %d: the key %s is not known, and is ignored", r.line, exchange.Excerpt(key))
}
