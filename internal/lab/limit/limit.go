// Package limit is the node limit of a search, with the button and the banner that raise it.
package limit

import (
	"fmt"
	"strconv"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

// Key is the setting's key.
const Key = "limit"

// grip is far above the grips of the labs, and below those of the trees.
const grip = 1 << 19

// bannerHeight is in ems.
const bannerHeight = 2.6

// Nodes is the limit in force in a lesson.
type Nodes struct {
	Lesson lesson.Lesson
	// Next is what continuing raises the limit to, if that is above Now.
	Now, Next int
	// Stopped says that the limit has been reached, and Offer spells Next.
	Stopped, Offer string
}

// Doubling is a limit that doubles each time that its search is continued.
func Doubling(l lesson.Lesson, now, most int) Nodes {
	next := min(2*now, most)
	return Nodes{Lesson: l, Now: now, Next: next, Stopped: fmt.Sprintf("Stopped at the node limit of %d.", now), Offer: strconv.Itoa(next)}
}

func (n Nodes) raised() (lesson.Lesson, error) {
	if n.Next <= n.Now {
		return n.Lesson, fmt.Errorf("the node limit cannot be raised above %d", n.Next)
	}
	return n.Lesson.With(Key, strconv.Itoa(n.Next)), nil
}

// Button does what the banner does, for the keyboard and the command line.
func (n Nodes) Button(label string) lab.Control {
	button := lab.Button("continue", label, n.raised)
	button.Reach = lab.LiveChanged
	return button
}

// Banner puts the notice above the panel of a search that has reached the limit. Its plots keep their indices.
func (n Nodes) Banner(reached bool, under lab.Panel) lab.Panel {
	if !reached {
		return under
	}
	return func(room plotting.Room) plotting.Figure {
		text, rest := n.Stopped, plotting.Cell{Top: min(0.3, bannerHeight/room.Height), Right: 1, Bottom: 1}
		banner := plotting.Plot{Bare: true, Cell: plotting.Cell{Right: 1, Bottom: rest.Top}}
		if n.Next > n.Now {
			text += " Click here to go on to " + n.Offer + "."
			banner.Grip = plotting.Grip{Kind: grip, Cursor: plotting.Hand}
		}
		banner.Marks = []plotting.Mark{plotting.Wash{Ink: plotting.Accent, Opacity: 0.15}, plotting.Caption{Text: text, Bold: true}}
		return plotting.Figure{Plots: append(under.In(room, rest), banner)}
	}
}

// Gesture reports whether a gesture was on the banner.
func (n Nodes) Gesture(g lab.Gesture) (edit lab.Edit, onBanner bool) {
	if g.Grip.Kind != grip {
		return edit, false
	}
	if raised, err := n.raised(); err == nil {
		edit = lab.Edit{Lesson: raised, Change: lab.LiveChanged}
	}
	return edit, true
}
