package session

import (
	"cmp"
	"context"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// viewer stands in for the window.
type viewer struct {
	*Session
	t       *testing.T
	updates chan *Update
	latest  *Update
	frames  [Places]*plotting.Frame
	notices []Notice
	// opened is the last cell whose editor was asked for.
	opened *Cell
}

func newViewer(t *testing.T, preset string) *viewer {
	v := &viewer{t: t, updates: make(chan *Update, 1)}
	var err error
	if v.Session, err = New(func(u *Update) { v.updates <- u }); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := v.Close(); err != nil {
			t.Error(err)
		}
	})
	v.Resize(Main, image.Pt(600, 400))
	v.Resize(Working, image.Pt(300, 400))
	v.OpenPreset(preset)
	v.until("the preset", func(u *Update) bool { return u.Origin.Name == preset })
	return v
}

func (v *viewer) take(u *Update) {
	v.latest, v.notices, v.opened = u, append(v.notices, u.Notices...), cmp.Or(u.Cell, v.opened)
	for i, frame := range u.Frames {
		if frame != nil {
			v.frames[i] = frame
		}
	}
	v.Shown()
}

// until shows updates until a settled one passes the test.
func (v *viewer) until(what string, done func(*Update) bool) {
	v.t.Helper()
	for deadline := time.After(30 * time.Second); ; {
		select {
		case u := <-v.updates:
			if v.take(u); u.Complete && !u.Busy && !u.Starting && done(u) {
				return
			}
		case <-deadline:
			v.t.Fatalf("never saw %s; the last update was %+v, with the working\n%s", what, v.latest, v.working())
		}
	}
}

func (v *viewer) working() string { return plotting.Transcript(v.frames[Working]) }

func (v *viewer) untilWorking(text string) {
	v.t.Helper()
	v.until(text, func(*Update) bool { return strings.Contains(v.working(), text) })
}

// drag presses and moves through places of the first plot.
func (v *viewer) drag(button Button, places ...plotting.XY) {
	frame := v.frames[Main]
	v.Press(Main, frame.Pixel(0, places[0]), button)
	for _, at := range places[1:] {
		v.Move(Main, frame.Pixel(0, at))
	}
	v.Release()
}

func TestTheFuzzyTabsShareALessonAndItsUndo(t *testing.T) {
	v := newViewer(t, "mamdani-motor")
	v.untilWorking("speed = 48.995")
	v.SelectTab(0)
	v.untilWorking("warm(55) = ")
	v.drag(Primary, plotting.XY{X: 45, Y: 1}, plotting.XY{X: 50, Y: 0.8}, plotting.XY{X: 55, Y: 0.5})
	v.untilWorking("warm(55) = 1")
	v.SelectTab(1)
	v.untilWorking("rule 2: strength 1\n")
	v.Undo()
	v.untilWorking("speed = 48.995")
	if v.latest.Unsaved {
		t.Error("one undo did not take back the whole drag")
	}
	v.Redo()
	v.untilWorking("rule 2: strength 1\n")
}

func TestADraggedCentreRestartsTheRunAndIsSaved(t *testing.T) {
	v := newViewer(t, "kmeans-local-optimum")
	v.SeekEnd()
	v.untilWorking("= 16")
	v.drag(Primary, plotting.XY{X: 2, Y: 1}, plotting.XY{X: 4, Y: 0.5})
	v.untilWorking("Start")
	path := filepath.Join(t.TempDir(), "mine.toml")
	v.Save(path)
	v.until("the save", func(u *Update) bool { return u.Origin.Path == path && !u.Unsaved })
	v.OpenPreset("tsp-seven-cities")
	v.OpenFile(path, "")
	v.untilWorking("c₂ = (4,\u00a00.5)")
	v.SeekEnd()
	v.untilWorking("inertia = Σ d² = 1\n")
}

func TestPaintingFromNothing(t *testing.T) {
	v := newViewer(t, "kmeans-blobs")
	v.Set("clear", "", false)
	v.untilWorking("Nothing to run yet")
	v.drag(Primary, plotting.XY{X: 3, Y: 3})
	v.untilWorking("4 centres, 1 point\n")
	v.drag(Secondary, plotting.XY{X: 1, Y: 3}, plotting.XY{X: 5, Y: 3})
	v.untilWorking("Nothing to run yet")
}

func TestPlayStopsAtTheEnd(t *testing.T) {
	v := newViewer(t, "perceptron-and")
	v.SetSpeed(200)
	v.TogglePlay()
	v.until("the end", func(u *Update) bool { return u.Position == 20 && !u.Playing })
	v.SetGrain(slices.Index(v.latest.Grains, "epoch"))
	v.Step(-2)
	v.untilWorking("Epoch 3: x = (1,\u00a01)")
}

func TestRefusalsLeaveTheLessonAlone(t *testing.T) {
	v := newViewer(t, "perceptron-and")
	v.Step(3)
	v.Set("weights", "1 2 3", false)
	v.until("the problem", func(u *Update) bool { return u.Problem.Key == "weights" })

	broken := filepath.Join(t.TempDir(), "broken.csv")
	if err := os.WriteFile(broken, []byte("x,y\n1,2\n3,4\n5,oops\n7,8\n9,1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	v.OpenFile(broken, "")
	v.until("the message", func(*Update) bool { return len(v.notices) > 0 })
	if n := v.notices[0]; !n.Failure || !strings.Contains(n.Text, "line 4") {
		t.Errorf("the message was %+v", n)
	}
	if u := v.latest; u.Origin.Name != "perceptron-and" || u.Unsaved || u.Position != 3 {
		t.Errorf("the lesson is now %s, at step %d", u.Origin.Name, u.Position)
	}
}

func TestAFaultStaysInItsTab(t *testing.T) {
	v := newViewer(t, "perceptron-and")
	v.command(func(t *tab) {
		t.lab.Open = func(lesson.Lesson) (lab.Experiment, error) { panic("a lab's fault") }
	})
	v.Set("rate", "0.5", false)
	v.until("the tab to stop", func(u *Update) bool { return u.Length == 0 })
	v.OpenPreset("tsp-seven-cities")
	v.untilWorking("7 cities")
}

// formless is an experiment whose form hits a fault.
type formless struct{ lab.Experiment }

func (formless) Controls() lab.Controls { panic("a lab's fault") }

func TestAFaultInAFormStaysInItsTab(t *testing.T) {
	v := newViewer(t, "perceptron-and")
	v.command(func(t *tab) { t.experiment = formless{t.experiment} })
	v.until("the tab to stop", func(u *Update) bool { return u.Length == 0 })
	v.OpenPreset("tsp-seven-cities")
	v.untilWorking("7 cities")
}

func TestAnIdleSessionSendsNothing(t *testing.T) {
	v := newViewer(t, "kmeans-blobs")
	quiet := false
	for range 10 {
		select {
		case <-v.updates:
			v.Shown()
		case <-time.After(3 * pollTime):
			quiet = true
		}
		if quiet {
			return
		}
	}
	t.Error("updates kept coming")
}

func TestRefusedTypingLeavesNoTrace(t *testing.T) {
	v := newViewer(t, "tsp-scattered-towns")
	v.Set("start", "3", false)
	v.untilWorking("Start in city 3")
	v.Set("start", "35", true)
	v.until("the refusal", func(u *Update) bool { return u.Problem.Key == "start" && !u.Unsaved })
	v.untilWorking("Start in city 1")
}

func TestADraftWaitsForTheTermThatItNames(t *testing.T) {
	v := newViewer(t, "mamdani-motor")
	v.Set("below", "rules as text", false)
	v.Set("rules", "if temperature is warm then speed is low\nif temperature is chilly then speed is high", false)
	v.until("the marked fault", func(u *Update) bool {
		return u.Problem.Line == 2 && u.Problem.Column == 19 && slices.Contains(u.UnsavedTabs, "Inference")
	})
	v.Redo() // Only undo drops a draft.
	v.SelectTab(0)
	v.Set("name", "chilly", false)
	v.SelectTab(1)
	v.untilWorking("Rules that fire: 2 of 2")
}

func TestASlowStartNeverShowsAnotherTabsPicture(t *testing.T) {
	v := newViewer(t, "kmeans-blobs")
	v.command(func(t *tab) { t.start(v.Session, neverStarting{t.experiment}) })
	v.SelectTab(v.tabNamed("tsp").index)
	v.untilWorking("30 cities")
	v.SelectTab(2)
	for u := range v.updates {
		if u.Tab == 2 {
			if frame := u.Frames[Working]; !u.Busy || u.Length != 0 || frame == nil || strings.Contains(plotting.Transcript(frame), "cities") {
				t.Errorf("the update was %+v", u)
			}
			return
		}
		v.Shown()
	}
}

type neverStarting struct{ lab.Experiment }

func (neverStarting) Play(ctx context.Context, _ timeline.Limits) (lab.Playback, error) {
	<-ctx.Done()
	return nil, ctx.Err()
}

func TestALoopTakesADragLiveAndReplaysIt(t *testing.T) {
	v := newViewer(t, "loop-pendulum")
	v.Seek(210)
	v.untilWorking("4.20 s")
	before, frame := v.working(), v.frames[Main]
	v.Step(5)
	v.untilWorking("4.30 s")
	undisturbed := v.working()
	v.Seek(210)
	v.untilWorking("4.20 s")

	for _, peak := range []float64{7, -7} {
		v.Press(Main, frame.Pixel(1, plotting.XY{X: peak, Y: 1}), Primary)
		v.Move(Main, frame.Pixel(1, plotting.XY{X: peak / 7, Y: 1}))
		v.Release()
	}
	v.until("the edit", func(u *Update) bool { return u.Unsaved })
	if v.working() != before {
		t.Errorf("the past changed:\n%s\nwas\n%s", v.working(), before)
	}
	v.Step(5)
	v.untilWorking("4.30 s")
	changed := v.working()
	if changed == undisturbed {
		t.Error("the drag did not change what follows")
	}

	path := filepath.Join(t.TempDir(), "live.toml")
	v.Save(path)
	v.OpenFile(path, "")
	v.until("the saved lesson", func(u *Update) bool { return u.Origin.Path == path && u.Position == 0 })
	v.Seek(215)
	v.untilWorking(changed)
}

func TestPastedColumnsCanBeChosen(t *testing.T) {
	v := newViewer(t, "tsp-seven-cities")
	v.Paste("kind\tmass\tlength\tage\na\t1000\t1,5\t3\nb\t3000\t2,5\t9\na\t2000\t2\t4\n")
	v.untilWorking("3 points")
	preview := v.notices[len(v.notices)-1].Preview
	if preview == nil || preview.Label != 0 || !strings.Contains(preview.Remarks, "spread of mass is 2000 times that of length") {
		t.Fatalf("the preview was %+v", preview)
	}
	preview.Columns[3].Feature, preview.Scale, preview.Tab = false, "minmax", "som"
	v.Import(preview)
	v.until("the map", func(u *Update) bool { return u.Tab == 3 && strings.Contains(u.Notes, "2 columns: mass, length") })
	if i := slices.IndexFunc(v.latest.Fields, func(f Field) bool { return f.Key == "scale" }); v.latest.Fields[i].Text != "minmax" {
		t.Errorf("the scaling is %q", v.latest.Fields[i].Text)
	}
}

func TestALongRunShowsProgressAndCanBeCutShort(t *testing.T) {
	v := newViewer(t, "som-unfolding")
	v.Set("epochs", "1000000", false)
	for u := range v.updates {
		if v.Shown(); strings.Contains(u.Progress, "steps so far") {
			break
		}
	}
	v.Cancel()
	v.until("a shorter run", func(u *Update) bool { return u.Progress == "" && u.Length > 0 && u.Length < 500_000_000 })
}
