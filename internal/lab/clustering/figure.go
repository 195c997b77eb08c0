package clustering

import (
	"fmt"
	"slices"

	"aiviz/algo/points"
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
	easeSpokes
	easeFirstCluster
)

// easeOf names the n-th of the three eased marks of a cluster.
func easeOf(c, n int) plotting.Ease { return easeFirstCluster + plotting.Ease(3*c+n) }

func single(plot func() plotting.Plot) lab.Panel {
	return func(plotting.Room) plotting.Figure { return plotting.Single(plot()) }
}

// beside puts a plot to the right of a panel.
func beside(panel lab.Panel, plot func() plotting.Plot) lab.Panel {
	return func(room plotting.Room) plotting.Figure {
		right := plot()
		right.Cell = plotting.Cell{Left: 0.5, Right: 1, Bottom: 1}
		return plotting.Figure{Plots: append(panel(room).Within(plotting.Cell{Right: 0.5, Bottom: 1}), right)}
	}
}

func centreKeys(noun string) []plotting.Key {
	return []plotting.Key{{Text: noun, Ink: plotting.Muted, Finish: plotting.Badge}, {Text: "its path", Line: true}}
}

// voronoi shades each centre's cell, if the figure shows the distances truly.
func (m *model) voronoi(centres points.Set) []plotting.Mark {
	if !m.regions || !m.Flat() || m.k > mostRegions {
		return nil
	}
	return []plotting.Mark{plotting.Regions{Sites: m.Project(centres), Ease: easeRegions}}
}

// classed draws each point in the look of its cluster.
func (m *model) classed(class []uint16) plotting.Dots {
	dots := m.Dots(m.tool)
	dots.Class = class
	dots.Describe = func(i int) string { return m.Describe(i) + ", in " + m.name(int(class[i])) }
	return dots
}

// badges draw the centres and their names.
func (m *model) badges(centres points.Set) []plotting.Mark {
	class := make([]uint16, m.k)
	for c := range class {
		class[c] = uint16(c)
	}
	at, values := m.Project(centres), m.Tidy(centres)
	dots := plotting.Dots{
		At: at, Class: class, Finish: plotting.Badge, Size: max(2.3, 1.35*plotting.SizeFor(m.Len())), Ease: easeCentres,
		Describe: func(c int) string { return fmt.Sprintf("%s = %s", m.name(c), number.Tuple(values.At(c))) },
	}
	if m.method != elbowMethod {
		dots.Grip = plotting.Grip{Kind: centreGrip, Cursor: plotting.Hand}
	}
	marks := []plotting.Mark{dots}
	for c, at := range at[:min(m.k, mostLabels)] {
		marks = append(marks, plotting.Label{At: at, Text: m.name(c), Bold: true, Ease: easeOf(c, 0)})
	}
	return marks
}

// spokes tie up to most points, evenly chosen, to what stands for them. They glide while round stays the same.
func (m *model) spokes(class []uint16, most, round int, end func(i int) plotting.XY) []plotting.Mark {
	ends := make([][]plotting.XY, m.k)
	for i := 0; i < len(class); i += (len(class) + most - 1) / most {
		ends[class[i]] = append(ends[class[i]], m.XY()[i], end(i))
	}
	marks := make([]plotting.Mark, m.k)
	for c := range marks {
		stroke := plotting.Stroke{Ink: plotting.Class(c), Weight: 0.5, Fade: 0.75}
		if m.Len() <= 30 || m.method >= competitiveMethod {
			stroke.Weight, stroke.Fade = 0.8, 0.35
		}
		marks[c] = plotting.Segments{Ends: ends[c], Stroke: stroke, Ease: easeOf(c, 1) + plotting.Ease(3*m.k*round)}
	}
	return marks
}

const haloFade = 0.6

// halo lies under points, to draw the eye to them.
func (m *model) halo(rows ...int) plotting.Dots {
	dots := plotting.Dots{Ink: plotting.Accent, Fade: haloFade, Size: plotting.SizeFor(m.Len()) + 1.1}
	for _, row := range rows {
		dots.At = append(dots.At, m.XY()[row])
	}
	return dots
}

// ring circles the point that the working is about.
func (m *model) ring(row int) plotting.Dots {
	return plotting.Dots{At: []plotting.XY{m.XY()[row]}, Finish: plotting.Ring, Size: plotting.SizeFor(m.Len()) + 1.8}
}

var ringKey = plotting.Key{Text: "in the working", Finish: plotting.Ring}

// trail is the places that the centres have been.
type trail []points.Set

// A trail keeps this many numbers at most, dropping its oldest places.
const trailBudget = 4096

// then returns the trail with one more place. It leaves t as it was, so clones can share it.
func (t trail) then(centres points.Set) trail {
	keep := trailBudget / len(centres.Values)
	if keep == 0 {
		return nil
	}
	return append(slices.Clip(t[max(0, len(t)-keep):]), centres.Clone())
}

func (m *model) trails(t trail, centres points.Set) []plotting.Mark {
	if m.k > mostRegions {
		return nil
	}
	paths := make([][]plotting.XY, m.k)
	for _, place := range append(slices.Clip(t), centres) {
		for c, at := range m.Project(place) {
			paths[c] = append(paths[c], at)
		}
	}
	var marks []plotting.Mark
	for c, path := range paths {
		marks = append(marks,
			plotting.Curve{Points: path, Stroke: plotting.Stroke{Weight: 0.8, Fade: 0.25}, Ease: easeOf(c, 2)},
			plotting.Dots{At: path[:len(t)], Size: 0.6})
	}
	return marks
}

// series plots values over 1, 2, 3, …, from the first-th on, and rings the chosen one. A click anywhere chooses.
func series(title string, values []float64, first, chosen, grip int, describe func(n int) string) plotting.Plot {
	at, low, high := make([]plotting.XY, len(values)), 0.0, 0.0
	for i, value := range values {
		at[i], low, high = plotting.XY{X: float64(first + i), Y: value}, min(low, value), max(high, value)
	}
	if high == low {
		high = 1
	}
	hand, size := plotting.Grip{Kind: grip, Cursor: plotting.Hand}, min(1.4, plotting.SizeFor(len(at)))
	plot := plotting.Plot{
		Title: title, Fixed: true, Grip: hand,
		X: plotting.Axis{Min: 0.5, Max: float64(first+len(values)) - 0.5, Whole: true}, Y: plotting.Axis{Min: 1.2 * low, Max: 1.2 * high},
		Marks: []plotting.Mark{plotting.Dots{At: at, Ink: plotting.Accent, Size: size, Describe: func(i int) string { return describe(first + i) }}},
	}
	if grip == kGrip {
		plot.Marks = slices.Insert(plot.Marks, 0, plotting.Mark(plotting.Curve{Points: at, Stroke: plotting.Stroke{Ink: plotting.Accent}}))
	}
	if i := chosen - first; i >= 0 && i < len(at) {
		plot.Marks = append(plot.Marks, plotting.Dots{At: at[i : i+1], Finish: plotting.Ring, Size: size + 1.2})
	}
	return plot
}

// bar is a filled box that stands on zero.
func bar(from, to, height float64, ink plotting.Ink) plotting.Polygon {
	return plotting.Polygon{
		Corners: []plotting.XY{{X: from}, {X: from, Y: height}, {X: to, Y: height}, {X: to}},
		Stroke:  plotting.Stroke{Ink: ink, Weight: 0.5}, Fill: 0.7,
	}
}
