package som

import (
	"sync"

	"aiviz/algo/points"
	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/plotting"
)

// scene is one step, with what its panels share worked out at most once.
type scene struct {
	*model
	at lab.Moment[*run]
	r  *run
	// now and before are the weights after the step and at its start.
	now, before func() points.Set
	// members are the samples of the selected unit.
	members func() []int
	// pointUnit is the winner for the new point.
	pointUnit func() int
}

func (m *model) Screen(at lab.Moment[*run]) lab.Screen {
	r := at.State
	s := &scene{model: m, at: at, r: r, now: sync.OnceValue(r.Weights)}
	s.before = sync.OnceValue(func() points.Set {
		if r.before.Len() > 0 {
			return r.before
		}
		return at.Before().Weights()
	})
	s.members = sync.OnceValue(func() []int { return r.Members(m.samples(), m.unit-1) })
	s.pointUnit = sync.OnceValue(func() int { return r.Winner(m.newPoint()) })
	below := [...]lab.Panel{errorCurves: s.errorCurves, stepTable: lab.StepTable(besideWorking{m}, at), schedules: s.schedules}
	return lab.Screen{Main: s.main, Lower: below[m.lower], Working: s.working()}
}

// traced reports whether the weights before the step are quick to replay, and few enough to draw.
func (s *scene) traced() bool {
	return s.small() || s.grid.Units() <= mostMeshUnits && s.grid.Units()*s.Dim() <= 20_000 && s.Len() <= 200_000
}

func (m *model) selected() (unit int, ok bool) {
	return m.unit - 1, m.unit > 0 && m.unit <= m.grid.Units()
}

// fit maps as many samples as there is time for, and gives their classes.
func (s *scene) fit() (som.Fit, []int32) {
	if _, _, final := s.r.record.read(); final != nil && s.r.finished() {
		return *final, s.Data.Class
	}
	return s.r.Fit(s.glance().samples), s.glance().class
}

func (s *scene) main(room plotting.Room) plotting.Figure {
	meshShare := 0.56
	if cramped := 40.0; room.Width < cramped {
		meshShare = 0.62
	}
	switch s.beside {
	case stepView:
		return s.meshWith(room, 0.54, s.stepPlanes)
	case componentsView:
		return s.meshWith(room, 0.42, s.componentPlanes)
	case hitsView:
		return lab.Pair(room, s.mesh(room), s.hits(room, meshShare), meshShare)
	case labelsView:
		return lab.Pair(room, s.mesh(room), s.labels(), meshShare)
	case coloursView:
		return lab.Pair(room, s.mesh(room), s.colours(), meshShare)
	case weightsView:
		return lab.Stack(s.mesh(room), s.weightMatrix(room), s.aboveMatrix(room))
	case networkView:
		figure := lab.Stack(plotting.Plot{}, s.weightMatrix(room), s.aboveMatrix(room))
		top := lab.Pair(plotting.Room{Width: 1}, s.mesh(room), s.network(0.55*room.Width), 0.45)
		return plotting.Figure{Plots: append(top.Within(figure.Plots[0].Cell), figure.Plots[1])}
	case distancesView:
		return s.distanceTables(room)
	default:
		return lab.Pair(room, s.mesh(room), s.uMatrix(), meshShare)
	}
}

func (s *scene) aboveMatrix(room plotting.Room) float64 {
	return max(0.5, 1-1.6*(float64(s.grid.Units())+2.3)/room.Height)
}

// meshWith tiles some plots beside the mesh, in whichever number of columns makes them largest.
func (s *scene) meshWith(room plotting.Room, share float64, planes func() []plotting.Plot) plotting.Figure {
	const scaleWidth, titleHeight = 5, 2
	return lab.Beside(room, s.mesh(room), func(room plotting.Room) plotting.Figure {
		plots, columns, largest := planes(), 1, -1e9
		for c := 1; c <= len(plots); c++ {
			rows := (len(plots) + c - 1) / c
			if side := min((room.Width/float64(c)-scaleWidth)/float64(s.r.Grid.Width), (room.Height/float64(rows)-titleHeight)/float64(s.r.Grid.Height)); side > largest {
				columns, largest = c, side
			}
		}
		return tiled(plots, columns)
	}, share)
}

func tiled(plots []plotting.Plot, columns int) plotting.Figure {
	across, down := float64(columns), float64((len(plots)+columns-1)/columns)
	for i := range plots {
		c, r := float64(i%columns), float64(i/columns)
		plots[i].Cell = plotting.Cell{Left: c / across, Right: (c + 1) / across, Top: r / down, Bottom: (r + 1) / down}
	}
	return plotting.Figure{Plots: plots}
}
