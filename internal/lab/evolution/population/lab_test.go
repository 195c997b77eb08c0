package population

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

var opener = labtest.Opener(open)

func preset(name string, sets ...string) lab.Experiment {
	return opener.Use(labtest.Preset(name), sets...)
}

func fresh(sets ...string) lab.Experiment {
	return opener.Use(lesson.Lesson{Tab: tab, Seed: 1}, sets...)
}

type outcome struct {
	Best, Mean               float64
	Generations, Evaluations int
	At                       []float64
}

func TestGoldbergsGeneration(t *testing.T) {
	labtest.Says(t, preset("ga-goldberg"), "169 + 576 + 64 + 361 = 1170", "= 0.144", "= 0.492", "= 0.055", "= 0.309", "Times picked: 1 2 0 1",
		"after gene 4", "13 and 24 give 12 and 25", "after gene 2", "144 + 625 + 729 + 256 = 1754",
		"11100₂ = 28", "10100₂ = 20", "784 + 625 + 729 + 400 = 2538")
	labtest.Says(t, preset("ga-goldberg"), "= 2538", "only once it is scored", "best f so far: 576", "score child 1", "best f so far: 784")
	if got := labtest.Result[outcome](t, preset("ga-goldberg")); got.Mean != 2538.0/4 || got.Best != 784 || got.At[0] != 28 {
		t.Errorf("it ends with %+v", got)
	}
}

func TestSineGeneration(t *testing.T) {
	labtest.Says(t, preset("ga-sine"), "= 2.3462", "(f + 1) / 12.346",
		"= 0.099", "= 0.146", "= 0.152", "= 0.052", "= 0.078", "= 0.15\n", "= 0.009\n", "= 0.15\n", "= 0.15\n", "= 0.014",
		"Times picked: 2 0 1 0 1 2 0 2 2 0", "after gene 7", "13 and 841 give 9 and 845", "after gene 7", "13 and 778 give 10 and 781")
}

func TestWheelsAndDecodingAreWorkedOut(t *testing.T) {
	labtest.Says(t, preset("ga-goldberg", "selection=rank"), "no. 1: 2 / 10 = 0.2", "no. 2: 4 / 10 = 0.4")
	labtest.Says(t, preset("ga-goldberg", "goal=minimise"), "no. 1: (576 − 169) / 1134 = 0.359", "no. 2: 0 / 1134 = 0")
	labtest.Says(t, preset("ga-goldberg", "formula=x-20"), "measured from the worst", "(f + 12) / 32", "no. 2: (4 + 12) / 32 = 0.5")
	labtest.Says(t, preset("ga-goldberg", "formula=7", "scaling=windowed"), "evenly", "no. 3: 1 / 4 = 0.25")
	labtest.Says(t, preset("ga-goldberg", "coding=gray"), "Gray 10100 → 11000₂ = 24")
	labtest.Says(t, preset("ga-goldberg", "bounds=-1 30", "start=[[30]]"), "x = −1 + 31·31/31 = 30")
}

func TestAnEditDropsGivenChoicesThatItDoesNotFit(t *testing.T) {
	for set, dropped := range map[string]bool{"coding=reals": true, "bits=3": true, "population=2": true, "replacement=steady-state": true, "by-chance=": true, "bits=6": false, "generations=5": false} {
		if cuts := preset("ga-goldberg", set).Controls().At("given-cuts").Text; (cuts == "[]") != dropped {
			t.Errorf("after %s the cuts are %s", set, cuts)
		}
	}
}

func TestFaultsInAFormulaArePlaced(t *testing.T) {
	for text, want := range map[string][2]int{"x + z": {1, 5}, "sin(x) +\n  y * $": {2, 7}} {
		var fault *setting.Error
		if _, err := opener.Change(preset("ga-goldberg"), "formula="+text); !errors.As(err, &fault) || fault.Key != "formula" || [2]int{fault.Line, fault.Column} != want {
			t.Errorf("%q gives %#v, and should be at %v", text, err, want)
		}
	}
}

// watch draws a run's screen at some steps.
func watch(t *testing.T, e lab.Experiment) {
	t.Helper()
	playback, last := labtest.Explore(t, e)
	screen, size, theme := plotting.NewScreen(), image.Pt(480, 300), plotting.Light().Scaled(0.5)
	for step := 0; step <= last; step += 1 + last/12 {
		shown := playback.Screen(step)
		screen.Draw(shown.Figure(lab.WholeScreen, plotting.RoomOf(size, theme)), size, theme, plotting.View{})
		if text := shown.Working.String(); strings.Contains(text, "NaN") || strings.Contains(text, "%!") || shown.Working.Current == 0 {
			t.Errorf("step %d of %v:\n%s", step, e.Lesson().Settings, text)
		}
	}
}

func TestOddValuesAreShown(t *testing.T) {
	for _, formula := range []string{"sqrt(x)", "1/0", "-1/0", "0/0", "3", "1/x", "log(x*y)", "1e308*x"} {
		for _, sets := range [][]string{{"selection=roulette"}, {"method=bma"}, {"evaluations=200", "runs=2", "race=true"}} {
			watch(t, fresh(append([]string{"landscape=formula", "formula=" + formula, "population=4", "generations=2"}, sets...)...))
		}
	}
}

func TestEveryMethodOnEveryProblem(t *testing.T) {
	for _, problem := range problems() {
		e := labtest.Must(open(lesson.Lesson{Tab: tab, Seed: 1}.With("problem", problem.Choice.String())))
		for _, method := range e.Controls().At(methodKey).Options {
			limited := labtest.Must(opener.Change(e, "method="+method, "evaluations=150"))
			if got := labtest.Result[outcome](t, limited).Evaluations; got > 150 || got < 50 {
				t.Errorf("%s spends %d of 150 evaluations on %s", method, got, problem.Choice)
			}
			watch(t, limited)
		}
	}
}

func TestOnlyWhatSuitsIsOffered(t *testing.T) {
	offers := func(e lab.Experiment, key, option string) bool {
		c := e.Controls().At(key)
		return c.Place != setting.Hidden && slices.Contains(c.Options, option)
	}
	orders := labtest.Must(open(lesson.Lesson{Tab: tab}.With("problem", "colouring").With("representation", "indirect").With(methodKey, "ga")))
	if !offers(fresh(), "crossover", "arithmetic") || offers(fresh("coding=gray"), "crossover", "arithmetic") || offers(orders, "crossover", "arithmetic") {
		t.Error("arithmetic crossover should be offered on reals alone")
	}
	if !offers(fresh(), methodKey, "swarm") || offers(orders, methodKey, "swarm") {
		t.Error("a swarm should be offered on reals alone")
	}
}

func TestAnotherMethodBringsItsDefaultsAndKeepsWhatWasChosen(t *testing.T) {
	controls := fresh("generations=7", "selection=rank", "method=bma").Controls()
	for key, want := range map[string]string{"population": "8", "learning": "lamarckian", "generations": "7", "selection": "rank"} {
		if got := controls.At(key).Text; got != want {
			t.Errorf("%s is %s, not %s", key, got, want)
		}
	}
}

func TestDraggingMovesOneFirstIndividual(t *testing.T) {
	playback, _ := labtest.Explore(t, preset("ga-goldberg"))
	frame := plotting.NewScreen().Draw(playback.Screen(0).Main(plotting.Room{Width: 60, Height: 40}), image.Pt(900, 600), plotting.Light(), plotting.View{})
	at := frame.Pixel(0, plotting.XY{X: 8, Y: 64})
	g := lab.Press(frame, frame.HitAt(at), at)
	g.Path = append(g.Path, plotting.XY{X: 30, Y: 64})
	labtest.Says(t, labtest.Must(open(playback.Gesture(0, g).Lesson)), "169 + 576 + 900 + 361")
	if playback.Gesture(3, g).Change != lab.Unchanged {
		t.Error("an individual moved after step 0")
	}
}

func TestARaceEqualsItsRunsOneByOne(t *testing.T) {
	type five struct{ Least, Median, Greatest float64 }
	got := labtest.Result[struct{ GA, BEA, BMA five }](t, fresh("landscape=rastrigin", "dimensions=4", "evaluations=700", "runs=3", "race=true"))
	for method, raced := range map[string]five{"ga": got.GA, "bea": got.BEA, "bma": got.BMA} {
		var bests []float64
		for _, seed := range []string{"1", "2", "3"} {
			bests = append(bests, labtest.Result[outcome](t, fresh("landscape=rastrigin", "dimensions=4", "method="+method, "evaluations=700", "generations=9999", "seed="+seed)).Best)
		}
		if slices.Sort(bests); raced != (five{bests[0], bests[1], bests[2]}) {
			t.Errorf("%s: the race has %v, and the runs %v", method, raced, bests)
		}
	}
}

func TestTheStepTableSaysWhatEachStepDid(t *testing.T) {
	m := labtest.Must(load(preset("ga-goldberg").Lesson()))
	var details []string
	for r := labtest.Must(m.Start(t.Context())); r.Step(); {
		details = append(details, m.Row(r)[2].Show())
	}
	const want = "no. 1; no. 2; no. 2; no. 4; no. 1 × 2: cut after 4; no. 2 × 4: cut after 2; child 1: gene 1; child 2: no gene; child 3: no gene; child 4: gene 3; " +
		"child 1: 784; child 2: 625; child 3: 729; child 4: 400; 4 of 4 enter"
	if got := strings.Join(details, "; "); got != want {
		t.Errorf("the steps are %s", got)
	}
}

func TestSizesPastALimitNameTheirSetting(t *testing.T) {
	for sets, want := range map[string]string{
		"population=1": "population", "method=bea population=1": "population", "replacement=steady-state population=1000 generations=2001": "generations",
	} {
		var fault *setting.Error
		if _, err := opener.Change(fresh(), strings.Fields(sets)...); !errors.As(err, &fault) || fault.Key != want {
			t.Errorf("%s gives %v", sets, err)
		}
	}
}

// A class that is asked for a step sees only the asides with which its working starts.
func TestAStepsChoicesComeBeforeItsResults(t *testing.T) {
	playback, _ := labtest.Explore(t, preset("ga-goldberg"))
	for step, want := range map[int]string{4: "picks no.\u00a04, with no spin", 5: "cut after gene 4", 10: "gene 3"} {
		lines := playback.Screen(step).Working.Lines
		given := lines[:slices.IndexFunc(lines, func(l plotting.Line) bool { return l.Ink != plotting.Muted })]
		if !slices.ContainsFunc(given, func(l plotting.Line) bool { return strings.Contains(l.Text, want) }) {
			t.Errorf("step %d gives %v, without %q", step, given, want)
		}
	}
}

func TestOnlyAPickThatIsLeftToChanceHasASpin(t *testing.T) {
	for name, spins := range map[string]bool{"ga-goldberg": false, "ga-landscape": true} {
		playback, _ := labtest.Explore(t, preset(name))
		screen, pointers := playback.Screen(1), 0
		for _, plot := range screen.Main(plotting.Room{Width: 60, Height: 40}).Plots {
			for _, mark := range plot.Marks {
				if curve, ok := mark.(plotting.Curve); ok && strings.HasPrefix(curve.Name, "the spin") {
					pointers++
				}
			}
		}
		said := slices.ContainsFunc(screen.Working.Lines, func(l plotting.Line) bool { return strings.HasPrefix(l.Text, "A random spin") })
		if said != spins || (pointers == 1) != spins {
			t.Errorf("%s draws %d pointers, and says %v", name, pointers, screen.Working.Lines)
		}
	}
}

func TestANumberIsShortenedToWhatFits(t *testing.T) {
	for _, c := range []struct {
		x, width float64
		want     string
	}{{-0.0024054, 7, "−0.0024054"}, {-0.0024054, 5.8, "−0.002405"}, {1.0537e-47, 4, "1e−47"}, {-0.93, 1.8, "−1"}, {-0.3, 1.8, "≈0"}} {
		if got := brief(c.x, c.width); got != c.want {
			t.Errorf("%v in %v ems is %s, want %s", c.x, c.width, got, c.want)
		}
	}
}

func TestNarrowTilesStillSpellEveryBit(t *testing.T) {
	m := labtest.Must(load(labtest.Preset("ga-gray")))
	row := subject.Row{Genes: []float64{1, 1, 0, 0, 0, 0, 0, 0}}
	spelled := ""
	for _, tile := range m.strands([]subject.Row{row}, plotting.Room{Width: 16}).Rows[0].Tiles {
		spelled += tile.Text
	}
	if spelled != "11000000" {
		t.Errorf("the bits are spelled %s", spelled)
	}
}
