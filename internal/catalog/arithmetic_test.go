package catalog

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"aiviz/algo/formula"
	"aiviz/internal/lab"
	"aiviz/internal/timeline"
)

// A student with a calculator must get what the working says.
func TestArithmeticIsTrueAsPrinted(t *testing.T) {
	checked := map[string]int{}
	everyLesson(t, func(t *testing.T, e lab.Experiment) {
		playback, last := explored(t, e, timeline.DefaultLimits())
		for step := 0; step <= last; step += 1 + step/4 {
			checked[e.Lesson().Tab] += checkArithmetic(t, playback.Screen(step).Working.String())
		}
	})
	for _, l := range Labs() {
		if checked[l.Tab] < 30 {
			t.Errorf("only %d equations were read in the %s tab", checked[l.Tab], l.Tab)
		}
	}
}

func TestFalseArithmeticIsNoticed(t *testing.T) {
	for line, holds := range map[string]bool{
		"y = 1/(1 + exp(−0.3)) = 0.57444, so": true, "y = 1/(1 + exp(0.3)) = 0.57444, so": false,
		"w = (4, 4) + 0.3·(−1.48, −1.88) = (3.556, 3.436)": true, "w = (4, 4) + 0.3·(−1.48, 1.88) = (3.556, 3.436)": false,
		"B is new: g = 2 + 1 = 3 ≥ 1": true, "B is new: g = 2 + 1 = 4 ≥ 1": false, "|0.5 − 2|² = 2.25": true, "|0.5 − 2|² = 2.3001": false,
	} {
		if found := equations(line); len(found) == 0 || holds == (falseAmong(found) != nil) {
			t.Errorf("%s gives %v", line, found)
		}
	}
}

// checkArithmetic returns how many equations between numbers the text has.
func checkArithmetic(t *testing.T, text string) (count int) {
	t.Helper()
	for line := range strings.Lines(text) {
		found := equations(line)
		if q := falseAmong(found); q != nil {
			t.Errorf("%s: %v is not %v", strings.TrimSpace(line), q.left.value, q.right.value)
		}
		count += len(found)
	}
	return count
}

// printed is a value, and how far the rounding of its numbers may have moved it.
type printed struct{ value, slack float64 }

type equation struct{ left, right printed }

func falseAmong(all []equation) *equation {
	for _, q := range all {
		if math.Abs(q.left.value-q.right.value) > 1.1*(q.left.slack+q.right.slack)+1e-12 {
			return &q
		}
	}
	return nil
}

var (
	notation     = strings.NewReplacer("−", "-", "·", "*", "×", "*", "²", "^2", "√2", "sqrt(2)", "√", "sqrt", "[", "(", "]", ")", "\u00a0", " ", "\n", "")
	bars         = regexp.MustCompile(`\|([^|]+)\|`)
	tuple        = regexp.MustCompile(`(^|[^a-z])\(([^(),]+(?:, [^(),]+)+)\)`)
	literal      = regexp.MustCompile(`\d+(\.\d+)?(e[-+]\d+)?`)
	clauseEnd    = regexp.MustCompile(`^(?:[:;,.](?: |$)| [<>≤≥] )`)
	trailingWord = regexp.MustCompile(`( \pL+)+$`)
)

func equations(line string) (found []equation) {
	for _, clause := range clauses(notation.Replace(line)) {
		sides := strings.Split(trailingWord.ReplaceAllString(clause, ""), " = ")
		for i := 1; i < len(sides); i++ {
			if _, err := strconv.ParseFloat(sides[i-1], 64); err == nil {
				continue // A user may name a set "5".
			}
			left, right := components(sides[i-1]), components(sides[i])
			for k := 0; k < len(left) && len(left) == len(right); k++ {
				found = append(found, equation{left[k], right[k]})
			}
		}
	}
	return found
}

func clauses(line string) (all []string) {
	start, depth := 0, 0
	for i, r := range line {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case depth == 0 && i >= start:
			if end := clauseEnd.FindString(line[i:]); end != "" {
				all, start = append(all, line[start:i]), i+len(end)
			}
		}
	}
	return append(all, line[start:])
}

// components works out a number or a vector. It is nil for anything with a name in it.
func components(side string) (values []printed) {
	side, length := bars.ReplaceAllString(side, "abs($1)"), 1
	for k := 0; k < length; k++ {
		value, ok := workOut(tuple.ReplaceAllStringFunc(side, func(match string) string {
			parts := tuple.FindStringSubmatch(match)
			entries := strings.Split(parts[2], ", ")
			length = max(length, len(entries))
			return parts[1] + "(" + entries[min(k, len(entries)-1)] + ")"
		}))
		if !ok {
			return nil
		}
		values = append(values, value)
	}
	return values
}

func workOut(text string) (result printed, ok bool) {
	var names []string
	var values, slacks []float64
	f, err := formula.Parse(literal.ReplaceAllStringFunc(text, func(digits string) string {
		value := must(strconv.ParseFloat(digits, 64))
		names, values, slacks = append(names, fmt.Sprint("number", len(names))), append(values, value), append(slacks, roundingOf(digits, value))
		return names[len(names)-1]
	}), names)
	if err != nil || len(names) == 0 {
		return result, false
	}
	result.value = f.Eval(values)
	for i, value := range values {
		if moved := math.Abs(f.EvalAt(values, i, value+slacks[i]) - result.value); !math.IsNaN(moved) {
			result.slack += moved
		}
	}
	return result, true
}

// roundingOf is half the last digit shown. Zeros are left off, so a short number is taken to be nearly exact.
func roundingOf(digits string, value float64) float64 {
	mantissa, _, _ := strings.Cut(digits, "e")
	_, decimals, _ := strings.Cut(mantissa, ".")
	switch {
	case mantissa != digits:
	case decimals == "":
		return 5e-5 * value
	case len(decimals) == 1:
		return max(5e-4, 5e-5*value)
	}
	return 0.5 * math.Pow(10, -float64(len(decimals))) * value / must(strconv.ParseFloat(mantissa, 64))
}
