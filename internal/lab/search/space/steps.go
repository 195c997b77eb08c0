package space

import (
	"slices"

	"aiviz/internal/lab"
	"aiviz/plotting"
)

// allColumnsWidth is the ems that hold every column of a graph search's steps.
const allColumnsWidth = 40

func (m *model) stepTable(now lab.Moment[*run]) lab.Panel {
	return func(room plotting.Room) plotting.Figure {
		if at := slices.Index(m.Outline().Columns, "improved"); at >= 0 && room.Width < allColumnsWidth {
			return lab.StepTable[*run](narrowSteps{m, at}, now)(room)
		}
		return lab.StepTable[*run](m, now)(room)
	}
}

// narrowSteps counts the improved nodes and the reopened ones, in the next column, together.
type narrowSteps struct {
	*model
	improved int
}

func (s narrowSteps) Outline() lab.Outline {
	o := s.model.Outline()
	o.Columns = slices.Replace(o.Columns, s.improved, s.improved+2, "cheaper")
	return o
}

func (s narrowSteps) Row(r *run) []lab.Cell {
	row := s.model.Row(r)
	row[s.improved].Number += row[s.improved+1].Number
	return slices.Delete(row, s.improved+1, s.improved+2)
}
