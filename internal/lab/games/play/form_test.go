package play

import (
	"image"
	"slices"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

var laptop = image.Pt(800, 500)

func (s sitting) figure(step int) plotting.Figure {
	return s.run.Screen(step).Main(plotting.RoomOf(laptop, plotting.Light()))
}

func TestOnlyAStoppedSearchOffersToGoOn(t *testing.T) {
	pressTop := func(s sitting, step int) lab.Edit {
		frame, at := plotting.NewScreen().Draw(s.figure(step), laptop, plotting.Light(), plotting.View{}), plotting.Pixel{X: 700, Y: 12}
		return s.run.Gesture(step, lab.Press(frame, frame.HitAt(at), at))
	}
	stopped, finished := preset(t, "game-connect-four", "limit", "400"), preset(t, "game-connect-four")
	if pressTop(stopped, 5).Change != lab.Unchanged || pressTop(finished, finished.last).Change != lab.Unchanged || finished.Controls().At("continue").Place == setting.Main {
		t.Error("a search that has not stopped offers to go on")
	}
	edit := pressTop(stopped, stopped.last)
	if edit.Change != lab.LiveChanged {
		t.Fatal("the banner does not continue the run")
	}
	sit(t, edit.Lesson).expect("outcome", "complete", "moves", "4")
}

func TestNoLimitIsAWordAndNotAZero(t *testing.T) {
	for key, word := range map[string]string{"depth": "to the end", "quiet": "off", "keep": "all"} {
		for _, typed := range []string{"0", strings.ToUpper(word)} {
			if got := preset(t, "game-variable-depth", key, typed).Controls().At(key).Text; got != word {
				t.Errorf("%s = %s shows as %q", key, typed, got)
			}
		}
		if _, err := open(with(lesson.Lesson{}, key, "-1")); err == nil || !strings.Contains(err.Error(), word) || strings.Count(err.Error(), key) != 1 {
			t.Errorf("%s = -1 gives %v", key, err)
		}
	}
	if depth := fresh(t, "game", "nim", "depth", "30").Controls().At("depth"); !slices.Contains(depth.Options, "30") {
		t.Errorf("the list %v lacks the lesson's depth", depth.Options)
	}
}

func TestAGivenTreeFillsItsFigureAndNobodyMovesAtItsLeaves(t *testing.T) {
	for name, want := range map[string]string{"minimax-tree": "MAX MIN MAX ", "game-negamax": "MAX MIN MAX MIN"} {
		plot := preset(t, name).figure(0).Plots[0]
		levels := plot.Marks[0].(plotting.Tree).Levels
		var names []string
		for _, level := range levels {
			names = append(names, level.Text)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s names its rows %q", name, got)
		}
		if share := levels[len(levels)-1].Y / plot.Y.Min; share < 0.8 {
			t.Errorf("%s has its leaves %.2f of the way down", name, share)
		}
	}
}

func TestTheProgramWinsGamesOfHeapsAtItsDefaults(t *testing.T) {
	for _, pairs := range [][]string{
		{"game", "nim", "heaps", "1 3 5 7", "program", "second"}, {"game", "nim", "heaps", "1 3 5 7", "program", "second", "misere", "true"},
		{"game", "nim", "heaps", "7 9 12", "program", "first"}, {"game", "grundy", "heaps", "23", "program", "second"},
	} {
		s := fresh(t, pairs...)
		for turn := 0; strings.HasPrefix(s.fact("status"), "Your move"); turn++ {
			if edit := s.press(s.last, float64(turn%4), float64(turn%3)); edit.Change != lab.Unchanged {
				s = sit(t, edit.Lesson)
			}
		}
		s.expect("status", "The program has won")
	}
}

func TestAQuestionDoesNotTellWhetherAChildIsCut(t *testing.T) {
	s := preset(t, "game-alpha-beta")
	for step, want := range map[int]bool{4: false, 5: false, 6: true, 15: false, 16: true} {
		if w := s.run.Screen(step).Working; w.Secret != want {
			t.Errorf("step %d, %q: secret is %v", step, w.Title, w.Secret)
		}
	}
}

func TestAReorderedChildIsNotNamedByItsPlaceOnTheScreen(t *testing.T) {
	s := preset(t, "game-move-order")
	s.expectWorking("The best move is to child 3.")
	if leftmost := s.figure(s.last).Plots[0].Marks[0].(plotting.Tree).Nodes[1]; leftmost.Label != "3" {
		t.Errorf("the best child's edge is labelled %q", leftmost.Label)
	}
	s.use("order", "as-given").expectWorking("child 3 from the left")
}
