package tsp

import (
	"fmt"
	"slices"
)

// Construction is the method that builds the first tour.
type Construction uint8

const (
	NearestNeighbour Construction = iota
	// SecondNearest goes to the second nearest open city, until only one is left.
	SecondNearest
	// Alternating goes to the nearest and the second nearest in turn, the nearest first.
	Alternating
	// GreedyEdge takes the shortest edge anywhere that can still be part of a tour.
	GreedyEdge
	// RandomOrder goes to any open city.
	RandomOrder
	// EitherNearest tosses a coin between the nearest and the second nearest, which gives many
	// different tours of mostly short edges.
	EitherNearest
)

// Improvement is the method that follows construction.
type Improvement uint8

const (
	// TwoOpt exchanges two edges, which reverses the stretch between them.
	TwoOpt Improvement = iota
	// OrOpt carries up to OrOptCities adjacent cities elsewhere, either way round; in an
	// asymmetric problem they keep their direction.
	OrOpt
	// ThreeOpt takes the best reconnection of three edges, which may keep one of them. In an
	// asymmetric problem, a move that changes all three reverses nothing.
	ThreeOpt
	// AllMoves is 2-opt, Or-opt and 3-opt together. Those are ThreeOpt's moves, but FirstMove
	// looks for three edges at a city only when two will not do.
	AllMoves
	NoImprovement
)

// Search says which improving move a step makes.
type Search uint8

const (
	// AutoSearch is BestMove up to AutoBestMoveCities, and FirstMove beyond.
	AutoSearch Search = iota
	// BestMove makes the move that gains most in the whole tour.
	BestMove
	// FirstMove stops at the first city that has an improving move, and makes the best found there.
	FirstMove
)

const (
	AutoBestMoveCities = 200
	// ListedNeighbours is how many of each city's nearest a run's Or-opt and 3-opt try as a new
	// neighbour in a problem of more than AutoBestMoveCities. 2-opt always tries them all.
	ListedNeighbours = 12
)

// Options choose the methods. The zero value is nearest neighbour from city 0, then 2-opt.
type Options struct {
	Start        int
	Construction Construction
	// Seed decides RandomOrder and EitherNearest.
	Seed uint64
	// Tour, unless empty, takes the place of construction.
	Tour        []int
	Improvement Improvement
	Search      Search
}

func (o Options) resolved(p *Problem) (Options, error) {
	if o.Start < 0 || o.Start >= p.Len() {
		return o, fmt.Errorf("the start is city %d, but the cities are 1 to %d", o.Start+1, p.Len())
	}
	if o.Construction > EitherNearest {
		return o, fmt.Errorf("unknown construction %d", o.Construction)
	}
	if o.Improvement > NoImprovement || o.Search > FirstMove {
		return o, fmt.Errorf("unknown improvement %d or search %d", o.Improvement, o.Search)
	}
	if o.Search == AutoSearch {
		o.Search = FirstMove
		if p.Len() <= AutoBestMoveCities {
			o.Search = BestMove
		}
	}
	if len(o.Tour) == 0 {
		return o, nil
	}
	o.Tour = slices.Clone(o.Tour)
	return o, p.ValidateTour(o.Tour)
}
