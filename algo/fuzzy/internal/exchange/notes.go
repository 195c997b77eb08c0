package exchange

import (
	"fmt"
	"slices"
)

// Notes tell of what was changed to keep a system's meaning. Past a screenful
// they are only counted.
type Notes struct {
	list []string
	more int
}

func (n *Notes) Note(format string, args ...any) {
	const screenful = 50
	if len(n.list) == screenful {
		n.more++
		return
	}
	if note := fmt.Sprintf(format, args...); !slices.Contains(n.list, note) {
		n.list = append(n.list, note)
	}
}

func (n *Notes) List() []string {
	if n.more > 0 {
		return append(n.list, fmt.Sprintf("and %d more notes", n.more))
	}
	return n.list
}
