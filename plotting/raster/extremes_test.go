package raster

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/plot/vg"
)

func TestFarPointsDrawAsNearOnesDo(t *testing.T) {
	face := faceOf(t, regular, 14)
	for name, draw := range map[string]func(c *Canvas, far float64){
		"ray":        func(c *Canvas, far float64) { c.Stroke(through(20, 20, 20+far, 20+far/2)) },
		"ray inward": func(c *Canvas, far float64) { c.Stroke(through(20-far, 20+far, 20, 20)) },
		"level line": func(c *Canvas, far float64) { c.Stroke(through(-far, 20, far, 20)) },
		"wedge":      func(c *Canvas, far float64) { c.Fill(through(50, 50, 50+far, 50, 50+far, 50+far)) },
		"surround":   func(c *Canvas, far float64) { c.Fill(through(-far, -far, far, -far, 0, far)) },
		"rectangle":  func(c *Canvas, far float64) { c.Fill(rectangleAt(-far, 30, far, far).Path()) },
		"dashes": func(c *Canvas, far float64) {
			c.SetLineDash([]vg.Length{3, 2}, 0)
			c.Stroke(through(20, 20, far, 20))
		},
		"out of sight": func(c *Canvas, far float64) {
			c.Fill(through(far, 10, 2*far, 70, far, 140))
			c.Stamp([]Marker{disc(4, blue)}, []vg.Point{pt(far+50, 50), pt(50, 50-far)}, nil)
			c.FillString(face, pt(far+50, 50), "far")
			c.DrawImage(rectangleAt(far, 0, 2*far, 100), checks(2, 2))
		},
	} {
		t.Run(name, func(t *testing.T) {
			want := drawn(func(c *Canvas) { draw(c, 1000) })
			for _, far := range []float64{1 << 26, 1 << 32, 1e30, 1e140} {
				requireWithin(t, drawn(func(c *Canvas) { draw(c, far) }), want, 5)
			}
		})
	}
}

func TestPointsThatAreNotFiniteAreLeftOut(t *testing.T) {
	for _, bad := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		requireWithin(t, drawn(func(c *Canvas) {
			c.Stroke(through(10, 10, 50, 40, 70, bad, 90, 40, 150, 10))
			c.Fill(through(bad, 0, 10, 90, 90, 140, bad, bad, 150, 90))
			c.Stamp([]Marker{disc(4, blue)}, []vg.Point{pt(bad, 50)}, nil)
		}), drawn(func(c *Canvas) {
			c.Stroke(append(through(10, 10, 50, 40), through(90, 40, 150, 10)...))
			c.Fill(through(10, 90, 90, 140, 150, 90))
		}), 0)
	}
}

// Whatever it is given, a canvas returns, and draws the next frame as a new one would.
func TestOddNumbersDoNoHarm(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	odd := []float64{0, 0, 1, 0.01, 1e-9, 1e-300, 32, testWidth, testHeight, 1e5, 1 << 31, 1e30, math.MaxFloat64, math.Inf(1), math.NaN()}
	number := func() float64 {
		if random.IntN(3) > 0 {
			return random.Float64()*260 - 30
		}
		return odd[random.IntN(len(odd))] * float64(1-2*random.IntN(2))
	}
	length := func() vg.Length { return vg.Length(number()) }
	place := func() vg.Point { return pt(number(), number()) }
	path := func() (p vg.Path) {
		for range random.IntN(7) {
			p = append(p, vg.PathComp{
				Type: random.IntN(6), Pos: place(), Control: []vg.Point{place(), place()}[:random.IntN(3)],
				Radius: length(), Start: number(), Angle: number(),
			})
		}
		return p
	}
	c, face, scene := New(), faceOf(t, regular, 1), everything(t)
	operations := []func(){
		c.Push, c.Pop,
		func() { c.Fill(path()) },
		func() { c.Fill(vg.Rectangle{Min: place(), Max: place()}.Path()) },
		func() { c.Stroke(path()) },
		func() { c.SetLineWidth(length()); c.Stroke(path()) },
		func() { c.SetLineDash([]vg.Length{length(), length()}[:random.IntN(3)], length()); c.Stroke(path()) },
		func() { c.Translate(place()) },
		func() { c.Rotate(number()) },
		func() { c.Scale(number()/100, number()/100) },
		func() { face.Font.Size = length(); c.FillString(face, place(), "g \x00\xff\n漢") },
		func() { c.DrawImage(vg.Rectangle{Min: place(), Max: place()}, checks(random.IntN(4), 3)) },
		func() {
			marker := Marker{[]vg.Point{place(), place(), place()}[:random.IntN(4)], blue, paleRed, length()}
			c.Stamp([]Marker{marker}, []vg.Point{place(), place(), place()}, []uint16{0, 1}[:random.IntN(3)])
		},
	}
	sizes := []image.Point{{0, 0}, {0, 9}, {9, 0}, {1, 1}, {7, 33}, {64, 64}, {testWidth, testHeight}}
	for range 3000 {
		c.Reset(image.NewRGBA(image.Rectangle{Max: sizes[random.IntN(len(sizes))]}))
		for range 8 {
			operations[random.IntN(len(operations))]()
		}
	}
	requireWithin(t, drawOn(c, scene), drawn(scene), 0)
}
