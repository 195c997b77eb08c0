package treelayout

import (
	"slices"
	"testing"
)

func TestRoomsShareTheFreeSpace(t *testing.T) {
	widths := []float64{1, 1, 2, 4, 4}
	if got := Place([]int{Root, 0, 0, 1, 2}, widths).Rooms(widths); !slices.Equal(got, []float64{8, 3.5, 4.5, 4, 4}) {
		t.Errorf("got %v", got)
	}
}
