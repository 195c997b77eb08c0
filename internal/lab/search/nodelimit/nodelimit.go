// Package nodelimit is the node limit of both labs of the Search tab, which doubles each time that a search is continued.
package nodelimit

import (
	"fmt"
	"strconv"

	"aiviz/internal/lab"
	"aiviz/internal/lab/limit"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

// Key is the setting's key.
const Key = "limit"

// Limit is the limit in force in a lesson, and the most that it may become.
type Limit struct {
	Lesson    lesson.Lesson
	Now, Most int
}

// Text says that the limit has been reached.
func (l Limit) Text() string { return fmt.Sprintf("Stopped at the node limit of %d.", l.Now) }

func (l Limit) next() int { return min(2*l.Now, l.Most) }

func (l Limit) raised() (lesson.Lesson, error) {
	if l.Now >= l.Most {
		return l.Lesson, fmt.Errorf("the node limit cannot be raised above %d", l.Most)
	}
	return l.Lesson.With(Key, strconv.Itoa(l.next())), nil
}

// Button doubles the limit.
func (l Limit) Button() lab.Control {
	button := lab.Button("continue", "Double the node limit", l.raised)
	button.Reach = lab.LiveChanged
	return button
}

// Banner puts the notice above a panel, whose plots keep their indices.
func (l Limit) Banner(room plotting.Room, under lab.Panel) plotting.Figure {
	offer := ""
	if l.Now < l.Most {
		offer = strconv.Itoa(l.next())
	}
	return limit.Banner(room, under, l.Text(), offer)
}

// Gesture reports whether a gesture was on the banner.
func (l Limit) Gesture(g lab.Gesture) (edit lab.Edit, onBanner bool) {
	if !limit.Pressed(g) {
		return edit, false
	}
	if raised, err := l.raised(); err == nil {
		edit = lab.Edit{Lesson: raised, Change: lab.LiveChanged}
	}
	return edit, true
}
