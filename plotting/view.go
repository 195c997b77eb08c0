package plotting

import "image"

// Room is the space that a figure will get, for figures that adapt to it.
type Room struct {
	// Width and Height are in ems of the theme's text.
	Width, Height float64
	Scroll        int
	// Hurry is set during a drag, when a coarse figure is better than a late one.
	Hurry bool
}

// RoomOf is the room that a figure of the given size has in a theme.
func RoomOf(size image.Point, theme Theme) Room {
	return Room{Width: float64(size.X) / theme.Text, Height: float64(size.Y) / theme.Text}
}

// View is what the user has done to a figure without changing it.
type View struct {
	// Windows holds the zoomed or panned plots, by their index.
	Windows map[int]Window
	Scroll  int
	// Pointer, if set, rings and names the thing under it.
	Pointer   *Pixel
	Scribbles []Scribble
	// Spotlight dims all but a circle about its one point.
	Spotlight Scribble
}
