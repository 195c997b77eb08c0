package session

import (
	"cmp"
	"context"
	"fmt"

	"aiviz/internal/export"
	"aiviz/internal/lab"
	"aiviz/internal/worksheet"
	"aiviz/plotting"
)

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

// ExportWorksheet writes exercises like the front tab's lesson, and their solutions.
func (s *Session) ExportWorksheet(options worksheet.Options) {
	s.command(func(*tab) {
		s.write(options.Path, func(ctx context.Context, e lab.Experiment, _ func(string)) error {
			return worksheet.Write(ctx, e, options)
		})
	})
}
