package fuzzy

import (
	"math"
	"slices"

	"aiviz/algo/formula"
)

// Engine evaluates a system. It holds working memory and the outputs' previous
// values, so each goroutine compiles its own.
type Engine struct {
	system  *System
	values  []float64 // of the inputs, then the outputs
	grades  []float64 // of every variable's terms, then 1 and 0, then the hedged grades
	curves  [][]curve // by variable, then term
	inputs  []input
	hedged  []hedgedGrade
	rules   []rule
	outputs []output
	index   ruleIndex
	sugeno  []sugenoRule

	gathered  []float64 // the grades of the outputs' terms, if any condition reads one
	selective bool      // some block has an activation
	strengths []float64 // scratch for activations
	order     []int
}

// hedgedGrade is an input's grade under hedges, worked out once for all rules.
type hedgedGrade struct {
	from, to int
	hedges   []Hedge
}

// node is a compiled Condition.
type node struct {
	op       Op
	grade    int // in Engine.grades, before the hedges
	hedges   []Hedge
	operands []node
}

type rule struct {
	form   form
	a, b   int   // the first two grades of a flat condition
	more   []int // and the others
	weight float64
	then   []conclusion
	block  *Block
	tree   node
}

// form says which kernel computes a condition. A flat one has no brackets.
type form uint8

const (
	flatMinimum form = iota
	flatProduct
	flatAnd
	flatOr
	nested
)

type compiler struct {
	*Engine
	names     *directory
	firstTerm []int // where each variable's terms start in grades
	one       int   // the grade that is always 1; the next is always 0
	hedgedAt  map[hedgedKey]int
	sets      map[setKey]int
	groups    map[groupKey]int
	read      []bool // by output: whether a condition reads it
}

type hedgedKey struct {
	grade  int
	hedges string
}

// Compile checks s and prepares it for evaluation. The engine goes on reading s,
// which must not change.
func Compile(s *System) (*Engine, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	c := compiler{
		Engine: &Engine{system: s}, names: newDirectory(s), read: make([]bool, len(s.Outputs)),
		hedgedAt: map[hedgedKey]int{}, sets: map[setKey]int{}, groups: map[groupKey]int{},
	}
	if err := c.variables(); err != nil {
		return nil, err
	}
	c.rules = make([]rule, 0, s.RuleCount())
	for i := range s.Blocks {
		b := &s.Blocks[i]
		c.selective = c.selective || b.Activation.Selection != AllRules
		for j := range b.Rules {
			c.rules = append(c.rules, c.rule(b, &b.Rules[j]))
		}
	}
	c.grades = make([]float64, c.one+2+len(c.hedged))
	c.grades[c.one] = 1
	if slices.Contains(c.read, true) {
		c.gathered = c.grades[c.firstTerm[len(s.Inputs)]:c.one]
	}
	if c.selective {
		c.strengths, c.order = make([]float64, len(c.rules)), make([]int, len(c.rules))
	}
	for i := range c.outputs {
		if err := c.outputs[i].prepare(); err != nil {
			return nil, s.invalid(Place{Variable: len(s.Inputs) + i + 1}, err)
		}
	}
	for i := range c.rules {
		for j := range c.rules[i].then {
			c.rules[i].then[j].chooseRoute(c.read)
		}
	}
	c.indexRules()
	for i := range c.inputs {
		c.inputs[i].arrange()
	}
	c.sugeno = c.sugenoRules()
	return c.Engine, nil
}

func (c *compiler) variables() error {
	s := c.system
	c.values = make([]float64, len(c.names.variables))
	for i, v := range c.names.variables {
		c.values[i] = (v.Min + v.Max) / 2
		curves := make([]curve, len(v.Terms))
		for j, t := range v.Terms {
			curves[j] = newCurve(t)
			if t.Shape != Formula {
				continue
			}
			names := s.FormulaNames(i)
			f, err := formula.Parse(t.Formula, names)
			if err != nil {
				return err
			}
			curves[j].formula, curves[j].x, curves[j].values = f, len(names)-1, c.values
		}
		c.curves, c.firstTerm = append(c.curves, curves), append(c.firstTerm, c.one)
		if i < len(s.Inputs) {
			c.inputs = append(c.inputs, newInput(v, curves, c.one))
		} else {
			c.outputs = append(c.outputs, output{
				Output: &s.Outputs[i-len(s.Inputs)], gamma: s.Gamma, curves: curves, previous: math.NaN(),
			})
		}
		c.one += len(v.Terms)
	}
	return nil
}

func (c *compiler) rule(b *Block, source *Rule) rule {
	r := rule{weight: source.Weight, block: b, tree: c.node(&source.If), then: make([]conclusion, len(source.Then))}
	for i := range source.Then {
		r.then[i] = c.conclusion(b, &source.Then[i])
	}
	leaves := r.tree.operands
	switch {
	case r.tree.op == Is:
		leaves = []node{r.tree, r.tree}
	case len(r.tree.hedges) > 0:
		r.form = nested
		return r
	case r.tree.op == Or:
		r.form = flatOr
	case b.And == Product:
		r.form = flatProduct
	case b.And != Minimum:
		r.form = flatAnd
	}
	for i := range leaves {
		grade, ok := c.flatten(&leaves[i])
		switch {
		case !ok:
			r.form = nested
		case i == 0:
			r.a = grade
		case i == 1:
			r.b = grade
		default:
			r.more = append(r.more, grade)
		}
	}
	return r
}

func (c *compiler) node(source *Condition) node {
	n := node{op: source.Op, hedges: source.Hedges}
	if source.Op != Is {
		n.operands = make([]node, len(source.Operands))
		for i := range source.Operands {
			n.operands[i] = c.node(&source.Operands[i])
		}
		return n
	}
	i := c.names.index[source.Variable]
	switch {
	case c.names.variables[i].Disabled:
		n.grade, n.hedges = c.one+1, nil
	case source.Term == "":
		n.grade = c.one
	default:
		n.grade = c.firstTerm[i] + c.names.terms[i][source.Term]
		if i >= len(c.inputs) {
			c.read[i-len(c.inputs)] = true
		} else {
			j := n.grade - c.firstTerm[i]
			c.inputs[i].terms[j].read = true
		}
	}
	return n
}

// flatten finds a place in grades that holds the node's whole value.
func (c *compiler) flatten(n *node) (grade int, ok bool) {
	if n.op != Is || len(n.hedges) == 0 {
		return n.grade, n.op == Is
	}
	if n.grade >= c.firstTerm[len(c.inputs)] && n.grade < c.one {
		return 0, false // an output's grade changes as the rules fire
	}
	key := hedgedKey{n.grade, hedgeWords(n.hedges)}
	if _, known := c.hedgedAt[key]; !known {
		c.hedgedAt[key] = c.one + 2 + len(c.hedged)
		c.hedged = append(c.hedged, hedgedGrade{n.grade, c.hedgedAt[key], n.hedges})
	}
	return c.hedgedAt[key], true
}
