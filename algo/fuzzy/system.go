package fuzzy

import "slices"

const (
	MaxInputs = 64
	MaxRules  = 100_000
	MaxDepth  = 64 // of brackets in a condition, and of hedges in a row
	// MaxMagnitude bounds ranges and parameters, so that moments stay finite.
	MaxMagnitude = 1e100
)

// System is a fuzzy system as plain data. Its zero fields mean the textbook's
// choices: minimum, maximum and centroid. Rules refer to variables and terms by
// name, so inputs and outputs share one set of names.
type System struct {
	Name        string     `toml:"name,omitempty"`
	Description string     `toml:"description,omitempty"`
	Gamma       float64    `toml:"gamma,omitzero"` // γ of every Hamacher norm in the system
	Inputs      []Variable `toml:"inputs,omitempty"`
	Outputs     []Output   `toml:"outputs,omitempty"`
	Blocks      []Block    `toml:"blocks,omitempty"` // most systems have one
}

// Variable is a linguistic variable.
type Variable struct {
	Name        string  `toml:"name"`
	Description string  `toml:"description,omitempty"`
	Min         float64 `toml:"min"`
	Max         float64 `toml:"max"`
	LockRange   bool    `toml:"lock-range,omitempty"` // clamp its value to the range
	Disabled    bool    `toml:"disabled,omitempty"`   // conditions on it are 0, and conclusions are ignored
	Terms       []Term  `toml:"terms,omitempty"`
}

// Output is a variable that the rules conclude on. Under a weighted defuzzifier
// it is a Sugeno or Tsukamoto output, according to its terms; under the others
// it is a Mamdani output, and its terms must be sets.
type Output struct {
	Variable
	Aggregation SNorm       `toml:"aggregation"`
	Defuzzifier Defuzzifier `toml:"defuzzifier"`
	// Gather makes a weighted defuzzifier first combine, by Aggregation, the
	// strengths of the rules that conclude one term or equal constants.
	// Otherwise every rule counts.
	Gather bool `toml:"gather,omitempty"`
	// When no rule fires, the value is the previous one if LockPrevious is set
	// and there is one, else Default if HasDefault is set, else NaN.
	LockPrevious bool    `toml:"lock-previous,omitempty"`
	HasDefault   bool    `toml:"has-default,omitempty"`
	Default      float64 `toml:"default,omitzero"`
	// Resolution is the number of samples that fuzzylite is to take. It is only
	// kept for export.
	Resolution int `toml:"resolution,omitzero"`
}

// Defuzzifier turns what the rules conclude into one number.
type Defuzzifier uint8

const (
	Centroid Defuzzifier = iota
	CentreOfSums
	Bisector
	MeanOfMaxima
	CentreOfMaxima
	SmallestOfMaxima
	LargestOfMaxima
	// WeightedAverage and WeightedSum take a number from each conclusion: a Sugeno
	// term's value, the point where a monotone set equals the rule's strength
	// (Tsukamoto), or the [Output.Peak] of any other set.
	WeightedAverage
	WeightedSum
)

// Weighted reports whether d works on numbers, and not on the aggregate set.
func (d Defuzzifier) Weighted() bool { return d == WeightedAverage || d == WeightedSum }

// Block is a list of rules that share their operators. Rules fire in order,
// block after block, which matters when a condition reads an output.
type Block struct {
	Name        string     `toml:"name,omitempty"`
	Description string     `toml:"description,omitempty"`
	Disabled    bool       `toml:"disabled,omitempty"`
	And         TNorm      `toml:"and"`
	Or          SNorm      `toml:"or"`
	Implication TNorm      `toml:"implication"`
	Activation  Activation `toml:"activation,omitempty"`
	Rules       []Rule     `toml:"rules,omitempty"`
}

// Clone returns a copy that shares nothing with s.
func (s *System) Clone() *System {
	c := *s
	c.Inputs = cloneEach(s.Inputs, Variable.Clone)
	c.Outputs = cloneEach(s.Outputs, func(o Output) Output {
		o.Variable = o.Clone()
		return o
	})
	c.Blocks = cloneEach(s.Blocks, func(b Block) Block {
		b.Rules = cloneEach(b.Rules, Rule.Clone)
		return b
	})
	return &c
}

func (v Variable) Clone() Variable {
	v.Terms = cloneEach(v.Terms, Term.Clone)
	return v
}

func cloneEach[T any](list []T, clone func(T) T) []T {
	list = slices.Clone(list)
	for i := range list {
		list[i] = clone(list[i])
	}
	return list
}

// Variables returns the inputs and then the outputs. They point into s.
func (s *System) Variables() []*Variable {
	all := make([]*Variable, 0, len(s.Inputs)+len(s.Outputs))
	for i := range s.Inputs {
		all = append(all, &s.Inputs[i])
	}
	for i := range s.Outputs {
		all = append(all, &s.Outputs[i].Variable)
	}
	return all
}

// Names returns the names of the inputs and then of the outputs.
func (s *System) Names() []string {
	var names []string
	for _, v := range s.Variables() {
		names = append(names, v.Name)
	}
	return names
}

// Variable returns the input or output of that name, or nil. It points into s.
func (s *System) Variable(name string) *Variable {
	if i := slices.Index(s.Names(), name); i >= 0 {
		return s.Variables()[i]
	}
	return nil
}

// TermIndex returns the position of the term of that name, or -1.
func (v Variable) TermIndex(name string) int {
	return slices.IndexFunc(v.Terms, func(t Term) bool { return t.Name == name })
}

// RuleCount is the number of rules in all blocks.
func (s *System) RuleCount() int {
	n := 0
	for _, b := range s.Blocks {
		n += len(b.Rules)
	}
	return n
}

func (v *Variable) lock(x float64) float64 {
	if v.LockRange {
		return min(max(x, v.Min), v.Max)
	}
	return x
}
