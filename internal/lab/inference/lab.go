// Package inference is the Inference tab: one inference of a fuzzy system, stage by stage.
package inference

import (
	"context"

	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lab/designer/landscape"
	"aiviz/internal/lab/inference/loop"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const tab = "inference"

// Lab describes the tab.
func Lab() lab.Lab {
	return lab.Lab{Tab: tab, Title: "Inference", Shares: "membership", Settings: designer.Declared, Open: open}
}

type model struct {
	*designer.Design
	lab.Unmeasured[*lab.Walk]
	// steps[0] is the overview, which is step 0.
	steps []step
	// land is nil for a system that lacks an input or an output.
	land *landscape.Landscape
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	design, err := designer.Open(l, tab)
	if err != nil {
		return nil, err
	}
	m := &model{Design: design}
	if len(m.System.Inputs) > 0 && len(m.System.Outputs) > 0 {
		m.land = landscape.New(design, m.OutputIndex())
	}
	switch {
	case m.Show == designer.ClosedLoop && m.land != nil:
		return loop.Open(design, showControl)
	case m.Show == designer.Observation:
		if m.Design, err = design.Observing(); err != nil {
			return nil, err
		}
	}
	m.steps = m.plan()
	return lab.Bind[*lab.Walk](m), nil
}

func (m *model) Outline() lab.Outline {
	return lab.Outline{
		Grains: []string{"step", "stage"}, Speed: lab.WalkSpeed, KeepsStep: true, Columns: []string{"stage", "item", "value", "detail"},
		Hint: [...]string{
			designer.Rules:       "Drag across an input's plot to change it. The Membership tab reshapes the terms.",
			designer.Observation: "Drag an observation to move it, or its foot to make it vaguer.",
			designer.RuleGrid:    "Click a cell to choose its conclusion. Drag on the surface to change the inputs.",
			designer.Surface:     "Drag on the map to change the inputs, and on the mesh to turn it.",
			designer.ClosedLoop:  "A closed loop needs an input and an output.",
		}[m.Show],
	}
}

func (m *model) Start(context.Context) (*lab.Walk, error) {
	return &lab.Walk{Last: len(m.steps) - 1}, nil
}

func (m *model) Completes(w *lab.Walk) int {
	if w.At < w.Last && m.steps[w.At].stage == m.steps[w.At+1].stage {
		return 0
	}
	return 1
}

func (m *model) Result(*lab.Walk) []lab.Fact { return m.Facts() }

func (m *model) Screen(at lab.Moment[*lab.Walk]) lab.Screen {
	s := m.steps[at.State.At]
	screen := lab.Screen{Main: func(room plotting.Room) plotting.Figure { return m.ruleView(s, room) }, Working: m.working(s)}
	if m.land == nil {
		return screen
	}
	if m.Below == designer.SurfaceBelow {
		screen.Lower = m.land.Panel
	}
	switch m.Show {
	case designer.Surface:
		screen.Main = m.land.Panel
	case designer.RuleGrid:
		screen.Main = func(room plotting.Room) plotting.Figure { return m.gridView(s, room) }
	}
	return screen
}

// A grip's Of is its variable, counting the inputs and then the outputs.
const (
	inputGrip = iota + designer.FirstViewGrip
	spreadGrip
	outputGrip
)

func (m *model) Gesture(_ *lab.Walk, g lab.Gesture) lab.Edit {
	switch g.Grip.Kind {
	case inputGrip:
		return m.DragInput(g.Grip.Of, g)
	case spreadGrip:
		return lab.Restart(m.WithSpread(g.Grip.Of, max(0, number.Sum(g.Target().X, -m.Observed[g.Grip.Of].Value))))
	case outputGrip:
		return lab.Edit{Lesson: m.Lesson().With("output", m.System.Names()[g.Grip.Of]), Change: lab.ViewChanged}
	}
	return m.land.Gesture(g)
}
