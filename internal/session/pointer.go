package session

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/internal/lab"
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
	part  lab.Part
	at    plotting.Pixel
	hover plotting.Hit
	drag  *drag
	// tile is the one pressed. Its control opens on release, once the click can no longer take the focus away.
	tile plotting.Hit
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
func (s *Session) Press(part lab.Part, at plotting.Pixel, button Button) {
	s.command(func(t *tab) {
		frame, playback := s.panels[part].frame, t.playback()
		s.pointer, s.setting = pointer{over: true, part: part, at: at}, settingStreak{}
		if frame == nil || playback == nil {
			return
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
		s.pointer.drag = &drag{gesture: gesture, panning: panning, frame: frame, pressed: at, playback: playback, step: t.step(playback.Index())}
	})
}

// Hover follows the pointer while no button is down. It ends a gesture whose release was missed.
func (s *Session) Hover(part lab.Part, at plotting.Pixel) {
	s.post(func() {
		if s.pointer.drag != nil {
			s.applyDrag()
			s.tab.redraw, s.changed = true, true
		}
		s.pointer = pointer{over: true, part: part, at: at, hover: s.pointer.hover}
		s.changed = s.changed || s.hitUnderPointer() != s.pointer.hover
	})
}

// Move follows the pointer while a button is down.
func (s *Session) Move(part lab.Part, at plotting.Pixel) {
	s.post(func() {
		p := &s.pointer
		d := p.drag
		if d == nil {
			return
		}
		// A hand that clicks also moves a little.
		if slop := s.theme.Marker; part != p.part || !d.gesture.Moved() && math.Hypot(at.X-d.pressed.X, at.Y-d.pressed.Y) < slop {
			return
		}
		p.at, s.changed = at, true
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
		if s.pointer.drag != nil {
			s.pointer.drag, t.redraw = nil, true
		}
		if p := &s.pointer; p.tile.Found && t.experiment != nil && s.panels[p.part].frame != nil {
			if c := t.experiment.Controls().At(p.tile.Control); c != nil {
				s.cell = &Cell{Field: Field{Spec: c.Spec, Text: c.Text}, Part: p.part, Box: s.panels[p.part].frame.Box(p.tile)}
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
		}
	})
}

func (s *Session) hitUnderPointer() plotting.Hit {
	p := s.pointer
	if frame := s.panels[p.part].frame; p.over && p.drag == nil && frame != nil {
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
			s.setWindow(s.pointer.part, d.gesture.Plot, d.frame.Window(d.gesture.Plot).Shift(r2.Scale(-1, d.gesture.Offset())))
		}
		return
	}
	gesture := d.gesture
	gesture.Path, gesture.Now, gesture.Latest = slices.Clip(gesture.Path), max(0, s.tab.shown), s.tab.history.Lesson()
	if err := s.apply(d.playback.Gesture(d.step, gesture), &d.streak); err != nil {
		s.tab.problem = Problem{Text: err.Error()}
	}
}

// Scroll zooms the plot under the pointer, or scrolls a panel that has more to show. Up is positive.
func (s *Session) Scroll(part lab.Part, at plotting.Pixel, notches float64) {
	s.command(func(t *tab) {
		p := &s.panels[part]
		if p.frame == nil || s.pointer.drag != nil {
			return
		}
		if hit := p.frame.HitAt(at); hit.Found && p.frame.Zooms(hit.Plot) {
			window, zoomed := t.views[part].Windows[hit.Plot]
			if !zoomed {
				window = p.frame.Window(hit.Plot)
			}
			s.setWindow(part, hit.Plot, window.Zoom(p.frame.Data(hit.Plot, at), math.Pow(0.85, notches)))
			return
		}
		lines := int(math.Copysign(math.Ceil(math.Abs(notches)), -notches))
		if p.figure.ScrollsUp {
			lines = -lines
		}
		view := &t.views[part]
		view.Scroll = max(0, min(min(view.Scroll, p.frame.MaxScroll)+lines, p.frame.MaxScroll))
		t.redraw = true
	})
}

func (s *Session) setWindow(part lab.Part, plot int, window plotting.Window) {
	s.tab.views[part] = withWindow(s.tab.views[part], plot, window)
	s.panels[part].stale = true
}

func withWindow(view plotting.View, plot int, window plotting.Window) plotting.View {
	windows := map[int]plotting.Window{}
	maps.Copy(windows, view.Windows)
	windows[plot] = window
	view.Windows = windows
	return view
}

// ResetView undoes zooming and panning.
func (s *Session) ResetView() {
	s.command(func(t *tab) { t.views, t.redraw = [Panels]plotting.View{}, true })
}
