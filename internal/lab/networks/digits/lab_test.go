package digits

import (
	"slices"
	"strings"
	"testing"

	"aiviz/algo/neural"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

func opened(t *testing.T, l lesson.Lesson) *model {
	t.Helper()
	m, err := newModel(l)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func trained(t *testing.T, m *model) *neural.Run {
	t.Helper()
	r, err := m.Start(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for r.Step() {
	}
	return r
}

func TestTheOutputsFollowThePen(t *testing.T) {
	m := opened(t, lesson.Lesson{Seed: 1})
	r := trained(t, m)
	for _, stroke := range [][]plotting.XY{{{X: 0.5, Y: 6.5}, {X: 5.5, Y: 6.5}}, {{X: 5.5, Y: 5.5}, {X: 2.5, Y: 2.5}, {X: 2.5, Y: 0.5}}} {
		edit := m.Gesture(r, lab.Gesture{Hit: plotting.Hit{Grip: plotting.Grip{Kind: padGrip}}, Path: stroke})
		if m = opened(t, edit.Lesson); edit.Change != lab.LiveChanged {
			t.Fatal("drawing restarts the training")
		}
	}
	if got := read(r.Net, m.seen); got.digit != 7 {
		t.Errorf("%s reads as %d", m.seen, got.digit)
	}
}

func TestNoiseTurnsOverThatManyPixelsAndLeavesTheRunAlone(t *testing.T) {
	quiet := lesson.Lesson{Seed: 1}.With("epochs", "3").With("noisy-copies", "1")
	m := opened(t, quiet.With("noise", "5"))
	edit, err := m.Controls().Use("other-noise", "")
	if other := opened(t, edit.Lesson).seen.String(); err != nil || strings.Count(other, "#") != 5 || other == m.seen.String() {
		t.Errorf("%s became %s (%v)", m.seen, other, err)
	}
	if !slices.Equal(trained(t, m).Net.Weights, trained(t, opened(t, quiet)).Net.Weights) {
		t.Error("the pad's noise changed the training")
	}
}

func TestATaughtDrawingIsLearnt(t *testing.T) {
	l := lesson.Lesson{Seed: 1}.With("drawing", strings.Repeat("#...../", rows)).With("teach-as", "1")
	edit, err := opened(t, l).Controls().Use("teach", "")
	m := opened(t, edit.Lesson)
	if got := read(trained(t, m).Net, m.seen); err != nil || got.outputs[1] < 0.9 {
		t.Errorf("the outputs are %v (%v)", got.outputs, err)
	}
}

func TestAWeightIsDrawnWhereItsPixelIs(t *testing.T) {
	m := opened(t, lesson.Lesson{}.With("epochs", "1").With("hidden-units", "1"))
	n := trained(t, m).Net
	marks := m.weightPictures(n, read(n, m.seen), plotting.Room{Width: 40, Height: 20}, plotting.Cell{Right: 1, Bottom: 1}).Marks
	picture := marks[len(marks)-1].(plotting.Field)
	if topRight := pixels - 1; picture.Values[topRight] != n.Row(hiddenLayer, 0)[columns] || !strings.Contains(picture.Describe(topRight), "row 1 column 6") {
		t.Errorf("the top right shows %s", picture.Describe(topRight))
	}
}

func TestBadPicturesAreRefused(t *testing.T) {
	for change, cause := range map[[2]string]string{
		{"drawing", "#."}: "7 rows of 6", {"examples", ""}: "1 to 100", {"labels", "[1]"}: "for 10 examples", {"labels", "0 1 2 3 4 5 6 7 8 10"}: "0 to 9",
	} {
		if _, err := open(lesson.Lesson{}.With(change[0], change[1])); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: got %v, want %q", change, err, cause)
		}
	}
}

func TestARemovedExampleTakesItsLabelWithIt(t *testing.T) {
	press := lab.Gesture{Hit: plotting.Hit{Grip: plotting.Grip{Kind: exampleGrip, Of: 3}}, Secondary: true}
	all := opened(t, lesson.Lesson{})
	if m := opened(t, all.Gesture(nil, press).Lesson); m.digitOf(3) != 4 || m.examples[3].String() != all.examples[4].String() {
		t.Errorf("the labels are %v, and the fourth example is %s", m.labels, m.examples[3])
	}
}
