// Package landscape draws a fuzzy system's control surface.
package landscape

import (
	"math"
	"slices"
	"sync"
	"time"

	"aiviz/algo/fuzzy/surface"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Landscape is one output over one or two inputs. The system must have an input.
type Landscape struct {
	*designer.Design
	Output int
	// Across and Up are inputs. With only one, Up is -1.
	Across, Up int
	sampler    func() *surface.Sampler
	fine       func() heights
	// Conflicts gives each rule one that contradicts it, or -1.
	Conflicts func() []int
}

// heights is a square of samples.
type heights struct {
	side   int
	values []float64
}

const (
	fineSide, meshSide, coarsestSide = 100, 34, 12
	curveSamples                     = 400
	// manyRules is where a fine surface would keep a lecturer waiting.
	manyRules = 2000
)

// New chooses the inputs that the design's settings name.
func New(d *designer.Design, output int) *Landscape {
	names := d.System.Names()[:len(d.System.Inputs)]
	l := &Landscape{Design: d, Output: output, Across: max(0, slices.Index(names, d.Across)), Up: slices.Index(names, d.Up)}
	if l.Up < 0 || l.Up == l.Across {
		l.Up = slices.IndexFunc(names, func(name string) bool { return name != names[l.Across] })
	}
	l.sampler = sync.OnceValue(func() *surface.Sampler { return surface.NewSampler(d.System) })
	l.Conflicts = sync.OnceValue(func() []int { return surface.Conflicts(d.System) })
	l.fine = sync.OnceValue(func() heights {
		if d.System.RuleCount() > manyRules {
			return l.sample(meshSide)
		}
		return l.sample(fineSide)
	})
	return l
}

func (l *Landscape) sample(side int) heights {
	return heights{side, l.sampler().Sample(surface.Slice{Across: l.Across, Up: l.Up, Columns: side, Rows: side, Output: l.Output, Inputs: l.Inputs})}
}

// heights are as fine as a drag can afford, and at rest always the same.
func (l *Landscape) heights(hurry bool) heights {
	if !hurry {
		return l.fine()
	}
	const budget = 3 * time.Millisecond
	began := time.Now()
	coarse := l.sample(coarsestSide)
	side := min(fineSide, int(coarsestSide*math.Sqrt(float64(budget)/float64(time.Since(began)+1))))
	// A few fixed sizes keep the picture from shimmering.
	for _, size := range [...]int{fineSide, 67, meshSide} {
		if side >= size*2/3 {
			return l.sample(size)
		}
	}
	return coarse
}

// Panel draws the surface in the style that the settings ask for.
func (l *Landscape) Panel(room plotting.Room) plotting.Figure {
	if l.Up < 0 || l.SurfaceStyle == designer.Curve {
		return plotting.Single(l.curve(room.Hurry))
	}
	h := l.heights(room.Hurry)
	switch l.SurfaceStyle {
	case designer.HeatMap:
		return plotting.Single(l.heatMap(h))
	case designer.Mesh:
		return plotting.Single(l.mesh(h))
	}
	both := lab.Pair(room, l.heatMap(h), l.mesh(h), 0.5)
	// Beside the mesh, the map stays about square instead of filling a tall room.
	if cell := &both.Plots[0].Cell; cell.Bottom == 1 {
		cell.Top = max(0, 1-0.55*room.Width/room.Height) / 2
		cell.Bottom -= cell.Top
	}
	return both
}

// Flat is the heat map or, with one input, the curve.
func (l *Landscape) Flat(room plotting.Room) plotting.Plot {
	if l.Up < 0 {
		return l.curve(room.Hurry)
	}
	return l.heatMap(l.heights(room.Hurry))
}

// Gesture applies a gesture on a surface. A map's or a curve's grip has as Of how many inputs it sets.
func (l *Landscape) Gesture(g lab.Gesture) lab.Edit {
	if g.Grip.Kind == designer.MeshGrip {
		return l.Turned(g)
	}
	inputs, at := slices.Clone(l.Inputs), g.Pointer()
	for axis, input := range []int{l.Across, l.Up}[:g.Grip.Of] {
		inputs[input] = min(max([...]float64{at.X, at.Y}[axis], l.System.Inputs[input].Min), l.System.Inputs[input].Max)
	}
	return lab.Restart(designer.WithInputs(l.Lesson(), inputs))
}

// Controls choose the two inputs, where there is a choice.
func (l *Landscape) Controls(declared *lab.Controls) lab.Controls {
	names := l.System.Names()[:len(l.System.Inputs)]
	if len(names) < 2 {
		return nil
	}
	across, up := declared.Take("across"), declared.Take("up")
	across.Among(names, l.Across)
	up.Among(names, l.Up)
	if len(names) == 2 {
		up.Place, across.Place = setting.Hidden, setting.More
	}
	return lab.Controls{across, up}
}
