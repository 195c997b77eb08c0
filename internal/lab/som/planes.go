package som

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// plane draws a cell for each unit, and marks the winner, the selected unit and that of the new point.
func (s *scene) plane(title string, field plotting.Field, marks ...plotting.Mark) plotting.Plot {
	grid := s.r.Grid
	bounds := plotting.Window{Min: plotting.XY{X: -0.5, Y: -0.5}, Max: plotting.XY{X: float64(grid.Width) - 0.5, Y: s.cell(grid.Units()-1).Y + 0.5}}
	field.Hexagonal = grid.Topology == som.Hex
	if field.Hexagonal && grid.Height > 1 {
		bounds.Max.X += 0.5
	}
	field.Columns, field.Rows, field.Bounds = grid.Width, grid.Height, bounds
	field.Grip = plotting.Grip{Kind: unitGrip, Cursor: plotting.Hand}
	plot := plotting.Plot{
		Title: title, Tight: true, Equal: true,
		X:     plotting.Axis{Min: bounds.Min.X, Max: bounds.Max.X, Hidden: true},
		Y:     plotting.Axis{Min: bounds.Min.Y, Max: bounds.Max.Y, Hidden: true},
		Marks: append([]plotting.Mark{field}, marks...),
	}
	// A chain on equal axes would be a hairline.
	if span := bounds.Span(); math.Abs(math.Log(span.X/span.Y)) >= math.Log(8) {
		plot.Equal = false
	}
	if grid.Topology == som.Ring {
		plot.X.Label = "the ring, cut open"
	}
	mark := func(unit int, ink plotting.Ink, shape plotting.Shape) {
		plot.Marks = append(plot.Marks, plotting.Dots{At: []plotting.XY{s.cell(unit)}, Ink: ink, Shape: shape, Finish: plotting.Knob, Size: 1.3})
	}
	if last, ok := s.r.last(); ok && (s.beside == stepView || !s.r.finished()) {
		mark(last.Winner, sampleInk, plotting.Circle)
	}
	if unit, ok := s.selected(); ok {
		mark(unit, selectedInk, plotting.Square)
	}
	if s.newPoint() != nil {
		mark(s.pointUnit(), pointInk, plotting.Diamond)
	}
	return plot
}

func (s *scene) cell(unit int) plotting.XY {
	x, y := s.r.Grid.Position(unit)
	return plotting.XY{X: x, Y: y}
}

// heat is a plane of numbers, which the pointer reads out under a name.
func (s *scene) heat(title, name string, values []float64, scale plotting.ColourScale, marks ...plotting.Mark) plotting.Plot {
	plot := s.plane(title, plotting.Field{Values: values, Scale: scale, Describe: func(unit int) string {
		return fmt.Sprintf("unit %d: %s %s", unit+1, name, number.ShowDigits(values[unit], 4))
	}}, marks...)
	plot.Scale = &scale
	return plot
}

func (s *scene) eachUnit(value func(unit int) float64) []float64 {
	values := make([]float64, s.grid.Units())
	for unit := range values {
		values[unit] = value(unit)
	}
	return values
}

func (s *scene) uMatrix() plotting.Plot {
	heights := s.r.UMatrix()
	return s.heat("U-matrix", "mean distance to its neighbours", heights, s.heightScale(heights))
}

func (s *scene) stepPlanes() []plotting.Plot {
	if s.at.Step == 0 {
		return []plotting.Plot{lab.Notice("Take a step to see the distances and the neighbourhood.")}
	}
	if b := s.r.batch; b != nil {
		hits := s.eachUnit(func(unit int) float64 { return float64(b.Hits[unit]) })
		followed := s.followed()
		h := s.eachUnit(func(unit int) float64 { return s.neighbourhood.H(b.Grid, unit, followed, b.Radius) })
		return []plotting.Plot{
			s.heat("Samples won in this epoch", "samples", hits, s.hitScale(hits, s.Len())),
			s.heat(fmt.Sprint("h about unit ", followed+1), "h =", h, plotting.ColourScale{Max: 1}),
		}
	}
	x, before, name := s.samples().At(s.r.online.Last.Sample), s.before(), s.measureName()
	measures := s.eachUnit(func(unit int) float64 { return s.measure(x, before.At(unit)) })
	return []plotting.Plot{
		s.heat(name+" of each unit", name+" =", measures, s.measureScale(measures)),
		s.heat("Neighbourhood h", "h =", s.eachUnit(s.r.online.H), plotting.ColourScale{Max: 1}),
	}
}

// componentPlanes show each column's weights in the table's units. With many
// columns, they start at the one that is shown across.
func (s *scene) componentPlanes() []plotting.Plot {
	const most = 6
	weights, first := s.Unscale(s.now()), max(0, slices.Index(s.Data.Columns, s.space.XAxis))
	first = max(0, min(first, s.Dim()-most))
	var plots []plotting.Plot
	for j := first; j < min(s.Dim(), first+most); j++ {
		values, name := s.eachUnit(func(unit int) float64 { return weights.At(unit)[j] }), s.Data.Columns[j]
		title := name
		if s.Dim() > most {
			title = fmt.Sprintf("%d/%d %s", j+1, s.Dim(), name)
		}
		plots = append(plots, s.heat(title, name+" =", values, s.componentScale(values, j)))
	}
	return plots
}

func (s *scene) hits(room plotting.Room, meshShare float64) plotting.Plot {
	fit, _ := s.fit()
	var counts []plotting.Mark
	hits := s.eachUnit(func(unit int) float64 { return float64(fit.Hits[unit]) })
	_, cell := lab.Halves(room, meshShare)
	room = lab.RoomIn(room, cell)
	side := min((room.Width-6)/float64(s.r.Grid.Width), (room.Height-3)/float64(s.r.Grid.Height))
	scale := s.hitScale(hits, len(fit.Winners))
	if side >= 0.8+0.6*float64(len(fmt.Sprint(max(slices.Max(fit.Hits), int(scale.Max))))) {
		for unit, n := range fit.Hits {
			if n > 0 {
				counts = append(counts, plotting.Node{At: s.cell(unit), Text: fmt.Sprint(n), Bare: true})
			}
		}
	}
	return s.heat("Hits"+s.among(len(fit.Winners)), "hits", hits, scale, counts...)
}

// labels give each unit the marker of its samples' commonest class, over the U-matrix in grey.
func (s *scene) labels() plotting.Plot {
	if s.Data.Class == nil {
		return lab.Notice("The data has no label column, so there is nothing to name the units after.")
	}
	fit, class := s.fit()
	labels, heights := fit.Labels(class), s.r.UMatrix()
	greys, highest := make([]color.NRGBA, len(heights)), max(s.heightScale(heights).Max, math.SmallestNonzeroFloat64)
	for unit, height := range heights {
		greys[unit] = color.NRGBA{R: 128, G: 128, B: 128, A: uint8(15 + 130*min(1, height/highest))}
	}
	dots := plotting.Dots{Size: 1.3 * plotting.SizeFor(len(labels))}
	var names []plotting.Mark
	_, legend := s.Classes()
	for unit, label := range labels {
		if label < 0 {
			continue
		}
		dots.At, dots.Class = append(dots.At, s.cell(unit)), append(dots.Class, uint16(label))
		if mostNames := 200; legend == nil && len(names) < mostNames {
			names = append(names, plotting.Label{At: s.cell(unit), Text: s.Data.Classes[label]})
		}
	}
	classes := s.Data.Classes
	return s.plane("Commonest label, on the U-matrix"+s.among(len(fit.Winners)), plotting.Field{Colours: greys, Describe: func(unit int) string {
		if labels[unit] < 0 {
			return fmt.Sprintf("unit %d: no samples", unit+1)
		}
		return fmt.Sprintf("unit %d: %s, of %s", unit+1, classes[labels[unit]], number.Count(fit.Hits[unit], "sample", "samples"))
	}}, append([]plotting.Mark{dots}, names...)...)
}

func (s *scene) colours() plotting.Plot {
	if !s.ofColours() {
		return lab.Notice("This view needs three columns, named red, green and blue.")
	}
	weights := s.Unscale(s.now())
	return s.plane("Each unit's colour", plotting.Field{Colours: s.paints().of(weights), Describe: func(unit int) string {
		return fmt.Sprintf("unit %d %s", unit+1, number.Tuple(weights.At(unit)))
	}})
}
