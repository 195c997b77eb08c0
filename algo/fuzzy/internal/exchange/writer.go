package exchange

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
)

// Writer rewrites its own copy of a system into what a format can hold, and
// collects the text. It keeps its first refusal.
type Writer struct {
	Notes
	System *fuzzy.System
	format string
	read   map[string]bool
	text   strings.Builder
	err    error
}

// NewWriter starts on a valid system. It replaces what no format has by its
// equivalent: a γ, the centre of sums, and sets that stand for their peaks.
func NewWriter(s *fuzzy.System, format string) (*Writer, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	w := &Writer{System: s.Clone(), format: format, read: map[string]bool{}}
	w.EachRule(func(_ int, _ *fuzzy.Block, r *fuzzy.Rule) {
		r.If.Walk(func(c *fuzzy.Condition) { w.read[c.Variable] = true })
	})
	w.removeGamma()
	for i := range w.System.Outputs {
		w.replaceDefuzzifier(&w.System.Outputs[i])
	}
	return w, nil
}

// Refuse names something that the format cannot hold.
func (w *Writer) Refuse(format string, args ...any) {
	if w.err == nil {
		w.err = fmt.Errorf("%s cannot hold %s", w.format, fmt.Sprintf(format, args...))
	}
}

// Line adds a line to the text.
func (w *Writer) Line(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

func (w *Writer) Finish() (string, []string, error) {
	if w.err != nil {
		return "", nil, w.err
	}
	return w.text.String(), w.List(), nil
}

// EachRule visits the rules of all blocks, numbered from 1.
func (w *Writer) EachRule(visit func(number int, b *fuzzy.Block, r *fuzzy.Rule)) {
	number := 0
	for i := range w.System.Blocks {
		b := &w.System.Blocks[i]
		for j := range b.Rules {
			number++
			visit(number, b, &b.Rules[j])
		}
	}
}

// IsRead reports whether a condition reads the variable, by its original name.
func (w *Writer) IsRead(variable string) bool { return w.read[variable] }

// CountEveryRule refuses an output that gathers strengths.
func (w *Writer) CountEveryRule() {
	for _, o := range w.System.Outputs {
		if o.Gather {
			w.Refuse("the output %q, which gathers the strengths of each value by %s", o.Name, o.Aggregation)
		}
	}
}

// DropExtras deals with what only a .fll has a place for.
func (w *Writer) DropExtras() {
	s := w.System
	described := s.Description != ""
	for i, v := range s.Variables() {
		described = described || v.Description != ""
		if v.Disabled {
			w.Refuse("the disabled variable %q", v.Name)
		}
		// Only a weighted value or a default can leave an output's range.
		if o := i - len(s.Inputs); v.LockRange && (o < 0 || s.Outputs[o].Defuzzifier.Weighted() ||
			s.Outputs[o].HasDefault && (s.Outputs[o].Default < v.Min || s.Outputs[o].Default > v.Max)) {
			w.Refuse("the locked range of %q", v.Name)
		}
	}
	for i, b := range s.Blocks {
		described = described || b.Description != ""
		if b.Disabled {
			w.Refuse("the disabled rule block %d", i+1)
		}
		if b.Activation.Selection != fuzzy.AllRules {
			w.Refuse("the activation %q of rule block %d", b.Activation.Selection, i+1)
		}
	}
	if described {
		w.Note("the descriptions are left out")
	}
	if slices.ContainsFunc(s.Outputs, func(o fuzzy.Output) bool { return o.Resolution > 0 }) {
		w.Note("fuzzylite's sampling resolution is left out")
	}
}
