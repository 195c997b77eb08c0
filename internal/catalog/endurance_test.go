package catalog

import (
	"image"
	"math/rand/v2"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/setting"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// TestRandomEdits uses controls and gestures at random. Whatever a lab
// accepts must draw at any step with true arithmetic, and must save and open again.
func TestRandomEdits(t *testing.T) {
	size, theme := image.Pt(480, 360), plotting.Light().Scaled(0.6)
	everyLesson(t, func(t *testing.T, e lab.Experiment) {
		random, screen, accepted := rand.New(rand.NewPCG(3, uint64(len(t.Name())))), plotting.NewScreen(), 0
		for tries := 0; tries < 40 || accepted < 5 && tries < 200; tries++ {
			var edit lab.Edit
			if playback, err := e.Play(t.Context(), timeline.DefaultLimits()); err != nil || random.IntN(2) == 0 {
				edit = randomControl(e.Controls(), random)
			} else {
				playback.Explore(t.Context())
				last, _ := playback.Index().Extent()
				step := random.IntN(last + 1)
				shown := playback.Screen(step)
				checkArithmetic(t, shown.Working.String())
				screen.Draw(shown.Figure(lab.WholeScreen, plotting.RoomOf(size, theme)), size, theme, plotting.View{})
				frame := screen.Draw(shown.Figure(lab.MainPart, plotting.RoomOf(size, theme)), size, theme, plotting.View{})
				if g, ok := randomGesture(frame, random); ok {
					g.Now, g.Latest = step, e.Lesson()
					edit = playback.Gesture(step, g)
				}
			}
			if edit.Change == lab.Unchanged {
				continue
			}
			next, err := Open(edit.Lesson)
			if err != nil {
				continue
			}
			e, accepted = next, accepted+1
			reopens(t, e)
		}
		if accepted < 5 {
			t.Errorf("only %d edits were accepted", accepted)
		}
	})
}

func randomControl(controls lab.Controls, random *rand.Rand) lab.Edit {
	c := controls[random.IntN(len(controls))]
	texts := []string{"", "0", "1", "2", "5", "0,5", "-1", "1e300", "x", "3x2", "1 2", "1 2 3", "0 1 2 3", "[[1, 2]]", "true", "false"}
	switch c.Kind {
	case setting.Choice:
		texts = c.Options
	case setting.Switch:
		texts = []string{"true", "false"}
	}
	edit, err := controls.Use(c.Key, texts[random.IntN(len(texts))])
	if err != nil {
		return lab.Edit{}
	}
	return edit
}

func randomGesture(frame *plotting.Frame, random *rand.Rand) (lab.Gesture, bool) {
	anywhere := func() plotting.Pixel {
		size := frame.Image.Rect.Size()
		return plotting.Pixel{X: float64(random.IntN(size.X)), Y: float64(random.IntN(size.Y))}
	}
	at := anywhere()
	if handles := frame.Handles(); len(handles) > 0 && random.IntN(2) == 0 {
		h := handles[random.IntN(len(handles))]
		at = frame.Pixel(h.Plot, h.Anchor)
	}
	hit := frame.HitAt(at)
	if hit.Grip.Kind == 0 {
		return lab.Gesture{}, false
	}
	g := lab.Press(frame, hit, at)
	g.Secondary = random.IntN(6) == 0
	for range random.IntN(3) {
		g.Path = append(g.Path, frame.Data(hit.Plot, anywhere()))
	}
	return g, true
}
