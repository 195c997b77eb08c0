package raster

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
)

const screenWidth, screenHeight = 1920, 1080

// scene draws a frame whose data depend on its number.
type scene func(c vg.Canvas, frame int)

func scatter(n int) []vg.Point {
	random, points := rand.New(rand.NewPCG(9, 10)), make([]vg.Point, n)
	for i := range points {
		points[i] = pt(random.Float64()*screenWidth, random.Float64()*screenHeight)
	}
	return points
}

func pathOf(points []vg.Point) (path vg.Path) {
	path.Move(points[0])
	for _, p := range points[1:] {
		path.Line(p)
	}
	return path
}

func drift(c vg.Canvas, frame int) { c.Translate(pt(float64(frame%50)*0.13, float64(frame%31)*0.11)) }

func curves() scene {
	var paths []vg.Path
	for term := range 7 {
		points := make([]vg.Point, 200)
		for i := range points {
			z := (float64(i)/199 - float64(term)/6) / 0.08
			points[i] = pt(float64(i)/199*screenWidth, 20+1000*math.Exp(-z*z/2))
		}
		paths = append(paths, pathOf(append(points, pt(screenWidth, 20), pt(0, 20))))
	}
	return func(c vg.Canvas, frame int) {
		drift(c, frame)
		c.SetLineWidth(3)
		for _, path := range paths {
			c.SetColor(paleRed)
			c.Fill(path)
			c.SetColor(blue)
			c.Stroke(path[:200])
		}
	}
}

func dots(points []vg.Point) scene {
	const radius = 3
	markers := []Marker{disc(radius, blue)}
	return func(c vg.Canvas, frame int) {
		drift(c, frame)
		if fast, ok := c.(*Canvas); ok {
			fast.Stamp(markers, points, nil)
			return
		}
		c.SetColor(blue)
		for _, p := range points {
			c.Fill(vg.Path{{Type: vg.ArcComp, Pos: p, Radius: radius, Angle: 2 * math.Pi}})
		}
	}
}

func line(path vg.Path) scene {
	return func(c vg.Canvas, frame int) {
		drift(c, frame)
		c.SetLineWidth(2)
		c.Stroke(path)
	}
}

func nearestNeighbourTour(n int) scene {
	cities := scatter(n)
	for i := 1; i < n; i++ {
		for j := i + 1; j < n; j++ {
			if a, b := cities[j].Sub(cities[i-1]), cities[i].Sub(cities[i-1]); a.Dot(a) < b.Dot(b) {
				cities[i], cities[j] = cities[j], cities[i]
			}
		}
	}
	route, markers := line(closed(pathOf(cities))), dots(cities)
	return func(c vg.Canvas, frame int) {
		route(c, frame)
		markers(c, 0)
	}
}

// stripTour visits the cities back and forth, in strips.
func stripTour(n int) scene {
	cities := scatter(n)
	order := func(p vg.Point) float64 {
		strip := math.Floor(float64(p.Y) / 8)
		return 2*strip*screenWidth + (1-2*math.Mod(strip, 2))*float64(p.X)
	}
	slices.SortFunc(cities, func(a, b vg.Point) int { return cmp.Compare(order(a), order(b)) })
	return line(pathOf(cities))
}

func mesh(side int) scene {
	var path vg.Path
	node := func(i, j int) vg.Point {
		x, y := float64(i)/float64(side), float64(j)/float64(side)
		return pt(screenWidth*x+20*math.Sin(9*y), screenHeight*y+20*math.Sin(7*x))
	}
	for k := range side * side {
		i, j := k%side, k/side
		path = append(path, pathOf([]vg.Point{node(i, j), node(i+1, j)})...)
		path = append(path, pathOf([]vg.Point{node(i, j), node(i, j+1)})...)
	}
	return line(path)
}

func field(cells *image.NRGBA) scene {
	return func(c vg.Canvas, frame int) {
		cells.Pix[0] = uint8(frame)
		c.DrawImage(rectangleAt(0, 0, screenWidth, screenHeight), cells)
	}
}

func page(b *testing.B) scene {
	face, text := faceOf(b, regular, 18), strings.Repeat("w₁ = 0.3 + 0.1·(−1), so the weight is now 0.2 here", 2)
	return func(c vg.Canvas, frame int) {
		drift(c, frame)
		for row := range 20 {
			c.FillString(face, pt(20, float64(20+50*row)), text)
		}
	}
}

// BenchmarkCanvas times whole frames, the background included.
func BenchmarkCanvas(b *testing.B) {
	for _, test := range []struct {
		name      string
		draw      scene
		withStock bool
	}{
		{"curves", curves(), true},
		{"points10k", dots(scatter(10_000)), true},
		{"points100k", dots(scatter(100_000)), true},
		{"tour", nearestNeighbourTour(1000), true},
		{"field", field(checks(100, 100)), true},
		{"field480", field(checks(480, 270)), true},
		{"text", page(b), true},
		{"mesh", mesh(50), true},
		{"tour100k", stripTour(100_000), false},
		{"tangle10k", line(pathOf(scatter(10_000))), false},
		{"tangle100k", line(pathOf(scatter(100_000))), false},
	} {
		b.Run(test.name+"/fast", func(b *testing.B) {
			b.ReportAllocs()
			c, img := New(), image.NewRGBA(image.Rect(0, 0, screenWidth, screenHeight))
			for frame := 0; b.Loop(); frame++ {
				c.Reset(img)
				c.Clear(color.White)
				test.draw(c, frame)
				c.Flush()
			}
		})
		if test.withStock {
			b.Run(test.name+"/stock", func(b *testing.B) {
				for frame := 0; b.Loop(); frame++ {
					test.draw(stock(screenWidth, screenHeight), frame)
				}
			})
		}
	}
}
