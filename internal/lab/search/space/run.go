package space

import (
	"context"

	"aiviz/algo/search"
	"aiviz/internal/lab"
	"aiviz/internal/lab/search/subject"
	"aiviz/plotting"
)

// searcher is a run of one of the methods, with its ways of showing itself.
type searcher interface {
	Step() bool
	Bytes() int
	Solution() (search.Path, bool)
	clone() searcher
	outcome() search.Outcome
	// completes is the coarsest grain that the last step ended, and measure is for the curve.
	completes() int
	measure() float64
	tally() tally
	row(*model) []lab.Cell
	// scene fills in what depends on the method.
	scene(*subject.Scene)
	// trees draws the search tree in a cell of the room.
	trees(*model, *search.Audit, plotting.Room, plotting.Cell) []plotting.Plot
	lists(*model, plotting.Room) plotting.Figure
	explain(*model, *lab.Notebook)
}

// tally is the work that a search has done.
type tally struct {
	expanded, generated, reopened int
	// more are the facts that only this method has.
	more func(*model) []lab.Fact
}

// run is the state on the timeline. Its findings outlive the model, which a change of view replaces.
type run struct {
	searcher
	*findings
}

func (r *run) Clone() *run { return &run{r.clone(), r.findings} }

func (m *model) Start(ctx context.Context) (*run, error) {
	s, err := m.newSearcher()
	if err != nil {
		return nil, err
	}
	m.survey(ctx)
	return &run{s, m.findings}, ctx.Err()
}

func (m *model) newSearcher() (searcher, error) {
	switch m.method.kind() {
	case subject.Local:
		return m.newWalker()
	case subject.Backtracking:
		return m.newBacktracker()
	default:
		return m.newGraphSearcher()
	}
}

func (m *model) Completes(r *run) int { return r.completes() }

func (m *model) Measure(r *run) (float64, bool) { return r.measure(), true }

func (m *model) Row(r *run) []lab.Cell { return r.row(m) }

func (m *model) scene(r *run) subject.Scene {
	scene := subject.Scene{Step: r.outcome().Steps, Heuristic: m.heuristic.Name, H: m.estimate(), Audit: r.audit.Load()}
	r.scene(&scene)
	return scene
}
