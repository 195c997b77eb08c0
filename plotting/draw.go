package plotting

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Draw draws a figure on any gonum canvas, taking one point as one pixel.
func Draw(c vg.CanvasSizer, f Figure, theme Theme) {
	sheet := draw.New(c).Rectangle
	p := &pen{canvas: c, theme: theme}
	p.fillBox(theme.Colour(Paper), sheet)
	plots := p.place(f, sheet, View{})
	p.drawBackground(plots)
	p.drawForeground(f, plots, sheet, View{})
}

// drawBackground draws what stays the same while a run plays.
func (p *pen) drawBackground(plots []placed) {
	for i := range plots {
		marks := []Mark{axes{&plots[i]}}
		if layer := plots[i].Backdrop; layer != nil {
			marks = append(marks, layer.Marks...)
		}
		p.drawMarks(&plots[i], marks)
	}
}

// drawForeground draws the rest, and returns the frame that describes the picture.
func (p *pen) drawForeground(f Figure, plots []placed, sheet vg.Rectangle, view View) *Frame {
	p.scroll, p.minScroll, p.maxScroll, p.buttons = view.Scroll, 0, f.MaxScroll, nil
	for i := range plots {
		first := len(p.buttons)
		p.drawMarks(&plots[i], append([]Mark{heading{&plots[i]}}, plots[i].Marks...))
		for b := first; b < len(p.buttons); b++ {
			if p.buttons[b].Plot = i; plots[i].Inert {
				p.buttons[b].Control, p.buttons[b].Grip = "", Grip{}
			}
		}
	}
	frame := &Frame{plots: plots, sheet: sheet, theme: p.theme, buttons: p.buttons, MinScroll: p.minScroll, MaxScroll: p.maxScroll}
	p.drawPointing(frame, view)
	if view.Pointer != nil {
		frame.Hover = frame.HitAt(*view.Pointer)
		p.drawHover(frame, frame.Hover)
	}
	return frame
}

// drawMarks draws marks on a placed plot, as the plotters of a gonum plot.
func (p *pen) drawMarks(on *placed, marks []Mark) {
	gonum := plot.New()
	gonum.BackgroundColor = nil
	// The axes are a plotter too, which keeps the data area the same for every layer.
	gonum.HideAxes()
	gonum.X.Padding, gonum.Y.Padding = 0, 0
	gonum.X.Min, gonum.X.Max = on.window.Min.X, on.window.Max.X
	gonum.Y.Min, gonum.Y.Max = on.window.Min.Y, on.window.Max.Y
	for _, m := range marks {
		gonum.Add(plotter{mark: m, pen: p})
	}
	p.taken, p.labels = p.taken[:0], p.labels[:0]
	gonum.Draw(draw.Canvas{Canvas: p.canvas, Rectangle: on.area})
	p.drawLabels()
}

// plotter makes a mark a gonum plotter.
type plotter struct {
	mark Mark
	pen  *pen
}

var _ plot.Plotter = plotter{}

func (m plotter) Plot(c draw.Canvas, p *plot.Plot) {
	m.pen.mapping = newMapping(c.Rectangle, Window{Min: XY{X: p.X.Min, Y: p.Y.Min}, Max: XY{X: p.X.Max, Y: p.Y.Max}})
	m.mark.draw(m.pen)
}
