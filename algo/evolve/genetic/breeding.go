package genetic

import (
	"slices"

	"aiviz/algo/evolve"
)

// Cross is one pair's turn.
type Cross struct {
	// Crossed is false if the children stay copies, and then the choices are empty.
	Crossed           bool
	Kind              Crossover
	Parents, Children [2][]float64
	// Cuts count the genes before each cut, for OnePoint, NPoint and Order.
	Cuts []int
	// Exchanged holds Uniform's positions.
	Exchanged []int
	// Weight is the share of its own parent in a child of Arithmetic.
	Weight float64
}

// Cross details the last step, which is empty unless it was Crossing.
func (r *Run) Cross() Cross {
	if r.Last.Phase != Crossing {
		return Cross{}
	}
	a, b := r.Brood[r.Last.Child], r.Brood[r.Last.Child+1]
	c := Cross{
		Crossed: a.Crossed, Kind: r.crossover,
		Parents:  [2][]float64{slices.Clone(r.Parents[a.Parent]), slices.Clone(r.Parents[b.Parent])},
		Children: [2][]float64{slices.Clone(a.Genes), slices.Clone(b.Genes)},
	}
	switch {
	case !c.Crossed:
	case c.Kind == Uniform:
		c.Exchanged = slices.Clone(r.positions)
	case c.Kind == Arithmetic:
		c.Weight = r.weight
	default:
		c.Cuts = slices.Clone(r.positions)
	}
	return c
}

func (r *Run) cross() {
	if !r.chooseCross() {
		return
	}
	a, b := &r.Brood[r.Last.Child], &r.Brood[r.Last.Child+1]
	first, second := a.Genes, b.Genes
	a.Genes, b.Genes = r.room(r.Last.Child), r.room(r.Last.Child+1)
	switch r.crossover {
	case Uniform:
		evolve.UniformCrossover(a.Genes, b.Genes, first, second, r.positions)
	case Arithmetic:
		evolve.ArithmeticCrossover(a.Genes, b.Genes, first, second, r.Space.Loci, r.weight)
	case Order:
		from, to := r.positions[0], r.positions[1]
		a.Genes, b.Genes = evolve.OrderCrossover(first, second, from, to), evolve.OrderCrossover(second, first, from, to)
	default:
		evolve.PointCrossover(a.Genes, b.Genes, first, second, r.positions)
		a.changedAt, b.changedAt = r.positions[0], r.positions[0]
	}
	a.Crossed, a.Mate, b.Crossed, b.Mate = true, b.Parent, true, a.Parent
}

// chooseCross makes a pair's random choices, and reports whether it is crossed.
func (r *Run) chooseCross() bool {
	r.crossover = r.Config.Crossover
	if cuts, given := scripted(r, r.Config.Script.Cuts); given {
		if r.positions = append(r.positions[:0], cuts...); r.crossover != Order {
			r.crossover = NPoint
		}
		if len(cuts) == 1 {
			r.crossover = OnePoint
		}
		return len(cuts) > 0
	}
	if !r.random.Chance(r.Config.CrossoverRate) {
		return false
	}
	switch n := len(r.Space.Loci); r.crossover {
	case Arithmetic:
		r.weight = r.random.Float64()
		return true
	case Uniform:
		r.positions = evolve.CoinTosses(&r.random, r.positions, n)
		return true
	case Order:
		from, to := evolve.Cuts(&r.random, n)
		r.positions = append(r.positions[:0], from, to)
	case OnePoint:
		r.positions = evolve.CutPoints(&r.random, r.positions, n, 1)
	case NPoint:
		r.positions = evolve.CutPoints(&r.random, r.positions, n, r.Config.Points)
	}
	return len(r.positions) > 0
}

// Mutation is one child's turn, which may change nothing.
type Mutation struct {
	Before, After []float64
	Changes       []evolve.Change
}

// Mutation details the last step, which is empty unless it was Mutating.
func (r *Run) Mutation() Mutation {
	if r.Last.Phase != Mutating {
		return Mutation{}
	}
	after := r.Brood[r.Last.Child].Genes
	before := slices.Clone(after)
	for _, change := range slices.Backward(r.changes) {
		r.Config.Mutator.Undo(&r.Space, before, change)
	}
	return Mutation{Before: before, After: slices.Clone(after), Changes: slices.Clone(r.changes)}
}

func (r *Run) mutate() {
	child := &r.Brood[r.turn]
	positions, given := scripted(r, r.Config.Script.Mutations)
	if !given {
		r.positions = r.sites.Next(&r.random, r.positions, len(child.Genes))
		positions = r.positions
	}
	if r.changes = r.changes[:0]; len(positions) == 0 {
		return
	}
	r.moveIn(r.turn)
	child.Mutated, child.changedAt = true, positions[0]
	for _, position := range positions {
		r.changes = append(r.changes, r.Config.Mutator.Mutate(&r.random, &r.Space, child.Genes, position))
	}
}

// Evaluation is one child's repair, costing and local search. Without a search, To is From.
type Evaluation struct {
	// Unrepaired is the child as it was bred, and From as the problem repaired it.
	Unrepaired []float64
	// Inherited says that the child is the same as its parent, whose cost it takes unevaluated.
	Inherited bool
	evolve.Improvement
}

// Evaluation details the last step, which is empty unless it was Evaluating.
func (r *Run) Evaluation() Evaluation {
	if r.Last.Phase != Evaluating {
		return Evaluation{}
	}
	child := r.Brood[r.Last.Child]
	e := Evaluation{Unrepaired: r.unrepaired, Inherited: r.inherited, Improvement: r.improvement}
	if r.inherited || r.Config.Search.Learning == evolve.NoLearning {
		e.Improvement = evolve.Improvement{From: child.Genes, To: child.Genes, Kept: child.Genes, FromCost: child.Cost, ToCost: child.Cost}
	}
	detach(&e.Unrepaired, &e.From, &e.To, &e.Kept)
	return e
}

func (c *Child) equals(parent []float64) bool {
	if !c.Crossed && !c.Mutated {
		return true
	}
	at := c.changedAt
	return slices.Equal(c.Genes[at:], parent[at:]) && slices.Equal(c.Genes[:at], parent[:at])
}

func (r *Run) evaluate() {
	child := &r.Brood[r.turn]
	r.unrepaired, child.Evaluated = child.Genes, true
	if r.inherited = child.equals(r.Parents[child.Parent]); r.inherited {
		return
	}
	if r.repairs {
		child.Genes = slices.Clone(child.Genes)
		r.Repair(child.Genes)
	}
	if child.Cost = r.Evaluate(child.Genes); same(r.Best, child.Genes) {
		r.Best = slices.Clone(r.Best)
	}
	if r.Config.Search.Learning != evolve.NoLearning {
		r.improvement = r.Improve(&r.random, r.Config.Search, child.Genes, child.Cost)
		child.Genes, child.Cost = r.improvement.Kept, r.improvement.ToCost
	}
}
