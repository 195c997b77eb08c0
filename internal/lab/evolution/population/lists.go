package population

import (
	"aiviz/internal/lab/evolution/subject"
)

// problems lists what the lab can evolve. The first is the default.
func problems() []subject.Problem {
	return []subject.Problem{
		// function
	}
}

// methods lists how it can.
func methods() []subject.Method {
	return []subject.Method{
		// methods
	}
}
