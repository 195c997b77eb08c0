package nim_test

import (
	"fmt"
	"strings"
	"testing"

	"aiviz/algo/game"
	"aiviz/algo/game/nim"
)

func Example() {
	g, _ := nim.New([]int{3, 4, 5}, false)
	p, _ := game.Play(g, g.Start(), nim.Code(0, 2))
	fmt.Println(nim.Sum(g.Start()), g.Heaps(p), nim.Sum(p))
	// Output: 2 [1 4 5] 0
}

func TestBadHeapsAreRefused(t *testing.T) {
	for cause, heaps := range map[string][]int{"0 heaps": nil, "9 heaps": make([]int, 9), "heap 2 has -1": {3, -1}, "0 to 31": {32}} {
		if _, err := nim.New(heaps, false); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: got %v, want %q", heaps, err, cause)
		}
	}
}
