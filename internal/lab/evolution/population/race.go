package population

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"aiviz/algo/evolve"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

const (
	// laps is the number of equal parts that a race's budget is shown in.
	laps           = 100
	standardBudget = 1000
	mostRaced      = 200_000_000
)

// race runs several methods over many seeds, for equally many evaluations.
type race struct {
	*model
	entrants []*model
}

// standings is a race at one lap. The runs are over before it starts, so stepping only reveals them.
type standings struct {
	lap int
	// costs[entrant][lap][seed] is the best cost found within that lap's evaluations. Clones share it.
	costs [][laps + 1][]float64
	// first is the first lap by which every run has scored its first population.
	first int
}

func (s *standings) Step() bool {
	if s.lap == laps {
		return false
	}
	s.lap++
	return true
}

func (s *standings) Clone() *standings { own := *s; return &own }
func (s *standings) Bytes() int        { return 40 }

func (m *model) withBudget(l lesson.Lesson) lesson.Lesson {
	if m.evaluations > 0 {
		return l
	}
	return l.With("evaluations", fmt.Sprint(standardBudget))
}

// raceControls leave only what a race reads in the form. The rivals' own settings still count.
func (m *model) raceControls(ofRace, ofMethod lab.Controls) lab.Controls {
	budget := ofMethod.Take("evaluations")
	budget.Place, budget.Help = setting.Main, "The number of chromosomes that each run may score."
	ofRace.At("race").Place = setting.Main
	return slices.Concat(ofRace, lab.Controls{budget}, ofMethod.Rest())
}

func openRace(m *model) (lab.Experiment, error) {
	if m.evaluations < laps {
		return nil, lab.Refuse("evaluations", "a race needs at least %d", laps)
	}
	if float64(m.evaluations)*float64(m.runs*len(m.rivals)) > mostRaced {
		return nil, lab.Refuse("evaluations", "a race is limited to %d over all its runs", mostRaced)
	}
	r := race{model: m}
	for _, name := range m.rivals {
		entrant, err := load(m.withMethod(name))
		if err == nil {
			err = entrant.check()
		}
		if err != nil {
			return nil, &setting.Error{Key: "rivals", Err: err}
		}
		r.entrants = append(r.entrants, entrant)
	}
	return lab.Bind[*standings](r), nil
}

func (r race) budgetAt(lap int) int { return lap * r.evaluations / laps }

func (r race) Start(ctx context.Context) (*standings, error) {
	s, total := &standings{costs: make([][laps + 1][]float64, len(r.entrants))}, len(r.entrants)*r.runs
	for i := range s.costs {
		for lap := range s.costs[i] {
			s.costs[i][lap] = make([]float64, r.runs)
		}
	}
	firsts, faults := make([]int, total), make([]error, total)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for job := int(next.Add(1) - 1); job < total && ctx.Err() == nil; job = int(next.Add(1) - 1) {
				lab.Report(ctx, job, total)
				firsts[job], faults[job] = r.runOne(ctx, s, job%len(r.entrants), job/len(r.entrants))
			}
		})
	}
	workers.Wait()
	if i := slices.IndexFunc(faults, func(err error) bool { return err != nil }); i >= 0 {
		return nil, faults[i]
	}
	s.first = slices.Max(firsts)
	s.lap = s.first
	return s, ctx.Err()
}

// runOne fills in one run's costs, and returns the first lap that has one. A step that ends past a lap's budget does not count for it.
func (r race) runOne(ctx context.Context, s *standings, entrant, seed int) (first int, err error) {
	m := r.entrants[entrant]
	task := m.task
	task.Seed, task.Generations = task.Seed+uint64(seed), 0
	one, err := m.ofMethod.Start(task)
	if err != nil {
		return 0, err
	}
	status := one.Status()
	if status.Evaluations > r.evaluations {
		return 0, &setting.Error{Key: "evaluations", Err: errors.New("they do not cover the first population of " + m.method.Name)}
	}
	for r.budgetAt(first) < status.Evaluations {
		first++
	}
	for lap := first; lap <= laps && ctx.Err() == nil; {
		best, stepped := status.Best.Cost, one.Step()
		for status = one.Status(); lap <= laps && (!stepped || status.Evaluations > r.budgetAt(lap)); lap++ {
			s.costs[entrant][lap][seed] = best
		}
	}
	return first, nil
}

// quartiles are the least, the three quartiles and the greatest of an entrant's scores at a lap.
// A run with no finite score yet counts as the worst, and makes what it enters into NaN.
func (r race) quartiles(s *standings, entrant, lap int) (five [5]float64) {
	costs := s.costs[entrant][lap]
	for q, cost := range lab.Quartiles(evolve.Gather(nil, costs, evolve.Ranking(costs))) {
		if five[q] = r.task.Score.Of(cost); !points.Finite(five[q]) {
			five[q] = math.NaN()
		}
	}
	if r.task.Score.Maximised {
		slices.Reverse(five[:])
	}
	return five
}

func (r race) Outline() lab.Outline {
	return lab.Outline{
		Grains: []string{"lap"}, Speed: 12, Columns: append([]string{"evaluations"}, r.rivals...),
		Hint: "Each curve is the median of the best so far. Its bands hold the middle half of the seeds, and all of them.",
	}
}

func (race) Completes(*standings) int                 { return 0 }
func (race) Measure(*standings) (float64, bool)       { return 0, false }
func (race) Gesture(*standings, lab.Gesture) lab.Edit { return lab.Edit{} }

func (r race) Row(s *standings) []lab.Cell {
	row := []lab.Cell{lab.Num(r.budgetAt(s.lap))}
	for i := range r.entrants {
		row = append(row, scoreCell(r.quartiles(s, i, s.lap)[2]))
	}
	return row
}

func (r race) Result(s *standings) []lab.Fact {
	facts := []lab.Fact{lab.NumberFact("evaluations", r.budgetAt(s.lap)), lab.NumberFact("runs", r.runs)}
	for i, entrant := range r.entrants {
		var own []lab.Fact
		for q, score := range r.quartiles(s, i, s.lap) {
			own = append(own, lab.NumberFact([...]string{"least", "lower_quartile", "median", "upper_quartile", "greatest"}[q], score))
		}
		facts = append(facts, lab.Group(entrant.method.Name, own))
	}
	return facts
}

// Outputs is the table of every run's best score.
func (r race) Outputs(s *standings) []lab.Output {
	return []lab.Output{lab.CSV(append([]string{"seed"}, r.rivals...), lab.Numbered(r.runs, func(seed int) []lab.Cell {
		row := []lab.Cell{lab.Str(fmt.Sprint(r.task.Seed + uint64(seed)))}
		for i := range r.entrants {
			row = append(row, scoreCell(r.task.Score.Of(s.costs[i][s.lap][seed])))
		}
		return row
	}))}
}
