package plotting

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"aiviz/internal/number"
)

// Mesh is a surface seen in 3-D. It fills a bare plot. Values run row by row
// from the least Y, and a NaN leaves a hole.
type Mesh struct {
	Columns, Rows int
	Values        []float64
	X, Y, Z       Axis
	// Turn goes round the upright axis and Tilt above the floor, in degrees.
	Turn, Tilt float64
	// Pin marks the point at X, Y and Z, unless it is nil.
	Pin *[3]float64
}

// flattening is the height of the cube, as a share of its side.
const flattening = 0.62

// camera projects the cube from −½ to ½.
type camera struct {
	centre                             vg.Point
	size                               XY
	sinTurn, cosTurn, sinTilt, cosTilt float64
}

func (c camera) depth(x, y float64) float64 { return x*c.sinTurn + y*c.cosTurn }

func (c camera) at(x, y, z float64) vg.Point {
	across, up := x*c.cosTurn-y*c.sinTurn, c.depth(x, y)*c.sinTilt+flattening*z*c.cosTilt
	return c.centre.Add(vg.Point{X: vg.Length(across * c.size.X), Y: vg.Length(up * c.size.Y)})
}

func (a Axis) share(value float64) float64 {
	if a.Max == a.Min {
		return 0
	}
	return (value-a.Min)/(a.Max-a.Min) - 0.5
}

func (m Mesh) draw(p *pen) {
	c := camera{centre: centreOf(p.area).Add(vg.Point{Y: 0.6 * p.em()})}
	c.sinTurn, c.cosTurn = math.Sincos(m.Turn * math.Pi / 180)
	c.sinTilt, c.cosTilt = math.Sincos(m.Tilt * math.Pi / 180)
	// The size fits every turn, so that the surface does not breathe as it is turned.
	room := p.area.Size().Sub(vg.Point{X: 7 * p.em(), Y: 3.2 * p.em()})
	c.size.Y = max(1, float64(room.Y)/(math.Sqrt2*c.sinTilt+flattening*c.cosTilt))
	c.size.X = max(1, min(float64(room.X)/math.Sqrt2, 1.5*c.size.Y))
	c.size.Y = min(c.size.Y, 1.2*c.size.X)

	p.fillPoints(p.theme.Colour(Faint), []vg.Point{c.at(-.5, -.5, -.5), c.at(.5, -.5, -.5), c.at(.5, .5, -.5), c.at(-.5, .5, -.5)})
	m.drawAxes(p, c)
	m.drawFacets(p, c)
	if m.Pin != nil && !math.IsNaN(m.Pin[2]) {
		x, y := m.X.share(m.Pin[0]), m.Y.share(m.Pin[1])
		if top := c.at(x, y, m.Z.share(m.Pin[2])); max(math.Abs(x), math.Abs(y)) <= 0.5 && p.shows(top) {
			p.line(Stroke{Weight: 0.6, Dashed: true}, c.at(x, y, -0.5), top)
			p.stampOne(Dots{Finish: Knob, Size: 1.4}.marker(p, Foreground, Circle), top)
		}
	}
}

// drawFacets paints from the back, so that near facets hide far ones.
func (m Mesh) drawFacets(p *pen, c camera) {
	place := func(i int) (x, y float64) {
		return float64(i%m.Columns)/float64(m.Columns-1) - 0.5, float64(i/m.Columns)/float64(m.Rows-1) - 0.5
	}
	points, depths := make([]vg.Point, len(m.Values)), make([]float64, len(m.Values))
	var facets []int
	for i, value := range m.Values {
		x, y := place(i)
		points[i], depths[i] = c.at(x, y, m.Z.share(value)), c.depth(x, y)
		if i%m.Columns < m.Columns-1 && i/m.Columns < m.Rows-1 {
			facets = append(facets, i)
		}
	}
	slices.SortStableFunc(facets, func(a, b int) int { return cmp.Compare(depths[b], depths[a]) })
	scale := ColourScale{Min: m.Z.Min, Max: m.Z.Max}
	for _, i := range facets {
		above := i + m.Columns
		if mean := (m.Values[i] + m.Values[i+1] + m.Values[above] + m.Values[above+1]) / 4; !math.IsNaN(mean) {
			// The seams that smoothing leaves between facets serve as the mesh's lines.
			p.fillPoints(scale.At(mean), []vg.Point{points[i], points[i+1], points[above+1], points[above]})
		}
	}
}

// drawAxes labels the two near edges of the floor, and an upright at its leftmost corner.
func (m Mesh) drawAxes(p *pen, c camera) {
	edge, em := Stroke{Ink: Muted, Weight: 0.6}, p.em()
	var taken []vg.Rectangle
	write := func(ink Ink, text string, at, away vg.Point) {
		width := p.width(p.plain(ink), text)
		away = away.Scale(1 / max(length(away), 1e-9))
		place := nudge(boxAbout(at.Add(vg.Point{X: away.X * (width/2 + 0.6*em), Y: away.Y * 1.2 * em}), width, em), p.area)
		if !overlapsAny(taken, place) {
			taken = append(taken, grow(place, em/8))
			p.write(p.plain(ink), text, centreOf(place), alignCentre)
		}
	}
	label := func(axis Axis, from, to, away vg.Point) {
		p.line(edge, from, to)
		write(Foreground, axis.Label, from.Add(to).Scale(0.5), away)
		write(Muted, number.ShowDigits(axis.Min, 3), from.Add(to.Sub(from).Scale(0.05)), away)
		write(Muted, number.ShowDigits(axis.Max, 3), from.Add(to.Sub(from).Scale(0.95)), away)
	}
	floor := c.at(0, 0, -.5)
	nearY, nearX := math.Copysign(0.5, -c.cosTurn), math.Copysign(0.5, -c.sinTurn)
	label(m.X, c.at(-.5, nearY, -.5), c.at(.5, nearY, -.5), c.at(0, nearY, -.5).Sub(floor))
	label(m.Y, c.at(nearX, -.5, -.5), c.at(nearX, .5, -.5), c.at(nearX, 0, -.5).Sub(floor))
	leftX, leftY := math.Copysign(0.5, -c.cosTurn), math.Copysign(0.5, c.sinTurn)
	label(m.Z, c.at(leftX, leftY, -.5), c.at(leftX, leftY, .5), vg.Point{X: -1})
}
