package session

import (
	"slices"

	"aiviz/plotting"
)

// Tool is what the pointer does in front of a class.
type Tool int

// The tools. With the spotlight, figures can still be dragged.
const (
	Hand Tool = iota
	Spotlight
	Pen
)

// ToggleTool takes up a tool, or puts it down.
func (s *Session) ToggleTool(tool Tool) {
	s.command(func(*tab) {
		if s.tool == tool {
			tool = Hand
		}
		s.tool, s.pointer.drag = tool, nil
		s.aim()
	})
}

// Erase removes what the pen has drawn on the front tab.
func (s *Session) Erase() {
	s.command(func(t *tab) {
		for part := range t.views {
			t.views[part].Scribbles = nil
		}
		t.redraw = true
	})
}

// pointed is where the pointer is, in the terms of a plot that every window has.
func (s *Session) pointed() (plotting.Scribble, bool) {
	frame := s.panels[s.pointer.place].frame
	if !s.pointer.over || frame == nil || !frame.Has(0) {
		return plotting.Scribble{}, false
	}
	plot := frame.Nearest(s.pointer.at)
	return plotting.Scribble{Plot: plot, Path: []plotting.XY{frame.Data(plot, s.pointer.at)}}, true
}

// aim moves the spotlight to the pointer.
func (s *Session) aim() {
	for part := range s.tab.views {
		view := &s.tab.views[part]
		var spot plotting.Scribble
		if s.tool == Spotlight && int(s.pointer.place.Part()) == part {
			spot, _ = s.pointed()
		}
		if len(spot.Path)+len(view.Spotlight.Path) > 0 {
			view.Spotlight = spot
			s.touch(Place(part))
		}
	}
}

// scribble starts a line, or continues the last, at the pointer.
func (s *Session) scribble(start bool) {
	p := &s.pointer
	view := &s.tab.views[p.place.Part()]
	if begun, ok := s.pointed(); start && ok {
		view.Scribbles, p.scribbling = append(slices.Clip(view.Scribbles), begun), true
	} else if frame := s.panels[p.place].frame; p.scribbling && len(view.Scribbles) > 0 && frame != nil {
		last := &view.Scribbles[len(view.Scribbles)-1]
		// A step may take the plot away under the pen.
		if p.scribbling = frame.Has(last.Plot); p.scribbling {
			last.Path = append(last.Path, frame.Data(last.Plot, p.at))
			s.touch(p.place)
		}
	}
}
