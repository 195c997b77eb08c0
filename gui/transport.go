package gui

import (
	"fmt"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/number"
	"aiviz/internal/session"
)

// The widths that the bar needs, with the speed and without it.
const transportEms, slimTransportEms = 62, 44

// transport is the bar that plays, steps and scrubs the front tab.
type transport struct {
	view     *fyne.Container
	buttons  *fyne.Container
	play     *button
	scrubber *slider
	position *widget.Label
	grain    *choice
	speed    *slider
	pace     *widget.Label

	playing bool
	worded  time.Time
}

func (w *window) newTransport() *transport {
	s := w.session
	t := &transport{position: widget.NewLabel(""), pace: widget.NewLabel("")}
	t.play = w.newButton("", theme.MediaPlayIcon(), s.TogglePlay)
	t.play.Importance = widget.HighImportance
	t.buttons = container.NewGridWithRows(1,
		w.newButton("", theme.MediaSkipPreviousIcon(), func() { s.Seek(0) }),
		w.newButton("", theme.NavigateBackIcon(), func() { s.Step(-1) }),
		t.play,
		w.newButton("", theme.NavigateNextIcon(), func() { s.Step(1) }),
		w.newButton("", theme.MediaSkipNextIcon(), s.SeekEnd))
	t.scrubber = w.newSlider(func(n float64, _ bool) { s.Seek(int(n)) })
	t.grain = w.newChoice(func(string) { s.SetGrain(t.grain.SelectedIndex()) })
	t.speed = w.newSlider(func(power float64, _ bool) { s.SetSpeed(math.Exp2(power)) })
	t.position.Alignment = fyne.TextAlignCenter
	t.view = container.New(t, t.buttons, t.scrubber, t.position, t.grain, t.speed, t.pace)
	return t
}

func (t *transport) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, t.play.MinSize().Height+2*theme.Padding())
}

// Layout gives each widget a fixed width, so that the scrubber does not move as the numbers change.
func (t *transport) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	em, gap := theme.TextSize(), theme.Padding()
	var grain float32
	for _, name := range t.grain.Options {
		grain = max(grain, measure(name).Width)
	}
	count := fmt.Sprint(max(100, int(t.scrubber.Max)))
	widths := []float32{13 * em, 0, max(grain, 6*em) + measure(count+" of "+count).Width + em, max(grain+3*em, 10*em), 8 * em, 9 * em}
	spare := size.Width - gap
	for i, o := range objects {
		if o.Visible() {
			spare -= widths[i] + gap
		}
	}
	widths[1] = spare
	x := gap
	for i, o := range objects {
		if o.Visible() {
			place(o, x, gap, widths[i], size.Height-2*gap)
			x += widths[i] + gap
		}
	}
}

func (t *transport) show(u *session.Update, slim bool) {
	if u.Playing != t.playing {
		t.playing = u.Playing
		if u.Playing {
			t.play.SetIcon(theme.MediaPauseIcon())
		} else {
			t.play.SetIcon(theme.MediaPlayIcon())
		}
	}
	if u.Starting && !u.Busy || len(u.Grains) == 0 {
		return
	}
	length := float64(max(1, u.Length))
	relayout := length != t.scrubber.Max
	t.scrubber.show(0, length, 1, float64(u.Position))
	t.speed.show(math.Log2(session.MinSpeed), math.Floor(math.Log2(session.MaxSpeed)), 0.5, math.Log2(u.Speed))
	setText(t.pace, number.Round(u.Speed, 2)+" a second")

	var grains []string
	for _, name := range u.Grains {
		grains = append(grains, "by "+name)
	}
	relayout = relayout || !slices.Equal(grains, t.grain.Options)
	t.grain.show(grains, grains[u.Grain])

	// Fyne keeps a texture of every string for a minute, so a playing run is worded less often than it is drawn.
	if !u.Playing || time.Since(t.worded) > 100*time.Millisecond {
		t.worded = time.Now()
		setText(t.position, positionText(u))
	}
	relayout = setVisible(t.grain, len(u.Grains) > 1) || relayout
	relayout = setVisible(t.speed, !slim) || relayout
	if setVisible(t.pace, !slim) || relayout {
		t.Layout(t.view.Objects, t.view.Size())
	}
}

func positionText(u *session.Update) string {
	text := fmt.Sprintf("%s %d of %d", u.Grains[u.Grain], u.Position, u.Length)
	if !u.Complete {
		text += "…"
	}
	return text
}
