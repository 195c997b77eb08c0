package layers

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/internal/number"
	"aiviz/plotting"
)

// line is a first-layer unit's weights, the bias first. It fires where w₀ + w₁x₁ + w₂x₂ ≥ 0.
type line [3]float64

// tidy drops the residue of binary arithmetic from a short decimal.
func tidy(x float64) float64 { return number.Snap(x, 1e-10) + 0 }

// through is the line that fires to the left of the way from a to b.
func through(a, b plotting.XY) line {
	return line{tidy(r2.Cross(a, b)), tidy(a.Y - b.Y), tidy(b.X - a.X)}
}

func (l line) normal() plotting.XY { return plotting.XY{X: l[1], Y: l[2]} }

func (l line) opposite() line { return line{0 - l[0], 0 - l[1], 0 - l[2]} }

// distance is positive on the firing side.
func (l line) distance(p plotting.XY) float64 {
	return (l[0] + r2.Dot(l.normal(), p)) / r2.Norm(l.normal())
}

// hair is the distance within which a point is on a line.
const hair = 1e-8

// polygon is a ring of corners.
type polygon []plotting.XY

func box(w plotting.Window) polygon { return w.Corners() }

func (p polygon) side(i int) (from, to plotting.XY) { return p[i], p[(i+1)%len(p)] }

// area is negative when the corners run clockwise.
func (p polygon) area() (area float64) {
	for i := range p {
		area += r2.Cross(p.side(i)) / 2
	}
	return area
}

// middle lies inside a convex polygon.
func (p polygon) middle() (middle plotting.XY) {
	for _, corner := range p {
		middle = r2.Add(middle, r2.Scale(1/float64(len(p)), corner))
	}
	return middle
}

// holds counts crossings, so where sides cross, what is enclosed twice is outside.
func (p polygon) holds(at plotting.XY) (inside bool) {
	for i := range p {
		if a, b := p.side(i); (a.Y > at.Y) != (b.Y > at.Y) && at.X < a.X+(at.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
	}
	return inside
}

// lines run along the sides, and fire inwards.
func (p polygon) lines() []line {
	lines := make([]line, len(p))
	for i := range p {
		if lines[i] = through(p.side(i)); p.area() < 0 {
			lines[i] = lines[i].opposite()
		}
	}
	return lines
}

// reaches reports whether some of the polygon lies clearly on a line's firing side.
func (p polygon) reaches(l line) bool {
	return slices.ContainsFunc(p, func(corner plotting.XY) bool { return l.distance(corner) > hair })
}

func (p polygon) cutBy(l line) bool {
	return l.normal() != plotting.XY{} && p.reaches(l) && p.reaches(l.opposite())
}

// clip is the part of a convex polygon, or of a segment, on a line's firing side.
func (p polygon) clip(l line) (part polygon) {
	for i := range p {
		a, b := p.side(i)
		da, db := l.distance(a), l.distance(b)
		if da >= -hair {
			part = append(part, a)
		}
		if min(da, db) < -hair && max(da, db) > hair {
			part = append(part, r2.Add(a, r2.Scale(da/(da-db), r2.Sub(b, a))))
		}
	}
	return part
}

// restsOn reports whether a side of a convex polygon lies along a line.
func (p polygon) restsOn(l line) bool {
	for i := range p {
		if a, b := p.side(i); max(math.Abs(l.distance(a)), math.Abs(l.distance(b))) <= 2*hair {
			return true
		}
	}
	return false
}

// cells are what the lines cut a window into. No unit of any layer changes its output within one.
func cells(w plotting.Window, lines []line) []polygon {
	all := []polygon{box(w)}
	for _, l := range lines {
		for i, cell := range all {
			if cell.cutBy(l) {
				all[i] = cell.clip(l)
				all = append(all, cell.clip(l.opposite()))
			}
		}
	}
	return all
}

// piece is a convex part of a polygon. For each side of the polygon, signs has 1 if the
// piece needs its unit on, −1 if it needs it off, and 0 if that line does not bound the piece.
type piece struct {
	corners polygon
	signs   []float64
}

// pieces cuts the polygon up along its own sides, so the first layer needs no further lines.
func (p polygon) pieces() []piece {
	const far = 2 * farthest
	plane := piece{box(plotting.Window{Min: plotting.XY{X: -far, Y: -far}, Max: plotting.XY{X: far, Y: far}}), make([]float64, len(p))}
	sides := make([]polygon, len(p))
	for i := range p {
		a, b := p.side(i)
		sides[i] = polygon{a, b}
	}
	return p.split(plane, p.lines(), sides)
}

// split divides a cell until no side passes through it. sides holds what the cell has of each.
func (p polygon) split(cell piece, lines []line, sides []polygon) (pieces []piece) {
	for i, l := range lines {
		if len(sides[i]) == 0 || !cell.corners.cutBy(l) {
			continue
		}
		for sign, half := range [...]line{l, l.opposite()} {
			part, within := piece{cell.corners.clip(half), slices.Clone(cell.signs)}, make([]polygon, len(sides))
			part.signs[i] = float64(1 - 2*sign)
			for j, side := range sides {
				if side.reaches(half) {
					within[j] = side.clip(half)
				}
			}
			pieces = append(pieces, p.split(part, lines, within)...)
		}
		return pieces
	}
	if !p.holds(cell.corners.middle()) {
		return nil
	}
	for i, l := range lines {
		if !cell.corners.restsOn(l) {
			cell.signs[i] = 0
		}
	}
	return []piece{cell}
}
