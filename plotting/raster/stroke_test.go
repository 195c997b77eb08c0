package raster

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/plot/vg"
)

func distanceToSegment(p, a, b point) float64 {
	along, t := b.minus(a), 0.0
	if a != b {
		t = min(max(p.minus(a).dot(along)/along.dot(along), 0), 1)
	}
	return p.minus(a.plus(along.scaled(t))).length()
}

// A closed line with round joins is exactly the points within half its width.
func TestThickLoopsHaveNoHolesOrSpikes(t *testing.T) {
	random, c := rand.New(rand.NewPCG(1, 2)), New()
	for trial := range 150 {
		width, stride := 2+random.Float64()*40, []float64{1, 10, 100, 400}[trial%4]
		corners := []point{{random.Float64() * testWidth, random.Float64() * testHeight}}
		for range 1 + random.IntN(8) {
			next := corners[len(corners)-1].plus(point{random.NormFloat64(), random.NormFloat64()}.scaled(stride))
			if len(corners) > 1 && random.IntN(4) == 0 {
				next = corners[random.IntN(len(corners))]
			}
			corners = append(corners, next)
		}
		var path vg.Path
		for _, p := range corners {
			path.Line(pt(p.x, testHeight-p.y))
		}
		img := drawOn(c, func(c *Canvas) {
			c.SetLineWidth(vg.Length(width))
			c.Stroke(closed(path))
		})
		for i := range testWidth * testHeight {
			centre, distance := point{float64(i%testWidth) + 0.5, float64(i/testWidth) + 0.5}, math.Inf(1)
			for j, p := range corners {
				distance = min(distance, distanceToSegment(centre, p, corners[(j+1)%len(corners)]))
			}
			if red := img.Pix[4*i]; distance < width/2-0.8 && red > 8 || distance > width/2+0.8 && red < 247 {
				t.Fatalf("%v at width %v: pixel %v is %v from the line and has value %d", corners, width, centre, distance, red)
			}
		}
	}
}

func TestTranslucentLineIsPaintedOnceWhereItCrossesItself(t *testing.T) {
	img := drawn(func(c *Canvas) {
		c.SetColor(paleRed)
		c.SetLineWidth(10)
		c.Stroke(through(20, 75, 180, 75, 100, 140, 100, 10))
	})
	if crossing, plain := img.RGBAAt(100, 75), img.RGBAAt(40, 75); crossing != plain || plain.B != 255-paleRed.A {
		t.Errorf("the crossing is %v and the line %v", crossing, plain)
	}
}

func TestThinLinesHaveTheirTrueWeightAtAnyAngle(t *testing.T) {
	const length = 70
	for angle := 0.0; angle < 2*math.Pi; angle += 0.07 {
		sin, cos := math.Sincos(angle)
		img := drawn(func(c *Canvas) { c.Stroke(through(100.2, 75.3, 100.2+length*cos, 75.3+length*sin)) })
		area := 0.0
		for i := 0; i < len(img.Pix); i += 4 {
			area += 1 - float64(img.Pix[i])/255
		}
		if math.Abs(area/length-1) > 0.03 {
			t.Errorf("at angle %.2f, a line of width 1 is %.3f wide", angle, area/length)
		}
	}
}
