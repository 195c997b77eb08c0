package lab

import (
	"math"
	"strings"
	"unicode/utf8"

	"aiviz/plotting"
)

// Fixed is the panel of a figure that does not adapt to its room.
func Fixed(plots ...plotting.Plot) Panel {
	return func(plotting.Room) plotting.Figure { return plotting.Figure{Plots: plots} }
}

// Notice is a remark in the place of a plot.
func Notice(text string) plotting.Plot {
	return plotting.Plot{Bare: true, Marks: []plotting.Mark{plotting.Caption{Text: text, Ink: plotting.Muted}}}
}

// RoomIn is the part of a room that a cell has.
func RoomIn(room plotting.Room, c plotting.Cell) plotting.Room {
	room.Width, room.Height = room.Width*(c.Right-c.Left), room.Height*(c.Bottom-c.Top)
	return room
}

// In draws the panel in a cell of a room.
func (p Panel) In(room plotting.Room, c plotting.Cell) []plotting.Plot {
	return p(RoomIn(room, c)).Within(c)
}

// Halves cuts a room side by side or, if it is tall, one above the other. The first gets the given share.
func Halves(room plotting.Room, share float64) (first, second plotting.Cell) {
	if room.Width > 1.15*room.Height {
		return plotting.Cell{Right: share, Bottom: 1}, plotting.Cell{Left: share, Right: 1, Bottom: 1}
	}
	return plotting.Cell{Right: 1, Bottom: share}, plotting.Cell{Top: share, Right: 1, Bottom: 1}
}

// Pair puts two plots in the Halves of a room.
func Pair(room plotting.Room, first, second plotting.Plot, share float64) plotting.Figure {
	first.Cell, second.Cell = Halves(room, share)
	return plotting.Figure{Plots: []plotting.Plot{first, second}}
}

// Stack puts one plot above another. The first gets the given share.
func Stack(first, second plotting.Plot, share float64) plotting.Figure {
	return Pair(plotting.Room{Height: 1}, first, second, share)
}

// Beside is Pair with a whole panel in the second half.
func Beside(room plotting.Room, first plotting.Plot, second Panel, share float64) plotting.Figure {
	var other plotting.Cell
	first.Cell, other = Halves(room, share)
	return plotting.Figure{Plots: append([]plotting.Plot{first}, second.In(room, other)...)}
}

// Circle is the corners of a closed ring: the last is the first again.
func Circle(centre plotting.XY, radius float64, sides int) []plotting.XY {
	corners := make([]plotting.XY, sides+1)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		corners[i] = plotting.XY{X: centre.X + radius*cos, Y: centre.Y + radius*sin}
	}
	return corners
}

// Unbroken keeps a text on one line if it fits, by making its spaces no-break ones.
func Unbroken(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") }

// Shorten cuts a text to a number of letters, with an ellipsis as the last.
func Shorten(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most-1]) + "…"
}
