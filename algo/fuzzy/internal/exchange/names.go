package exchange

import (
	"cmp"
	"fmt"
	"slices"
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

// Identifier makes a name of ASCII letters, digits and underscores. It starts
// with a letter, and is none of the reserved words in any case.
func Identifier(name string, reserved []string) string {
	if rest, found := strings.CutPrefix(name, "-"); found {
		name = "minus_" + rest
	} else if rest, found = strings.CutPrefix(name, "+"); found {
		name = "plus_" + rest
	}
	letter := func(r rune) bool { return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' }
	name = strings.Map(func(r rune) rune {
		if letter(r) || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, name)
	if name == "" || !letter(rune(name[0])) {
		name = "n" + name
	}
	if slices.Contains(reserved, strings.ToLower(name)) {
		name += "_"
	}
	return name
}
