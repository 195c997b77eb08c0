package scatter

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/plotting"
)

func (s *Space) project() view {
	data, _ := s.Points()
	v := view{plane: s.columnPlane(data)}
	if s.principal {
		if plane, err := points.PCA(data); err == nil {
			v.plane = plane
		}
	}
	v.xy = s.projectOn(v.plane, data)
	v.window = s.settings.Frame.Around(v.xy)
	if !s.takesFrame() {
		v.window = lab.Frame(nil).Around(v.xy)
	}
	return v
}

func (s *Space) columnPlane(data points.Set) points.Plane {
	plane := points.Plane{Mean: make([]float64, s.Dim()), Axes: [2][]float64{make([]float64, s.Dim()), make([]float64, s.Dim())}}
	for i := 0; i < data.Len() && s.Dim() > 2; i++ {
		floats.AddScaled(plane.Mean, 1/float64(data.Len()), data.At(i))
	}
	for axis, column := range [...]int{s.x, s.y} {
		if column >= 0 {
			plane.Mean[column], plane.Axes[axis][column] = 0, 1
		}
	}
	return plane
}

// Project returns where vectors lie in the figure.
func (s *Space) Project(set points.Set) []plotting.XY { return s.projectOn(s.view().plane, set) }

// ProjectOne is Project for one vector.
func (s *Space) ProjectOne(v []float64) plotting.XY {
	return s.Project(points.Set{Dim: len(v), Values: v})[0]
}

func (s *Space) projectOn(plane points.Plane, set points.Set) []plotting.XY {
	x, y := s.x, s.y
	if s.principal && set.Len() > 0 {
		set, x, y = plane.Project(set), 0, 1
	}
	xy := make([]plotting.XY, set.Len())
	for i := range xy {
		row := set.At(i)
		xy[i].X = row[x]
		if y >= 0 {
			xy[i].Y = row[y]
		}
	}
	return xy
}

// Basis returns the vector at the figure's origin, and those of a unit across and a unit up.
// In the directions that the figure does not show, the origin is at the data's mean.
func (s *Space) Basis() (origin, across, up []float64) {
	plane := s.view().plane
	return plane.Mean, plane.Axes[0], plane.Axes[1]
}

// Moved returns the vector v, moved within the figure's plane until it lies at a place.
func (s *Space) Moved(v []float64, to plotting.XY) []float64 {
	moved, from := slices.Clone(v), s.ProjectOne(v)
	_, across, up := s.Basis()
	for j := range moved {
		// In this order, a column on show gets exactly the number that it was dragged to.
		moved[j] = v[j] - from.X*across[j] - from.Y*up[j] + to.X*across[j] + to.Y*up[j]
	}
	return moved
}

// XY returns where the rows lie in the figure.
func (s *Space) XY() []plotting.XY { return s.view().xy }

// Plot returns empty axes that hold the data, and also the given places.
func (s *Space) Plot(also ...plotting.XY) plotting.Plot {
	w := lab.Widen(s.view().window, also)
	return plotting.Plot{
		X: plotting.Axis{Label: s.axisLabel(0, s.x), Min: w.Min.X, Max: w.Max.X},
		Y: plotting.Axis{Label: s.axisLabel(1, s.y), Min: w.Min.Y, Max: w.Max.Y, Hidden: s.y < 0},
		// Distances look true only on equal axes, but data with very unequal spreads would be a line.
		Equal: s.y >= 0 && max(w.Span().X, w.Span().Y) < 6*min(w.Span().X, w.Span().Y),
	}
}

func (s *Space) axisLabel(axis, column int) string {
	switch {
	case s.principal && axis > 0:
		// The upright axis is often too short for more, and the other explains it.
		return fmt.Sprintf("PC 2 (%.0f%%)", 100*s.view().plane.Explained[axis])
	case s.principal:
		return fmt.Sprintf("PC 1 (%.0f%% of the variance)", 100*s.view().plane.Explained[axis])
	case column < 0:
		return ""
	case s.isScaled():
		return s.Data.Columns[column] + " (scaled)"
	}
	return s.Data.Columns[column]
}
