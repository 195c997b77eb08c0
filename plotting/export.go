package plotting

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// MaxSide is the largest width or height of a picture, in pixels.
const MaxSide = 8192

// Format is a kind of picture file.
type Format int

// The formats.
const (
	PNG Format = iota
	SVG
	PDF
	// GIF is for an Animation.
	GIF
)

// FormatOf chooses the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".png":
		return PNG, nil
	case ".svg":
		return SVG, nil
	case ".pdf":
		return PDF, nil
	case ".gif":
		return GIF, nil
	}
	return 0, fmt.Errorf("cannot tell what to write to %s: end the name with .png, .svg, .pdf or .gif", path)
}

// CheckSize refuses a picture that is too small to hold anything, or past the limit.
func CheckSize(size image.Point) error {
	const least = 64
	if min(size.X, size.Y) < least || max(size.X, size.Y) > MaxSide {
		return fmt.Errorf("a picture of %d×%d is outside the limits of %d×%d to %d×%d", size.X, size.Y, least, least, MaxSide, MaxSide)
	}
	return nil
}

// Export writes a figure as a picture.
func Export(w io.Writer, format Format, f Figure, size image.Point, theme Theme) error {
	if err := CheckSize(size); err != nil {
		return err
	}
	switch format {
	case PNG:
		return png.Encode(w, NewScreen().Draw(f, size, theme, View{}).Image)
	case PDF:
		return WritePDF(w, size, theme, f)
	case GIF:
		return errors.New("a GIF is of a run, not of one figure")
	case SVG:
	}
	canvas := vgsvg.New(vg.Length(size.X), vg.Length(size.Y))
	Draw(canvas, f, theme)
	_, err := canvas.WriteTo(w)
	return err
}
