package session

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/internal/lab"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Button is a mouse button.
type Button int

// The buttons. Pan moves the view whatever lies under it.
const (
	Primary Button = iota
	Secondary
	Pan
)

// pointer is what the mouse is doing.
type pointer struct {
	over  bool
	place Place
	at    plotting.Pixel
	hover plotting.Hit
	drag  *drag
	// tile is the one pressed. Its control opens on release, once the click can no longer take the focus away.
	tile       plotting.Hit
	scribbling bool
}

// drag is a press and what has followed it. Each move is applied afresh to
// the lesson and step that were pressed on, so moves can be skipped freely.
type drag struct {
	streak
	gesture  lab.Gesture
	panning  bool
	frame    *plotting.Frame
	pressed  plotting.Pixel
	playback lab.Playback
	step     int
	// applied is how much of the path the lesson has seen.
	applied int
}

// Press starts a gesture at a pixel of a panel.
func (s *Session) Press(place Place, at plotting.Pixel, button Button) {
	s.command(func(t *tab) {
		frame, playback := s.panels[place].frame, t.playback()
		s.pointer, s.setting = pointer{over: true, place: place, at: at}, settingStreak{}
		if s.tool == Pen && button == Primary {
			s.scribble(true)
			return
		}
		if t.takesTaps(frame, at) {
			s.click = click{}
		}
		if button == Primary && s.isDoubleClick(place, at) || frame == nil || playback == nil || !s.panels[place].visible() {
			return
		}
		t.halt()
		step := t.step(playback.Index())
		if t.redraw || step != t.shown {
			// The picture is about to change, and its grips may name things that are gone.
			p := s.panels[place]
			frame = plotting.NewScreen().Draw(s.figureOf(playback.Screen(step), place), p.size, s.themeOf(place), t.views[place.Part()])
		}
		hit := frame.HitAt(at)
		if hit.Control != "" {
			s.pointer.tile = hit
			return
		}
		panning := button == Pan || hit.Grip.Kind == 0
		if !hit.Found || panning && !frame.Zooms(hit.Plot) {
			return
		}
		gesture := lab.Press(frame, hit, at)
		gesture.Secondary = button == Secondary
		s.pointer.drag = &drag{gesture: gesture, panning: panning, frame: frame, pressed: at, playback: playback, step: step}
		s.click.drag = s.pointer.drag
	})
}

// buttonAt is the action that a place of a figure stands for, if any.
func (t *tab) buttonAt(hit plotting.Hit) *lab.Control {
	if hit.Control != "" && t.experiment != nil {
		if c := t.experiment.Controls().At(hit.Control); c != nil && c.Kind == setting.Action {
			return c
		}
	}
	return nil
}

// Hover follows the pointer while no button is down. It ends a gesture whose release was missed.
func (s *Session) Hover(place Place, at plotting.Pixel) {
	s.post(func() {
		if s.pointer.drag != nil {
			s.applyDrag()
			s.tab.redraw, s.changed = true, true
		}
		s.pointer = pointer{over: true, place: place, at: at, hover: s.pointer.hover}
		s.changed = s.changed || s.hitUnderPointer() != s.pointer.hover
		s.aim()
	})
}

// Move follows the pointer while a button is down.
func (s *Session) Move(place Place, at plotting.Pixel) {
	s.post(func() {
		p := &s.pointer
		d := p.drag
		if place == p.place {
			p.at = at
			s.scribble(false)
			s.aim()
		}
		if d == nil {
			return
		}
		// A hand that clicks also moves a little.
		if slop := s.themeOf(place).Marker; place != p.place || !d.gesture.Moved() && math.Hypot(at.X-d.pressed.X, at.Y-d.pressed.Y) < slop {
			return
		}
		s.changed = true
		to := d.frame.Data(d.gesture.Plot, at)
		if !d.panning {
			to = d.frame.Confine(d.gesture.Plot, to)
		}
		d.gesture.Path = append(d.gesture.Path, to)
	})
}

// Release ends the gesture.
func (s *Session) Release() {
	s.command(func(t *tab) {
		if s.pointer.scribbling = false; s.pointer.drag != nil {
			s.pointer.drag, t.redraw = nil, true
		}
		if p := &s.pointer; p.tile.Found && t.experiment != nil && s.panels[p.place].frame != nil {
			switch c := t.experiment.Controls().At(p.tile.Control); {
			case c == nil:
			case c.Kind == setting.Action:
				s.set(t, c.Key, "", false)
			default:
				s.cell = &Cell{Field: Field{Spec: c.Spec, Text: c.Text}, Place: p.place, Box: s.panels[p.place].frame.Box(p.tile)}
			}
			p.tile = plotting.Hit{}
		}
	})
}

// Leave says that the pointer is over no panel.
func (s *Session) Leave() {
	s.post(func() {
		if s.pointer.drag == nil {
			s.pointer.over = false
			s.changed = s.changed || s.pointer.hover.Found
			s.aim()
		}
	})
}

func (s *Session) hitUnderPointer() plotting.Hit {
	p := s.pointer
	if frame := s.panels[p.place].frame; p.over && p.drag == nil && s.tool != Pen && frame != nil {
		return frame.HitAt(p.at)
	}
	return plotting.Hit{}
}

// applyDrag brings the lesson, or the view, up to where the pointer is.
func (s *Session) applyDrag() {
	d := s.pointer.drag
	if d == nil || d.applied == len(d.gesture.Path) {
		return
	}
	d.applied = len(d.gesture.Path)
	if d.panning {
		if d.gesture.Moved() {
			s.setWindow(s.pointer.place, d.gesture.Plot, d.frame.Window(d.gesture.Plot).Shift(r2.Scale(-1, d.gesture.Offset())))
		}
		return
	}
	gesture := d.gesture
	gesture.Path, gesture.Now, gesture.Latest = slices.Clip(gesture.Path), max(0, s.tab.shown), s.tab.history.Lesson()
	if err := s.apply(d.playback.Gesture(d.step, gesture), &d.streak); err != nil {
		s.tab.problem = Problem{Text: err.Error()}
	}
}
