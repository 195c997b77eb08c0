// Package pareto is the Evolution tab's problem of two goals, which NSGA-II trades against each other.
package pareto

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"sync"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/nsga"
	"aiviz/algo/formula"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/typed"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

// Lab describes the family.
func Lab() lab.Lab {
	return lab.Lab{
		Tab: "evolution", Title: "Evolution", Preset: "nsga-steps", Open: open,
		Settings: func() setting.Fields { return new(settings).fields() },
	}
}

type model struct {
	settings
	lesson  lesson.Lesson
	problem nsga.Problem
	// corner is the hypervolume's reference point.
	corner func() nsga.Goals
	stage  func() *stage
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	m := &model{}
	var err error
	if m.lesson, err = l.Load(m.fields()); err != nil {
		return nil, err
	}
	if m.goals != ownGoals {
		m.problem = m.goals.Problem(m.variables)
	} else if m.problem, err = m.parse(); err != nil {
		return nil, err
	}
	if len(m.reference) != 0 && (len(m.reference) != 2 || max(math.Abs(m.reference[0]), math.Abs(m.reference[1])) > largestGoal) {
		return nil, lab.Refuse("reference", "write [f₁, f₂], each within ±%g, or [] to have it chosen", largestGoal)
	}
	m.config.Seed, m.config.Mutation = m.lesson.Seed, min(1, m.mutations/float64(len(m.problem.Loci)))
	if err = m.config.Check(); err != nil {
		// The fields' own ranges leave only this one to go wrong.
		return nil, &setting.Error{Key: "evaluations", Err: err}
	}
	m.corner, m.stage = sync.OnceValue(m.chooseCorner), sync.OnceValue(m.setStage)
	return lab.Bind[*nsga.Run](m), nil
}

// largestGoal keeps areas and axes finite. A typed goal past it counts as infinite.
const largestGoal = 1e100

func (m *model) parse() (nsga.Problem, error) {
	var parsed [2]*formula.Formula
	for i, text := range m.formulas {
		var err error
		if parsed[i], err = typed.Parse("f"+strconv.Itoa(i+1), text, []string{"x", "y"}); err != nil {
			return nsga.Problem{}, err
		}
	}
	if m.low >= m.high {
		return nsga.Problem{}, lab.Refuse("to", "it is %g, and must be above from, which is %g", m.high, m.low)
	}
	loci := []evolve.Locus{{Min: m.low, Max: m.high}}
	if parsed[0].Uses(1) || parsed[1].Uses(1) {
		loci = append(loci, loci[0])
	}
	return nsga.Problem{Loci: loci, Goals: func(genes []float64) (goals nsga.Goals) {
		var xy [2]float64
		copy(xy[:], genes)
		for i, f := range parsed {
			if goals[i] = f.Eval(xy[:]); math.Abs(goals[i]) > largestGoal {
				goals[i] *= math.Inf(1)
			}
		}
		return goals
	}}, nil
}

// chooseCorner does not depend on the seed, so that runs can be compared.
func (m *model) chooseCorner() nsga.Goals {
	switch {
	case len(m.reference) == 2:
		return nsga.Goals(m.reference)
	case m.goals == nsga.Schaffer:
		return nsga.Goals{5, 5}
	case m.goals == nsga.Kursawe:
		links := float64(m.variables - 1)
		return nsga.Goals{-7 * links, 1}
	case m.goals != ownGoals:
		return nsga.Goals{1.1, 1.1}
	}
	const side = 32
	var grid []nsga.Goals
	for i := range side * side {
		at := func(k int) float64 { return m.low + (float64(k)+0.5)/side*(m.high-m.low) }
		grid = append(grid, m.problem.Goals([]float64{at(i % side), at(i / side)}))
	}
	w := around(evolve.Gather(nil, grid, nsga.FirstFront(grid)))
	return nsga.Goals{number.Snap(w.Max.X, w.Span().X/50), number.Snap(w.Max.Y, w.Span().Y/50)}
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) Outline() lab.Outline {
	return lab.Outline{
		Grains: []string{"step", "operator", "generation"}, Grain: m.firstGrain(), Speed: 2, Measure: "Hypervolume", Aligned: true,
		Columns: []string{"generation", "action", "individuals", "evaluations", "hypervolume"},
		Hint:    "Click an individual to see what it dominates; click beside it to let go.",
	}
}

// firstGrain goes step by step only through a population that a class can follow.
func (m *model) firstGrain() int {
	if m.config.Size <= mostNamed {
		return 0
	}
	return 2
}

func (m *model) Start(context.Context) (*nsga.Run, error) { return nsga.New(m.problem, m.config) }

func (m *model) Completes(r *nsga.Run) int {
	switch {
	case r.Last == nsga.Survive: // Ranking the first population is no generation.
		return 2
	case r.Last == nsga.Mutate && r.Next() == nsga.Sort, r.Last == nsga.Crowd:
		return 1
	}
	return 0
}

func (m *model) hypervolume(r *nsga.Run) float64 {
	return nsga.Hypervolume(nsga.GoalsOf(r.Population()), m.corner())
}

func (m *model) Measure(r *nsga.Run) (float64, bool) {
	if r.Last != nsga.Start && r.Last != nsga.Survive {
		return 0, false
	}
	return m.hypervolume(r), true
}

func (m *model) Row(r *nsga.Run) []lab.Cell {
	action := [...]string{"start", "select", "cross", "mutate", "sort", "crowd", "survive"}[r.Last]
	var who string
	switch r.Last {
	case nsga.Select, nsga.Cross:
		who = names(parents(r))
	case nsga.Mutate:
		who = names(litter(r))
	case nsga.Sort, nsga.Crowd:
		who = fmt.Sprintf("%d on front %d", len(r.Fronts[len(r.Fronts)-1]), len(r.Fronts))
	case nsga.Survive:
		who = fmt.Sprintf("%d new", newcomers(r))
	}
	row := []lab.Cell{lab.Num(r.Generation), lab.Str(action), lab.Str(who), lab.Num(r.Evaluations), {}}
	if area, ok := m.Measure(r); ok {
		row[4] = lab.Num(area)
	}
	return row
}

// firstFront is the defined members of the population that no other dominates.
func firstFront(r *nsga.Run) []nsga.Individual {
	return defined(pick(r.Pool, nsga.FirstFront(nsga.GoalsOf(r.Population()))))
}

func (m *model) Result(r *nsga.Run) []lab.Fact {
	goals, genes, corner := [][]float64{}, [][]float64{}, m.corner()
	for _, each := range firstFront(r) {
		goals, genes = append(goals, each.Goals[:]), append(genes, each.Genes)
	}
	return []lab.Fact{
		lab.TextFact("method", "nsga-ii"), lab.NumberFact("generations", r.Generation), lab.NumberFact("evaluations", r.Evaluations),
		lab.NumberFact("hypervolume", m.hypervolume(r)), lab.DataFact("reference", corner).Reading(lab.ReportVector(corner[:])),
		lab.NumberFact("front_size", len(goals)), lab.VectorsFact("front", goals), lab.DataFact("genes", genes),
	}
}

func (m *model) Outputs(r *nsga.Run) []lab.Output {
	header, front := []string{"f1", "f2"}, firstFront(r)
	for j := range m.problem.Loci {
		header = append(header, m.geneName(j))
	}
	return []lab.Output{lab.CSV(header, lab.Numbered(len(front), func(i int) []lab.Cell {
		return lab.Nums(slices.Concat(front[i].Goals[:], front[i].Genes)...)
	}))}
}

func (m *model) Gesture(r *nsga.Run, g lab.Gesture) lab.Edit {
	watch := 0
	if g.Grip.Kind == gripIndividual {
		if group := groups(r)[g.Grip.Of]; g.Index < len(group) {
			watch = group[g.Index].ID
		}
	}
	if watch == m.watch {
		return lab.Edit{}
	}
	return lab.Edit{Lesson: m.lesson.With("watch", strconv.Itoa(watch)), Change: lab.ViewChanged}
}

func (m *model) geneName(j int) string {
	if m.goals == ownGoals || m.goals == nsga.Schaffer {
		return [...]string{"x", "y"}[j]
	}
	return "x" + number.Subscript(j+1)
}
