package space

import (
	"aiviz/internal/lab/search/gridmap"
	"aiviz/internal/lab/search/puzzles"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lab/search/weighted"
)

// problems lists what the lab can search. The first is the default.
func problems() []subject.Problem {
	return []subject.Problem{weighted.Problem(), gridmap.Problem(), puzzles.Hanoi(), puzzles.Puzzle(), puzzles.Jugs(), puzzles.Blocks(), puzzles.Queens()}
}
