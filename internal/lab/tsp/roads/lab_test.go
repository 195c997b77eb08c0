package roads

import (
	"slices"
	"strings"
	"testing"

	"aiviz/algo/tsp/roads"
	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/plotting"
)

func preset(name string) lab.Experiment {
	return labtest.Must(Open(labtest.Preset("tsp-roads-" + name)))
}

func set(e lab.Experiment, key, text string) lab.Experiment {
	return labtest.Must(Open(labtest.Must(e.Controls().Use(key, text)).Lesson))
}

func text(e lab.Experiment, key string) string { return e.Controls().At(key).Text }

type result struct {
	Rank, Waiting float64
	Total         []float64
	Route         []int
}

func (r result) visits(town int) int {
	return len(slices.DeleteFunc(slices.Clone(r.Route[1:]), func(other int) bool { return other != town }))
}

// touch presses on something at the path's start, and drags along the rest.
func touch(t *testing.T, e lab.Experiment, kind, index int, secondary bool, path ...plotting.XY) lab.Experiment {
	t.Helper()
	g := lab.Gesture{Secondary: secondary, Path: path, Pixel: plotting.XY{X: 0.2, Y: 0.2}}
	g.Grip.Kind, g.Index = kind, index
	if len(path) > 0 {
		g.Anchor = path[0]
	}
	edit := labtest.Play(t, e).Gesture(0, g)
	if edit.Change == lab.Unchanged {
		t.Fatalf("%+v did nothing", g)
	}
	return labtest.Must(Open(edit.Lesson))
}

func TestThePresetsNotesAreTrue(t *testing.T) {
	const k, l = 11, 12
	town := preset("town")
	if r := labtest.Result[result](t, town); r.visits(k) != 2 {
		t.Errorf("the dead end: %+v", r)
	}
	if r := labtest.Result[result](t, touch(t, set(town, "drag", "builds a road"), townGrip, l-1, false, plotting.XY{X: 93, Y: 19}, plotting.XY{X: 72, Y: 10})); r.visits(k) != 1 {
		t.Errorf("with the road L–J: %+v", r)
	}

	waiting := preset("waiting")
	patient, hasty, late := labtest.Result[result](t, waiting), labtest.Result[result](t, set(waiting, "longest-wait", "0")), labtest.Result[result](t, set(waiting, "depart", "9:00"))
	if patient.Waiting == 0 || hasty.Waiting != 0 || len(hasty.Route) <= len(patient.Route) || late.Waiting != 0 || !(late.Rank < patient.Rank && patient.Rank < hasty.Rank) {
		t.Errorf("waiting %+v, not waiting %+v, and later %+v", patient, hasty, late)
	}

	bold, wary := labtest.Result[result](t, preset("risk")), labtest.Result[result](t, set(preset("risk"), "aversion", "0.5"))
	if !slices.Equal(bold.Total, []float64{101, 116, 209}) || !slices.Equal(wary.Total, []float64{141, 159, 186}) {
		t.Errorf("bold %+v, wary %+v", bold, wary)
	}
}

func TestEditingTownsAndRoads(t *testing.T) {
	e := touch(t, set(preset("waiting"), "home", "C"), townGrip, 1, true)
	if got := strings.Join(e.Controls().At("road").Options, " "); got != "A–C C–E D–E D–F E–F" || text(e, "home") != "C" {
		t.Errorf("without B, the roads are %s and home is %s", got, text(e, "home"))
	}
	e = touch(t, e, roadGrip, 1, true)
	if _, err := e.Run(t.Context(), lab.RunOptions{}); err == nil || !strings.Contains(err.Error(), "disconnected: no roads lead from C to D") {
		t.Errorf("without C–E: %v", err)
	}
	e = touch(t, set(e, "drag", "builds a road"), townGrip, 0, false, plotting.XY{X: 7, Y: 30}, plotting.XY{X: 66, Y: 48})
	e = touch(t, e, mapGrip, 0, false, plotting.XY{X: 99, Y: 55})
	if got := strings.Join(e.Controls().At("road").Options, " "); got != "A–C D–E D–F E–F A–D F–B" || labtest.Result[result](t, e).visits(6) != 1 {
		t.Errorf("the roads are %s", got)
	}
	moved := touch(t, set(e, "drag", "moves a town"), townGrip, 0, false, plotting.XY{X: 7, Y: 30}, plotting.XY{X: 9, Y: 40})
	if at := moved.Lesson().Cities.Coords[0]; at.X != 9 || at.Y != 40 || labtest.Result[result](t, moved).Rank != labtest.Result[result](t, e).Rank {
		t.Errorf("A is at %v", at)
	}
	for range 6 {
		e = touch(t, e, townGrip, 0, true)
	}
	if e = touch(t, e, mapGrip, 0, false, plotting.XY{X: 5, Y: 5}); labtest.Result[result](t, e).Rank != 0 {
		t.Error("a trip through one town has a cost")
	}
}

func TestEditingCosts(t *testing.T) {
	e := preset("waiting")
	for _, c := range []struct {
		kind, index int
		path        []plotting.XY
		key, want   string
	}{
		{minutesGrip, 1, []plotting.XY{{Y: 24}, {Y: 40.2}}, "minutes", "20 40 40"},
		{minutesGrip, 2, []plotting.XY{{Y: 32}, {Y: -5}}, "minutes", "1 1 1"},
		{rushGrip, 0, []plotting.XY{{X: 7}, {X: 11}}, "rush", "7:55 8:00 8:30 5"},
		{rushGrip, 2, []plotting.XY{{X: 8.5}, {X: 30}}, "rush", "7:00 8:00 24:00 5"},
		{rushGrip, 1, []plotting.XY{{X: 8, Y: 120}, {X: 9.26, Y: 55}}, "rush", "8:15 9:15 9:45 2.3"},
		{dayGrip, 0, []plotting.XY{{X: 17}}, "rush", "7:00 8:00 8:30 5; 16:00 17:00 18:00 2"},
	} {
		if got := text(touch(t, e, c.kind, c.index, false, c.path...), c.key); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
	if got := text(touch(t, e, rushGrip, 1, true), "rush"); got != "" {
		t.Errorf("%s is left", got)
	}
	if got := text(set(set(set(e, "road", "A–B"), "minutes", "1 2,5 3"), "traffic", "0.5"), "roads"); !strings.HasPrefix(got, "[[1, 2, 1, 2.5, 3, 0.5], [1, 3, 16,") {
		t.Error(got)
	}
}

func TestBadSettingsNameTheirCause(t *testing.T) {
	l := preset("waiting").Lesson()
	for _, c := range [][3]string{
		{"roads", "[[1, 2, 3]]", "roads: road 1: write two towns' numbers"},
		{"roads", "[[1, 2.5, 3, 4, 5]]", "roads: road 1: write two towns' numbers"},
		{"roads", "[[1, 9, 3, 4, 5]]", "roads: road 1: its second town is 9"},
		{"rush", "7:00 8:00 2", "rush: rush hour 1: write its beginning"},
		{"rush", "7 8 9 2; 23 0 1 2", "rush: rush hour 2 must begin, peak and end in that order"},
		{"depart", "7:75", "depart: write a time of day"},
		{"home", "Z", `home: "Z" is not one of`},
		{"wait-step", "1", "past the limit of 24 steps"},
	} {
		if _, err := Open(l.With(c[0], c[1])); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s = %s: got %v, want %s", c[0], c[1], err, c[2])
		}
	}
}

func TestTimesReadBack(t *testing.T) {
	for minute := range roads.Day + 1 {
		if got, err := parseClock(clock(float64(minute))); err != nil || got != float64(minute) {
			t.Fatalf("minute %d reads back as %g, %v", minute, got, err)
		}
	}
}
