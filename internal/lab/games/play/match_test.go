package play

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/plotting"
)

var fullHD = image.Pt(1920, 1080)

// press is the edit of a click on the board as it is drawn at a step.
func (s sitting) press(step int, x, y float64) lab.Edit {
	size, theme := image.Pt(800, 500), plotting.Light()
	frame := plotting.NewScreen().Draw(s.run.Screen(step).Main(plotting.RoomOf(size, theme)), size, theme, plotting.View{})
	at := frame.Pixel(0, plotting.XY{X: x, Y: y})
	return s.run.Gesture(step, lab.Press(frame, frame.HitAt(at), at))
}

func (s sitting) click(x, y float64) sitting {
	s.Helper()
	edit := s.press(s.last, x, y)
	if edit.Change != lab.RunChanged {
		s.Fatalf("a click at %v, %v makes no move after %q", x, y, s.fact("moves"))
	}
	return sit(s.TB, edit.Lesson)
}

func TestAClickMakesTheMoveUnderIt(t *testing.T) {
	fresh(t, "game", "tic-tac-toe").click(0, 2).click(2, 0).expect("moves", "a3 c1")
	fresh(t, "game", "connect-four").click(6, 5).click(6, 0).expect("moves", "7 7")
	fresh(t, "game", "nim").click(2, 1).expect("moves", "c3")
	fresh(t, "game", "grundy").click(0, 2).click(0, 4).expect("moves", "5+2 4+1")
}

func TestClicksThatAreNoMove(t *testing.T) {
	taken, even, busy := fresh(t, "game", "tic-tac-toe", "moves", "b2"), preset(t, "grundy"), preset(t, "game-connect-four", "moves", "4")
	for name, edit := range map[string]lab.Edit{
		"a marked square":           taken.press(taken.last, 1, 1),
		"an equal split":            even.press(even.last, 0, 3),
		"a position in the search":  busy.press(5, 0, 0),
		"before the program's move": preset(t, "game-connect-four").press(0, 0, 0),
	} {
		if edit.Change != lab.Unchanged {
			t.Errorf("%s took a move", name)
		}
	}
}

func TestTheProgramsMovesStayWhenSettingsChange(t *testing.T) {
	s := fresh(t, "game", "tic-tac-toe", "program", "second", "depth", "0")
	s.expect("outcome", "nothing to search")
	s = s.click(0, 0).click(1, 0)
	s.expect("moves", "a1 b2 b1 c1")
	sit(t, s.Lesson()).expect("moves", "a1 b2 b1 c1")

	shallow := s.use("depth", "1")
	shallow.expect("moves", "a1 b2 b1 c1", "status", "Your move, as MAX")
	shallow.expectWorking("would play", "Its move c1 stands")
	s.use("program", "off").expect("moves", "a1 b2 b1 c1")

	hinted := s.use("hint", "true")
	hinted.expect("move", "a3", "moves", "a1 b2 b1 c1")
	hinted.click(2, 2).expect("moves", "a1 b2 b1 c1 c3 a3", "status", "The program has won")

	s.use("back", "").expect("moves", "a1 b2")
	shallow.use("back", "").use("back", "").expect("moves", "")
	s.use("restart", "").expect("moves", "")
}

func TestASearchToTheEndNeverLosesToRandomClicks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, method := range []string{"alpha-beta", "negamax-alpha-beta", "solve"} {
		for _, pairs := range [][]string{
			{"game", "tic-tac-toe", "depth", "0", "program", "second"}, {"game", "nim", "program", "first"},
			{"game", "nim", "misere", "true", "heaps", "2 2", "program", "second"}, {"game", "grundy", "program", "second"},
		} {
			s := fresh(t, append(pairs, "method", method)...)
			for strings.HasPrefix(s.fact("status"), "Your move") {
				if edit := s.press(s.last, float64(random.IntN(3)), float64(random.IntN(4))); edit.Change != lab.Unchanged {
					s = sit(t, edit.Lesson)
				}
			}
			if status := s.fact("status"); status != "The program has won" && (status != "A draw" || pairs[1] != "tic-tac-toe") {
				t.Errorf("%s %v: %s after %s", method, pairs, status, s.fact("moves"))
			}
		}
	}
}
