package treelayout

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestByHand(t *testing.T) {
	for _, c := range []struct {
		parents   []int
		widths, x []float64
		width     float64
	}{
		{},
		{[]int{Root, 0, 1, 1, 0}, nil, []float64{1.5, 1, 0.5, 1.5, 2}, 2.5},
		{[]int{Root, 0, 0}, []float64{1, 4, 2}, []float64{3.5, 2, 5}, 6},
		{[]int{Root, Root, 1}, []float64{2, 2, 1}, []float64{1, 3, 3}, 4},
		// The leaf between two wide subtrees is in the middle of the room that they leave.
		{[]int{Root, 0, 0, 0, 1, 3}, []float64{1, 1, 1, 1, 6, 6}, []float64{6, 3, 6, 9, 3, 9}, 12},
	} {
		if got := Place(c.parents, c.widths); !slices.Equal(got.X, c.x) || got.Width != c.width {
			t.Errorf("%v: got %v in %v, want %v in %v", c.parents, got.X, got.Width, c.x, c.width)
		}
	}
}

func TestRandomTreesAreCentredAndOrderedWithoutOverlap(t *testing.T) {
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		parents, widths, reach := []int{Root}, []float64{1}, 1+random.IntN(40)
		children := [][]int{nil}
		for i := 1; i < 80; i++ {
			parent := i - 1 - random.IntN(min(i, reach))
			parents, widths, children = append(parents, parent), append(widths, 0.5+3*random.Float64()), append(children, nil)
			children[parent] = append(children[parent], i)
		}
		l, depth := Place(parents, widths), 0
		for level := []int{0}; len(level) > 0; depth++ {
			var below []int
			edge := 0.0
			for _, i := range level {
				if l.X[i]-widths[i]/2 < edge-1e-9 || l.X[i]+widths[i]/2 > l.Width || l.Depth[i] != depth {
					t.Fatalf("seed %d: node %d is out of place", seed, i)
				}
				if own := children[i]; len(own) > 0 && math.Abs(2*l.X[i]-l.X[own[0]]-l.X[own[len(own)-1]]) > 1e-9 {
					t.Fatalf("seed %d: node %d is not over its children", seed, i)
				}
				edge, below = l.X[i]+widths[i]/2, append(below, children[i]...)
			}
			level = below
		}
		if l.Levels != depth {
			t.Fatalf("seed %d: got %d levels, want %d", seed, l.Levels, depth)
		}
	}
}

// A comb, a spine with a leaf at every level, takes quadratic time if whole contours are walked.
func TestAVeryDeepTree(t *testing.T) {
	const levels = 200_000
	parents := []int{Root}
	for level := range levels {
		parents = append(parents, 2*level, 2*level)
	}
	if l := Place(parents, nil); l.Levels != levels+1 || l.Width != levels/2+1.5 {
		t.Errorf("got %d levels and the width %v", l.Levels, l.Width)
	}
}
