package digits

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/neural"
	"aiviz/internal/lab"
	"aiviz/internal/lab/networks/pad"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) Screen(at lab.Moment[*neural.Run]) lab.Screen {
	r := at.State
	got := read(r.Net, m.seen)
	main := func(room plotting.Room) plotting.Figure {
		const top, middle, left = 0.5, 0.73, 0.36
		drawing, bars := m.padPlot(), m.bars(got, (1-left)*room.Width)
		drawing.Cell, bars.Cell = plotting.Cell{Right: left, Bottom: top}, plotting.Cell{Left: left, Right: 1, Bottom: top}
		return plotting.Figure{Plots: []plotting.Plot{
			drawing, bars, m.gallery(r, room, plotting.Cell{Top: top, Right: 1, Bottom: middle}),
			m.weightPictures(r.Net, got, room, plotting.Cell{Top: middle, Right: 1, Bottom: 1}),
		}}
	}
	chart := lab.RulerOf(m.Outline()).Chart(at.Index, at.Step, measure)
	chart.FromZero = true
	return lab.Screen{Main: main, Lower: m.below.Choose(chart.Panel, lab.StepTable(m, at)), Working: m.working(r, got)}
}

func (m *model) padPlot() plotting.Plot {
	plot := m.seen.Plot("Draw here", pad.Pen(padGrip, 0))
	plot.Marks = append(plot.Marks, m.seen.Squares(m.noisy, plotting.Removed, 0.35)...)
	return plot
}

func rectangle(corner, size plotting.XY) []plotting.XY {
	return []plotting.XY{corner, {X: corner.X + size.X, Y: corner.Y}, r2.Add(corner, size), {X: corner.X, Y: corner.Y + size.Y}}
}

// bars gives every output its number or, in a narrow width of ems, only the largest.
func (m *model) bars(got reading, width float64) plotting.Plot {
	const roomy = 29
	plot := plotting.Plot{
		Title: fmt.Sprintf("The outputs read it as %d", got.digit), Fixed: true, Categories: digitNames(),
		X: plotting.Axis{Min: -0.6, Max: classes - 0.4}, Y: plotting.Axis{Max: 1.2, TicksTo: 1},
	}
	for digit, output := range got.outputs {
		ink, x := plotting.Muted, float64(digit)
		if digit == got.digit {
			ink = plotting.Accent
		}
		plot.Marks = append(plot.Marks,
			plotting.Polygon{Corners: rectangle(plotting.XY{X: x - 0.36}, plotting.XY{X: 0.72, Y: output}), Fill: 0.7, Stroke: plotting.Stroke{Ink: ink, Weight: 0.4}})
		if width >= roomy || digit == got.digit {
			plot.Marks = append(plot.Marks, plotting.Words{At: plotting.XY{X: x, Y: output + 0.09}, Centred: true, Line: plotting.Line{Text: fmt.Sprintf("%.2f", output), Ink: ink}})
		}
	}
	return plot
}

// shelf lays out captioned pictures as large as they fit, on a plot whose unit is about an em.
type shelf struct {
	plotting.Plot
	across int
	// slot is the room of a picture with its caption, and pixel the side of one of its pixels.
	slot, origin plotting.XY
	pixel        float64
	captioned    bool
}

const captionHeight = 1.4

func newShelf(title string, count int, room plotting.Room, cell plotting.Cell) shelf {
	const titleHeight, leastCaptionedWidth = 1.8, 1.6
	width, height := room.Width*(cell.Right-cell.Left), max(1, room.Height*(cell.Bottom-cell.Top)-titleHeight)
	s := shelf{Plot: plotting.Plot{Title: title, Cell: cell, Bare: true, Equal: true, X: plotting.Axis{Max: width}, Y: plotting.Axis{Max: height}}}
	for _, caption := range []float64{captionHeight, 0} {
		for across := count; across > 0; across-- {
			down := math.Ceil(float64(count) / float64(across))
			if pixel := min(width/float64(across)/(columns+1), (height/down-caption)/(rows+0.5)); pixel > s.pixel {
				s.across, s.pixel, s.captioned = across, pixel, caption > 0
				s.slot = plotting.XY{X: width / float64(across), Y: height / down}
			}
		}
		if s.pixel*columns >= leastCaptionedWidth {
			break
		}
	}
	s.origin = plotting.XY{X: (s.slot.X - columns*s.pixel) / 2, Y: height - (rows+0.25)*s.pixel}
	return s
}

// place writes the i-th picture's caption, and returns where the picture goes.
func (s *shelf) place(i int, caption plotting.Line) plotting.Window {
	corner := r2.Add(s.origin, plotting.XY{X: float64(i%s.across) * s.slot.X, Y: -float64(i/s.across) * s.slot.Y})
	if s.captioned {
		s.Marks = append(s.Marks, plotting.Words{At: r2.Add(corner, plotting.XY{X: columns * s.pixel / 2, Y: -0.55 * captionHeight}), Line: caption, Centred: true})
	}
	return plotting.Window{Min: corner, Max: r2.Add(corner, plotting.XY{X: columns * s.pixel, Y: rows * s.pixel})}
}

// upended turns a picture's rows round, as a Field counts them from the bottom.
func upended(i int) int { return (rows-1-i/columns)*columns + i%columns }

func field(bounds plotting.Window, values []float64, scale plotting.ColourScale) plotting.Field {
	f := plotting.Field{Columns: columns, Rows: rows, Bounds: bounds, Scale: scale, Values: make([]float64, pixels)}
	for i, value := range values {
		f.Values[upended(i)] = value
	}
	return f
}

func (m *model) gallery(r *neural.Run, room plotting.Room, cell plotting.Cell) plotting.Plot {
	s := newShelf("The examples (→ marks a misreading)", len(m.examples), room, cell)
	for i, example := range m.examples {
		caption := plotting.Line{Text: fmt.Sprint(m.digitOf(i))}
		if digit := read(r.Net, example).digit; digit != m.digitOf(i) {
			caption = plotting.Line{Text: fmt.Sprintf("%d→%d", m.digitOf(i), digit), Ink: plotting.Removed}
		}
		bounds, outline := s.place(i, caption), plotting.Stroke{Ink: plotting.Muted, Weight: 0.4, Fade: 0.5}
		if r.Stage != neural.Ready && r.Sample%len(m.examples) == i {
			outline = plotting.Stroke{Ink: plotting.Accent}
		}
		// A field of NaN is unseen, and takes the clicks.
		button := field(bounds, slices.Repeat([]float64{math.NaN()}, pixels), plotting.ColourScale{})
		button.Grip, button.Describe = plotting.Grip{Kind: exampleGrip, Of: i, Cursor: plotting.Hand}, func(int) string { return caption.Text + ": click to copy it to the pad" }
		for pixel, on := range example.On {
			if on {
				corner := r2.Add(bounds.Min, r2.Scale(s.pixel, example.Square(pixel)[0]))
				s.Marks = append(s.Marks, plotting.Polygon{Corners: rectangle(corner, plotting.XY{X: s.pixel, Y: s.pixel}), Fill: 1, Stroke: plotting.Stroke{Weight: 0.2}})
			}
		}
		s.Marks = append(s.Marks, button, plotting.Polygon{Corners: rectangle(bounds.Min, bounds.Span()), Stroke: outline})
	}
	return s.Plot
}

func (m *model) weightPictures(n *neural.Network, got reading, room plotting.Room, cell plotting.Cell) plotting.Plot {
	largest := math.SmallestNonzeroFloat64
	for j := range m.hidden {
		largest = max(largest, floats.Norm(n.Row(hiddenLayer, j)[1:], math.Inf(1)))
	}
	s := newShelf("Hidden weights (bright is +"+number.ShowDigits(largest, 2)+")", m.hidden, room, cell)
	if s.captioned {
		s.Title += " and outputs"
	}
	for j, output := range got.hidden {
		picture := field(s.place(j, plotting.Line{Text: fmt.Sprintf("%.2f", output), Bold: output >= 0.5}), n.Row(hiddenLayer, j)[1:], plotting.ColourScale{Min: -largest, Max: largest})
		weights := picture.Values
		picture.Describe = func(i int) string {
			return hiddenName(j) + " from " + pixelName(upended(i)) + ": " + number.Show(weights[i])
		}
		s.Marks = append(s.Marks, picture)
	}
	return s.Plot
}
