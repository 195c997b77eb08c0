// Package inference is the Inference tab: one inference of a fuzzy system, stage by stage.
package inference

import (
	"context"
	"errors"

	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lesson"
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
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	design, err := designer.Open(l, tab)
	if err != nil {
		return nil, err
	}
	if len(design.System.Variables()) == 0 {
		return nil, errors.New("the system has no variables")
	}
	m := &model{Design: design}
	m.steps = m.plan()
	return lab.Bind[*lab.Walk](m), nil
}

func (m *model) Outline() lab.Outline {
	return lab.Outline{
		Grains: []string{"step", "stage"}, Speed: 0.7, KeepsStep: true, Columns: []string{"stage", "item", "value", "detail"},
		Hint: "Drag across an input's plot to change it. The Membership tab reshapes the terms.",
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

// A grip's Of is its variable, counting the inputs and then the outputs.
const (
	inputGrip = iota + 1
	outputGrip
)

func (m *model) Gesture(_ *lab.Walk, g lab.Gesture) lab.Edit {
	if g.Grip.Kind == outputGrip {
		return lab.Edit{Lesson: m.Lesson().With("output", m.System.Names()[g.Grip.Of]), Change: lab.ViewChanged}
	}
	return m.DragInput(g.Grip.Of, g)
}
