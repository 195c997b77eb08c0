package fcl

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
	"aiviz/algo/fuzzy/internal/lite"
)

func (r *reader) buildTerms(v *variable) error {
	isValue := func(t termText) bool {
		word, _ := lite.CutWord(t.Text.Text)
		_, err := exchange.Number(word)
		return err == nil || slices.Contains([]string{"SINGLETONS", "LINEAR", "CONSTANT"}, strings.ToUpper(word)) ||
			r.isStandard(word) && strings.EqualFold(word, "FUNCTION")
	}
	values := len(v.terms) > 0 && !slices.ContainsFunc(v.terms, func(t termText) bool { return !isValue(t) })
	if v.IsOutput && values && v.Defuzzifier == fuzzy.Centroid {
		v.Defuzzifier = fuzzy.WeightedAverage
		r.Note("line %d: %q has only singletons, so its METHOD is COGS", v.Line, v.Name)
	} else if v.IsOutput && !v.hasMethod {
		r.Note("line %d: %q has no METHOD, so it takes COG", v.Line, v.Name)
	}
	for _, t := range v.terms {
		first := len(v.Terms)
		if err := r.buildTerm(v, t); err != nil {
			return exchange.At(t.Line, err)
		}
		// A rule means the first term of a name.
		if _, repeated := v.further[t.name]; !repeated {
			v.further[t.name] = v.Terms[first+1:]
		}
	}
	return lite.CheckTerms(&v.Variable, false)
}

// isStandard tells whose meaning a shape's word has. Both dialects have COSINE
// and FUNCTION, but fuzzylite has its own case for them.
func (r *reader) isStandard(word string) bool {
	return r.standard || word != "Cosine" && word != "Function"
}

var (
	pointPattern = regexp.MustCompile(`^\s*\(\s*([^\s,()]+)\s*,\s*([^\s,()]+)\s*\)\s*,?`)
	logPattern   = regexp.MustCompile(`(?i)\blog\s*\(`)
)

func points(text string) ([]float64, error) {
	var words []string
	for text != "" {
		m := pointPattern.FindStringSubmatch(text)
		if m == nil {
			return nil, fmt.Errorf("expected a point such as (3, 0.5), found %s", exchange.Excerpt(strings.TrimSpace(text)))
		}
		words, text = append(words, m[1], m[2]), text[len(m[0]):]
	}
	return exchange.Numbers(words, exchange.Number)
}

func (r *reader) buildTerm(v *variable, text termText) (err error) {
	word, rest := lite.CutWord(text.Text.Text)
	t, weighted := fuzzy.Term{Name: text.name}, v.IsOutput && v.Defuzzifier.Weighted()
	position, notNumber := exchange.Number(text.Text.Text)
	l, known := shapes.Lookup(word)
	switch {
	case word == "":
		t.Shape = fuzzy.Points
		t.Params, err = points(rest)
	case notNumber == nil && weighted:
		t.Shape, t.Params = fuzzy.Constant, []float64{position}
	case notNumber == nil:
		t.Shape, t.Params = fuzzy.Rectangle, []float64{position, position}
	case strings.EqualFold(word, "SINGLETONS"):
		return r.buildSingletons(v, text, rest, weighted)
	case strings.EqualFold(word, "FUNCTION") && r.isStandard(word):
		if !weighted {
			return fmt.Errorf("term %q: a FUNCTION gives a singleton's position, so it needs METHOD : COGS", t.Name)
		}
		t.Shape, t.Formula = fuzzy.Formula, logPattern.ReplaceAllString(rest, "log10(")
	case known && r.isStandard(word):
		var numbers []float64
		if numbers, err = exchange.Numbers(strings.Fields(rest), exchange.Number); err != nil {
			return err
		}
		if t, err = l.Term(t.Name, numbers); err == nil && t.Shape == fuzzy.Cosine {
			t.Params[1] *= 2
		}
		if err == nil && t.Shape == fuzzy.TwoGaussians && t.Params[0] > t.Params[2] {
			err = fmt.Errorf("term %q: the left centre lies right of the right one", t.Name)
		}
	default:
		t, err = lite.ParseTerm(t.Name, text.Text.Text)
	}
	v.AddTerm(text.Line, t)
	return err
}

// buildSingletons makes a set of spikes or, for COGS, a term for each singleton.
func (r *reader) buildSingletons(v *variable, text termText, list string, weighted bool) error {
	p, err := points(list)
	if err != nil {
		return err
	}
	spikes := fuzzy.Term{Name: text.name, Shape: fuzzy.Points}
	count := 0
	for pair := range slices.Chunk(p, 2) {
		x, grade := pair[0], pair[1]
		spikes.Params = append(spikes.Params, x, 0, x, grade, x, 0)
		if !weighted || grade == 0 {
			continue
		}
		name := text.name
		if count++; count > 1 {
			name = fmt.Sprintf("%s(%d)", name, count) // no name in a file has brackets
		}
		v.AddTerm(text.Line, fuzzy.Term{Name: name, Shape: fuzzy.Constant, Params: []float64{x}, Height: grade})
	}
	switch {
	case !weighted:
		v.AddTerm(text.Line, spikes)
	case count == 0:
		return fmt.Errorf("term %q has no singleton above 0", text.name)
	case count > fuzzy.MaxDepth:
		return fmt.Errorf("term %q has more singletons than the limit of %d", text.name, fuzzy.MaxDepth)
	case count > 1:
		r.Note("line %d: each of the %d singletons of %q is a term of its own", text.Line, count, text.name)
	}
	return nil
}
