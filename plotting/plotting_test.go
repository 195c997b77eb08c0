package plotting

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"
)

var small = image.Pt(640, 400)

func everyMark(at XY) []Mark {
	line := []XY{{}, at, {X: 1, Y: 1}}
	return []Mark{
		Curve{Points: line, Fill: 0.3, Name: "curve"}, Segments{Ends: line[:2], Arrows: true}, Guide{At: at.X},
		Boundary{A: at.X, B: 1, C: at.Y, Shade: 0.1}, Regions{Sites: line}, Dots{At: line}, Label{At: at, Text: "label"},
		Band{From: at.X, To: at.Y, Opacity: 0.1},
		Field{Columns: 2, Rows: 1, Values: []float64{at.X, at.Y}, Bounds: Window{Max: XY{X: 1, Y: 1}}, Scale: ColourScale{Min: at.X, Max: at.Y}},
	}
}

func TestWildRangesGiveFiniteWindows(t *testing.T) {
	wild := []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e308, -1e308, 1e17, 0, 1e-320, 1}
	screen := NewScreen()
	for _, lo := range wild {
		for _, hi := range wild {
			for _, size := range []image.Point{{X: 1, Y: 1}, {X: 200, Y: 150}} {
				axis := Axis{Min: lo, Max: hi}
				plot := Plot{X: axis, Y: axis, Equal: lo > 0, Marks: everyMark(XY{X: lo, Y: hi}), Scale: &ColourScale{Min: lo, Max: hi}}
				frame := screen.Draw(Single(plot), size, Light(), View{Pointer: &Pixel{X: 100, Y: 70}})
				if span := frame.Window(0).Span(); !(span.X > 0 && span.Y > 0) || math.IsInf(span.X+span.Y, 0) {
					t.Errorf("the range %v to %v became %v", lo, hi, frame.Window(0))
				}
			}
		}
	}
}

func TestTicksAreRoundAndDistinct(t *testing.T) {
	p := &pen{theme: Light()}
	for _, c := range []struct {
		lo, hi float64
		want   string
	}{
		{0, 1, "0 0.2 0.4 0.6 0.8 1"},
		{-1.2, 41.2, "0 10 20 30 40"},
		{-0.31, 0.31, "−0.2 0 0.2"},
		{1e9, 1e9 + 2, "1000000000 1000000001 1000000002"},
	} {
		var labels []string
		for _, tick := range p.ticks(Axis{}, c.lo, c.hi, 300, true) {
			labels = append(labels, tick.label)
		}
		if got := strings.Join(labels, " "); got != c.want {
			t.Errorf("ticks from %v to %v are %s, want %s", c.lo, c.hi, got, c.want)
		}
	}
}

func TestPixelsTurnBackIntoData(t *testing.T) {
	grip := Grip{Kind: 2, Cursor: Hand}
	dots := Dots{At: []XY{{X: 2, Y: 3}, {X: 7, Y: 1}}, Ink: Removed, Grip: grip}
	plot := Plot{X: Axis{Max: 10}, Y: Axis{Max: 4}, Equal: true, Marks: []Mark{dots}, Grip: Grip{Kind: 1}}
	frame := NewScreen().Draw(Single(plot), small, Light(), View{})

	at := frame.Pixel(0, dots.At[1])
	if got, want := frame.Image.RGBAAt(int(at.X), int(at.Y)), Light().Colour(Removed); got.R != want.R || got.G != want.G {
		t.Errorf("the dot's pixel is %v, want %v", got, want)
	}
	if back := frame.Data(0, at); math.Hypot(back.X-7, back.Y-1) > 1e-9 {
		t.Errorf("(7, 1) came back as %v", back)
	}
	if hit := frame.HitAt(Pixel{X: at.X + 3, Y: at.Y - 3}); hit.Grip != grip || hit.Index != 1 {
		t.Errorf("beside the dot: %+v", hit)
	}
	if hit := frame.HitAt(Pixel{X: at.X + 40, Y: at.Y}); hit.Grip.Kind != 1 {
		t.Errorf("away from the dot: %+v", hit)
	}
	unit := frame.Pixel(0, XY{X: 8, Y: 2})
	if math.Abs((unit.X-at.X)-(at.Y-unit.Y)) > 1e-6 {
		t.Errorf("a unit is %v pixels across and %v up", unit.X-at.X, at.Y-unit.Y)
	}
}

func TestCachedBackgroundFollowsWhatItDependsOn(t *testing.T) {
	layer := func(x float64) *Layer { return &Layer{Marks: []Mark{Dots{At: []XY{{X: x, Y: 0.5}}}}} }
	first := layer(0.2)
	screen := NewScreen()
	for i, c := range []struct {
		plot  Plot
		theme Theme
	}{
		{Plot{X: Axis{Max: 1}, Backdrop: first}, Light()},
		{Plot{X: Axis{Max: 1}, Backdrop: first, Title: "moves the axes"}, Light()},
		{Plot{X: Axis{Max: 1}, Backdrop: first, Title: "moves the axes"}, Dark()},
		{Plot{X: Axis{Max: 1}, Backdrop: layer(0.7), Title: "moves the axes"}, Dark()},
		{Plot{X: Axis{Max: 2}, Backdrop: first, Title: "another title"}, Dark()},
		{Plot{X: Axis{Max: 2}, Backdrop: first, Title: "only the title differs"}, Dark()},
	} {
		got := screen.Draw(Single(c.plot), small, c.theme, View{}).Image
		if want := NewScreen().Draw(Single(c.plot), small, c.theme, View{}).Image; !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("frame %d differs from the same figure drawn afresh", i)
		}
	}
}

// sizedRecorder notes what is drawn.
type sizedRecorder struct{ recorder.Canvas }

func (*sizedRecorder) Size() (vg.Length, vg.Length) { return 1024, 768 }

func texts(f Figure, theme Theme) (written []*recorder.FillString) {
	var canvas sizedRecorder
	Draw(&canvas, f, theme)
	for _, action := range canvas.Actions {
		if text, ok := action.(*recorder.FillString); ok {
			written = append(written, text)
		}
	}
	return written
}

func TestLabelsNeverOverlap(t *testing.T) {
	plot := Plot{X: Axis{Max: 1}, Y: Axis{Max: 1}}
	for _, at := range uniform(400, rand.New(rand.NewPCG(1, 1))) {
		plot.Marks = append(plot.Marks, Label{At: at, Text: "a label"})
	}
	var boxes []vg.Rectangle
	for _, text := range texts(Single(plot), Light()) {
		face := font.Face{Font: text.Font, Face: regularFace().Face}
		place := box(text.Point.X, text.Point.Y, text.Point.X+face.Width(text.String), text.Point.Y+text.Font.Size)
		if slices.ContainsFunc(boxes, func(other vg.Rectangle) bool { return overlap(other, place) }) {
			t.Fatalf("%q at %v overlaps other text", text.String, text.Point)
		}
		boxes = append(boxes, place)
	}
	if len(boxes) < 300 {
		t.Errorf("only %d texts were placed", len(boxes))
	}
}

func TestProjectorTextIsNeverSmall(t *testing.T) {
	long := slices.Repeat([]Line{{Text: strings.Repeat("0.123 + ", 30)}}, 40)
	for _, f := range []Figure{
		Sheet(Working{Title: "title", Lines: long, Code: []string{"a", "b"}, Current: 1}),
		Sheet(Table{Header: slices.Repeat([]string{"header"}, 30), Rows: [][]string{slices.Repeat([]string{"1"}, 30)}}),
		Single(Plot{Title: "title", X: Axis{Label: "x", Max: 1}, Marks: everyMark(XY{}), Legend: []Key{{Text: "key"}}}),
	} {
		written := texts(f, Projector(768))
		if len(written) == 0 {
			t.Error("nothing was written")
		}
		for _, text := range written {
			if text.Font.Size < 768.0/45 {
				t.Errorf("%q has size %v", text.String, text.Font.Size)
			}
		}
	}
}

func TestWrappingKeepsEveryCharacter(t *testing.T) {
	var r ruler
	l := lettering{size: 13}
	const text = "μ(17) = exp(−(17−33.123456)²/(2·4.123456²))·exp(−(17−33.123456)²) + 1 = 0.00033546"
	for _, width := range []vg.Length{80, 150, 300} {
		lines := r.wrap(l, text, width, "  ")
		if got, want := strings.ReplaceAll(strings.Join(lines, ""), " ", ""), strings.ReplaceAll(text, " ", ""); got != want {
			t.Errorf("at width %v the text became %q", width, lines)
		}
	}
}

func TestSVGKeepsUsersTextAsText(t *testing.T) {
	var out bytes.Buffer
	plot := Plot{Title: "<b>ő & μ₁\x07</b>", X: Axis{Max: 1}, Y: Axis{Max: 1}, Marks: everyMark(XY{X: 0.5, Y: 0.5})}
	if err := Export(&out, SVG, Single(plot), small, Dark()); err != nil {
		t.Fatal(err)
	}
	var content strings.Builder
	for decoder := xml.NewDecoder(&out); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if text, ok := token.(xml.CharData); ok {
			content.Write(text)
		}
	}
	if want := "<b>ő & μ₁ </b>"; !strings.Contains(content.String(), want) {
		t.Errorf("the picture's text lacks %q", want)
	}
}

func TestSVGHasOnlyValidColours(t *testing.T) {
	corners := []XY{{}, {X: 1}, {Y: 1}}
	plot := Plot{X: Axis{Max: 1}, Y: Axis{Max: 1}, Marks: []Mark{
		Polygon{Corners: corners}, Wash{}, Band{To: 0.5}, Dots{At: corners, Finish: Ring, Fade: 1},
		Curve{Points: corners, Stroke: Stroke{Fade: 0.999}},
	}}
	var out bytes.Buffer
	if err := Export(&out, SVG, Single(plot), small, Light()); err != nil {
		t.Fatal(err)
	}
	colours := regexp.MustCompile(`(?:fill|stroke):#([^;"]*)`).FindAllStringSubmatch(out.String(), -1)
	if len(colours) == 0 {
		t.Error("the picture has no colours")
	}
	for _, colour := range colours {
		if len(colour[1]) != len("rrggbb") {
			t.Errorf("the picture has %s", colour[0])
		}
	}
}

func TestATableScrollsFromItsFirstRowToItsLast(t *testing.T) {
	table := Table{Header: []string{"row"}, Current: 70}
	for i := range 100 {
		table.Rows = append(table.Rows, []string{strconv.Itoa(i)})
	}
	at := func(scroll int) *Frame { return NewScreen().Draw(Sheet(table), small, Light(), View{Scroll: scroll}) }
	end := at(0).MaxScroll
	if bytes.Equal(at(end-1).Image.Pix, at(end).Image.Pix) {
		t.Errorf("the last of %d notches moves nothing", end)
	}
	if !bytes.Equal(at(end).Image.Pix, at(end+1).Image.Pix) {
		t.Errorf("rows lie beyond the last of %d notches", end)
	}
	start, scrolled := at(0).MinScroll, at(at(0).MinScroll)
	table.Current = 0
	if start >= 0 || !bytes.Equal(scrolled.Image.Pix, at(0).Image.Pix) {
		t.Errorf("%d notches do not lead back to the first row", start)
	}
}

func TestBetweenMovesOnlyEasedMarks(t *testing.T) {
	figure := func(x float64) Figure {
		return Single(Plot{Marks: []Mark{Dots{At: []XY{{X: x}}, Ease: 1}, Dots{At: []XY{{X: x}}}}})
	}
	marks := Between(figure(0), figure(10), 0.5).Plots[0].Marks
	if eased, plain := marks[0].(Dots).At[0].X, marks[1].(Dots).At[0].X; eased != 5 || plain != 10 {
		t.Errorf("halfway, the eased dot is at %v and the other at %v; want 5 and 10", eased, plain)
	}
}
