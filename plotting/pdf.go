package plotting

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
	stdfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// WritePDF writes a figure to a page, with sizes in points. gonum's own PDF
// canvas garbles all but ASCII, so this one embeds the font for real text.
func WritePDF(w io.Writer, size image.Point, theme Theme, pages ...Figure) error {
	c := &pdfCanvas{size: size, doc: fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: float64(size.X), Ht: float64(size.Y)}})}
	// With no clock and no chance in it, the same figure always gives the same file.
	c.doc.SetCatalogSort(true)
	c.doc.SetCreationDate(time.Unix(0, 0).UTC())
	c.doc.SetModificationDate(time.Unix(0, 0).UTC())
	c.doc.AddUTF8FontFromBytes("DejaVu", "", FontFile(false))
	c.doc.AddUTF8FontFromBytes("DejaVu", "B", FontFile(true))
	c.doc.SetLineJoinStyle("round")
	for _, page := range pages {
		c.doc.AddPage()
		Draw(c, page, theme)
	}
	return c.doc.Output(w)
}

// pdfCanvas is a vg.Canvas. PDF's own coordinates are already vg's.
type pdfCanvas struct {
	doc    *fpdf.Fpdf
	size   image.Point
	colour color.NRGBA
	images int
}

func (c *pdfCanvas) Size() (x, y vg.Length) { return vg.Length(c.size.X), vg.Length(c.size.Y) }

func (c *pdfCanvas) transform(a, b, cc, d, x, y float64) {
	c.doc.RawWriteStr(fmt.Sprintf("%.5f %.5f %.5f %.5f %.2f %.2f cm", a, b, cc, d, x, y))
}

func (c *pdfCanvas) Push()                    { c.doc.RawWriteStr("q") }
func (c *pdfCanvas) Pop()                     { c.doc.RawWriteStr("Q") }
func (c *pdfCanvas) Translate(by vg.Point)    { c.transform(1, 0, 0, 1, float64(by.X), float64(by.Y)) }
func (c *pdfCanvas) Scale(x, y float64)       { c.transform(x, 0, 0, y, 0, 0) }
func (c *pdfCanvas) SetLineWidth(w vg.Length) { c.doc.SetLineWidth(float64(w)) }
func (c *pdfCanvas) Fill(p vg.Path)           { c.paint(p, "f") }

// Stroke draws nothing at a width of 0, where PDF would draw a hairline.
func (c *pdfCanvas) Stroke(p vg.Path) {
	if c.doc.GetLineWidth() > 0 {
		c.paint(p, "S")
	}
}

func (c *pdfCanvas) Rotate(angle float64) {
	sin, cos := math.Sincos(angle)
	c.transform(cos, sin, -sin, cos, 0, 0)
}

func (c *pdfCanvas) SetLineDash(dashes []vg.Length, offset vg.Length) {
	lengths := make([]float64, len(dashes))
	for i, d := range dashes {
		lengths[i] = float64(d)
	}
	c.doc.SetDashPattern(lengths, float64(offset))
}

func (c *pdfCanvas) SetColor(colour color.Color) {
	c.colour = color.NRGBAModel.Convert(colour).(color.NRGBA)
	r, g, b := int(c.colour.R), int(c.colour.G), int(c.colour.B)
	c.doc.SetFillColor(r, g, b)
	c.doc.SetDrawColor(r, g, b)
	c.doc.SetTextColor(r, g, b)
	c.doc.SetAlpha(float64(c.colour.A)/255, "Normal")
}

// paint needs only straight lines, which is all that marks draw.
func (c *pdfCanvas) paint(path vg.Path, operator string) {
	var text strings.Builder
	for _, part := range path {
		switch part.Type {
		case vg.MoveComp:
			fmt.Fprintf(&text, "%.2f %.2f m ", part.Pos.X, part.Pos.Y)
		case vg.LineComp:
			fmt.Fprintf(&text, "%.2f %.2f l ", part.Pos.X, part.Pos.Y)
		case vg.CloseComp:
			text.WriteString("h ")
		}
	}
	if text.Len() > 0 && c.colour.A > 0 {
		c.doc.RawWriteStr(text.String() + operator)
	}
}

func (c *pdfCanvas) FillString(face font.Face, at vg.Point, text string) {
	style := ""
	if face.Font.Weight == stdfont.WeightBold {
		style = "B"
	}
	c.doc.SetFont("DejaVu", style, float64(face.Font.Size))
	// The library's fonts end with the basic plane.
	c.doc.Text(float64(at.X), float64(c.size.Y)-float64(at.Y), strings.Map(func(r rune) rune {
		if r > 0xffff {
			return '\ufffd'
		}
		return r
	}, text))
}

func (c *pdfCanvas) DrawImage(place vg.Rectangle, picture image.Image) {
	var encoded bytes.Buffer
	c.doc.SetError(png.Encode(&encoded, picture))
	c.images++
	name, options := fmt.Sprint(c.images), fpdf.ImageOptions{ImageType: "png", AllowNegativePosition: true}
	c.doc.RegisterImageOptionsReader(name, options, &encoded)
	c.doc.SetAlpha(1, "Normal")
	c.doc.ImageOptions(name, float64(place.Min.X), float64(c.size.Y)-float64(place.Max.Y), float64(place.Size().X), float64(place.Size().Y), false, options, 0, "")
}
