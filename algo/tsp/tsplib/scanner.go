package tsplib

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"aiviz/algo/tsp"
)

// scanner walks through a file's lines, or through its words however they are wrapped.
type scanner struct {
	rest string
	line int // where the last thing read stands
	// ahead counts the line ends passed since then.
	ahead int
}

func newScanner(text string) *scanner { return &scanner{rest: text, line: 1} }

func (s *scanner) errorf(format string, args ...any) error {
	return atLine(s.line, fmt.Errorf(format, args...))
}

func atLine(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }

// more skips white space, and reports whether anything follows.
func (s *scanner) more() bool {
	for ; s.rest != "" && s.rest[0] <= ' '; s.rest = s.rest[1:] {
		if s.rest[0] == '\n' || (s.rest[0] == '\r' && !strings.HasPrefix(s.rest, "\r\n")) {
			s.ahead++
		}
	}
	return s.rest != ""
}

// moreNumbers reports whether a section's data go on.
func (s *scanner) moreNumbers() bool {
	if !s.more() {
		return false
	}
	c := s.rest[0]
	return ('0' <= c && c <= '9') || c == '-' || c == '+' || c == '.'
}

func (s *scanner) moreOnLine() bool { return s.more() && s.ahead == 0 }

// take reads up to the first byte that stops it.
func (s *scanner) take(stops func(byte) bool) string {
	end := 0
	for end < len(s.rest) && !stops(s.rest[end]) {
		end++
	}
	taken := s.rest[:end]
	s.rest, s.line, s.ahead = s.rest[end:], s.line+s.ahead, 0
	return taken
}

func (s *scanner) word() string {
	s.more()
	return s.take(func(c byte) bool { return c <= ' ' })
}

// keyword reads a keyword, in capitals, and the colon after it if there is one.
func (s *scanner) keyword() string {
	keyword := s.take(func(c byte) bool { return c <= ' ' || c == ':' })
	if s.moreOnLine() {
		s.rest = strings.TrimPrefix(s.rest, ":")
	}
	return strings.ToUpper(keyword)
}

// value reads the rest of the line.
func (s *scanner) value() string {
	if !s.moreOnLine() {
		return ""
	}
	return strings.Clone(strings.TrimSpace(s.take(func(c byte) bool { return c == '\n' || c == '\r' })))
}

// choice reads the rest of the line and returns its first word, in capitals.
func (s *scanner) choice() string {
	for word := range strings.FieldsSeq(s.value()) {
		return strings.ToUpper(word)
	}
	return ""
}

func (s *scanner) number() (float64, error) {
	word := s.word()
	if whole, err := strconv.Atoi(word); err == nil && tsp.InRange(float64(whole)) {
		return float64(whole), nil
	}
	v, err := strconv.ParseFloat(word, 64)
	if err != nil || !tsp.InRange(v) {
		return 0, s.errorf("%.40q is not a number within ±%g, written with a decimal point", word, tsp.MaxMagnitude)
	}
	return v, nil
}

// endOfList is the index that the id -1 gives.
const endOfList = -2

// city reads an id from 1 to cities, or -1, and returns its index.
func (s *scanner) city(cities int) (int, error) {
	id, err := s.number()
	if err == nil && id != -1 && (id != math.Trunc(id) || id < 1 || id > float64(cities)) {
		err = s.errorf("there is no city %g: the cities are 1 to %d", id, cities)
	}
	return int(id) - 1, err
}

// cityList visits the ids up to a -1 or the end of the section.
func (s *scanner) cityList(cities int, visit func(city int) error) error {
	for s.moreNumbers() {
		city, err := s.city(cities)
		if err != nil || city == endOfList {
			return err
		}
		if err := visit(city); err != nil {
			return err
		}
	}
	return nil
}

func (s *scanner) dimension() (int, error) {
	word := s.choice()
	cities, err := strconv.Atoi(word)
	if err != nil {
		return 0, s.errorf("DIMENSION is %.40q, but must be a whole number, up to the limit of 100,000", word)
	}
	return cities, nil
}

// endedEarly explains a section that stops before its end.
func (s *scanner) endedEarly(section string, got, want int, things string) error {
	where := "the end of the file"
	if s.more() {
		where = fmt.Sprintf("%.40q", s.word())
	}
	return s.errorf("%s stops at %s after %d %s, but DIMENSION calls for %d", section, where, got, things, want)
}
