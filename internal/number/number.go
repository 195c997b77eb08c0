// Package number writes numbers for people and reads the numbers that they type.
package number

import (
	"fmt"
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

func exponentOf(x float64) int { return int(math.Floor(math.Log10(x) + 1e-9)) }

// PowerOfTen is the largest power of ten that is at most x.
func PowerOfTen(x float64) float64 { return math.Pow10(exponentOf(x)) }

// Snap rounds x to the largest power of ten that is at most grain, so that a
// dragged value has no more digits than the hand can mean.
func Snap(x, grain float64) float64 {
	if !(grain > 1e-300) || math.IsInf(grain, 0) {
		return x
	}
	if exponent := exponentOf(grain); exponent < 0 {
		return math.Round(x*math.Pow10(-exponent)) / math.Pow10(-exponent)
	}
	return math.Round(x/PowerOfTen(grain)) * PowerOfTen(grain)
}

// Sum adds two decimal numbers without the residue of binary arithmetic: 0.1 + 0.2 is 0.3.
func Sum(a, b float64) float64 { return Snap(a+b, 1e-13*max(math.Abs(a), math.Abs(b))) }

// Parse reads a finite number, with a decimal point or comma.
func Parse(text string) (float64, error) {
	plain := strings.NewReplacer(",", ".", "−", "-").Replace(strings.TrimSpace(text))
	x, err := strconv.ParseFloat(plain, 64)
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
		return 0, fmt.Errorf("%q is not a number", text)
	}
	return x, nil
}

// ParseList reads numbers separated by spaces, semicolons or commas. A comma
// is a decimal comma only inside an item of a list that is separated otherwise.
func ParseList(text string) ([]float64, error) {
	items := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\n;[]()", r) })
	commasSeparate := len(items) == 1 && !strings.Contains(text, ";") || strings.Contains(text, ".")
	if commasSeparate && !strings.Contains(text, ".") && strings.Count(strings.Trim(items[0], ","), ",") == 1 && !strings.Contains(text, ",-") && !strings.Contains(text, "[") {
		return nil, fmt.Errorf("%q could be one number or two: write a decimal point, or a space between them", text)
	}
	var list []float64
	for _, item := range items {
		parts := []string{strings.Trim(item, ",")}
		if !commasSeparate && strings.Contains(parts[0], ",") && strings.Contains(text, ", ") {
			return nil, fmt.Errorf("in %q commas both separate numbers and mark decimals: write decimal points", text)
		}
		if commasSeparate {
			parts = strings.Split(parts[0], ",")
		}
		for _, part := range parts {
			if part == "" {
				continue
			}
			x, err := Parse(part)
			if err != nil {
				return nil, err
			}
			list = append(list, x)
		}
	}
	return list, nil
}

// List writes numbers as [a, b, c], which both ParseList and TOML read back exactly.
func List(v []float64) string { return "[" + join(v, ", ") + "]" }

// Spaced writes numbers in the shortest form that ParseList reads back exactly.
func Spaced(v []float64) string { return join(v, " ") }

func join(v []float64, separator string) string {
	items := make([]string, len(v))
	for i, x := range v {
		items[i] = Exact(x)
	}
	return strings.Join(items, separator)
}
