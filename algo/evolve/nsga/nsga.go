// Package nsga is NSGA-II, the non-dominated sorting genetic algorithm of Deb, Pratap, Agarwal and
// Meyarivan (2002), for two goals and real genes.
//
// An individual with a NaN or infinite goal is undefined: it is dominated by every defined one, and has no
// crowding distance. A child's gene that leaves its range is put on the bound.
package nsga

import (
	"cmp"
	"errors"
	"slices"

	"aiviz/algo/evolve"
)

// Individual is a scored chromosome. Its genes never change.
type Individual struct {
	// ID counts births, from 1.
	ID    int
	Genes []float64
	Goals Goals
	// Rank is the number of its front, from 1, or 0 while it has none.
	Rank     int
	Crowding float64
}

// Beats is the crowded comparison: the lower rank wins and, within a front, the less crowded.
func (a Individual) Beats(b Individual) bool {
	return a.Rank < b.Rank || a.Rank == b.Rank && a.Crowding > b.Crowding
}

// Operator is what a step did.
type Operator int

// The operators. Select, Cross and Mutate repeat for each pair of children, and Sort and Crowd for each front.
const (
	Start Operator = iota
	Select
	Cross
	Mutate
	Sort
	Crowd
	Survive
)

// Outcome says whether and why a run has ended.
type Outcome int

// The outcomes.
const (
	Running Outcome = iota
	OutOfGenerations
	OutOfEvaluations
)

// Run is NSGA-II at some step. Generation 0 only ranks the first population.
type Run struct {
	Problem Problem
	Config  Config
	// Pool is the population, followed by the children made so far.
	Pool []Individual
	// Fronts are those of the latest sorting, as places in the pool by rising first goal.
	Fronts [][]int
	// Dropped are those that the latest Survive left out.
	Dropped []Individual
	Mating  Mating
	Last    Operator

	Generation, Evaluations int
	Outcome                 Outcome

	// unsorted and goals serve the sorting under way. Like the fronts, they are replaced, never changed.
	unsorted []int
	goals    []Goals
	random   evolve.Source
}

// New draws and scores the first population.
func New(problem Problem, config Config) (*Run, error) {
	if err := errors.Join(problem.Check(), config.Check()); err != nil {
		return nil, err
	}
	r := &Run{Problem: problem, Config: config, random: evolve.NewSource(config.Seed)}
	for range config.Size {
		r.add(evolve.Space{Loci: problem.Loci}.Draw(&r.random))
	}
	return r, nil
}

// Step applies one operator.
func (r *Run) Step() bool {
	if r.Outcome != Running {
		return false
	}
	switch r.Last = r.Next(); r.Last {
	case Select:
		if len(r.Pool) == r.Config.Size {
			r.Generation, r.Dropped = r.Generation+1, nil
		}
		r.Mating = Mating{Duels: [2]Duel{r.duel(), r.duel()}}
	case Cross:
		r.cross()
	case Mutate:
		r.mutate()
	case Sort:
		r.sortFront()
	case Crowd:
		r.crowdFront()
	case Survive:
		r.survive()
	}
	if r.GenerationEnded() {
		if r.Generation == r.Config.Generations {
			r.Outcome = OutOfGenerations
		} else if limit := r.Config.Evaluations; limit > 0 && r.Evaluations+r.Config.Size > limit {
			r.Outcome = OutOfEvaluations
		}
	}
	return true
}

// Next is the operator that the next step applies.
func (r *Run) Next() Operator {
	switch {
	case r.GenerationEnded(), r.Last == Mutate && len(r.Pool) < 2*r.Config.Size:
		return Select
	case r.Last == Start, r.Last == Crowd && r.Sorted() < r.Config.Size:
		return Sort
	}
	return r.Last + 1
}

// GenerationEnded reports whether the pool is a ranked population, ready to breed.
func (r *Run) GenerationEnded() bool {
	return r.Last == Survive || r.Last == Crowd && r.Generation == 0 && len(r.unsorted) == 0
}

// Sorted is how many individuals the fronts hold.
func (r *Run) Sorted() int { return len(r.goals) - len(r.unsorted) }

// Population is the parents of the generation under way or, once it has ended, its survivors.
func (r *Run) Population() []Individual { return r.Pool[:r.Config.Size] }

// GoalsOf lists the goals of some individuals.
func GoalsOf(individuals []Individual) []Goals {
	goals := make([]Goals, len(individuals))
	for i, each := range individuals {
		goals[i] = each.Goals
	}
	return goals
}

// Clone returns an independent copy.
func (r *Run) Clone() *Run {
	clone := *r
	clone.Pool = slices.Clone(r.Pool)
	return &clone
}

// Bytes is roughly what a clone keeps alive.
func (r *Run) Bytes() int { return 400 + 2*r.Config.Size*(96+8*len(r.Problem.Loci)) }

func (r *Run) add(genes []float64) {
	r.Evaluations++
	r.Pool = append(r.Pool, Individual{ID: r.Evaluations, Genes: genes, Goals: r.Problem.Goals(genes)})
}

// duel draws two different parents. The first drawn wins a tie.
func (r *Run) duel() Duel {
	size := r.Config.Size
	a := r.random.IntN(size)
	b := (a + 1 + r.random.IntN(size-1)) % size
	if r.Pool[b].Beats(r.Pool[a]) {
		a, b = b, a
	}
	return Duel{Winner: a, Loser: b}
}

// cross blends each gene with chance ½, or the only one for certain.
func (r *Run) cross() {
	m := &r.Mating
	p, q := r.Pool[m.Duels[0].Winner].Genes, r.Pool[m.Duels[1].Winner].Genes
	m.Crossed = [2][]float64{slices.Clone(p), slices.Clone(q)}
	if m.Draw = r.random.Float64(); m.Draw >= r.Config.Crossover {
		return
	}
	m.Blends = make([]Blend, 0, len(p))
	for j, locus := range r.Problem.Loci {
		if len(p) > 1 && r.random.IntN(2) == 0 {
			continue
		}
		b := Blend{Gene: j, U: r.random.Float64(), Swapped: len(p) > 1 && r.random.IntN(2) == 0}
		b.Spread = Spread(b.U, r.Config.CrossoverIndex)
		middle, reach := (p[j]+q[j])/2, b.Spread*(p[j]-q[j])/2
		if b.Swapped {
			reach = -reach
		}
		b.Free = [2]float64{middle + reach, middle - reach}
		m.Crossed[0][j], m.Crossed[1][j] = locus.Clamp(b.Free[0]), locus.Clamp(b.Free[1])
		m.Blends = append(m.Blends, b)
	}
}

// Litter is how many children the pair under way adds: 1 for the last pair of an odd population, and else 2.
func (r *Run) Litter() int {
	if size := r.Config.Size; size%2 == 1 && (len(r.Pool) == 2*size || len(r.Pool) == 2*size-1 && r.Last != Mutate) {
		return 1
	}
	return 2
}

func (r *Run) mutate() {
	for child := range min(2, 2*r.Config.Size-len(r.Pool)) {
		genes := slices.Clone(r.Mating.Crossed[child])
		for j, locus := range r.Problem.Loci {
			if r.random.Float64() < r.Config.Mutation {
				n := Nudge{Child: child, Gene: j, U: r.random.Float64(), Before: genes[j]}
				n.Shift = Shift(n.U, r.Config.MutationIndex)
				n.Free = n.Before + n.Shift*locus.Width()
				genes[j], r.Mating.Nudges = locus.Clamp(n.Free), append(r.Mating.Nudges, n)
			}
		}
		r.add(genes)
	}
}

func (r *Run) sortFront() {
	if r.goals == nil || r.Sorted() >= r.Config.Size {
		r.goals, r.Fronts = GoalsOf(r.Pool), nil
		r.unsorted = byGoals(r.goals)
		for i := range r.Pool {
			r.Pool[i].Rank, r.Pool[i].Crowding = 0, 0
		}
	}
	var front []int
	front, r.unsorted = peel(r.goals, r.unsorted)
	r.Fronts = append(slices.Clip(r.Fronts), front)
	for _, i := range front {
		r.Pool[i].Rank = len(r.Fronts)
	}
}

func (r *Run) crowdFront() {
	front := r.Fronts[len(r.Fronts)-1]
	for k, distance := range Crowding(evolve.Gather(nil, r.goals, front)) {
		r.Pool[front[k]].Crowding = distance
	}
}

// survive keeps whole fronts while they fit, and then the least crowded of the next; the older on a tie.
func (r *Run) survive() {
	last := slices.Clone(r.Fronts[len(r.Fronts)-1])
	slices.SortFunc(last, func(i, j int) int {
		return cmp.Or(cmp.Compare(r.Pool[j].Crowding, r.Pool[i].Crowding), r.Pool[i].ID-r.Pool[j].ID)
	})
	out := make([]bool, len(r.Pool))
	for _, i := range slices.Concat(last[len(last)-(r.Sorted()-r.Config.Size):], r.unsorted) {
		out[i] = true
		r.Dropped = append(r.Dropped, r.Pool[i])
	}
	survivors, fronts := make([]Individual, 0, len(r.Pool)), make([][]int, len(r.Fronts))
	for k, front := range r.Fronts {
		for _, i := range front {
			if !out[i] {
				fronts[k], survivors = append(fronts[k], len(survivors)), append(survivors, r.Pool[i])
			}
		}
	}
	r.Pool, r.Fronts = survivors, fronts
}
