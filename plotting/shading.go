package plotting

import (
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
)

// Shading tints each place of a plot in the ink of the class that scores highest there, more
// deeply as its lead nears 1. It covers whatever the plot shows, so it stays sharp under zoom.
type Shading struct {
	Classes int
	// Score fills in each class's score at a place. It is asked at about Samples places, and
	// the scores between them are interpolated.
	Score   func(at XY, scores []float64)
	Samples int
}

func (s Shading) draw(p *pen) {
	size := p.area.Size()
	if s.Classes < 2 || size.X < 2 || size.Y < 2 {
		return
	}
	pixels := float64(size.X * size.Y)
	spacing := max(3, math.Sqrt(pixels/float64(max(s.Samples, 1))))
	columns, rows := int(float64(size.X)/spacing)+1, int(float64(size.Y)/spacing)+1
	stride := (columns + 1) * s.Classes
	scores := make([]float64, (rows+1)*stride)
	for i := range (rows + 1) * (columns + 1) {
		across, down := vg.Length(i%(columns+1))/vg.Length(columns), vg.Length(i/(columns+1))/vg.Length(rows)
		s.Score(p.data(vg.Point{X: p.area.Min.X + across*size.X, Y: p.area.Max.Y - down*size.Y}), scores[i*s.Classes:][:s.Classes])
	}
	inks := make([]color.NRGBA, s.Classes)
	for c := range inks {
		inks[c] = p.theme.Colour(Class(c))
	}
	const mostCells = 90_000
	fine := max(1, min(int(spacing), int(math.Sqrt(mostCells/float64(columns*rows)))))
	cells, line := image.NewNRGBA(image.Rect(0, 0, columns*fine, rows*fine)), make([]float64, stride)
	for y := range rows * fine {
		above, share := scores[y/fine*stride:], (float64(y%fine)+0.5)/float64(fine)
		for i := range line {
			line[i] = above[i] + share*(above[i+stride]-above[i])
		}
		for column := range columns {
			for x := range fine {
				if class, lead := leader(line[column*s.Classes:], s.Classes, (float64(x)+0.5)/float64(fine)); lead > 0 {
					ink := inks[class]
					ink.A = uint8(26 + 50*min(lead, 1))
					cells.SetNRGBA(column*fine+x, y, ink)
				}
			}
		}
	}
	p.canvas.DrawImage(p.area, cells)
}

// leader finds the best class a share of the way from one set of scores to the next.
func leader(scores []float64, classes int, share float64) (class int, lead float64) {
	best, second := math.Inf(-1), math.Inf(-1)
	for c := range classes {
		if score := scores[c] + share*(scores[c+classes]-scores[c]); score > best {
			class, best, second = c, score, best
		} else if score > second {
			second = score
		}
	}
	return class, best - second
}
