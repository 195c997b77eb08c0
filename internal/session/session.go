// Package session is the app without its widgets: the open lessons, their
// runs, and the frames that show them. It works on a goroutine of its own, so
// every method returns at once and the window never waits for an algorithm.
package session

import (
	"sync"
	"time"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

const (
	frameTime = time.Second / 60
	// pollTime is how often the screen follows a run that is still being explored.
	pollTime  = 100 * time.Millisecond
	hurryTime = 200 * time.Millisecond
)

// Session is one window's worth of tabs.
type Session struct {
	mu    sync.Mutex
	queue []func()
	wake  chan struct{}
	done  chan struct{}

	// The rest belongs to the session's goroutine.
	publish func(*Update)
	tabs    []*tab
	tab     *tab
	// themes are the lecturer's and the audience's.
	themes   [2]plotting.Theme
	click    click
	tool     Tool
	asking   bool
	lecture  *lecture
	jobs     []*job
	autosave autosave
	// writing counts the goroutines that write files, which must end before the program does.
	writing  sync.WaitGroup
	closeErr error
	panels   [Places]panel
	hasLower bool
	pointer  pointer
	setting  settingStreak
	notices  []Notice
	cell     *Cell
	// Figures are made in a hurry during a drag, and until hurryUntil after a slider has moved.
	hurried    bool
	hurryUntil time.Time
	// loading counts the files that are being read. A file that is read after a cancellation is dropped.
	loading, cancellations int
	// pending is set from publishing an update until the window has shown it.
	pending bool
	// changed is set when the next update would differ from the last.
	changed   bool
	closed    bool
	lastFrame time.Time
}

// New starts a session with every tab on its preset. It passes updates to
// publish, from its own goroutine, and sends no other until Shown is called.
func New(publish func(*Update)) (*Session, error) {
	s := &Session{wake: make(chan struct{}, 1), done: make(chan struct{}), publish: publish, themes: [2]plotting.Theme{plotting.Light(), plotting.Light()}, changed: true}
	for i, l := range catalog.Labs() {
		t := &tab{index: i, lab: l}
		if l.Shares != "" {
			t.history = s.tabNamed(l.Shares).history
		} else {
			preset, err := catalog.Preset(l.Preset)
			if err != nil {
				return nil, err
			}
			t.history = &history{History: lesson.NewHistory(preset.Lesson, preset.Origin)}
		}
		s.tabs = append(s.tabs, t)
	}
	s.tab = s.tabs[0]
	for i := range s.panels {
		s.panels[i].screen = plotting.NewScreen()
	}
	go s.loop()
	return s, nil
}

// Close stops every run, and keeps the open lessons for the next start. It may be called again.
func (s *Session) Close() error {
	s.post(func() { s.closed = true })
	<-s.done
	return s.closeErr
}

// Shown says that the last update is on screen, so the one before it is no longer read.
func (s *Session) Shown() { s.post(func() { s.pending = false }) }

// post queues work for the session's goroutine.
func (s *Session) post(work func()) {
	s.mu.Lock()
	s.queue = append(s.queue, work)
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// command queues work that the window will need to hear about. A drag that
// has not been applied yet comes first, as it did for the user.
func (s *Session) command(work func(*tab)) {
	s.post(func() {
		s.changed = true
		s.tab.ensureOpen(s)
		s.applyDrag()
		work(s.tab)
	})
}

func (s *Session) loop() {
	defer close(s.done)
	timer := time.NewTimer(0)
	for !s.closed {
		select {
		case <-s.wake:
		case <-timer.C:
		}
		s.mu.Lock()
		queue := s.queue
		s.queue = nil
		s.mu.Unlock()
		for _, work := range queue {
			s.guard(work)
		}
		if wait, due := s.nextFrame(); due && wait <= 0 {
			s.frame()
		}
		if wait, due := s.nextFrame(); due {
			timer.Reset(wait)
		}
	}
	for _, t := range s.tabs {
		t.stop()
	}
	for _, j := range s.jobs {
		j.cancel()
	}
	s.writing.Wait()
	s.closeErr = s.finishAutosave()
}

// nextFrame says whether a frame is wanted, and when. An idle session sleeps.
func (s *Session) nextFrame() (wait time.Duration, due bool) {
	switch t := s.tab; {
	case s.pending:
		return 0, false
	case s.changed || t.playing || t.gliding || t.seeking:
		return frameTime - time.Since(s.lastFrame), true
	case t.exploring() || len(s.jobs) > 0 || s.hurried && s.pointer.drag == nil:
		return pollTime - time.Since(s.lastFrame), true
	}
	return 0, false
}

func (s *Session) tabNamed(name string) *tab {
	for _, t := range s.tabs {
		if t.lab.Tab == name {
			return t
		}
	}
	return nil
}

// Labs lists the tabs, in order.
func (s *Session) Labs() []lab.Lab { return catalog.Labs() }

// SelectTab brings a tab to the front. The one that it hides is paused.
func (s *Session) SelectTab(index int) { s.command(func(*tab) { s.show(s.tabs[index]) }) }

// TurnTab moves to the next tab or, with -1, the one before, wrapping round.
func (s *Session) TurnTab(by int) {
	s.command(func(t *tab) { s.show(s.tabs[(t.index+by+len(s.tabs))%len(s.tabs)]) })
}

func (s *Session) show(t *tab) {
	if t == s.tab {
		return
	}
	s.tab.playing = false
	s.tab, s.pointer, s.setting = t, pointer{}, settingStreak{}
	t.redraw, t.onScreen, t.gliding = true, false, false
}

// SetTheme sets the colours and sizes of the figures in the window that has a place.
func (s *Session) SetTheme(in Place, theme plotting.Theme) {
	s.command(func(t *tab) {
		if theme != s.themeOf(in) {
			s.themes[in/parts], t.redraw = theme, true
		}
	})
}
