package plotting

import (
	"slices"

	"gonum.org/v1/plot/vg"

	"aiviz/internal/number"
)

// Cursor is the pointer's look over something that can be touched.
type Cursor int

// The cursors.
const (
	Arrow Cursor = iota
	Hand
	Crosshair
	Sideways
	UpDown
)

// Grip says that a mark can be touched, and tells the figure's maker which it
// was. The zero Grip cannot be touched.
type Grip struct {
	// Kind and Of mean whatever the figure's maker likes. Kind must not be 0.
	Kind, Of int
	Cursor   Cursor
}

// Hit is what lies under the pointer.
type Hit struct {
	// Found is false off the plots.
	Found bool
	Plot  int
	Grip  Grip
	// Index tells the dots of a mark apart.
	Index int
	// Anchor is the thing's own position, which is near the pointer's but not the same.
	Anchor XY
	Text   string
	// Control is the key of the control that edits a tile.
	Control string
	// ring is the radius of the halo to draw round Anchor. A tile has its box instead.
	ring vg.Length
	box  vg.Rectangle
}

// LooksLike reports whether hovering over either gives the same picture.
func (h Hit) LooksLike(other Hit) bool {
	return h == other || h.unmarked() && other.unmarked()
}

func (h Hit) unmarked() bool { return h.Text == "" && h.ring == 0 && h.Control == "" }

// toucher is a mark that can be pointed at.
type toucher interface {
	// touch returns what of the mark is nearest to the pointer, and its
	// distance as a share of the mark's reach: over 1 is a miss.
	touch(on *placed, theme Theme, pointer vg.Point) (Hit, vg.Length)
}

const miss = vg.Length(2)

// HitAt finds what is under a pixel: the topmost mark that can be gripped, or
// else the plot's own grip together with the topmost mark that has a name.
func (f *Frame) HitAt(p Pixel) Hit {
	pointer := f.point(p)
	for _, b := range f.buttons {
		if within(b.box, pointer) {
			return b
		}
	}
	for i := len(f.plots) - 1; i >= 0; i-- {
		on := &f.plots[i]
		reach := vg.Length(2 * f.theme.Marker)
		if !within(on.cell, pointer) || !within(grow(on.area, reach), pointer) {
			continue
		}
		if hit := on.hitAt(f.theme, pointer); !on.Bare || on.Roams || hit.Grip.Kind != 0 || hit.Text != "" {
			if hit.Found, hit.Plot = true, i; on.Inert {
				hit.Grip = Grip{}
			}
			return hit
		}
	}
	return Hit{}
}

func (on *placed) hitAt(theme Theme, pointer vg.Point) Hit {
	marks := on.Marks
	if on.Backdrop != nil {
		marks = slices.Concat(on.Backdrop.Marks, marks)
	}
	var gripped, named Hit
	nearest := miss
	for _, m := range slices.Backward(marks) {
		t, ok := m.(toucher)
		if !ok {
			continue
		}
		switch hit, distance := t.touch(on, theme, pointer); {
		case distance > 1:
		// A mark lower down wins only if it is a dot, and clearly the one that is meant.
		case hit.Grip.Kind != 0 && (nearest == miss || hit.ring > 0 && (gripped.ring == 0 || distance < nearest-0.3)):
			gripped, nearest = hit, distance
		case named.Text == "":
			named = hit
		}
	}
	if nearest != miss {
		return gripped
	}
	named.Grip, named.Index = on.Grip, 0
	return named
}

func (d Dots) touch(on *placed, theme Theme, pointer vg.Point) (Hit, vg.Length) {
	if d.Describe == nil && d.Grip.Kind == 0 {
		return Hit{}, miss
	}
	reach := d.radius(theme) + vg.Length(1.5*theme.Marker)
	best, nearest := -1, reach*reach
	for i, at := range d.At {
		point := on.point(at)
		if offset := point.Sub(pointer); offset.Dot(offset) <= nearest && on.shows(point) {
			best, nearest = i, offset.Dot(offset)
		}
	}
	if best < 0 {
		return Hit{}, miss
	}
	hit := Hit{Grip: d.Grip, Index: best, Anchor: d.At[best], ring: reach}
	if d.Describe != nil {
		hit.Text = d.Describe(best)
	}
	return hit, length(on.point(hit.Anchor).Sub(pointer)) / reach
}

// nearestOn finds the point of a polyline that is nearest to the pointer, and its distance as a share of the reach.
func nearestOn(on *placed, theme Theme, line []XY, pointer vg.Point) (XY, vg.Length) {
	var best XY
	nearest := miss
	for i := 1; i < len(line); i++ {
		a := on.point(line[i-1])
		along := on.point(line[i]).Sub(a)
		t := min(1, max(0, pointer.Sub(a).Dot(along)/(along.Dot(along)+1e-12)))
		if d := length(a.Add(along.Scale(t)).Sub(pointer)) / vg.Length(1.8*theme.Marker); d < nearest {
			best, nearest = lerp(line[i-1], line[i], float64(t)), d
		}
	}
	return best, nearest
}

func (c Curve) touch(on *placed, theme Theme, pointer vg.Point) (Hit, vg.Length) {
	if c.Name == "" {
		return Hit{}, miss
	}
	at, distance := nearestOn(on, theme, c.Points, pointer)
	text := c.Name
	if !on.Bare { // A diagram's coordinates mean nothing.
		text += " (" + number.ShowDigits(at.X, 3) + ", " + number.ShowDigits(at.Y, 3) + ")"
	}
	return Hit{Grip: c.Grip, Anchor: at, Text: text}, distance
}

func (g Guide) touch(on *placed, theme Theme, pointer vg.Point) (Hit, vg.Length) {
	at, distance := nearestOn(on, theme, g.ends(on.window), pointer)
	return Hit{Grip: g.Grip, Anchor: at, Text: g.Name}, distance
}

func (f Field) touch(on *placed, _ Theme, pointer vg.Point) (Hit, vg.Length) {
	at := on.data(pointer)
	i, inside := f.cellAt(at)
	if !inside || f.Describe == nil {
		return Hit{}, miss
	}
	return Hit{Grip: f.Grip, Index: i, Anchor: at, Text: f.Describe(i)}, 1
}
