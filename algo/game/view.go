package game

import (
	"slices"
	"sync"
)

// largeSize is the size of subtree from which a finished node's children are kept. A smaller one is searched again.
const largeSize = 1 << 13

// family is the children of a node, and the state of those that were tried.
type family struct {
	options []option
	visits  []visit
}

// largeNodes is shared by a run and its clones, which all find the same children for a serial. It only saves time.
type largeNodes struct {
	mutex    sync.Mutex
	children map[int]family
}

func (l *largeNodes) keep(serial int, f family) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if _, ok := l.children[serial]; !ok {
		l.children[serial] = family{slices.Clone(f.options), slices.Clone(f.visits)}
	}
}

func (l *largeNodes) find(serial int) (family, bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	f, ok := l.children[serial]
	return f, ok
}

// family is for a node of the path.
func (r *Run) family(v *visit) family {
	return family{r.options[v.first:][:v.count], r.visits[v.first:][:v.tried]}
}

// Root is the top of the tree. Once the run is Complete, its Value is the answer.
func (r *Run) Root() Node {
	if r.kind == Started {
		return r.unvisited(r.options[0], 0, 0, Waiting)
	}
	return r.onPath(0)
}

func (r *Run) onPath(ply int) Node {
	at, status := r.path[ply], Open
	if r.kind == Decided {
		status = Done
	}
	n := r.visited(r.options[at], r.visits[at], ply, status)
	if ply > 0 {
		parent := r.path[ply-1]
		n.Index, n.parentStatic = int(at-r.visits[parent].first), r.options[parent].static
	}
	return n
}

// Path lists the nodes from the root to the current one. At step 0 that is the root.
func (r *Run) Path() []Node {
	path := append(make([]Node, 0, max(1, len(r.path))), r.Root())
	for ply := 1; ply < len(r.path); ply++ {
		path = append(path, r.onPath(ply))
	}
	return path
}

// Children lists the children of any node of this step's tree: in the order of the search, and then the Dropped ones.
// A leaf has none. Whatever the size of the search, it visits fewer than 8,192 nodes again, and does not change the run.
// For a node that was Open at another step, it lists the children as they are at this one.
func (r *Run) Children(n Node) []Node {
	if n.Leaf != Inner {
		return nil
	}
	if n.Status == Open || n.Ply == 0 {
		n = r.now(n)
	}
	f, kept := r.familyOf(n)
	children := make([]Node, len(f.options))
	for i, o := range f.options {
		switch ply := n.Ply + 1; {
		case i == len(f.visits)-1 && n.Status == Open && ply < len(r.path):
			children[i] = r.onPath(ply)
		case i < len(f.visits):
			children[i] = r.visited(o, f.visits[i], ply, Done)
		case i >= kept:
			children[i] = r.unvisited(o, ply, n.option.static, Dropped)
		case n.visit.cut || n.Status == Cut:
			children[i] = r.unvisited(o, ply, n.option.static, Cut)
		default:
			children[i] = r.unvisited(o, ply, n.option.static, Waiting)
		}
		children[i].Index, children[i].parentStatic = i, n.option.static
	}
	return children
}

// now finds the root, or a node that is visited at some step, in this step's tree.
func (r *Run) now(n Node) Node {
	switch {
	case n.Ply == 0:
		return r.Root()
	case n.Serial >= r.Counts.Nodes:
		waiting := r.unvisited(n.option, n.Ply, n.parentStatic, Waiting)
		waiting.parentStatic = n.parentStatic
		return waiting
	case n.Ply < len(r.path) && r.visits[r.path[n.Ply]].serial == n.Serial:
		return r.onPath(n.Ply)
	}
	at := r.Root()
	for at.Ply < n.Ply {
		children := r.Children(at)
		at = children[slices.IndexFunc(children, func(c Node) bool { return n.Serial < c.Serial+c.Nodes })]
	}
	return at
}

func (r *Run) familyOf(n Node) (f family, kept int) {
	switch {
	case n.Status == Dropped:
		return family{options: r.rules.list(nil, n.To, &scratch{})}, 0
	case n.Status == Open || n.Status == Done && n.Ply == 0:
		return r.family(&n.visit), n.Moves
	case n.Status == Done:
		if f, ok := r.large.find(n.Serial); ok {
			return f, n.Moves
		}
	}
	// The subtree depends on nothing but the position, its parent's static value, the ply and the window.
	again := Run{rules: r.rules, options: []option{n.option}, visits: make([]visit, 1), base: n.Ply, large: r.large, Counts: Counts{Nodes: n.Serial}}
	again.enter(0, n.visit.entryAlpha, n.visit.beta, n.parentStatic)
	for more := n.Status == Done; more; {
		more = again.Step()
	}
	return again.family(&again.visits[0]), int(again.visits[0].kept)
}

// At follows Index values down from the root, and reports whether there is such a node.
func (r *Run) At(indices []int) (Node, bool) {
	n := r.Root()
	for _, i := range indices {
		children := r.Children(n)
		if i < 0 || i >= len(children) {
			return Node{}, false
		}
		n = children[i]
	}
	return n, true
}

// Choice is the root's best child so far, the first searched among equals. There is none before one is backed up.
func (r *Run) Choice() (Node, bool) { return r.At([]int{r.Root().Best}) }

// Line is the play that the search expects: the Choice, the best reply to it, and so on to a leaf.
func (r *Run) Line() []Node {
	var line []Node
	for n := r.Root(); n.Best >= 0; line = append(line, n) {
		n = r.Children(n)[n.Best]
	}
	return line
}

// Kind is what the last step did. It costs nothing, unlike Last.
func (r *Run) Kind() Kind { return r.kind }

// Last reports the last step.
func (r *Run) Last() Report {
	path := r.Path()
	n := path[len(path)-1]
	report := Report{Kind: r.kind, Node: n}
	if n.Ply > 0 {
		report.Parent = path[n.Ply-1]
	}
	if r.kind != BackedUp {
		return report
	}
	mover, children := n.To.Turn, r.Children(n)[:n.Tried]
	report.Child = children[n.Tried-1]
	report.ValueBefore, report.WindowBefore = r.shown(mover, r.before.value, r.before.alpha, n.visit.beta)
	if count := r.rules.averaged[mover]; count > 1 {
		for _, child := range children {
			report.Averaged = append(report.Averaged, child.visit.value)
		}
		slices.Sort(report.Averaged)
		report.Averaged = report.Averaged[:min(count, n.Tried)]
		for i, value := range report.Averaged {
			report.Averaged[i], _ = r.shown(mover, negate(value), 0, 0)
		}
	}
	return report
}
