package subject

import (
	"aiviz/algo/search"
	"aiviz/plotting"
)

// Scene is a search at one step. Its functions read the run, so they may be called only during Draw or Gesture,
// and never from a mark's Describe.
type Scene struct {
	Step int
	// Current is the state to show: the one that the step took or moved to, and at step 0 the start.
	Current search.State
	// Path reads forwards. It leads from the start to Current or, on a backward side, from Current to a goal.
	// It is the solution if Solved, and only the end of a very long walk.
	Path   search.Path
	Solved bool
	// Touched are the states that the step generated or weighed.
	Touched []search.State
	// Heuristic names the chosen heuristic, and H is its estimate to a goal. H is nil if the method uses none.
	Heuristic string
	H         search.Estimate
	// Look tells what the search knows of a state.
	Look func(search.State) Known
	// Each visits every state that is not Unseen, which is quicker than a Look at each of a million.
	// A state may come twice, and the later status holds.
	Each func(visit func(search.State, Status))
	// Legend explains the statuses that the method has.
	Legend []plotting.Key
	// Audit is nil until it is known, and for a problem that is too large. Its Overestimated states
	// and Inconsistent arcs are marked in the Fault ink.
	Audit *search.Audit
}

// Known is what a search knows of a state.
type Known struct {
	Status Status
	// Costed reports whether G and F have a meaning.
	Costed bool
	G, F   float64
	// Parent is where the state's pointer leads, if it HasParent.
	Parent    search.State
	HasParent bool
}

// Status is where a state stands in a search.
type Status uint8

// The statuses. Backtracking and local search call Closed what they have left, and have nothing Open.
const (
	Unseen Status = iota
	Open
	Closed
	// Reopened is in OPEN again, after having been in CLOSED.
	Reopened
	// OpenBehind and ClosedBehind are the backward side's, in a bidirectional search.
	OpenBehind
	ClosedBehind
	// Barred is in the tabu set, or is the parent that hill climbing may not return to.
	Barred
)

// The inks of the path with the current state, and of what an audit faults.
const (
	PathInk = plotting.Accent
	Fault   = plotting.Removed
)

// Ink is the status's colour in every drawing.
func (s Status) Ink() plotting.Ink {
	return [...]plotting.Ink{
		plotting.Muted, plotting.Class(2), plotting.Class(0), plotting.Class(3), plotting.Class(1), plotting.Class(7), plotting.Class(3),
	}[s]
}

// Shade is the share of Ink that fills a state of this status.
func (s Status) Shade() float64 {
	if s == Unseen {
		return 0
	}
	return 0.35
}

// Key is the status's entry in a legend.
func (s Status) Key(text string) plotting.Key {
	return plotting.Key{Text: text, Ink: s.Ink(), Shape: plotting.Square, Fade: 0.4}
}
