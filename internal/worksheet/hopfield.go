package worksheet

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/hopfield"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const hopfieldUnits, hopfieldPatterns = 5, 3

// hopfieldDraw takes the first update of a shuffled sweep, if it flips its unit and the patterns all differ.
func hopfieldDraw(random *rand.Rand) *exercise {
	var drawn []hopfield.Pattern
	for len(drawn) <= hopfieldPatterns {
		p := hopfield.Random(hopfieldUnits, random)
		if !slices.ContainsFunc(drawn, func(q hopfield.Pattern) bool { return slices.Equal(p, q) || slices.Equal(p.Inverse(), q) }) {
			drawn = append(drawn, p)
		}
	}
	after, err := hopfield.New(drawn[1:], drawn[0], hopfield.Shuffled, random.Uint64())
	if err != nil {
		return nil
	}
	for range hopfieldPatterns {
		after.Step()
	}
	before := after.Clone()
	if after.Step(); after.Flips == 0 {
		return nil
	}
	return hopfieldExercise(before, after)
}

func showWhole[N int | int8](n N) string { return show(float64(n)) }

func times[A, B int | int8](a A, b B) string { return operand(float64(a)) + "·" + operand(float64(b)) }

func hopfieldExercise(before, after *hopfield.Run) *exercise {
	unit, sub := after.Unit, number.Subscript(after.Unit+1)
	e := &exercise{title: "One Hopfield update", start: hopfieldRing(before.State, unit), end: hopfieldRing(after.State, unit)}
	e.say("A Hopfield network has %d units, each +1 or −1. Store the %d patterns by Hebb's rule: wᵢⱼ is the sum of xᵢ·xⱼ over the patterns, and wᵢᵢ = 0.", hopfieldUnits, hopfieldPatterns)
	e.say("The energy E of a state s is minus the sum of wᵢⱼ·sᵢ·sⱼ over the pairs i < j. Find it for the given state.")
	e.say("Then update unit %d alone. Its field h is the sum of wᵢⱼ·sⱼ over the other units j. It becomes +1 if h > 0 and −1 if h < 0, and stays if h = 0. Find the new energy.", unit+1)
	e.say("Do not round: every number is whole.")

	units := series(hopfieldUnits, func(i int) string { return strconv.Itoa(i + 1) })
	given, weights := table{header: row("unit", units)}, table{header: row("wᵢⱼ", units), labels: 1}
	for p, pattern := range before.Patterns {
		given.add(row("pattern "+letter(p), each(pattern, showWhole))...)
	}
	given.add(row("state s", each(before.State, showWhole))...)

	e.head("Weights, with wⱼᵢ the same as wᵢⱼ")
	var pairs []float64
	var pulls []string
	for i, s := range before.State {
		own := before.Weights(i)
		weights.add(row(units[i], each(own, showWhole))...)
		if i != unit {
			pulls = append(pulls, times(own[unit], s))
		}
		for j := i + 1; j < hopfieldUnits; j++ {
			products := each(before.Patterns, func(x hopfield.Pattern) string { return times(x[i], x[j]) })
			e.work("w%s%s = %s = %s", number.Subscript(i+1), number.Subscript(j+1), strings.Join(products, " + "), showWhole(own[j]))
			pairs = append(pairs, float64(own[j]*int(s*before.State[j])))
		}
	}
	now := after.State[unit]
	e.head("Energy, with the pairs in the same order")
	e.work("E = −(%s) = %s", sum(pairs), showWhole(before.Energy))
	e.head("The update")
	e.work("h%s = %s = %s", sub, strings.Join(pulls, " + "), showWhole(after.Field))
	e.work("So s%s becomes %s. The energy changes by minus the change of s%[1]s times h%[1]s.", sub, showWhole(now))
	e.head("new E = %s − (%s − %s)·%s = %s", showWhole(before.Energy), showWhole(now), operand(float64(after.Was)), operand(float64(after.Field)), showWhole(after.Energy))

	e.givens = []table{given}
	e.answers = []table{weights, {
		header: []string{"unit", "E before", "field h", "new s" + sub, "E after"}, labels: 1,
		rows: [][]string{row(units[unit], each([]int{before.Energy, after.Field, int(now), after.Energy}, showWhole))},
	}}
	return e
}

// hopfieldRing draws the units in a ring, with heavy links to the one that is updated.
func hopfieldRing(state hopfield.Pattern, unit int) figure {
	place := func(i int) plotting.XY {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(state)))
		return plotting.XY{X: sin, Y: cos}
	}
	var links, nodes []plotting.Mark
	for i, s := range state {
		for j := range i {
			stroke := plotting.Stroke{Ink: plotting.Muted, Weight: 0.4}
			if i == unit || j == unit {
				stroke = plotting.Stroke{}
			}
			links = append(links, plotting.Segments{Ends: []plotting.XY{place(i), place(j)}, Stroke: stroke})
		}
		nodes = append(nodes, plotting.Node{At: place(i), Text: indexed("s")(i) + " = " + showWhole(s), Bold: i == unit, Shade: 0.1 * float64(1+s)})
	}
	ring := plane(-1.5, 1.5, links, nodes)
	ring.Plots[0].Bare = true
	return ring
}
