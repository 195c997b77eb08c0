// Package hanoi is the Towers of Hanoi: discs move one at a time among three pegs, and never onto a smaller disc.
package hanoi

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"aiviz/algo/search"
)

// MaxDiscs is the most discs.
const MaxDiscs = 12

// Pegs holds each disc's peg, from 1 to 3, the smallest disc first.
type Pegs []int

// Tower has all the discs on one peg.
func Tower(discs, peg int) Pegs {
	pegs := make(Pegs, discs)
	for i := range pegs {
		pegs[i] = peg
	}
	return pegs
}

// Parse reads pegs written like 331 or [3,3,1].
func Parse(text string) (pegs Pegs, err error) {
	for _, r := range text {
		if unicode.IsSpace(r) || strings.ContainsRune("[](),;", r) {
			continue
		}
		if r < '1' || r > '3' {
			return nil, fmt.Errorf("disc %d: the peg is 1, 2 or 3, not %q", len(pegs)+1, r)
		}
		pegs = append(pegs, int(r-'0'))
	}
	return pegs, pegs.check()
}

func (p Pegs) check() error {
	if len(p) < 1 || len(p) > MaxDiscs {
		return fmt.Errorf("there must be from 1 to %d discs, not %d", MaxDiscs, len(p))
	}
	for disc, peg := range p {
		if peg < 1 || peg > 3 {
			return fmt.Errorf("disc %d: the peg is 1, 2 or 3, not %d", disc+1, peg)
		}
	}
	return nil
}

// String writes a digit for each disc.
func (p Pegs) String() string {
	text := make([]byte, len(p))
	for i, peg := range p {
		text[i] = byte('0' + peg)
	}
	return string(text)
}

// State packs the pegs as the digits of a number in base 3.
func (p Pegs) State() (s search.State) {
	for i := range p {
		s = 3*s + search.State(p[len(p)-1-i]-1)
	}
	return s
}

// Place is where the state lies when the state graph is drawn as its triangle, with edges of length 1.
// The tower on peg 1 is at the origin, that on peg 2 to its right, and that on peg 3 at the top.
func (p Pegs) Place() (x, y float64) {
	corners := [3][2]float64{{0, 0}, {1, 0}, {0.5, math.Sqrt(3) / 2}}
	for disc := len(p) - 1; disc >= 0; disc-- {
		peg := p[disc] - 1
		x, y = 2*x+corners[peg][0], 2*y+corners[peg][1]
		// This disc can leave for one of the other pegs only when the smaller ones are on the third.
		corners[(peg+1)%3], corners[(peg+2)%3] = corners[(peg+2)%3], corners[(peg+1)%3]
	}
	return x, y
}

// Problem leads from one arrangement to another.
type Problem struct {
	From, To Pegs
	goal     search.State
}

// New checks a problem.
func New(from, to Pegs) (*Problem, error) {
	for _, pegs := range []Pegs{from, to} {
		if err := pegs.check(); err != nil {
			return nil, err
		}
	}
	if len(from) != len(to) {
		return nil, fmt.Errorf("the start has %d discs, but the goal has %d", len(from), len(to))
	}
	return &Problem{From: from, To: to, goal: to.State()}, nil
}

// Pegs unpacks a state.
func (p *Problem) Pegs(s search.State) Pegs {
	pegs := make(Pegs, len(p.From))
	for i := range pegs {
		pegs[i], s = int(s%3)+1, s/3
	}
	return pegs
}

// Transfer tells the pegs between which an Operator moves a disc.
func Transfer(operator int32) (from, to int) { return int(operator/3) + 1, int(operator%3) + 1 }

func (p *Problem) Start() search.State        { return p.From.State() }
func (p *Problem) IsGoal(s search.State) bool { return s == p.goal }
func (p *Problem) Goals() []search.State      { return []search.State{p.goal} }
func (p *Problem) Size() int                  { return int(Tower(len(p.From), 3).State()) + 1 }
func (p *Problem) Index(s search.State) int   { return int(s) }

func (p *Problem) Successors(from search.State, moves []search.Move) []search.Move {
	// The place value of each peg's top disc, or 0.
	var tops [3]search.State
	rest, value := from, search.State(1)
	for range p.From {
		if tops[rest%3] == 0 {
			tops[rest%3] = value
		}
		rest, value = rest/3, value*3
	}
	for a, disc := range tops {
		for b, under := range tops {
			if disc != 0 && (under == 0 || disc < under) {
				moves = append(moves, search.Move{To: from + disc*search.State(b-a), Cost: 1, Operator: int32(3*a + b)})
			}
		}
	}
	return moves
}

func (p *Problem) Predecessors(to search.State, moves []search.Move) []search.Move {
	first := len(moves)
	moves = p.Successors(to, moves)
	for i := first; i < len(moves); i++ {
		moves[i].Operator = moves[i].Operator%3*3 + moves[i].Operator/3
	}
	return moves
}

// Measure is a heuristic that adds up a term for each disc.
type Measure uint8

const (
	// Misplaced counts the discs on a wrong peg. It alone is admissible.
	Misplaced Measure = iota
	// Sizes adds up the sizes of those discs.
	Sizes
	// Distance adds up how many pegs away each disc is.
	Distance
)

// Term is what a disc, counted from 0, adds when it is on one peg and is wanted on another.
func (m Measure) Term(disc, peg, wanted int) int {
	if peg == wanted {
		return 0
	}
	return [...]int{1, disc + 1, max(peg-wanted, wanted-peg)}[m]
}

// Heuristics lists the Measures in order.
func (p *Problem) Heuristics() (list []search.Heuristic) {
	for m, name := range []string{"misplaced", "sizes", "distance"} {
		list = append(list, search.Heuristic{Name: name, ToGoal: Measure(m).towards(p.To), FromStart: Measure(m).towards(p.From)})
	}
	return list
}

func (m Measure) towards(end Pegs) search.Estimate {
	return func(s search.State) float64 {
		sum := 0
		for disc, wanted := range end {
			sum, s = sum+m.Term(disc, int(s%3)+1, wanted), s/3
		}
		return float64(sum)
	}
}
