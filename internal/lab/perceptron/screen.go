package perceptron

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab"
	"aiviz/plotting"
)

const (
	easeLine plotting.Ease = iota + 1
	easeSides
	easeArrow
	easeArrowName
	easeShift
	easeTurn
	easeWeights
	// easeOthers is the first of one for each unit.
	easeOthers
)

// view is a step, with what its panels share.
type view struct {
	*state
	// run and task are the watched unit's.
	run  *perceptron.Run
	task task
	// units are those that name the classes: the present ones or, at the end, the answers.
	units []perceptron.Unit
	wrong mistakes
	// margin is zero unless the watched unit gets every sample right.
	margin perceptron.Margin
	cycle  []perceptron.Unit
}

func (m *model) view(s *state) view {
	v := view{state: s, run: s.Runs[m.watchedUnit()], task: s.tasks[m.watchedUnit()], units: s.Units()}
	v.cycle = cycleOf(v.run)
	v.run.EachWrong(v.run.Unit, v.wrong.add)
	if m.supervised() && v.wrong.count == 0 {
		v.margin = v.run.Margin(v.run.Unit)
	}
	if !m.perClass {
		return v
	}
	for i := 0; i < len(s.Runs) && !s.Ended(); i++ {
		v.units[i] = s.Runs[i].Unit
	}
	v.wrong = m.misnamed(s, v.units)
	return v
}

func length(u perceptron.Unit) float64 { return floats.Norm(u.Weights, 2) }

func (m *model) Screen(at lab.Moment[*state]) lab.Screen {
	v := m.view(at.State)
	table := func(room plotting.Room) plotting.Figure {
		return lab.StepTable(narrow{m, room.Width}, at)(room)
	}
	lower := [...]lab.Panel{
		belowTable: table, belowCurve: lab.Progress(at, m.measureName(), true),
		belowInequalities: func(plotting.Room) plotting.Figure { return m.inequalities(v) },
	}
	return lab.Screen{Main: func(room plotting.Room) plotting.Figure { return m.figure(v, room) }, Lower: lower[m.below], Working: m.working(v)}
}

func (m *model) figure(v view, room plotting.Room) plotting.Figure {
	data := m.plot(v)
	switch m.beside {
	case besideNothing:
		return plotting.Single(data)
	case besideWeights:
		_, cell := lab.Halves(room, 0.5)
		return lab.Pair(room, data, m.weightSpace(v, lab.RoomIn(room, cell)), 0.5)
	}
	if forOnePlot := 22.0; room.Width < forOnePlot {
		return lab.Stack(data, m.neuron(v), 0.6)
	}
	pair := lab.Pair(room, data, plotting.Plot{}, 0.6)
	cell := pair.Plots[1].Cell
	side := lab.Stack(m.neuron(v), m.activation(v), 0.58)
	if cell.Left == 0 {
		side.Plots[0].Cell, side.Plots[1].Cell = plotting.Cell{Right: 0.58, Bottom: 1}, plotting.Cell{Left: 0.58, Right: 1, Bottom: 1}
	}
	return plotting.Figure{Plots: slices.Concat(pair.Plots[:1], side.Within(cell))}
}
