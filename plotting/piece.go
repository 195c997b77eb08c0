package plotting

import "gonum.org/v1/plot/vg"

// Piece is a box in data coordinates, such as a tile or a disc. Its text grows with it, and is left out when it does not fit.
type Piece struct {
	Box  Window
	Text string
	// Shade is the share of Ink in its inside. At 0 it is see-through.
	Ink   Ink
	Shade float64
	// Rim outlines it, unless its Weight is 0.
	Rim Stroke
	// Largest bounds the text's size in ems; 0 means 1.
	Largest float64
	// Symbol lets the text shrink below the theme's size, as it is a picture and not read.
	Symbol bool
	// Name is shown when the pointer is on it.
	Name string
	Grip Grip
	Ease Ease
}

func (c Piece) draw(p *pen) {
	if c.Shade > 0 {
		p.fill(p.theme.Tint(c.Ink, c.Shade), c.Box.Corners())
	}
	if c.Rim.Weight > 0 {
		p.trace(append(c.Box.Corners(), c.Box.Min))
		p.stroke(c.Rim)
	}
	place := vg.Rectangle{Min: p.point(c.Box.Min), Max: p.point(c.Box.Max)}
	least := p.em()
	if c.Symbol {
		least = max(2, min(least, snap(0.9*place.Size().Y)))
	}
	if c.Text == "" || place.Size().Y < least || !p.shows(centreOf(place)) {
		return
	}
	fits := p.em() * 0.94 * place.Size().X / p.width(p.plain(Foreground), c.Text)
	if fits >= least {
		size := max(least, snap(min(fits, 0.7*place.Size().Y, p.em()*vg.Length(orOne(c.Largest)))))
		p.write(lettering{size: size}, c.Text, centreOf(place), alignCentre)
	}
}

func (c Piece) touch(on *placed, _ Theme, pointer vg.Point) (Hit, vg.Length) {
	at := on.data(pointer)
	if !c.Box.Contains(at) || c.Name == "" && c.Grip.Kind == 0 {
		return Hit{}, miss
	}
	return Hit{Grip: c.Grip, Anchor: at, Text: c.Name}, 1
}

func (c Piece) ease() Ease { return c.Ease }

func (c Piece) from(old Mark, t float64) Mark {
	if o, ok := old.(Piece); ok {
		c.Box = Window{Min: lerp(o.Box.Min, c.Box.Min, t), Max: lerp(o.Box.Max, c.Box.Max, t)}
	}
	return c
}
