package tsp

import (
	"context"
	"math"

	"aiviz/algo/tsp"
	"aiviz/internal/lab"
	"aiviz/plotting"
)

// solver is one method's run, as the tab shows it.
type solver interface {
	Step() bool
	Bytes() int
	clone() solver
	// answer is the best tour so far. Until it is whole, it may lack cities.
	answer() []int
	length() (length float64, whole bool)
	// resumed is what a run on changed cities starts from.
	resumed() [][]int
	// completes is the coarsest grain that the step ends. It may pass the coarsest there is.
	completes() int
	// measured reports whether the step belongs on the curve, and what else the curve shows then.
	measured() (others [2]float64, ok bool)
	row(*board) []lab.Cell
	show(*board) view
}

const everyGrain = 9

// view is a solver's part of the screen.
type view struct {
	lab.Notebook
	// tour is drawn in full, unless closed is false. Without one, only the edges are.
	tour           []int
	closed         bool
	added, removed []tsp.Edge
	// under lies beneath the tour. spoken are further cities that the working names.
	under  []plotting.Mark
	spoken []int
	legend []plotting.Key
	// others names the curve's companions.
	others [2]string
	// beside, if set, shares the figure with the map.
	beside func(plot plotting.Plot, room plotting.Room) plotting.Figure
}

// run is a solver, and the chaining and the live edits round it.
type run struct {
	solver
	// m is the model that started the run, whose view settings may since have changed.
	m       *model
	endless bool
	steps   int
	// era counts the changes that have been applied. building is set until the first tour has been handed on.
	era      int
	building bool
	// edited is set when the step ended with a change, which found the tour to be was long.
	edited bool
	was    float64
	// interrupted is the run as the step's own move left it, if there was one.
	interrupted *run
	err         error
}

func (r *run) board() *board { return r.m.boards[r.era] }

func (m *model) Start(ctx context.Context) (*run, error) {
	r := &run{m: m, endless: lab.IsEndless(ctx)}
	var err error
	if _, r.building = m.builds(); r.building {
		r.solver, err = r.builder()
	} else {
		r.solver, err = r.improver(ctx, nil)
	}
	return r, err
}

func (r *run) Step() bool {
	if r.err != nil {
		return false
	}
	stepped := r.solver.Step()
	if !stepped && r.building && !r.m.method.local() {
		next, err := r.improver(context.Background(), r.resumed())
		if r.building, r.err = false, err; err != nil {
			return true
		}
		r.solver, stepped = next, true
		r.solver.Step()
	}
	if !stepped && r.era == len(r.m.changes) {
		return false
	}
	r.steps, r.edited, r.interrupted = r.steps+1, false, nil
	// A change that was recorded past the run's end is made at once.
	for r.err == nil && r.era < len(r.m.changes) && (r.m.changes[r.era].Step <= r.steps || !stepped && !r.edited) {
		if stepped && !r.edited {
			r.interrupted = r.Clone()
		}
		r.applyChange()
	}
	return true
}

// applyChange mends the tours to fit the changed cities, and lets the method start again from them.
func (r *run) applyChange() {
	length, whole := r.length()
	if !r.edited {
		r.edited, r.was = true, length
	}
	c, tours := r.m.changes[r.era], r.resumed()
	r.era++
	var next solver
	if whole {
		for i := range tours {
			tours[i] = c.mend(tours[i], r.board().Problem)
		}
		next, r.err = r.improver(context.Background(), tours)
		r.building = false
	} else if next, r.err = r.builder(); r.err == nil {
		for range min(r.steps, r.board().Len()-1) {
			next.Step()
		}
	}
	if r.err == nil {
		r.solver = next
	} else {
		r.era--
	}
}

func (r *run) Clone() *run {
	clone := *r
	clone.solver = r.clone()
	return &clone
}

func (r *run) builder() (solver, error) {
	options := r.m.localOptions()
	options.Construction, _ = r.m.builds()
	options.Start = r.m.startIn(r.era) - 1
	built, err := tsp.NewRun(r.board().Problem, options)
	return local{built}, err
}

func (m *model) localOptions() tsp.Options {
	options := tsp.Options{Search: m.search, Seed: m.lesson.Seed, Improvement: tsp.NoImprovement}
	if m.method <= threeOpt {
		options.Improvement = [...]tsp.Improvement{twoOpt: tsp.TwoOpt, orOpt: tsp.OrOpt, threeOpt: tsp.ThreeOpt}[m.method]
	}
	return options
}

// improver starts the method from some tours or, with none, from its own start.
func (r *run) improver(ctx context.Context, tours [][]int) (solver, error) {
	m, p, seed := r.m, r.board().Problem, r.m.lesson.Seed
	var tour []int
	if len(tours) > 0 {
		tour = tours[0]
	}
	switch {
	case m.method.local():
		options := m.localOptions()
		options.Tour = tour
		improving, err := tsp.NewRun(p, options)
		return local{improving}, err
	case m.method.evolves():
		config := m.populationConfig(p.Len(), seed)
		if config.Tours = tours; r.endless && m.generations == 0 {
			config.Generations = math.MaxInt
		}
		return newEvolving(p, config)
	case m.method == linKernighan:
		return newKicking(ctx, p, tour, seed, m.kicks, r.endless)
	case m.method == exactly:
		return newProving(ctx, p, tour)
	}
	if tour == nil {
		builder, err := tsp.NewBuilder(p)
		if err != nil {
			return nil, err
		}
		tour = builder.Tour(tsp.NearestNeighbour, 0, seed)
	}
	return m.wanderer(p, tour, seed)
}
