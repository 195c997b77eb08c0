package som

import (
	"fmt"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/points"
	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const (
	easeMesh plotting.Ease = iota + 1
	easeUnits
	easeFirstLabel
)

// The inks of what is marked in the data and on the grid alike.
const (
	sampleInk   = plotting.Removed
	selectedInk = plotting.Added
	pointInk    = plotting.Foreground
)

const mostMeshUnits = 1600

// skeleton is the part of a grid that is drawn. Every edge of a large map would take seconds, and show nothing.
type skeleton struct {
	stride int
	units  []int
	// edges index units.
	edges [][2]int
}

func skeletonOf(g som.Grid) skeleton {
	s, coarse := skeleton{stride: 1}, g
	for coarse.Units() > mostMeshUnits {
		s.stride++
		coarse.Width, coarse.Height = (g.Width-1)/s.stride+1, (g.Height-1)/s.stride+1
		if g.Topology == som.Hex {
			coarse.Topology = som.Square
		}
	}
	for i := range coarse.Units() {
		column, row := coarse.Cell(i)
		s.units = append(s.units, s.stride*(row*g.Width+column))
	}
	for a, b := range coarse.Edges() {
		s.edges = append(s.edges, [2]int{a, b})
	}
	return s
}

func (m *model) dataLayer() *plotting.Layer {
	dots := m.Dots(m.tool)
	if !m.painting() {
		dots.Grip = plotting.Grip{}
	}
	dots.Class, _ = m.Classes()
	dots.Size, dots.Fade = 0.8*dots.Size, 0.45
	if m.Len() <= mostTableSamples {
		dots.Fade = 0
	}
	if m.ofColours() {
		dots.Colours, dots.Size, dots.Fade = m.paints().of(m.Data.Points), 1.3*dots.Size, 0
	}
	layer := &plotting.Layer{Marks: []plotting.Mark{dots}}
	if m.rule == som.DotProduct && m.Flat() {
		layer.Marks = append(layer.Marks, plotting.Curve{Points: lab.Circle(plotting.XY{}, 1, 120), Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.5, Dashed: true}, Name: "length 1"})
	}
	return layer
}

// drawnWeights are those of the skeleton's units.
func (m *model) drawnWeights(r *run) points.Set {
	units := m.skeleton().units
	weights := points.New(len(units), m.Dim())
	for i, unit := range units {
		copy(weights.At(i), r.Weight(unit))
	}
	return weights
}

// axes hold the data and wherever the weights start or can go.
func (m *model) axes(r *run) plotting.Plot {
	also := m.Project(m.config.Weights)
	if m.rule == som.DotProduct {
		origin, reach := m.ProjectOne(make([]float64, m.Dim())), plotting.XY{X: 1.15, Y: 1.15}
		also = []plotting.XY{r2.Sub(origin, reach), r2.Add(origin, reach)}
	}
	plot := m.Canvas(also...)
	// A start that is made from the data changes with each painted point, and must not move the axes under the brush.
	if !m.Pinned() {
		stretch(&plot, m.Project(r.record.start))
	}
	if !m.painting() {
		plot.Grip = plotting.Grip{Kind: pointGrip, Cursor: plotting.Crosshair}
	}
	return plot
}

// stretch moves only those edges of a plot that the places lie beyond.
func stretch(plot *plotting.Plot, places []plotting.XY) {
	margin := 0.02 * min(plot.X.Max-plot.X.Min, plot.Y.Max-plot.Y.Min)
	hold := func(axis *plotting.Axis, at float64) {
		if at < axis.Min || at > axis.Max {
			axis.Min, axis.Max = min(axis.Min, at-margin), max(axis.Max, at+margin)
		}
	}
	for _, at := range places {
		hold(&plot.X, at.X)
		hold(&plot.Y, at.Y)
	}
}

func (s *scene) mesh(room plotting.Room) plotting.Plot {
	plot, frame := s.axes(s.r), s.skeleton()
	plot.Backdrop, plot.Title = s.cloud(), "The map in the data"
	_, plot.Legend = s.Classes()
	weights := s.drawnWeights(s.r)
	units := s.Project(weights)
	ends := make([]plotting.XY, 0, 2*len(frame.edges))
	for _, edge := range frame.edges {
		ends = append(ends, units[edge[0]], units[edge[1]])
	}
	// In little room, marks of full size would merge into a blot.
	fineness := min(1, max(0.6, max(room.Width, room.Height)/45))
	size, ink := 0.62*fineness*plotting.SizeFor(len(units)), plotting.Accent
	if s.ofColours() || plot.Legend != nil && !s.small() {
		ink = plotting.Muted
		// Grey is lost on a solid cloud of coloured points.
		if crowd := 2000; s.Len() > crowd && !s.ofColours() {
			ink = plotting.Foreground
		}
	}
	stroke := plotting.Stroke{Ink: ink, Weight: min(1, max(0.5*fineness, 0.8*size))}
	if s.ofColours() {
		stroke.Weight, stroke.Fade = 0.4, 0.5
	}
	plot.Marks = append(s.selection(), plotting.Segments{Ends: ends, Stroke: stroke, Ease: easeMesh})
	if frame.stride > 1 {
		plot.Title += fmt.Sprintf(", one unit in %d", frame.stride)
	} else {
		dots := plotting.Dots{At: units, Ink: ink, Size: size, Ease: easeUnits, Describe: func(unit int) string {
			return fmt.Sprintf("unit %d %s", unit+1, number.Tuple(weights.At(unit)))
		}}
		if s.ofColours() {
			dots.Colours = s.paints().of(s.Unscale(weights))
		}
		if !s.painting() {
			dots.Grip = plotting.Grip{Kind: unitGrip, Cursor: plotting.Hand}
		}
		plot.Marks = append(append(plot.Marks, dots), s.moves(units)...)
	}
	if last, ok := s.r.last(); ok {
		sample := s.XY()[last.Sample]
		plot.Marks = append(plot.Marks, s.match(sample, last.Before, last.After, sampleInk, plotting.Star, "x")...)
	}
	if x := s.newPoint(); x != nil {
		w := s.r.Weight(s.pointUnit())
		plot.Marks = append(plot.Marks, s.match(s.ProjectOne(x), w, w, pointInk, plotting.Diamond, fmt.Sprint("new → unit ", s.pointUnit()+1))...)
	}
	if s.small() {
		for unit, at := range units {
			plot.Marks = append(plot.Marks, plotting.Label{At: at, Text: fmt.Sprint("unit ", unit+1), Ink: ink, Ease: easeFirstLabel + plotting.Ease(unit)})
		}
	}
	return plot
}

// match ties a point to where its winner was, and rings where that is now.
func (s *scene) match(at plotting.XY, was, is []float64, ink plotting.Ink, shape plotting.Shape, name string) []plotting.Mark {
	return []plotting.Mark{
		plotting.Segments{Ends: []plotting.XY{s.ProjectOne(was), at}, Stroke: plotting.Stroke{Ink: ink, Weight: 0.7, Dashed: true}},
		plotting.Dots{At: []plotting.XY{s.ProjectOne(is)}, Ink: ink, Finish: plotting.Ring, Size: 2.2},
		plotting.Dots{At: []plotting.XY{at}, Ink: ink, Shape: shape, Size: 1.8},
		plotting.Label{At: at, Text: name, Ink: ink, Bold: true},
	}
}

// moves draws an arrow for each unit that the step moved far enough to see.
func (s *scene) moves(units []plotting.XY) []plotting.Mark {
	if s.at.Step == 0 || !s.traced() || !s.small() && s.beside != stepView {
		return nil
	}
	axes := s.Plot()
	visible := 0.006 * (axes.X.Max - axes.X.Min)
	var ends []plotting.XY
	for unit, from := range s.Project(s.before()) {
		if r2.Norm(r2.Sub(units[unit], from)) > visible {
			ends = append(ends, from, units[unit])
		}
	}
	return []plotting.Mark{plotting.Segments{Ends: ends, Arrows: true, Stroke: plotting.Stroke{Ink: sampleInk, Weight: 0.7}}}
}

func (s *scene) selection() []plotting.Mark {
	unit, ok := s.selected()
	if !ok {
		return nil
	}
	at := make([]plotting.XY, len(s.members()))
	for i, sample := range s.members() {
		at[i] = s.XY()[sample]
	}
	return []plotting.Mark{
		plotting.Dots{At: at, Ink: selectedInk, Finish: plotting.Ring, Size: plotting.SizeFor(s.Len()) + 0.6},
		plotting.Dots{At: []plotting.XY{s.ProjectOne(s.r.Weight(unit))}, Ink: selectedInk, Shape: plotting.Square, Finish: plotting.Badge, Size: 1.7},
	}
}
