package session

import (
	"image"
	"time"

	"aiviz/internal/lab"
	"aiviz/plotting"
)

// touch has a part drawn again, in every window.
func (s *Session) touch(p Place) {
	s.panels[p%parts].stale, s.panels[p%parts+parts].stale, s.changed = true, true, true
}

// panel is a drawn area of the window.
type panel struct {
	size   image.Point
	screen *plotting.Screen
	// figure is what the panel shows at rest, drawn what it shows now, and from what it glides from.
	figure, drawn, from plotting.Figure
	frame               *plotting.Frame
	// stale is set when the same figure needs drawing again.
	stale bool
}

// Resize gives a panel its size in pixels. A panel of no size is not drawn.
func (s *Session) Resize(place Place, size image.Point) {
	s.command(func(t *tab) {
		if s.panels[place].size != size {
			s.panels[place].size, t.redraw = size, true
		}
	})
}

// frame moves time on, draws what has changed, and publishes it.
func (s *Session) frame() {
	now := time.Now()
	var frames [Places]*plotting.Frame
	s.changed = false
	s.guard(func() {
		s.compose(now)
		frames = s.draw(now)
	})
	s.guard(s.tab.describe)
	s.lastFrame, s.pending = now, true
	s.publish(s.update(frames))
	s.scheduleAutosave()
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
	if t.playing && !t.seeking {
		t.advance(index, now.Sub(s.lastFrame))
	}
	_, complete := index.Extent()
	goal := t.step(index)
	step := t.approach(playback, goal)
	t.redraw, t.seeking = t.redraw || t.seeking, step != goal
	if !t.redraw && step == t.shown && t.run.shownWhole {
		return
	}
	if step != t.shown {
		t.gliding = !t.jumped && !t.seeking && t.glideLength() > 3*frameTime && (s.panels[Main].drawn.Glides() || s.panels[AudienceMain].drawn.Glides())
		t.glideStart, s.panels[Main].from, s.panels[AudienceMain].from = now, s.panels[Main].drawn, s.panels[AudienceMain].drawn
		t.views[lab.LowerPart].Scroll, t.views[lab.WorkingPart].Scroll = 0, 0
	}
	t.shown, t.jumped, t.run.shownWhole, t.onScreen = step, false, complete, true
	screen := t.screenAt(playback, step)
	if t.seeking && screen.Lower != nil {
		screen.Lower = lab.Fixed(s.panels[Lower].figure.Plots...) // A step table would replay too.
	}
	s.setScreen(screen)
}

// seekTime is how long a seek may replay before it shows how far it has come, and heeds the user.
const seekTime = 150 * time.Millisecond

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
			p.figure = s.figureOf(screen, Place(i))
		}
	}
}

func (s *Session) figureOf(screen lab.Screen, place Place) plotting.Figure {
	room := plotting.RoomOf(s.panels[place].size, s.themeOf(place))
	room.Scroll, room.Hurry = max(0, s.tab.views[place.Part()].Scroll), s.hurried
	return screen.Figure(place.Part(), room)
}

func (p *panel) visible() bool { return p.size.X > 0 && p.size.Y > 0 }

const glideTime = 280 * time.Millisecond

// glideLength ends a glide before play takes the next step.
func (t *tab) glideLength() time.Duration {
	if t.playing {
		return min(glideTime, time.Duration(0.9/t.speed*float64(time.Second)))
	}
	return glideTime
}

func (s *Session) draw(now time.Time) (frames [Places]*plotting.Frame) {
	t := s.tab
	share := float64(now.Sub(t.glideStart)) / float64(t.glideLength())
	for i := range s.panels {
		p, place := &s.panels[i], Place(i)
		if p.drawn = p.figure; !p.visible() {
			p.frame = nil
			continue
		}
		if place.Part() == lab.MainPart && t.gliding {
			p.drawn, p.stale = plotting.Between(p.from, p.figure, share), true
		}
		view := s.viewOf(place)
		hover := plotting.Hit{}
		if view.Pointer != nil && !p.stale && p.frame != nil {
			hover = p.frame.HitAt(*view.Pointer)
		}
		if p.stale || p.frame == nil || !hover.LooksLike(p.frame.Hover) {
			p.frame, p.stale = p.screen.Draw(p.drawn, p.size, s.themeOf(place), view), false
			frames[i] = p.frame
		}
	}
	t.gliding, s.pointer.hover = t.gliding && share < 1, s.hitUnderPointer()
	return frames
}

func (s *Session) viewOf(place Place) plotting.View {
	view, p := s.tab.views[place.Part()], &s.pointer
	switch {
	case p.drag != nil && !p.drag.panning && p.place.Part() == place.Part():
		// The axes must not slide under the hand while the data changes.
		return withWindow(view, p.drag.gesture.Plot, p.drag.frame.Asked(p.drag.gesture.Plot))
	case p.drag == nil && p.over && p.place == place && s.tool != Pen:
		view.Pointer = &p.at
	}
	return view
}
