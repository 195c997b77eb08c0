package fuzzy

// Explanation holds every number of one inference. It shares nothing that the
// engine will change.
type Explanation struct {
	Inputs  []float64   // as evaluated, so clamped where a range is locked
	Grades  [][]float64 // by input, then term
	Rules   []Firing    // every rule, block after block
	Outputs []Result
}

// Firing is what one rule did.
type Firing struct {
	Block, Index int       // the rule is Blocks[Block].Rules[Index]
	Condition    Truth     // the value of each node of Rule.If
	Strength     float64   // Condition.Value × weight, then the block's activation
	Implied      []Implied // one for each of Rule.Then
}

// Truth is the value of a node of a [Condition], and has the same tree.
type Truth struct {
	Unhedged float64 // the term's grade, or the norm of the operands
	Value    float64 // after the node's hedges
	Operands []Truth
}

// Implied is what one conclusion of one rule says.
type Implied struct {
	Rule         int // in Explanation.Rules
	Output, Term int
	Strength     float64 // the rule's, after any strength hedges; 0 if it did not fire
	// Value is what a weighted defuzzifier takes: the Sugeno value, the
	// Tsukamoto point, or the set's peak. It may be NaN or infinite if Strength is 0.
	Value        float64
	Area, Moment float64 // of the implied set, over the output's range

	table *table
	set   int
}

// Outline returns the implied set over the output's range, as [Term.Outline]
// does. It is nil for a Sugeno value, and is worked out on each call.
func (im Implied) Outline() []Point {
	if im.table == nil {
		return nil
	}
	sweep := newSweep(im.table, Maximum, nil)
	sweep.single(im.set, im.Strength)
	return sweep.outline()
}

// Interval is a closed range, which may be a single point.
type Interval struct{ From, To float64 }

// Result is how one output got its value.
type Result struct {
	Value  float64 // what Evaluate gives
	Source Source
	// By holds the answer of every defuzzifier, indexed by it, before any default
	// or lock. One that is undefined here is NaN.
	By [WeightedSum + 1]float64
	// Implied lists the conclusions on this output that fired, in rule order.
	Implied []Implied

	// The aggregate set. An output with a Sugeno term has none.
	Aggregate    []Point
	Area, Moment float64
	Height       float64
	Plateaus     []Interval // where it reaches Height, from the left

	SumOfAreas, SumOfMoments float64 // of the implied sets, for the centre of sums

	// Weights are what the weighted defuzzifiers add up: one for each of Implied
	// or, under Output.Gather, for each distinct value.
	Weights     []Weight
	TotalWeight float64
}

// Weight is a value and the strength with which it counts.
type Weight struct{ Value, Strength float64 }

// Source says where an output's value came from.
type Source uint8

const (
	FromRules    Source = iota
	FromPrevious        // no rule fired, and the last value was kept
	FromDefault         // no rule fired, and the output has a default
	NoRuleFired         // the value is NaN; this includes implied sets without area
	NotFinite           // the value is NaN, because an input or a formula was not finite
)
