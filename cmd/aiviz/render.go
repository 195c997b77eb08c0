package main

import (
	"fmt"
	"image"
	"strings"

	"github.com/spf13/cobra"

	"aiviz/internal/export"
	"aiviz/internal/lab"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

type renderer struct {
	source
	picture    lab.Picture
	size, part string
	step       int
}

func renderCommand() *cobra.Command {
	r := &renderer{}
	c := &cobra.Command{
		Use: "render LESSON -o FILE", Short: "Draw a step of a lesson as .png, .svg or .pdf, or the run up to it as .gif", Args: cobra.ExactArgs(1),
		Example: "  aiviz render kmeans-blobs -o step3.png --step 3 --panel all", RunE: action(r.run),
	}
	r.declare(c)
	flags := c.Flags()
	flags.StringVarP(&r.picture.Path, "output", "o", "", "the `FILE` to write; its ending chooses the format")
	flags.IntVar(&r.step, "step", 0, "draw step `N`, where 0 is the start (default: the last)")
	flags.StringVar(&r.size, "size", "1280x720", "`WxH` in pixels")
	flags.StringVar(&r.picture.Theme, "theme", "light", "`"+strings.Join(plotting.ThemeNames(), "|")+"`")
	flags.StringVar(&r.part, "panel", "figure", "`"+strings.Join(lab.PartNames(), "|")+"`")
	cobra.CheckErr(c.MarkFlagRequired("output"))
	return c
}

func (r *renderer) check() error {
	width, height, err := setting.ParseSize(r.size, plotting.MaxSide)
	if err != nil {
		return fmt.Errorf("--size: %w", err)
	}
	part, err := setting.IndexOf(lab.PartNames(), r.part)
	if err != nil {
		return fmt.Errorf("--panel: %w", err)
	}
	r.picture.Size, r.picture.Part = image.Pt(width, height), lab.Part(part)
	_, _, err = r.picture.Check()
	return err
}

func (r *renderer) run(c *cobra.Command, args []string) error {
	if err := r.check(); err != nil {
		return usageError{err}
	}
	experiment, err := r.load(c, args[0])
	if err != nil {
		return err
	}
	progress, ctx := startProgress(c.Context())
	defer progress.stop()
	playback, last, err := export.Explored(ctx, experiment)
	if err != nil {
		return err
	}
	if !c.Flags().Changed("step") {
		r.step = last
	} else if r.step < 0 || r.step > last {
		return fmt.Errorf("there is no step %d: this run has steps 0 to %d", r.step, last)
	}
	if format, _ := plotting.FormatOf(r.picture.Path); format == plotting.GIF {
		return export.Animation(ctx, r.picture, experiment, playback, r.step)
	}
	write, err := r.picture.Prepare(playback.Screen(r.step))
	if err != nil {
		return err
	}
	return write()
}
