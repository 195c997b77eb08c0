package plotting

import (
	"math"
	"slices"
	"strings"
)

const spaces = " \u00a0"

// The harms of a break. The first six grow by inBrackets with each pair around them.
const (
	betweenClauses = iota
	beforeEquals
	atSpace
	afterFactor
	atNoBreakSpace
	afterShortName
	inBrackets
	atLoneFactor  = math.MaxInt - 2
	afterOperator = math.MaxInt - 1
	inWord        = math.MaxInt
)

// phrase is a text whose places can be rated as breaks.
type phrase []rune

// harms rates a break before each letter. A sentence keeps its equations together.
func harms(text phrase, sentence bool) []int {
	harm, depth := make([]int, len(text)), 0
	for i := range text {
		if harm[i] = text.harmAt(i, sentence); harm[i] < inBrackets {
			harm[i] += depth * inBrackets
		}
		if text.is(i, "([") {
			depth++
		} else if text.is(i, ")]") {
			depth = max(0, depth-1)
		}
	}
	return harm
}

func (t phrase) harmAt(i int, sentence bool) int {
	switch {
	case t.isCoefficient(i + 1):
		return afterFactor
	case t.is(i, spaces):
		return t.harmAtSpace(i, sentence)
	case !t.is(i-1, "·/"):
		return inWord
	case t.isCoefficient(i-2) || i+1 == len(t) || t.is(i+1, spaces):
		return atLoneFactor
	}
	return afterFactor
}

func (t phrase) harmAtSpace(i int, sentence bool) int {
	equals := t.is(i+1, "=") && t.is(i+2, spaces)
	switch {
	case t.is(i-1, "=+−/×←Σ") && (i == 1 || t.is(i-2, spaces)):
		return afterOperator
	case t[i] != ' ', equals && sentence:
		return atNoBreakSpace
	case t.is(i-1, ":"), t.is(i-1, ",;") && t.isShortName(i+1):
		return betweenClauses
	case t.endsFirstName(i):
		return afterShortName
	case equals:
		return beforeEquals
	}
	return atSpace
}

func (t phrase) is(i int, letters string) bool {
	return i >= 0 && i < len(t) && strings.ContainsRune(letters, t[i])
}

// isCoefficient finds the number of "= 2·(" or "= 1/(", which goes to the next line with its bracket.
func (t phrase) isCoefficient(i int) bool {
	return t.is(i-2, "=") && t.is(i-1, spaces) && t.is(i+1, "·/") && t.is(i+2, "(")
}

// isShortName finds the start of a name that is given a value, and would look lost on a line of its own.
func (t phrase) isShortName(start int) bool {
	const mostLetters = 6
	letters := slices.Index(t[start:min(len(t), start+mostLetters+1)], ' ')
	return letters > 0 && t.is(start+letters+1, "=←")
}

// endsFirstName finds the space after a short name that opens a clause.
func (t phrase) endsFirstName(i int) bool {
	start := i
	for start > 0 && !t.is(start-1, spaces) {
		start--
	}
	return (start == 0 || t.is(start-2, ":,;")) && t.isShortName(start)
}
