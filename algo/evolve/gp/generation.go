package gp

import (
	"cmp"
	"math"
	"slices"
)

// Individual is a program with its score.
type Individual struct {
	Program Program
	Error   float64
}

// better orders by error, and then puts the smaller first.
func better(a, b Individual) int {
	return cmp.Or(cmp.Compare(a.Error, b.Error), len(a.Program)-len(b.Program))
}

// Summary describes a generation.
type Summary struct {
	// Mean and Median are of the programs that did not fail, and +Inf if all did.
	Best, Mean, Median float64
	Failed             int
	// Diversity is the number of different trees, as a share of the population.
	Diversity float64
	MeanSize  float64
	BestSize  int
}

// Generation is a whole population. It never changes.
type Generation struct {
	Number  int
	Members []Individual
	// Costs are what selection goes by.
	Costs []float64
	// Order lists the members from the best to the worst: by error, then size, then place.
	Order []int
	Summary
}

func newGeneration(number int, members []Individual, parsimony float64) *Generation {
	g := &Generation{Number: number, Members: members, Costs: make([]float64, len(members)), Order: make([]int, len(members))}
	programs, nodes := make([]Program, len(members)), 0
	for i, member := range members {
		g.Order[i], programs[i] = i, member.Program
		g.Costs[i] = member.Error + float64(parsimony*float64(len(member.Program)))
		nodes += len(member.Program)
		if math.IsInf(member.Error, 1) {
			g.Failed++
		}
	}
	slices.SortFunc(g.Order, func(a, b int) int { return cmp.Or(better(members[a], members[b]), a-b) })
	slices.SortFunc(programs, compare)
	g.Diversity = float64(len(slices.CompactFunc(programs, slices.Equal))) / float64(len(members))
	g.Best, g.BestSize, g.MeanSize = g.Ranked(0).Error, len(g.Ranked(0).Program), float64(nodes)/float64(len(members))
	sound := len(members) - g.Failed
	if sound == 0 {
		g.Mean, g.Median = g.Best, g.Best
		return g
	}
	for rank := range sound {
		g.Mean += g.Ranked(rank).Error / float64(sound)
	}
	g.Median = g.Ranked((sound-1)/2).Error/2 + g.Ranked(sound/2).Error/2
	return g
}

// Ranked is the best member for 0, the next for 1, and so on.
func (g *Generation) Ranked(rank int) Individual { return g.Members[g.Order[rank]] }
