package gridmap

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/search"
	"aiviz/algo/search/grid"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// A cell's kind in the mosaic is its weight, plus its status times perStatus: a power of 2, which is quick to divide by.
const perStatus = 16

// mostDetailed is the most cells that get lines, pointers and numbers.
const mostDetailed = 1500

// numberedCell is the ems that a cell needs for a number.
const numberedCell = 1.7

// A maze has no weights to tell its walls from, and is half wall: paler ones let the path be seen.
var palette, mazePalette = paletteWith(0.85), paletteWith(0.5)

func paletteWith(wallShade float64) (swatches []plotting.Swatch) {
	for status := subject.Unseen; status <= subject.Barred; status++ {
		swatches = append(swatches, plotting.Swatch{Ink: plotting.Foreground, Shade: wallShade})
		for weight := range perStatus - 1 {
			swatches = append(swatches, plotting.Swatch{Ink: status.Ink(), Shade: status.Shade(), Dark: 0.055 * float64(weight)})
		}
	}
	return swatches
}

// square is a cell's box.
func (m *model) square(s search.State) plotting.Window {
	return plotting.Window{Min: plotting.XY{X: -0.5, Y: -0.5}, Max: plotting.XY{X: 0.5, Y: 0.5}}.Shift(m.centre(s))
}

func (m *model) centre(s search.State) plotting.XY {
	c := grid.CellOf(s)
	return plotting.XY{X: float64(c.X) + 0.5, Y: float64(m.p.Height-c.Y) - 0.5}
}

func (m *model) describe(i int) string {
	if m.p.Weights[i] == grid.Wall {
		return fmt.Sprintf("%d,%d: wall", i%m.p.Width, i/m.p.Width)
	}
	return fmt.Sprintf("%d,%d: weight %d", i%m.p.Width, i/m.p.Width, m.p.Weights[i])
}

func (m *model) Draw(scene subject.Scene, room plotting.Room) plotting.Figure {
	p, kinds := m.p, slices.Clone(m.p.Weights)
	scene.Each(func(s search.State, status subject.Status) {
		i := p.Index(s)
		kinds[i] = kinds[i]%perStatus + perStatus*uint8(status)
	})
	whole := plotting.Window{Max: plotting.XY{X: float64(p.Width), Y: float64(p.Height)}}
	margin := max(0.1, 0.015*max(whole.Max.X, whole.Max.Y))
	weighted, colours := slices.ContainsFunc(p.Weights, func(weight uint8) bool { return weight > 1 }), palette
	if m.kind == grid.Maze && !weighted {
		colours = mazePalette
	}
	plot := plotting.Plot{
		X: plotting.Axis{Min: -margin, Max: whole.Max.X + margin, Hidden: true}, Y: plotting.Axis{Min: -margin, Max: whole.Max.Y + margin, Hidden: true},
		Equal: true, Tight: true, Grip: plotting.Grip{Kind: paintGrip, Cursor: plotting.Crosshair},
		Marks: []plotting.Mark{
			plotting.Mosaic{Columns: p.Width, Rows: p.Height, Kinds: kinds, Palette: colours, Describe: m.describe},
			plotting.Piece{Box: whole, Rim: plotting.Stroke{Ink: plotting.Muted, Weight: 0.5}},
		},
		Legend: append([]plotting.Key{
			{Text: "start", Ink: plotting.Class(1), Finish: plotting.Badge}, {Text: "goal", Ink: plotting.Class(1), Shape: plotting.Star, Finish: plotting.Badge},
		}, scene.Legend...),
	}
	cell := min((room.Width-2)/whole.Max.X, (room.Height-5)/whole.Max.Y)
	path := m.path(scene.Path)
	if p.Size() <= mostDetailed {
		m.detail(&plot, scene, path, cell)
	} else {
		plot.Marks = append(plot.Marks, path)
	}
	if weighted {
		plot.Title = "Greyer cells cost more"
	}
	if m.isNumbered(scene, cell) {
		plot.Title = strings.TrimSuffix("Numbers are f, rounded. "+plot.Title, ". ")
	}
	plot.Marks = append(plot.Marks, m.current(scene.Current, cell))
	for i, end := range []grid.Cell{p.From, p.To} {
		plot.Marks = append(plot.Marks, plotting.Dots{
			At: []plotting.XY{m.centre(end.State())}, Ink: plotting.Class(1), Shape: plot.Legend[i].Shape, Finish: plotting.Badge, Size: 1.7,
			Grip: plotting.Grip{Kind: endGrip, Of: i, Cursor: plotting.Hand}, Describe: func(int) string { return [...]string{"start ", "goal "}[i] + writeCell(&end) },
		})
	}
	return plotting.Single(plot)
}

// isNumbered reports whether cells of so many ems show their f.
func (m *model) isNumbered(scene subject.Scene, cell float64) bool {
	return m.p.Size() <= mostDetailed && cell > numberedCell && scene.Look(scene.Current).Costed
}

// current rings a small cell, and outlines one whose number a ring would cross.
func (m *model) current(s search.State, cell float64) plotting.Mark {
	if cell > numberedCell {
		return plotting.Piece{Box: m.square(s), Rim: plotting.Stroke{Ink: subject.PathInk, Weight: 1.3}}
	}
	return plotting.Dots{At: []plotting.XY{m.centre(s)}, Ink: subject.PathInk, Finish: plotting.Ring, Size: max(2*cell, 1.5)}
}

// path keeps only the cells where it turns.
func (m *model) path(p search.Path) plotting.Curve {
	points := []plotting.XY{m.centre(p.From)}
	for i, move := range p.Moves {
		if i+1 == len(p.Moves) || p.Moves[i+1].Operator != move.Operator {
			points = append(points, m.centre(move.To))
		}
	}
	weight := 1.5
	if len(points) > mostDetailed {
		weight = 0.6
	}
	return plotting.Curve{Points: points, Stroke: plotting.Stroke{Ink: subject.PathInk, Weight: weight}}
}

// detail adds the lines between cells, the parent pointers, the path, the audit's faults and, in cells of enough ems, f.
func (m *model) detail(plot *plotting.Plot, scene subject.Scene, path plotting.Curve, cell float64) {
	width, height := float64(m.p.Width), float64(m.p.Height)
	lines := plotting.Segments{Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.5, Fade: 0.8}}
	for x := 1.0; x < width; x++ {
		lines.Ends = append(lines.Ends, plotting.XY{X: x}, plotting.XY{X: x, Y: height})
	}
	for y := 1.0; y < height; y++ {
		lines.Ends = append(lines.Ends, plotting.XY{Y: y}, plotting.XY{X: width, Y: y})
	}
	pointers := plotting.Segments{Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.5, Fade: 0.45}, Arrows: cell > 2}
	var numbers []plotting.Mark
	for i := range m.p.Size() {
		s := grid.Cell{X: i % m.p.Width, Y: i / m.p.Width}.State()
		known, at := scene.Look(s), m.centre(s)
		if known.HasParent {
			towards := r2.Sub(m.centre(known.Parent), at)
			pointers.Ends = append(pointers.Ends, r2.Add(at, r2.Scale(0.34, towards)), r2.Add(at, r2.Scale(0.66, towards)))
		}
		if known.Costed && cell > numberedCell && s != m.p.Start() && !m.p.IsGoal(s) {
			// In ems. The rest of the cell is for the point, and for the pointers between the numbers.
			const digitWidth, spare = 0.68, 1.4
			whole := len(strconv.Itoa(int(known.F)))
			text := number.ShowDigits(known.F, max(whole, min(int((cell-spare)/digitWidth), number.ScreenDigits)))
			numbers = append(numbers, plotting.Piece{Box: m.square(s), Text: text})
		}
	}
	if m.isNumbered(scene, cell) {
		path.Weight, path.Fade = 4, 0.65
	}
	plot.Marks = append(append(plot.Marks, lines, pointers, path), numbers...)
	if scene.Audit != nil && len(scene.Audit.Overestimated) > 0 {
		faults := plotting.Dots{Ink: subject.Fault, Size: 0.5}
		for _, s := range scene.Audit.Overestimated {
			faults.At = append(faults.At, r2.Add(m.centre(s), plotting.XY{X: -0.28, Y: -0.28}))
		}
		plot.Marks, plot.Legend = append(plot.Marks, faults), append(plot.Legend, plotting.Key{Text: "h > h*", Ink: subject.Fault})
	}
}
