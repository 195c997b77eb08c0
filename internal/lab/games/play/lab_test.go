package play

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

// sitting is a lesson with its explored run, as the window would hold it.
type sitting struct {
	testing.TB
	lab.Experiment
	run  lab.Playback
	last int
}

func sit(t testing.TB, l lesson.Lesson) sitting {
	e := labtest.Must(open(l))
	run, last := labtest.Explore(t, e)
	run.Screen(last)
	return sitting{t, e, run, last}
}

func with(l lesson.Lesson, pairs ...string) lesson.Lesson {
	for pair := range slices.Chunk(pairs, 2) {
		l = l.With(pair[0], pair[1])
	}
	return l
}

func fresh(t testing.TB, pairs ...string) sitting {
	t.Helper()
	return sit(t, with(lesson.Lesson{Tab: "games", Seed: 1}, pairs...))
}

func preset(t testing.TB, name string, pairs ...string) sitting {
	return sit(t, with(labtest.Preset(name), pairs...))
}

func (s sitting) fact(key string) string {
	for _, f := range s.run.Result(s.last) {
		if f.Key == key {
			return f.Text
		}
	}
	return "missing"
}

func (s sitting) expect(pairs ...string) {
	s.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if got := s.fact(pair[0]); got != pair[1] {
			s.Errorf("%s is %q, want %q, with %v", pair[0], got, pair[1], s.Lesson().Settings)
		}
	}
}

func (s sitting) use(key, text string) sitting {
	s.Helper()
	edit, err := s.Controls().Use(key, text)
	if err != nil {
		s.Fatal(err)
	}
	return sit(s.TB, edit.Lesson)
}

func (s sitting) expectWorking(inOrder ...string) {
	s.Helper()
	labtest.Says(s.TB, s.Experiment, inOrder...)
}

func TestMinimaxTree(t *testing.T) {
	s := preset(t, "minimax-tree")
	s.expect("value", "7", "move", "1", "leaves", "13", "nodes", "20")
	s.expectWorking("max(7, 2) = 7", "max(8, −1) = 8", "min(7, 8) = 7", "max(6, 6) = 6", "max(23, 10) = 23", "min(6, 23) = 6", "max(7, 6) = 7")
	preset(t, "game-negamax").expectWorking("max(−7, −8) = −7", "max(−6, −23) = −6", "The value is 7, for MAX")
	for _, method := range []string{"alpha-beta", "negamax-alpha-beta"} {
		pruned := s.use("method", method)
		pruned.expect("value", "7", "move", "1", "leaves", "9", "minimax_leaves", "13")
		var read []string
		for line := range strings.Lines(labtest.Transcript(t, pruned.Experiment)) {
			if value, ok := strings.CutPrefix(strings.TrimSpace(line), "f = "); ok {
				read = append(read, value)
			}
		}
		if got := strings.Join(read, " "); got != "−2 7 2 −4 8 −2 6 5 6" {
			t.Errorf("%s reads %s", method, got)
		}
	}
	preset(t, "game-alpha-beta").expectWorking("α ≥ β, as 8 ≥ 7", "1 move is cut", "α ≥ β, as 7 ≥ 6")
}

func TestAveragingTree(t *testing.T) {
	s := preset(t, "averaging-tree")
	s.expect("move", "1")
	s.expectWorking("(8 + 6) / 2 = 7", "(8 + 7) / 2 = 7.5", "(7 + 7.5) / 2 = 7.25", "(9 + (−1)) / 2 = 4", "(7.25 + 4) / 2")
	s.use("method", "minimax").expect("move", "2", "value", "9")
}

func TestGrundy(t *testing.T) {
	preset(t, "grundy").expect("outcome", "MAX wins", "winning_moves", "4+2", "move", "4+2")
	var losing []int
	for heap := 1; heap < 30; heap++ {
		if preset(t, "grundy", "heaps", strconv.Itoa(heap)).fact("value") == "-1" {
			losing = append(losing, heap)
		}
	}
	if !slices.Equal(losing, []int{1, 2, 4, 7, 10, 20, 23, 26}) {
		t.Errorf("the losing heaps are %v", losing)
	}
}

func TestTheNotesOfThePresetsHold(t *testing.T) {
	preset(t, "game-move-order").expect("leaves", "11", "value", "22")
	preset(t, "game-move-order", "order", "worst").expect("leaves", "27", "value", "22")
	preset(t, "game-variable-depth").expect("move", "2")
	preset(t, "game-variable-depth").expectWorking("|2 − 9| = 7 ≥ 3 (K)", "|2 − 4| = 2 < 3 (K)")
	preset(t, "game-variable-depth", "quiet", "0").expect("move", "1")
	preset(t, "game-tic-tac-toe").expect("move", "b2", "value", "1")
	preset(t, "game-tic-tac-toe").expectWorking("a3 › b3", "f = 6 − 5 = 1")
	preset(t, "game-grundy-graph").expect("outcome", "MIN wins")
	preset(t, "game-nim").expect("move", "a2")
	preset(t, "game-connect-four-deep", "order", "reversed").expect("outcome", "stopped at the node limit")
	fresh(t, "game", "tic-tac-toe", "method", "solve").expect("outcome", "a draw", "nodes", "549946", "leaves", "255168")
}

func TestASearchContinuesPastItsLimit(t *testing.T) {
	s := preset(t, "minimax-tree", "limit", "6")
	s.expect("outcome", "stopped at the node limit", "nodes", "6", "move", "", "value", "")
	s.expectWorking("The limit of 6 nodes is reached")
	if edit, _ := s.Controls().Use("continue", ""); edit.Change != lab.LiveChanged {
		t.Error("continuing restarts the run")
	}
	s.use("continue", "").expect("outcome", "complete", "value", "7")
}

func TestEditingTheTree(t *testing.T) {
	s := preset(t, "minimax-tree")
	s.use(leafKey(4), "3").expect("value", "6", "move", "2")
	first, second := s.use("random", ""), s.use("random", "").use("random", "")
	first.expect("leaves", "27")
	if first.Controls().At("tree").Text == second.Controls().At("tree").Text {
		t.Error("two random trees are the same")
	}
	s.use("inner-values", "true").use("random", "").use("depth", "2").expect("leaves", "9")
}

func TestRefusalsNameTheCause(t *testing.T) {
	for want, pairs := range map[string][]string{
		"static values":           {"depth", "1"},
		"tree: line 2":            {"tree", "(1 2)\n(3 x)"},
		"line 3, column 6":        {"tree", "\n\n  (1 x)"},
		"moves: move 2":           {"game", "tic-tac-toe", "moves", "b2 B2"},
		"after the end":           {"game", "nim", "heaps", "1", "moves", "a1 a1"},
		"heaps: heap 2":           {"game", "nim", "heaps", "1 2.5"},
		"more than the limit of ": {"game", "grundy", "heaps", "60 60"},
		"has 62 moves":            {"game", "nim", "heaps", "31 31", "method", "minimax", "tactical", "true"},
	} {
		if _, err := open(with(lesson.Lesson{}, pairs...)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gives %v, want %q", pairs, err, want)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, name := range []string{"game-alpha-beta", "game-grundy-graph", "game-nim", "game-tic-tac-toe-play", "game-connect-four", "game-connect-four-deep"} {
		b.Run(name, func(b *testing.B) {
			s, screen, size, theme := preset(b, name), plotting.NewScreen(), fullHD, plotting.Light()
			for i := 0; b.Loop(); i++ {
				step := s.last - i%10*s.last/10
				screen.Draw(s.run.Screen(step).Main(plotting.RoomOf(size, theme)), size, theme, plotting.View{})
			}
		})
	}
}
