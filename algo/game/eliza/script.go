// Package eliza holds a conversation by the method of Weizenbaum's ELIZA. It
// looks for ranked keywords in a line, matches the words about them against
// patterns, and fills in a reply with the matched words, their pronouns swapped.
//
// A script has one instruction a line. Blank lines, indents and lines that start with # are ignored.
//
//	greet TEXT              the first thing said
//	read WORD as WORDS      rewrites a word before anything is matched
//	swap WORDS for WORDS    rewrites matched words on their way into a reply
//	group NAME WORDS        lets @NAME in a pattern match any of the words
//	key WORDS [rank N]      starts the rules of some keywords
//	match PATTERN           a matching rule: * is any words, or none
//	remember PATTERN        a memory rule, whose reply is kept for later
//	say TEXT                a reply of the rule above; $1 is what the first * or @ matched
//	continue TEXT           a reply for when nothing matches and nothing is remembered
package eliza

import (
	"fmt"
	"strings"
)

// The limits, which bound the time that a reply takes. Lengths are in letters.
const (
	MaxScriptLines = 2000
	MaxLineLength  = 300
	// MaxPhrase is the most words in a pattern, or on either side of read or swap.
	MaxPhrase = 12
	// MaxMemories is how many replies are kept. A further one pushes out the oldest.
	MaxMemories = 8
	// MaxConversation is the most lines in a run.
	MaxConversation = 500
)

// Script is a checked script. It never changes, so runs can share it.
type Script struct {
	Greeting string
	reads    map[string][]string
	// swaps are listed by their first word, the longest first.
	swaps map[string][]Rewrite
	keys  map[string]*Key
	// continuation is the rule without a pattern, and has the number 0.
	continuation Rule
	rules        int
}

// Key is the rules of some keywords.
type Key struct {
	Rank              int
	Matches, Memories []*Rule
}

// Rule is a pattern with replies, which are used in turn.
type Rule struct {
	// Line is in the script, from 1.
	Line    int
	Pattern Pattern
	Replies []Template
	number  int
}

// Template is a reply before its $1 to $9 are filled in.
type Template struct {
	Line int
	Text string
}

// Rewrite is some words and what they are replaced by.
type Rewrite struct{ From, To []string }

// SyntaxError is a fault in a script or in a conversation. Line and Column count from 1.
type SyntaxError struct {
	Line, Column int
	Cause        string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}

// Lines splits text at any kind of line ending.
func Lines(text string) []string {
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
}
