package plotting

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
)

const spaces = " \u00a0"

// wrap breaks text into lines where that harms a formula least. Later lines
// keep the indent, and hang by the given spaces.
func (r *ruler) wrap(l lettering, text string, width vg.Length, hang string) []string {
	if r.width(l, text) <= width {
		return []string{text}
	}
	body := []rune(strings.TrimLeft(text, " "))
	indent := text[:len(text)-len(strings.TrimLeft(text, " "))]
	margin := r.width(l, indent+hang)
	var lines []string
	line, used, empty := indent, r.width(l, indent), true
	for _, piece := range r.pieces(l, body, harms(body), width-margin) {
		if !empty && used+r.width(l, piece) > width {
			lines = append(lines, line)
			line, used, piece = indent+hang, margin, strings.TrimLeft(piece, spaces)
		}
		line, used, empty = line+piece, used+r.width(l, piece), false
	}
	return append(lines, line)
}

// pieces cuts text at its least harmful places until each piece fits a line. A piece keeps the space before it.
func (r *ruler) pieces(l lettering, text []rune, harm []int, width vg.Length) (pieces []string) {
	if len(text) < 2 || r.width(l, strings.TrimLeft(string(text), spaces)) <= width {
		return []string{string(text)}
	}
	least, start := slices.Min(harm[1:]), 0
	for i := 1; i <= len(text); i++ {
		if i == len(text) || harm[i] == least {
			pieces, start = append(pieces, r.pieces(l, text[start:i], harm[start:i], width)...), i
		}
	}
	return pieces
}

// The harms of a break. The first six grow by inBrackets with each pair around them.
const (
	afterColon = iota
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

// shortName is the most letters in a name that looks lost on a line of its own.
const shortName = 6

// harms rates a break before each letter.
func harms(text []rune) []int {
	is := func(i int, letters string) bool {
		return i >= 0 && i < len(text) && strings.ContainsRune(letters, text[i])
	}
	// A coefficient, as in "= 2·(" or "= 1/(", goes to the next line with its bracket.
	coefficient := func(i int) bool { return is(i-2, "=") && is(i-1, spaces) && is(i+1, "·/") && is(i+2, "(") }
	harm, depth, clause := make([]int, len(text)), 0, 0
	for i := range text {
		switch harm[i] = depth * inBrackets; {
		case coefficient(i + 1):
			harm[i] += afterFactor
		case coefficient(i - 2), is(i-1, "·/") && !is(i, spaces) && (i+1 == len(text) || is(i+1, spaces)):
			harm[i] = atLoneFactor
		case i-clause <= shortName && i-clause == slices.Index(text[clause:], ' ') && is(i+1, "=←"):
			harm[i] += afterShortName
		case is(i, spaces) && is(i-1, "=+−/×←Σ") && (i == 1 || is(i-2, spaces)):
			harm[i] = afterOperator
		case is(i, " ") && is(i-1, ":"):
			harm[i], clause = harm[i]+afterColon, i+1
		case is(i, " ") && is(i+1, "=") && is(i+2, spaces):
			harm[i] += beforeEquals
		case is(i, " "):
			harm[i] += atSpace
		case is(i, spaces):
			harm[i] += atNoBreakSpace
		case is(i-1, "·/"):
			harm[i] += afterFactor
		default:
			harm[i] = inWord
		}
		if is(i, "([") {
			depth++
		} else if is(i, ")]") {
			depth = max(0, depth-1)
		}
	}
	return harm
}
