package plotting

import (
	"maps"

	"gonum.org/v1/gonum/spatial/r2"
)

// Focus is the thing that a zoomed plot keeps in sight.
type Focus struct {
	Window
	// Of tells one thing from another: a view that was panned away returns when it changes. 0 is no focus.
	Of int
}

// pursuit is how a zoomed plot has moved from the window that the user gave it.
type pursuit struct {
	given, shown Window
	focus        Focus
}

// follow returns the view with its zoomed plots moved to their focus.
func (s *Screen) follow(f Figure, view View) View {
	before := s.pursuits
	s.pursuits, view.Windows = map[int]pursuit{}, maps.Clone(view.Windows)
	for i, window := range view.Windows {
		if i >= len(f.Plots) || f.Plots[i].Focus.Of == 0 {
			continue
		}
		now := pursuit{given: window, shown: window, focus: f.Plots[i].Focus}
		if old, known := before[i]; known && (window == old.given || window == old.shown) {
			now.given, now.shown = old.given, old.shown
			if now.focus != old.focus && (now.focus.Of != old.focus.Of || old.shown.holds(old.focus.Window)) && !old.shown.holds(now.focus.Window) {
				now.shown = old.shown.Shift(r2.Sub(lerp(now.focus.Min, now.focus.Max, 0.5), lerp(old.shown.Min, old.shown.Max, 0.5)))
			}
		}
		s.pursuits[i], view.Windows[i] = now, now.shown
	}
	return view
}
