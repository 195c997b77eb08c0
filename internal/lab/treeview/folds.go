package treeview

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// FoldsKey is the key of the Folds setting. A lab drops it when the tree becomes another.
const FoldsKey = "folds"

// The kinds of grip, far above those that labs count from 1.
const (
	gripFold = 1<<20 + iota
	gripUnfold
)

// address names a node by a hash of the turns that lead to it, as a path can be thousands long.
type address uint32

// The turns that name stand-ins, which no child has.
const (
	restOfSiblings = -2 - iota
	middleOfPath
)

func (a address) child(i int) address {
	mixed := (uint64(a)<<32 | uint64(uint32(i+1))) * 0x9e3779b97f4a7c15
	return address((mixed ^ mixed>>29) * 0xbf58476d1ce4e5b9 >> 33)
}

// Folds holds the nodes that the user has folded or unfolded. The zero Folds leaves it all to the view.
type Folds struct{ open map[address]bool }

// Field declares the folds as a hidden, view-only setting.
func (f *Folds) Field() setting.Field {
	return setting.Custom(f, FoldsKey, Folds{}, Folds.text, parseFolds).
		Doc("Folds", "The nodes of the tree that were folded or unfolded by a click.").In(setting.Hidden).OnlyView()
}

func (f Folds) text() string {
	var words []string
	for _, at := range slices.Sorted(maps.Keys(f.open)) {
		verb := "fold"
		if f.open[at] {
			verb = "open"
		}
		words = append(words, fmt.Sprintf("%s:%x", verb, at))
	}
	return strings.Join(words, " ")
}

func parseFolds(text string) (Folds, error) {
	f := Folds{open: map[address]bool{}}
	for word := range strings.FieldsSeq(text) {
		verb, digits, _ := strings.Cut(word, ":")
		at, err := strconv.ParseUint(digits, 16, 32)
		if err != nil || verb != "fold" && verb != "open" {
			return Folds{}, fmt.Errorf("%q is not a fold: leave this empty, and click the tree's nodes", word)
		}
		f.open[address(at)] = verb == "open"
	}
	return f, nil
}

// Gesture folds or unfolds the node that was pressed. It reports false if the gesture is not on a fold.
func (f Folds) Gesture(l lesson.Lesson, g lab.Gesture) (lab.Edit, bool) {
	if g.Grip.Kind != gripFold && g.Grip.Kind != gripUnfold {
		return lab.Edit{}, false
	}
	next := Folds{open: map[address]bool{}}
	maps.Copy(next.open, f.open)
	next.open[address(g.Grip.Of)] = g.Grip.Kind == gripUnfold
	return lab.Edit{Lesson: l.With(FoldsKey, next.text()), Change: lab.ViewChanged}, true
}

func (a address) grip(kind int) plotting.Grip {
	return plotting.Grip{Kind: kind, Of: int(a), Cursor: plotting.Hand}
}
