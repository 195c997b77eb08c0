// Package export writes a whole run to a file: as an animation, as its step table, or as its result.
package export

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"aiviz/internal/lab"
	"aiviz/internal/safefile"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// Explored runs an experiment to its end on a timeline, and returns its last step.
func Explored(ctx context.Context, e lab.Experiment) (lab.Playback, int, error) {
	playback, err := e.Play(ctx, timeline.DefaultLimits())
	if err != nil {
		return nil, 0, err
	}
	playback.Explore(ctx)
	last, _ := playback.Index().Extent()
	return playback, last, ctx.Err()
}

// Animation writes the steps from 0 to last as a GIF, choosing evenly among them if they are too many.
func Animation(ctx context.Context, p lab.Picture, e lab.Experiment, playback lab.Playback, last int) error {
	_, theme, err := p.Check()
	if err != nil {
		return err
	}
	const slowest, fastest, rest = time.Second, 40 * time.Millisecond, 2 * time.Second
	frames := min(last+1, plotting.MaxFrames)
	shown := min(max(time.Duration(float64(last+1)/float64(frames)/e.Outline().Speed*float64(time.Second)), fastest), slowest)
	return safefile.Write(p.Path, func(w io.Writer) error {
		animation := plotting.NewAnimation(w, p.Size, theme)
		for frame := range frames {
			if lab.Report(ctx, frame, frames); ctx.Err() != nil {
				return ctx.Err()
			}
			if frame == frames-1 {
				shown = rest
			}
			figure := playback.Screen(frame*last/max(1, frames-1)).Figure(p.Part, plotting.RoomOf(p.Size, theme))
			if err := animation.Add(figure, shown); err != nil {
				return err
			}
		}
		return animation.Close()
	})
}

// Steps writes the step table, as CSV or Markdown by the file's name.
func Steps(ctx context.Context, path string, e lab.Experiment) error {
	format := CSV
	if strings.EqualFold(filepath.Ext(path), ".md") {
		format = Markdown
	}
	return safefile.Write(path, func(w io.Writer) error { return Trace(ctx, w, format, e) })
}

// Result returns a lab.RunOptions.Export that writes the output which the
// file's name asks for. With a fallback, any other name gets that extension's.
func Result(path, fallback string, note func(string)) func([]lab.Output) error {
	return func(outputs []lab.Output) error {
		var extensions []string
		for _, o := range outputs {
			extensions = append(extensions, o.Extension)
		}
		i := slices.Index(extensions, strings.ToLower(filepath.Ext(path)))
		if i < 0 {
			i = slices.Index(extensions, fallback)
		}
		if i < 0 {
			return fmt.Errorf("cannot write %s: this lesson's result can be %s", path, strings.Join(extensions, ", "))
		}
		return safefile.Write(path, func(w io.Writer) error {
			notes, err := outputs[i].Write(w)
			for _, text := range notes {
				note(text)
			}
			return err
		})
	}
}
