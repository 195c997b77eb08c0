package table

import (
	"math"
	"math/bits"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// form is the way a cell is written.
type form uint8

const (
	whole        form = iota // 12
	point                    // 1.5
	comma                    // 1,5
	unsurePoint              // 1.234, where the point might mark thousands
	unsureComma              // 1,234
	groupedPoint             // 1,234.5 or 1,234,567, whose decimal mark is the point
	groupedComma             // 1.234,5 or 1.234.567
	blank
	missing
	nearNumber // 12%, $5, 1e999 or Inf: meant as a quantity, but not a finite number
	word
	forms
)

func (f form) isNumber() bool  { return f < blank }
func (f form) isMissing() bool { return f == blank || f == missing }

func formOf(cell string) form {
	_, f := readCell(cell)
	return f
}

func isNumber(cell string) bool { return formOf(cell).isNumber() }

func isMissing(cell string) bool {
	return cell == "" || cell == "?" || strings.EqualFold(cell, "NA") || strings.EqualFold(cell, "NaN")
}

// readCell reads a trimmed cell. A lone point or comma is taken as the decimal mark.
func readCell(cell string) (float64, form) {
	if v, f := readPlain(cell); f != word {
		return v, f
	}
	switch {
	case cell == "":
		return 0, blank
	case isMissing(cell):
		return 0, missing
	case !strings.ContainsFunc(cell, unicode.IsDigit):
		if name := strings.TrimLeft(cell, "+-"); strings.EqualFold(name, "inf") || strings.EqualFold(name, "infinity") {
			return 0, nearNumber
		}
		return 0, word
	case strings.ContainsFunc(cell, func(r rune) bool { return unicode.IsLetter(r) && r != 'e' && r != 'E' }):
		return 0, word
	}
	return readDressed(cell)
}

var powersOfTen = [...]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19}

// quotient is a/b, correctly rounded, for a power of ten b.
func quotient(a, b uint64) float64 {
	if a < 1<<53 {
		return float64(a) / float64(b) // Both are exact.
	}
	shiftA, shiftB := bits.LeadingZeros64(a), bits.LeadingZeros64(b)
	a <<= shiftA
	q, remainder := bits.Div64(a>>2, a<<62, b<<shiftB)
	// The lowest bit, far below those kept, stands for the remainder and so breaks false ties.
	return math.Ldexp(float64(int64(q|min(remainder, 1))), shiftB-shiftA-62)
}

// readPlain reads a sign, digits with at most one mark, and an exponent. Anything else is a word.
func readPlain(cell string) (float64, form) {
	start := 0
	if cell != "" && (cell[0] == '-' || cell[0] == '+') {
		start = 1
	}
	mantissa, mark := readDigits(cell, start, 0)
	end, decimals, f := mark, 0, whole
	if mark < len(cell) && (cell[mark] == '.' || cell[mark] == ',') {
		mantissa, end = readDigits(cell, mark+1, mantissa)
		decimals, f = end-mark-1, point
		if cell[mark] == ',' {
			f = comma
		}
		if decimals == 3 && end == len(cell) && mark > start && mark-start <= 3 && cell[start] != '0' {
			f += unsurePoint - point
		}
	}
	digits := mark - start + decimals
	switch {
	case digits == 0 || (f == comma && decimals == 0):
		return 0, word
	case end == len(cell) && digits < len(powersOfTen):
		v := quotient(mantissa, powersOfTen[decimals])
		if cell[0] == '-' {
			v = -v
		}
		return v, f
	case end < len(cell) && (cell[end]|0x20 != 'e' || strings.Contains(cell, "_")):
		return 0, word
	case f == comma:
		cell = cell[:mark] + "." + cell[mark+1:]
	}
	v, err := strconv.ParseFloat(cell, 64)
	if err != nil {
		return 0, word
	}
	return v, f
}

func readDigits(cell string, i int, value uint64) (uint64, int) {
	for ; i < len(cell) && cell[i]-'0' <= 9; i++ {
		value = value*10 + uint64(cell[i]-'0')
	}
	return value, i
}

var (
	// Only spaces that cannot separate columns group digits.
	typography    = strings.NewReplacer("−", "-", "\u00a0", "'", "\u202f", "'", "\u2009", "'", "’", "'")
	groupedNumber = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d+)?|(?:\.\d{3})+(?:,\d+)?|(?:'\d{3})+(?:[.,]\d+)?)$`)
	quantity      = regexp.MustCompile(`^[-+(<>~'\p{Sc} ]*[.,]?\d[\d.,' ]*(?:[eE][-+]?\d+)?[-)%°\p{Sc} ]*$`)
)

// readDressed reads a number with a typographic minus or marks between its thousands.
func readDressed(cell string) (float64, form) {
	cell = typography.Replace(cell)
	if v, f := readPlain(cell); f != word {
		return v, f
	}
	if !groupedNumber.MatchString(cell) {
		// With several points it is a date or a version.
		if strings.Count(cell, ".") < 2 && quantity.MatchString(cell) {
			return 0, nearNumber
		}
		return 0, word
	}
	grouping := cell[strings.IndexAny(cell, ".,'")]
	v, f := readPlain(strings.ReplaceAll(cell, string(grouping), ""))
	switch {
	case f == word:
		return 0, nearNumber
	case grouping == ',':
		return v, groupedPoint
	case grouping == '.':
		return v, groupedComma
	}
	return v, f
}
