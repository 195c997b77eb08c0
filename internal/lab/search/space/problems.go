package space

import "aiviz/internal/lab/search/subject"

// problems lists what the lab can search. The first is the default.
func problems() []subject.Problem {
	return []subject.Problem{}
}
