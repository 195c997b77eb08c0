package fuzzy_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"aiviz/algo/fuzzy"
)

var trials = flag.Int("trials", 150, "random systems for each property test")

type generator struct{ *rand.Rand }

func eachTrial(t *testing.T, scale int, try func(t *testing.T, g generator)) {
	for seed := range scale * *trials {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { try(t, generator{rand.New(rand.NewPCG(uint64(seed), 7))}) })
	}
}

func pick[T any](g generator, choices ...T) T { return choices[g.IntN(len(choices))] }

// set is a random set near 0 to 10. Whole numbers make vertical edges and ties.
func (g generator) set(name string, last fuzzy.Shape) fuzzy.Term {
	whole := g.IntN(3) == 0
	p := make([]float64, 4)
	for i := range p {
		if p[i] = 12*g.Float64() - 1; whole {
			p[i] = math.Round(p[i])
		}
	}
	centre, width, slope := p[0], 0.2+3*g.Float64(), pick(g, -1.0, 1)*(0.5+5*g.Float64())
	slices.Sort(p)
	t := fuzzy.Term{Name: name, Shape: fuzzy.Shape(g.IntN(int(last) + 1)), Height: pick(g, 0, 0, 0, 0.7)}
	switch t.Shape {
	case fuzzy.Ramp, fuzzy.Concave:
		t.Params = []float64{centre, centre + math.Copysign(width, slope)}
	case fuzzy.Step, fuzzy.Sigmoid:
		t.Params = []float64{centre, slope}
	case fuzzy.Points:
		for _, x := range p {
			t.Params = append(t.Params, x, pick(g, 0, 1, g.Float64()))
		}
	case fuzzy.Gaussian, fuzzy.Cosine, fuzzy.Spike:
		t.Params = []float64{centre, width}
	case fuzzy.TwoGaussians:
		t.Params = []float64{centre, width, p[2], 0.2 + g.Float64()}
	case fuzzy.Bell:
		t.Params = []float64{centre, width, pick(g, 2, math.Abs(slope))}
	case fuzzy.SigmoidDifference, fuzzy.SigmoidExcess, fuzzy.SigmoidProduct:
		t.Params = []float64{p[0], slope, p[2], pick(g, -1.0, 1) * width}
	case fuzzy.PiShape:
		t.Params = pick(g, p, []float64{p[0], p[2], p[1], p[3]})
	default:
		t.Params = p[:len(t.Shape.Params())]
	}
	return t
}

func (g generator) hedges() (hedges []fuzzy.Hedge) {
	for g.IntN(5) == 0 {
		h := fuzzy.Hedge{Kind: pick(g, fuzzy.Not, pick(g, fuzzy.HedgeKinds()...))}
		if h.Kind == fuzzy.Power {
			h.Exponent = pick(g, 0.25, 1.5, 3)
		}
		hedges = append(hedges, h)
	}
	return hedges
}

// mamdani makes a system without inputs to speak of: its weights are its strengths.
func (g generator) mamdani(last fuzzy.Shape, ordinary bool) *fuzzy.System {
	s := &fuzzy.System{
		Inputs: []fuzzy.Variable{variable("x", 0, 1)}, Outputs: []fuzzy.Output{{Variable: variable("y", 0, 10)}},
		Blocks: []fuzzy.Block{{Implication: pick(g, fuzzy.Minimum, fuzzy.Product)}}, Gamma: pick(g, 0, 0.5, 3),
	}
	o, b := &s.Outputs[0], &s.Blocks[0]
	if o.Aggregation = pick(g, fuzzy.Maximum, fuzzy.Maximum, fuzzy.Sum); !ordinary {
		o.Aggregation, b.Implication = pick(g, fuzzy.SNorms()...), pick(g, b.Implication, pick(g, fuzzy.TNorms()...))
	}
	if b.Implication == fuzzy.DrasticProduct {
		last = fuzzy.Points // rounding makes a plateau of a smooth peak, and this norm keeps nothing else
	}
	for i := range 1 + g.IntN(4) {
		o.Terms = append(o.Terms, g.set(fmt.Sprint("t", i), last))
	}
	for range 1 + g.IntN(5) {
		c := fuzzy.Conclusion{Variable: "y", Term: pick(g, o.Terms...).Name}
		if last > fuzzy.Points {
			c.Hedges = g.hedges()
		}
		b.Rules = append(b.Rules, fuzzy.Rule{
			If: fuzzy.Condition{Variable: "x"}, Then: []fuzzy.Conclusion{c}, Weight: pick(g, 1, 0.4, g.Float64(), g.Float64()),
		})
	}
	return s
}

func (g generator) condition(s *fuzzy.System, depth int) fuzzy.Condition {
	if depth == 0 || g.IntN(4) == 0 {
		v := pick(g, s.Inputs...)
		if g.IntN(30) == 0 {
			v = s.Outputs[0].Variable
		}
		return fuzzy.Condition{Variable: v.Name, Term: pick(g, v.Terms...).Name, Hedges: g.hedges()}
	}
	c := fuzzy.Condition{Op: pick(g, fuzzy.And, fuzzy.And, fuzzy.Or), Hedges: pick(g, nil, nil, g.hedges())}
	for range 2 + g.IntN(2) {
		c.Operands = append(c.Operands, g.condition(s, depth-1))
	}
	return c
}

// system uses every feature now and then.
func (g generator) system() *fuzzy.System {
	s := &fuzzy.System{}
	names := []string{"a", "very", "b c", `"(é)"`, "power", "-1"}
	sets := func(name string) fuzzy.Variable {
		v := variable(name, 0, 10)
		for _, name := range names[:1+g.IntN(len(names))] {
			v.Terms = append(v.Terms, g.set(name, pick(g, fuzzy.Trapezoid, fuzzy.Points, fuzzy.Concave)))
		}
		return v
	}
	for _, name := range names[:1+g.IntN(3)] {
		s.Inputs = append(s.Inputs, sets(name))
	}
	for _, name := range names[3 : 4+g.IntN(2)] {
		o := fuzzy.Output{Variable: sets(name), Aggregation: pick(g, fuzzy.Maximum, fuzzy.Sum, fuzzy.AlgebraicSum, fuzzy.BoundedSum)}
		if g.IntN(2) == 0 {
			o.Defuzzifier, o.Gather = pick(g, fuzzy.WeightedAverage, fuzzy.WeightedSum), g.IntN(5) == 0
			for i, t := range o.Terms {
				o.Terms[i] = pick(g, term(t.Name, fuzzy.Constant, float64(g.IntN(4))), term(t.Name, fuzzy.Ramp, 9, g.Float64()),
					term(t.Name, fuzzy.Linear, []float64{0.5, -1, 2, 3}[:len(s.Inputs)+1]...),
					fuzzy.Term{Name: t.Name, Shape: fuzzy.Formula, Formula: "-a^2/10 + sqrt(abs(a))"})
			}
		}
		s.Outputs = append(s.Outputs, o)
	}
	for range 1 + g.IntN(2) {
		b := fuzzy.Block{And: pick(g, fuzzy.Minimum, fuzzy.Product, pick(g, fuzzy.TNorms()...)), Implication: pick(g, fuzzy.Minimum, fuzzy.Product)}
		b.Or = b.And.Dual()
		for range pick(g, 1, 2, 5, 80) {
			o := pick(g, s.Outputs...)
			c := fuzzy.Conclusion{Variable: o.Name, Term: pick(g, o.Terms...).Name, StrengthHedges: pick(g, nil, nil, g.hedges())}
			if !o.Defuzzifier.Weighted() {
				c.Hedges = pick(g, nil, g.hedges())
			}
			b.Rules = append(b.Rules, fuzzy.Rule{If: g.condition(s, 1+g.IntN(2)), Then: []fuzzy.Conclusion{c}, Weight: pick(g, 1, g.Float64())})
		}
		s.Blocks = append(s.Blocks, b)
	}
	return s
}

func describe(s *fuzzy.System) string {
	text := fmt.Sprintln("gamma", s.Gamma)
	for _, v := range s.Inputs {
		text += fmt.Sprintln(v.Name, v.Terms)
	}
	for _, o := range s.Outputs {
		text += fmt.Sprintln(o.Name, o.Aggregation, o.Defuzzifier, o.Terms)
	}
	for _, b := range s.Blocks {
		text += fmt.Sprintln(b.And, b.Or, b.Implication) + fuzzy.FormatRules(b.Rules)
	}
	return text
}
