package worksheet

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestAGenerationCanBeReworked(t *testing.T) {
	for _, recipe := range []string{
		"ga-goldberg", "ga-goldberg,selection=rank,crossover=n-point,coding=gray", "ga-goldberg,selection=tournament,crossover=uniform,replacement=elitist",
	} {
		t.Run(recipe, func(t *testing.T) { reread(t, open(t, recipe).Lesson()) })
	}
}

func (s student) genetic() [][][]string {
	c := numbers(s.read("x·(", " − x"))[0]
	score := func(bits string) (x, f float64) {
		n, _ := strconv.ParseUint(bits, 2, 8)
		for shifted := n >> 1; s.told("Gray") && shifted > 0; shifted >>= 1 {
			n ^= shifted
		}
		return float64(n), float64(n) * (c - float64(n))
	}
	parents, choices := s.givens[0].rows[0][1:], s.givens[1].rows
	fitness := each(parents, func(bits string) float64 { _, f := score(bits); return f })
	var old, brood [][]string
	var running, next []float64
	var total, oldSum, newSum float64
	for i, bits := range parents {
		x, f := score(bits)
		cells, weight := append([]string{letter(i)}, line(bits, x, f)...), f
		if s.told("by rank") {
			weight = float64(1 + slices.Index(slices.Sorted(slices.Values(fitness)), f))
		}
		if total, oldSum = total+weight, oldSum+f; !s.told("tournament") {
			cells = append(cells, written(weight), written(total))
		}
		old, running = append(old, cells), append(running, total)
	}
	picked := each(choices, func(cells []string) int {
		if a, b, duel := strings.Cut(cells[1], " and "); duel {
			return slices.Index(fitness, max(fitness[a[0]-'A'], fitness[b[0]-'A']))
		}
		return slices.IndexFunc(running, func(sum float64) bool { return sum > numbers(cells[1])[0]*total })
	})
	for i, cells := range choices {
		bits, listed := []byte(parents[picked[i]]), numbers(cells[2])
		for b := range bits {
			place := float64(b + 1)
			if s.told("after the cut") && place > listed[0] || s.told("between the two") && place > listed[0] && place <= listed[1] || s.told("that are listed") && slices.Contains(listed, place) {
				bits[b] = parents[picked[i^1]][b]
			}
		}
		crossed := string(bits)
		for _, place := range numbers(cells[3]) {
			bits[int(place)-1] ^= 1
		}
		x, f := score(string(bits))
		brood, next, newSum = append(brood, append([]string{cells[0], letter(picked[i]), crossed}, line(string(bits), x, f)...)), append(next, f), newSum+f
	}
	if s.told("takes the place of the worst child") {
		newSum += slices.Max(fitness) - slices.Min(next)
	}
	return [][][]string{old, brood, {line("sum of f", oldSum, newSum)}}
}
