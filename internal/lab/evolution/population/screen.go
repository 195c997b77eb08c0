package population

import (
	"fmt"
	"math"
	"slices"

	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) Screen(at lab.Moment[*run]) lab.Screen {
	view := at.State.Show()
	scene := sceneOf(at.State, view)
	m.conclude(&view, scene, at.State.Status())
	if len(view.Rows) == 0 {
		view.Rows = m.leaders(scene)
	}
	return lab.Screen{
		Main:    func(room plotting.Room) plotting.Figure { return m.arrange(scene, view, room) },
		Lower:   m.lower.Choose(func(room plotting.Room) plotting.Figure { return m.progress(at, room) }, m.stepTable(at)),
		Working: view.Working,
	}
}

func (m *model) stepTable(at lab.Moment[*run]) lab.Panel {
	const wide = 50
	return func(room plotting.Room) plotting.Figure {
		if room.Width < wide {
			return lab.StepTable(narrow{m}, at)(room)
		}
		return lab.StepTable(m, at)(room)
	}
}

// narrow makes room for the detail in the step table, by leaving out what the working also says.
type narrow struct{ *model }

func (narrow) Outline() lab.Outline {
	return lab.Outline{Columns: []string{"gen.", "action", "detail", "best"}}
}

func (n narrow) Row(r *run) []lab.Cell {
	status := r.Status()
	return []lab.Cell{lab.Num(status.Generation), lab.Str(status.Action), lab.Str(r.Detail()), scoreCell(n.task.Score.Of(status.Best.Cost))}
}

// conclude adds what the working says under every method.
func (m *model) conclude(view *subject.View, scene subject.Scene, status subject.Status) {
	score := m.task.Score
	if view.Gap(); len(view.Focus.Genes) == 0 {
		view.Aside("Scoring the best so far:")
	} else {
		view.Aside("Scoring " + nameOfFocus(view) + ":")
	}
	m.subject.Explain(&view.Notebook, scene.Focus.Genes)
	view.Gap()
	view.Result(fmt.Sprintf("best %s so far: %s", score.Name, score.Show(scene.Best.Cost)))
	if summary := m.summary(scene.Population); len(scene.Population) > 1 && !math.IsNaN(summary[0]) {
		view.Line(fmt.Sprintf("mean\u00a0%s, diversity\u00a0%s", number.Show(summary[0]), number.ShowDigits(summary[1], 2)))
	}
	view.Line(number.Count(status.Evaluations, "evaluation", "evaluations"))
	if status.Completes == subject.Generation && status.Generation == m.generations {
		view.Aside("That was the last generation.")
	}
}

// nameOfFocus is that of the row which holds it, the step's outcome before any other.
func nameOfFocus(view *subject.View) string {
	name := "this step's result"
	for _, row := range view.Rows {
		if slices.Equal(row.Genes, view.Focus.Genes) {
			if name = "the row “" + row.Name + "”"; row.Bold {
				break
			}
		}
	}
	return name
}

// places divides a room among the problem, the population and the step's chromosomes. A zero side is none.
func (m *model) places(room plotting.Room, individuals int) (problem, side, rows plotting.Cell) {
	const rowHeight, sideWidth, leastWidth, columnWidth = 1.45, 17, 30, 23
	split := max(0.6, 1-rowHeight*(subject.MostRows+1.3)/room.Height)
	right := max(0.62, 1-sideWidth/room.Width)
	if room.Width < leastWidth || m.problem.Wide && room.Width < leastWidth+sideWidth || individuals < 2 {
		right = 1
	}
	problem, rows = plotting.Cell{Right: right, Bottom: split}, plotting.Cell{Top: split, Right: 1, Bottom: 1}
	// Rows of two genes fit under the population, which in a wide room leaves the whole height to their plane.
	if len(m.task.Problem.Space().Loci) == 2 && room.Width-columnWidth > 0.7*room.Height {
		right = 1 - columnWidth/room.Width
		problem, rows.Left = plotting.Cell{Right: right, Bottom: 1}, right
	}
	if right < 1 && individuals > 1 {
		side = plotting.Cell{Left: right, Right: 1, Bottom: split}
	}
	return problem, side, rows
}

// arrange puts the population beside the problem, and the step's chromosomes under them. They keep their places from step to step.
func (m *model) arrange(scene subject.Scene, view subject.View, room plotting.Room) plotting.Figure {
	problem, side, rows := m.places(room, len(scene.Population))
	plots := m.subject.Draw(scene, lab.RoomIn(room, problem)).Within(problem)
	plots = append(plots, plotting.Plot{Bare: true, Cell: rows, Marks: []plotting.Mark{m.strands(view.Rows, lab.RoomIn(room, rows))}})
	if side != (plotting.Cell{}) {
		if view.Side == nil {
			view.Side = new(m.everyone(scene, lab.RoomIn(room, side)))
		}
		plots = append(plots, headed(*view.Side, lab.RoomIn(room, side)).Within(side)...)
	}
	return plotting.Figure{Plots: plots}
}
