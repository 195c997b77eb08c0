package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"aiviz/internal/catalog"
	"aiviz/internal/export"
	"aiviz/internal/lab"
	"aiviz/plotting"
)

// job is a file being written in the background.
type job struct {
	path    string
	cancel  context.CancelFunc
	percent atomic.Int32
}

// write runs work on an experiment of its own, as a model belongs to one goroutine.
func (s *Session) write(path string, work func(ctx context.Context, e lab.Experiment, note func(string)) error) {
	ctx, cancel := context.WithCancel(context.Background())
	j, l := &job{path: path, cancel: cancel}, s.tab.current()
	ctx = lab.WithReporter(ctx, func(done, total int) { j.percent.Store(int32(100 * done / max(1, total))) })
	s.jobs = append(s.jobs, j)
	s.writing.Go(func() {
		defer cancel()
		notes := []string{"Exported " + path}
		_, err := guarded(func() (lab.Experiment, error) {
			e, err := catalog.Open(l)
			if err == nil {
				err = work(ctx, e, func(note string) { notes = append(notes, note) })
			}
			return e, err
		})
		s.command(func(*tab) {
			s.jobs = slices.DeleteFunc(s.jobs, func(each *job) bool { return each == j })
			if errors.Is(err, context.Canceled) {
				s.notices = append(s.notices, Notice{Text: "Cancelled: " + filepath.Base(path) + " was not written."})
			} else if s.succeeded(err) {
				s.notices = append(s.notices, Notice{Text: strings.Join(notes, "\n"), Important: len(notes) > 1})
			}
		})
	})
}

// exporting queues work that needs the step on screen.
func (s *Session) exporting(path string, work func(playback lab.Playback, step int)) {
	s.command(func(t *tab) {
		if playback := t.playback(); playback != nil {
			t.halt()
			work(playback, t.step(playback.Index()))
		} else {
			s.succeeded(fmt.Errorf("cannot write %s: the lesson is not running", path))
		}
	})
}

// ExportPicture writes the step on screen or, as a GIF, the whole run.
func (s *Session) ExportPicture(picture lab.Picture) {
	s.exporting(picture.Path, func(playback lab.Playback, step int) {
		if format, _, err := picture.Check(); err == nil && format == plotting.GIF {
			s.write(picture.Path, func(ctx context.Context, e lab.Experiment, _ func(string)) error {
				whole, last, err := export.Explored(ctx, e)
				if err != nil {
					return err
				}
				return export.Animation(ctx, picture, e, whole, last)
			})
		} else if write, err := picture.Prepare(playback.Screen(step)); s.succeeded(err) {
			s.write(picture.Path, func(context.Context, lab.Experiment, func(string)) error { return write() })
		}
	})
}

// ExportSteps writes the step table.
func (s *Session) ExportSteps(path string) {
	s.command(func(*tab) {
		s.write(path, func(ctx context.Context, e lab.Experiment, _ func(string)) error { return export.Steps(ctx, path, e) })
	})
}

// ExportResult writes the result as it stands at the step on screen.
func (s *Session) ExportResult(path string) {
	s.exporting(path, func(_ lab.Playback, step int) {
		s.write(path, func(ctx context.Context, e lab.Experiment, note func(string)) error {
			_, err := e.Run(ctx, lab.RunOptions{Stop: cmp.Or(step, lab.Start), Export: export.Result(path, "", note)})
			return err
		})
	})
}
