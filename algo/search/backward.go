package search

// NewBackward starts a graph search with every goal in OPEN. It follows the arcs in reverse until it takes the start.
func NewBackward(p Reversible, config GraphConfig) (*GraphSearch, error) {
	config, err := config.settled()
	if err != nil {
		return nil, err
	}
	start := p.Start()
	s := newBackward(p, func(s State) bool { return s == start }, config)
	return started(s, s.Err)
}

func newBackward(p Reversible, isTarget func(State) bool, config GraphConfig) *GraphSearch {
	s := newGraphSearch(newNumbering(p), course{p.Goals(), p.Predecessors, isTarget, config.Heuristic.FromStart}, config)
	s.Backward = true
	return s
}

// never is the target of a search that is to go on until OPEN is empty.
func never(State) bool { return false }
