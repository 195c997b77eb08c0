package worksheet

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
)

const (
	mostInputs = 4
	mostTerms  = 9
	mostRules  = 50
)

// handSystem is the lesson's system with only the output on show, or the reason why it is no work for a pencil.
func handSystem(l lesson.Lesson) (*fuzzy.System, error) {
	if l.System == nil || l.System.RuleCount() == 0 || len(l.System.Inputs) == 0 {
		return nil, errors.New("it has no rules")
	}
	if chosen(l, "show") == "fuzzy observation" {
		return nil, errors.New("its inputs are fuzzy observations, not numbers")
	}
	s := &fuzzy.System{Inputs: l.System.Inputs}
	shown := max(0, slices.IndexFunc(l.System.Outputs, func(o fuzzy.Output) bool { return o.Name == chosen(l, "output") }))
	s.Outputs = l.System.Outputs[shown : shown+1]
	for _, block := range l.System.Blocks {
		var rules []fuzzy.Rule
		for _, rule := range block.Rules {
			rule.Then = slices.DeleteFunc(slices.Clone(rule.Then), func(c fuzzy.Conclusion) bool { return c.Variable != s.Outputs[0].Name })
			if len(rule.Then) > 0 {
				rules = append(rules, rule)
			}
		}
		if block.Rules = rules; len(rules) > 0 && !block.Disabled {
			s.Blocks = append(s.Blocks, block)
		}
	}
	if len(s.Blocks) != 1 {
		return nil, fmt.Errorf("%d blocks of rules decide %s, and by hand it can be one", len(s.Blocks), s.Outputs[0].Name)
	}
	if len(s.Inputs) > mostInputs || s.RuleCount() > mostRules {
		return nil, fmt.Errorf("it has %s and %s, and the limits are %d and %d",
			number.Count(len(s.Inputs), "input", "inputs"), number.Count(s.RuleCount(), "rule", "rules"), mostInputs, mostRules)
	}
	s = s.Clone()
	for _, check := range []func(*fuzzy.System) error{checkVariables, checkOperators, checkRules} {
		if err := check(s); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func checkVariables(s *fuzzy.System) error {
	for _, v := range s.Variables() {
		span, reach := v.Max-v.Min, max(-v.Min, v.Max)
		switch {
		case v.Disabled:
			return fmt.Errorf("%s is disabled", v.Name)
		case len(v.Terms) > mostTerms:
			return fmt.Errorf("%s has %d terms, and the limit is %d", v.Name, len(v.Terms), mostTerms)
		case span < 0.1 || reach > 1e5 || reach > 100*span:
			return fmt.Errorf("%s runs from %s to %s, which holds no small round numbers", v.Name, number.Show(v.Min), number.Show(v.Max))
		case slices.ContainsFunc(v.Terms, func(t fuzzy.Term) bool { return t.Shape == fuzzy.Formula }):
			return fmt.Errorf("%s has a term that is a formula", v.Name)
		}
	}
	return nil
}

// The operators that keep decimals short, as the page states them. A verb stands for each operand.
var (
	andFormulas = map[fuzzy.TNorm]string{fuzzy.Minimum: "min(%s, %s)", fuzzy.Product: "%s·%s", fuzzy.BoundedDifference: "max(0, %s + %s − 1)"}
	orFormulas  = map[fuzzy.SNorm]string{
		fuzzy.Maximum: "max(%s, %s)", fuzzy.AlgebraicSum: "(%s + %s − %[1]s·%[2]s)", fuzzy.BoundedSum: "min(1, %s + %s)", fuzzy.Sum: "(%s + %s)",
	}
	hedgeFormulas = map[fuzzy.HedgeKind]string{fuzzy.Not: "(1 − %s)", fuzzy.Very: "(%s)²"}
)

func checkOperators(s *fuzzy.System) error {
	block, output := s.Blocks[0], s.Outputs[0]
	switch {
	case block.Activation.Selection != fuzzy.AllRules:
		return errors.New("its activation lets only some rules fire, or scales them")
	case andFormulas[block.And] == "":
		return fmt.Errorf("AND is the %s, which gives no round numbers", block.And)
	case orFormulas[block.Or] == "":
		return fmt.Errorf("OR is the %s, which gives no round numbers", block.Or)
	case output.Defuzzifier.Weighted():
		return nil
	case block.Implication > fuzzy.Product:
		return fmt.Errorf("the implication is the %s, and by hand it can be the minimum or the product", block.Implication)
	case output.Aggregation == fuzzy.AlgebraicSum || orFormulas[output.Aggregation] == "":
		return fmt.Errorf("the aggregation is the %s, which bends the sets' sides", output.Aggregation)
	}
	return nil
}

func checkRules(s *fuzzy.System) (err error) {
	for _, rule := range s.Blocks[0].Rules {
		plain := len(rule.Then) == 1 && len(rule.Then[0].Hedges)+len(rule.Then[0].StrengthHedges) == 0
		if !plain {
			return fmt.Errorf("the rule %q concludes more than one plain term", rule)
		}
		rule.If.Walk(func(c *fuzzy.Condition) {
			if c.Op == fuzzy.Is && !slices.ContainsFunc(s.Inputs, func(v fuzzy.Variable) bool { return v.Name == c.Variable }) {
				err = fmt.Errorf("the rule %q reads an output", rule)
			}
			if slices.ContainsFunc(c.Hedges, func(h fuzzy.Hedge) bool { return hedgeFormulas[h.Kind] == "" }) {
				err = fmt.Errorf("the rule %q has a hedge other than not and very", rule)
			}
		})
	}
	return err
}

// ruled is a variable whose sets have straight sides, with their corners on a grid of round numbers.
type ruled struct {
	fuzzy.Variable
	step float64
	// corners has each set's feet and shoulders, in steps. A Sugeno value has none.
	corners     [][]int
	least, most int
	// ramps is for an output whose monotone sets are inverted, by Tsukamoto's method.
	ramps bool
}

func newRuled(v fuzzy.Variable, ramps bool) ruled {
	r := ruled{Variable: v, ramps: ramps}
	rough := (v.Max - v.Min) / 20
	for _, multiple := range []float64{1, 2, 5} {
		if step := multiple * number.PowerOfTen(rough); step <= 1.001*rough {
			r.step = step
		}
	}
	r.least, r.most = int(math.Round(v.Min/r.step)), int(math.Round(v.Max/r.step))
	for _, t := range v.Terms {
		var corners []int
		if t.Shape.IsSet() {
			corners = each(straightened(t, v.Min, v.Max), func(x float64) int { return int(math.Round(min(max(x, v.Min), v.Max) / r.step)) })
		}
		r.corners = append(r.corners, corners)
	}
	return r
}

// straightened returns the corners of a trapezoid that is like the set.
func straightened(t fuzzy.Term, from, to float64) []float64 {
	t.Height = 0
	if corners, ok := t.AsTrapezoid(); ok {
		return corners[:]
	}
	outline, top := t.Outline(from, to), 0.0
	for _, p := range outline {
		top = max(top, p.Y)
	}
	reaching := func(share float64) (first, last float64) {
		first, last = to, from
		for _, p := range outline {
			if p.Y >= share*top {
				first, last = min(first, p.X), max(last, p.X)
			}
		}
		return first, last
	}
	a, d := reaching(0.03)
	b, c := reaching(0.995)
	return []float64{a, b, c, d}
}

func (r ruled) at(steps int) float64 { return round(float64(steps)*r.step, 6) }

// redrawn moves each inner corner by up to a step. Corners that coincide move together, so a partition stays one.
// It reports false if that changes their order.
func (r ruled) redrawn(random *rand.Rand) (fuzzy.Variable, bool) {
	places := slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.corners...))))
	moved := each(places, func(place int) int {
		if place == r.least || place == r.most {
			return place
		}
		return place + random.IntN(3) - 1
	})
	v := fuzzy.Variable{Name: r.Name, Min: r.at(r.least), Max: r.at(r.most)}
	for i, t := range r.Terms {
		if r.corners[i] == nil {
			params := each(t.Params, func(x float64) float64 { return number.Snap(x, math.Abs(x)/100) })
			v.Terms = append(v.Terms, fuzzy.Term{Name: t.Name, Shape: t.Shape, Params: params})
			continue
		}
		corners := each(r.corners[i], func(place int) float64 { return r.at(moved[slices.Index(places, place)]) })
		if !slices.IsSorted(corners) || corners[0] == corners[3] || len(slices.Compact(slices.Clone(corners))) != len(slices.Compact(slices.Clone(r.corners[i]))) {
			return v, false
		}
		v.Terms = append(v.Terms, r.set(t, corners))
	}
	return v, true
}

func (r ruled) set(like fuzzy.Term, corners []float64) fuzzy.Term {
	t := fuzzy.Term{Name: like.Name, Shape: fuzzy.Trapezoid, Params: corners}
	switch a, b, c, d := corners[0], corners[1], corners[2], corners[3]; {
	case r.ramps && like.Monotone() && like.Grade(r.Max) > like.Grade(r.Min):
		t.Shape, t.Params = fuzzy.Ramp, []float64{a, b}
	case r.ramps && like.Monotone():
		t.Shape, t.Params = fuzzy.Ramp, []float64{d, c}
	case b == c:
		t.Shape, t.Params = fuzzy.Triangle, []float64{a, b, d}
	}
	return t
}

// input draws sets and a value at which every grade is a multiple of 1/parts, and at least one is neither 0 nor 1.
func (r ruled) input(random *rand.Rand, parts float64) (fuzzy.Variable, float64, bool) {
	grain := number.PowerOfTen(r.step / 2)
	for range 100 {
		v, ok := r.redrawn(random)
		if !ok {
			continue
		}
		x := round(grain*between(random, int(v.Min/grain)+1, int(v.Max/grain)-1), 6)
		grades := each(v.Terms, func(t fuzzy.Term) float64 { return t.Grade(x) })
		partial := len(grades) == 0 || slices.ContainsFunc(grades, func(g float64) bool { return !exact(g, 0) })
		if partial && !slices.ContainsFunc(grades, func(g float64) bool { return !exact(parts*g, 0) }) {
			return v, x, true
		}
	}
	return fuzzy.Variable{}, 0, false
}
