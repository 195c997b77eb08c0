package eliza

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// token is a run of letters between spaces, at a byte of its line.
type token struct {
	text string
	at   int
}

var tokenForm = regexp.MustCompile(`[^\s\pZ]+`)

type parser struct {
	script *Script
	groups map[string]map[string]bool
	key    *Key
	rule   *Rule
	// keyLine is where the present key began.
	keyLine int

	number int
	line   string
}

// Parse checks a script. Its error is a *SyntaxError.
func Parse(text string) (*Script, error) {
	p := parser{
		script: &Script{reads: map[string][]string{}, swaps: map[string][]Rewrite{}, keys: map[string]*Key{}, rules: 1},
		groups: map[string]map[string]bool{},
	}
	for i, line := range Lines(text) {
		p.number, p.line = i+1, line
		if i == MaxScriptLines {
			return nil, p.fault(0, "a script has at most %d lines", MaxScriptLines)
		}
		if err := checkLength(p.number, line); err != nil {
			return nil, err
		}
		var tokens []token
		for _, at := range tokenForm.FindAllStringIndex(line, -1) {
			tokens = append(tokens, token{line[at[0]:at[1]], at[0]})
		}
		if len(tokens) > 0 && !strings.HasPrefix(tokens[0].text, "#") {
			if err := p.instruction(tokens[0], tokens[1:]); err != nil {
				return nil, err
			}
		}
	}
	if err := p.endKey(); err != nil {
		return nil, err
	}
	if len(p.script.continuation.Replies) == 0 {
		return nil, p.fault(len(p.line), "add a line such as \"continue Go on.\", for when nothing matches")
	}
	return p.script, nil
}

func checkLength(number int, line string) error {
	if utf8.RuneCountInString(line) > MaxLineLength {
		return &SyntaxError{Line: number, Column: MaxLineLength + 1, Cause: fmt.Sprintf("a line has at most %d letters", MaxLineLength)}
	}
	return nil
}

func (p *parser) fault(at int, format string, values ...any) error {
	return &SyntaxError{Line: p.number, Column: 1 + utf8.RuneCountInString(p.line[:at]), Cause: fmt.Sprintf(format, values...)}
}

func (p *parser) instruction(verb token, rest []token) error {
	do, known := map[string]func([]token) error{
		"greet": p.greet, "read": p.read, "swap": p.swap, "group": p.group, "key": p.startKey, "say": p.say, "continue": p.continuation,
		"match":    func(rest []token) error { return p.startRule(verb, rest, false) },
		"remember": func(rest []token) error { return p.startRule(verb, rest, true) },
	}[plain(verb.text)]
	if !known {
		return p.fault(verb.at, "%q is not an instruction: use greet, read, swap, group, key, match, remember, say or continue", verb.text)
	}
	if len(rest) == 0 {
		return p.fault(len(p.line), "something must follow %q", verb.text)
	}
	return do(rest)
}

func (p *parser) text(rest []token) string { return strings.TrimSpace(p.line[rest[0].at:]) }

// words checks that each token is one word, as a typed line could hold it.
func (p *parser) words(tokens []token) (words []string, err error) {
	for _, t := range tokens {
		if isStop(t.text) || wordOrStop.FindString(t.text) != t.text {
			return nil, p.fault(t.at, "%q is not a single word: leave out punctuation, and put spaces between words", t.text)
		}
		words = append(words, t.text)
	}
	return words, nil
}

func plainAll(words []string) []string {
	plains := make([]string, len(words))
	for i, word := range words {
		plains[i] = plain(word)
	}
	return plains
}

func (p *parser) greet(rest []token) error {
	if p.script.Greeting != "" {
		return p.fault(0, "the script has a greeting already")
	}
	p.script.Greeting = p.text(rest)
	return nil
}

// rewrite reads words on both sides of the joining one.
func (p *parser) rewrite(rest []token, joint string) (Rewrite, error) {
	words, err := p.words(rest)
	if err != nil {
		return Rewrite{}, err
	}
	at := 1 + slices.Index(plainAll(words[1:]), joint)
	if at == 0 || at == len(words)-1 {
		return Rewrite{}, p.fault(rest[0].at, "write some words, then %q, then what they become", joint)
	}
	if max(at, len(words)-at-1) > MaxPhrase {
		return Rewrite{}, p.fault(rest[0].at, "each side has at most %d words", MaxPhrase)
	}
	return Rewrite{From: plainAll(words[:at]), To: words[at+1:]}, nil
}

func (p *parser) read(rest []token) error {
	r, err := p.rewrite(rest, "as")
	switch {
	case err != nil:
		return err
	case len(r.From) > 1:
		return p.fault(rest[1].at, "only one word can be read as others")
	case p.script.reads[r.From[0]] != nil:
		return p.fault(rest[0].at, "%q has a reading already", rest[0].text)
	}
	p.script.reads[r.From[0]] = r.To
	return nil
}

func (p *parser) swap(rest []token) error {
	r, err := p.rewrite(rest, "for")
	if err != nil {
		return err
	}
	swaps := p.script.swaps[r.From[0]]
	if slices.ContainsFunc(swaps, func(other Rewrite) bool { return slices.Equal(other.From, r.From) }) {
		return p.fault(rest[0].at, "%q has a swap already", strings.Join(r.From, " "))
	}
	at, _ := slices.BinarySearchFunc(swaps, r, func(a, b Rewrite) int { return len(b.From) - len(a.From) })
	p.script.swaps[r.From[0]] = slices.Insert(swaps, at, r)
	return nil
}

// group adds to a group, so that a long one can take several lines.
func (p *parser) group(rest []token) error {
	words, err := p.words(rest)
	if err != nil {
		return err
	}
	if len(words) == 1 {
		return p.fault(len(p.line), "list the words of the group after its name")
	}
	name := "@" + plain(words[0])
	if p.groups[name] == nil {
		p.groups[name] = map[string]bool{}
	}
	for _, word := range words[1:] {
		p.groups[name][plain(word)] = true
	}
	return nil
}

func (p *parser) continuation(rest []token) error { return p.addReply(&p.script.continuation, rest) }

func (p *parser) say(rest []token) error {
	if p.rule == nil {
		return p.fault(0, "\"say\" needs a \"match\" or \"remember\" above it")
	}
	return p.addReply(p.rule, rest)
}

func (p *parser) addReply(rule *Rule, rest []token) error {
	captures := 0
	for _, it := range rule.Pattern {
		if it.Captures() {
			captures++
		}
	}
	for _, at := range slot.FindAllStringIndex(p.line, -1) {
		if name := p.line[at[0]:at[1]]; len(name) != 2 || name[1] == '0' || int(name[1]-'0') > captures {
			return p.fault(at[0], "there is no %s: $1 to $9 count the pattern's * and @, of which it has %d", name, captures)
		}
	}
	rule.Replies = append(rule.Replies, Template{Line: p.number, Text: p.text(rest)})
	return nil
}
