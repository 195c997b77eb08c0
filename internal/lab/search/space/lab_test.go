package space

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

var opener = labtest.Opener(open)

// preset takes a name without its "search-", and changes as KEY=VALUE.
func preset(name string, sets ...string) lab.Experiment {
	return opener.Use(labtest.Preset("search-"+name), sets...)
}

func fresh(problem string, sets ...string) lab.Experiment {
	return opener.Use(lesson.Lesson{Tab: tab, Seed: 1}.With("problem", problem), sets...)
}

func results(t *testing.T, e lab.Experiment) map[string]json.RawMessage {
	return labtest.Result[map[string]json.RawMessage](t, e)
}

// Each claim is a preset with any changes, and results that its notes promise.
func TestThePresetsNotesAreTrue(t *testing.T) {
	for recipe, want := range map[string]string{
		"astar":                                 "cost=9 admissible=true consistent=true",
		"astar|number.B=12":                     "cost=10 admissible=false",
		"depth-first":                           "cost=12 expanded=4 cheapest=9",
		"breadth-first":                         "cost=11 moves=3",
		"uniform-cost":                          "cost=9 moves=4",
		"greedy":                                "cost=29 expanded=33",
		"greedy|method=a-star":                  "cost=20 expanded=67",
		"weighted":                              "cost=96 expanded=176",
		"weighted|h-weight=1":                   "cost=87 expanded=823",
		"reopening":                             "cost=23 expanded=16 reopened=11 admissible=true consistent=false",
		"reopening|chain=6":                     "expanded=32",
		"reopening|method=uniform-cost":         "cost=23 expanded=5",
		"reopening|reopening=false":             "cost=30 reopened=0",
		"backward":                              "moves=4 states=10",
		"bidirectional":                         "cost=9",
		"bidirectional|stopping=first-meeting":  "cost=11 cheapest=9",
		"first-meeting":                         "cost=5.2426",
		"first-meeting|stopping=proven":         "cost=4.4142",
		"backtracking":                          "retreats=25",
		"trapped":                               `outcome="limit-reached" generated=30`,
		"trapped|continue=|continue=":           `outcome="limit-reached" generated=120`,
		"trapped|cycle-check=true":              "moves=13",
		"depth-limit":                           "moves=7 states=27",
		"depth-limit|depth-limit=6":             `outcome="cut-off"`,
		"depth-limit|depth-limit=0":             "moves=13",
		"ordering":                              "retreats=16",
		"ordering|pruning=false":                "retreats=22",
		"ordering|ordering=false":               "retreats=80",
		"ordering|ordering=false|pruning=false": "retreats=105",
		"ordering|all-solutions=true":           "solutions=92",
		"deepening":                             "moves=3 rounds=4",
		"ida-star":                              "moves=5 rounds=1 generated=10",
		"ida-star|method=iterative-deepening":   "moves=5 generated=141",
		"hill-climbing":                         "moves=9",
		"hill-climbing|discs=4":                 `outcome="limit-reached"`,
		"tabu":                                  "moves=42",
		"tabu|tenure=2":                         `outcome="limit-reached"`,
		"annealing":                             `outcome="solved" lowest=0`,
		"annealing|schedule=10 x 600":           `outcome="frozen" steps=600`,
		"all-states":                            "moves=30 generated=181440 states=181440",
		"all-states|method=a-star":              "moves=30 expanded=2263",
	} {
		parts := strings.Split(recipe, "|")
		holds(t, recipe, preset(parts[0], parts[1:]...), want)
	}
}

// holds checks results written as KEY=VALUE. A value with a point may leave out later digits.
func holds(t *testing.T, recipe string, e lab.Experiment, want string) {
	t.Helper()
	facts := results(t, e)
	for claim := range strings.FieldsSeq(want) {
		key, value, _ := strings.Cut(claim, "=")
		if got := string(facts[key]); got != value && (!strings.Contains(value, ".") || !strings.HasPrefix(got, value)) {
			t.Errorf("%s: %s is %s, not %s", recipe, key, got, value)
		}
	}
}

func TestTheWorkingShowsEachStepsArithmetic(t *testing.T) {
	labtest.Says(t, preset("astar"), "admissible and consistent on all 7", "Take S", "A is new: g = 0 + 2 = 2, f = 2 + 6 = 8", "S → B → C → D → G", "No path is cheaper")
	labtest.Says(t, preset("astar", "nodes=S 0 0 0; A 1 1 9; G 2 0 0", "edges=S A 1; A G 1; S G 5"),
		"h(A) = 9 > 1, the true cost", "h(A) = 9 > 1 + 0 = c + h(S)", "at a cost of 5", "not the cheapest, which costs 2")
	labtest.Says(t, preset("astar"), "Take B", "A ties; the lowest h goes first", "Take E", "D ties; the lowest h")
	labtest.Says(t, preset("astar", "ties=oldest"), "Take A", "B ties; the oldest goes first")
	labtest.Says(t, preset("uniform-cost"), "C is new: g = 2 + 3 = 5", "C is cheaper: g = 3 + 1 = 4 < 5")
	labtest.Says(t, preset("reopening"), "n1 is reopened", "Take n1 from OPEN again")
	labtest.Says(t, preset("bidirectional"), "They meet at D: μ = 8 + 3 = 11", "a shorter path may remain", "μ = 4 + 5 = 9", "4 + 5 = 9 ≥ μ")
	labtest.Says(t, preset("depth-limit"), "It closes a cycle", "at the depth limit of 7", "Every move from it has been tried")
	labtest.Says(t, preset("backtracking"), "dead end")
	labtest.Says(t, preset("ordering"), "hopeless")
	labtest.Says(t, preset("ida-star"), "g + h ≤ 5", "over the bound: g + h = 1 + 6 = 7 > 5")
	labtest.Says(t, preset("hill-climbing"), "is barred (parent)", "h rises")
	labtest.Says(t, preset("annealing"), "chance = exp(−1/2) = 0.60653")
}

func TestEveryMethodDrawsEveryProblem(t *testing.T) {
	screen, size := plotting.NewScreen(), image.Pt(640, 400)
	room := plotting.RoomOf(size, plotting.Light())
	for _, problem := range problems() {
		for i, method := range methods() {
			t.Run(fmt.Sprint(problem.Choice, "/", method), func(t *testing.T) {
				e := fresh(problem.Choice.String(), "limit=200", "beside="+[]string{"tree", "graph"}[i%2], "below="+[]string{"lists", "lists", "step table"}[i%3])
				if !slices.Contains(e.Controls().At(methodKey).Options, method.String()) {
					if _, err := opener.Change(e, "method="+method.String()); err == nil || !strings.Contains(err.Error(), "list of the goals") {
						t.Fatalf("the method is not offered, but gives %v", err)
					}
					return
				}
				playback, last := labtest.Explore(t, labtest.Must(opener.Change(e, "method="+method.String())))
				for _, step := range []int{0, last / 2, last} {
					shown := playback.Screen(step)
					if w := shown.Working; w.Title == "" || w.Current < 1 || w.Current > len(w.Code) {
						t.Errorf("step %d is titled %q, at line %d of %d", step, w.Title, w.Current, len(w.Code))
					}
					screen.Draw(shown.Figure(lab.WholeScreen, room), size, plotting.Light(), plotting.View{})
				}
			})
		}
	}
}

func TestAProblemsKeysDifferFromTheLabs(t *testing.T) {
	for _, problem := range problems() {
		for _, field := range problem.New().Fields() {
			if _, clashes := new(settings).ownFields().Find(field.Key); clashes {
				t.Errorf("%s declares %s", problem.Choice, field.Key)
			}
		}
	}
}

func TestAClickOnTheBannerContinuesTheSearch(t *testing.T) {
	playback, last := labtest.Explore(t, preset("astar", "limit=3"))
	size := image.Pt(800, 500)
	frame := plotting.NewScreen().Draw(playback.Screen(last).Main(plotting.RoomOf(size, plotting.Light())), size, plotting.Light(), plotting.View{})
	at := plotting.Pixel{X: 400, Y: 12}
	edit := playback.Gesture(last, lab.Press(frame, frame.HitAt(at), at))
	if limit, _ := edit.Lesson.Settings.Get(limitKey); edit.Change != lab.LiveChanged || limit != "6" {
		t.Fatalf("the click made the change %d, to a limit of %q", edit.Change, limit)
	}
	if _, further := labtest.Explore(t, labtest.Must(open(edit.Lesson))); further <= last {
		t.Errorf("the search went from %d steps to %d", last, further)
	}
}

func TestAHeuristicGivesWayWhenTheMethodLacksIt(t *testing.T) {
	if got := preset("ordering", "method=hill-climbing").Controls().At(heuristicKey).Text; got != "attacks" {
		t.Errorf("the heuristic is %s", got)
	}
	if _, err := opener.Change(preset("astar"), "heuristic=psychic"); err == nil {
		t.Error("an unknown heuristic was taken")
	}
}

func TestAChangeOfViewKeepsTheAudit(t *testing.T) {
	playback, _ := labtest.Explore(t, fresh("puzzle"))
	if text := fresh("puzzle", "beside=nothing").Adopt(playback).Screen(0).Working.String(); !strings.Contains(text, "on all 181440 states") {
		t.Error(text)
	}
}

func TestThePathExports(t *testing.T) {
	playback, last := labtest.Explore(t, preset("astar"))
	var file bytes.Buffer
	labtest.Must(playback.Outputs(last)[0].Write(&file))
	if want := "moves,state,move,cost,g\n0,S,,,0\n1,B,,3,3\n2,C,,1,4\n3,D,,2,6\n4,G,,3,9\n"; file.String() != want {
		t.Errorf("the file is:\n%s", &file)
	}
}

// BenchmarkScrub seeks to a far step, and draws the whole screen at 1080p.
func BenchmarkScrub(b *testing.B) {
	for _, c := range []struct {
		name string
		e    lab.Experiment
	}{
		{"puzzle", preset("all-states", "below=lists")},
		{"puzzle-depth-first", preset("all-states", "method=depth-first", "below=lists")},
		{"grid", fresh("grid", "map=terrain", "size=1000x1000", "method=a-star", "beside=nothing")},
		{"grid-and-tree", fresh("grid", "map=terrain", "size=1000x1000", "method=a-star", "beside=tree")},
	} {
		b.Run(c.name, func(b *testing.B) {
			playback, last := labtest.Explore(b, c.e)
			screen, size, step := plotting.NewScreen(), image.Pt(1920, 1080), 0
			for b.Loop() {
				step = (step + last*618/1000) % last
				screen.Draw(playback.Screen(step).Figure(lab.WholeScreen, plotting.RoomOf(size, plotting.Light())), size, plotting.Light(), plotting.View{})
			}
			b.ReportMetric(float64(last), "steps")
		})
	}
}
