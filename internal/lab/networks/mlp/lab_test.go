package mlp

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/internal/table"
	"aiviz/plotting"
)

// preset opens a preset, and then uses each control, written KEY=VALUE.
func preset(name string, sets ...string) lab.Experiment {
	return labtest.Opener(open).Use(labtest.Preset(name), sets...)
}

type answer struct {
	Outcome  string
	Weights  [][]float64
	Loss     float64 `json:"training_loss"`
	TestLoss float64 `json:"test_loss"`
	Accuracy float64 `json:"training_accuracy"`
}

func TestOneStepInFull(t *testing.T) {
	e := preset("backprop-one-step")
	var row []lab.Cell
	labtest.Must(e.Run(t.Context(), lab.RunOptions{Trace: func(cells []lab.Cell) error { row = cells; return nil }}))
	for name, want := range map[string]float64{
		"h₁": 0.574443, "h₂": 0.549834, "o": 0.541740, "E": 0.105001, "δ o": 0.113767, "δ h₁": 0.008343, "δ h₂": -0.002816,
		"b(o)": 0.163767, "w(h₁→o)": 0.365352, "w(h₂→o)": -0.037447,
	} {
		if got := row[slices.Index(e.Outline().Columns, name)].Number; math.Abs(got-want) > 5e-7 {
			t.Errorf("%s = %g, want %g", name, got, want)
		}
	}
	playback, _ := labtest.Explore(t, e)
	for step, want := range []string{"2-2-1", "0.1 + 0.2·1 + (−0.3)·0 = 0.3", "o = 1/(1 + exp(−0.16735)) = 0.54174", "E = 0.105", "= 0.11377", "(0.11377·(−0.1))", "0.3 → 0.36535"} {
		if got := playback.Screen(step).Working.String(); !strings.Contains(got, want) {
			t.Errorf("step %d lacks %q:\n%s", step, want, got)
		}
	}
}

func TestPresetsDoWhatTheirNotesSay(t *testing.T) {
	says := func(word string) func(answer) bool {
		return func(a answer) bool { return strings.HasPrefix(a.Outcome, word) }
	}
	for run, holds := range map[string]func(answer) bool{
		"xor-backprop": says("Converged"), "xor-shortcut": says("Converged"), "xor-shortcut shortcuts=false": says("Stalled"),
		"mlp-stalled": says("Stalled"), "mlp-stalled spread=1": says("Converged"),
		"mlp-diverges rate=0.1":      func(a answer) bool { return a.Loss < 0.02 },
		"mlp-spiral":                 func(a answer) bool { return a.Accuracy == 1 && a.TestLoss < 0.1 },
		"mlp-rings remove-unit-1=":   func(a answer) bool { return a.Accuracy > 0.97 },
		"mlp-rings hidden=2":         func(a answer) bool { return a.Accuracy < 0.92 },
		"mlp-overfitting":            func(a answer) bool { return a.Loss < 0.05 && a.TestLoss > 1 },
		"mlp-overfitting decay=0.03": func(a answer) bool { return a.TestLoss < 0.6 },
		"mlp-regression":             func(a answer) bool { return a.TestLoss < 0.02 },
	} {
		words := strings.Fields(run)
		if a := labtest.Result[answer](t, preset(words[0], words[1:]...)); !holds(a) {
			t.Errorf("%s: %+v", run, a)
		}
	}
}

func TestADivergingRunStopsAndRewinds(t *testing.T) {
	playback, last := labtest.Explore(t, preset("mlp-diverges"))
	if got := playback.Screen(last).Working.String(); !strings.Contains(got, "Diverged in epoch") || !strings.Contains(got, "w(x→o) past") {
		t.Errorf("the working is\n%s", got)
	}
	end, before, start := labtest.Decode[answer](playback.Result(last)), labtest.Decode[answer](playback.Result(last-1)), labtest.Decode[answer](playback.Result(0))
	if before.Outcome != "Still training." || !slices.Equal(end.Weights[0], before.Weights[0]) || math.Abs(end.Weights[0][1]) < 1e11 || start.Loss > 10 {
		t.Errorf("the end is %+v, the step before %+v, and the start %+v", end, before, start)
	}
}

func TestEditsOnTheDiagram(t *testing.T) {
	if got := labtest.Result[answer](t, preset("backprop-one-step", "w-x2-h1=7")).Weights[0][2]; got != 7 {
		t.Errorf("the typed weight is %g", got)
	}
	playback, _ := labtest.Explore(t, preset("backprop-one-step"))
	drag := lab.Gesture{Hit: plotting.Hit{Grip: plotting.Grip{Kind: edgeGrip, Of: 2}}, Path: []plotting.XY{{}, {Y: 5}}, Pixel: plotting.XY{X: 0.1, Y: 0.1}}
	if got := labtest.Result[answer](t, labtest.Must(open(playback.Gesture(0, drag).Lesson))).Weights[0][2]; got != 0.7 {
		t.Errorf("the dragged weight is %g", got)
	}
	for split, want := range map[bool]int{false: 4, true: 0} {
		l := preset("backprop-one-step").Lesson()
		l.Compare.Split = split
		e, buttons := labtest.Must(open(l)), 0
		playback, _ := labtest.Explore(t, e)
		for _, mark := range playback.Screen(0).Main(plotting.Room{Width: 50, Height: 30}).Plots[0].Marks {
			if node, ok := mark.(plotting.Node); ok && node.Control != "" && e.Controls().At(node.Control).Kind == setting.Action {
				buttons++
			}
		}
		if buttons != want {
			t.Errorf("with split = %v, the diagram has %d buttons", split, buttons)
		}
	}
	e := preset("backprop-one-step", "add-layer=", "add-unit-2=", "remove-unit-1=", "add-layer=", "remove-layer=", "remove-unit-1=")
	if got := e.Controls().At("hidden").Text; got != "3" {
		t.Errorf("the hidden units are %s", got)
	}
}

func TestEveryKindOfNetworkShowsItsSteps(t *testing.T) {
	screen, size, theme := plotting.NewScreen(), image.Pt(500, 400), plotting.Light()
	for i, activation := range []string{"logistic", "tanh", "ReLU", "linear", "sine"} {
		for j, hidden := range []string{"none", "1", "12 3"} {
			e := preset("mlp-rings", "epochs=1", "stages=true", "activation="+activation, "hidden="+hidden, "decay=0.1", "momentum=0.5", "batch=2", "chosen=2",
				fmt.Sprint("shortcuts=", i%2 == 0), "loss="+[]string{"squared error", "cross-entropy"}[(i+j)%2], "generate=uneven")
			playback, _ := labtest.Explore(t, e)
			for step := range 17 {
				shown := playback.Screen(step)
				if text := shown.Working.String(); len(shown.Working.Lines) == 0 || strings.Contains(text, "NaN") || strings.Contains(text, "%!") {
					t.Errorf("%s, %s, step %d:\n%s", activation, hidden, step, text)
				}
				if step%8 == 5 {
					screen.Draw(shown.Main(plotting.RoomOf(size, theme)), size, theme, plotting.View{})
				}
			}
		}
	}
}

func TestATableOfNumbersIsPredictedInItsOwnUnits(t *testing.T) {
	text := "a,b,price\n"
	for i := range 100 {
		text += fmt.Sprintf("%d,%d,%d\n", i%10, i/10, 1000+30*(i%10)-7*(i/10))
	}
	e := labtest.Must(open(labtest.Must(fromTable(labtest.Must(table.Parse(text)), table.Choice{}))))
	var out bytes.Buffer
	labtest.Must(e.Run(t.Context(), lab.RunOptions{Export: func(outputs []lab.Output) error { _, err := outputs[0].Write(&out); return err }}))
	rows := labtest.Must(csv.NewReader(&out).ReadAll())
	if got := strings.Join(rows[0], " "); got != "row a b price set predicted" || len(rows) != 101 {
		t.Fatalf("%d rows under %s", len(rows), got)
	}
	for _, row := range rows[1:] {
		if math.Abs(labtest.Must(strconv.ParseFloat(row[3], 64))-labtest.Must(strconv.ParseFloat(row[5], 64))) > 20 {
			t.Errorf("row %v", row)
		}
	}
}

// BenchmarkFrame seeks on by an epoch and draws all three panels, at their sizes in a 1920×1080 window.
func BenchmarkFrame(b *testing.B) {
	for _, points := range []string{"500", "100000"} {
		b.Run(points, func(b *testing.B) {
			playback, last := labtest.Explore(b, preset("mlp-spiral", "points="+points, "generate=spirals", fmt.Sprint("epochs=", 400_000/labtest.Must(strconv.Atoi(points)))))
			screens, theme, step := [...]*plotting.Screen{plotting.NewScreen(), plotting.NewScreen(), plotting.NewScreen()}, plotting.Light(), 0
			for b.Loop() {
				step = (step + 400) % last
				shown := playback.Screen(step)
				for i, panel := range []lab.Panel{shown.Main, shown.Lower, lab.Fixed(plotting.Sheet(shown.Working).Plots...)} {
					size := [...]image.Point{{1200, 700}, {1200, 260}, {420, 960}}[i]
					screens[i].Draw(panel(plotting.RoomOf(size, theme)), size, theme, plotting.View{})
				}
			}
		})
	}
}

func TestRegressionOnATableIsOfItsLabel(t *testing.T) {
	imported := func(text string, sets ...string) (lab.Experiment, error) {
		return lab.Changed(open, labtest.Must(open(labtest.Must(fromTable(labtest.Must(table.Parse(text)), table.Choice{})))), labtest.Must(lesson.ParseAssignments(sets)))
	}
	for what, e := range map[string]lab.Experiment{
		"all different": labtest.Must(imported("area,rooms,price\n50,2,120\n60,2,151\n80,3,190\n95,4,240\n")),
		"asked for":     labtest.Must(imported("area,rooms,price\n50,2,1\n60,2,1\n80,3,2\n95,4,2\n", "task=regression")),
	} {
		task, _ := e.Lesson().Settings.Get("task")
		if columns := e.Lesson().Data.Columns; task != "regression" || columns[len(columns)-1] != "price" {
			t.Errorf("%s: %s of %v", what, task, columns)
		}
	}
	if _, err := imported("area,rooms,kind\n50,2,flat\n60,2,flat\n80,3,house\n", "task=regression"); err == nil {
		t.Error("regression on a label of text was accepted")
	}
	if a := labtest.Result[answer](t, labtest.Must(imported("a,b,y\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n"))); a.Accuracy != 1 || a.TestLoss != 0 {
		t.Errorf("XOR as a table: %+v", a)
	}
}

func TestAGrowingLossIsNotCalledDoneOrStalled(t *testing.T) {
	for _, sets := range [][]string{{"rate=1.25"}, {"rate=1.3", "tolerance=0.1"}} {
		if a := labtest.Result[answer](t, preset("mlp-diverges", sets...)); !strings.HasPrefix(a.Outcome, "Failed") {
			t.Errorf("%v: %s", sets, a.Outcome)
		}
	}
}
