package game

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// Leaf says why the search goes no deeper at a node.
type Leaf uint8

const (
	// Inner is not a leaf.
	Inner Leaf = iota
	GameOver
	// AtDepth is at the fixed depth.
	AtDepth
	// Quiet differs from its parent by less than K.
	Quiet
	// AtCap is not quiet, but is Extra plies past the depth.
	AtCap
)

// rules say which tree is searched. They never change, so clones share them.
type rules struct {
	Config
	game     Game
	win      float64
	deepest  int
	averaged [2]int
	// solved has the values of the inner nodes for their movers, under the Perfect and Worst orders.
	solved map[place]float64
}

type place struct {
	Position
	ply int
}

// option is a move, with what has been found out about its position.
type option struct {
	Move
	// static is for Max. It and outcome are set once looked is.
	static  float64
	outcome Outcome
	looked  bool
}

// scratch is room to work in, which holds nothing from one step to the next.
type scratch struct {
	moves  []Move
	values []float64
}

// look finds the outcome and the static value of an option at a ply, once.
func (r *rules) look(o *option, ply int) {
	if o.looked {
		return
	}
	o.looked, o.outcome = true, r.game.Outcome(o.To)
	win := r.win
	if !r.AnyWin {
		win -= float64(ply)
	}
	switch o.outcome {
	case InPlay, Scored:
		o.static = r.game.Evaluate(o.To)
	case MaxWins:
		o.static = win
	case MinWins:
		o.static = -win
	case Draw:
	}
}

// leaf decides on an option that has been looked at, given its parent's static value.
func (r *rules) leaf(o *option, ply int, parent float64) Leaf {
	switch {
	case o.outcome != InPlay:
		return GameOver
	case r.Depth == 0 || ply < r.Depth:
		return Inner
	case r.deepest == r.Depth:
		return AtDepth
	case math.Abs(parent-o.static) < r.Quiet*(1-roundingShare):
		return Quiet
	case ply >= r.deepest:
		return AtCap
	}
	return Inner
}

// roundingShare keeps a difference such as 0.3 − 0.1 from passing as less than 0.2.
const roundingShare = 1e-12

// list appends every move from a position, as given.
func (r *rules) list(options []option, from Position, s *scratch) []option {
	s.moves = r.game.Moves(from, s.moves[:0])
	for _, m := range s.moves {
		options = append(options, option{Move: m})
	}
	return options
}

// choose brings the selected options, which lie at a ply, to the front, and counts them. They stay in the order given.
func (r *rules) choose(options []option, ply int, s *scratch) (kept int) {
	if r.Tactical {
		options = options[:r.tactical(options, ply, s)]
	}
	if r.Keep == 0 || r.Keep >= len(options) {
		return len(options)
	}
	merits := r.statics(options, ply, s)
	return front(options, func(i int) bool {
		ahead := 0
		for j, merit := range merits {
			if merit > merits[i] || merit == merits[i] && j < i {
				if ahead++; ahead == r.Keep {
					return false
				}
			}
		}
		return true
	})
}

func (r *rules) tactical(options []option, ply int, s *scratch) (kept int) {
	other := options[0].To.Turn
	kept = front(options, func(i int) bool {
		r.look(&options[i], ply)
		return options[i].outcome == other.Other().Wins()
	})
	if kept > 0 {
		return kept
	}
	kept = front(options, func(i int) bool {
		if options[i].outcome != InPlay {
			return options[i].outcome != other.Wins()
		}
		s.moves = r.game.Moves(options[i].To, s.moves[:0])
		return !slices.ContainsFunc(s.moves, func(reply Move) bool { return r.game.Outcome(reply.To) == other.Wins() })
	})
	return cmp.Or(kept, len(options))
}

// front moves the wanted options to the front, keeping their order, and counts them.
func front(options []option, wanted func(i int) bool) (count int) {
	for i, n := 0, len(options); i < n; i++ {
		if wanted(i) {
			o := options[i]
			copy(options[count+1:], options[count:i])
			options[count] = o
			count++
		}
	}
	return count
}

// statics are the options' static values for the player who chooses among them.
func (r *rules) statics(options []option, ply int, s *scratch) []float64 {
	s.values = s.values[:0]
	for i := range options {
		o := &options[i]
		r.look(o, ply)
		s.values = append(s.values, o.To.Turn.Other().View(o.static))
	}
	return s.values
}

// arrange puts a parent's selected options, which lie at a ply, in the order of the search.
func (r *rules) arrange(options []option, ply int, parent *option, s *scratch) {
	switch r.Order {
	case AsGiven:
	case Reversed:
		slices.Reverse(options)
	case BestFirst:
		sortDown(options, r.statics(options, ply, s))
	case Perfect, Worst:
		merits := r.statics(options, ply, s)
		for i := range options {
			if o := &options[i]; r.leaf(o, ply, parent.static) == Inner {
				merits[i] = negate(r.solved[place{o.To, ply}])
			}
			if r.Order == Worst {
				merits[i] = -merits[i]
			}
		}
		sortDown(options, merits)
	case Shuffled:
		const odd = 0x9e3779b97f4a7c15
		random := rand.New(rand.NewPCG(r.Seed*odd^parent.To.B, parent.To.A*odd))
		random.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	}
}

// sortDown is a stable insertion sort, the quickest for the few moves of a position.
func sortDown(options []option, merits []float64) {
	for i := 1; i < len(options); i++ {
		o, merit, j := options[i], merits[i], i
		for ; j > 0 && merits[j-1] < merit; j-- {
			options[j], merits[j] = options[j-1], merits[j-1]
		}
		options[j], merits[j] = o, merit
	}
}

// meanOfBest sorts values, and adds them from the best down, so that the order of the moves cannot change the rounding.
func meanOfBest(values []float64, count int) float64 {
	slices.Sort(values)
	count = min(count, len(values))
	sum := 0.0
	for _, value := range slices.Backward(values[len(values)-count:]) {
		sum += value
	}
	return sum / float64(count)
}

var errTooManyToRank = fmt.Errorf("the perfect and the worst order must solve the tree first, and it has more than the limit of %d inner positions: search less deep, or try the best move first", MaxRanked)

// solve finds a node's value for its mover, and keeps those of the inner nodes below it.
func (r *rules) solve(o *option, ply int, parent float64, s *scratch) (float64, error) {
	if r.look(o, ply); r.leaf(o, ply, parent) != Inner {
		return o.To.Turn.View(o.static), nil
	}
	if value, ok := r.solved[place{o.To, ply}]; ok {
		return value, nil
	}
	if len(r.solved) >= MaxRanked {
		return 0, errTooManyToRank
	}
	options := r.list(nil, o.To, s)
	values := make([]float64, r.choose(options, ply+1, s))
	for i := range values {
		value, err := r.solve(&options[i], ply+1, o.static, s)
		if err != nil {
			return 0, err
		}
		values[i] = negate(value)
	}
	value := meanOfBest(values, r.averaged[o.To.Turn])
	r.solved[place{o.To, ply}] = value
	return value, nil
}
