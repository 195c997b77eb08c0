package search

import (
	"math"
	"math/rand/v2"
)

// Stage is a temperature, and how many moves are tried at it.
type Stage struct {
	Temperature float64
	Length      int
}

// Cooling is a schedule of stages of one length, whose temperatures fall geometrically from first to last.
func Cooling(first, last float64, stages, length int) []Stage {
	schedule := make([]Stage, stages)
	for i := range schedule {
		schedule[i] = Stage{Temperature: first, Length: length}
		if i > 0 && first > 0 {
			schedule[i].Temperature *= math.Pow(last/first, float64(i)/float64(stages-1))
		}
	}
	return schedule
}

// Verdict is the Metropolis rule's decision on one move.
type Verdict struct {
	// Delta is how much worse the move is.
	Delta, Temperature float64
	// A worse move is accepted if Roll, drawn from 0 to 1, is below Chance = exp(−Delta/Temperature).
	Chance, Roll float64
	Accepted     bool
}

// Annealing follows a schedule, and judges moves by it. A copy continues on its own.
type Annealing struct {
	Schedule []Stage
	// Stage is the next move's, and Tried counts the moves before it in that stage.
	Stage, Tried int
}

// Frozen reports whether the schedule is used up.
func (a *Annealing) Frozen() bool { return a.Stage >= len(a.Schedule) }

// Judge decides on a move, and moves the schedule on.
func (a *Annealing) Judge(delta float64, random *rand.Rand) Verdict {
	stage := a.Schedule[a.Stage]
	v := Verdict{Delta: delta, Temperature: stage.Temperature, Chance: 1, Accepted: true}
	if delta > 0 {
		v.Chance, v.Roll = math.Exp(-delta/stage.Temperature), random.Float64()
		v.Accepted = v.Roll < v.Chance
	}
	if a.Tried++; a.Tried >= stage.Length {
		a.Stage, a.Tried = a.Stage+1, 0
	}
	return v
}
