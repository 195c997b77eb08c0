package catalog

import (
	"context"
	"image"

	"aiviz/internal/export"
	"aiviz/internal/lab"
	"aiviz/plotting"
)

// Thumbnail is a preset's figure at the end of its run, in miniature.
func Thumbnail(ctx context.Context, name string, size image.Point, theme plotting.Theme) (image.Image, error) {
	opened, err := Preset(name)
	if err != nil {
		return nil, err
	}
	experiment, err := Open(opened.Lesson)
	if err != nil {
		return nil, err
	}
	playback, last, err := export.Explored(ctx, experiment)
	if err != nil {
		return nil, err
	}
	const ems = 44
	theme = theme.Scaled(float64(size.X) / ems / theme.Text)
	figure := playback.Screen(last).Figure(lab.MainPart, plotting.RoomOf(size, theme))
	return plotting.NewScreen().Draw(figure, size, theme, plotting.View{}).Image, nil
}
