package sets

import (
	"fmt"
	"slices"
	"strconv"

	"aiviz/algo/fuzzy"
)

// Possibility is how well an observation fits a set: the highest point of
// their t-norm. The observation's knots must span its support.
func Possibility(observation, s Set, norm fuzzy.TNorm, gamma float64) fuzzy.Point {
	knots := slices.DeleteFunc(Knots(observation, s), func(x float64) bool { return x < observation.lo || x > observation.hi })
	return supremum(func(x float64) float64 { return norm.Apply(observation.grade(x), s.grade(x), gamma) }, knots)
}

// Observation is a fuzzy input: a triangle about a value.
type Observation struct{ Value, Spread float64 }

// Term is the observation as a set.
func (o Observation) Term() fuzzy.Term {
	return fuzzy.Term{Shape: fuzzy.Triangle, Params: []float64{o.Value - o.Spread, o.Value, o.Value + o.Spread}}
}

// Fit is the Possibility of a hedged term. An observation without spread simply takes its grade.
func (o Observation) Fit(t fuzzy.Term, norm fuzzy.TNorm, gamma float64, hedges ...fuzzy.Hedge) (fuzzy.Point, error) {
	lo, hi := o.Value-o.Spread, o.Value+o.Spread
	if !(lo < hi) {
		lo, hi = o.Value-1, o.Value+1
	}
	observed, isSet := Over(o.Term(), lo, hi)
	s, ok := Over(t, lo, hi, hedges...)
	if !ok || !isSet {
		return fuzzy.Point{}, fmt.Errorf("a fuzzy observation cannot be matched with the term %s", fuzzy.Quote(t.Name))
	}
	return Possibility(observed, s, norm, gamma), nil
}

// Observe applies the compositional rule of inference. It returns a system
// with the same rules in the same order, in which each proposition about an
// input has the fixed grade with which the observation fits it.
//
// Composing the observations with a rule's relation, by the supremum of the
// block's implication, then gives just what that system infers, provided that
// the block's And is the same norm and its Or is the maximum.
func Observe(s *fuzzy.System, observations []Observation) (*fuzzy.System, error) {
	if len(observations) != len(s.Inputs) {
		return nil, fmt.Errorf("there are %d observations for %d inputs", len(observations), len(s.Inputs))
	}
	observed := s.Clone()
	for i := range observed.Inputs {
		observed.Inputs[i].Terms = nil
	}
	var err error
	for _, block := range observed.Blocks {
		named := map[string]string{}
		fix := func(c *fuzzy.Condition) {
			i := slices.IndexFunc(s.Inputs, func(v fuzzy.Variable) bool { return v.Name == c.Variable })
			if c.Op != fuzzy.Is || i < 0 || c.Term == "" || err != nil {
				return
			}
			term := s.Inputs[i].TermIndex(c.Term)
			if term < 0 {
				err = fmt.Errorf("the input %s has no term %s", fuzzy.Quote(c.Variable), fuzzy.Quote(c.Term))
				return
			}
			proposition, input := c.String(), &observed.Inputs[i]
			if named[proposition] == "" {
				var fit fuzzy.Point
				fit, err = observations[i].Fit(s.Inputs[i].Terms[term], block.Implication, s.Gamma, c.Hedges...)
				named[proposition] = "t" + strconv.Itoa(len(input.Terms))
				input.Terms = append(input.Terms, fuzzy.Term{Name: named[proposition], Shape: fuzzy.Points, Params: []float64{0, fit.Y}})
			}
			c.Term, c.Hedges = named[proposition], nil
		}
		for r := range block.Rules {
			block.Rules[r].If.Walk(fix)
		}
	}
	return observed, err
}
