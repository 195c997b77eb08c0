package gridmap

import (
	"math/rand/v2"
	"slices"
	"testing"

	"aiviz/algo/search/grid"
)

func TestStoredStrokesRepaintTheMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(100) {
		base, _ := grid.Generate(grid.Rocks, 12, 9, seed)
		painted := base
		painted.Weights = slices.Clone(base.Weights)
		for range seed {
			painted.Weights[random.IntN(len(base.Weights))] = uint8(random.IntN(3))
		}
		strokes, err := parseStrokes(writeStrokes(strokesBetween(base, painted)))
		if err != nil || apply(base, strokes) != nil || !slices.Equal(base.Weights, painted.Weights) {
			t.Fatalf("%v: got\n%v\nwant\n%v", err, base, painted)
		}
	}
}

func FuzzStrokes(f *testing.F) {
	f.Add("3 0 5 0; 3 1 2 9")
	f.Add("0,0,1000,1;;")
	f.Fuzz(func(t *testing.T, text string) {
		strokes, err := parseStrokes(text)
		m, _ := grid.Generate(grid.Empty, 10, 10, 0)
		if err != nil || apply(m, strokes) != nil {
			return
		}
		if again, err := parseStrokes(writeStrokes(strokes)); err != nil || !slices.Equal(again, strokes) {
			t.Fatalf("%q reads back as %v, %v", text, again, err)
		}
	})
}
