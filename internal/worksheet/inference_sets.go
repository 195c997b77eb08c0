package worksheet

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/fuzzy"
)

// strip is the part of a set under one straight side.
type strip struct {
	label    string
	from, to fuzzy.Point
}

func (s strip) area() float64 { return (s.to.X - s.from.X) * (s.from.Y + s.to.Y) / 2 }

// sixMoments is six times the moment, which unlike the moment has a last digit.
func (s strip) sixMoments() float64 {
	return (s.to.X - s.from.X) * (s.from.X*(2*s.from.Y+s.to.Y) + s.to.X*(s.from.Y+2*s.to.Y))
}

// stripsOf cuts a set at its corners, and reports false unless they are short numbers.
func (n *inference) stripsOf(outline []fuzzy.Point) (strips []strip, ok bool) {
	for i := 1; i < len(outline); i++ {
		s := strip{from: outline[i-1], to: outline[i]}
		if same(s.area(), 0) {
			continue
		}
		if last := len(strips) - 1; last >= 0 && strips[last].continuedBy(s) {
			strips[last].to = s.to
		} else {
			strips = append(strips, s)
		}
	}
	for i := range strips {
		for _, p := range []*fuzzy.Point{&strips[i].from, &strips[i].to} {
			if !exact(p.X, n.decimals-1) || !exact(p.Y, 3) {
				return nil, false
			}
			*p = fuzzy.Point{X: round(p.X, n.decimals-1), Y: round(p.Y, 3)}
		}
	}
	return strips, true
}

func (s strip) continuedBy(next strip) bool {
	slope := func(s strip) float64 { return (s.to.Y - s.from.Y) / (s.to.X - s.from.X) }
	return same(s.to.X, next.from.X) && same(s.to.Y, next.from.Y) && same(slope(s), slope(next))
}

// concludeBySets finishes a Mamdani inference.
func (n *inference) concludeBySets(e *exercise) (formula string, value float64, ok bool) {
	implication := "Each rule that fires cuts its output set off at the height w."
	if n.block.Implication == fuzzy.Product {
		implication = "Each rule that fires multiplies its output set by w."
	}
	if n.output.Defuzzifier == fuzzy.CentreOfSums {
		e.say("%s The answer is the centre of sums: each rule's set counts in full, also where they overlap.", implication)
		var all []strip
		for _, im := range n.result.Implied {
			strips, ok := n.stripsOf(im.Outline())
			if !ok {
				return "", 0, false
			}
			for _, s := range strips {
				s.label = fmt.Sprint("rule ", im.Rule+1)
				all = append(all, s)
			}
		}
		return n.centre(e, "each set", all)
	}
	e.say("%s The aggregate set is %s at each x.", implication, map[fuzzy.SNorm]string{
		fuzzy.Maximum: "the highest of these", fuzzy.Sum: "the sum of these", fuzzy.BoundedSum: "the sum of these, but at most 1,",
	}[n.output.Aggregation])
	if n.output.Defuzzifier != fuzzy.Centroid && n.output.Defuzzifier != fuzzy.Bisector {
		return n.maxima(e)
	}
	strips, ok := n.stripsOf(n.result.Aggregate)
	if !ok {
		return "", 0, false
	}
	for i := range strips {
		strips[i].label = strconv.Itoa(i + 1)
	}
	if n.output.Defuzzifier == fuzzy.Bisector {
		return n.bisector(e, strips)
	}
	e.task[len(e.task)-1] += " The answer is its centroid."
	return n.centre(e, "it", strips)
}

// measure tabulates the strips with their areas, and returns the total.
func measure(e *exercise, what string, strips []strip) float64 {
	e.say("Cut %s at its corners into strips, from the left, leaving out those of height 0. "+
		"The strip under the line from (x₁, y₁) to (x₂, y₂) has the area A = (x₂ − x₁)·(y₁ + y₂)/2.", what)
	e.head("Areas")
	t := table{header: []string{"strip", "x₁", "y₁", "x₂", "y₂", "A"}, spare: 1}
	for _, s := range strips {
		t.add(row(s.label, each([]float64{s.from.X, s.from.Y, s.to.X, s.to.Y, s.area()}, show))...)
		e.work("%s: A = %s·(%s + %s)/2 = %s", s.label, difference(s.to.X, s.from.X), show(s.from.Y), show(s.to.Y), show(s.area()))
	}
	e.answers = append(e.answers, t)
	areas := each(strips, strip.area)
	e.work("ΣA = %s = %s", sum(areas), show(floats.Sum(areas)))
	return floats.Sum(areas)
}

func (n *inference) centre(e *exercise, what string, strips []strip) (formula string, value float64, ok bool) {
	area := measure(e, what, strips)
	e.task[len(e.task)-1] += " Six times its moment is S = (x₂ − x₁)·(x₁·(2·y₁ + y₂) + x₂·(y₁ + 2·y₂)). The answer is ΣS/(6·ΣA)."
	e.head("Six times the moments")
	t := &e.answers[len(e.answers)-1]
	t.header = append(t.header, "S")
	for i, s := range strips {
		t.rows[i] = append(t.rows[i], show(s.sixMoments()))
		e.work("%s: S = %s·(%s·(2·%s + %s) + %s·(%[4]s + 2·%[5]s)) = %[7]s", s.label, difference(s.to.X, s.from.X),
			operand(s.from.X), show(s.from.Y), show(s.to.Y), operand(s.to.X), show(s.sixMoments()))
	}
	moments := each(strips, strip.sixMoments)
	total := floats.Sum(moments)
	e.work("ΣS = %s = %s", sum(moments), show(total))
	return show(total) + "/(6·" + show(area) + ")", total / (6 * area), true
}

// bisector accepts only an answer under a level side, which needs no square root.
func (n *inference) bisector(e *exercise, strips []strip) (formula string, value float64, ok bool) {
	e.task[len(e.task)-1] += " The answer is its bisector: the x that has half of the area on each side."
	half, before := measure(e, "it", strips)/2, 0.0
	i := slices.IndexFunc(strips, func(s strip) bool { return s.from.X < n.result.Value && n.result.Value < s.to.X })
	if i < 0 || strips[i].from.Y != strips[i].to.Y {
		return "", 0, false
	}
	for _, s := range strips[:i] {
		before += s.area()
	}
	e.work("Half of the area is %s. It is reached in strip %d, which has an area of %s to its left.", show(half), i+1, show(before))
	start := strips[i].from
	return show(start.X) + " + " + difference(half, before) + "/" + show(start.Y), start.X + (half-before)/start.Y, true
}

// maxima accepts only a single top, clearly above the rest, on which the mean and the centre of maxima agree.
func (n *inference) maxima(e *exercise) (formula string, value float64, ok bool) {
	top, height := n.result.Plateaus, n.result.Height
	if len(top) != 1 || !exact(top[0].From, n.decimals) || !exact(top[0].To, n.decimals) || !exact(height, 3) ||
		slices.ContainsFunc(n.result.Aggregate, func(p fuzzy.Point) bool { return !same(p.Y, height) && math.Abs(p.Y-height) < 0.02 }) {
		return "", 0, false
	}
	from, to := top[0].From, top[0].To
	place := "middle"
	formula, value = "("+sum([]float64{from, to})+")/2", (from+to)/2
	switch n.output.Defuzzifier {
	case fuzzy.SmallestOfMaxima:
		place, formula, value = "left end", show(from), from
	case fuzzy.LargestOfMaxima:
		place, formula, value = "right end", show(to), to
	}
	e.say("Find the stretch on which it is highest. The answer is the %s of that stretch.", place)
	e.head("Maxima")
	e.work("The aggregate set has its greatest height, %s, from %s to %s.", show(height), show(from), show(to))
	e.answers = append(e.answers, table{caption: "Top of the aggregate set", header: []string{"height", "from", "to"}, rows: [][]string{{show(height), show(from), show(to)}}})
	return formula, value, true
}
