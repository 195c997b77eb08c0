package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"runtime"
	"testing"

	"gonum.org/v1/plot/vg"
)

func TestPicturesAreCloseToVgimg(t *testing.T) {
	zigzag := through(10, 10, 60.3, 130, 90, 20.6, 150, 120, 190, 100)
	var curved, ring vg.Path
	curved.Move(pt(10, 20))
	curved.QuadTo(pt(40, 190), pt(90, 60))
	curved.CubeTo(pt(120, -30), pt(150, 200), pt(190, 30))
	ring.Arc(pt(100, 75), 60, 0, 2*math.Pi)
	ring.Close()
	ring.Move(pt(130, 75))
	ring.Arc(pt(100, 75), 30, 0, -2*math.Pi)
	fill := func(path vg.Path) func(vg.Canvas) { return func(c vg.Canvas) { c.Fill(path) } }
	stroke := func(path vg.Path, width vg.Length, dashes ...vg.Length) func(vg.Canvas) {
		return func(c vg.Canvas) {
			c.SetLineWidth(width)
			c.SetLineDash(dashes, 3)
			c.Stroke(path)
		}
	}
	text := func(ttf []byte, size vg.Length, angle float64) func(vg.Canvas) {
		return func(c vg.Canvas) {
			c.Translate(pt(40, 10))
			c.Rotate(angle)
			c.FillString(faceOf(t, ttf, size), pt(0, 0), "μ(x) ≤ 0.5")
		}
	}
	for _, test := range []struct {
		name  string
		draw  func(vg.Canvas)
		share float64
	}{
		{"polygon", fill(zigzag), 0.01},
		{"polygon past every side", fill(through(-90, 70, 100, 190, 300, 60, 110, -40)), 0.01},
		{"star", fill(through(20, 90, 180, 90, 50, 10, 100, 140, 150, 10)), 0.01},
		{"rectangle", fill(rectangleAt(10.3, 20.6, 150.5, 99.2).Path()), 0.01},
		{"rectangle within a column", fill(rectangleAt(10.25, 20.5, 10.75, 99).Path()), 0.02},
		{"curves", fill(curved), 0.01},
		{"ring", fill(ring), 0.01},
		{"thin line", stroke(zigzag, 1), 0.06},
		{"thick line", stroke(zigzag, 9), 0.02},
		{"curved line", stroke(curved, 3), 0.04},
		{"circles", stroke(ring, 3), 0.04},
		{"dashes", stroke(zigzag, 3, 9, 4, 2, 4), 0.04},
		{"odd dashes from outside", stroke(through(-333, 20, 190, 130), 3, 7), 0.04},
		{"text", text(regular, 24, 0), 0.07},
		{"bold text", text(bold, 24, 0), 0.07},
		{"upright text", text(regular, 24, math.Pi/2), 0.07},
		{"huge text", text(regular, 190, 0), 0.03},
		{"saved state", func(c vg.Canvas) {
			c.SetLineWidth(4)
			c.SetLineDash([]vg.Length{12, 5}, 0)
			c.Push()
			c.SetColor(blue)
			c.SetLineWidth(1)
			c.SetLineDash([]vg.Length{1, 2}, 0)
			c.Translate(pt(90, 5))
			c.Rotate(0.6)
			c.Scale(0.5, 0.8)
			c.Fill(zigzag)
			c.Pop()
			c.Stroke(zigzag)
		}, 0.02},
	} {
		t.Run(test.name, func(t *testing.T) {
			reference := stock(testWidth, testHeight)
			reference.SetColor(paleRed)
			test.draw(reference)
			got := drawn(func(c *Canvas) {
				c.SetColor(paleRed)
				test.draw(c)
			})
			worst, share := difference(got, reference.Image().(*image.RGBA))
			if !(share <= test.share) || worst > 50 {
				t.Errorf("off by up to %d, and by %.4f of the ink; want at most 50 and %v", worst, share, test.share)
			}
		})
	}
}

func TestScaleAppliesToWidthsAndDashes(t *testing.T) {
	line := func(scale, unit float64) *image.RGBA {
		return drawn(func(c *Canvas) {
			c.Scale(scale, scale)
			c.SetLineWidth(vg.Length(3 * unit))
			c.SetLineDash([]vg.Length{vg.Length(5 * unit)}, vg.Length(unit))
			c.Stroke(through(5*unit, 5*unit, 90*unit, 60*unit))
		})
	}
	requireWithin(t, line(2, 1), line(1, 2), 0)
}

// everything returns a drawing that uses each kind of command.
func everything(t *testing.T) func(*Canvas) {
	face, cells := faceOf(t, regular, 20), checks(7, 5)
	shape := closed(through(-20, 10, 100, 170, 230, 40, 90, 60))
	bar := rectangleAt(-5, 30.5, 400, 70.2).Path()
	markers, at := []Marker{disc(6, paleRed)}, []vg.Point{pt(1, 1), pt(100, 86), pt(201, 149)}
	var ink color.Color = paleRed
	return func(c *Canvas) {
		c.DrawImage(rectangleAt(-10, -10, 250, 160), cells)
		c.SetColor(ink)
		c.Fill(shape)
		c.Fill(bar)
		c.Push()
		c.SetLineDash([]vg.Length{4, 2}, 0)
		c.Stroke(shape)
		c.Pop()
		c.Stamp(markers, at, nil)
		c.FillString(face, pt(-4, 140), "Past both sides of the image")
	}
}

func TestPixelsDependOnNeitherCoresNorCaches(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	scene, reused := everything(t), New()
	want := drawn(scene)
	for cores := 1; cores < 9; cores++ {
		runtime.GOMAXPROCS(cores)
		requireWithin(t, drawOn(reused, scene), want, 0)
		reused.Scale(3, 3)
		reused.Push()
	}
}

func TestSubImageIsDrawnInPlace(t *testing.T) {
	got, want := image.NewRGBA(image.Rect(0, 0, 260, 200)), image.NewRGBA(image.Rect(0, 0, 260, 200))
	window := image.Rect(0, 0, testWidth, testHeight).Add(image.Pt(13, 21))
	draw.Draw(want, window, drawn(everything(t)), image.Point{}, draw.Src)
	c := New()
	c.Reset(got.SubImage(window).(*image.RGBA))
	c.Clear(color.White)
	everything(t)(c)
	c.Reset(nil)
	requireWithin(t, got, want, 0)
}

func TestSteadyFramesDoNotAllocate(t *testing.T) {
	scene, c := everything(t), New()
	img := drawOn(c, scene)
	if n := testing.AllocsPerRun(5, func() { c.Reset(img); scene(c); c.Flush() }); n > 0 {
		t.Errorf("a frame makes %v allocations", n)
	}
}
