package main

import (
	"context"
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"time"

	"aiviz/internal/catalog"
	"aiviz/internal/export"
	"aiviz/internal/lab"
	"aiviz/internal/worksheet"
)

// sheet collects the timings of one lesson, up to its first error.
type sheet struct {
	subject string
	timings []timing
	err     error
}

func (s *sheet) time(name string, budget time.Duration, work func() error) {
	if s.err == nil {
		s.timings = append(s.timings, timing{job{name, budget}, s.subject, timed(func() { s.err = work() })})
	}
}

func (b bench) presets() (all []timing, err error) {
	for _, entry := range catalog.Presets() {
		for _, l := range catalog.Labs() {
			opened, elsewhere := catalog.Named(entry.Name, catalog.Options{Tab: l.Tab})
			if !b.only.MatchString(entry.Name) || elsewhere != nil && l.Tab != entry.Tab {
				continue
			}
			s := &sheet{subject: entry.Name, err: elsewhere}
			if l.Tab != entry.Tab {
				s.subject += " in " + l.Tab
			}
			if b.preset(s, opened); s.err != nil {
				return nil, fmt.Errorf("%s: %w", s.subject, s.err)
			}
			all = append(all, s.timings...)
		}
	}
	return all, nil
}

// explore opens a lesson as the window does, and times its screen.
func (b bench) explore(s *sheet, opened catalog.Opened) (e lab.Experiment, playback lab.Playback, last int) {
	s.time("run ahead", time.Second, func() (err error) {
		if e, err = catalog.Open(opened.Lesson); err == nil {
			playback, last, err = export.Explored(b.ctx, e)
		}
		return err
	})
	if s.err == nil {
		s.timings = append(s.timings, onScreen(s.subject, e, playback, last)...)
	}
	return e, playback, last
}

func (b bench) saveAndOpen(s *sheet, e lab.Experiment) (path string) {
	path = filepath.Join(b.folder, "lesson.toml")
	s.time("save", 100*time.Millisecond, func() error {
		_, err := catalog.Destination{Path: path}.Write(e.Lesson())
		return err
	})
	s.time("open", 100*time.Millisecond, func() error {
		_, err := catalog.File(path, catalog.Options{})
		return err
	})
	return path
}

func (b bench) preset(s *sheet, opened catalog.Opened) {
	const gifFrames = 10
	e, playback, last := b.explore(s, opened)
	if s.err != nil || b.screenOnly {
		return
	}
	saved, out := b.saveAndOpen(s, e), filepath.Join(b.folder, "out")
	picture := lab.Picture{Part: lab.WholeScreen, Size: image.Pt(1920, 1080), Theme: "light"}
	for _, extension := range []string{".png", ".svg", ".pdf"} {
		s.time("export "+extension, time.Second, func() error {
			picture.Path = out + extension
			write, err := picture.Prepare(playback.Screen(last))
			if err != nil {
				return err
			}
			return write()
		})
	}
	s.time(fmt.Sprintf("export .gif of %d frames", gifFrames), time.Second, func() error {
		picture.Path = out + ".gif"
		return export.Animation(b.ctx, picture, e, playback, min(last, gifFrames-1))
	})
	for _, extension := range []string{".csv", ".md"} {
		s.time("export steps as "+extension, time.Second, func() error { return export.Steps(b.ctx, out+extension, e) })
	}
	s.time("export result", time.Second, func() error { return exportResult(b.ctx, e, out) })
	var refused error
	if took := timed(func() {
		refused = worksheet.Write(b.ctx, e, worksheet.Options{Path: out + ".pdf", Variants: worksheet.DefaultVariants})
	}); refused == nil {
		s.timings = append(s.timings, timing{job{"worksheet", time.Second}, s.subject, took})
	}
	for _, command := range []string{"run", "trace"} {
		s.time("aiviz "+command, time.Second, exec.Command(b.binary, command, saved).Run)
	}
}

// exportResult writes a lesson's usual output.
func exportResult(ctx context.Context, e lab.Experiment, stem string) error {
	_, err := e.Run(ctx, lab.RunOptions{Export: func(outputs []lab.Output) error {
		return export.Result(stem+outputs[0].Extension, "", func(string) {})(outputs)
	}})
	return err
}
