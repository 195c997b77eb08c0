// Package probe describes the window to a test that drives it from outside:
// what it shows, and where on it things are.
package probe

// Variable is the environment variable that names the file to keep the description in, as JSON.
const Variable = "AIVIZ_PROBE"

// Window is the description. Positions are pixels from the window's top left.
type Window struct {
	Tab, Lesson, Lecture string
	Position, Length     int
	// Settled is set when nothing is loading, being explored or playing.
	Settled, Presenting bool
	// Failure is the last message given in a dialog.
	Failure, Hint, Working string
	Tabs, Figure           Box
	Controls               []Control
	Handles                []Handle
}

// Box is a widget's place.
type Box struct{ X, Y, Width, Height int }

// Control is a widget. Kind is entry, slider, choice, check or button.
type Control struct {
	Key, Kind, Text string
	Box
}

// Handle is something in the figure that can be dragged.
type Handle struct {
	Name string
	X, Y int
}
