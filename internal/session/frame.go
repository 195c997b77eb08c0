package session

import (
	"image"
	"time"

	"aiviz/internal/lab"
	"aiviz/plotting"
)

// Panels is the number of drawn panels, which a lab.Part indexes.
const Panels = int(lab.WorkingPart) + 1

// panel is a drawn area of the window.
type panel struct {
	size   image.Point
	screen *plotting.Screen
	// figure is what the panel shows at rest, and drawn what it shows now.
	figure, drawn plotting.Figure
	frame         *plotting.Frame
	// stale is set when the same figure needs drawing again.
	stale bool
}

// Resize gives a panel its size in pixels. A panel of no size is not drawn.
func (s *Session) Resize(part lab.Part, size image.Point) {
	s.command(func(t *tab) {
		if s.panels[part].size != size {
			s.panels[part].size, t.redraw = size, true
		}
	})
}

// frame moves time on, draws what has changed, and publishes it.
func (s *Session) frame() {
	now := time.Now()
	var frames [Panels]*plotting.Frame
	s.changed = false
	s.guard(func() {
		s.compose(now)
		frames = s.draw(now)
	})
	s.lastFrame, s.pending = now, true
	s.publish(s.update(frames))
}

// compose asks the lab for new figures, if the step or the lesson has changed.
func (s *Session) compose(now time.Time) {
	t := s.tab
	t.ensureOpen(s)
	hurried := s.pointer.drag != nil && !s.pointer.drag.panning || now.Before(s.hurryUntil)
	t.redraw, s.hurried = t.redraw || s.hurried && !hurried, hurried
	// A drag waits for the run that its last move started, or a slow lesson would never be drawn.
	if t.playback() != nil || t.failure != nil {
		s.applyDrag()
	}
	playback := t.playback()
	if playback == nil {
		switch {
		case t.failure != nil && t.redraw:
			s.setScreen(s.message(t.failure.Error(), plotting.Removed))
		case t.failure == nil && t.redraw && (!t.onScreen || now.Sub(t.run.began) > patience):
			// The picture on screen is of another lesson, or has been out of date for too long.
			s.setScreen(s.message("Working…", plotting.Muted))
			t.shown = -1
		}
		return
	}
	index := playback.Index()
	if t.playing {
		t.advance(index, now.Sub(s.lastFrame))
	}
	_, complete := index.Extent()
	step := t.step(index)
	if !t.redraw && step == t.shown && t.run.shownWhole {
		return
	}
	if step != t.shown {
		t.glideFrom = plotting.Figure{}
		if drawn := s.panels[lab.MainPart].drawn; !t.jumped && drawn.Glides() && t.glideLength() > 3*frameTime {
			t.glideFrom, t.glideStart = drawn, now
		}
		t.views[lab.LowerPart].Scroll, t.views[lab.WorkingPart].Scroll = 0, 0
	}
	t.shown, t.jumped, t.run.shownWhole, t.onScreen = step, false, complete, true
	s.setScreen(playback.Screen(step))
}

// patience is how long the picture from before an edit may stay while the new run starts.
const patience = 400 * time.Millisecond

// message keeps the panels where they are.
func (s *Session) message(text string, ink plotting.Ink) lab.Screen {
	screen := lab.Screen{Main: lab.Fixed(plotting.Plot{Bare: true, Marks: []plotting.Mark{plotting.Caption{Text: text, Ink: ink}}})}
	if s.hasLower {
		screen.Lower = lab.Fixed()
	}
	return screen
}

func (s *Session) setScreen(screen lab.Screen) {
	s.tab.redraw, s.hasLower = false, screen.Lower != nil
	for i := range s.panels {
		p := &s.panels[i]
		p.figure, p.stale = plotting.Figure{}, true
		if p.visible() {
			room := plotting.RoomOf(p.size, s.theme)
			room.Scroll, room.Hurry = s.tab.views[i].Scroll, s.hurried
			p.figure = screen.Figure(lab.Part(i), room)
		}
	}
}

func (p *panel) visible() bool { return p.size.X > 0 && p.size.Y > 0 }

// glideLength ends a glide before play takes the next step.
func (t *tab) glideLength() time.Duration {
	if t.playing {
		return min(glideTime, time.Duration(0.9/t.speed*float64(time.Second)))
	}
	return glideTime
}

func (s *Session) draw(now time.Time) (frames [Panels]*plotting.Frame) {
	t := s.tab
	for i := range s.panels {
		p, part := &s.panels[i], lab.Part(i)
		p.drawn = p.figure
		if part == lab.MainPart && t.gliding() {
			share := float64(now.Sub(t.glideStart)) / float64(t.glideLength())
			p.drawn, p.stale = plotting.Between(t.glideFrom, p.figure, share), true
			if share >= 1 {
				t.glideFrom = plotting.Figure{}
			}
		}
		if !p.visible() {
			p.frame = nil
			continue
		}
		var pointer *plotting.Pixel
		view := t.views[i]
		if d := s.pointer.drag; s.pointer.part == part && d != nil && !d.panning {
			// The axes must not slide under the hand while the data changes.
			view = withWindow(view, d.gesture.Plot, d.frame.Window(d.gesture.Plot))
		} else if s.pointer.part == part && s.pointer.over && d == nil {
			pointer = &s.pointer.at
		}
		hover := plotting.Hit{}
		if pointer != nil && !p.stale && p.frame != nil {
			hover = p.frame.HitAt(*pointer)
		}
		if p.stale || p.frame == nil || !hover.LooksLike(p.frame.Hover) {
			view.Pointer = pointer
			p.frame, p.stale = p.screen.Draw(p.drawn, p.size, s.theme, view), false
			frames[i] = p.frame
		}
	}
	s.pointer.hover = s.hitUnderPointer()
	return frames
}
