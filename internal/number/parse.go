package number

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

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
