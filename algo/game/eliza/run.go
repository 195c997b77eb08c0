package eliza

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Source is the kind of rule that made a reply.
type Source int

// The sources, in the order that they are tried.
const (
	Matching Source = iota
	Memory
	Continuation
)

// Exchange is a line and how its reply was made.
type Exchange struct {
	Heard string
	Reads []Rewrite
	// Keywords are in the order of trying: the highest rank first, and then from the left.
	Keywords []Keyword
	// Failed lists the matching rules that were tried in vain.
	Failed []*Rule
	Source Source
	Reply  Reply
	// Kept is what a memory rule made of the line, if one matched.
	Kept *Reply
}

// Keyword is a key's first word in a clause.
type Keyword struct {
	Word string
	*Key
	Clause []string
}

// Reply is a rule applied to a clause.
type Reply struct {
	Text string
	// Exchange counts from 1 the line that it was made of.
	Exchange int
	Keyword  string
	Rule     *Rule
	// Turn is the index of the rule's reply that was used.
	Turn int
	// Parts has the words of each item of the pattern, and Slots those of $1, $2, … after the Swaps.
	Parts, Slots [][]string
	Swaps        []Rewrite
}

// Run is a conversation, a line a step.
type Run struct {
	// Said counts the lines that have been answered, and Last is the latest of them.
	Said int
	Last Exchange
	// Memories are the replies that are kept for later, the oldest first.
	Memories []Reply

	script *Script
	lines  []string
	turns  []int
}

// NewRun starts a conversation in which each line of text that is not blank is said in turn. Its error is a *SyntaxError.
func NewRun(script *Script, text string) (*Run, error) {
	r := &Run{script: script, turns: make([]int, script.rules)}
	for i, line := range Lines(text) {
		if err := checkLength(i+1, line); err != nil {
			return nil, err
		}
		if line = strings.TrimSpace(line); line != "" {
			r.lines = append(r.lines, line)
		}
		if len(r.lines) > MaxConversation {
			return nil, &SyntaxError{Line: i + 1, Column: 1, Cause: fmt.Sprintf("a conversation has at most %d lines", MaxConversation)}
		}
	}
	return r, nil
}

// Step answers the next line.
func (r *Run) Step() bool {
	if r.Said == len(r.lines) {
		return false
	}
	e := Exchange{Heard: r.lines[r.Said]}
	r.Said++
	var clauses [][]string
	clauses, e.Reads = r.script.clauses(e.Heard)
	e.Keywords = r.script.keywords(clauses)

	var reply *Reply
	switch reply, e.Failed = r.firstMatch(e.Keywords, func(k *Key) []*Rule { return k.Matches }); {
	case reply != nil:
		e.Source, e.Reply = Matching, *reply
	case len(r.Memories) > 0:
		e.Source, e.Reply, r.Memories = Memory, r.Memories[0], r.Memories[1:]
	default:
		e.Source, e.Reply = Continuation, *r.apply(&r.script.continuation, nil)
	}
	if e.Kept, _ = r.firstMatch(e.Keywords, func(k *Key) []*Rule { return k.Memories }); e.Kept != nil {
		r.Memories = slices.Concat(r.Memories[max(0, len(r.Memories)+1-MaxMemories):], []Reply{*e.Kept})
	}
	r.Last = e
	return true
}

func (s *Script) keywords(clauses [][]string) (found []Keyword) {
	for _, clause := range clauses {
		first := len(found)
		for _, word := range clause {
			if key := s.keys[plain(word)]; key != nil && !slices.ContainsFunc(found[first:], func(k Keyword) bool { return k.Key == key }) {
				found = append(found, Keyword{Word: plain(word), Key: key, Clause: clause})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Keyword) int { return cmp.Compare(b.Rank, a.Rank) })
	return found
}

func (r *Run) firstMatch(keywords []Keyword, rulesOf func(*Key) []*Rule) (_ *Reply, failed []*Rule) {
	listed := map[*Rule]bool{}
	for _, k := range keywords {
		plains := plainAll(k.Clause)
		for _, rule := range rulesOf(k.Key) {
			if parts, ok := rule.Pattern.match(k.Clause, plains); ok {
				reply := r.apply(rule, parts)
				reply.Keyword = k.Word
				return reply, slices.DeleteFunc(failed, func(other *Rule) bool { return other == rule })
			}
			if !listed[rule] {
				failed, listed[rule] = append(failed, rule), true
			}
		}
	}
	return nil, failed
}

func (r *Run) apply(rule *Rule, parts [][]string) *Reply {
	reply := &Reply{Exchange: r.Said, Rule: rule, Turn: r.turns[rule.number], Parts: parts}
	r.turns[rule.number] = (reply.Turn + 1) % len(rule.Replies)
	for i, item := range rule.Pattern {
		if item.Captures() {
			words, swaps := r.script.swap(parts[i])
			reply.Slots, reply.Swaps = append(reply.Slots, words), append(reply.Swaps, swaps...)
		}
	}
	reply.Text = rule.Replies[reply.Turn].fill(reply.Slots)
	return reply
}

// Clone returns an independent copy. Exchanges and lists of memories never change, so they are shared.
func (r *Run) Clone() *Run {
	clone := *r
	clone.turns = slices.Clone(r.turns)
	return &clone
}

// Bytes is the rough size of what Clone copies.
func (r *Run) Bytes() int { return 400 + 8*len(r.turns) }
