package clustering

import (
	"image"
	"strings"
	"testing"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// lessonOn makes a lesson with settings written as KEY=VALUE.
func lessonOn(data points.Set, sets ...string) lesson.Lesson {
	return labtest.With(lesson.Lesson{Tab: "clustering", Seed: 1, Data: &lesson.Data{Columns: []string{"x", "y", "z"}[:data.Dim], Points: data}}, sets...)
}

func play(tb testing.TB, tab lab.Lab, l lesson.Lesson) (playback lab.Playback, last int) {
	return labtest.Explore(tb, labtest.Must(tab.Open(l)))
}

type outcome struct {
	Inertia  float64
	Centres  [][]float64
	Restarts []float64 `json:"restart_inertias"`
}

func ending(t *testing.T, tab lab.Lab, l lesson.Lesson) outcome {
	playback, last := play(t, tab, l)
	return labtest.Decode[outcome](playback.Result(last))
}

var size = image.Pt(900, 600)

func click(playback lab.Playback, part lab.Part, plot int, at plotting.XY) lesson.Lesson {
	frame := labtest.Draw(plotting.NewScreen(), playback.Screen(0), part, size)
	pixel := frame.Pixel(plot, at)
	return playback.Gesture(0, lab.Press(frame, frame.HitAt(pixel), pixel)).Lesson
}

func TestClickingAKShowsThatClustering(t *testing.T) {
	tab := Lab()
	playback, _ := play(t, tab, lessonOn(pointstest.Blobs(200, 2, 5, 1), "method=elbow", "restarts=4"))
	for plot, k := range map[int]int{1: 6, 2: 2} {
		clicked := click(playback, lab.MainPart, plot, plotting.XY{X: float64(k) - 0.3, Y: 0.1})
		shown := ending(t, tab, clicked)
		stepped := ending(t, Lab(), labtest.Must(labtest.Must(tab.Open(clicked)).Controls().Use("follow", "")).Lesson)
		if len(shown.Centres) != k || shown.Inertia != stepped.Inertia {
			t.Errorf("k = %d shows %v, and stepping through it gives %v", k, shown, stepped)
		}
	}
}

func TestClickingAStartRunsIt(t *testing.T) {
	tab, l := Lab(), lessonOn(pointstest.Blobs(200, 2, 9, 1), "k=7", "init=random", "restarts=6")
	playback, _ := play(t, tab, l)
	for i, want := range ending(t, tab, l).Restarts {
		if got := ending(t, tab, click(playback, lab.LowerPart, 1, plotting.XY{X: float64(i + 1), Y: want})).Inertia; got != want {
			t.Errorf("start %d ends at %v, but is plotted at %v", i+1, got, want)
		}
	}
}

func TestRememberedSearchesChangeNoAnswer(t *testing.T) {
	for _, method := range []string{"method=k-means", "method=elbow"} {
		tab, l := Lab(), lessonOn(pointstest.Blobs(99, 2, 9, 1), method, "k=8", "restarts=2")
		other := l
		other.Data = lessonOn(pointstest.Blobs(99, 2, 9, 2)).Data
		for _, next := range []lesson.Lesson{l.With("k", "9"), l.With("restarts", "9"), l.With("init", "first"), l.With("scale", "zscore"), l.Reseeded(), other} {
			ending(t, tab, l)
			if got, want := ending(t, tab, next).Inertia, ending(t, Lab(), next).Inertia; got != want {
				t.Errorf("%v: inertia %v after another lesson, and %v afresh", next.Settings, got, want)
			}
		}
	}
}

func TestWorking(t *testing.T) {
	line, plane := pointstest.Of(1, 0, 1, 10, 12), pointstest.Of(2, 0.6, 0.8)
	for _, c := range []struct {
		lesson lesson.Lesson
		step   int
		want   string
	}{
		{lessonOn(line, "centres=[[0],[1],[100]]"), 1, "c₃ has no points."},
		{lessonOn(line, "centres=[[0],[1],[100]]"), 2, "d² to c₂ = (12 − 1)² = 121"},
		{lessonOn(line, "centres=[[0],[1],[100]]"), 7, "inertia = Σ d² = 0.5"},
		{lessonOn(pointstest.Of(1, 1, 1, 2)), 3, "fewer distinct points than clusters"},
		{lessonOn(pointstest.Of(1, 1e9, 1e9+1), "k=1", "centres=[[1000000001]]"), 1, "(1000000000 − 1000000001)² = 1"},
		{lessonOn(line, "method=elbow", "k=2", "restarts=5"), 0, "From k = 2 to 3 it falls by (2.5 − 0.5) = 2"},
		{lessonOn(line, "method=elbow", "k=2", "restarts=5"), 2, "s = (9.5 − 2) / 9.5 = 0.789"},
		{lessonOn(pointstest.Blobs(cluster.SilhouetteRows+1, 1, 2, 1), "method=elbow", "k=2", "max-k=2"), 3, "sample of 3000 of the 3001 points"},
		{lessonOn(line, "method=c-means", "k=2", "centres=[[1],[2]]"), 1, "u₁ = 1 / 1.25 = 0.8"},
		{lessonOn(line, "method=c-means", "k=2", "centres=[[1],[2]]", "fuzzifier=3"), 1, "q₂ = (1 / 4)^0.5 = 0.5"},
		{lessonOn(plane, "method=competitive", "k=2", "centres=[[0,1],[9,9]]"), 1, "w₁ = (0, 1) + 0.5·(0.6, −0.2) = (0.3, 0.9)"},
		{lessonOn(plane, "method=competitive", "k=2", "centres=[[0,1],[9,9]]"), 1, "Dead, winning no point: w₂"},
		{lessonOn(plane, "method=hebbian", "k=2", "centres=[[1,0],[0,1]]"), 1, "(0.24, 1.32) / 1.3416 = (0.17889, 0.98387)"},
	} {
		playback, _ := play(t, Lab(), c.lesson)
		if got := strings.ReplaceAll(playback.Screen(c.step).Working.String(), "\u00a0", " "); !strings.Contains(got, c.want) {
			t.Errorf("step %d lacks %q:\n%s", c.step, c.want, got)
		}
	}
}

var methods = []string{"k-means", "elbow", "c-means", "competitive", "hebbian"}

func TestEveryMethodCopesWithOddTables(t *testing.T) {
	screen := plotting.NewScreen()
	for _, data := range []points.Set{
		pointstest.Of(2, 0, 0), pointstest.Of(1, 5, 5, 5), pointstest.Of(3, 1, 2, 3, 0, 0, 0, -1, 5, 2, 4, 4, 4), pointstest.Of(2, 0, 0, 1e-9, 0, 1e9, 1, 3, 3),
	} {
		for _, method := range methods {
			for _, k := range []string{"k=1", "k=3"} {
				playback, last := play(t, Lab(), lessonOn(data, "method="+method, k, "fuzzifier=1.01", "epochs=1", "quantised=true"))
				for step := range last + 1 {
					if text := playback.Screen(step).Working.String(); strings.Contains(text, "NaN") || strings.Contains(text, "∞") || strings.Contains(text, "Inf") {
						t.Errorf("%s, %s, on %v:\n%s", method, k, data, text)
					}
				}
				labtest.Draw(screen, playback.Screen(last), lab.WholeScreen, size)
				labtest.Must(lab.Object(playback.Result(last)))
			}
		}
	}
}

func TestSlowStartsReportProgress(t *testing.T) {
	for _, method := range methods[:2] {
		share := 0.0
		ctx := lab.WithReporter(t.Context(), func(done, total int) { share = float64(done) / float64(total) })
		e := labtest.Must(Lab().Open(lessonOn(pointstest.Blobs(50, 2, 3, 1), "method="+method, "restarts=3")))
		if labtest.Must(e.Play(ctx, timeline.DefaultLimits())).Explore(ctx); share != 1 {
			t.Errorf("%s: progress ended at %v", method, share)
		}
	}
}
