package session

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"aiviz/internal/lab"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// ask reads something that belongs to the session's goroutine.
func ask[T any](v *viewer, read func(*tab) T) T {
	answer := make(chan T)
	v.command(func(t *tab) { answer <- read(t) })
	return <-answer
}

func TestUndoingALiveEditKeepsTheStep(t *testing.T) {
	v := newViewer(t, "tsp-scattered-towns")
	v.Seek(20)
	v.until("step 20", func(u *Update) bool { return u.Position == 20 })
	v.drag(Primary, plotting.XY{X: 50, Y: 12})
	v.until("the new city", func(u *Update) bool { return u.Unsaved })
	for i, travel := range []func(){v.Undo, v.Redo} {
		travel()
		if v.until("the other lesson", func(u *Update) bool { return u.Unsaved == (i == 1) }); v.latest.Position != 20 {
			t.Errorf("move %d went to step %d", i, v.latest.Position)
		}
	}
}

func TestAStrokeOnThePadIsUndoneWithoutTrainingAgain(t *testing.T) {
	v := newViewer(t, "digits")
	v.SeekEnd()
	v.untilWorking("The pad reads as 3")
	running := func(t *tab) *run { return t.run }
	trained, before := ask(v, running), v.working()
	v.drag(Primary, plotting.XY{X: 0.5, Y: 5.5}, plotting.XY{X: 0.5, Y: 1.5})
	v.until("another reading", func(u *Update) bool { return u.Unsaved && v.working() != before })
	v.Undo()
	v.until("the first reading", func(u *Update) bool { return !u.Unsaved && v.working() == before })
	if ask(v, running) != trained {
		t.Error("the network was trained again")
	}
}

func TestAButtonInAFigureIsPressedByEachClick(t *testing.T) {
	v := newViewer(t, "mlp-rings")
	plus := ask(v, func(*tab) (at plotting.Pixel) {
		for _, mark := range v.panels[Main].figure.Plots[0].Marks {
			if node, ok := mark.(plotting.Node); ok && node.Text == "+" {
				at = v.panels[Main].frame.Pixel(0, node.At)
			}
		}
		return at
	})
	for _, want := range []string{"A 2-5-1 network", "A 2-6-1 network"} {
		v.Press(Main, plus, Primary)
		v.Release()
		v.untilWorking(want)
	}
	if v.opened != nil || len(v.notices) > 0 {
		t.Errorf("the clicks also gave %+v and %+v", v.opened, v.notices)
	}
}

func TestTheReplayAfterAQuestionCanBeCancelled(t *testing.T) {
	const at = 2000
	v, pause := newViewer(t, "som-unfolding"), new(atomic.Int64)
	line := timeline.New(&dawdling{lab.Walk{Last: 3000}, pause}, 2, lab.Unmeasured[*dawdling]{}, timeline.CurveOnly())
	line.Explore(t.Context())
	v.command(func(t *tab) { t.run.playback, t.grain = slowToSeek{t.run.playback, line}, 0 })
	v.Seek(at)
	v.until("the step", func(u *Update) bool { return u.Position == at })
	pause.Store(int64(20 * time.Millisecond))
	v.ToggleAsking()
	v.until("progress", func(u *Update) bool { return strings.HasPrefix(u.Progress, "Replaying") })
	v.Cancel()
	v.until("the question to go", func(u *Update) bool { return u.Progress == "" && !strings.Contains(v.working(), "What comes next?") })
}
