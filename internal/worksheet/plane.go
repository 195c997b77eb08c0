package worksheet

import "aiviz/plotting"

func xy(p []float64) plotting.XY { return plotting.XY{X: p[0], Y: p[1]} }

// plane is a square figure, to stand beside the text.
func plane(least, most float64, marks ...[]plotting.Mark) figure {
	axis := plotting.Axis{Min: least, Max: most, Whole: true}
	plot := plotting.Plot{X: axis, Y: axis, Equal: true, Tight: true}
	for _, group := range marks {
		plot.Marks = append(plot.Marks, group...)
	}
	return figure{Figure: plotting.Single(plot), height: squareSide, beside: true}
}

// named marks points in the given look, each with its name.
func named(look plotting.Dots, rows [][]float64, name func(int) string) []plotting.Mark {
	look.At = each(rows, xy)
	marks := []plotting.Mark{look}
	for i, at := range look.At {
		marks = append(marks, plotting.Label{At: at, Text: name(i), Ink: look.Ink})
	}
	return marks
}

// prototypes is the look of centres and weights. It is hollow, so that a point under one shows, also in grey.
func prototypes() plotting.Dots {
	return plotting.Dots{Ink: plotting.Accent, Finish: plotting.Ring, Size: 1.9}
}
