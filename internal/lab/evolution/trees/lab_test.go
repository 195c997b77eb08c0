package trees

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"aiviz/algo/evolve/gp"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/internal/table"
	"aiviz/plotting"
)

var xOnly = gp.Notation{Inputs: []string{"x"}}

func change(l lesson.Lesson, changes ...string) (lab.Experiment, error) {
	return labtest.Opener(open).Change(labtest.Must(open(l)), changes...)
}

type result []lab.Fact

func run(t *testing.T, l lesson.Lesson, changes ...string) result {
	return labtest.Facts(t, labtest.Must(change(l, changes...)))
}

func (r result) text(key string) string {
	return r[slices.IndexFunc(r, func(f lab.Fact) bool { return f.Key == key })].Text
}

func (r result) number(key string) float64 { return labtest.Must(strconv.ParseFloat(r.text(key), 64)) }

func play(t testing.TB, e lab.Experiment) lab.Playback {
	p, _ := labtest.Explore(t, e)
	return p
}

func TestTheWorkedExample(t *testing.T) {
	p := play(t, labtest.Must(open(labtest.Preset("gp-regression"))))
	want := [][]string{
		{"#1: x + 1 − 0, error 4.4", "#2: 1 + x·x, error 6", "#3: 2 + 0, error 9.48", "#4: x·(−1 − (−2)), error 15.4", "x = −0.8: |0.2\u00a0−\u00a00.84| = 0.64"},
		{"reproduction", "Child #1: x + 1 − 0", "= 4.4"},
		{"mutation", "Parent #3", "cut at node 2: 2", "Child #2: x/x + 0", "= 6"},
		{"crossover", "cut at node 2: x + 1", "cut at node 4: x", "Child #3: x − 0", "= 15.4", "Child #4: 1 + (x + 1)·x"},
		{"Generation 1", "Solved", "= x² + x + 1", "Mean error 6.45; 7 evaluations"},
	}
	if steps, _ := p.Index().Extent(); steps != len(want)-1 {
		t.Fatalf("got %d steps", steps)
	}
	for step, parts := range want {
		for _, part := range parts {
			if got := p.Screen(step).Working.String(); !strings.Contains(got, part) {
				t.Errorf("step %d lacks %q:\n%s", step, part, got)
			}
		}
	}
}

// A run counts only if its program is also right between the 11 points, and far outside them.
func TestTheDefaultsFindTheQuadratic(t *testing.T) {
	xs := make([]float64, 1000)
	for i := range xs {
		xs[i] = 20 * math.Sin(float64(i+1))
	}
	var solved, exact []int
	for seed := 1; seed <= 100; seed++ {
		r := run(t, lesson.Lesson{Seed: uint64(seed)})
		if r.text("outcome") == "solved" {
			solved = append(solved, seed)
		}
		if slices.EqualFunc(xs, labtest.Must(xOnly.Parse(r.text("program"))).Values([][]float64{xs}), func(x, y float64) bool { return math.Abs(x*x+x+1-y) < 1e-9 }) {
			exact = append(exact, seed)
		}
	}
	ofTwenty, _ := slices.BinarySearch(exact, 21)
	t.Logf("of 100 seeds, %d were solved and %d exact; of the first 20, %d were exact", len(solved), len(exact), ofTwenty)
	if ofTwenty < 18 || len(exact) < 90 || !slices.Equal(solved, exact) {
		t.Errorf("these were solved: %v, and these exact: %v", solved, exact)
	}
}

func TestThePresetsKeepToTheirNotes(t *testing.T) {
	if r := run(t, labtest.Preset("gp-random-start")); r.text("simplified") != "x^4 + x^3 + x^2 + x" || r.text("program") == r.text("simplified") {
		t.Errorf("the random start gave %s", lab.Lines(r))
	}
	if r := run(t, labtest.Preset("gp-steps")); r.number("error") != 0 || !strings.Contains(r.text("simplified"), "if(") {
		t.Errorf("the staircase gave %s", lab.Lines(r))
	}
	if r := run(t, labtest.Preset("gp-steps"), "functions=+ - *"); r.number("error") < 20 {
		t.Errorf("a polynomial gave %s", lab.Lines(r))
	}
	bloated := run(t, labtest.Preset("gp-bloat"))
	if early := run(t, labtest.Preset("gp-bloat"), "generations=10"); early.text("simplified") != "x^2 + x + 1" || bloated.number("mean_nodes") < 100 {
		t.Errorf("the bloat went from %s to %s", lab.Lines(early), lab.Lines(bloated))
	}
	for _, cure := range []string{"parsimony=0.05", "depth=5"} {
		if r := run(t, labtest.Preset("gp-bloat"), cure); 3*r.number("mean_nodes") > bloated.number("mean_nodes") {
			t.Errorf("%s gave %s", cure, lab.Lines(r))
		}
	}
}

func TestBadSettingsAreExplained(t *testing.T) {
	for setting, want := range map[string]string{
		"formula=1/x": "no finite value at x = 0", "formula=x +": "column 4", "functions=tan": "tan", "functions=,": "at least one",
		"first=x; x +": "program 2", "script=swap 1": "move 1: write it like", "script=copy 5": "no program 5", "script=mutate 3 at 4 with x": "no node 4",
		"script=mutate 1 at 1 with z": `"z" is not`, "elite=1": "make 5 programs", "depth=1": "depth 2", "evaluations=3": "3 evaluations", "population=3": "from 4",
	} {
		if _, err := change(labtest.Preset("gp-regression"), setting); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", setting, err, want)
		}
	}
}

func TestATableWithSeveralInputs(t *testing.T) {
	text := "area,kind,width (m),height\n"
	for i := range 40 {
		w, h := 1+i%7, 2+i*i%11
		text += fmt.Sprintf("%d,%c,%d,%d\n", w*h, 'a'+i%2, w, h)
	}
	sheet := labtest.Must(table.Parse(text))
	byLabel, byDefault := labtest.Must(fromTable(sheet, table.Choice{Label: "area"})), labtest.Must(fromTable(sheet, table.Choice{}))
	for _, r := range []result{run(t, byLabel), run(t, byDefault, "target=area")} {
		if r.text("simplified") != `"width (m)"*height` {
			t.Errorf("got %s", lab.Lines(r))
		}
	}
	if r := run(t, byDefault); r.text("simplified") != `area/"width (m)"` {
		t.Errorf("got %s", lab.Lines(r))
	}
}

func line(rows int) lesson.Lesson {
	data := &lesson.Data{Columns: []string{"x", "y"}, Points: points.Set{Dim: 2}}
	for i := range rows {
		data.Points.Values = append(data.Points.Values, float64(i), float64(i+2))
	}
	return lesson.Lesson{Data: data}
}

func TestALargeTableIsSampledAndThenCheckedWhole(t *testing.T) {
	r := run(t, line(5000), "first=x; x - 1", "population=2", "generations=0")
	if r.number("rows_scored") != 1000 || r.number("error") != 2000 || r.number("error_all_rows") != 10000 {
		t.Errorf("got %s", lab.Lines(r))
	}
}

func TestClickingAddsAPointToTheGeneratedOnes(t *testing.T) {
	p := play(t, labtest.Must(open(labtest.Preset("gp-regression"))))
	size := image.Pt(800, 500)
	frame := plotting.NewScreen().Draw(p.Screen(0).Main(plotting.RoomOf(size, plotting.Light())), size, plotting.Light(), plotting.View{})
	at := frame.Pixel(0, plotting.XY{X: -0.5, Y: 2.5})
	edited := p.Gesture(0, lab.Press(frame, frame.HitAt(at), at)).Lesson
	if set := edited.Data.Points; set.Len() != 12 || !slices.Equal(set.At(1), []float64{-0.8, 0.84}) || points.Distance(set.At(11), []float64{-0.5, 2.5}) > 0.02 {
		t.Fatalf("got %v", set)
	}
	if r := run(t, edited, "clear=", "formula=x"); r.number("rows") != 11 || r.number("error") != 0 {
		t.Errorf("a new formula gave %s", lab.Lines(r))
	}
}

func TestOverflowIsDrawnAndSaid(t *testing.T) {
	for _, view := range []string{"data and trees", "trees", "data", "population"} {
		for _, below := range []string{"curve", "errors", "step table"} {
			p := play(t, labtest.Must(change(lesson.Lesson{}, "population=2", "generations=2", "first=exp(999); exp(999 + x) * 0", "show="+view, "below="+below)))
			if got := p.Screen(0).Working.String(); !strings.Contains(got, "its error is ∞") || !strings.Contains(got, "2 programs overflow") {
				t.Fatalf("got %s", got)
			}
			for step := range 4 {
				size := image.Pt(640, 480)
				plotting.NewScreen().Draw(p.Screen(step).Figure(lab.WholeScreen, plotting.RoomOf(size, plotting.Light())), size, plotting.Light(), plotting.View{})
			}
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for name, l := range map[string]lesson.Lesson{"bloat": labtest.Preset("gp-bloat"), "100000 rows": line(100_000).With("functions", "* sin")} {
		p, size, screen := play(b, labtest.Must(open(l))), image.Pt(1024, 640), plotting.NewScreen()
		last, _ := p.Index().Extent()
		figure := func() plotting.Figure {
			return p.Screen(last-1).Figure(lab.WholeScreen, plotting.RoomOf(size, plotting.Light()))
		}
		b.Run(name+"/figure", func(b *testing.B) {
			for b.Loop() {
				figure()
			}
		})
		b.Run(name+"/drawn", func(b *testing.B) {
			for b.Loop() {
				screen.Draw(figure(), size, plotting.Light(), plotting.View{})
			}
		})
	}
}

func TestABloatedTreeKeepsItsUpperSymbolsAndNoneOverlap(t *testing.T) {
	playback, last := labtest.Explore(t, labtest.Must(change(labtest.Preset("gp-bloat"), "show=trees")))
	marks := playback.Screen(last).Main(plotting.Room{Width: 32, Height: 18}).Plots[0].Marks
	nodes := marks[0].(plotting.Tree).Nodes
	var gauge plotting.Gauge
	legible := 0
	for i, a := range nodes {
		if size := a.Size(&gauge, plotting.TextOnly); size.X <= a.Room.X && size.Y <= a.Room.Y {
			legible++
		}
		for _, b := range nodes[:i] {
			if a.At.Y == b.At.Y && a.At.X-b.At.X < (a.Room.X+b.Room.X)/2-1e-9 {
				t.Fatalf("node %d at %v reaches into its neighbour at %v", i, a.At, b.At)
			}
		}
	}
	if len(nodes) < 100 || legible < 5 || len(marks) != 2 {
		t.Errorf("%d of %d nodes can be read, with %d remarks", legible, len(nodes), len(marks)-1)
	}
}
