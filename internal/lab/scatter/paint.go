package scatter

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Tool is what the left button does to the points. The right one always erases.
type Tool int

// The tools.
const (
	Brush Tool = iota
	// Pen adds a point with a click, and moves one with a drag.
	Pen
	Eraser
)

// Field declares the tool as a setting.
func (t *Tool) Field() setting.Field {
	return setting.OneOf(t, "tool", setting.Named("brush", Brush), setting.Named("add, move", Pen), setting.Named("eraser", Eraser)).
		Doc("Tool", "What the left button does to the points. The right button erases.").OnlyView()
}

// Hint says how to use the tool.
func (t Tool) Hint() string {
	return [...]string{
		Brush:  "Drag to paint points; the right button erases.",
		Pen:    "Click to add a point, drag to move one; the right button erases.",
		Eraser: "Drag over points to erase them.",
	}[t]
}

// The grips of this package. A lab numbers its own from FirstFreeGrip.
const (
	canvasGrip = iota + 1
	pointGrip
	FirstFreeGrip
)

// Sizes in pixels.
const (
	brushSpread  = 13
	brushSpacing = 7
	eraserRadius = 18
)

// Canvas is Plot, open to painting if the data is flat.
func (s *Space) Canvas(also ...plotting.XY) plotting.Plot {
	plot := s.Plot(also...)
	if s.Flat() {
		plot.Grip = plotting.Grip{Kind: canvasGrip, Cursor: plotting.Crosshair}
	}
	return plot
}

// Dots are the rows, as the tool can touch them.
func (s *Space) Dots(tool Tool) plotting.Dots {
	dots := plotting.Dots{At: s.XY(), Ink: plotting.Muted, Size: plotting.SizeFor(s.Len()), Describe: s.Describe}
	if s.Flat() && tool == Pen {
		dots.Grip = plotting.Grip{Kind: pointGrip, Cursor: plotting.Hand}
	}
	return dots
}

// Paint applies a gesture on the Canvas or the Dots. New points get the named class, if the data has classes.
func (s *Space) Paint(g lab.Gesture, tool Tool, class string) lab.Edit {
	data := s.Data
	switch {
	case g.Secondary || tool == Eraser:
		data = s.erased(g)
	case g.Grip.Kind == pointGrip && g.Moved():
		data = data.Moved(g.Index, s.inUnits([]plotting.XY{g.Target()}).At(0))
	case g.Grip.Kind == canvasGrip && tool == Pen:
		data = data.Added(s.inUnits([]plotting.XY{g.Pointer()}), class)
	case g.Grip.Kind == canvasGrip:
		data = data.Added(s.inUnits(s.spray(g)), class)
	}
	if data == s.Data {
		return lab.Edit{}
	}
	return lab.Restart(s.with(data))
}

func (s *Space) with(data *lesson.Data) lesson.Lesson {
	l := s.Framed()
	l.Data = data
	return l
}

// Framed is the lesson with its axes pinned where they are, ready for an edit by hand.
func (s *Space) Framed() lesson.Lesson {
	if !s.takesFrame() {
		return s.lesson
	}
	return s.settings.Frame.Keep(s.lesson, s.view().window)
}

// Pin gives an edited lesson the axes of a plot that shows more than the data, unless they were pinned already.
func (s *Space) Pin(l lesson.Lesson, shown plotting.Plot) lesson.Lesson {
	if !s.takesFrame() {
		return l
	}
	return s.settings.Frame.Keep(l, plotting.Window{Min: plotting.XY{X: shown.X.Min, Y: shown.Y.Min}, Max: plotting.XY{X: shown.X.Max, Y: shown.Y.Max}})
}

// Pinned reports whether the lesson's frame decides the axes.
func (s *Space) Pinned() bool { return s.takesFrame() && len(s.settings.Frame) > 0 }

func (s *Space) takesFrame() bool { return s.Flat() && !s.isScaled() }

func (s *Space) inUnits(xy []plotting.XY) points.Set {
	set := points.Set{Dim: 2}
	for _, p := range xy {
		set.Values = append(set.Values, p.X, p.Y)
	}
	return s.Unscale(set)
}

// spray puts one point under a click, and scatters more along a drag. The same path gives the same points.
func (s *Space) spray(g lab.Gesture) []plotting.XY {
	random := rand.New(rand.NewPCG(s.lesson.Seed, uint64(s.Len())))
	sprayed := []plotting.XY{g.Round(g.Path[0])}
	fine := lab.Gesture{Pixel: r2.Scale(0.1, g.Pixel)}
	for _, at := range g.Along(brushSpacing)[1:] {
		offset := plotting.XY{X: random.NormFloat64() * g.Pixel.X, Y: random.NormFloat64() * g.Pixel.Y}
		sprayed = append(sprayed, fine.Round(r2.Add(at, r2.Scale(brushSpread, offset))))
	}
	return sprayed
}

func (s *Space) erased(g lab.Gesture) *lesson.Data {
	xy := s.XY()
	if g.Grip.Kind == pointGrip && !g.Moved() {
		return s.Data.Without(func(i int) bool { return i == g.Index })
	}
	stops := g.Along(eraserRadius / 2)
	// Each stop is filed under the squares that it can reach, so a point is compared with only a few.
	squareOf := func(p plotting.XY) image.Point {
		return image.Pt(int(math.Floor((p.X-stops[0].X)/g.Pixel.X/eraserRadius)), int(math.Floor((p.Y-stops[0].Y)/g.Pixel.Y/eraserRadius)))
	}
	near := map[image.Point][]plotting.XY{}
	for _, at := range stops {
		for i := range 9 {
			square := squareOf(at).Add(image.Pt(i%3-1, i/3-1))
			near[square] = append(near[square], at)
		}
	}
	return s.Data.Without(func(i int) bool {
		return slices.ContainsFunc(near[squareOf(xy[i])], func(at plotting.XY) bool { return g.Pixels(at, xy[i]) <= eraserRadius })
	})
}
