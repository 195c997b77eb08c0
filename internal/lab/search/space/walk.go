package space

import (
	"fmt"

	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/subject"
	"aiviz/internal/lab/treeview"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// The moves of a walk that are shown on the problem, and in the tree.
const (
	longestTrail = 2000
	trailInTree  = 2
)

// walker is a local search. Exactly one of its three runs is set, and Walk is that one's.
type walker struct {
	*search.Walk
	climbing  *search.HillClimbing
	tabu      *search.TabuSearch
	annealing *search.SimulatedAnnealing
	weighed   int
}

func (m *model) newWalker() (_ searcher, err error) {
	p, config, w := m.subject.Problem(), search.LocalConfig{Heuristic: m.estimate(), Limit: m.nodeLimit()}, &walker{}
	switch m.method {
	case hillClimbing:
		w.climbing, err = search.NewHillClimbing(p, config)
	case tabuSearch:
		w.tabu, err = search.NewTabuSearch(p, config, m.tenure)
	default:
		w.annealing, err = search.NewSimulatedAnnealing(p, config, m.cooling.schedule(), m.lesson.Seed)
	}
	if err != nil {
		return nil, err
	}
	return w.clone(), nil
}

func (w *walker) clone() searcher {
	c := &walker{weighed: w.weighed}
	switch {
	case w.climbing != nil:
		c.climbing = w.climbing.Clone()
		c.Walk = &c.climbing.Walk
	case w.tabu != nil:
		c.tabu = w.tabu.Clone()
		c.Walk = &c.tabu.Walk
	default:
		c.annealing = w.annealing.Clone()
		c.Walk = &c.annealing.Walk
	}
	return c
}

func (w *walker) Step() (stepped bool) {
	switch {
	case w.climbing != nil:
		stepped = w.climbing.Step()
	case w.tabu != nil:
		stepped = w.tabu.Step()
	default:
		stepped = w.annealing.Step()
	}
	if stepped {
		w.weighed += len(w.Neighbours)
	}
	return stepped
}

func (w *walker) outcome() search.Outcome { return w.Outcome }
func (w *walker) measure() float64        { return w.H }

func (w *walker) completes() int {
	if w.annealing != nil && w.annealing.Annealing.Tried == 0 {
		return 1
	}
	return 0
}

func (w *walker) tally() tally {
	return tally{expanded: w.Steps, generated: w.weighed, more: func(m *model) []lab.Fact {
		return []lab.Fact{lab.TextFact("best", m.subject.Name(w.Best)), lab.NumberFact("lowest", w.BestH)}
	}}
}

func (w *walker) row(m *model) []lab.Cell {
	action := "stay"
	if w.Moved {
		action = "move"
	}
	return []lab.Cell{lab.Str(action), lab.Str(m.subject.Name(w.Current)), lab.Num(w.H), lab.Num(w.BestH)}
}

// barred lists the states that the next step may not enter, the latest last.
func (w *walker) barred() []search.Ban[search.State] {
	switch {
	case w.tabu != nil:
		return w.tabu.Tabu.Bans
	case w.climbing != nil && w.Length() > 0:
		return []search.Ban[search.State]{{Key: w.Trail(1).From, Left: 1}}
	}
	return nil
}

func (w *walker) barName() string {
	if w.tabu != nil {
		return "tabu"
	}
	return "parent"
}

func (w *walker) scene(scene *subject.Scene) {
	trail := w.Trail(longestTrail)
	scene.Current, scene.Path, scene.Solved = w.Current, trail, w.Status == search.Solved
	for i, next := range w.Neighbours {
		if w.annealing == nil || i == w.Chosen {
			scene.Touched = append(scene.Touched, next.To)
		}
	}
	if scene.Legend = visitedKey(w.Length()); w.annealing == nil {
		scene.Legend = append(scene.Legend, subject.Barred.Key(w.barName()))
	}
	setVisited(scene, func(visit func(search.State, subject.Status)) {
		for _, s := range w.Trail(mostVisits).States() {
			visit(s, subject.Closed)
		}
		for _, ban := range w.barred() {
			visit(ban.Key, subject.Barred)
		}
	})
}

// trees shows the last few states in a line, and then the neighbours that the step weighed. They are numbered in that order.
func (w *walker) trees(m *model, _ *search.Audit, room plotting.Room, cell plotting.Cell) []plotting.Plot {
	trail := w.Trail(trailInTree)
	if w.Moved {
		trail = w.Trail(trailInTree + 1)
		trail.Moves = trail.Moves[:len(trail.Moves)-1]
	}
	line := trail.States()
	t := treeview.Tree[int]{Title: "The last moves, and the neighbours", Folds: m.folds}
	for i := range line {
		t.Path = append(t.Path, i)
	}
	if w.Chosen >= 0 {
		t.Path = append(t.Path, len(line)+w.Chosen)
	}
	t.Children = func(i int) (children []int) {
		if i < len(line)-1 {
			return []int{i + 1}
		}
		for j := 0; i == len(line)-1 && j < len(w.Neighbours); j++ {
			children = append(children, len(line)+j)
		}
		return children
	}
	t.Look = func(i int) (look treeview.Look) {
		if i >= len(line) {
			return w.neighbourLook(m, i-len(line))
		}
		look = m.lookOf(line[i], subject.Closed, nil)
		if look.Notes = []treeview.Note{{Text: "h = " + number.Show(m.heuristic.ToGoal(line[i]))}}; i > 0 {
			look.Marked, look.Edge = true, m.edgeLabel(line[i-1], trail.Moves[i-1])
		}
		return look
	}
	t.Sample = t.Look(0)
	return []plotting.Plot{t.Plot(room, cell)}
}

func (w *walker) neighbourLook(m *model, i int) treeview.Look {
	next, status := w.Neighbours[i], subject.Unseen
	if next.Barred {
		status = subject.Barred
	}
	look := m.lookOf(next.To, status, nil)
	look.Marked, look.Edge = i == w.Chosen && w.Moved, m.edgeLabel(w.From, next.Move)
	look.Notes = []treeview.Note{{Text: "h = " + number.Show(next.H)}}
	if verdict := w.verdict(i); verdict != "" && !look.Marked {
		look.Notes = append(look.Notes, treeview.Note{Text: verdict, Ink: subject.Barred.Ink()})
	}
	return look
}

// verdict says in a word what became of a neighbour.
func (w *walker) verdict(i int) string {
	switch {
	case w.Neighbours[i].Barred:
		return w.barName()
	case i != w.Chosen:
		return ""
	case w.Moved:
		return "taken"
	}
	return "refused"
}

func (w *walker) lists(m *model, room plotting.Room) plotting.Figure {
	order, marked := w.ranked()
	title := "Neighbours of " + m.subject.Name(w.From)
	if w.Steps == 0 {
		title = "Neighbours, once weighed"
	}
	lists := []list{listOf(title, []string{"state", "h", ""}, len(order), marked, func(i int) []string {
		next := w.Neighbours[order[i]]
		return []string{m.subject.Name(next.To), number.Show(next.H), w.verdict(order[i])}
	})}
	if bans := w.barred(); w.tabu != nil {
		lists = append(lists, listOf(fmt.Sprintf("Tabu set: %d, last first", len(bans)), []string{"state", "steps left"}, len(bans), -1, func(i int) []string {
			ban := bans[len(bans)-1-i]
			return []string{m.subject.Name(ban.Key), fmt.Sprint(ban.Left)}
		}))
	}
	if w.annealing != nil {
		lists = append(lists, w.scheduleList())
	}
	return sideBySide(room, lists...)
}

// scheduleList starts at the stage of the last step, and so keeps it in sight.
func (w *walker) scheduleList() list {
	a := w.annealing.Annealing
	stage, tried := a.Stage, a.Tried
	if tried == 0 && stage > 0 {
		stage, tried = stage-1, a.Schedule[stage-1].Length
	}
	return listOf("The rest of the schedule", []string{"stage", "T", "length", "tried"}, len(a.Schedule)-stage, 0, func(i int) []string {
		row := []string{fmt.Sprint(stage + i + 1), number.Show(a.Schedule[stage+i].Temperature), fmt.Sprint(a.Schedule[stage+i].Length), "0"}
		if i == 0 {
			row[3] = fmt.Sprint(tried)
		}
		return row
	})
}
