package puzzles

import (
	"aiviz/algo/search/hanoi"
	"aiviz/algo/search/jugs"
	"aiviz/plotting"
)

// PegsPlot draws Hanoi's pegs, not to be touched, and outlines the discs that were elsewhere before.
func PegsPlot(title string, pegs, before hanoi.Pegs) plotting.Plot {
	plot := towers{p: &hanoi.Problem{From: pegs}}.plot(title, startEnd, pegs, before)
	plot.Inert = true
	return plot
}

// JugsPlot draws amounts that may be partly known, not to be touched, and outlines the jugs that held another before.
func JugsPlot(title string, p *jugs.Problem, amounts, before jugs.Amounts) plotting.Plot {
	plot := water{p: p}.plot(title, startEnd, amounts, before)
	plot.Inert = true
	return plot
}
