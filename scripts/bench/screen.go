package main

import (
	"image"
	"math/rand/v2"
	"slices"
	"time"

	"aiviz/internal/lab"
	"aiviz/plotting"
)

var (
	frameJob = job{"frame, 95th percentile", 16 * time.Millisecond}
	stepJob  = job{"step, 95th percentile", 16 * time.Millisecond}
	seekJob  = job{"seek and frame, slowest", 100 * time.Millisecond}
)

// projector is presenter mode at 1920×1080, with all three panels.
type projector struct {
	screens [lab.WholeScreen]*plotting.Screen
}

func newProjector() (p projector) {
	for part := range p.screens {
		p.screens[part] = plotting.NewScreen()
	}
	return p
}

func (p projector) show(playback lab.Playback, step int) {
	screen, theme := playback.Screen(step), plotting.Projector(1080)
	for part, size := range [...]image.Point{lab.MainPart: {1267, 767}, lab.LowerPart: {1267, 313}, lab.WorkingPart: {653, 1080}} {
		if screen.Lower == nil && lab.Part(part) == lab.LowerPart {
			continue
		} else if screen.Lower == nil {
			size.Y = 1080
		}
		p.screens[part].Draw(screen.Figure(lab.Part(part), plotting.RoomOf(size, theme)), size, theme, plotting.View{})
	}
}

func timed(work func()) time.Duration {
	began := time.Now()
	work()
	return time.Since(began)
}

func percentile(times []time.Duration, share float64) time.Duration {
	slices.Sort(times)
	return times[int(share*float64(len(times)-1))]
}

// onScreen times frames at steps spread over the run, steps of the lesson's own grain, and seeks to anywhere.
func onScreen(subject string, e lab.Experiment, playback lab.Playback, last int) []timing {
	const frames, seeks = 60, 12
	p, random := newProjector(), rand.New(rand.NewPCG(1, 1))
	var drawing, stepping, seeking []time.Duration
	for i := range frames {
		step := i * last / (frames - 1)
		playback.Approach(step, time.Hour)
		drawing = append(drawing, timed(func() { p.show(playback, step) }))
		next := playback.Index().Move(step, e.Outline().Grain, 1)
		stepping = append(stepping, timed(func() { playback.Approach(next, time.Hour) }))
	}
	for range seeks {
		seeking = append(seeking, timed(func() { p.show(playback, random.IntN(last+1)) }))
	}
	return []timing{{frameJob, subject, percentile(drawing, 0.95)}, {stepJob, subject, percentile(stepping, 0.95)}, {seekJob, subject, slices.Max(seeking)}}
}
