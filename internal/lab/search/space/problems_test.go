package space

import (
	"image"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/expr-lang/expr"

	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/plotting"
)

func TestTheProblemsPresetsKeepTheirPromises(t *testing.T) {
	for recipe, want := range map[string]string{
		"hanoi":                                 "states=27 moves=7",
		"hanoi|method=depth-first":              "moves=9",
		"hanoi|start=312|discs=4":               "states=81 moves=15",
		"puzzle8-astar":                         "moves=5 expanded=6",
		"puzzle8-astar|heuristic=manhattan":     "moves=5 expanded=5",
		"puzzle8-astar|heuristic=zero":          "moves=5 expanded=45",
		"puzzle8-unsolvable":                    `outcome="exhausted" expanded=181440`,
		"jugs":                                  "states=10 moves=4",
		"jugs|goal=4,0,1":                       "moves=4",
		"jugs|goal=1,3,1":                       "moves=4",
		"jugs|goal=2,2,1":                       `outcome="exhausted"`,
		"jugs|goal=3,1,1":                       `outcome="exhausted"`,
		"jugs|capacities=8,5,3|goal=4,4,0":      "moves=7",
		"jugs|capacities=5,3|tap=true|goal=4,?": "moves=5",
		"blocks-sussman":                        "moves=3 expanded=3",
		"blocks-sussman|heuristic=misplaced":    "moves=3 expanded=5",
		"blocks-sussman|start=a b c d":          "moves=3 states=73",
		"queens-forward-checking":               "expanded=19",
		"queens-forward-checking|pruning=false": "expanded=31",
		"queens-attacks":                        `outcome="solved" moves=11`,
		"grid-astar":                            "expanded=55",
		"grid-astar|heuristic=zero":             "expanded=157",
		"grid-maze":                             "expanded=3063 cost=576",
		"grid-maze|method=breadth-first":        "expanded=3150",
		"grid-maze|method=greedy":               "expanded=1258 cost=576",
		"grid-terrain":                          "cost=568.50",
		"grid-terrain|heuristic=weighted":       "cost=632.88 admissible=false",
		"grid-terrain|method=greedy":            "cost=855.49",
	} {
		parts := strings.Split(recipe, "|")
		holds(t, recipe, opener.Use(labtest.Preset(parts[0]), parts[1:]...), want)
	}
}

func TestEachHeuristicsArithmeticGivesItsValue(t *testing.T) {
	bars, root := regexp.MustCompile(`\|(.*?)\|`), regexp.MustCompile(`√(\(.*\))`)
	plain := strings.NewReplacer("−", "-", "·", "*", "√2", "2**0.5", "²", "**2", "⌈", "ceil(", "⌉", ")")
	for _, recipe := range []string{"grid", "grid|moves=8", "hanoi", "puzzle", "jugs", "jugs|goal=1,3,1", "blocks|start=DB AC", "queens", "queens|method=tabu"} {
		parts := strings.Split(recipe, "|")
		m := labtest.Must(load(fresh(parts[0], parts[1:]...).Lesson()))
		p := m.subject.Problem()
		for _, h := range p.(search.Informed).Heuristics() {
			s := p.Start()
			for step := range 25 {
				text := m.subject.Arithmetic(h.Name, s)
				got, err := expr.Eval("float("+plain.Replace(root.ReplaceAllString(bars.ReplaceAllString(text, "abs($1)"), "$1**0.5"))+")", nil)
				if err != nil || math.Abs(got.(float64)-h.ToGoal(s)) > 1e-6 {
					t.Fatalf("%s, %s at %s: %q is %v (%v), not %v", recipe, h.Name, m.subject.Name(s), text, got, err, h.ToGoal(s))
				}
				if moves := p.Successors(s, nil); len(moves) > 0 {
					s = moves[step*step/3%len(moves)].To
				}
			}
		}
	}
}

// Each gesture goes through the drawn picture, as the pointer does.
func TestGesturesEditTheProblems(t *testing.T) {
	for _, c := range []struct {
		recipe    string
		plot      int
		path      []plotting.XY
		secondary bool
		// want is settings as KEY=VALUE, or empty for no edit.
		want string
	}{
		{"hanoi", 0, way(9.7, 3.6, 5, 3), false, "start=233"},
		{"hanoi", 1, way(2, 1.6, 5, 3), false, "goal=112"},
		{"puzzle", 0, way(1.5, 1.5), false, "start=283/1_4/765"},
		{"puzzle", 0, way(0.5, 2.5), false, ""},
		{"puzzle", 1, way(0.5, 2.5, 1.5, 2.5), false, "goal=213/8_4/765"},
		{"jugs", 0, way(3.9, 2, 3.9, 3.3), false, "start=5,2,0"},
		{"jugs", 1, way(6.5, 2), true, "goal=?,?,?"},
		{"blocks", 0, way(0.6, 1.6, 1.8, 2), false, "start=A BC"},
		{"blocks", 1, way(3, 1.6, 1.8, 0.5), false, "goal=CA B"},
		{"queens|method=tabu|queens=4|start=1111", 0, way(2.5, 3.5), false, "start=3111"},
		{"grid|cells=.../.../...", 0, way(1.5, 2.5, 1.5, 1.5), false, "cells=.#.\n.#.\n..."},
		{"grid|cells=.#./.../...", 0, way(1.5, 2.5), false, "cells=...\n...\n..."},
		{"grid|cells=..#/.../...", 0, way(0.5, 2.5, 2.5, 2.5), false, "start=1,0"},
		{"grid|map=empty|size=9x3|brush=weight 7", 0, way(2.5, 1.5, 5.5, 1.5), false, "painted=2 1 4 7"},
		{"grid|map=empty|size=9x3|painted=2 1 4 7", 0, way(3.5, 1.5), true, "painted=2 1 1 7; 4 1 2 7"},
		{"graph|graph=blank", 0, way(5, 0), false, "goals=G|start=S"},
		{"graph|graph=blank|drag=joins two nodes", 0, way(0, 0, 10, 0), false, "edges=S G 10"},
		{"graph|graph=blank", 0, way(0, 0), true, "nodes=G 10 0|start="},
		{"graph|nodes=G 0 0", 0, way(0, 0), true, ""},
		{"graph|graph=exponential|chain=2", 0, way(-6, 0), true, "edges=n1 n0 2|directed=true"},
	} {
		parts := strings.Split(c.recipe, "|")
		playback, _ := labtest.Explore(t, fresh(parts[0], append(parts[1:], "beside=nothing")...))
		size, theme := image.Pt(900, 600), plotting.Light()
		frame := plotting.NewScreen().Draw(playback.Screen(0).Main(plotting.RoomOf(size, theme)), size, theme, plotting.View{})
		at := frame.Pixel(c.plot, c.path[0])
		g := lab.Press(frame, frame.HitAt(at), at)
		g.Path, g.Secondary = append(g.Path, c.path[1:]...), c.secondary
		edit := playback.Gesture(0, g)
		if (edit.Change == lab.Unchanged) != (c.want == "") {
			t.Errorf("%s %v: the change is %v, want %q", c.recipe, c.path, edit.Change, c.want)
		} else if c.want != "" {
			hasSettings(t, labtest.Must(open(edit.Lesson)), c.want)
		}
	}
}

func way(coordinates ...float64) (path []plotting.XY) {
	for i := 0; i < len(coordinates); i += 2 {
		path = append(path, plotting.XY{X: coordinates[i], Y: coordinates[i+1]})
	}
	return path
}

func hasSettings(t *testing.T, e lab.Experiment, want string) {
	t.Helper()
	for assignment := range strings.SplitSeq(want, "|") {
		key, value, _ := strings.Cut(assignment, "=")
		if got, _ := e.Lesson().Settings.Get(key); got != value {
			t.Errorf("%s is %q, want %q", key, got, value)
		}
	}
}

func TestAGraphsNumbersAreEditedInPlace(t *testing.T) {
	hasSettings(t, fresh("graph", "nodes=S 0 0; G 1 0", "edges=S G", "number.S=2.5", "weight.S.G=4"), "nodes=S 0 0 2.5; G 1 0|edges=S G 4")
}

func TestAProblemsFaultsNameTheirSetting(t *testing.T) {
	for recipe, want := range map[string]string{
		"hanoi|start=3333":             "discs is 3",
		"jugs|goal=?,?,3":              "jug 3 holds 2",
		"blocks|goal=ABCD":             "has the blocks ABC",
		"queens|method=tabu|start=123": "queens is 6",
		"grid|start=10,2":              "is a wall",
		"grid|goal=99,0":               "outside the map",
		"grid|painted=15 0 2 0":        "run 1 leaves the map",
		"graph|goals=Z":                `no node "Z"`,
		"graph|nodes=A 0 0 -1":         "value of A",
		"graph|weight.S.A=-1":          "0",
	} {
		parts := strings.Split(recipe, "|")
		key, _, _ := strings.Cut(parts[len(parts)-1], "=")
		if _, err := opener.Change(fresh(parts[0]), parts[1:]...); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), key) {
			t.Errorf("%s: got %v, want %q", recipe, err, want)
		}
	}
}

// BenchmarkMillionCells draws the last step of A* on a large map, and opens the lesson again as a drag does.
func BenchmarkMillionCells(b *testing.B) {
	for _, kind := range []string{"terrain", "maze"} {
		e := fresh("grid", "map="+kind, "size=1000x1000", "beside=nothing")
		playback, last := labtest.Explore(b, e)
		screen, size, theme := plotting.NewScreen(), image.Pt(1920, 1080), plotting.Light()
		b.Run(kind+"/frame", func(b *testing.B) {
			for b.Loop() {
				screen.Draw(playback.Screen(last).Figure(lab.WholeScreen, plotting.RoomOf(size, theme)), size, theme, plotting.View{})
			}
		})
		b.Run(kind+"/open", func(b *testing.B) {
			for b.Loop() {
				labtest.Must(open(e.Lesson()))
			}
		})
	}
}
