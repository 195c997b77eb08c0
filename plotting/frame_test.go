package plotting

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
)

// A scene gives a different figure for each frame.
type scene struct {
	name   string
	figure func(frame int) Figure
}

// variants is how many frames of data a scene cycles through, so that making data is not timed.
const variants = 4

func cycle(name string, marks func(random *rand.Rand) []Mark) scene {
	var figures []Figure
	return scene{name, func(frame int) Figure {
		for len(figures) < variants {
			random := rand.New(rand.NewPCG(uint64(len(figures)), 1))
			figures = append(figures, Single(Plot{X: Axis{Label: "x", Max: 1}, Y: Axis{Label: "y", Max: 1}, Marks: marks(random)}))
		}
		return figures[frame%variants]
	}}
}

func uniform(n int, random *rand.Rand) []XY {
	points := make([]XY, n)
	for i := range points {
		points[i] = XY{X: random.Float64(), Y: random.Float64()}
	}
	return points
}

func scenes() []scene {
	const threePoints = 0.75 // of the light theme's marker
	dots := func(n int) func(*rand.Rand) []Mark {
		return func(random *rand.Rand) []Mark {
			return []Mark{Dots{At: uniform(n, random), Ink: Class(0), Size: threePoints}}
		}
	}
	return []scene{
		cycle("curves", func(random *rand.Rand) (marks []Mark) {
			for c := range 7 {
				centre, points := (float64(c)+0.3+0.4*random.Float64())/7, make([]XY, 200)
				for i := range points {
					x := float64(i) / 199
					points[i] = XY{X: x, Y: 0.95 * math.Exp(-(x-centre)*(x-centre)/(2*0.07*0.07))}
				}
				marks = append(marks, Curve{Points: points, Stroke: Stroke{Ink: Class(c), Weight: 1.5}, Fill: 0.25})
			}
			return marks
		}),
		cycle("points10k", dots(10_000)),
		cycle("points100k", dots(100_000)),
		cycle("tour", func(random *rand.Rand) []Mark {
			cities := uniform(1000, random)
			for i := 1; i < len(cities); i++ {
				nearest := slices.MinFunc(cities[i:], func(a, b XY) int {
					return int(math.Copysign(1, r2.Norm2(r2.Sub(a, cities[i-1]))-r2.Norm2(r2.Sub(b, cities[i-1]))))
				})
				cities[i], cities[slices.Index(cities, nearest)] = nearest, cities[i]
			}
			return []Mark{Curve{Points: append(cities, cities[0]), Stroke: Stroke{Ink: Class(0)}}, Dots{At: cities, Size: threePoints}}
		}),
		cycle("field", func(random *rand.Rand) []Mark {
			phase, values := random.Float64(), make([]float64, 100*100)
			for i := range values {
				values[i] = math.Sin(float64(i%100)/9+phase) * math.Cos(float64(i/100)/7)
			}
			return []Mark{Field{Columns: 100, Rows: 100, Values: values, Bounds: Window{Max: XY{X: 1, Y: 1}}, Scale: ColourScale{Min: -1, Max: 1}}}
		}),
	}
}

var fullHD = image.Pt(1920, 1080)

// stockFrame draws through the same plotters on gonum/plot's own raster canvas.
func stockFrame(f Figure, size image.Point) image.Image {
	canvas := vgimg.NewWith(vgimg.UseWH(vg.Length(size.X), vg.Length(size.Y)), vgimg.UseDPI(72))
	Draw(canvas, f, Light())
	return canvas.Image()
}

func BenchmarkFrame(b *testing.B) {
	for _, s := range scenes() {
		s.figure(0)
		b.Run(s.name+"/fast", func(b *testing.B) {
			screen := NewScreen()
			for frame := 0; b.Loop(); frame++ {
				screen.Draw(s.figure(frame), fullHD, Light(), View{})
			}
		})
		b.Run(s.name+"/stock", func(b *testing.B) {
			for frame := 0; b.Loop(); frame++ {
				stockFrame(s.figure(frame), fullHD)
			}
		})
	}
}

// difference is the mean difference of two pictures' channels, of 255, and the share of pixels that differ plainly.
func difference(a, b image.Image) (mean, plain float64) {
	size := a.Bounds().Size()
	for y := range size.Y {
		for x := range size.X {
			ar, ag, ab, _ := a.At(x, y).RGBA()
			br, bg, bb, _ := b.At(x, y).RGBA()
			d := (math.Abs(float64(ar)-float64(br)) + math.Abs(float64(ag)-float64(bg)) + math.Abs(float64(ab)-float64(bb))) / (3 * 257)
			if mean += d; d > 64 {
				plain++
			}
		}
	}
	pixels := float64(size.X * size.Y)
	return mean / pixels, plain / pixels
}

func TestFastPictureIsCloseToStock(t *testing.T) {
	for _, s := range scenes() {
		t.Run(s.name, func(t *testing.T) {
			screen := NewScreen()
			other := screen.Draw(s.figure(0), fullHD, Light(), View{}).Image
			// The second frame comes from the cached background.
			fast, stock := screen.Draw(s.figure(1), fullHD, Light(), View{}).Image, stockFrame(s.figure(1), fullHD)
			mean, plain := difference(fast, stock)
			if mean > 2.5 || plain > 0.001 {
				t.Errorf("mean difference %.2f of 255, and %.3f%% of pixels differ plainly", mean, 100*plain)
			}
			if apart, _ := difference(other, stock); apart < 4*mean {
				t.Errorf("another frame differs by only %.2f, against %.2f, so the comparison shows nothing", apart, mean)
			}
		})
	}
}
