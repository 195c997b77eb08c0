package plotting

// Polygon is a filled shape.
type Polygon struct {
	Corners []XY
	Stroke
	// Fill is the opacity of its inside.
	Fill float64
}

func (g Polygon) draw(p *pen) {
	if len(g.Corners) < 3 {
		return
	}
	p.fill(p.theme.translucent(g.Ink, g.Fill), g.Corners)
	p.trace(g.Corners)
	p.trace([]XY{g.Corners[len(g.Corners)-1], g.Corners[0]})
	p.stroke(g.Stroke)
}

// Band tints the strip between two values of x, or all but that strip.
type Band struct {
	From, To float64
	Outside  bool
	Ink      Ink
	Opacity  float64
}

func (b Band) draw(p *pen) {
	strips := [][2]float64{{b.From, b.To}}
	if b.Outside {
		strips = [][2]float64{{min(b.From, p.window.Min.X), b.From}, {b.To, max(b.To, p.window.Max.X)}}
	}
	for _, s := range strips {
		strip := Window{Min: XY{X: s[0], Y: p.window.Min.Y}, Max: XY{X: s[1], Y: p.window.Max.Y}}
		p.fill(p.theme.translucent(b.Ink, b.Opacity), strip.Corners())
	}
}

// Wash tints a whole plot. With the Paper ink it dims what was drawn before.
type Wash struct {
	Ink     Ink
	Opacity float64
}

func (w Wash) draw(p *pen) { p.fillBox(p.theme.translucent(w.Ink, w.Opacity), p.area) }
