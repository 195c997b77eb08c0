package raster

import (
	"image/color"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/plot/vg"
)

func fillThenStroke(c vg.Canvas, marker Marker, at vg.Point) {
	path := make(vg.Path, 0, len(marker.Outline)+2)
	path.Move(at.Add(marker.Outline[0]))
	for _, corner := range marker.Outline[1:] {
		path.Line(at.Add(corner))
	}
	path.Close()
	c.SetColor(marker.Fill)
	c.Fill(path)
	c.SetColor(marker.Edge)
	c.SetLineWidth(marker.EdgeWidth)
	c.Stroke(path)
}

func TestStampIsFillThenStroke(t *testing.T) {
	markers := []Marker{
		disc(3.5, blue),
		{[]vg.Point{pt(-6, -4), pt(7, -4), pt(0, 9)}, paleRed, blue, 1.5},
		{Outline: disc(9, blue).Outline, Edge: paleRed, EdgeWidth: 3},
		disc(2*maxCachedReach, color.NRGBA{G: 200, A: 5}),
	}
	for name, test := range map[string]struct {
		grid, turn float64
		levels     int
	}{
		"on the phases": {phasesAcross, 0, 5},
		// An eighth of a pixel each way is up to 45 levels at one edge, and edges overlap.
		"anywhere": {1000, 0, 90},
		"turned":   {1000, 0.4, 90},
	} {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(5, 6))
			coordinate := func() float64 { return float64(random.IntN(230*int(test.grid)))/test.grid - 15 }
			var at []vg.Point
			var kind []uint16
			for i := range 400 {
				at, kind = append(at, pt(coordinate(), coordinate())), append(kind, uint16(i%3))
			}
			kind[200] = 3
			requireWithin(t, drawn(func(c *Canvas) {
				c.Rotate(test.turn)
				c.Stamp(markers, at, kind)
			}), drawn(func(c *Canvas) {
				c.Rotate(test.turn)
				for i := range at {
					fillThenStroke(c, markers[kind[i]], at[i])
				}
			}), test.levels)
		})
	}
}

func TestStampSeesAMarkerChangedInPlace(t *testing.T) {
	c, markers := New(), []Marker{disc(5, blue)}
	stamp := func(c *Canvas) { c.Stamp(markers, []vg.Point{pt(50, 50)}, nil) }
	for _, change := range []func(*Marker){
		func(*Marker) {},
		func(m *Marker) { m.Outline[3].Y = 20 },
		func(m *Marker) { m.Fill = paleRed },
		func(m *Marker) { m.Edge, m.EdgeWidth = blue, 1 },
		func(m *Marker) { m.EdgeWidth = 3 },
	} {
		change(&markers[0])
		requireWithin(t, drawOn(c, stamp), drawn(stamp), 0)
	}
}

func TestCachesAndQueueStayBounded(t *testing.T) {
	face, at := faceOf(t, bold, 1), make([]vg.Point, 2*maxQueued)
	drawn(func(c *Canvas) {
		const sizes = 400
		for i := range sizes {
			c.Stamp([]Marker{disc(100+float64(i)/sizes, blue)}, at[:1], nil)
			face.Font.Size = 110 + vg.Length(i)/sizes
			for j := range 8 {
				c.FillString(face, pt(float64(j%4)/4, float64(j/4)/2), "W")
			}
		}
		c.Stamp([]Marker{disc(1, blue)}, at, nil)
		if sheets, sets, queued := len(c.markers.sheets), len(c.text.sets), len(c.queue.bands[4].sprites); sheets >= sizes || sets >= sizes || queued > maxQueued {
			t.Errorf("%d markers, %d text sizes and %d sprites are held", sheets, sets, queued)
		}
	})
}
