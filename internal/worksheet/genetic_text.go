package worksheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/evolve/genetic"
)

func fromOne(i int) string { return strconv.Itoa(i + 1) }

func (g *generation) exercise() *exercise {
	origins := g.Origins()
	e := &exercise{title: "One GA generation", start: g.figure(g.Parents, letter), end: g.figure(g.Population, func(i int) string {
		if origins[i].Child == genetic.None {
			return letter(origins[i].Survivor)
		}
		return fromOne(origins[i].Child)
	})}
	g.instruct(e)
	e.head("The old generation")
	old := table{caption: "The old generation", header: []string{"individual", "bits", "x", "f"}, labels: 2}
	for i, genes := range g.Parents {
		old.add(append([]string{letter(i)}, g.score(e, letter(i), genes)...)...)
	}
	g.pick(e, &old)
	choices := table{caption: "The random choices", header: []string{"child", "draw", "crossover", "flip bits"}}
	brood := table{caption: "The children", header: []string{"child", "parent", "crossed", "mutated", "x", "f"}, labels: 1}
	for i, m := range g.mutations {
		c, flips := g.crosses[i/2], "none"
		if len(m.Changes) > 0 {
			flips = strings.Join(each(flipped(m), fromOne), ", ")
		}
		choices.add(fromOne(i), drawText(g.picks[i]), crossText(c), flips)
		e.head("Child %d", i+1)
		e.work("%s with %s, %s, gives %s. Bits flipped: %s.", cutText(c.Parents[i%2], c.Cuts), cutText(c.Parents[1-i%2], c.Cuts), crossText(c), cutText(m.Before, c.Cuts), flips)
		brood.add(append([]string{fromOne(i), letter(g.picks[i].Parent), bitsText(m.Before)}, g.score(e, "Child "+fromOne(i), m.After)...)...)
	}
	e.head("The new generation")
	for i, origin := range origins {
		if origin.Child == genetic.None {
			e.work("%s, the best of the old, takes the place of child %d, the worst.", letter(origin.Survivor), i+1)
		}
	}
	e.work("sum of f = %s = %s", sum(each(g.Costs, func(cost float64) float64 { return -cost })), show(-floats.Sum(g.Costs)))
	e.givens, e.answers = []table{listOf(g.Parents), choices}, []table{old, brood, g.totals()}
	return e
}

func listOf(population [][]float64) table {
	return table{header: row("individual", series(len(population), letter)), rows: [][]string{row("bits", each(population, bitsText))}}
}

func (g *generation) instruct(e *exercise) {
	e.say("Maximise f(x) = x·(%s − x) for whole x from 0 to %d. Bits count from 1 at the left, which is the most significant.", show(float64(g.arch)), largestX)
	if g.coded.Gray {
		e.say("The bits are a Gray code: each binary digit of x is the exclusive or of the bits up to and including its place.")
	} else {
		e.say("The bits are x in binary.")
	}
	const spin = " Find the running sums of the weights, from A. A draw r picks the first individual whose running sum is above r times the total."
	switch g.Config.Selection {
	case genetic.Roulette:
		e.say("Pick each child's parent by roulette, in which an individual's weight is its f." + spin)
	case genetic.Rank:
		e.say("Pick each child's parent by rank: the weights are 1 for the lowest f up to %d for the highest."+spin, geneticPopulation)
	case genetic.Tournament:
		e.say("Pick each child's parent by a tournament: of the two that were drawn, the one with the higher f.")
	}
	exchanged := map[genetic.Crossover]string{genetic.OnePoint: "after the cut", genetic.NPoint: "between the two cuts", genetic.Uniform: "that are listed"}
	e.say("Each child starts as a copy of its parent. Children 1 and 2 then exchange the bits %s, and so do 3 and 4. Mutation then flips the listed bits.", exchanged[g.Config.Crossover])
	if g.Config.Replacement == genetic.Elitist {
		e.say("The children are the new generation, except that the best of the old one takes the place of the worst child. Do not round.")
	} else {
		e.say("The children are the new generation. Do not round.")
	}
}

// score works out a chromosome's fitness, and returns its cells.
func (g *generation) score(e *exercise, name string, genes []float64) []string {
	x := g.x(genes)
	var powers []float64
	for bit := 1 << (geneticBits - 1); bit > 0; bit /= 2 {
		powers = append(powers, float64(int(x)&bit))
	}
	bits := bitsText(genes)
	if g.coded.Gray {
		bits += fmt.Sprintf(", in binary %0*b", geneticBits, int(x))
	}
	e.work("%s is %s; x = %s = %s; f = %[4]s·(%s − %[4]s) = %[6]s", name, bits, sum(powers), show(x), show(float64(g.arch)), show(g.fitness(x)))
	return []string{bitsText(genes), show(x), show(g.fitness(x))}
}

// pick works out the parents, and adds the wheel to the old generation's table.
func (g *generation) pick(e *exercise, old *table) {
	e.head("Selection")
	running := floats.CumSum(make([]float64, len(g.wheel.Weights)), g.wheel.Weights)
	if len(running) > 0 {
		old.header = append(old.header, "weight", "running sum")
	}
	for i, total := range running {
		old.rows[i] = append(old.rows[i], show(g.wheel.Weights[i]), show(total))
	}
	for i, p := range g.picks {
		if r := hundredths(p.Pointer); p.Rivals == nil {
			e.work("Child %d: %s·%s = %s; the first sum above that is %s's %s", i+1, show(r), show(g.wheel.Total), show(r*g.wheel.Total), letter(p.Parent), show(running[p.Parent]))
		} else {
			e.work("Child %d: of %s, %s wins, as %s > %s", i+1, drawText(p), letter(p.Parent), show(-g.ParentCosts[p.Parent]), show(-g.ParentCosts[p.Rivals[0]+p.Rivals[1]-p.Parent]))
		}
	}
}

func drawText(p genetic.Pick) string {
	if p.Rivals != nil {
		return strings.Join(each(p.Rivals, letter), " and ")
	}
	return show(hundredths(p.Pointer))
}

func crossText(c genetic.Cross) string {
	if c.Kind == genetic.Uniform {
		return "bits " + strings.Join(each(c.Exchanged, fromOne), ", ")
	}
	return "cut after bit " + strings.Join(each(c.Cuts, strconv.Itoa), " and ")
}

func cutText(genes []float64, cuts []int) string {
	marks := each(genes, show)
	for _, cut := range slices.Backward(cuts) {
		marks = slices.Insert(marks, cut, "|")
	}
	return strings.Join(marks, "")
}
