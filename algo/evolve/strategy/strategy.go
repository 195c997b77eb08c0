// Package strategy is the (μ, λ) and (μ + λ) evolution strategy, whose step sizes are inherited and mutate
// along with the genes.
//
// A gene that leaves its range is put on the bound, and a whole gene is rounded. Only the order of costs
// matters: NaN is the worst, and a child wins a tie with a parent.
package strategy

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"aiviz/algo/evolve"
)

// Recombination says where a child starts from.
type Recombination uint8

const (
	// OneParent copies a random parent.
	OneParent Recombination = iota
	// Intermediate averages the genes and step sizes of two.
	Intermediate
	// Discrete takes each gene from either of two, and averages their step sizes.
	Discrete
)

// Config is the settings of a run.
type Config struct {
	// Parents is μ, and Children λ.
	Parents, Children int
	// Plus lets the parents compete with their children.
	Plus          bool
	Recombination Recombination
	// Sigma is the first step size, as a share of each gene's range.
	Sigma float64
	// PerGene lets each gene's step size change on its own. Otherwise all change by one factor.
	PerGene bool
	// Adaptation multiplies the usual learning rates. 0 keeps the step sizes fixed.
	Adaptation float64
	Search     evolve.Search
	Stop       evolve.Stop
	// Founders are the first parents. The rest are random.
	Founders [][]float64
	Seed     uint64
}

// A step size stays from LeastSigma to 1 times its gene's range.
const (
	LeastSigma    = 1e-15
	MaxAdaptation = 10
)

// Validate says what, if anything, is wrong with the settings for a space.
func (c Config) Validate(space evolve.Space) error {
	switch {
	case space.Permutation:
		return errors.New("an evolution strategy cannot search orders")
	case !c.Plus && c.Children < c.Parents:
		return fmt.Errorf("a comma strategy chooses its %d parents among the children, and there are only %d", c.Parents, c.Children)
	case !(c.Sigma >= LeastSigma && c.Sigma <= 1):
		return fmt.Errorf("the first step size is %g, but must be from %g to 1", c.Sigma, LeastSigma)
	case !(c.Adaptation >= 0 && c.Adaptation <= MaxAdaptation):
		return fmt.Errorf("the adaptation is %g, but must be from 0 to %d", c.Adaptation, MaxAdaptation)
	}
	return cmp.Or(c.Search.Validate(), evolve.Within(
		evolve.Limit{Name: "number of children", Value: c.Children, Low: 1, High: min(evolve.MaxPopulation, evolve.MaxGenes/max(1, len(space.Loci)))},
		evolve.Limit{Name: "kind of recombination", Value: int(c.Recombination), High: int(Discrete)}))
}

// Rates are τ₀, for the draw that a child's step sizes share, and τ, for each gene's own, with n genes.
func (c Config) Rates(n int) (shared, own float64) {
	if !c.PerGene {
		return c.Adaptation / math.Sqrt(float64(n)), 0
	}
	return c.Adaptation / math.Sqrt(2*float64(n)), c.Adaptation / math.Sqrt(2*math.Sqrt(float64(n)))
}

// Child is an individual with the story of its birth. Its slices never change.
type Child struct {
	// Parents are places in the population, and the same without recombination.
	Parents [2]int
	// Origin and Inherited are the genes and the step sizes before mutation.
	Origin, Inherited []float64
	// Sigmas[j] = Inherited[j]·exp(τ₀·Shared + τ·Own[j]), within its limits.
	Shared      float64
	Own, Sigmas []float64
	// Genes[j] = Origin[j] + Sigmas[j]·Normals[j], within its range, until a repair or a local search changes it.
	Normals, Genes []float64
	Cost           float64
}

// Action is what a step did.
type Action uint8

const (
	Start Action = iota
	Breed
	Improve
	Select
)

// Run is a strategy at some step. Its Population is the parents.
type Run struct {
	evolve.State
	Config Config
	// Sigmas are the parents' step sizes, one for each gene.
	Sigmas [][]float64
	// Brood is the generation's children so far.
	Brood       []Child
	Last        Action
	Improvement evolve.Improvement
	// Chosen, after Select, says where each parent came from: the brood or, from len(Brood) on, the old parents.
	Chosen []int
	// BestBefore, after Select, is the cost of the best old parent.
	BestBefore float64

	random evolve.Source
}

// New scores the first parents.
func New(p evolve.Problem, c Config) (*Run, error) {
	space, err := evolve.SpaceOf(p)
	if err = cmp.Or(err, c.Validate(space)); err != nil {
		return nil, err
	}
	r := &Run{Config: c, random: evolve.NewSource(c.Seed)}
	if r.State, err = evolve.NewState(p, c.Stop, c.Parents, c.Founders, &r.random); err != nil {
		return nil, err
	}
	sigmas := make([]float64, len(space.Loci))
	for j, locus := range space.Loci {
		sigmas[j] = c.Sigma * locus.Width()
	}
	r.Sigmas = slices.Repeat([][]float64{sigmas}, c.Parents)
	return r, nil
}

// Step makes a child, improves it, or selects the next parents.
func (r *Run) Step() bool {
	if r.Ended() {
		return false
	}
	if r.Last == Select {
		r.Brood, r.Chosen = make([]Child, 0, r.Config.Children), nil
	}
	switch r.Last = r.next(); r.Last {
	case Breed:
		child := r.recombine()
		r.mutate(&child)
		r.Brood = append(r.Brood, child)
	case Improve:
		child := &r.Brood[len(r.Brood)-1]
		r.Improvement = r.Improve(&r.random, r.Config.Search, child.Genes, child.Cost)
		child.Genes, child.Cost = r.Improvement.Kept, r.Improvement.ToCost
	default:
		r.selectParents()
		r.EndGeneration()
	}
	return true
}

func (r *Run) next() Action {
	switch {
	case r.Spent():
		return Select
	case r.Last == Breed && r.Config.Search.Learning != evolve.NoLearning:
		return Improve
	case len(r.Brood) < r.Config.Children:
		return Breed
	}
	return Select
}

// Completes is the largest piece of work that the last step ended.
func (r *Run) Completes() evolve.Grain {
	if r.Last == Start || r.Last == Select {
		return evolve.Generation
	}
	return [...]evolve.Grain{Breed: evolve.Individual, Improve: evolve.Part, Select: evolve.Operator}[r.next()]
}

func (r *Run) recombine() Child {
	mu := len(r.Population)
	a := r.random.IntN(mu)
	if r.Config.Recombination == OneParent || mu == 1 {
		return Child{Parents: [2]int{a, a}, Origin: r.Population[a], Inherited: r.Sigmas[a]}
	}
	b := (a + 1 + r.random.IntN(mu-1)) % mu
	c := Child{Parents: [2]int{a, b}, Origin: slices.Clone(r.Population[a]), Inherited: slices.Clone(r.Sigmas[a])}
	for j, other := range r.Population[b] {
		c.Inherited[j] = (c.Inherited[j] + r.Sigmas[b][j]) / 2
		if r.Config.Recombination == Intermediate {
			c.Origin[j] = (c.Origin[j] + other) / 2
		} else if r.random.Chance(0.5) {
			c.Origin[j] = other
		}
	}
	return c
}

// mutate changes the step sizes first, so that a child is judged by the ones that it will pass on.
func (r *Run) mutate(c *Child) {
	n := len(c.Origin)
	shared, own := r.Config.Rates(n)
	c.Own, c.Sigmas, c.Normals, c.Genes = make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, n)
	c.Shared = r.random.Normal()
	for j, locus := range r.Space.Loci {
		if r.Config.PerGene {
			c.Own[j] = r.random.Normal()
		}
		c.Sigmas[j] = min(max(c.Inherited[j]*math.Exp(shared*c.Shared+own*c.Own[j]), LeastSigma*locus.Width()), locus.Width())
		c.Normals[j] = r.random.Normal()
		c.Genes[j] = locus.Clamp(c.Origin[j] + c.Sigmas[j]*c.Normals[j])
	}
	r.Repair(c.Genes)
	c.Cost = r.Evaluate(c.Genes)
}

// ParentsCompete holds for a plus strategy, and for a last generation that was cut short of μ children.
func (r *Run) ParentsCompete() bool { return r.Config.Plus || len(r.Brood) < r.Config.Parents }

func (r *Run) selectParents() {
	var genes, sigmas [][]float64
	var costs []float64
	for _, c := range r.Brood {
		genes, sigmas, costs = append(genes, c.Genes), append(sigmas, c.Sigmas), append(costs, c.Cost)
	}
	if r.ParentsCompete() {
		genes, sigmas, costs = append(genes, r.Population...), append(sigmas, r.Sigmas...), append(costs, r.Costs...)
	}
	r.BestBefore, r.Chosen = r.Costs[r.Leader()], evolve.Ranking(costs)[:r.Config.Parents]
	r.Population, r.Sigmas, r.Costs = evolve.Gather(nil, genes, r.Chosen), evolve.Gather(nil, sigmas, r.Chosen), evolve.Gather(nil, costs, r.Chosen)
}

// Clone returns an independent copy.
func (r *Run) Clone() *Run {
	clone := *r
	clone.State, clone.Brood = r.Copy(), slices.Clone(r.Brood)
	return &clone
}

// Bytes is roughly what a clone copies or keeps alive.
func (r *Run) Bytes() int { return 2*r.State.Bytes() + len(r.Brood)*(180+48*len(r.Space.Loci)) }
