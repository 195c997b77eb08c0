// Package number writes numbers for people and reads the numbers that they type.
package number

import (
	"math"
	"strconv"
	"strings"
)

// Significant digits on the screen, and in traces and results.
const (
	ScreenDigits = 5
	ReportDigits = 9
)

var typography = strings.NewReplacer("-", "−", "+Inf", "∞", "Inf", "∞")

// Round writes x with at most the given significant digits. It keeps every
// digit of the whole part, so that a tour of 19982859 is not 19983000.
func Round(x float64, digits int) string {
	size := math.Abs(x)
	switch {
	case x == 0:
		return "0"
	case size < 1e-5 || size >= 1e15 || math.IsNaN(x):
		return strconv.FormatFloat(x, 'g', digits, 64)
	}
	decimals := max(0, digits-1-int(math.Floor(math.Log10(size))))
	text := strconv.FormatFloat(x, 'f', decimals, 64)
	if decimals > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// Exact writes the shortest text that reads back as x.
func Exact(x float64) string {
	if x == 0 {
		return "0"
	}
	if size := math.Abs(x); size >= 1e-5 && size < 1e15 {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

// Show writes x for the screen, with a real minus sign.
func Show(x float64) string { return ShowDigits(x, ScreenDigits) }

// ShowDigits is Show with a chosen precision.
func ShowDigits(x float64, digits int) string {
	if math.IsNaN(x) {
		return "undefined"
	}
	return typography.Replace(Round(x, digits))
}

// DigitsApart is how many digits it takes to show two numbers as different, if they are.
func DigitsApart(a, b float64) int {
	digits := ScreenDigits
	for a != b && digits < 17 && Round(a, digits) == Round(b, digits) {
		digits++
	}
	return digits
}

// Apart shows two numbers that are being compared.
func Apart(a, b float64) (string, string) {
	digits := DigitsApart(a, b)
	return ShowDigits(a, digits), ShowDigits(b, digits)
}

// Kept writes a result and, if a limit or rounding replaced it, the value that was used.
func Kept(result, used float64) string {
	if result == used {
		return Show(used)
	}
	free, bound := Apart(result, used)
	return free + ", kept at " + bound
}

// Difference writes (a − b), with enough digits for the difference itself to keep three. A line does not break inside it.
func Difference(a, b float64) string {
	digits := ScreenDigits
	if lost := math.Log10(max(math.Abs(a), math.Abs(b)) / math.Abs(a-b)); lost < 12 {
		digits = max(digits, 3+int(math.Ceil(lost)))
	}
	second := ShowDigits(b, digits)
	if b < 0 {
		second = "(" + second + ")"
	}
	return "(" + ShowDigits(a, digits) + "\u00a0−\u00a0" + second + ")"
}

// Operand is Show with brackets round a negative number, for use inside a formula.
func Operand(x float64) string {
	if x < 0 {
		return "(" + Show(x) + ")"
	}
	return Show(x)
}

// Tuple writes a vector as (a, b, c), eliding the middle of a long one.
func Tuple(v []float64) string {
	separator := ", "
	if short := 4; len(v) <= short {
		separator = ",\u00a0" // A line breaks inside it only if it must.
	}
	return "(" + Series(len(v), separator, func(i int) string { return Show(v[i]) }) + ")"
}

// Series joins n terms, eliding the middle when there are too many to read.
func Series(n int, separator string, term func(i int) string) string {
	const most = 8
	var terms []string
	for i := 0; i < n; i++ {
		if n > most && i == most-2 {
			terms = append(terms, "…")
			i = n - 1
		}
		terms = append(terms, term(i))
	}
	return strings.Join(terms, separator)
}

// Subscript writes n in subscript digits.
func Subscript(n int) string {
	return strings.Map(func(digit rune) rune { return '₀' + digit - '0' }, strconv.Itoa(n))
}

// Count writes "1 point" or "3 points".
func Count(n int, singular, plural string) string {
	if n == 1 {
		return "1 " + singular
	}
	return strconv.Itoa(n) + " " + plural
}
