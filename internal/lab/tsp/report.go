package tsp

import (
	"context"
	"fmt"
	"math"
	"strings"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/bound"
	"aiviz/internal/lab"
	"aiviz/internal/number"
)

func (m *model) Completes(r *run) int { return r.completes() }

func (m *model) Measure(r *run) (float64, bool) {
	length, whole := r.length()
	_, ok := r.measured()
	return length, ok && (whole || m.method.local())
}

func (m *model) Companions(r *run) [2]float64 {
	others, _ := r.measured()
	return others
}

// Reached lets a run be cut short as soon as it has a whole tour that is short enough.
func (m *model) Reached(r *run) (float64, bool) {
	length, whole := r.length()
	return length, whole && r.era == len(m.changes)
}

func (m *model) Row(r *run) []lab.Cell {
	if !r.edited {
		return r.row(r.board())
	}
	length, _ := r.length()
	if r.interrupted == nil {
		return moveRow("cities changed", "", "", number.Sum(length, -r.was), length)
	}
	own := m.Row(r.interrupted)
	return moveRow(own[0].Text+"; cities changed", own[1].Text, own[2].Text, number.Sum(own[3].Number+length, -r.was), length)
}

func moveRow(action, removed, added string, change, length float64) []lab.Cell {
	return []lab.Cell{lab.Str(action), lab.Str(removed), lab.Str(added), lab.Num(change), lab.Num(length)}
}

// Annotate finds the lower bound of the lesson's own cities.
func (m *model) Annotate(ctx context.Context) {
	if b := m.latest(); b.Len() <= bound.MaxCities && b.bound.Load() == nil {
		if least, err := bound.HeldKarp(ctx, b.Problem, math.Inf(1)); err == nil {
			b.bound.Store(&least)
		}
	}
}

func (m *model) Result(r *run) []lab.Fact {
	b := r.board()
	facts := TourFacts(b.Problem, r.answer())
	if l, ok := r.solver.(local); ok {
		facts = append(facts, lab.NumberFact("constructed_length", l.ConstructedLength), lab.NumberFact("moves", l.Moves))
	}
	if m.reportBound {
		m.Annotate(context.Background())
		if least := b.bound.Load(); least != nil {
			facts = append(facts, lab.NumberFact("lower_bound", *least))
		}
	}
	if r.err != nil {
		facts = append(facts, lab.TextFact("stopped", r.err.Error()))
	}
	return facts
}

// TourFacts measures a tour, and lists its cities as files number them.
func TourFacts(problem *tsp.Problem, tour []int) []lab.Fact {
	ids := make([]int, len(tour))
	for i, city := range tour {
		ids[i] = city + 1
	}
	facts := []lab.Fact{
		lab.NumberFact("cities", problem.Len()), lab.NumberFact("length", problem.TourLength(tour)),
		lab.DataFact("tour", ids).Reading(strings.Trim(fmt.Sprint(ids), "[]")),
	}
	if optimum := newBoard(problem).optimum(); optimum > 0 {
		facts = append(facts, lab.NumberFact("optimum", optimum))
	}
	return facts
}
