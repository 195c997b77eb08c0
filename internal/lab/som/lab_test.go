package som

import (
	"encoding/json"
	"image"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

// lessonOf has data and each KEY=VALUE.
func lessonOf(data points.Set, sets ...string) lesson.Lesson {
	return labtest.With(lesson.Lesson{Tab: "som", Seed: 1, Data: &lesson.Data{Columns: strings.Split("abcdefghijklmnop", "")[:data.Dim], Points: data}}, sets...)
}

func play(t testing.TB, l lesson.Lesson) (playback lab.Playback, last int) {
	return labtest.Explore(t, labtest.Must(open(l)))
}

func draw(screen *plotting.Screen, playback lab.Playback, step int, part lab.Part) *plotting.Frame {
	return labtest.Draw(screen, playback.Screen(step), part, image.Pt(1024, 640))
}

func wantWorking(t *testing.T, playback lab.Playback, step int, lines ...string) {
	t.Helper()
	text := labtest.Working(playback, step)
	for _, line := range lines {
		if !strings.Contains(text, line) {
			t.Errorf("no %q in\n%s", line, text)
		}
	}
}

var pairs = pointstest.Of(2, 0, 0, 1, 0, 10, 4, 12, 4)

func TestDotProductWorking(t *testing.T) {
	playback, _ := play(t, lessonOf(pointstest.Of(2, 0.6, 0.8),
		"grid=3", "rule=dot-product", "weights=[[1, 0], [0, 1], [-1, 0]]", "epochs=1", "rate=0.5", "radius=0.8493218002880191"))
	wantWorking(t, playback, 1, "0.6·(−1) + 0.8·0 = −0.6", "Unit 2 is the most active", "(1, 0) + 0.5·0.5·(0.6, 0.8) = (1.15, 0.2)",
		"(0.98521, 0.17134)", "(0.20953, 0.9778)", "(−0.97342, 0.22904)")
}

func TestBatchWorking(t *testing.T) {
	playback, _ := play(t, lessonOf(pairs, "grid=2", "training=batch", "neighbourhood=bubble", "radius=1:0", "epochs=2", "weights=[[0, 0], [9, 4]]"))
	wantWorking(t, playback, 1, "Sample 3 goes to unit 2")
	wantWorking(t, playback, 2, "unit 2 won 2, with mean (11, 4)", "(23, 8) / 4", "= (5.75, 2)")
}

func TestClicks(t *testing.T) {
	l := lessonOf(pairs, "grid=2", "epochs=0", "weights=[[-1, -1], [1, 1]]", "scale=zscore", "click=maps a point")
	click := func(plot int, at plotting.XY) lab.Playback {
		playback, _ := play(t, l)
		frame := draw(plotting.NewScreen(), playback, 0, lab.MainPart)
		pixel := frame.Pixel(plot, at)
		edit := playback.Gesture(0, lab.Press(frame, frame.HitAt(pixel), pixel))
		if l = edit.Lesson; edit.Change != lab.ViewChanged {
			t.Fatalf("the click's change is %v", edit.Change)
		}
		return labtest.Must(open(l)).Adopt(playback)
	}
	wantWorking(t, click(1, plotting.XY{X: 1}), 0, "Unit 2 wins 2 samples: 3, 4.")
	wantWorking(t, click(0, plotting.XY{X: -1, Y: -1}), 0, "Unit 1 wins 2 samples: 1, 2.")
	wantWorking(t, click(0, plotting.XY{Y: 0.5}), 0, "The new point (5.75, 3) maps to unit 2", "scaled, it is (0, 0.5)")
}

func TestEditingAWeightKeepsTheOthers(t *testing.T) {
	edit := labtest.Must(labtest.Must(open(lessonOf(pairs, "grid=2", "init=first", "epochs=0"))).Controls().Use("w2-1", "7,5"))
	var got struct{ Weights [][]float64 }
	if err := json.Unmarshal(labtest.Must(lab.Object(labtest.Facts(t, labtest.Must(open(edit.Lesson))))), &got); err != nil {
		t.Fatal(err)
	}
	pointstest.Near(t, "weights", 0, slices.Concat(got.Weights...), 0, 0, 7.5, 0)
}

func TestRefusals(t *testing.T) {
	for set, cause := range map[string]string{"point=1 2 3": "needs 2 numbers", "point=1e300 0": "within", "decay=exponential": "above 0"} {
		_, err := open(lessonOf(pairs, set))
		pointstest.Refused(t, err, cause)
	}
}

func TestEveryViewOfEveryKindOfRun(t *testing.T) {
	screen := plotting.NewScreen()
	for _, kind := range [][]string{
		{"grid=1x1"}, {"grid=3x2", "topology=ring", "rule=dot-product"}, {"grid=2x2", "training=batch", "rule=dot-product"},
		{"grid=50x41", "topology=hex", "training=batch"}, {"grid=1x7", "epochs=0"},
	} {
		l := lessonOf(pointstest.Blobs(12, 3, 2, 1), append([]string{"epochs=2", "unit=1", "point=1 2 3", "below=schedules"}, kind...)...)
		l.Data.Columns, l.Data.Classes, l.Data.Class = []string{"R", "G", "B"}, []string{"a", "b"}, slices.Repeat([]int32{0, 1}, 6)
		playback, last := play(t, l)
		seen := map[string]bool{}
		views := labtest.Must(open(l)).Controls().At("beside").Options
		for _, view := range views {
			seen[string(draw(screen, labtest.Must(open(l.With("beside", view))).Adopt(playback), last, lab.WholeScreen).Image.Pix)] = true
		}
		if len(seen) != len(views) {
			t.Errorf("%v: %d views give %d pictures", kind, len(views), len(seen))
		}
	}
}

// BenchmarkFrame seeks to a step and draws the main panel, as scrubbing does.
func BenchmarkFrame(b *testing.B) {
	for _, job := range []struct {
		name string
		data points.Set
		sets []string
	}{
		{"100000-points", pointstest.Blobs(100_000, 2, 10, 1), nil},
		{"100000-points-batch", pointstest.Blobs(100_000, 2, 10, 1), []string{"training=batch"}},
		{"500x500-units", pointstest.Blobs(1000, 2, 10, 1), []string{"grid=500x500", "epochs=2"}},
	} {
		l := lessonOf(job.data, job.sets...)
		playback, last := play(b, l)
		for _, set := range [][2]string{{"beside", "U-matrix"}, {"beside", "hits"}, {"beside", "step"}, {"unit", "210"}} {
			b.Run(job.name+"/"+set[0]+"="+set[1], func(b *testing.B) {
				shown, screen, step := labtest.Must(open(l.With(set[0], set[1]))).Adopt(playback), plotting.NewScreen(), 0
				draw(screen, shown, step, lab.MainPart)
				for b.Loop() {
					step = (step + last*3/8 + 1) % last
					draw(screen, shown, step, lab.MainPart)
				}
			})
		}
	}
}
