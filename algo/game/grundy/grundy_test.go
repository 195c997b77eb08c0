package grundy_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/game"
	"aiviz/algo/game/grundy"
)

func Example() {
	g, _ := grundy.New(3, 5, 3)
	for _, m := range game.Legal(g, g.Start()) {
		larger, smaller := grundy.Split(m.Code)
		fmt.Println(larger, "+", smaller, "leaves", grundy.Heaps(m.To))
	}
	// Output:
	// 4 + 1 leaves [4 3 3 1]
	// 3 + 2 leaves [3 3 3 2]
	// 2 + 1 leaves [5 3 2 1]
}

func TestTheLargestHeapFits(t *testing.T) {
	g, err := grundy.New(grundy.MaxCoins)
	if err != nil {
		t.Fatal(err)
	}
	if p, ok := game.Play(g, g.Start(), grundy.Code(64, 31)); !ok || !slices.Equal(grundy.Heaps(p), []int{33, 31}) {
		t.Errorf("got %v", grundy.Heaps(p))
	}
	if _, ok := game.Play(g, g.Start(), grundy.Code(64, 32)); ok {
		t.Error("a heap was split evenly")
	}
}

func TestBadHeapsAreRefused(t *testing.T) {
	for cause, heaps := range map[string][]int{"no heap": nil, "heap 2 has 0": {3, 0}, "65 coins, more than": {60, 5}} {
		if _, err := grundy.New(heaps...); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: got %v, want %q", heaps, err, cause)
		}
	}
}
