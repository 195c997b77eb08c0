package fuzzy

import (
	"math"
	"math/bits"
)

// Evaluate infers the outputs from the inputs, and reports whether all are
// defined. An undefined output is NaN: see [Source]. All are NaN if an input is
// not finite, or if a slice has the wrong length.
//
// It allocates nothing, unless a Mamdani set is a formula of other variables.
func (e *Engine) Evaluate(inputs, outputs []float64) (defined bool) {
	alive, ok := e.fuzzify(inputs)
	if !ok || len(outputs) != len(e.outputs) {
		for i := range outputs {
			outputs[i] = math.NaN()
		}
		return false
	}
	switch {
	case e.sugeno != nil:
		if value := e.weightedAverage(alive); value-value == 0 {
			o := &e.outputs[0]
			value = o.lock(value)
			outputs[0], e.values[len(inputs)], o.previous = value, value, value
			return true
		}
		e.fire(e.rules, alive)
	case e.selective:
		e.fireSelected()
	case len(e.rules) <= 64:
		e.fire(e.rules, alive)
	default:
		for word, alive := range e.candidates() {
			if alive != 0 {
				e.fire(e.rules[64*word:], alive)
			}
		}
	}
	defined = true
	for i := range e.outputs {
		o := &e.outputs[i]
		value, source := o.settle(o.finish(e.values))
		outputs[i], e.values[len(inputs)+i] = value, value
		if source < NoRuleFired {
			o.previous = value
		} else {
			defined = false
		}
	}
	return defined
}

// Reset forgets the outputs' previous values.
func (e *Engine) Reset() {
	for i := range e.outputs {
		e.outputs[i].previous = math.NaN()
	}
}

// fire runs the rules whose bits are set. Its kernels give what Engine.value does.
func (e *Engine) fire(rules []rule, alive uint64) {
	grades := e.grades
	for ; alive != 0; alive &= alive - 1 {
		r := &rules[bits.TrailingZeros64(alive)]
		var w float64
		if r.form <= flatProduct {
			w = conjoin(r.form == flatProduct, grades, r.a, r.b, r.more)
		} else {
			w = e.condition(r)
		}
		if w *= r.weight; w == 0 {
			continue
		}
		for i := range r.then {
			switch c := &r.then[i]; {
			case c.indirect:
				e.conclude(c, w)
			case c.route == toSum:
				c.out.sum.add(mass{1, c.linear(e.values)}, w)
			default:
				c.out.sweep.conclude(c.set, w)
			}
		}
	}
}

func (e *Engine) condition(r *rule) float64 {
	if r.form == nested {
		return e.value(&r.tree, r.block, nil)
	}
	w := e.join(r.tree.op, r.block, e.grades[r.a], e.grades[r.b])
	for _, i := range r.more {
		w = e.join(r.tree.op, r.block, w, e.grades[i])
	}
	return w
}

func (e *Engine) join(op Op, b *Block, x, y float64) float64 {
	if op == And {
		return b.And.Apply(x, y, e.system.Gamma)
	}
	return b.Or.Apply(x, y, e.system.Gamma)
}

// value evaluates a condition and, if truth is not nil, records every node there.
func (e *Engine) value(n *node, b *Block, truth *Truth) float64 {
	w := e.grades[n.grade]
	if truth != nil && n.op != Is {
		truth.Operands = make([]Truth, len(n.operands))
	}
	for i := range n.operands {
		var record *Truth
		if truth != nil {
			record = &truth.Operands[i]
		}
		if operand := e.value(&n.operands[i], b, record); i == 0 {
			w = operand
		} else {
			w = e.join(n.op, b, w, operand)
		}
	}
	hedged := ApplyHedges(n.hedges, w)
	if truth != nil {
		truth.Unhedged, truth.Value = w, hedged
	}
	return hedged
}

// gather returns a conclusion's strength, and lets later conditions read it.
func (e *Engine) gather(c *conclusion, rule float64) float64 {
	w := c.strength(rule)
	if e.gathered != nil && w > 0 {
		e.grades[c.grade] = c.out.Aggregation.Apply(e.grades[c.grade], w, e.system.Gamma)
	}
	return w
}

func (e *Engine) conclude(c *conclusion, rule float64) {
	switch w := e.gather(c, rule); {
	case w == 0:
	case c.route == toSum:
		c.out.sum.add(mass{1, c.linear(e.values)}, w)
	case c.route == toSweep:
		c.out.sweep.conclude(c.set, w)
	default:
		c.out.postpone(c, w, c.out.Gather && !c.out.dynamic)
	}
}

func (e *Engine) fireSelected() {
	e.eachStrength(nil, func(i int, strength float64) {
		for j := range e.rules[i].then {
			e.conclude(&e.rules[i].then[j], strength)
		}
	})
}

// eachStrength is the plain form of firing: it works out every rule's strength
// in order. It records the conditions in firings, unless that is nil.
func (e *Engine) eachStrength(firings []Firing, fire func(rule int, strength float64)) {
	strength := func(i int) float64 {
		r := &e.rules[i]
		var truth *Truth
		if firings != nil {
			truth = &firings[i].Condition
		}
		if w := r.weight * e.value(&r.tree, r.block, truth); !r.block.Disabled {
			return w
		}
		return 0
	}
	first := 0
	for i := range e.system.Blocks {
		b := &e.system.Blocks[i]
		end := first + len(b.Rules)
		if b.Activation.Selection == AllRules {
			for j := first; j < end; j++ {
				fire(j, strength(j))
			}
		} else {
			for j := first; j < end; j++ {
				e.strengths[j] = strength(j)
			}
			b.Activation.apply(e.strengths[first:end], e.order)
			for j := first; j < end; j++ {
				fire(j, e.strengths[j])
			}
		}
		first = end
	}
}
