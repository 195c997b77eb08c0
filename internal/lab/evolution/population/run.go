package population

import (
	"context"
	"math"
	"slices"
	"strconv"

	"aiviz/algo/evolve"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
)

// run gives every method's run one type, as a timeline needs.
type run struct {
	subject.Run
	begun bool
}

func (r *run) Clone() *run { return &run{Run: r.Run.Clone(), begun: r.begun} }

func (r *run) Step() bool {
	stepped := r.Run.Step()
	r.begun = r.begun || stepped
	return stepped
}

func (m *model) Start(context.Context) (*run, error) {
	r, err := m.ofMethod.Start(m.task)
	return &run{Run: r}, err
}

func (m *model) Completes(r *run) int { return int(r.Status().Completes) }

func (m *model) Measure(r *run) (float64, bool) {
	status := r.Status()
	return m.task.Score.Of(status.Best.Cost), status.Completes == subject.Generation
}

// Companions are the population's mean score and its diversity.
func (m *model) Companions(r *run) [2]float64 {
	if r.Status().Completes != subject.Generation {
		return [2]float64{math.NaN(), math.NaN()}
	}
	return m.summary(r.Population())
}

func (m *model) summary(all []subject.Individual) [2]float64 {
	state := evolve.State{Space: m.task.Problem.Space()}
	for _, one := range all {
		state.Population, state.Costs = append(state.Population, one.Genes), append(state.Costs, one.Cost)
	}
	return [2]float64{m.task.Score.Of(state.Mean()), state.Diversity()}
}

func (m *model) Row(r *run) []lab.Cell {
	status, summary := r.Status(), m.summary(r.Population())
	return []lab.Cell{
		lab.Num(status.Generation), lab.Str(status.Action), lab.Str(r.Detail()), lab.Num(status.Evaluations),
		scoreCell(m.task.Score.Of(status.Best.Cost)), scoreCell(summary[0]), lab.Num(summary[1]),
	}
}

// scoreCell is empty for a score that is no number.
func scoreCell(score float64) lab.Cell {
	if math.IsNaN(score) {
		return lab.Cell{}
	}
	return lab.Num(score)
}

func (m *model) Result(r *run) []lab.Fact {
	status := r.Status()
	genes := slices.Clone(status.Best.Genes)
	return append([]lab.Fact{
		lab.TextFact("method", m.method.Name), lab.NumberFact("generations", status.Generation), lab.NumberFact("evaluations", status.Evaluations),
		lab.NumberFact("best", m.task.Score.Of(status.Best.Cost)), lab.NumberFact("mean", m.summary(r.Population())[0]),
		lab.DataFact("genes", genes).Reading(lab.ReportVector(genes)),
	}, m.subject.Facts(genes)...)
}

// Outputs end with the table of the population.
func (m *model) Outputs(r *run) []lab.Output {
	all, header := copies(r.Population()), []string{"individual", m.task.Score.Name}
	for locus := range m.task.Problem.Space().Loci {
		header = append(header, "gene "+strconv.Itoa(locus+1))
	}
	return append(m.subject.Outputs(slices.Clone(r.Status().Best.Genes)), lab.CSV(header, lab.Numbered(len(all), func(i int) []lab.Cell {
		return append([]lab.Cell{lab.Num(i + 1), scoreCell(m.task.Score.Of(all[i].Cost))}, lab.Nums(all[i].Genes...)...)
	})))
}

func (m *model) Gesture(r *run, g lab.Gesture) lab.Edit {
	return m.subject.Gesture(sceneOf(r, r.Show()), g)
}

func copyOf(one subject.Individual) subject.Individual {
	return subject.Individual{Genes: slices.Clone(one.Genes), Cost: one.Cost}
}

func copies(all []subject.Individual) []subject.Individual {
	own := make([]subject.Individual, len(all))
	for i, one := range all {
		own[i] = copyOf(one)
	}
	return own
}

func sceneOf(r *run, view subject.View) subject.Scene {
	scene := subject.Scene{Population: copies(r.Population()), Best: copyOf(r.Status().Best), Focus: copyOf(view.Focus), AtStart: !r.begun, Highlights: view.Highlights}
	scene.Trials, scene.Touched, scene.Islands = copies(view.Trials), slices.Clone(view.Touched), slices.Clone(view.Islands)
	if len(scene.Focus.Genes) == 0 {
		scene.Focus = scene.Best
	}
	return scene
}
