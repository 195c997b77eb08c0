package evolve

import (
	"math"
	"slices"
)

// Learning says what an individual keeps of its local search.
type Learning uint8

const (
	NoLearning Learning = iota
	// Lamarckian keeps the improved genes, and so passes them on.
	Lamarckian
	// Baldwinian keeps only their cost.
	Baldwinian
)

// Search is the local search inside a method.
type Search struct {
	Learning Learning
	// Budget is the most evaluations that one individual's search may spend.
	Budget int
}

const MaxSearchBudget = 100_000

func (s Search) Validate() error {
	if s.Learning == NoLearning {
		return nil
	}
	return Within(Limit{"kind of learning", int(s.Learning), 0, int(Baldwinian)}, Limit{"local search's number of evaluations", s.Budget, 1, MaxSearchBudget})
}

// Improvement is one individual's local search.
type Improvement struct {
	From, To         []float64
	FromCost, ToCost float64
	Evaluations      int
	// Kept is the individual's chromosome afterwards: To if Lamarckian, and otherwise From.
	// Its cost counts as ToCost either way.
	Kept []float64
}

// Improve searches near a chromosome of the given cost, which it leaves as it is, within the
// search's budget and the run's. It uses the problem's Improver, if it is one. Otherwise it takes
// the genes in a random order, again and again, and keeps each change that lowers the cost: a whole
// gene tries another value, a position of a permutation tries a swap or an inversion, and a real
// gene tries a step each way and then the lowest point of the parabola through the three.
func (s *State) Improve(random *Source, search Search, genes []float64, cost float64) Improvement {
	done := Improvement{From: genes, To: genes, Kept: genes, FromCost: cost, ToCost: cost}
	if search.Learning == NoLearning || s.Spent() {
		return done
	}
	start, budget := s.Evaluations, min(search.Budget, s.Left())
	if improver, ok := s.Problem.(Improver); ok {
		done.To = slices.Clone(genes)
		done.ToCost, done.Evaluations = improver.Improve(done.To, cost, budget)
		s.Evaluations += done.Evaluations
		s.offer(done.To, done.ToCost)
	} else {
		c := climber{State: s, random: random, genes: genes, cost: cost, until: start + budget}
		c.climb()
		done.To, done.ToCost, done.Evaluations = c.genes, c.cost, s.Evaluations-start
	}
	if search.Learning == Lamarckian {
		done.Kept = done.To
	}
	return done
}

type climber struct {
	*State
	random *Source
	genes  []float64
	cost   float64
	// until is the run's count of evaluations at which the search ends.
	until int
	// spare is a rejected trial, whose memory the next one takes.
	spare []float64
}

func (c *climber) done() bool { return c.Evaluations >= c.until || c.Spent() }

func (c *climber) climb() {
	order := Permutation(c.random, len(c.genes))
	steps := make([]float64, len(order))
	// A search cannot know how near the optimum it starts, so each begins at a scale of its own.
	share := math.Pow(10, -1-3*c.random.Float64())
	for i, l := range c.Space.Loci {
		steps[i] = share * l.Width()
	}
	for busy := true; busy; {
		busy = false
		for _, i := range order {
			if c.done() {
				return
			}
			busy = c.vary(i, &steps[i]) || busy
		}
	}
}

// vary tries to improve one gene, and reports whether another round is worth while.
func (c *climber) vary(i int, step *float64) bool {
	l, before := c.Space.Loci[i], c.cost
	switch {
	case c.Space.Permutation:
		trial := c.trial()
		Mutator{Reordering: Reordering(c.random.IntN(2))}.Mutate(c.random, &c.Space, trial, i)
		c.judge(trial)
		return len(trial) > 1
	case l.Whole:
		c.try(i, c.otherWhole(l, c.genes[i]))
		return l.Width() > 1 || Cheaper(c.cost, before)
	case *step <= 1e-14*l.Width():
		return false
	}
	c.fitParabola(i, step)
	return true
}

// otherWhole is as often a neighbouring value, which suits a count, as any, which suits a label.
func (c *climber) otherWhole(l Locus, gene float64) float64 {
	if next := l.Clamp(gene + float64(2*c.random.IntN(2)-1)); next != gene && c.random.Chance(0.5) {
		return next
	}
	return Mutator{}.value(c.random, l, gene)
}

func (c *climber) fitParabola(i int, step *float64) {
	l, x, h, middle := c.Space.Loci[i], c.genes[i], *step, c.cost
	left, right := c.try(i, l.Clamp(x-h)), c.try(i, l.Clamp(x+h))
	if bend := left - 2*middle + right; bend > 0 && finite(bend) && x-h >= l.Min && x+h <= l.Max {
		c.try(i, l.Clamp(x+h*(left-right)/(2*bend)))
	}
	if moved := math.Abs(c.genes[i] - x); moved >= 0.99*h {
		*step = 2 * h
	} else {
		*step = max(moved, h/8)
	}
}

// try returns the cost with one gene changed, or NaN if that cannot be afforded.
func (c *climber) try(i int, gene float64) float64 {
	switch {
	case gene == c.genes[i]:
		return c.cost
	case c.done():
		return math.NaN()
	}
	trial := c.trial()
	trial[i] = gene
	return c.judge(trial)
}

func (c *climber) trial() []float64 { return append(c.spare[:0], c.genes...) }

func (c *climber) judge(trial []float64) float64 {
	c.Repair(trial)
	best := c.BestCost
	cost := c.Evaluate(trial)
	if c.spare = trial; Cheaper(cost, c.cost) || Cheaper(cost, best) {
		c.genes, c.cost, c.spare = trial, cost, nil
	}
	return cost
}
