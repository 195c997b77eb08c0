package lab

import (
	"image"
	"io"
	"slices"

	"aiviz/internal/safefile"
	"aiviz/plotting"
)

// Part is a piece of a screen.
type Part int

// The parts. The first three are the panels of the window.
const (
	MainPart Part = iota
	LowerPart
	WorkingPart
	WholeScreen
)

// PartNames are the parts' names, in order.
func PartNames() []string { return []string{"figure", "lower", "working", "all"} }

// Figure draws up a part of the screen.
func (s Screen) Figure(part Part, room plotting.Room) plotting.Figure {
	switch {
	case part == MainPart:
		return s.Main(room)
	case part == LowerPart && s.Lower != nil:
		return s.Lower(room)
	case part == WorkingPart:
		return plotting.Sheet(s.Working)
	case part == WholeScreen:
		const right = 0.69
		bottom := 0.72
		if s.Lower == nil {
			bottom = 1
		}
		in := func(part Part, c plotting.Cell) []plotting.Plot {
			return s.Figure(part, RoomIn(room, c)).Within(c)
		}
		return plotting.Figure{Plots: slices.Concat(
			in(MainPart, plotting.Cell{Right: right, Bottom: bottom}),
			in(LowerPart, plotting.Cell{Top: bottom, Right: right, Bottom: 1}),
			in(WorkingPart, plotting.Cell{Left: right, Right: 1, Bottom: 1}))}
	}
	return plotting.Figure{}
}

// Picture says what to export.
type Picture struct {
	Path  string
	Part  Part
	Size  image.Point
	Theme string
}

// Prepare checks the picture and takes what it needs from the screen. The
// function that it returns writes the file, and may run on any goroutine.
func (p Picture) Prepare(screen Screen) (write func() error, err error) {
	format, theme, err := p.Check()
	if err != nil {
		return nil, err
	}
	figure := screen.Figure(p.Part, plotting.RoomOf(p.Size, theme))
	return func() error {
		return safefile.Write(p.Path, func(w io.Writer) error { return plotting.Export(w, format, figure, p.Size, theme) })
	}, nil
}

// Check refuses a picture that cannot be made, before any work is done for it.
func (p Picture) Check() (plotting.Format, plotting.Theme, error) {
	format, err := plotting.FormatOf(p.Path)
	if err == nil {
		err = plotting.CheckSize(p.Size)
	}
	if err != nil {
		return 0, plotting.Theme{}, err
	}
	theme, err := plotting.ThemeFor(p.Theme, float64(p.Size.Y))
	return format, theme, err
}
