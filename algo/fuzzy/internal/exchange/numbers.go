package exchange

import (
	"fmt"
	"strconv"
	"strings"
)

// Number reads a number, which may be nan or inf.
func Number(text string) (float64, error) {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, fmt.Errorf("%s is not a number", Excerpt(text))
	}
	return x, nil
}

// Numbers reads each word with parse.
func Numbers(words []string, parse func(string) (float64, error)) ([]float64, error) {
	var numbers []float64
	for _, word := range words {
		x, err := parse(word)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, x)
	}
	return numbers, nil
}

// Count reads a whole number that is not negative.
func Count(text string) (int, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil || n < 0 {
		return 0, fmt.Errorf("%s is not a count", Excerpt(text))
	}
	return int(n), nil
}

// FormatNumbers writes numbers so that they read back exactly, with spaces between.
func FormatNumbers(numbers ...float64) string {
	words := make([]string, len(numbers))
	for i, x := range numbers {
		words[i] = strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(x, 'g', -1, 64), "+"))
	}
	return strings.Join(words, " ")
}
