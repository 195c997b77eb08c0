package tsp

import (
	"fmt"
	"slices"
)

// LocalSearch finds and makes the moves of one Improvement. It never changes once built, so any
// number of tours and goroutines can share it.
type LocalSearch struct {
	moves     Improvement
	tree      *kdTree
	fixed     fixedLinks
	distances *Distances
	// candidates holds the edges that a move may add at each city, shortest first. When it is nil,
	// any edge may be added, and the tree finds those that are short enough.
	candidates [][]Edge
}

// NewLocalSearch prepares to improve tours of a valid problem by edges to each city's nearest
// few neighbours.
func NewLocalSearch(distances *Distances, moves Improvement, neighbours int) (*LocalSearch, error) {
	if moves >= NoImprovement || neighbours < 1 {
		return nil, fmt.Errorf("there is no local search %d with %d neighbours", moves, neighbours)
	}
	fixed, err := linkFixedEdges(distances.problem)
	if err != nil {
		return nil, err
	}
	s := &LocalSearch{moves: moves, tree: newKDTree(distances.problem), fixed: fixed, distances: distances}
	s.listCandidates(neighbours)
	return s, nil
}

func (s *LocalSearch) listCandidates(neighbours int) {
	s.candidates = make([][]Edge, len(s.tree.cities))
	for city, edges := range s.tree.nearestEdges(neighbours) {
		s.candidates[city] = slices.Clone(edges)
	}
}

// Descend makes improving moves until every city of the tour is asleep, and counts them.
func (s *LocalSearch) Descend(tour *Circuit) (moves int) {
	f := finder{LocalSearch: s, tour: tour}
	for ; f.searchAwake(); moves++ {
		move := s.settle(f.best, tour, none)
		move.apply(tour)
	}
	return moves
}

// settle chooses the part of the tour that a move leaves in place: the one with the anchor city,
// so that people can follow the tour, or the longest, which is fastest, when the anchor is none.
func (s *LocalSearch) settle(move reconnection, tour *Circuit, anchor int32) reconnection {
	if move.count == 2 && s.tree.problem.Asymmetric {
		return move
	}
	held := 0
	for i, part := range move.parts[:move.count] {
		if anchor == none && tour.size(part) > tour.size(move.parts[held]) ||
			anchor != none && tour.steps(part.first, anchor) < tour.size(part) {
			held = i
		}
	}
	return move.holding(held)
}

// bestMove searches the whole tour.
func (s *LocalSearch) bestMove(tour *Circuit) reconnection {
	f := finder{LocalSearch: s, tour: tour}
	for _, city := range tour.order {
		f.searchFrom(city, s.moves)
	}
	return f.best
}

// firstMove looks first at the cities whose edges have changed. A move can also open another far
// away, so only a sweep of all cities that finds nothing proves a local optimum.
func (s *LocalSearch) firstMove(tour *Circuit) reconnection {
	f := finder{LocalSearch: s, tour: tour}
	if !f.searchAwake() {
		tour.WakeAll()
		f.searchAwake()
	}
	return f.best
}

// searchAwake puts cities to sleep until one has an improving move.
func (f *finder) searchAwake() (found bool) {
	for f.best.gain = 0; f.best.gain == 0; {
		city, awake := f.tour.TakeAwake()
		if !awake {
			return false
		}
		if f.moves == AllMoves {
			f.searchFrom(city, TwoOpt)
		}
		if f.best.gain == 0 {
			f.searchFrom(city, f.moves)
		}
	}
	return true
}
