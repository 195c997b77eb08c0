package eliza

import "strings"

// Pattern is a row of items that must cover a whole clause.
type Pattern []Item

// Item is a word, * for any words, or @NAME for one word of a group.
type Item struct {
	Text  string
	group map[string]bool
}

// Captures reports whether the item's words get a number for replies to use.
func (it Item) Captures() bool { return it.isStar() || it.group != nil }

func (it Item) isStar() bool { return it.Text == "*" }

func (p Pattern) String() string {
	texts := make([]string, len(p))
	for i, it := range p {
		texts[i] = it.Text
	}
	return strings.Join(texts, " ")
}

// match gives each item its words; an earlier * takes as few as it can. Only the
// latest * ever takes more, which bounds the time by items × words.
func (p Pattern) match(words, plainWords []string) (parts [][]string, ok bool) {
	var starts [MaxPhrase + 1]int
	star := -1
	for item, word := 0, 0; item < len(p) || word < len(words); {
		starts[item] = word
		switch {
		case item < len(p) && p[item].isStar():
			star, item = item, item+1
		case item < len(p) && word < len(words) && (p[item].Text == plainWords[word] || p[item].group[plainWords[word]]):
			item, word = item+1, word+1
		case star < 0 || starts[star+1] == len(words):
			return nil, false
		default:
			item, word = star+1, starts[star+1]+1
		}
	}
	starts[len(p)] = len(words)
	for i := range p {
		parts = append(parts, words[starts[i]:starts[i+1]])
	}
	return parts, true
}
