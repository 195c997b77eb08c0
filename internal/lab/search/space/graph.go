package space

import (
	"slices"

	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/subject"
	"aiviz/plotting"
)

func (m *model) newGraphSearcher() (searcher, error) {
	config := search.GraphConfig{
		Strategy: m.strategy(), Heuristic: m.heuristic, Weight: m.weight, Ties: m.ties, NoReopening: !m.reopening, Limit: m.nodeLimit(),
	}
	p := m.subject.Problem()
	switch m.method {
	case bidirectional:
		b, err := search.NewBidirectional(p.(search.Reversible), config, m.stopping)
		return twoSides{b}, err
	case backward:
		s, err := search.NewBackward(p.(search.Reversible), config)
		return side{s, p.Start()}, err
	default:
		s, err := search.NewGraphSearch(p, config)
		return side{s, p.Start()}, err
	}
}

// side is a graph search in one direction.
type side struct {
	*search.GraphSearch
	// start is the state to show when a backward search has no goal to begin with.
	start search.State
}

func (s side) clone() searcher         { return side{s.Clone(), s.start} }
func (s side) outcome() search.Outcome { return s.Outcome }
func (s side) completes() int          { return 0 }
func (s side) measure() float64        { return float64(s.OpenCount) }

func (s side) tally() tally {
	return tally{expanded: s.Expanded, generated: s.Generated, reopened: s.Reopenings}
}

func (s side) row(m *model) []lab.Cell {
	if s.Current == search.NoNode {
		return make([]lab.Cell, 8)
	}
	var fates [search.Dropped + 1]int
	for _, next := range s.Successors {
		fates[next.Fate]++
	}
	n := s.Node(s.Current)
	return []lab.Cell{
		lab.Str(m.subject.Name(n.State)), lab.Num(n.G), lab.Num(n.H), lab.Num(n.F),
		lab.Num(fates[search.New]), lab.Num(fates[search.Improved]), lab.Num(fates[search.Reopened]), lab.Num(s.OpenCount),
	}
}

var statuses = [...]subject.Status{search.InOpen: subject.Open, search.InClosed: subject.Closed, search.InOpenAgain: subject.Reopened}

func (s side) statusOf(n search.Node) subject.Status { return statuses[s.Standing(n.ID)] }

func (s side) look(state search.State) subject.Known {
	id := s.Find(state)
	if id == search.NoNode {
		return subject.Known{}
	}
	n := s.Node(id)
	known := subject.Known{Status: s.statusOf(n), Costed: true, G: n.G, F: n.F, HasParent: n.Parent != search.NoNode}
	if known.HasParent {
		known.Parent = s.Node(n.Parent).State
	}
	return known
}

func (s side) each(visit func(search.State, subject.Status)) {
	for state, standing := range s.States {
		visit(state, statuses[standing])
	}
}

func (s side) scene(scene *subject.Scene) {
	scene.Current, scene.Path, scene.Solved = s.start, search.Path{From: s.start}, s.Status == search.Solved
	if s.Nodes() > 0 {
		id := max(0, s.Current)
		scene.Current, scene.Path = s.Node(id).State, s.Path(id)
	}
	for _, next := range s.Successors {
		scene.Touched = append(scene.Touched, next.To)
	}
	scene.Look, scene.Each, scene.Legend = s.look, s.each, s.legend(scene.Audit)
}

// legend has its key for reopening as soon as that can be foreseen, as a key that comes later may move the picture.
func (s side) legend(audit *search.Audit) []plotting.Key {
	keys := []plotting.Key{subject.Open.Key("OPEN"), subject.Closed.Key("CLOSED")}
	if s.Reopenings > 0 || audit != nil && !audit.Consistent() && s.Config.Strategy.UsesHeuristic() && !s.Config.NoReopening {
		keys = append(keys, subject.Reopened.Key("reopened"))
	}
	return keys
}

// twoSides is a bidirectional search.
type twoSides struct{ *search.Bidirectional }

func (b twoSides) clone() searcher         { return twoSides{b.Clone()} }
func (b twoSides) outcome() search.Outcome { return b.Outcome }
func (b twoSides) completes() int          { return 0 }
func (b twoSides) measure() float64        { return float64(b.Forward.OpenCount + b.Backward.OpenCount) }
func (b twoSides) row(m *model) []lab.Cell { return b.last().row(m) }

func (b twoSides) last() side   { return side{GraphSearch: b.Side()} }
func (b twoSides) ahead() side  { return side{GraphSearch: b.Forward} }
func (b twoSides) behind() side { return side{GraphSearch: b.Backward} }

func (b twoSides) tally() tally {
	f, r := b.Forward, b.Backward
	return tally{expanded: f.Expanded + r.Expanded, generated: f.Generated + r.Generated, reopened: f.Reopenings + r.Reopenings}
}

func fromBehind(status subject.Status) subject.Status {
	if status == subject.Closed {
		return subject.ClosedBehind
	}
	return subject.OpenBehind
}

func behindKeys() []plotting.Key {
	return []plotting.Key{subject.OpenBehind.Key("OPEN, back"), subject.ClosedBehind.Key("CLOSED, back")}
}

// scene shows a state that both sides know as the forward side does.
func (b twoSides) scene(scene *subject.Scene) {
	b.last().scene(scene)
	if path, found := b.Solution(); found {
		scene.Current, scene.Path, scene.Solved = b.Meeting, path, true
	}
	scene.Look = func(s search.State) subject.Known {
		known := b.ahead().look(s)
		if known.Status == subject.Unseen {
			if known = b.behind().look(s); known.Status != subject.Unseen {
				known.Status = fromBehind(known.Status)
			}
		}
		return known
	}
	scene.Each = func(visit func(search.State, subject.Status)) {
		b.behind().each(func(s search.State, status subject.Status) { visit(s, fromBehind(status)) })
		b.ahead().each(visit)
	}
	scene.Legend = slices.Concat(b.ahead().legend(scene.Audit), behindKeys())
}
