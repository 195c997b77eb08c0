package kit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/game"
	"aiviz/algo/game/grundy"
	"aiviz/algo/game/nim"
	"aiviz/internal/lab/treeview"
	"aiviz/plotting"
)

const coinRadius = 0.42

// coinAt is the centre of a heap's coin, counted from 0 at the bottom.
func coinAt(heap, coin int) plotting.XY { return plotting.XY{X: float64(heap), Y: float64(coin)} }

func coins(heap, from, to int, stroke plotting.Stroke, fill float64) (marks []plotting.Mark) {
	for coin := from; coin < to; coin++ {
		marks = append(marks, disc(coinAt(heap, coin), coinRadius, stroke, fill))
	}
	return marks
}

// heapsExtent is never so small that a coin fills the screen.
func heapsExtent(heaps, tallest int) plotting.Window {
	spare := float64(max(0, 4-heaps)) / 2
	return plotting.Window{Min: plotting.XY{X: -0.9 - spare, Y: -1.5}, Max: plotting.XY{X: float64(heaps) - 0.1 + spare, Y: float64(max(3, tallest)) - 0.4}}
}

func heapsText(heaps []int) string {
	sizes := make([]string, len(heaps))
	for i, heap := range heaps {
		sizes[i] = strconv.Itoa(heap)
	}
	return strings.Join(sizes, ",")
}

// Grundy names a move by the two heaps that it makes, as in 4+2.
type Grundy struct{ grundy.Game }

func (g Grundy) Rules() game.Game { return g.Game }

func (Grundy) MoveName(code int) string {
	larger, smaller := grundy.Split(code)
	return fmt.Sprintf("%d+%d", larger, smaller)
}

func (Grundy) Miniature(p game.Position) (treeview.Picture, string) {
	return treeview.Picture{}, heapsText(grundy.Heaps(p))
}

// Extent allows for the longest game, in which a heap ends as one 2 and otherwise ones.
func (g Grundy) Extent() plotting.Window {
	heaps, most := grundy.Heaps(g.Start()), 0
	for _, heap := range heaps {
		most += max(1, heap-1)
	}
	return heapsExtent(most, heaps[0])
}

func (Grundy) Draw(p, before game.Position) (marks []plotting.Mark) {
	old := grundy.Heaps(before)
	for i, heap := range grundy.Heaps(p) {
		ink := Ink(before.Turn)
		if at := slices.Index(old, heap); at >= 0 {
			ink, old = plotting.Muted, slices.Delete(old, at, at+1)
		}
		marks = append(append(marks, coins(i, 0, heap, plotting.Stroke{Ink: ink, Weight: 0.7}, 0.45)...), label(float64(i), -1, strconv.Itoa(heap)))
	}
	return marks
}

func (Grundy) Spots(p game.Position) (spots []Spot) {
	for i, heap := range grundy.Heaps(p) {
		for lifted := 1; lifted < heap; lifted++ {
			if left := heap - lifted; left != lifted {
				spots = append(spots, spotAt(coinAt(i, left), grundy.Code(heap, min(left, lifted)), fmt.Sprintf("split %d into %d and %d", heap, left, lifted)))
			}
		}
	}
	return spots
}

func (Grundy) Advice() string {
	return "Click a coin to lift it off with those above it; the two heaps must differ."
}

// Nim names a move by its heap's letter and the number taken, as in b3.
type Nim struct{ nim.Game }

func (n Nim) Rules() game.Game { return n.Game }

func letter(i int) string { return string(rune('a' + i)) }

func (Nim) MoveName(code int) string {
	heap, count := nim.Take(code)
	return letter(heap) + strconv.Itoa(count)
}

func (n Nim) Miniature(p game.Position) (treeview.Picture, string) {
	return treeview.Picture{}, heapsText(n.Heaps(p))
}

func (n Nim) Extent() plotting.Window {
	heaps := n.Heaps(n.Start())
	return heapsExtent(len(heaps), slices.Max(heaps))
}

func (n Nim) Draw(p, before game.Position) (marks []plotting.Mark) {
	old := n.Heaps(before)
	for i, heap := range n.Heaps(p) {
		marks = append(marks, coins(i, 0, heap, plotting.Stroke{Ink: plotting.Muted, Weight: 0.7}, 0.45)...)
		marks = append(marks, coins(i, heap, old[i], plotting.Stroke{Ink: Ink(before.Turn), Weight: 0.7, Dashed: true}, 0)...)
		marks = append(marks, label(float64(i), -1, letter(i)))
	}
	return marks
}

func (n Nim) Spots(p game.Position) (spots []Spot) {
	for i, heap := range n.Heaps(p) {
		for count := 1; count <= heap; count++ {
			spots = append(spots, spotAt(coinAt(i, heap-count), nim.Code(i, count), fmt.Sprintf("take %d from heap %s", count, letter(i))))
		}
	}
	return spots
}

func (Nim) Advice() string { return "Click a coin to take it and those above it." }
