// Package roads solves the realistic travelling salesman problem: a round trip through every town
// of a sparse road map, where a road's cost is fuzzy and depends on the time of departure, and the
// traveller may wait in a town or come back to one.
//
// Costs are minutes, and times are minutes after midnight. The time of a departure is fuzzy, being
// a sum of fuzzy costs; its most likely value picks the cost of the next road. Towns are indices
// from 0, and error messages number towns, roads and rush hours from 1.
package roads

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// The limits of a problem.
const (
	MaxTowns  = 60
	MaxRoads  = 240
	MaxRushes = 8
	MaxFactor = 20
	// MinMinutes and MaxMinutes bound a road's three numbers.
	MinMinutes = 0.01
	MaxMinutes = 10_000
	// MaxWaitSteps bounds the number of different waits.
	MaxWaitSteps = 24
)

// Day is the time after which the rush hours repeat.
const Day = 24 * 60

// Road joins two towns, both ways.
type Road struct {
	From, To int
	// Minutes is its cost outside the rush hours.
	Minutes Triangle
	// Traffic is how much the rush hours affect it, from 0 to 1.
	Traffic float64
}

// Joins reports whether the road runs between two towns.
func (r Road) Joins(a, b int) bool { return r.From == a && r.To == b || r.From == b && r.To == a }

// Beyond is the town at the other end.
func (r Road) Beyond(town int) int { return r.From + r.To - town }

// Rush is a rush hour. It multiplies costs by a factor that rises in a line from 1 at Begin to
// Factor at Peak, and falls to 1 at End.
type Rush struct{ Begin, Peak, End, Factor float64 }

// Problem is a road map and a traveller. A run shares its slices, so they must not change
// afterwards. Every method but Validate expects a valid problem.
type Problem struct {
	Towns  int
	Roads  []Road
	Rushes []Rush
	// The trip starts at Home at the time Depart, and ends there.
	Home   int
	Depart float64
	// A wait is a whole number of WaitStep minutes, at most WaitSteps of them at one stop.
	WaitStep  float64
	WaitSteps int
	// WaitCost is what a minute of waiting costs, when a minute of driving costs 1.
	WaitCost float64
	// Aversion is the traveller's aversion to risk: see Triangle.Rank.
	Aversion float64
}

// Congestion is the factor of the worst rush hour at a time, or 1.
func (p *Problem) Congestion(time float64) float64 {
	time -= Day * math.Floor(time/Day)
	worst := 0.0
	for _, r := range p.Rushes {
		if r.Begin < time && time < r.End {
			worst = max(worst, (r.Factor-1)*min((time-r.Begin)/(r.Peak-r.Begin), (r.End-time)/(r.End-r.Peak)))
		}
	}
	return 1 + worst
}

// Slowdown is what a road's three numbers are multiplied by, for a departure at a time.
func (p *Problem) Slowdown(road Road, time float64) float64 {
	return 1 + road.Traffic*(p.Congestion(time)-1)
}

// RoadBetween is the index of the road that joins two towns, or −1.
func (p *Problem) RoadBetween(a, b int) int {
	return slices.IndexFunc(p.Roads, func(r Road) bool { return r.Joins(a, b) })
}

// DisconnectedError says that no roads lead from home to a town.
type DisconnectedError struct{ Home, Town int }

func (e *DisconnectedError) Error() string {
	return fmt.Sprintf("the map is disconnected: no roads lead from town %d to town %d", e.Home+1, e.Town+1)
}

// Validate reports the first reason why the problem cannot be solved. A *DisconnectedError means
// that nothing else is wrong.
func (p *Problem) Validate() error {
	if err := cmp.Or(
		within("the number of towns", p.Towns, 1, MaxTowns), within("the home town", p.Home+1, 1, p.Towns),
		within("the time of departure", p.Depart, 0, Day), within("the step of a wait", p.WaitStep, 1, Day),
		within("the number of steps in a wait", p.WaitSteps, 0, MaxWaitSteps), within("the cost of waiting", p.WaitCost, 0, 1),
		within("the aversion to risk", p.Aversion, 0, 1), ValidateRoads(p.Roads, p.Towns), ValidateRushes(p.Rushes),
	); err != nil {
		return err
	}
	reached := make([]bool, p.Towns)
	reached[p.Home] = true
	for queue := []int{p.Home}; len(queue) > 0; queue = queue[1:] {
		for _, next := range p.neighbours(queue[0]) {
			if !reached[next] {
				reached[next], queue = true, append(queue, next)
			}
		}
	}
	if town := slices.Index(reached, false); town >= 0 {
		return &DisconnectedError{Home: p.Home, Town: town}
	}
	return nil
}

func (p *Problem) neighbours(town int) (towns []int) {
	for _, r := range p.Roads {
		if r.From == town || r.To == town {
			towns = append(towns, r.Beyond(town))
		}
	}
	return towns
}

// ValidateRoads checks the roads of a map with so many towns.
func ValidateRoads(roads []Road, towns int) error {
	if err := within("the number of roads", len(roads), 0, MaxRoads); err != nil {
		return err
	}
	for i, r := range roads {
		m := r.Minutes
		err := cmp.Or(within("its first town", r.From+1, 1, towns), within("its second town", r.To+1, 1, towns),
			within("its least time", m.Low, MinMinutes, MaxMinutes), within("its greatest time", m.High, MinMinutes, MaxMinutes),
			within("its traffic", r.Traffic, 0, 1))
		switch twin := slices.IndexFunc(roads[:i], func(other Road) bool { return other.Joins(r.From, r.To) }); {
		case err != nil:
		case r.From == r.To:
			err = errors.New("it joins a town to itself")
		case twin >= 0:
			err = fmt.Errorf("it joins the same towns as road %d", twin+1)
		case !(m.Low <= m.Mode && m.Mode <= m.High):
			err = fmt.Errorf("its times %g, %g, %g are not in the order least, likeliest, greatest", m.Low, m.Mode, m.High)
		}
		if err != nil {
			return fmt.Errorf("road %d: %w", i+1, err)
		}
	}
	return nil
}

// ValidateRushes checks the rush hours of a day.
func ValidateRushes(rushes []Rush) error {
	if err := within("the number of rush hours", len(rushes), 0, MaxRushes); err != nil {
		return err
	}
	for i, r := range rushes {
		if !(0 <= r.Begin && r.Begin < r.Peak && r.Peak < r.End && r.End <= Day) {
			return fmt.Errorf("rush hour %d must begin, peak and end in that order, within one day", i+1)
		}
		if err := within("its factor", r.Factor, 1, MaxFactor); err != nil {
			return fmt.Errorf("rush hour %d: %w", i+1, err)
		}
	}
	return nil
}

func within[N int | float64](what string, x, least, most N) error {
	if least <= x && x <= most {
		return nil
	}
	return fmt.Errorf("%s is %v, outside the limits of %v to %v", what, x, least, most)
}
