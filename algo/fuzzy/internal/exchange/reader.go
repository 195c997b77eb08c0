// Package exchange holds what the readers and writers of fuzzy files share.
package exchange

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/fuzzy"
)

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Unix returns text with every line ending as \n.
func Unix(text string) string { return lineEndings.Replace(text) }

// Lines yields each line's number, from 1, and its trimmed text.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(Unix(text)) {
			if number++; !yield(number, strings.TrimSpace(line)) {
				return
			}
		}
	}
}

// At puts a line number before an error, which may be nil.
func At(line int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d: %w", max(line, 1), err)
}

func Errorf(line int, format string, args ...any) error { return At(line, fmt.Errorf(format, args...)) }

// Excerpt quotes the start of a text, for a message.
func Excerpt(text string) string { return fmt.Sprintf("%.40q", text) }

// Notes tell of what was changed to keep a system's meaning. Past a screenful
// they are only counted.
type Notes struct {
	list []string
	more int
}

func (n *Notes) Note(format string, args ...any) {
	const screenful = 50
	if len(n.list) == screenful {
		n.more++
		return
	}
	if note := fmt.Sprintf(format, args...); !slices.Contains(n.list, note) {
		n.list = append(n.list, note)
	}
}

func (n *Notes) List() []string {
	if n.more > 0 {
		return append(n.list, fmt.Sprintf("and %d more notes", n.more))
	}
	return n.list
}

// Reader builds a system, and remembers the line that each part came from.
type Reader struct {
	Notes
	System fuzzy.System
	Lines  map[fuzzy.Place]int
	rules  int
}

// Variable is an input or output as a file declares it.
type Variable struct {
	fuzzy.Output
	IsOutput  bool
	HasRange  bool
	Line      int
	TermLines []int
}

func (v *Variable) AddTerm(line int, t fuzzy.Term) {
	v.Terms, v.TermLines = append(v.Terms, t), append(v.TermLines, line)
}

// ReadRange takes two bounds. A range that is unbounded counts as missing.
func (v *Variable) ReadRange(words []string, parse func(string) (float64, error)) error {
	bounds, err := Numbers(words, parse)
	switch {
	case err != nil:
		return err
	case len(bounds) != 2:
		return fmt.Errorf("a range has 2 numbers, not %d", len(bounds))
	case bounds[0] >= bounds[1]:
		return fmt.Errorf("the range from %v to %v is empty", bounds[0], bounds[1])
	}
	v.Min, v.Max = bounds[0], bounds[1]
	v.HasRange = !math.IsInf(v.Min, 0) && !math.IsInf(v.Max, 0)
	return nil
}

// ReadDefault takes a default, of which nan means none.
func (v *Variable) ReadDefault(text string) error {
	value, err := Number(text)
	if v.HasDefault = !math.IsNaN(value); v.HasDefault {
		v.Default = value
	}
	return err
}

// Declare adds all the variables. It renames those, and those terms, whose names
// are empty or taken, and finds the ranges that are missing.
func (r *Reader) Declare(variables []*Variable) error {
	r.Lines = map[fuzzy.Place]int{}
	var ordered []*Variable
	var names []*string
	for _, outputs := range []bool{false, true} {
		for _, v := range variables {
			if v.IsOutput == outputs {
				ordered, names = append(ordered, v), append(names, &v.Name)
			}
		}
	}
	r.distinguish(names, "variable", func(i int) int { return ordered[i].Line })
	for i, v := range ordered {
		r.Lines[fuzzy.Place{Variable: i + 1}] = v.Line
		names = names[:0]
		for j := range v.Terms {
			r.Lines[fuzzy.Place{Variable: i + 1, Term: j + 1}] = v.TermLines[j]
			names = append(names, &v.Terms[j].Name)
		}
		r.distinguish(names, "term", func(j int) int { return v.TermLines[j] })
		if !v.HasRange {
			r.spanTerms(v)
		}
		if v.IsOutput {
			r.System.Outputs = append(r.System.Outputs, v.Output)
		} else {
			r.System.Inputs = append(r.System.Inputs, v.Variable)
		}
	}
	return r.validate()
}

func (r *Reader) distinguish(names []*string, what string, line func(int) int) {
	unique := NewNamer(len(names), func(i int) string { return *names[i] }, func(name string) string { return name })
	for i, name := range names {
		old := *name
		switch *name = unique.Name(old, what); {
		case old == "":
			r.Note("line %d: the %s has no name, so it is called %q", line(i), what, *name)
		case old != *name:
			r.Note("line %d: the name %q is taken, so this %s is called %q", line(i), old, what, *name)
		}
	}
}

func (r *Reader) AddBlock(line int, b fuzzy.Block) {
	r.System.Blocks = append(r.System.Blocks, b)
	r.Lines[fuzzy.Place{Block: len(r.System.Blocks)}] = line
}

// AddRule adds a rule to the last block.
func (r *Reader) AddRule(line int, rule fuzzy.Rule) error {
	if r.rules++; r.rules > fuzzy.MaxRules {
		return Errorf(line, "more rules than the limit of %d", fuzzy.MaxRules)
	}
	b := &r.System.Blocks[len(r.System.Blocks)-1]
	b.Rules = append(b.Rules, rule)
	r.Lines[fuzzy.Place{Block: len(r.System.Blocks), Rule: len(b.Rules)}] = line
	return nil
}

func (r *Reader) validate() error {
	if invalid, ok := errors.AsType[*fuzzy.InvalidError](r.System.Validate()); ok {
		return At(r.Lines[invalid.Place], invalid)
	}
	return nil
}

// Finish returns the system if it is valid.
func (r *Reader) Finish() (*fuzzy.System, []string, error) {
	if err := r.validate(); err != nil {
		return nil, nil, err
	}
	return &r.System, r.List(), nil
}

// Number reads a number, which may be nan or inf.
func Number(text string) (float64, error) {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, fmt.Errorf("%s is not a number", Excerpt(text))
	}
	return x, nil
}

// Numbers reads each word with parse.
func Numbers(words []string, parse func(string) (float64, error)) ([]float64, error) {
	var numbers []float64
	for _, word := range words {
		x, err := parse(word)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, x)
	}
	return numbers, nil
}

// RuleParser returns a function that reads a rule. Call it after Declare.
func (r *Reader) RuleParser() func(text Text) (fuzzy.Rule, error) {
	parse := r.System.RuleParser()
	return func(text Text) (fuzzy.Rule, error) {
		rule, err := parse(text.Text)
		if syntax, ok := errors.AsType[*fuzzy.SyntaxError](err); ok {
			return rule, Errorf(text.Line+syntax.Line-1, "%s", syntax.Cause)
		}
		return rule, At(text.Line, err)
	}
}

// Text is a part of a file, and the line on which it starts.
type Text struct {
	Line int
	Text string
}
