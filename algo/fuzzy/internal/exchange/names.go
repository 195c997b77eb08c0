package exchange

import (
	"cmp"
	"fmt"
	"strings"
)

// Namer hands out distinct, legal names, and changes as few as it can.
type Namer struct {
	legal    func(string) string
	reserved map[string]bool // names that are fine as they are, and not yet handed out
	taken    map[string]bool
	repeats  map[string]int
}

// NewNamer prepares for n names. The function legal makes one name acceptable.
func NewNamer(n int, name func(int) string, legal func(string) string) *Namer {
	namer := &Namer{legal, map[string]bool{}, map[string]bool{}, map[string]int{}}
	for i := range n {
		if name(i) != "" && legal(name(i)) == name(i) {
			namer.reserved[name(i)] = true
		}
	}
	return namer
}

// Name returns what to call name. An empty one is built from the fallback.
func (n *Namer) Name(name, fallback string) string {
	if n.reserved[name] {
		delete(n.reserved, name)
	} else {
		stem := n.legal(cmp.Or(name, fallback))
		for name = stem; n.reserved[name] || n.taken[name]; {
			n.repeats[stem]++
			name = fmt.Sprintf("%s_%d", stem, n.repeats[stem]+1)
		}
	}
	n.taken[name] = true
	return name
}

// Word pairs a file's word with its meaning.
type Word[T comparable] struct {
	Text    string
	Meaning T
}

// Vocabulary lists a format's words for one kind of thing. Of the words for one
// meaning, the first is the one to write.
type Vocabulary[T comparable] []Word[T]

// Lookup finds a word in any case.
func (v Vocabulary[T]) Lookup(text string) (meaning T, ok bool) {
	for _, w := range v {
		if strings.EqualFold(w.Text, text) {
			return w.Meaning, true
		}
	}
	return meaning, false
}

// Read is Lookup with an error that lists the choices.
func (v Vocabulary[T]) Read(what, text string) (T, error) {
	meaning, ok := v.Lookup(text)
	if ok {
		return meaning, nil
	}
	choices := make([]string, len(v))
	for i, w := range v {
		choices[i] = w.Text
	}
	return meaning, fmt.Errorf("unknown %s %s; choose from %s", what, Excerpt(text), strings.Join(choices, ", "))
}

// Spell returns the word for a meaning, or "".
func (v Vocabulary[T]) Spell(meaning T) string {
	for _, w := range v {
		if w.Meaning == meaning {
			return w.Text
		}
	}
	return ""
}
