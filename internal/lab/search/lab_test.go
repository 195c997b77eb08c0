package search

import (
	"errors"
	"image"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// opened uses controls in turn, given as keys and texts.
func opened(t *testing.T, uses ...string) lab.Experiment {
	t.Helper()
	e, err := Lab().Open(lesson.Lesson{Tab: "search"})
	for i := 0; i < len(uses) && err == nil; i += 2 {
		e, err = lab.Changed(Lab().Open, e, setting.Values{{Key: uses[i], Text: uses[i+1]}})
	}
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func results(t *testing.T, e lab.Experiment) map[string]string {
	texts := map[string]string{}
	for _, f := range labtest.Facts(t, e) {
		texts[f.Key] = f.Text
	}
	return texts
}

func played(t *testing.T, e lab.Experiment) lab.Playback {
	playback, _ := labtest.Explore(t, e)
	return playback
}

func TestTheMethodIsCarriedAmongStateSpaces(t *testing.T) {
	if got := results(t, opened(t, "method", "breadth-first", "problem", "jugs"))["method"]; got != "breadth-first" {
		t.Errorf("the method is %q", got)
	}
}

func TestHanoiInPartsMakesTheMovesOfTheStateSearch(t *testing.T) {
	whole, inParts := results(t, opened(t, "problem", "hanoi")), results(t, opened(t, "problem", "hanoi-parts"))
	if inParts["moves"] != "7" || inParts["path"] != whole["path"] {
		t.Errorf("%v, but the states give %v", inParts, whole)
	}
}

func TestEachRetreatAndResultIsExplained(t *testing.T) {
	for _, c := range []struct {
		uses []string
		step int
		want string
	}{
		{[]string{"problem", "integral"}, 6, "from 1 to 2"},
		{[]string{"problem", "integral"}, 9, "= (5/3)x³ + x·eˣ − eˣ + C"},
		{[]string{"problem", "integral", "integrand", "e^(x^2)"}, 1, "cannot find ∫ e^(x²) dx"},
		{[]string{"problem", "and-or"}, 9, "C is already on the path, at depth 1"},
		{[]string{"problem", "and-or"}, 13, "Solved before"},
		{[]string{"problem", "jugs-reduction"}, 9, "A→B moves 3 litres, and gives (2,3,0)"},
		{[]string{"problem", "jugs-reduction", "goal", "2,2,1"}, 1, "No pour leads here"},
	} {
		if got := played(t, opened(t, c.uses...)).Screen(c.step).Working.String(); !strings.Contains(got, c.want) {
			t.Errorf("%v at step %d lacks %q:\n%s", c.uses, c.step, c.want, got)
		}
	}
}

func TestTheNodeLimitCanBeContinued(t *testing.T) {
	stopped := results(t, opened(t, "problem", "hanoi-parts", "limit", "5"))
	continued := results(t, opened(t, "problem", "hanoi-parts", "limit", "5", "continue", ""))
	if stopped["outcome"] != "limit-reached" || continued["outcome"] != "solved" {
		t.Errorf("%v, and then %v", stopped, continued)
	}
}

func TestAFaultIsPlacedBelowBlankLines(t *testing.T) {
	_, err := lab.Changed(Lab().Open, opened(t, "problem", "and-or"), setting.Values{{Key: "rules", Text: "\n\nA -> B $"}})
	if fault, ok := errors.AsType[*setting.Error](err); !ok || fault.Line != 3 || fault.Column != 8 {
		t.Errorf("%#v", err)
	}
}

func TestAClickMakesANodeSolvableOrNot(t *testing.T) {
	playback, size := played(t, opened(t, "problem", "and-or")), image.Pt(800, 500)
	frame := plotting.NewScreen().Draw(playback.Screen(0).Main(plotting.RoomOf(size, plotting.Light())), size, plotting.Light(), plotting.View{})
	for name, want := range map[string]string{"I:": "A → B & C; C → H & I; B → G", "J:": ""} {
		var hit plotting.Hit
		for i := 0; !strings.HasPrefix(hit.Text, name); i += 8 {
			if hit = frame.HitAt(plotting.Pixel{X: float64(i % size.X), Y: float64(i / size.X * 8)}); i > size.X*size.Y {
				t.Fatalf("%s is not drawn", name)
			}
		}
		e, err := Lab().Open(playback.Gesture(0, lab.Gesture{Hit: hit, Path: make([]plotting.XY, 1)}).Lesson)
		if err != nil {
			t.Fatal(err)
		}
		if got := results(t, e)["solution"]; got != want {
			t.Errorf("after a click on %s the solution is %q", name, got)
		}
	}
}

func TestEveryViewOfEveryStepDraws(t *testing.T) {
	size, screen := image.Pt(400, 300), plotting.NewScreen()
	for _, uses := range [][]string{
		{"problem", "hanoi-parts", "discs", "1"}, {"problem", "hanoi-parts", "limit", "5"}, {"problem", "integral", "integrand", "0"},
		{"problem", "integral", "integrand", "e^x sin x"}, {"problem", "and-or", "rules", "A -> A | B; B -> A & B"},
		{"problem", "jugs-reduction"}, {"problem", "jugs-reduction", "tap", "true"}, {"problem", "jugs-reduction", "goal", "?,?,?"},
	} {
		for _, view := range []string{"problem", "node sets", "tree only"} {
			playback := played(t, opened(t, append(uses, "show", view)...))
			for step := range 20 {
				if !labtest.Draw(screen, playback.Screen(step), lab.MainPart, size).Has(0) {
					t.Errorf("%v shows nothing as %s at step %d", uses, view, step)
				}
			}
		}
	}
}
