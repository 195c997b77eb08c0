package exchange

import (
	"fmt"
	"strings"
)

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
