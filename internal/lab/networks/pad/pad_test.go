package pad

import (
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/plotting"
)

func TestGesturesDrawFlipAndErase(t *testing.T) {
	const start = "#.../..../...#"
	p, err := Parse(start)
	if err != nil {
		t.Fatal(err)
	}
	for want, g := range map[string]lab.Gesture{
		"..../..../...#": {Path: []plotting.XY{{X: 0.5, Y: 2.5}}},
		"#.../.#../...#": {Path: []plotting.XY{{X: 1.2, Y: 1.5}, {X: 1.8, Y: 1.5}}},
		"####/..../...#": {Path: []plotting.XY{{X: 0.5, Y: 2.5}, {X: 4, Y: 3}}},
		"#.../..../....": {Path: []plotting.XY{{X: -1, Y: 0.5}, {X: 3.5, Y: 0.5}}, Secondary: true},
	} {
		if got := p.Drawn(g).String(); got != want || p.String() != start {
			t.Errorf("%v gives %s, not %s, and leaves %s", g.Path, got, want, p)
		}
	}
}

func TestListsReadBackOrNameTheFault(t *testing.T) {
	pictures, err := ParseList("10 01,\r\n ##/.. ,")
	if got := ListText(pictures); err != nil || got != "#./.#, ##/.." {
		t.Errorf("got %s, %v", got, err)
	}
	for text, cause := range map[string]string{
		"#./#": "row 2 has 1", "#é": "'é'", "#., #": "picture 2", strings.Repeat("#", MaxSide+1): "limited to 64",
	} {
		if _, err := ParseList(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
}
