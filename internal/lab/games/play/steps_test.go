package play

import (
	"strings"
	"testing"

	"aiviz/internal/lab/labtest"
	"aiviz/plotting"
)

func TestANarrowStepTableKeepsANodesLastMoves(t *testing.T) {
	playback, last := labtest.Explore(t, labtest.Opener(open).Use(labtest.Preset("game-connect-four-deep"), "depth=9"))
	table := func(step int, width float64) plotting.Table {
		return playback.Screen(step).Lower(plotting.Room{Width: width, Height: 12}).Plots[0].Marks[0].(plotting.Table)
	}
	narrow, wide := table(last/2, 32), table(last/2, 80)
	if narrow.Width() > 32 || wide.Width() <= 32 {
		t.Errorf("the table needs %.1f ems, and whole %.1f", narrow.Width(), wide.Width())
	}
	for i, row := range narrow.Rows {
		if whole := wide.Rows[i][1]; !strings.HasSuffix(whole, strings.TrimPrefix(row[1], "…")) {
			t.Errorf("%s is shown as %s", whole, row[1])
		}
	}
}
