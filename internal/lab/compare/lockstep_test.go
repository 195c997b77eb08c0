package compare

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/timeline"
)

// spelled is a run whose every letter is a step, which ends nothing (s), an operator (o) or a generation (g).
type spelled struct {
	letters string
	step    int
}

func (s *spelled) Step() bool {
	if s.step == len(s.letters) {
		return false
	}
	s.step++
	return true
}

func (s *spelled) Clone() *spelled { return new(*s) }
func (*spelled) Bytes() int        { return 1 }

// initials are those of a run's grains.
type initials string

func (i initials) Completes(s *spelled) int       { return strings.IndexByte(string(i), s.letters[s.step-1]) }
func (initials) Measure(*spelled) (float64, bool) { return 0, false }

func exploredRun(t *testing.T, grains initials, letters string) (outline lab.Outline, index *timeline.Index) {
	for _, initial := range grains {
		outline.Grains = append(outline.Grains, string(initial))
	}
	line := timeline.New(&spelled{letters: letters}, len(grains), grains, timeline.CurveOnly())
	line.Explore(t.Context())
	outline.Aligned = true
	return outline, line.Index
}

func TestARunWaitsForTheOtherAtEachOperatorAndGeneration(t *testing.T) {
	for _, c := range []struct {
		grainsOfB  initials
		a, b, want string
	}{
		{"sog", "sssgsg", "gg", "00 11 21 31 41 52 62"},
		{"sog", "sog", "ossg", "00 11 21 32 33 34"},
		{"sog", "g", "sgog", "00 11 12 13 14"},
		{"sog", "", "sg", "00 01 02"},
		{"sog", "ss", "ogg", "00 11 21 22 23"},
		{"og", "sosgg", "ogog", "00 11 22 32 42 53 54"},
	} {
		var outlines [2]lab.Outline
		var indices [2]*timeline.Index
		outlines[0], indices[0] = exploredRun(t, "sog", c.a)
		outlines[1], indices[1] = exploredRun(t, c.grainsOfB, c.b)
		l := newLockstep(outlines, indices)
		// What the runs had found when the user cancelled can still be played.
		ctx, cancel := context.WithCancelCause(t.Context())
		cancel(timeline.ErrCutShort)
		l.explore(ctx)
		var got []string
		last, _ := l.line.Extent()
		for step := range last + 1 {
			got = append(got, fmt.Sprintf("%d%d", l.stepOf(0, step), l.stepOf(1, step)))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q beside %q goes %v, want %s", c.a, c.b, got, c.want)
		}
	}
}
