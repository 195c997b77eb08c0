package session

import (
	"maps"
	"math"

	"aiviz/plotting"
)

// Scroll zooms the plot under the pointer, or scrolls a panel that has more to show. Up is positive.
func (s *Session) Scroll(place Place, at plotting.Pixel, notches float64) {
	s.command(func(t *tab) {
		p := &s.panels[place]
		if p.frame == nil || s.pointer.drag != nil {
			return
		}
		if hit := p.frame.HitAt(at); hit.Found && p.frame.Zooms(hit.Plot) {
			window, zoomed := t.views[place.Part()].Windows[hit.Plot]
			// A plot that follows its focus has moved on from the window that it was given.
			if !zoomed || !p.stale && p.frame.Asked(hit.Plot) != window {
				window = p.frame.Window(hit.Plot)
			}
			s.setWindow(place, hit.Plot, p.frame.Zoomed(hit.Plot, window, p.frame.Data(hit.Plot, at), math.Pow(0.85, notches)))
			return
		}
		lines := int(math.Copysign(math.Ceil(math.Abs(notches)), -notches))
		if p.figure.ScrollsUp {
			lines = -lines
		}
		view := &t.views[place.Part()]
		held := func(scroll int) int { return max(p.frame.MinScroll, min(scroll, p.frame.MaxScroll)) }
		view.Scroll = held(held(view.Scroll) + lines)
		t.redraw = true
	})
}

func (s *Session) setWindow(place Place, plot int, window plotting.Window) {
	s.tab.views[place.Part()] = withWindow(s.tab.views[place.Part()], plot, window)
	s.touch(place)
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
	s.command(func(t *tab) { t.views, t.redraw = [parts]plotting.View{}, true })
}
