package play

import (
	"slices"
	"strings"

	"aiviz/internal/lab"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// moveJoint stands between the moves that name a node.
const moveJoint = " › "

// stepTable cuts the lines of moves in a column at their start, as it is the last moves that change from step to step.
func stepTable[S timeline.State[S]](model lab.Model[S], at lab.Moment[S], column string) lab.Panel {
	return func(room plotting.Room) plotting.Figure {
		const otherColumn = 4.2 // In ems.
		columns := model.Outline().Columns
		width := room.Width - 1.5 - otherColumn*float64(len(columns)-1)
		return lab.StepTable(lastMoves[S]{model, slices.Index(columns, column), width}, at)(room)
	}
}

type lastMoves[S timeline.State[S]] struct {
	lab.Model[S]
	column int
	width  float64
}

func (l lastMoves[S]) Row(state S) []lab.Cell {
	var gauge plotting.Gauge
	row := l.Model.Row(state)
	name := &row[l.column].Text
	for moves := strings.Split(*name, moveJoint); len(moves) > 1 && gauge.Width(plotting.Line{Text: *name}) > l.width; {
		moves = moves[1:]
		*name = "…" + moveJoint + strings.Join(moves, moveJoint)
	}
	return row
}
