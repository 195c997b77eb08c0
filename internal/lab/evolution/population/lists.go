package population

import (
	"aiviz/internal/lab/evolution/colouring"
	"aiviz/internal/lab/evolution/network"
	"aiviz/internal/lab/evolution/population/bacteria"
	"aiviz/internal/lab/evolution/population/baselines"
	"aiviz/internal/lab/evolution/population/es"
	"aiviz/internal/lab/evolution/population/function"
	"aiviz/internal/lab/evolution/population/ga"
	"aiviz/internal/lab/evolution/population/swarm"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/lab/evolution/tuning"
)

// problems lists what the lab can evolve. The first is the default.
func problems() []subject.Problem {
	return []subject.Problem{
		function.Problem(),
		colouring.Problem(), network.Problem(), tuning.Problem(),
	}
}

// methods lists how it can.
func methods() []subject.Method {
	return []subject.Method{
		ga.Method(),
		bacteria.Evolutionary(),
		bacteria.Memetic(),
		es.Method(),
		swarm.Method(),
		baselines.Random(),
		baselines.Hill(),
	}
}
