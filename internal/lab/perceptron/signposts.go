package perceptron

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/plotting"
)

// signposts name the lines of inequalities, each by an arrow towards the side that satisfies it.
type signposts struct {
	// shown is about what equal axes make of the window, and em the size of the text in its units.
	shown plotting.Window
	em    float64
	// taken are the places to keep away from.
	taken []plotting.XY
	lines []plotting.Boundary
	names []string
}

func newSignposts(window plotting.Window, room plotting.Room, journey []plotting.XY) *signposts {
	const marginsAcross, marginsUp, mostTaken = 5.5, 5.8, 100
	area := plotting.XY{X: max(1, room.Width-marginsAcross), Y: max(1, room.Height-marginsUp)}
	em := window.Span().X / min(area.X, area.Y)
	half := r2.Scale(em/2, area)
	s := &signposts{shown: plotting.Window{Min: r2.Scale(-1, half), Max: half}.Shift(centreOf(window)), em: em}
	for i := 0; i < len(journey); i += 1 + len(journey)/mostTaken {
		s.taken = append(s.taken, journey[i])
	}
	return s
}

func (s *signposts) add(line plotting.Boundary, name string) {
	size := math.Hypot(line.A, line.B)
	line.A, line.B, line.C = line.A/size, line.B/size, line.C/size
	s.lines, s.names = append(s.lines, line), append(s.names, name)
}

func (s *signposts) marks() (marks []plotting.Mark) {
	for i, line := range s.lines {
		normal := plotting.XY{X: line.A, Y: line.B}
		foot := s.clearestFoot(i)
		tip := s.tipAt(foot, normal)
		s.taken = append(s.taken, foot, s.nameAt(foot, normal))
		marks = append(marks,
			plotting.Segments{Ends: []plotting.XY{foot, tip}, Stroke: plotting.Stroke{Ink: line.Ink, Weight: 0.7}, Arrows: true},
			plotting.Label{At: tip, Text: s.names[i], Ink: line.Ink, Toward: normal})
	}
	return marks
}

func (s *signposts) tipAt(foot, normal plotting.XY) plotting.XY {
	return r2.Add(foot, r2.Scale(1.3*s.em, normal))
}

// nameAt is about where the middle of a name falls, beyond its arrow.
func (s *signposts) nameAt(foot, normal plotting.XY) plotting.XY {
	return r2.Add(foot, plotting.XY{X: 3.6 * s.em * normal.X, Y: 2.4 * s.em * normal.Y})
}

// clearestFoot is the place on a line where its arrow and name are farthest from the edges and from all else.
func (s *signposts) clearestFoot(i int) (best plotting.XY) {
	const tries = 24
	line, centre := s.lines[i], centreOf(s.shown)
	normal := plotting.XY{X: line.A, Y: line.B}
	nearest := r2.Sub(centre, r2.Scale(r2.Dot(normal, centre)+line.C, normal))
	stride, most := r2.Scale(r2.Norm(s.shown.Span())/(2*tries), plotting.XY{X: line.B, Y: -line.A}), math.Inf(-1)
	for k := -tries; k <= tries; k++ {
		foot := r2.Add(nearest, r2.Scale(float64(k), stride))
		if room := min(s.clearance(foot, i, 0), s.clearance(s.tipAt(foot, normal), i, 0), s.clearance(s.nameAt(foot, normal), i, 1.2*s.em)); room > most {
			best, most = foot, room
		}
	}
	return best
}

// clearance is the distance from a level stroke of some half width to the nearest thing but its own line.
func (s *signposts) clearance(at plotting.XY, own int, half float64) float64 {
	least := min(at.X-half-s.shown.Min.X, s.shown.Max.X-at.X-half, at.Y-s.shown.Min.Y, s.shown.Max.Y-at.Y)
	for i, line := range s.lines {
		if i != own {
			least = min(least, math.Abs(line.A*at.X+line.B*at.Y+line.C)-half*math.Abs(line.A))
		}
	}
	for _, other := range s.taken {
		least = min(least, math.Hypot(max(0, math.Abs(other.X-at.X)-half), other.Y-at.Y)-s.em)
	}
	return least
}
