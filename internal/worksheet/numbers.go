package worksheet

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"aiviz/internal/number"
)

const halvesRule = "A half rounds away from zero."

// show writes all the digits of a short decimal, without the residue of binary arithmetic.
func show(x float64) string { return number.ShowDigits(number.Snap(x, 1e-11), 12) }

func operand(x float64) string {
	if text := show(x); !strings.HasPrefix(text, "−") {
		return text
	}
	return "(" + show(x) + ")"
}

func each[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

func tuple(v []float64) string { return "(" + strings.Join(each(v, show), ", ") + ")" }

func sum(terms []float64) string { return strings.Join(each(terms, operand), " + ") }

// squares writes out a squared distance in the plane.
func squares(a, b []float64) string {
	return difference(a[0], b[0]) + "² + " + difference(a[1], b[1]) + "²"
}

// round rounds as a person does, for whom 0.285 is exactly a half.
func round(x float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(number.Snap(x*scale, 1e-7)) / scale
}

func hundredths(x float64) float64 { return round(x, 2) }

func same(a, b float64) bool { return math.Abs(a-b) < 1e-10 }

// exact reports whether x has no more than the given decimals.
func exact(x float64, decimals int) bool { return same(x, round(x, decimals)) }

// equals ends a formula with its rounded value, and says whether digits were lost.
func equals(x float64, decimals int) string {
	if exact(x, decimals) {
		return "= " + show(round(x, decimals))
	}
	return "≈ " + show(round(x, decimals))
}

// handy reads a setting's number, and replaces one that is awkward to work with.
func handy(text string, least, most, otherwise float64) float64 {
	if x, err := number.Parse(text); err == nil && x >= least && x <= most && exact(x, 2) {
		return x
	}
	return otherwise
}

// lead is how far the least value lies below all the others.
func lead(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	if len(sorted) < 2 {
		return math.Inf(1)
	}
	return sorted[1] - sorted[0]
}

func between(random *rand.Rand, least, most int) float64 {
	return float64(least + random.IntN(most-least+1))
}

// lattice draws different points of the plane with whole coordinates.
func lattice(random *rand.Rand, count, least, most int) (rows [][]float64) {
	for len(rows) < count {
		p := []float64{between(random, least, most), between(random, least, most)}
		if !slices.ContainsFunc(rows, func(q []float64) bool { return slices.Equal(p, q) }) {
			rows = append(rows, p)
		}
	}
	return rows
}

// crowded reports whether two of the points are less than a distance apart, which would make a figure hard to read.
func crowded(rows [][]float64, distance float64) bool {
	return slices.ContainsFunc(rows, func(p []float64) bool { return lead(distancesTo(p, rows)) < distance*distance })
}

func letter(i int) string { return string(rune('A' + i)) }

// indexed names the i-th of a kind, counting from 1 as the page does.
func indexed(stem string) func(int) string {
	return func(i int) string { return stem + number.Subscript(i+1) }
}

func series(count int, name func(int) string) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = name(i)
	}
	return names
}

func row(label string, cells []string) []string { return append([]string{label}, cells...) }

// listing is a table of named points.
func listing(kind string, name func(int) string, rows [][]float64) table {
	return table{header: row(kind, series(len(rows), name)), rows: [][]string{row("at", each(rows, tuple))}}
}

func difference(a, b float64) string { return "(" + show(a) + " − " + operand(b) + ")" }
