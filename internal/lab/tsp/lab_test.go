package tsp

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/tsplib"
	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

func preset(name string) lesson.Lesson { return labtest.Preset("tsp-" + name) }

type result struct {
	Length, Optimum float64
	Tour            []int
	Stopped         string
}

func solve(t *testing.T, l lesson.Lesson) result {
	return labtest.Result[result](t, labtest.Must(open(l)))
}

func play(t *testing.T, l lesson.Lesson) lab.Playback {
	return labtest.Play(t, labtest.Must(open(l)))
}

// checkTour measures a tour with nothing but Pythagoras.
func checkTour(t *testing.T, what string, cities []tsp.Point, r result) {
	t.Helper()
	length := 0.0
	for i, id := range slices.Sorted(slices.Values(r.Tour)) {
		if id != i+1 || len(r.Tour) != len(cities) {
			t.Fatalf("%s: %v is no tour of %d cities", what, r.Tour, len(cities))
		}
		from, to := cities[r.Tour[i]-1], cities[r.Tour[(i+1)%len(cities)]-1]
		length += math.Hypot(from.X-to.X, from.Y-to.Y)
	}
	if len(r.Tour) == 0 || r.Stopped != "" || math.Abs(length-r.Length) > 1e-9*(1+length) {
		t.Fatalf("%s: %+v measures %v", what, r, length)
	}
}

func quick(l lesson.Lesson, method string) lesson.Lesson {
	return l.With("method", method).With("generations", "4").With("rounds", "4").With("stages", "4").With("tries", "20").With("moves", "30").With("kicks", "30")
}

func methods() []string {
	return lab.ControlsOf(lesson.Lesson{}, new(settings).fields()).At("method").Options
}

func TestEveryMethodReturnsATourOfTheLengthItReports(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, n := range []int{1, 2, 3, 4, 5, 8, 13} {
		// On a side of 1 all cities coincide, and on a side of 3 many do.
		for _, side := range []int{1, 3, 100} {
			l := lesson.Lesson{Tab: "tsp", Seed: random.Uint64N(100), Cities: &tsp.Problem{}}
			for range n {
				l.Cities.Coords = append(l.Cities.Coords, tsp.Point{X: float64(random.IntN(side)), Y: float64(random.IntN(side))})
			}
			optimum := solve(t, l.With("method", "exact")).Length
			for _, method := range methods() {
				for _, construction := range []string{"auto", constructionNames()[random.IntN(5)]} {
					what, chained := fmt.Sprint(method, " after ", construction, " on ", l.Cities.Coords), quick(l, method).With("construction", construction)
					r := solve(t, chained)
					if checkTour(t, what, l.Cities.Coords, r); r.Length < optimum-1e-9 {
						t.Errorf("%s beats the optimum, %v", what, optimum)
					}
					screen := play(t, chained).Screen(random.IntN(12))
					if err := plotting.Export(io.Discard, plotting.SVG, screen.Main(plotting.Room{Width: 40, Height: 30}), image.Pt(400, 300), plotting.Light()); err != nil {
						t.Fatal(what, err)
					}
				}
			}
		}
	}
}

func touch(kind, index, step int, secondary bool, path ...plotting.XY) lab.Gesture {
	g := lab.Gesture{Secondary: secondary, Path: path, Pixel: plotting.XY{X: 0.1, Y: 0.1}, Now: step}
	g.Grip.Kind, g.Index, g.Anchor = kind, index, path[0]
	return g
}

func TestCitiesChangeDuringARunWithoutChangingItsPast(t *testing.T) {
	for _, method := range methods() {
		if method == "exact" {
			continue
		}
		l := quick(preset("scattered-towns"), method)
		for i, step := range []int{3, 8, 14} {
			before := play(t, l)
			at := plotting.XY(l.Cities.Coords[4])
			edit := before.Gesture(step, []lab.Gesture{
				touch(canvasGrip, 0, step, false, plotting.XY{X: 50, Y: 30}),
				touch(cityGrip, 4, step, false, at, plotting.XY{X: 1, Y: 1}),
				touch(cityGrip, 4, step, true, at),
			}[i])
			l = edit.Lesson
			past, same := labtest.Decode[result](before.Result(step-1)), labtest.Decode[result](play(t, l).Result(step-1))
			if edit.Change != lab.LiveChanged || l.Cities.Len() != []int{31, 31, 30}[i] || !slices.Equal(past.Tour, same.Tour) || past.Length != same.Length {
				t.Fatalf("%s, edit %d: %d cities; the step before had %+v and has %+v", method, i, l.Cities.Len(), past, same)
			}
			checkTour(t, method, l.Cities.Coords, solve(t, l))
		}
	}
}

func TestADrawnTourRacesTheMethod(t *testing.T) {
	l := preset("seven-cities").With("tool", "draw my tour")
	for _, at := range l.Cities.Coords {
		l = play(t, l).Gesture(0, touch(canvasGrip, 0, 0, false, plotting.XY(at))).Lesson
	}
	if text := play(t, l).Screen(7).Working.String(); !strings.Contains(text, "My tour: 38.984, ahead by") {
		t.Errorf("ABCDEFG against nearest neighbour:\n%s", text)
	}
	l = play(t, l).Gesture(0, touch(cityGrip, 2, 0, true, plotting.XY(l.Cities.Coords[2]))).Lesson
	if text := play(t, l).Screen(0).Working.String(); !strings.Contains(text, "2 of 7 cities") {
		t.Errorf("taken back to C:\n%s", text)
	}
}

func TestAKnownTourMarksTheEdgesThatDiffer(t *testing.T) {
	l := labtest.Must(Overlay(preset("seven-cities").With("method", "exact"), "TOUR_SECTION\n1 3 2 4 5 6 7 -1\n"))
	if text := play(t, l).Screen(1).Working.String(); !strings.Contains(text, "2 edges differ") {
		t.Errorf("ACBDEFG against ABCDEFG:\n%s", text)
	}
}

func TestWrittenFilesReadBack(t *testing.T) {
	l, files := preset("lin-kernighan"), map[string]string{}
	want := labtest.Decode[result](labtest.Must(labtest.Must(open(l)).Run(t.Context(), lab.RunOptions{Export: func(outputs []lab.Output) error {
		for _, output := range outputs {
			var text bytes.Buffer
			labtest.Must(output.Write(&text))
			files[output.Extension] = text.String()
		}
		return nil
	}})))
	p := labtest.Must(tsplib.Parse(files[".tsp"]))
	if got := p.TourLength(labtest.Must(tsplib.ParseTour(files[".tour"], p.Len()))); got != want.Length || strings.Count(files[".csv"], "\n") != p.Len()+1 {
		t.Errorf("the tour measures %v, want %v; the CSV is\n%s", got, want.Length, files[".csv"])
	}
}

func TestAWellKnownProblemShowsItsOptimum(t *testing.T) {
	cases := os.Getenv("AIVIZ_CASES")
	if cases == "" {
		t.Skip("AIVIZ_CASES does not name the folder of real files")
	}
	l := lesson.Lesson{Tab: "tsp", Cities: labtest.Must(tsplib.Parse(string(labtest.Must(os.ReadFile(filepath.Join(cases, "tsp", "xqf131.tsp"))))))}
	if got := solve(t, l).Optimum; got != 564 {
		t.Errorf("the optimum is %v", got)
	}
	if l.Cities.Coords[0].X += 9; solve(t, l).Optimum != 0 {
		t.Error("with a city moved, the published optimum is still shown")
	}
}

func TestThePresetsNotesAreTrue(t *testing.T) {
	length := func(name string, setting ...string) float64 {
		l := preset(name)
		if len(setting) > 0 {
			l = l.With(setting[0], setting[1])
		}
		return solve(t, l).Length
	}
	for what, pair := range map[string][2]float64{
		"slow cooling beats fast":       {length("annealing"), length("annealing", "stages", "3")},
		"pheromone helps":               {length("ants"), length("ants", "alpha", "0")},
		"kicks pay":                     {length("lin-kernighan"), length("lin-kernighan", "kicks", "1")},
		"BMA improves early":            {length("bma-board", "generations", "10"), length("bma-board", "generations", "2")},
		"BMA improves in later rounds":  {length("bma-board"), length("bma-board", "generations", "10")},
		"3-opt mends the greedy's ends": {length("greedy-3opt"), length("greedy-3opt", "method", "greedy")},
	} {
		if pair[0] >= pair[1] {
			t.Errorf("%s: %v", what, pair)
		}
	}
}

func TestTheStartCityStaysWhenAnEarlierOneIsRemoved(t *testing.T) {
	l := preset("seven-cities").With("start", "4")
	l = play(t, l).Gesture(3, touch(cityGrip, 0, 3, true, plotting.XY{})).Lesson
	restarted := labtest.Must(labtest.Must(open(l)).Controls().Use("method", "nearest")).Lesson
	for _, each := range []lesson.Lesson{l, restarted} {
		// D is now the third city, and goes on to E, B and C.
		if r := labtest.Decode[result](play(t, each).Result(3)); !slices.Equal(r.Tour, []int{3, 4, 1, 2}) {
			t.Errorf("the tour begins %v", r.Tour)
		}
	}
}

func TestTheStepTableAddsUpAcrossAnEdit(t *testing.T) {
	for _, step := range []int{3, 8, 12} {
		l := preset("seven-cities")
		l = play(t, l).Gesture(step, touch(cityGrip, 4, step, false, plotting.XY{X: 5, Y: 5}, plotting.XY{X: 6, Y: 3})).Lesson
		sum := 0.0
		labtest.Must(labtest.Must(open(l)).Run(t.Context(), lab.RunOptions{Trace: func(row []lab.Cell) error {
			if sum += row[3].Number; math.Abs(sum-row[4].Number) > 1e-9 {
				t.Errorf("edited at step %d, the changes up to %v add up to %v", step, row, sum)
			}
			return nil
		}}))
		if text := play(t, l).Screen(step).Working.String(); step == 8 && !strings.Contains(text, "2-opt move 1") {
			t.Errorf("the step's own move is lost:\n%s", text)
		}
	}
}

func TestAutoMayHaveCapitals(t *testing.T) {
	if err := new(settings).fields().Load(lesson.Lesson{}.With("kicks", "Auto").With("first-temperature", "AUTO").Settings); err != nil {
		t.Error(err)
	}
}
