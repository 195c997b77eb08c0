package clustering

import (
	"fmt"

	"aiviz/algo/cluster"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// Past these counts a mark would hide more than it shows.
const (
	mostSpokes  = 400
	mostRegions = 100
	mostLabels  = 30
	mostRings   = 2000
)

const (
	easeRegions plotting.Ease = iota + 1
	easeCentres
	easeFirstCluster
)

func (m *model) Screen(at lab.Moment[*run]) lab.Screen {
	return lab.Screen{
		Main:    func(plotting.Room) plotting.Figure { return plotting.Single(m.plot(at.State)) },
		Lower:   m.lower.Choose(lab.Progress(at, "Inertia", true), lab.StepTable(m, at)),
		Working: m.working(at),
	}
}

func (m *model) plot(r *run) plotting.Plot {
	centres := m.Project(r.Centres)
	plot := m.Canvas(m.Project(r.start.Centres)...)
	plot.Legend = []plotting.Key{
		{Text: "centre", Ink: plotting.Muted, Finish: plotting.Badge}, {Text: "its path", Line: true},
		{Text: "just changed cluster", Ink: plotting.Accent, Fade: 0.72},
	}
	if m.regions && m.Flat() && m.k <= mostRegions {
		plot.Marks = append(plot.Marks, plotting.Regions{Sites: centres, Ease: easeRegions})
	}
	dots := m.Dots(m.tool)
	if r.Phase != cluster.Started {
		class := make([]uint16, len(r.Assignment))
		for i, c := range r.Assignment {
			class[i] = uint16(c)
		}
		dots.Class = class
		dots.Describe = func(i int) string { return m.Describe(i) + ", in " + centreName(int(class[i])) }
		plot.Marks = append(plot.Marks, m.spokes(r, centres)...)
	}
	plot.Marks = append(plot.Marks, m.switched(r, dots.Size), dots)
	plot.Marks = append(plot.Marks, m.trails(r, centres)...)

	class := make([]uint16, m.k)
	for c := range class {
		class[c] = uint16(c)
	}
	values := m.Tidy(r.Centres)
	plot.Marks = append(plot.Marks, plotting.Dots{
		At: centres, Class: class, Finish: plotting.Badge, Size: max(2.3, 1.35*dots.Size), Ease: easeCentres,
		Grip:     plotting.Grip{Kind: centreGrip, Cursor: plotting.Hand},
		Describe: func(c int) string { return fmt.Sprintf("centre %s %s", centreName(c), number.Tuple(values.At(c))) },
	})
	for c, at := range centres[:min(m.k, mostLabels)] {
		plot.Marks = append(plot.Marks, plotting.Label{At: at, Text: centreName(c), Bold: true, Ease: easeOf(c, 0)})
	}
	return plot
}

// easeOf names the n-th of the three eased marks of a cluster.
func easeOf(c, n int) plotting.Ease { return easeFirstCluster + plotting.Ease(3*c+n) }

// spokes tie each point to its centre.
func (m *model) spokes(r *run, centres []plotting.XY) []plotting.Mark {
	if m.Len() > mostSpokes || m.k > mostLabels {
		return nil
	}
	ends := make([][]plotting.XY, m.k)
	for i, c := range r.Assignment {
		ends[c] = append(ends[c], m.XY()[i], centres[c])
	}
	marks := make([]plotting.Mark, m.k)
	for c := range marks {
		stroke := plotting.Stroke{Ink: plotting.Class(c), Weight: 0.5, Fade: 0.75}
		if m.Len() <= 30 {
			stroke.Weight, stroke.Fade = 0.8, 0.35
		}
		// Spokes glide with a centre, but not from one assignment to the next.
		marks[c] = plotting.Segments{Ends: ends[c], Stroke: stroke, Ease: easeOf(c, 1) + plotting.Ease(3*m.k*r.Iterations)}
	}
	return marks
}

// switched puts a halo under the points that have just changed sides.
func (m *model) switched(r *run, size float64) plotting.Dots {
	rings := plotting.Dots{Ink: plotting.Accent, Fade: 0.72, Size: size + 1.1}
	if r.Phase != cluster.Move && len(r.Changed) <= mostRings {
		for _, change := range r.Changed {
			rings.At = append(rings.At, m.XY()[change.Point])
		}
	}
	return rings
}

func (m *model) trails(r *run, centres []plotting.XY) []plotting.Mark {
	if m.k > mostRegions {
		return nil
	}
	paths := make([][]plotting.XY, m.k)
	for _, earlier := range r.trail {
		for c, at := range m.Project(earlier) {
			paths[c] = append(paths[c], at)
		}
	}
	var marks []plotting.Mark
	for c, path := range paths {
		marks = append(marks,
			plotting.Curve{Points: append(path, centres[c]), Stroke: plotting.Stroke{Weight: 0.8, Fade: 0.25}, Ease: easeOf(c, 2)},
			plotting.Dots{At: path, Size: 0.6})
	}
	return marks
}
