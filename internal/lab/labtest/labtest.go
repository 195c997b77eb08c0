// Package labtest opens, runs and draws lessons for the tests of the labs.
package labtest

import (
	"encoding/json"
	"image"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/timeline"
	"aiviz/plotting"
	"aiviz/presets"
)

// Must panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Preset reads a built-in lesson.
func Preset(name string) lesson.Lesson {
	return Must(lesson.Parse(string(Must(presets.Files.ReadFile(name + lesson.Extension)))))
}

// With writes each KEY=VALUE into a lesson.
func With(l lesson.Lesson, sets ...string) lesson.Lesson {
	for _, set := range Must(lesson.ParseAssignments(sets)) {
		l = l.With(set.Key, set.Text)
	}
	return l
}

// Opener is a lab's Open.
type Opener func(lesson.Lesson) (lab.Experiment, error)

// Change uses a control for each KEY=VALUE.
func (open Opener) Change(e lab.Experiment, sets ...string) (lab.Experiment, error) {
	return lab.Changed(open, e, Must(lesson.ParseAssignments(sets)))
}

// Use opens a lesson and changes it, neither of which may fail.
func (open Opener) Use(l lesson.Lesson, sets ...string) lab.Experiment {
	return Must(open.Change(Must(open(l)), sets...))
}

// Facts runs an experiment to its end.
func Facts(tb testing.TB, e lab.Experiment) []lab.Fact {
	return Must(e.Run(tb.Context(), lab.RunOptions{}))
}

// Decode reads facts as a program would, from their JSON.
func Decode[T any](facts []lab.Fact) (into T) {
	err := json.Unmarshal(Must(lab.Object(facts)), &into)
	return Must(into, err)
}

// Result decodes the facts at a run's end.
func Result[T any](tb testing.TB, e lab.Experiment) T { return Decode[T](Facts(tb, e)) }

// Play puts a run on a timeline, without exploring it.
func Play(tb testing.TB, e lab.Experiment) lab.Playback {
	return Must(e.Play(tb.Context(), timeline.DefaultLimits()))
}

// Explore plays a run to its last step.
func Explore(tb testing.TB, e lab.Experiment) (playback lab.Playback, last int) {
	playback = Play(tb, e)
	playback.Explore(tb.Context())
	last, _ = playback.Index().Extent()
	return playback, last
}

// Working is a step's working as text, with plain spaces.
func Working(playback lab.Playback, step int) string {
	return strings.ReplaceAll(playback.Screen(step).Working.String(), "\u00a0", " ")
}

// Transcript is the working of every step.
func Transcript(tb testing.TB, e lab.Experiment) string {
	playback, last := Explore(tb, e)
	var all strings.Builder
	for step := range last + 1 {
		all.WriteString(Working(playback, step) + "\n")
	}
	return all.String()
}

// Says checks that a run's working has the phrases, in their order.
func Says(tb testing.TB, e lab.Experiment, phrases ...string) {
	tb.Helper()
	text := Transcript(tb, e)
	for _, phrase := range phrases {
		_, rest, found := strings.Cut(text, phrase)
		if !found {
			tb.Fatalf("%q is missing from\n%.3000s", phrase, text)
		}
		text = rest
	}
}

// Draw draws a part of a screen in the light theme.
func Draw(screen *plotting.Screen, shown lab.Screen, part lab.Part, size image.Point) *plotting.Frame {
	theme := plotting.Light()
	return screen.Draw(shown.Figure(part, plotting.RoomOf(size, theme)), size, theme, plotting.View{})
}
