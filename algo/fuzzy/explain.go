package fuzzy

import (
	"fmt"
	"math"
	"slices"
)

// Explain infers as [Engine.Evaluate] does, by the plain route that visits every
// rule, and returns all the working. It reads the outputs' previous values but
// does not change them. It fails unless there is a finite value for each input.
func (e *Engine) Explain(inputs []float64) (*Explanation, error) {
	if _, ok := e.fuzzify(inputs); !ok {
		return nil, fmt.Errorf("the system needs %d finite inputs, but was given %v", len(e.inputs), inputs)
	}
	ex := &Explanation{
		Inputs: slices.Clone(e.values[:len(inputs)]), Rules: make([]Firing, 0, len(e.rules)),
		Outputs: make([]Result, len(e.outputs)),
	}
	for i, in := range e.inputs {
		grades := make([]float64, len(in.Terms))
		for j := range grades {
			grades[j] = e.curves[i][j].at(e.values[i])
		}
		for _, t := range in.terms {
			grades[t.grade-in.first] = e.grades[t.grade] // to the last bit as the rules read it
		}
		ex.Grades = append(ex.Grades, grades)
	}
	for i, b := range e.system.Blocks {
		for j, r := range b.Rules {
			ex.Rules = append(ex.Rules, Firing{Block: i, Index: j, Implied: make([]Implied, len(r.Then))})
		}
	}
	concluded := make([][]concludedAs, len(e.outputs))
	e.eachStrength(ex.Rules, func(i int, strength float64) {
		f := &ex.Rules[i]
		f.Strength = strength
		for j := range f.Implied {
			c := &e.rules[i].then[j]
			f.Implied[j] = Implied{Rule: i, Output: c.output, Term: c.term, Strength: e.gather(c, strength)}
			concluded[c.output] = append(concluded[c.output], concludedAs{c, &f.Implied[j]})
		}
	})
	for i := range e.outputs {
		o := &e.outputs[i]
		if o.dynamic {
			if err := o.tabulate(); err != nil {
				return nil, e.system.invalid(Place{Variable: len(inputs) + i + 1}, err)
			}
		}
		ex.Outputs[i] = o.explain(concluded[i], e.values)
		e.values[len(inputs)+i] = ex.Outputs[i].Value
	}
	return ex, nil
}

type concludedAs struct {
	*conclusion
	implied *Implied
}

func (o *output) explain(concluded []concludedAs, values []float64) Result {
	var r Result
	aggregate, alone := newSweep(o.table, o.Aggregation, nil), newSweep(o.table, Maximum, nil)
	alone.useKernels(Centroid)
	for _, c := range concluded {
		im := c.implied
		im.Value = c.value(im.Strength, values)
		if c.set >= 0 {
			im.table, im.set = o.table, c.set
		}
		if im.Strength == 0 {
			continue
		}
		if c.set >= 0 {
			alone.single(c.set, im.Strength)
			im.Area, im.Moment = alone.total.area, alone.total.moment
			aggregate.conclude(c.set, im.Strength)
		}
		o.postpone(c.conclusion, im.Strength, o.Gather)
		r.Implied = append(r.Implied, *im)
	}

	var sum mass
	for _, p := range o.takePending() {
		w := Weight{p.value(p.weight, values), p.weight}
		r.Weights = append(r.Weights, w)
		sum.add(mass{1, w.Value}, w.Strength)
	}
	r.TotalWeight = sum.area
	for d := range r.By {
		r.By[d] = math.NaN()
	}
	r.By[WeightedAverage], r.By[WeightedSum] = weigh(WeightedAverage, sum), weigh(WeightedSum, sum)

	weighted := o.Defuzzifier.Weighted()
	if !weighted || !slices.ContainsFunc(o.Terms, func(t Term) bool { return t.Shape >= Constant }) {
		r.describe(aggregate)
	}
	value := r.By[o.Defuzzifier]
	r.Value, r.Source = o.settle(value, weighted && sum.area >= leastArea || !math.IsNaN(value))
	return r
}

// describe fills in what follows from the implied sets.
func (r *Result) describe(s *sweep) {
	s.run()
	r.Aggregate, r.Area, r.Moment = s.outline(), s.total.area, s.total.moment
	r.By[Centroid], r.By[Bisector] = s.total.centroid(), s.bisector()
	r.Height = s.findMaxima()
	r.Plateaus = s.plateaus
	for d := MeanOfMaxima; d <= LargestOfMaxima; d++ {
		r.By[d] = ofMaxima(d, r.Plateaus)
	}
	for _, im := range r.Implied {
		r.SumOfAreas += im.Area
		r.SumOfMoments += im.Moment
	}
	r.By[CentreOfSums] = mass{r.SumOfAreas, r.SumOfMoments}.centroid()
}

// Outline is [Term.Outline] over a variable's range, with inputs counted before
// outputs. It also draws a formula that uses other variables, at their values in
// the last inference. It is nil for a Sugeno value, or if there is no such term.
func (e *Engine) Outline(variable, term int) []Point {
	variables := e.system.Variables()
	if variable < 0 || variable >= len(variables) || term < 0 || term >= len(variables[variable].Terms) {
		return nil
	}
	c := e.curves[variable][term]
	if c.shape >= Constant && e.system.holdsValues(variable) {
		return nil
	}
	return c.outline(variables[variable].Min, variables[variable].Max)
}
