package eliza

import (
	"strconv"
	"strings"
)

func (p *parser) startKey(rest []token) error {
	if err := p.endKey(); err != nil {
		return err
	}
	p.key, p.keyLine = &Key{}, p.number
	if n := len(rest); n > 2 && plain(rest[n-2].text) == "rank" {
		var err error
		if p.key.Rank, err = strconv.Atoi(rest[n-1].text); err != nil {
			return p.fault(rest[n-1].at, "a rank is a whole number, not %q", rest[n-1].text)
		}
		rest = rest[:n-2]
	}
	words, err := p.words(rest)
	for i, word := range plainAll(words) {
		if p.script.keys[word] != nil {
			return p.fault(rest[i].at, "%q is a keyword already", words[i])
		}
		p.script.keys[word] = p.key
	}
	return err
}

func (p *parser) endKey() error {
	if p.key != nil && p.rule == nil {
		return &SyntaxError{Line: p.keyLine, Column: 1, Cause: `this key has no "match" or "remember" below it`}
	}
	return p.endRule()
}

func (p *parser) endRule() error {
	if p.rule != nil && len(p.rule.Replies) == 0 {
		return &SyntaxError{Line: p.rule.Line, Column: 1, Cause: `this rule has no "say" below it`}
	}
	p.rule = nil
	return nil
}

func (p *parser) startRule(verb token, rest []token, memory bool) error {
	if p.key == nil {
		return p.fault(verb.at, "%q needs a \"key\" above it", verb.text)
	}
	if err := p.endRule(); err != nil {
		return err
	}
	if len(rest) > MaxPhrase {
		return p.fault(rest[MaxPhrase].at, "a pattern has at most %d items", MaxPhrase)
	}
	p.rule = &Rule{Line: p.number, number: p.script.rules}
	p.script.rules++
	for _, t := range rest {
		item := Item{Text: plain(t.text), group: p.groups[plain(t.text)]}
		if strings.HasPrefix(t.text, "@") && item.group == nil {
			return p.fault(t.at, "there is no group %q above this line", t.text[1:])
		}
		if _, err := p.words([]token{t}); err != nil && !item.Captures() {
			return err
		}
		p.rule.Pattern = append(p.rule.Pattern, item)
	}
	if memory {
		p.key.Memories = append(p.key.Memories, p.rule)
	} else {
		p.key.Matches = append(p.key.Matches, p.rule)
	}
	return nil
}
