// Package jugs is the measuring of water with unmarked jugs. A pour ends when one jug is empty or the other is full.
package jugs

import (
	"fmt"

	"aiviz/algo/search"
)

// The limits. MaxStates bounds the product of each capacity plus one.
const (
	MaxJugs   = 6
	MaxStates = 2_000_000
)

// Outside is the tap as the source of a pour, and the drain as its end.
const Outside = MaxJugs

// Pour tells the jugs, counted from 0, between which an Operator pours.
func Pour(operator int32) (from, to int) { return int(operator / 8), int(operator % 8) }

// Problem leads from known amounts to partly known ones. Without a tap, its states all hold as much water as the start.
type Problem struct {
	Capacities, From, To Amounts
	// Tap lets a jug also be filled, and emptied.
	Tap bool
	// units are the jugs' place values in a state, and the number of states after them.
	units [MaxJugs + 1]int
}

// New checks a problem.
func New(capacities, from, to Amounts, tap bool) (*Problem, error) {
	if err := CheckCapacities(capacities); err != nil {
		return nil, err
	}
	if err := from.FitIn(capacities, false); err != nil {
		return nil, fmt.Errorf("the start: %w", err)
	}
	if err := to.FitIn(capacities, true); err != nil {
		return nil, fmt.Errorf("the goal: %w", err)
	}
	p := &Problem{Capacities: capacities, From: from, To: to, Tap: tap, units: [MaxJugs + 1]int{1}}
	for jug, litres := range capacities {
		p.units[jug+1] = p.units[jug] * (litres + 1)
	}
	return p, nil
}

// State packs amounts that are all known.
func (p *Problem) State(a Amounts) (s search.State) {
	for jug, litres := range a {
		s += search.State(litres * p.units[jug])
	}
	return s
}

// Amounts unpacks a state.
func (p *Problem) Amounts(s search.State) Amounts {
	a := make(Amounts, len(p.Capacities))
	for jug := range a {
		a[jug] = p.in(s, jug)
	}
	return a
}

func (p *Problem) in(s search.State, jug int) int { return int(s) % p.units[jug+1] / p.units[jug] }

func (p *Problem) Start() search.State        { return p.State(p.From) }
func (p *Problem) IsGoal(s search.State) bool { return p.wrong(s, p.To) == 0 }
func (p *Problem) Size() int                  { return p.units[len(p.Capacities)] }
func (p *Problem) Index(s search.State) int   { return int(s) }

func (p *Problem) Goals() (goals []search.State) {
	var fill func(jug, left int, s search.State)
	fill = func(jug, left int, s search.State) {
		if jug == len(p.To) {
			if p.Tap || left == 0 {
				goals = append(goals, s)
			}
			return
		}
		least, most := p.To[jug], p.To[jug]
		if least == Any {
			least, most = 0, p.Capacities[jug]
		}
		for litres := least; litres <= most; litres++ {
			fill(jug+1, left-litres, s+search.State(litres*p.units[jug]))
		}
	}
	fill(0, p.From.Total(), 0)
	return goals
}

// move is the pour from one jug to another, with the state that shifting some litres that way gives.
func (p *Problem) move(s search.State, from, to, litres int) search.Move {
	if from != Outside {
		s -= search.State(litres * p.units[from])
	}
	if to != Outside {
		s += search.State(litres * p.units[to])
	}
	return search.Move{To: s, Cost: 1, Operator: Operator(from, to)}
}

func (p *Problem) Successors(s search.State, moves []search.Move) []search.Move {
	pour := func(from, to, litres int) {
		if litres > 0 && from != to {
			moves = append(moves, p.move(s, from, to, litres))
		}
	}
	for from, capacity := range p.Capacities {
		held := p.in(s, from)
		for to, room := range p.Capacities {
			pour(from, to, min(held, room-p.in(s, to)))
		}
		if p.Tap {
			pour(Outside, from, capacity-held)
			pour(from, Outside, held)
		}
	}
	return moves
}

// Predecessors are not the successors: a pour can only have led here if it left a jug empty or full, but then with any amount.
func (p *Problem) Predecessors(s search.State, moves []search.Move) []search.Move {
	unpour := func(ended bool, from, to, most int) {
		for litres := 1; ended && from != to && litres <= most; litres++ {
			moves = append(moves, p.move(s, from, to, -litres))
		}
	}
	for from, capacity := range p.Capacities {
		held := p.in(s, from)
		for to, full := range p.Capacities {
			unpour(held == 0 || p.in(s, to) == full, from, to, min(p.in(s, to), capacity-held))
		}
		if p.Tap {
			unpour(held == capacity, Outside, from, capacity)
			unpour(held == 0, from, Outside, capacity)
		}
	}
	return moves
}

func (p *Problem) wrong(s search.State, end Amounts) (jugs int) {
	for jug, wanted := range end {
		if wanted != Any && p.in(s, jug) != wanted {
			jugs++
		}
	}
	return jugs
}

// Heuristics are "wrong-jugs", half the jugs with a wrong amount rounded up, which is consistent as a pour changes
// only two; and "litres", the sum of the amounts' differences, which is not admissible.
func (p *Problem) Heuristics() []search.Heuristic {
	pours := func(end Amounts) search.Estimate {
		return func(s search.State) float64 { return float64((p.wrong(s, end) + 1) / 2) }
	}
	litres := func(end Amounts) search.Estimate {
		return func(s search.State) (sum float64) {
			for jug, wanted := range end {
				if off := p.in(s, jug) - wanted; wanted != Any {
					sum += float64(max(off, -off))
				}
			}
			return sum
		}
	}
	return []search.Heuristic{
		{Name: "wrong-jugs", ToGoal: pours(p.To), FromStart: pours(p.From)},
		{Name: "litres", ToGoal: litres(p.To), FromStart: litres(p.From)},
	}
}
