package session

import (
	"aiviz/internal/lab"
	"aiviz/plotting"
)

// Place is a drawn panel of the lecturer's window, or of the audience's.
type Place int

// The places. Each window has the parts of a screen, in their order.
const (
	Main Place = iota
	Lower
	Working
	AudienceMain
	AudienceLower
	AudienceWorking
	Places
	parts = AudienceMain
)

// Part is what the place shows.
func (p Place) Part() lab.Part { return lab.Part(p % parts) }

// ForAudience reports whether the place is in the audience's window.
func (p Place) ForAudience() bool { return p >= parts }

func (s *Session) themeOf(p Place) plotting.Theme { return s.themes[p/parts] }
