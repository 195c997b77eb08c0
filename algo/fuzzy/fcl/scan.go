package fcl

import (
	"regexp"
	"strings"
	"unicode"

	"aiviz/algo/fuzzy/internal/exchange"
)

var commentStart = regexp.MustCompile(`\(\*|/\*|//|#`)

// stripComments keeps the line breaks inside comments, so that lines keep their numbers.
func stripComments(text string) (string, error) {
	var kept strings.Builder
	for {
		at := commentStart.FindStringIndex(text)
		if at == nil {
			return kept.String() + text, nil
		}
		kept.WriteString(text[:at[0]] + " ")
		opening, closing := text[at[0]:at[1]], "\n"
		if strings.HasSuffix(opening, "*") {
			closing = "*" + strings.Replace(opening[:1], "(", ")", 1)
		}
		comment, rest, closed := strings.Cut(text[at[1]:], closing)
		if !closed && closing != "\n" {
			return "", exchange.Errorf(strings.Count(kept.String(), "\n")+1, "the comment %s is never closed", opening)
		}
		kept.WriteString(strings.Repeat("\n", strings.Count(comment+closing, "\n")))
		text = rest
	}
}

// scanner reads a text without comments.
type scanner struct {
	rest string
	line int
}

func (s *scanner) advance(n int) string {
	taken := s.rest[:n]
	s.rest, s.line = s.rest[n:], s.line+strings.Count(taken, "\n")
	return taken
}

// skip moves to the next statement, and reports whether there is one. At the end
// it stays on the last line that has text.
func (s *scanner) skip() bool {
	rest := strings.TrimLeftFunc(s.rest, func(r rune) bool { return r == ';' || unicode.IsSpace(r) })
	if rest == "" {
		s.rest = ""
		return false
	}
	s.advance(len(s.rest) - len(rest))
	return true
}

func wordLength(text string) int {
	if n := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(";:(", r) }); n >= 0 {
		return n
	}
	return len(text)
}

func (s *scanner) word() string { return s.advance(max(wordLength(s.rest), min(len(s.rest), 1))) }

// title reads the name after a section's keyword, which may be absent.
func (s *scanner) title() string {
	s.rest = strings.TrimLeft(s.rest, " \t")
	n := wordLength(s.rest)
	if strings.HasPrefix(strings.TrimLeft(s.rest[n:], " \t"), ":") || afterTitle.MatchString(s.rest[:n]) {
		return ""
	}
	return s.advance(n)
}

const sectionEnd = `END_(VAR|FUZZIFY|DEFUZZIFY|RULEBLOCK|FUNCTION_BLOCK)\b`

var (
	afterTitle     = regexp.MustCompile(`(?i)^(RULE|VAR_INPUT|VAR_OUTPUT|` + sectionEnd + `)$`)
	statementStart = regexp.MustCompile(`(?i)^(RULE\s+[^\s:]*\s*:|TERM\s+\S+\s*:=|\w+\s*:|` + sectionEnd + `)`)
)

// statement reads to the semicolon or, as fuzzylite may leave that out, to the
// line that starts the next statement.
func (s *scanner) statement() string {
	for end := 0; ; end++ {
		n := strings.IndexAny(s.rest[end:], ";\n")
		if n < 0 {
			return strings.TrimSpace(s.advance(len(s.rest)))
		}
		end += n
		if s.rest[end] == ';' || startsStatement(s.rest[end+1:]) {
			return strings.TrimSpace(s.advance(end))
		}
	}
}

// startsStatement looks only at the start of the text's first line, which keeps reading linear.
func startsStatement(text string) bool {
	const longestStart = 200
	text = strings.TrimLeft(text, " \t")
	line, _, _ := strings.Cut(text[:min(len(text), longestStart)], "\n")
	return statementStart.MatchString(line)
}

// afterColon returns what follows a colon or ":=" at the start of a text.
func afterColon(text string) (value string, found bool) {
	value, found = strings.CutPrefix(strings.TrimSpace(text), ":")
	return strings.TrimSpace(strings.TrimPrefix(value, "=")), found
}
