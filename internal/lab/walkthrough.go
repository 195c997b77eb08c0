package lab

import (
	"context"

	"aiviz/internal/lesson"
)

// Walkthrough is the whole model of a lesson that explains one finished
// calculation. Step 0 is its overview, and an edit keeps the step.
type Walkthrough struct {
	Lesson lesson.Lesson
	// Grain says what a step is.
	Grain, Hint string
	Steps       int
	Columns     []string
	Controls    func() Controls
	Screen      func(step int) Screen
	Row         func(step int) []Cell
	Facts       func() []Fact
	Gesture     func(Gesture) Edit
}

// Bind makes the experiment.
func (w Walkthrough) Bind() Experiment { return Bind[*Walk](walker{w: w}) }

type walker struct {
	Unmeasured[*Walk]
	w Walkthrough
}

// WalkSpeed leaves time to read each step.
const WalkSpeed = 0.7

func (k walker) Outline() Outline {
	return Outline{Grains: []string{k.w.Grain}, Speed: WalkSpeed, Columns: k.w.Columns, Hint: k.w.Hint, KeepsStep: true}
}

func (k walker) Lesson() lesson.Lesson                { return k.w.Lesson }
func (k walker) Controls() Controls                   { return k.w.Controls() }
func (k walker) Start(context.Context) (*Walk, error) { return &Walk{Last: k.w.Steps}, nil }
func (k walker) Screen(m Moment[*Walk]) Screen        { return k.w.Screen(m.State.At) }
func (k walker) Row(at *Walk) []Cell                  { return k.w.Row(at.At) }
func (k walker) Result(*Walk) []Fact                  { return k.w.Facts() }
func (k walker) Gesture(_ *Walk, g Gesture) Edit      { return k.w.Gesture(g) }
