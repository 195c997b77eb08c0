package session

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/plotting"
)

func TestAskingHidesTheNextResult(t *testing.T) {
	v := newViewer(t, "perceptron-and")
	v.Step(2)
	v.ToggleAsking()
	v.untilWorking("What comes next?")
	if text := v.working(); v.latest.Position != 2 || !strings.Contains(text, "= ?") || strings.Contains(text, "y = ") || strings.Contains(text, "e = ") {
		t.Errorf("at step %d the question is\n%s", v.latest.Position, text)
	}
	v.Click(1)
	v.untilWorking("so y = 1")
	v.Click(1)
	v.Click(-1)
	v.until("the question withdrawn", func(u *Update) bool { return u.Position == 3 && !strings.Contains(v.working(), "?") })
}

func TestALectureIsMadeSavedAndWalked(t *testing.T) {
	v := newViewer(t, "perceptron-and")
	v.Step(3)
	v.Bookmark()
	v.Step(4)
	v.Bookmark()
	v.OpenPreset("tsp-seven-cities")
	v.Set("start", "2", false)
	v.Bookmark()
	v.until("three stops", func(u *Update) bool {
		return strings.HasSuffix(u.Lecture, "lesson 2 of 2, stop 1 of 1") && slices.Contains(u.UnsavedTabs, TheLecture)
	})
	path := filepath.Join(t.TempDir(), "monday.toml")
	v.SaveLecture(path)
	v.until("the save", func(u *Update) bool { return u.LectureOrigin.Path == path })

	v = newViewer(t, "mamdani-motor")
	v.OpenFile(path, "")
	v.until("the first stop", func(u *Update) bool { return strings.HasPrefix(u.Lecture, "monday") && u.Position == 3 })
	v.Click(1)
	v.until("the second", func(u *Update) bool { return u.Position == 7 })
	v.Click(1)
	v.untilWorking("Start in city B")
	v.Click(-1)
	v.until("the second again", func(u *Update) bool { return u.Tab == 4 && u.Position == 7 })
}

func TestADoubleClickAddsNothing(t *testing.T) {
	v := newViewer(t, "tsp-seven-cities")
	for range 2 {
		v.drag(Primary, plotting.XY{X: 6, Y: 3})
	}
	v.until("the double click", func(*Update) bool {
		return slices.ContainsFunc(v.notices, func(n Notice) bool { return n.DoubleClicked != nil })
	})
	if v.latest.Unsaved || !strings.Contains(v.working(), "7 cities") {
		t.Errorf("the lesson changed:\n%s", v.working())
	}
}

func TestThePenDrawsForTheAudienceAndLeavesTheLesson(t *testing.T) {
	v := newViewer(t, "tsp-seven-cities")
	v.Resize(AudienceMain, image.Pt(900, 500))
	v.ToggleTool(Pen)
	v.drag(Primary, plotting.XY{X: 2, Y: 3}, plotting.XY{X: 8, Y: 3})
	inked := func() bool {
		frame := v.frames[AudienceMain]
		if frame == nil {
			return false
		}
		at := frame.Pixel(0, plotting.XY{X: 5.1, Y: 3})
		return frame.Image.RGBAAt(int(at.X), int(at.Y)).B == plotting.Light().Colour(plotting.Removed).B
	}
	v.until("the pen's line", func(u *Update) bool { return inked() && !u.Unsaved })
	v.Erase()
	v.until("a clean figure", func(*Update) bool { return !inked() })
}

func TestAPenStrokeEndsWithItsPlot(t *testing.T) {
	v := newViewer(t, "mamdani-motor")
	v.ToggleTool(Pen)
	v.Press(Main, plotting.Pixel{X: 500, Y: 350}, Primary)
	v.command(func(t *tab) { t.views[Main].Scribbles[0].Plot = 99 })
	v.Move(Main, plotting.Pixel{X: 400, Y: 300})
	v.Step(1)
	v.until("the next step", func(u *Update) bool { return u.Position == 1 })
}

func TestEveryTabComesBack(t *testing.T) {
	root := t.TempDir()
	v := newViewer(t, "mamdani-motor")
	v.Recover(root)
	v.Set("temperature", "70", false)
	v.Set("below", "rules as text", false)
	v.Set("rules", "if half typed", false)
	v.OpenPreset("perceptron-and")
	v.Set("rate", "0.05", false)
	v.OpenPreset("perceptron-xor")
	v.Step(5)
	v.until("the edits", func(u *Update) bool { return u.Position == 5 })
	if err := v.Close(); err != nil {
		t.Fatal(err)
	}

	v = newViewer(t, "tsp-seven-cities")
	v.Recover(root)
	v.until("the last lesson", func(u *Update) bool { return u.Origin.Name == "perceptron-xor" && u.Position == 5 })
	v.Undo()
	v.untilWorking("η = 0.05")
	v.SelectTab(1)
	v.untilWorking("temperature = 70")
	if !v.latest.Unsaved || !slices.ContainsFunc(v.latest.Fields, func(f Field) bool { return f.Text == "if half typed" }) {
		t.Errorf("the fuzzy lesson came back as %+v", v.latest)
	}
	if err := v.Quit(); err != nil {
		t.Fatal(err)
	}
	if left, _ := os.ReadDir(root); len(left) != 0 {
		t.Errorf("quitting left %v", left)
	}
}

func TestACancelledExportLeavesTheOldFile(t *testing.T) {
	v := newViewer(t, "som-unfolding")
	path := filepath.Join(t.TempDir(), "run.gif")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	v.ExportPicture(lab.Picture{Path: path, Size: image.Pt(1920, 1080), Theme: "light"})
	v.until("progress", func(u *Update) bool { return strings.HasPrefix(u.Progress, "Writing run.gif") })
	v.Cancel()
	v.until("the end of it", func(u *Update) bool { return u.Progress == "" })
	if kept, _ := os.ReadFile(path); string(kept) != "old" {
		t.Errorf("the file has %d bytes", len(kept))
	}
}

func TestTheClickerStepsOnPastALecturesEnd(t *testing.T) {
	v := newViewer(t, "perceptron-and")
	v.Bookmark()
	v.Bookmark()
	v.Click(1)
	v.until("step 1, and one stop", func(u *Update) bool { return u.Position == 1 && strings.HasSuffix(u.Lecture, "stop 1 of 1") })
}

func TestTheClickerAsksAtEachStopOfALecture(t *testing.T) {
	v := newViewer(t, "perceptron-and")
	v.OpenPreset("lecture-tsp") // It stops at the steps 1, 2, 3 and 7.
	v.until("the lecture", func(u *Update) bool { return u.Lecture != "" && u.Position == 1 })
	v.ToggleAsking()
	for _, step := range []int{2, 3, 7} {
		v.until("the question", func(u *Update) bool { return u.Position < step && strings.Contains(v.working(), "What comes next?") })
		v.Click(1)
		v.until("the answer", func(u *Update) bool { return u.Position == step && !strings.Contains(v.working(), "What comes next?") })
		v.Click(1)
	}
}

func TestAskingHidesResultsOnThePlot(t *testing.T) {
	for text, want := range map[string]string{"0.25": "?", "height 0.8": "?", "mf1": "mf1", "cold": "cold"} {
		figure := withoutResults(plotting.Single(plotting.Plot{Marks: []plotting.Mark{plotting.Label{Text: text}}}), false)
		if got := figure.Plots[0].Marks[0].(plotting.Label).Text; got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestALectureComesBackAtItsPlace(t *testing.T) {
	root, v := t.TempDir(), newViewer(t, "perceptron-and")
	v.Recover(root)
	v.OpenPreset("lecture-tsp")
	v.Click(1)
	v.until("the second stop", func(u *Update) bool { return u.Position == 2 })
	if err := v.Close(); err != nil {
		t.Fatal(err)
	}
	again := newViewer(t, "perceptron-and")
	again.Recover(root)
	lecture, _ := catalog.Preset("lecture-tsp")
	again.Start(lecture)
	again.Click(1)
	again.until("the third stop", func(u *Update) bool { return u.Position == 3 && strings.Contains(u.Lecture, "stop 3") })
}

func TestAQuestionKeepsWhatIsGivenAndJoinsASplitResult(t *testing.T) {
	lines := []plotting.Line{{Text: "x = 0.06, t = 1"}, {}, {Text: "δ = 0.5·0.2"}, {Text: "  = 0.1", Bold: true}}
	if text := questionOf(plotting.Working{Title: "δ", Lines: lines}, nil, false).String(); !strings.Contains(text, "t = 1") || !strings.Contains(text, "δ = 0.5·0.2 = ?") || strings.Contains(text, "0.1") {
		t.Errorf("the question is\n%s", text)
	}
}
