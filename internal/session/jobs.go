package session

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/timeline"
)

// job is a file being written in the background.
type job struct {
	path    string
	cancel  context.CancelFunc
	percent percent
}

// percent is how far work in the background has come.
type percent struct{ atomic.Int32 }

// reportedIn returns a context in which a lab's reports set it.
func (p *percent) reportedIn(ctx context.Context) context.Context {
	return lab.WithReporter(ctx, func(done, total int) { p.Store(int32(100 * done / max(1, total))) })
}

// write runs work on an experiment of its own, as a model belongs to one goroutine.
func (s *Session) write(path string, work func(ctx context.Context, e lab.Experiment, note func(string)) error) {
	ctx, cancel := context.WithCancel(context.Background())
	j, l := &job{path: path, cancel: cancel}, s.tab.current()
	ctx = j.percent.reportedIn(ctx)
	s.jobs = append(s.jobs, j)
	s.writing.Go(func() {
		defer cancel()
		notes := []string{"Exported " + path}
		err := guarded(func() error {
			e, err := catalog.Open(l)
			if err != nil {
				return err
			}
			return work(ctx, e, func(note string) { notes = append(notes, note) })
		})
		s.command(func(*tab) {
			s.jobs = slices.DeleteFunc(s.jobs, func(each *job) bool { return each == j })
			if errors.Is(err, context.Canceled) {
				s.tell(Notice{Text: "Cancelled: " + filepath.Base(path) + " was not written."})
			} else if s.succeeded(err) {
				s.tell(Notice{Text: strings.Join(notes, "\n"), Important: len(notes) > 1})
			}
		})
	})
}

// Cancel gives up the files being written or read or, if there are none, the work on the front tab's run.
// The steps that are known by then can still be played.
func (s *Session) Cancel() {
	s.command(func(t *tab) {
		switch {
		case len(s.jobs) > 0:
			s.jobs[0].cancel()
		case s.loading > 0:
			s.loading, s.cancellations = 0, s.cancellations+1
		case t.seeking && !t.playing:
			t.halt()
		case t.playback() != nil:
			t.run.cancel(timeline.ErrCutShort)
		case t.failure == nil:
			t.fail(errors.New("the run was cancelled; change a setting, or undo, to start again"))
		}
	})
}

func (s *Session) progress(playback lab.Playback) string {
	switch r := s.tab.run; {
	case len(s.jobs) > 0:
		return fmt.Sprintf("Writing %s… %d%%", filepath.Base(s.jobs[0].path), s.jobs[0].percent.Load())
	case s.loading > 0:
		return "Reading…"
	case s.tab.seeking && !s.tab.playing && playback != nil:
		return fmt.Sprintf("Replaying: %d steps to go.", s.tab.step(playback.Index())-s.tab.shown)
	case r == nil || r.shownWhole || time.Since(r.began) < patience:
		return ""
	case playback != nil:
		if steps, _ := playback.Index().Extent(); steps > 0 {
			return fmt.Sprintf("Running ahead: %d steps so far. They can be played already.", steps)
		}
	case r.percent.Load() > 0:
		return fmt.Sprintf("Working… %d%%", r.percent.Load())
	}
	return "Working…"
}
