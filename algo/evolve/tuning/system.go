package tuning

import (
	"fmt"

	"aiviz/algo/fuzzy"
)

// Variable is a column's range and, for each rule, a term named after it: r1, r2 and so on.
// The output, which is counted last, has the margin in its range.
func (p *Problem) Variable(genes []float64, column int, name string) fuzzy.Variable {
	v := fuzzy.Variable{Name: name, Min: p.box.Min[column], Max: p.box.Max[column]}
	if column == p.rows.Dim-1 {
		locus := p.space.Loci[Corners*column]
		v.Min, v.Max = locus.Min, locus.Max
	}
	for rule := range p.Rules {
		corners := p.Trapezoid(genes, rule, column)
		v.Terms = append(v.Terms, fuzzy.Term{Name: fmt.Sprintf("r%d", rule+1), Shape: fuzzy.Trapezoid, Params: corners[:]})
	}
	return v
}

// System is the system that a chromosome stands for, given the names of the inputs and then of the output.
func (p *Problem) System(genes []float64, names []string) (*fuzzy.System, error) {
	if len(names) != p.rows.Dim {
		return nil, fmt.Errorf("there are %d names for %d columns", len(names), p.rows.Dim)
	}
	last := len(names) - 1
	output := fuzzy.Output{Variable: p.Variable(genes, last, names[last]), Aggregation: fuzzy.Sum, HasDefault: true, Default: p.middle}
	s := &fuzzy.System{Name: "tuned", Outputs: []fuzzy.Output{output}, Blocks: make([]fuzzy.Block, 1)}
	for column, name := range names[:last] {
		s.Inputs = append(s.Inputs, p.Variable(genes, column, name))
	}
	for _, term := range output.Terms {
		conditions := make([]fuzzy.Condition, last)
		for column := range conditions {
			conditions[column] = fuzzy.Condition{Variable: names[column], Term: term.Name}
		}
		s.Blocks[0].Rules = append(s.Blocks[0].Rules, fuzzy.Rule{
			If: fuzzy.Join(fuzzy.And, conditions...), Then: []fuzzy.Conclusion{{Variable: output.Name, Term: term.Name}}, Weight: 1,
		})
	}
	return s, s.Validate()
}
