package gui

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

func place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(max(0, width), max(0, height)))
}

// whole keeps things from starting between pixels, where they would be blurred.
func whole(x float32) float32 { return float32(math.Round(float64(x))) }

func measure(text string) fyne.Size {
	return fyne.MeasureText(text, theme.TextSize(), fyne.TextStyle{})
}

// paragraph is a label that has been wrapped to a width, and so knows its height.
func paragraph(text string, width float32) *widget.Label {
	label := widget.NewLabel(text)
	label.Wrapping = fyne.TextWrapWord
	label.Resize(fyne.NewSize(width, 0))
	return label
}

// rowsOf counts the rows that a text wraps into, in a widget of the given width.
func rowsOf(text string, width float32) int {
	return int(whole((paragraph(text, width).MinSize().Height - 2*theme.InnerPadding()) / measure("M").Height))
}
