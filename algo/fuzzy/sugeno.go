package fuzzy

import "math/bits"

// sugenoRule is a rule of the commonest small system, packed so that its whole
// inference stays in registers: one weighted average of constants or linear
// terms, under at most 64 plain ANDs.
type sugenoRule struct {
	a, b             int
	product          bool
	weight, constant float64
	more             []int
	slopes           []float64
}

// sugenoRules returns nil unless the system has that form.
func (e *Engine) sugenoRules() (packed []sugenoRule) {
	if len(e.outputs) != 1 || len(e.rules) > 64 || e.selective ||
		e.outputs[0].Defuzzifier != WeightedAverage {
		return nil
	}
	for i := range e.rules {
		r, c := &e.rules[i], &e.rules[i].then[0]
		if r.form > flatProduct || len(r.then) > 1 || c.indirect {
			return nil
		}
		packed = append(packed, sugenoRule{r.a, r.b, r.form == flatProduct, r.weight, c.constant, r.more, c.slopes})
	}
	return packed
}

// weightedAverage is not finite if the general route must decide the value.
func (e *Engine) weightedAverage(alive uint64) float64 {
	grades, values, rules := e.grades, e.values, e.sugeno
	total, sum := 0.0, 0.0
	for ; alive != 0; alive &= alive - 1 {
		r := &rules[bits.TrailingZeros64(alive)]
		w := r.weight * conjoin(r.product, grades, r.a, r.b, r.more)
		total, sum = total+w, sum+w*affine(r.constant, r.slopes, values)
	}
	return mass{total, sum}.centroid()
}

// conjoin is the product or the minimum of some grades.
func conjoin(product bool, grades []float64, a, b int, more []int) float64 {
	w, least := grades[a]*grades[b], min(grades[a], grades[b])
	for _, i := range more {
		w, least = w*grades[i], min(least, grades[i])
	}
	if product {
		return w
	}
	return least
}

func affine(constant float64, slopes, values []float64) float64 {
	for i, slope := range slopes {
		constant += slope * values[i]
	}
	return constant
}
