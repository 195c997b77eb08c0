package session

import (
	"flag"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"aiviz/internal/catalog"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

var (
	monkeyActions = flag.Int("actions", 150, "random actions for each tab")
	monkeySeed    = flag.Uint64("seed", 1, "their seed")
)

// monkey uses a session at random, without waiting for its runs.
type monkey struct {
	*viewer
	*rand.Rand
	// presets are those of its own tab.
	presets []string
	home    int
}

func pick[T any](m *monkey, items ...T) T { return items[m.IntN(len(items))] }

func TestRandomUseOfEveryTab(t *testing.T) {
	all := catalog.Presets()
	for i, l := range catalog.Labs() {
		t.Run(l.Tab, func(t *testing.T) {
			t.Parallel()
			m := &monkey{viewer: newViewer(t, "perceptron-and"), Rand: rand.New(rand.NewPCG(*monkeySeed, uint64(i))), home: i}
			for _, entry := range all {
				if entry.Tab == l.Tab {
					m.presets = append(m.presets, entry.Name)
				}
			}
			m.SelectTab(i)
			for range *monkeyActions {
				for m.act(); m.IntN(3) == 0; {
					m.act()
				}
				m.look()
			}
			m.OpenPreset("perceptron-and")
			m.Seek(0)
			m.until("a lesson that still works", func(u *Update) bool { return u.Origin.Name == "perceptron-and" && u.Length == 20 })
		})
	}
}

// look waits until the session has done all that it was told, and fails on a fault that it has caught.
func (m *monkey) look() {
	failure := make(chan error, 1)
	m.command(func(t *tab) { failure <- t.failure })
	for answered, deadline := false, time.After(time.Minute); ; {
		select {
		case err := <-failure:
			if answered = true; err != nil && strings.Contains(err.Error(), "hit a fault") {
				m.t.Fatalf("%v, in %s with %v", err, m.latest.Origin.Name, m.latest.Fields)
			}
			m.command(func(*tab) {})
		case u := <-m.updates:
			if m.take(u); answered {
				return
			}
		case <-deadline:
			m.t.Fatalf("the session hangs, in %s with %v", m.latest.Origin.Name, m.latest.Fields)
		}
	}
}

func (m *monkey) act() {
	pick(m, m.gesture, m.gesture, m.gesture, m.set, m.set, m.set, m.set, m.Undo, m.Redo, m.transport, m.transport, m.resize, m.classroom,
		func() { m.SelectTab(m.home) }, func() { m.OpenPreset(pick(m, m.presets...)) },
		func() {
			m.SelectTab(m.IntN(len(m.tabs)))
			m.look()
			m.SelectTab(m.home)
		})()
}

func (m *monkey) transport() {
	pick(m, m.TogglePlay, m.SeekEnd, m.Cancel, func() { m.Step(pick(m, 1, 1, -1, 7)) }, func() { m.Seek(m.IntN(m.latest.Length + 1)) },
		func() { m.SetGrain(m.IntN(4)) }, func() { m.SetSpeed(pick[float64](m, MinSpeed, 30, MaxSpeed)) })()
}

func (m *monkey) classroom() {
	pick(m, m.ToggleAsking, m.Erase, m.Bookmark, m.RemoveBookmark, m.CloseLecture, m.ResetView, func() { m.Click(pick(m, 1, -1)) },
		func() { m.ToggleTool(pick(m, Hand, Hand, Spotlight, Pen)) },
		func() { m.SetTheme(Main, pick(m, plotting.Light(), plotting.Dark(), plotting.Projector(768))) })()
}

func (m *monkey) resize() {
	m.Resize(Place(m.IntN(int(Places))), pick(m, image.Pt(0, 0), image.Pt(1, 1), image.Pt(40, 500), image.Pt(500, 30), image.Pt(600, 400), image.Pt(600, 400), image.Pt(900, 700)))
	if m.IntN(2) == 0 {
		m.Resize(Main, image.Pt(600, 400))
	}
}

func (m *monkey) set() {
	if len(m.latest.Fields) > 0 {
		m.fill(pick(m, m.latest.Fields...))
	}
}

func (m *monkey) fill(f Field) {
	cut := m.IntN(len(f.Text) + 1)
	text := pick(m, "", "0", "1", "2", "3", "12", "0,5", "-1", "1e300", "NaN", "x", "3x2", "1 2 3", "[[1, 2]]", f.Text[:cut], f.Text[cut:], f.Text+f.Text[cut:])
	switch {
	case f.Kind == setting.Choice && len(f.Options) > 0:
		text = pick(m, f.Options...)
	case f.Kind == setting.Switch:
		text = pick(m, "true", "false")
	}
	m.Set(f.Key, strings.ToValidUTF8(text, ""), m.IntN(4) == 0)
}

func (m *monkey) gesture() {
	place := pick(m, Main, Main, Main, Main, Lower, Working, AudienceMain)
	anywhere := func() plotting.Pixel {
		return plotting.Pixel{X: float64(m.IntN(640) - 20), Y: float64(m.IntN(440) - 20)}
	}
	at := anywhere()
	if frame := m.frames[place]; frame != nil && m.IntN(2) == 0 {
		if handles := frame.Handles(); len(handles) > 0 {
			h := pick(m, handles...)
			at = frame.Pixel(h.Plot, h.Anchor)
		}
	}
	if m.Hover(place, at); m.IntN(6) == 0 {
		m.Scroll(place, at, pick[float64](m, -30, -1, 1, 30))
		return
	}
	m.Press(place, at, pick(m, Primary, Primary, Primary, Primary, Secondary, Pan))
	for range pick(m, 0, 0, 1, 4) {
		if m.Move(place, anywhere()); m.IntN(4) == 0 {
			m.look()
			pick(m, m.Undo, m.resize, m.transport, m.Leave)()
		}
	}
	m.Release()
	if m.look(); m.opened != nil {
		m.fill(m.opened.Field)
		m.opened = nil
	}
}
