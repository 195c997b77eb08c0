package session

import (
	"math"
	"time"

	"aiviz/plotting"
)

// takesTaps reports whether every click at a pixel counts by itself, as on a button or the board of a game.
func (t *tab) takesTaps(frame *plotting.Frame, at plotting.Pixel) bool {
	if frame == nil || t.experiment == nil {
		return false
	}
	hit := frame.HitAt(at)
	return t.buttonAt(hit) != nil || hit.Grip.Kind != 0 && hit.Grip.Kind == t.experiment.Outline().TapGrip
}

// click is the last press, which a second one soon after makes a double click.
type click struct {
	place Place
	at    plotting.Pixel
	when  time.Time
	drag  *drag
}

// isDoubleClick also takes back what the first click did, such as adding a point.
func (s *Session) isDoubleClick(place Place, at plotting.Pixel) bool {
	const interval, reach = 350 * time.Millisecond, 4
	first := s.click
	s.click = click{place: place, at: at, when: time.Now()}
	if first.place != place || time.Since(first.when) > interval || math.Hypot(at.X-first.at.X, at.Y-first.at.Y) > reach || first.drag != nil && first.drag.gesture.Moved() {
		return false
	}
	if t := s.tab; first.drag != nil && first.drag.pushed {
		t.history.Retract()
		s.reopen(t, false)
		t.resume = first.drag.step
	}
	s.click = click{}
	s.tell(Notice{DoubleClicked: &place})
	return true
}
