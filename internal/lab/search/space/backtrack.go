package space

import (
	"fmt"
	"slices"
	"sync"

	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// backtracker is backtracking, with or without deepening.
type backtracker struct {
	*search.Backtracking
	// expanded counts the nodes whose moves were listed.
	expanded int
}

func (m *model) newBacktracker() (searcher, error) {
	config := search.BacktrackingConfig{
		CheckCycles: m.cycleCheck, DepthLimit: m.depthLimit, Heuristic: m.estimate(), Order: m.ordering, Prune: m.pruning,
		AllSolutions: m.allSolutions, Limit: m.nodeLimit(), Deepening: search.Deepening(m.method - backtracking),
	}
	run, err := search.NewBacktracking(m.subject.Problem(), config)
	if err != nil {
		return nil, err
	}
	b := &backtracker{Backtracking: run}
	b.count()
	return b, nil
}

func (b *backtracker) count() {
	if b.Action == search.Retreated {
		return
	}
	if why := b.Node(b.Current).Why; why == search.NoRetreat || why == search.DeadEnd {
		b.expanded++
	}
}

func (b *backtracker) Step() bool {
	stepped := b.Backtracking.Step()
	if stepped {
		b.count()
	}
	return stepped
}

func (b *backtracker) clone() searcher         { return &backtracker{b.Clone(), b.expanded} }
func (b *backtracker) outcome() search.Outcome { return b.Outcome }
func (b *backtracker) measure() float64        { return float64(b.Node(b.end()).Depth) }

func (b *backtracker) completes() int {
	if b.Current == search.NoNode && b.Config.Deepening != search.NoDeepening {
		return 1
	}
	return 0
}

// end is the path's last node, or the root that it has just lost.
func (b *backtracker) end() search.NodeID { return max(b.Current, b.Root(b.Round)) }

func (b *backtracker) tally() tally {
	return tally{expanded: b.expanded, generated: b.Nodes(), more: func(*model) []lab.Fact {
		retreats := 0
		for _, count := range b.Retreats {
			retreats += count
		}
		return []lab.Fact{lab.NumberFact("retreats", retreats), lab.NumberFact("rounds", b.Round), lab.NumberFact("solutions", b.Solutions())}
	}}
}

func reason(why search.Retreat) string {
	return [...]string{"", "dead end", "all tried", "cycle", "too deep", "pruned", "over bound", "goal"}[why]
}

func (b *backtracker) row(m *model) []lab.Cell {
	v := b.Node(b.end())
	if b.Action == search.Retreated {
		v = b.Node(b.Left)
	}
	action := [...]string{"begin", "advance", "retreat"}[b.Action]
	return []lab.Cell{lab.Str(action), lab.Str(m.subject.Name(v.State)), lab.Num(v.Depth), lab.Num(v.G), lab.Str(reason(b.Why))}
}

// focus is the node to show: the path's end or, once all have been counted, the first solution.
func (b *backtracker) focus() search.NodeID {
	if b.Status == search.Solved {
		return b.Goal(0)
	}
	return b.end()
}

func (b *backtracker) scene(scene *subject.Scene) {
	focus := b.focus()
	scene.Current, scene.Solved = b.Node(focus).State, b.Status == search.Solved
	path := b.shownPath()
	scene.Path = search.Path{From: b.Node(path[0]).State, Moves: make([]search.Move, len(path)-1)}
	for i, id := range path[1:] {
		scene.Path.Moves[i] = b.Node(id).Move
	}
	if b.Left != search.NoNode {
		scene.Touched = []search.State{b.Node(b.Left).State}
	}
	scene.Legend = visitedKey(b.Nodes() - int(b.Root(b.Round)))
	setVisited(scene, func(visit func(search.State, subject.Status)) {
		for id := max(b.Root(b.Round), search.NodeID(b.Nodes()-mostVisits)); int(id) < b.Nodes(); id++ {
			visit(b.Node(id).State, subject.Closed)
		}
	})
}

// mostVisits is how far back a frame looks along a path or a walk, which a cycle can make millions of moves long.
const mostVisits = 100_000

func visitedKey(visits int) []plotting.Key {
	if visits > mostVisits {
		return []plotting.Key{subject.Closed.Key("visited lately")}
	}
	return []plotting.Key{subject.Closed.Key("visited")}
}

// shownPath leads to the focus, from the root unless that is too far.
func (b *backtracker) shownPath() []search.NodeID {
	path := b.pathTo(b.focus(), mostVisits)
	slices.Reverse(path)
	return path
}

// setVisited gives a scene the statuses of a method that keeps no table of states.
func setVisited(scene *subject.Scene, each func(visit func(search.State, subject.Status))) {
	statuses := sync.OnceValue(func() map[search.State]subject.Status {
		all := map[search.State]subject.Status{}
		each(func(s search.State, status subject.Status) { all[s] = status })
		return all
	})
	scene.Each = each
	scene.Look = func(s search.State) subject.Known { return subject.Known{Status: statuses()[s]} }
}

// pathTo lists the nodes from one up to the root, or the given number of them.
func (b *backtracker) pathTo(id search.NodeID, most int) (path []search.NodeID) {
	for ; id != search.NoNode && len(path) < most; id = b.Node(id).Parent {
		path = append(path, id)
	}
	return path
}

func (b *backtracker) trees(m *model, audit *search.Audit, room plotting.Room, cell plotting.Cell) []plotting.Plot {
	path := b.shownPath()
	t := treeview.Tree[search.NodeID]{Root: path[0], Children: b.Children, Path: path, Folds: m.folds, Title: "Paths tried"}
	if b.Config.Deepening != search.NoDeepening {
		t.Title = fmt.Sprintf("Round %d: %s", b.Round, b.bound())
	}
	top := b.Node(t.Root).Depth
	if top > 0 {
		t.Title += fmt.Sprint(", from depth ", top)
	}
	t.Look = func(id search.NodeID) treeview.Look {
		v := b.Node(id)
		look := m.lookOf(v.State, subject.Closed, audit)
		look.Marked = v.Depth-top < len(path) && path[v.Depth-top] == id
		look.Cut = !v.OnPath && !look.Marked && v.Why != search.AtGoal
		if b.Config.Deepening == search.ByCost {
			look.Notes = append(look.Notes, treeview.Note{Text: number.Show(v.G) + " + " + number.Show(v.H)})
		}
		if v.Why != search.NoRetreat && v.Why != search.NoOperatorLeft {
			look.Notes = append(look.Notes, treeview.Note{Text: reason(v.Why), Ink: plotting.Muted, Bold: id == b.Left})
		}
		if id != t.Root {
			look.Edge = m.edgeLabel(b.Node(v.Parent).State, v.Move)
		}
		return look
	}
	t.Sample = t.Look(t.Root)
	return []plotting.Plot{t.Plot(room, cell)}
}

func (b *backtracker) lists(m *model, room plotting.Room) plotting.Figure {
	path := b.pathTo(b.Current, deepestScroll+plotting.TableRows(room))
	var reasons []search.Retreat
	for why, count := range b.Retreats {
		if count > 0 {
			reasons = append(reasons, search.Retreat(why))
		}
	}
	return sideBySide(room,
		listOf("The path, its end first", []string{"depth", "state", "g", "untried"}, len(path), 0, func(i int) []string {
			v := b.Node(path[i])
			return []string{fmt.Sprint(v.Depth), m.subject.Name(v.State), number.Show(v.G), fmt.Sprint(v.Untried)}
		}),
		listOf("Retreats", []string{"why", "times"}, len(reasons), slices.Index(reasons, b.Why), func(i int) []string {
			return []string{reason(reasons[i]), fmt.Sprint(b.Retreats[reasons[i]])}
		}))
}
