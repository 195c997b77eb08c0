package hopfield

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"aiviz/algo/hopfield"
	"aiviz/internal/lab"
	"aiviz/internal/lab/networks/pad"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// figure has the patterns along the top, and under them the cue, the state and the weights or the capacity.
func (m *model) figure(r *run) lab.Panel {
	return func(room plotting.Room) plotting.Figure {
		const shelf, emsForAPattern, emsForATitle = 0.36, 6, 8
		third, left := m.weightPlot(r), 0.62
		if m.capacity {
			third, left = m.capacityPlot(), 0.5
		}
		plots := []plotting.Plot{m.cuePlot(), m.statePlot(r), third}
		for i, edges := range [][2]float64{{0, left / 2}, {left / 2, left}, {left, 1}} {
			plots[i].Cell = plotting.Cell{Left: edges[0], Top: shelf, Right: edges[1], Bottom: 1}
		}
		// The shelf holds the patterns about the chosen one, and says how many it leaves out.
		slots := min(m.count(), max(3, int(room.Width/emsForAPattern)))
		shown := slots
		if slots < m.count() {
			shown--
		}
		slot := func(i int) plotting.Cell {
			return plotting.Cell{Left: float64(i) / float64(slots), Right: float64(i+1) / float64(slots), Bottom: shelf}
		}
		for i := range shown {
			plot := m.patternPlot(r, max(0, m.chosen-shown)+i)
			if plot.Cell = slot(i); room.Width < float64(slots)*emsForATitle {
				plot.Title = strings.TrimPrefix(plot.Title, "Pattern ")
			}
			plots = append(plots, plot)
		}
		if shown < slots {
			more := plotting.Caption{Text: fmt.Sprintf("and %d more", m.count()-shown), Ink: plotting.Muted}
			plots = append(plots, plotting.Plot{Cell: slot(shown), Bare: true, Marks: []plotting.Mark{more}})
		}
		return plotting.Figure{Plots: plots}
	}
}

func (m *model) cuePlot() plotting.Plot { return m.picture(m.cue()).Plot("Cue", pad.Pen(cueGrip, 0)) }

func (m *model) patternPlot(r *run, p int) plotting.Plot {
	var grip plotting.Grip
	if p < len(m.pictures) {
		grip = pad.Pen(patternGrip, p)
	}
	plot := m.picture(m.patterns[p]).Plot(fmt.Sprint("Pattern ", p+1), grip)
	if r.Phase == hopfield.Store && p >= r.Stored {
		plot.Marks = append(plot.Marks, plotting.Wash{Ink: plotting.Paper, Opacity: 0.6})
	}
	if r.Phase == hopfield.Store && p == r.Stored-1 || r.Phase == hopfield.Update && r.Overlaps[p] == m.units() {
		plot.Marks = append(plot.Marks, plotting.Wash{Ink: plotting.Accent, Opacity: 0.25})
	}
	return plot
}

// statePlot dots the units that would flip if it were their turn.
func (m *model) statePlot(r *run) plotting.Plot {
	picture := m.picture(r.State)
	plot := picture.Plot("State", plotting.Grip{})
	var restless []int
	dots := plotting.Dots{Ink: plotting.Removed, Size: min(1, 10/float64(max(m.size.X, m.size.Y)))}
	for i, s := range r.State {
		if r.Stored == m.count() && r.FieldAt(i)*int(s) < 0 {
			restless, dots.At = append(restless, i), append(dots.At, picture.Centre(i))
		}
	}
	dots.Describe = func(k int) string { return fmt.Sprintf("unit %d is against its field", restless[k]+1) }
	plot.Marks = append(plot.Marks, dots)
	if r.Phase == hopfield.Update && !r.Settled {
		plot.Marks = append(plot.Marks, plotting.Polygon{Corners: picture.Square(r.Unit), Stroke: plotting.Stroke{Ink: plotting.Accent, Weight: 1.8}})
	}
	return plot
}

var positiveInk, negativeInk = plotting.Class(1), plotting.Class(0)

// matrixField has w₁₁ at the top left. Its colours are translucent, so 0 is the paper of any theme.
func matrixField(r *hopfield.Run) plotting.Field {
	n, largest := len(r.State), 1
	weights := make([][]int, n)
	for i := range weights {
		weights[i] = r.Weights(i)
		largest = max(largest, slices.Max(weights[i]), -slices.Min(weights[i]))
	}
	field := plotting.Field{Columns: n, Rows: n, Bounds: plotting.Window{Max: plotting.XY{X: float64(n), Y: float64(n)}}, Colours: make([]color.NRGBA, 0, n*n)}
	positive, negative := plotting.Light().Colour(positiveInk), plotting.Light().Colour(negativeInk)
	for _, row := range slices.Backward(weights) {
		for _, w := range row {
			c := positive
			if w < 0 {
				c, w = negative, -w
			}
			c.A = uint8(255 * w / largest)
			field.Colours = append(field.Colours, c)
		}
	}
	field.Describe = func(cell int) string {
		i, j := n-1-cell/n, cell%n
		return weightName(i, j) + " = " + whole(r.Weights(i)[j])
	}
	return field
}

func (m *model) weightPlot(r *run) plotting.Plot {
	const mostWritten = 9
	n := float64(m.units())
	axis := plotting.Axis{Max: n, Hidden: true}
	plot := plotting.Plot{Title: "Weights, blue < 0", X: axis, Y: axis, Equal: true, Tight: true, Marks: []plotting.Mark{r.matrix()}}
	if m.units() > mostWritten && r.Stored == 0 {
		plot.Marks = append(plot.Marks, plotting.Caption{Text: "all 0", Ink: plotting.Muted})
	} else if m.units() <= mostWritten {
		plot.Title, plot.Marks = "Weights", append(plot.Marks, plotting.Wash{Ink: plotting.Paper, Opacity: 0.55})
		for i := range m.units() {
			for j, w := range r.Weights(i) {
				at := plotting.XY{X: float64(j) + 0.5, Y: n - float64(i) - 0.5}
				plot.Marks = append(plot.Marks, plotting.Words{At: at, Line: plotting.Line{Text: whole(w)}, Centred: true})
			}
		}
	}
	if top := n - float64(r.Unit); r.Phase == hopfield.Update && !r.Settled {
		row := []plotting.XY{{Y: top}, {X: n, Y: top}, {X: n, Y: top - 1}, {Y: top - 1}}
		plot.Marks = append(plot.Marks, plotting.Polygon{Corners: row, Stroke: plotting.Stroke{Weight: 0.6}})
	}
	return plot
}

func whole(n int) string { return number.Show(float64(n)) }

func weightName(i, j int) string { return "w" + number.Subscript(i+1) + "," + number.Subscript(j+1) }
