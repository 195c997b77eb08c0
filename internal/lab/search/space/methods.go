package space

import (
	"aiviz/algo/search"
	"aiviz/internal/lab/search/subject"
)

// method is how a problem is searched. The first six are the strategies of the graph search, in their order.
type method int

const (
	depthFirst method = iota
	breadthFirst
	uniformCost
	greedy
	algorithmA
	aStar
	backward
	bidirectional
	backtracking
	iterativeDeepening
	idaStar
	hillClimbing
	tabuSearch
	annealing
)

func (m method) String() string {
	return [...]string{
		"depth-first", "breadth-first", "uniform-cost", "greedy", "a", "a-star", "backward", "bidirectional",
		"backtracking", "iterative-deepening", "ida-star", "hill-climbing", "tabu", "annealing",
	}[m]
}

func methods() (all []method) {
	for m := range annealing + 1 {
		all = append(all, m)
	}
	return all
}

func (m method) kind() subject.Kind {
	switch {
	case m >= hillClimbing:
		return subject.Local
	case m >= backtracking:
		return subject.Backtracking
	case m >= backward:
		return subject.TwoWay
	}
	return subject.GraphSearch
}

// strategy is the choice of f, for a method that keeps OPEN.
func (s *settings) strategy() search.Strategy {
	if s.method.kind() == subject.TwoWay {
		return search.Strategy(s.sides)
	}
	return search.Strategy(s.method)
}

func (s *settings) usesHeuristic() bool {
	switch s.method.kind() {
	case subject.Local:
		return true
	case subject.Backtracking:
		return s.method == idaStar || s.ordering
	default:
		return s.strategy().UsesHeuristic()
	}
}

// judged reports whether it matters that the estimate to a goal is admissible.
func (s *settings) judged() bool {
	return s.method == idaStar || s.method <= bidirectional && s.method != backward && s.usesHeuristic()
}

// mostNodes is the highest node limit, at which a search and its checkpoints take about half a gigabyte.
const mostNodes = 4_000_000

// nodeLimit keeps the methods that a cycle can trap from wandering far, unless the user asks.
func (m *model) nodeLimit() int {
	const least, usual = 250_000, 2_000_000
	switch {
	case m.limit > 0:
		return m.limit
	case m.method == hillClimbing, m.method == tabuSearch:
		return 1000
	case m.method.kind() == subject.Backtracking:
		return 50_000
	case m.method == annealing:
		return usual
	}
	// Blocks and queens, which are not dense, branch so widely that OPEN holds nearly every node, and is slow to rewind.
	if dense, ok := m.subject.Problem().(search.Dense); ok {
		return min(max(least, 8*dense.Size()), usual)
	}
	return least
}

// keys lists the method's own settings, in the order of the form.
func (s *settings) keys() (keys []string) {
	switch s.method {
	case algorithmA:
		keys = []string{"h-weight"}
	case backward:
		keys = []string{"strategy"}
	case bidirectional:
		keys = []string{"strategy", "stopping"}
	case backtracking, iterativeDeepening, idaStar:
		keys = []string{"cycle-check", "depth-limit", "ordering", "pruning", "all-solutions"}
	case tabuSearch:
		keys = []string{"tenure"}
	case annealing:
		keys = append([]string{scheduleKey}, coolingKeys()...)
	default:
	}
	if s.usesHeuristic() {
		keys = append(keys, heuristicKey)
	}
	if s.method <= bidirectional {
		if keys = append(keys, "ties"); s.strategy().UsesHeuristic() {
			keys = append(keys, "reopening")
		}
	}
	return keys
}
