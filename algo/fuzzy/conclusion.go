package fuzzy

import "math"

// conclusion is a compiled Conclusion.
type conclusion struct {
	route    route
	indirect bool // it must go through Engine.conclude
	out      *output
	constant float64   // a constant, a linear term's last number, or a set's peak
	slopes   []float64 // a linear term's other numbers
	set      int       // in out.sets, or -1 for a Sugeno value

	source      *Conclusion
	output      int
	term        int
	grade       int // in Engine.grades
	group       int // conclusions of one group gather their strengths
	monotone    bool
	implication TNorm
}

// route says where a conclusion's strength goes.
type route uint8

const (
	toSum     route = iota // straight into the weighted sum
	toSweep                // to its set's layer
	toPending              // to a list, until all rules have fired
)

type setKey struct {
	grade       int
	hedges      string
	implication TNorm
}

type groupKey struct {
	output, term int
	hedges       string
	constant     float64
}

func (c *compiler) conclusion(b *Block, source *Conclusion) conclusion {
	i := c.names.index[source.Variable]
	j := c.names.terms[i][source.Term]
	o := &c.outputs[i-len(c.inputs)]
	t, hedges := &o.Terms[j], hedgeWords(source.Hedges)
	con := conclusion{
		out: o, set: -1, source: source, output: i - len(c.inputs), term: j, grade: c.firstTerm[i] + j,
		implication: b.Implication, monotone: t.Monotone() && hedges == "",
	}
	o.conclusions++
	group := groupKey{output: i, term: j, hedges: hedges}
	switch {
	case t.Shape == Constant:
		con.constant, group.term, group.constant = t.Params[0], -1, t.Params[0]
	case t.Shape == Linear:
		con.slopes, con.constant = t.Params[:len(c.inputs)], t.Params[len(c.inputs)]
	case t.Shape != Formula || !o.Defuzzifier.Weighted():
		key := setKey{con.grade, hedges, b.Implication}
		var known bool
		if con.set, known = c.sets[key]; !known {
			con.set, c.sets[key] = len(o.sets), len(o.sets)
			s := set{curve: o.curves[j], implication: b.Implication}
			s.hedges = source.Hedges
			o.sets, o.rules, o.peaks = append(o.sets, s), append(o.rules, 0), append(o.peaks, math.NaN())
		}
		o.rules[con.set]++
	}
	if o.Gather {
		var known bool
		if con.group, known = c.groups[group]; !known {
			con.group, c.groups[group] = len(o.places), len(o.places)
			o.places = append(o.places, 0)
		}
	}
	return con
}

func (c *conclusion) chooseRoute(read []bool) {
	o, t := c.out, &c.out.Terms[c.term]
	weighted := o.Defuzzifier.Weighted()
	if weighted && c.set >= 0 && !c.monotone {
		c.constant = o.peak(c.set)
	}
	switch {
	case !weighted && !o.dynamic:
		c.route = toSweep
	case !weighted || o.Gather && len(o.places) < o.conclusions || c.monotone || t.Shape == Formula:
		c.route = toPending
	}
	c.indirect = c.route == toPending || o.Disabled || read[c.output] || len(c.source.StrengthHedges) > 0 ||
		t.Shape == Constant && t.Scale() != 1
}

// strength is what the conclusion makes of its rule's strength.
func (c *conclusion) strength(rule float64) float64 {
	if rule == 0 || c.out.Disabled {
		return 0
	}
	w := ApplyHedges(c.source.StrengthHedges, rule)
	if curve := &c.out.curves[c.term]; curve.shape == Constant && curve.height != 1 {
		return c.implication.Apply(w, curve.height, c.out.gamma)
	}
	return w
}

func (c *conclusion) linear(values []float64) float64 {
	return affine(c.constant, c.slopes, values)
}

// value is what a weighted defuzzifier takes from the conclusion.
func (c *conclusion) value(strength float64, values []float64) float64 {
	curve := &c.out.curves[c.term]
	switch {
	case c.monotone:
		return curve.inverse(strength, c.out.Min, c.out.Max)
	case c.set >= 0:
		return c.out.peak(c.set)
	case curve.shape == Formula:
		return curve.formula.EvalAt(values, curve.x, strength)
	}
	return c.linear(values)
}
