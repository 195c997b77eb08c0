// Package limit is the banner over a search that has stopped at its node limit. A click on it lets the search go on.
package limit

import (
	"aiviz/internal/lab"
	"aiviz/plotting"
)

// grip is far above the grips of the labs, and below those of the trees.
const grip = 1 << 19

// bannerHeight is in ems.
const bannerHeight = 2.6

// Banner says over a panel that its search has stopped, and offers the raised limit unless that is empty.
func Banner(room plotting.Room, panel lab.Panel, stopped, raised string) plotting.Figure {
	rest := plotting.Cell{Top: min(0.3, bannerHeight/room.Height), Right: 1, Bottom: 1}
	banner := plotting.Plot{Bare: true, Cell: plotting.Cell{Right: 1, Bottom: rest.Top}}
	if raised != "" {
		stopped += " Click here to go on to " + raised + "."
		banner.Grip = plotting.Grip{Kind: grip, Cursor: plotting.Hand}
	}
	banner.Marks = []plotting.Mark{plotting.Wash{Ink: plotting.Accent, Opacity: 0.15}, plotting.Caption{Text: stopped, Bold: true}}
	room.Height *= 1 - rest.Top
	return plotting.Figure{Plots: append(panel(room).Within(rest), banner)}
}

// Pressed reports whether a gesture takes up the banner's offer.
func Pressed(g lab.Gesture) bool { return g.Grip.Kind == grip }
