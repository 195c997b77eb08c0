package eliza

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// A word may hold an apostrophe or a hyphen, and a number a point, comma or colon.
	wordOrStop = regexp.MustCompile(`(?:\pN+[.,:])*\pN+[\pL\pM\pN]*(?:['’-][\pL\pM\pN]+)*|[\pL\pM\pN]+(?:['’-][\pL\pM\pN]+)*|[.,;:!?]`)
	slot       = regexp.MustCompile(`\$[0-9]+`)
)

func isStop(token string) bool { return len(token) == 1 && strings.ContainsAny(token, ".,;:!?") }

// plain is the form in which words are compared.
func plain(word string) string { return strings.ToLower(strings.ReplaceAll(word, "’", "'")) }

// clauses splits a line at its punctuation into words, rewritten as the script reads them.
func (s *Script) clauses(line string) (clauses [][]string, reads []Rewrite) {
	var clause []string
	for _, token := range append(wordOrStop.FindAllString(line, -1), ".") {
		switch as, rewritten := s.reads[plain(token)]; {
		case rewritten:
			clause, reads = append(clause, as...), append(reads, Rewrite{From: []string{token}, To: as})
		case !isStop(token):
			clause = append(clause, token)
		case clause != nil:
			clauses, clause = append(clauses, clause), nil
		}
	}
	return clauses, reads
}

// swap rewrites words in one pass, so that no swap undoes another.
func (s *Script) swap(words []string) (swapped []string, used []Rewrite) {
	for len(words) > 0 {
		candidates := s.swaps[plain(words[0])]
		i := slices.IndexFunc(candidates, func(r Rewrite) bool {
			return len(r.From) <= len(words) && slices.EqualFunc(r.From, words[:len(r.From)], func(from, word string) bool { return from == plain(word) })
		})
		if i < 0 {
			swapped, words = append(swapped, words[0]), words[1:]
			continue
		}
		r := Rewrite{From: words[:len(candidates[i].From)], To: candidates[i].To}
		swapped, used, words = append(swapped, r.To...), append(used, r), words[len(r.From):]
	}
	return swapped, used
}

// fill puts words in a template's slots. An empty slot takes the space before it along.
func (t Template) fill(slots [][]string) string {
	var reply []byte
	done := 0
	for _, at := range slot.FindAllStringIndex(t.Text, -1) {
		before, words := t.Text[done:at[0]], slots[t.Text[at[0]+1]-'1']
		if len(words) == 0 {
			before = strings.TrimRight(before, " ")
		}
		reply, done = append(append(reply, before...), strings.Join(words, " ")...), at[1]
	}
	return strings.TrimSpace(string(reply) + t.Text[done:])
}
