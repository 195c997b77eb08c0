package fuzzy_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"sort"
	"strings"
	"testing"

	"aiviz/algo/fuzzy"
)

// definition is the aggregate of such a system, straight from the textbook.
func definition(s *fuzzy.System) func(float64) float64 {
	o, b := s.Outputs[0], s.Blocks[0]
	var sets []func(float64) float64
	for _, r := range b.Rules {
		sets = append(sets, o.Terms[o.TermIndex(r.Then[0].Term)].Func())
	}
	return func(x float64) (y float64) {
		for i, r := range b.Rules {
			implied := b.Implication.Apply(r.Weight, fuzzy.ApplyHedges(r.Then[0].Hedges, sets[i](x)), s.Gamma)
			y = o.Aggregation.Apply(y, implied, s.Gamma)
		}
		return y
	}
}

// dense integrates by the midpoint rule, with a thousand times finer steps
// wherever the function bends sharply or jumps.
type dense struct {
	edges, areas []float64 // the area left of each edge
	moment, top  float64
}

func integrateDensely(f func(float64) float64, lo, hi float64) dense {
	d := dense{edges: []float64{lo}, areas: []float64{0}}
	var cut func(a, b float64, n, depth int)
	cut = func(a, b float64, n, depth int) {
		step, left := (b-a)/float64(n), f(a)
		for i := range n {
			x := a + step*float64(i)
			y, right := f(x+step/2), f(x+step)
			if depth < 3 && math.Abs(left+right-2*y) > 1e-3*max(left, right, y, d.top/1000) {
				cut(x, x+step, 32, depth+1)
			} else {
				d.edges, d.areas = append(d.edges, x+step), append(d.areas, d.areas[len(d.areas)-1]+y*step)
				d.moment += (x + step/2) * y * step
			}
			left, d.top = right, max(d.top, y)
		}
	}
	cut(lo, hi, 20_011, 0)
	return d
}

func (d dense) areaTo(x float64) float64 {
	i := min(max(sort.SearchFloat64s(d.edges, x), 1), len(d.edges)-1)
	return d.areas[i-1] + (d.areas[i]-d.areas[i-1])*(x-d.edges[i-1])/(d.edges[i]-d.edges[i-1])
}

func checkAgainstDense(t *testing.T, s *fuzzy.System) {
	const tolerance = 1e-5 // 1e-6 of the range
	ex, err := compile(t, s).Explain([]float64{0})
	if err != nil {
		t.Fatal(err)
	}
	r, f := ex.Outputs[0], definition(s)
	d := integrateDensely(f, 0, 10)
	area := d.areaTo(10)
	if area < 1e-6 {
		return
	}
	if !near(r.By[fuzzy.Centroid], d.moment/area, tolerance) || !near(r.Area, area, 5e-5*area) {
		t.Errorf("centroid %v and area %v, want %v and %v", r.By[fuzzy.Centroid], r.Area, d.moment/area, area)
	}
	if x := r.By[fuzzy.Bisector]; d.areaTo(x-tolerance) > area*(0.5+1e-6) || d.areaTo(x+tolerance) < area*(0.5-1e-6) {
		t.Errorf("the bisector %v has %v of the area to its left", x, d.areaTo(x)/area)
	}
	if r.Height < d.top*(1-1e-9) {
		t.Errorf("the height is %v, but the aggregate reaches %v", r.Height, d.top)
	}
	for _, p := range r.Plateaus {
		if x := (p.From + p.To) / 2; max(f(x), f(x-1e-9), f(x+1e-9)) < r.Height*(1-1e-4) {
			t.Errorf("the plateau %v is at %v, not %v", p, f(x), r.Height)
		}
	}
	for i, p := range r.Aggregate[1:] {
		q := r.Aggregate[i]
		if x := (p.X + q.X) / 2; p.X < q.X || p.X-q.X > 1e-6 && !near((p.Y+q.Y)/2, f(x), 1e-3*r.Height) {
			t.Errorf("the outline from %v to %v misses the aggregate, %v", q, p, f(x))
		}
	}
	for _, method := range fuzzy.Defuzzifiers() {
		s.Outputs[0].Defuzzifier = method
		if !method.Weighted() {
			expect(t, s, r.By[method], 0)
		}
	}
	if t.Failed() {
		t.Log(describe(s))
	}
}

func TestAgainstDenseIntegration(t *testing.T) {
	for name, last := range map[string]fuzzy.Shape{"straight": fuzzy.Points, "smooth": fuzzy.Concave} {
		t.Run(name, func(t *testing.T) {
			eachTrial(t, 1, func(t *testing.T, g generator) { checkAgainstDense(t, g.mamdani(last, g.IntN(2) == 0)) })
		})
	}
}

// Rounding makes a smooth peak level at 1, which is not saturation.
func TestSumsThatOnlyTouchOne(t *testing.T) {
	for _, aggregation := range []fuzzy.SNorm{fuzzy.BoundedSum, fuzzy.NilpotentMaximum} {
		for _, rules := range []string{"if x is any then y is a", "if x is any then y is a with 0.5\nif x is any then y is b with 0.5"} {
			s := withRules(t, &fuzzy.System{
				Inputs: []fuzzy.Variable{variable("x", 0, 1)},
				Outputs: []fuzzy.Output{{Aggregation: aggregation, Variable: variable("y", 0, 10,
					term("a", fuzzy.Gaussian, 10, 1.8298204870964725), term("b", fuzzy.Gaussian, 10, 3))}},
			}, rules)
			s.Blocks[0].Implication = fuzzy.Product
			checkAgainstDense(t, s)
		}
	}
}

// Many rules on few sets take the routes that search the strengths.
func TestCrowdsAgainstDenseIntegration(t *testing.T) {
	for i, implication := range fuzzy.TNorms() {
		for j, aggregation := range fuzzy.SNorms() {
			t.Run(fmt.Sprint(implication, ",", aggregation), func(t *testing.T) {
				t.Parallel()
				g := generator{rand.New(rand.NewPCG(uint64(i), uint64(j)))}
				s := g.mamdani(fuzzy.Points, true)
				b, o, rules := &s.Blocks[0], &s.Outputs[0], 12
				if implication == fuzzy.BoundedDifference {
					rules = 120
				}
				o.Terms = []fuzzy.Term{term("a", fuzzy.Triangle, 0, 2, 7), term("b", fuzzy.Trapezoid, 4, 8, 9, 10)}
				b.Implication, o.Aggregation, b.Rules = implication, aggregation, nil
				for range rules {
					b.Rules = append(b.Rules, fuzzy.Rule{
						If: fuzzy.Condition{Variable: "x"}, Weight: 0.6 * math.Pow(g.Float64(), 4),
						Then: []fuzzy.Conclusion{{Variable: "y", Term: pick(g, "a", "b")}},
					})
				}
				checkAgainstDense(t, s)
			})
		}
	}
}

// The kernels trust wide stretches on few samples, so they are tried at many strengths.
func TestCoarseCellsMatchTheFinest(t *testing.T) {
	for _, c := range generatedSystems(t) {
		if strings.HasPrefix(c.name, "smooth/") {
			t.Run(c.name, func(t *testing.T) {
				o := c.system.Outputs[0]
				sameOutputs(t, c.system, c.system, *trials, 1e-6*(o.Max-o.Min)/2)
			})
		}
	}
}

// Shrinking the sets a millionfold about a point must shrink the answer alike.
func TestNarrowSets(t *testing.T) {
	eachTrial(t, 1, func(t *testing.T, g generator) {
		strengths := []float64{pick(g, 1, 1e-30) * g.Float64(), pick(g, 1, 1e-30) * g.Float64()}
		shape, centres, width := pick(g, fuzzy.Gaussian, fuzzy.Cosine, fuzzy.Spike), []float64{g.Float64(), g.Float64()}, 0.1+g.Float64()
		centroid := func(scale float64) float64 {
			s := withRules(t, &fuzzy.System{
				Inputs: []fuzzy.Variable{variable("x", 0, 1)},
				Outputs: []fuzzy.Output{{Variable: variable("y", -70, 100,
					term("a", shape, scale*centres[0], scale*width), term("b", shape, scale*centres[1], scale*width/3))}},
			}, fmt.Sprintf("if x is any then y is a with %v\nif x is any then y is b with %v", strengths[0], strengths[1]))
			y := []float64{0}
			compile(t, s).Evaluate([]float64{0}, y)
			return y[0] / scale
		}
		if wide, narrow := centroid(1), centroid(1e-6); !near(wide, narrow, 1e-5) {
			t.Errorf("%s at %v: %v when wide, but %v when narrow", shape, strengths, wide, narrow)
		}
	})
}

// sameOutputs holds one system's Evaluate to another's Explain.
func sameOutputs(t *testing.T, evaluated, explained *fuzzy.System, rows int, tolerance float64) {
	t.Helper()
	fast, plain, outputs := compile(t, evaluated), compile(t, explained), make([]float64, len(evaluated.Outputs))
	for _, row := range randomRows(explained, rows) {
		fast.Evaluate(row, outputs)
		ex, err := plain.Explain(row)
		if err != nil {
			t.Fatal(err)
		}
		for i, r := range ex.Outputs {
			// A formula's 1 − μ loses a set that is fainter than rounding.
			if faint := evaluated != explained && r.Area < 1e-6; !near(outputs[i], r.Value, tolerance) && (!faint || r.Aggregate == nil) {
				t.Fatalf("output %d at %v is %v, want %v\n%s", i+1, row, outputs[i], r.Value, describe(explained))
			}
		}
	}
}

func TestKernelsMatchThePlainRoute(t *testing.T) {
	eachTrial(t, 2, func(t *testing.T, g generator) {
		s := g.system()
		sameOutputs(t, s, s, 6, 1e-6)
	})
}

func TestRandomRoundTrips(t *testing.T) {
	eachTrial(t, 1, func(t *testing.T, g generator) {
		s := g.system()
		for _, f := range formats {
			if back := roundTrip(t, f, s); back != nil {
				sameOutputs(t, back, s, 6, 1e-4)
			}
		}
	})
}
