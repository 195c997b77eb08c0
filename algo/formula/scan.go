package formula

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	numberToken
	nameToken
	symbolToken
)

type token struct {
	kind       tokenKind
	text       string // a name is without its quotes
	start, end int
}

const identifier = `[\pL_][\pL\pN_]*`

var (
	tokenPattern = regexp.MustCompile(`^\s*(?:((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|(` + identifier +
		`|"(?:[^"\\]|\\.)*")|(\*\*|[<>=!]=|&&|\|\||[-+*/%^()<>,!~−×·]))`)
	identifierPattern = regexp.MustCompile(`^` + identifier + `$`)
	spellings         = map[string]string{"**": "^", "&&": "and", "||": "or", "−": "-", "×": "*", "·": "*"}
)

func errorAt(text string, offset int, format string, args ...any) error {
	return &Error{utf8.RuneCountInString(text[:offset]) + 1, fmt.Sprintf(format, args...)}
}

func scan(text string) ([]token, error) {
	if len(text) > MaxLength {
		return nil, errorAt(text, 0, "the formula is longer than the limit of %d bytes", MaxLength)
	}
	var tokens []token
	for at := 0; ; {
		rest := strings.TrimLeft(text[at:], " \t\r\n\f")
		at = len(text) - len(rest)
		if rest == "" {
			return append(tokens, token{start: at, end: at}), nil
		}
		m := tokenPattern.FindStringSubmatch(rest)
		if m == nil {
			r, _ := utf8.DecodeRuneInString(rest)
			return nil, errorAt(text, at, "unexpected %q", r)
		}
		t := token{symbolToken, m[0], at, at + len(m[0])}
		switch {
		case m[1] != "":
			t.kind = numberToken
		case rest[0] == '"':
			name, err := strconv.Unquote(t.text)
			if err != nil {
				return nil, errorAt(text, at, "bad escape in the name %s", t.text)
			}
			t.kind, t.text = nameToken, name
		case m[2] != "" && t.text != "and" && t.text != "or":
			t.kind = nameToken
		case spellings[t.text] != "":
			t.text = spellings[t.text]
		}
		tokens, at = append(tokens, t), t.end
	}
}

func (t token) is(symbol string) bool { return t.kind == symbolToken && t.text == symbol }

// Quote returns a variable's name as it is written in a formula.
func Quote(name string) string {
	if identifierPattern.MatchString(name) && name != "and" && name != "or" {
		return name
	}
	return strconv.Quote(name)
}

// Rename returns text with a variable renamed and all else as it was typed.
// Text that does not scan is returned unchanged.
func Rename(text, from, to string) string {
	tokens, _ := scan(text)
	for i := len(tokens) - 2; i >= 0; i-- {
		if t := tokens[i]; t.kind == nameToken && t.text == from && !tokens[i+1].is("(") {
			text = text[:t.start] + Quote(to) + text[t.end:]
		}
	}
	return text
}
