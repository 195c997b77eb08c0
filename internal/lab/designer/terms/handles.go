package terms

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fit"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// handle is a point of a term that sets one of its parameters.
type handle struct {
	name  string
	param int
	at    plotting.XY
	// move sets the parameters for the handle to be at a place. least is the narrowest width that a hand can mean.
	move func(p []float64, to plotting.XY, least float64)
}

// sigmoidReach is how many times 1/slope from the centre a sigmoid's handle lies.
const sigmoidReach = 2

// handlesOf gives each parameter of a set a handle on the curve.
func handlesOf(t fuzzy.Term) []handle {
	if t.Shape == fuzzy.Points {
		return pointHandles(t)
	}
	var handles []handle
	grade, p := t.Func(), t.Params
	for i, name := range t.Shape.Params() {
		h := handle{name: name, param: i}
		switch role := fit.RoleOf(t.Shape, i); {
		case role == fit.Position:
			h.at.X, h.move = p[i], movePosition(t.Shape, i)
		case role == fit.Width:
			side := widthSide(t.Shape, i)
			h.at.X = p[i-1] + side*math.Abs(p[i])
			h.move = func(p []float64, to plotting.XY, least float64) {
				p[i] = number.Snap(max(least, (to.X-p[i-1])/side), least)
			}
		case role == fit.Slope:
			h.at.X = p[i-1] + sigmoidReach/p[i]
			h.move = func(p []float64, to plotting.XY, least float64) {
				offset := to.X - p[i-1]
				p[i] = threeDigits(sigmoidReach / math.Copysign(max(least, math.Abs(offset)), offset))
			}
		case t.Shape == fuzzy.Bell:
			// The grade is 0.9 where |(x − c)/width|^(2·slope) is 1/9.
			h.at.X = p[0] - math.Abs(p[1])*math.Pow(9, -0.5/p[2])
			h.move = func(p []float64, to plotting.XY, _ float64) {
				share := min(max((p[0]-to.X)/math.Abs(p[1]), 0.02), 0.98)
				p[2] = threeDigits(-math.Log(9) / (2 * math.Log(share)))
			}
		default:
			continue
		}
		h.at.Y = grade(h.at.X)
		if level, ok := cornerLevel(t.Shape, i); ok {
			h.at.Y = level * t.Scale()
		}
		handles = append(handles, h)
	}
	return handles
}

func threeDigits(x float64) float64 { return number.Snap(x, math.Abs(x)/100) }

// widthSide is where a width's handle lies, in widths from its centre.
func widthSide(shape fuzzy.Shape, param int) float64 {
	switch {
	case shape == fuzzy.TwoGaussians && param == 1:
		return -1
	case shape == fuzzy.Cosine:
		return 0.5
	case shape == fuzzy.Spike:
		return 0.1
	}
	return 1
}

// cornerLevel is the height of a corner, which on a vertical edge the grade cannot tell.
func cornerLevel(shape fuzzy.Shape, param int) (float64, bool) {
	var levels []float64
	switch shape {
	case fuzzy.Triangle:
		levels = []float64{0, 1, 0}
	case fuzzy.Trapezoid, fuzzy.PiShape:
		levels = []float64{0, 1, 1, 0}
	case fuzzy.SShape:
		levels = []float64{0, 1}
	case fuzzy.ZShape:
		levels = []float64{1, 0}
	case fuzzy.Rectangle, fuzzy.Step:
		levels = []float64{0.5, 0.5}
	default:
		return 0, false
	}
	return levels[param], true
}

func movePosition(shape fuzzy.Shape, i int) func(p []float64, to plotting.XY, least float64) {
	level, ordered := cornerLevel(shape, i)
	return func(p []float64, to plotting.XY, least float64) {
		if !ordered || shape == fuzzy.Step {
			if p[i] = to.X; (shape == fuzzy.Ramp || shape == fuzzy.Concave) && p[0] == p[1] {
				p[i] += least
			}
			return
		}
		// Of two handles in one place, the drag takes the one that is free to go its way.
		moved, way := i, 1
		if to.X < p[i] {
			way = -1
		}
		if twin := i + way; twin >= 0 && twin < len(p) && p[twin] == p[i] {
			if twinLevel, _ := cornerLevel(shape, twin); twinLevel == level {
				moved = twin
			}
		}
		p[moved] = between(p, moved, 1, to.X)
	}
}

// between keeps x between the neighbours of p[i], which lie a stride away.
func between(p []float64, i, stride int, x float64) float64 {
	if i-stride >= 0 {
		x = max(x, p[i-stride])
	}
	if i+stride < len(p) {
		x = min(x, p[i+stride])
	}
	return x
}

func pointHandles(t fuzzy.Term) []handle {
	var handles []handle
	for i := 0; i < len(t.Params); i += 2 {
		handles = append(handles, handle{
			name: fmt.Sprint("point ", i/2+1), param: i, at: plotting.XY{X: t.Params[i], Y: t.Params[i+1] * t.Scale()},
			move: func(p []float64, to plotting.XY, _ float64) {
				p[i], p[i+1] = between(p, i, 2, to.X), min(max(to.Y/t.Scale(), 0), 1)
			},
		})
	}
	return handles
}

// shifted moves a whole term along its axis.
func shifted(t fuzzy.Term, by float64) fuzzy.Term {
	t.Params = slices.Clone(t.Params)
	for i, p := range t.Params {
		if t.Shape.IsSet() && fit.RoleOf(t.Shape, i) == fit.Position || !t.Shape.IsSet() && i == len(t.Params)-1 {
			t.Params[i] = number.Sum(p, by)
		}
	}
	return t
}
