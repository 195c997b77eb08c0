// Package designer is what the Membership and Inference tabs share: one
// lesson, its settings, the inference at its inputs, and how terms are drawn and worded.
package designer

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/formula"
	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/sets"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

// Design is a lesson's fuzzy system, evaluated at the lesson's inputs.
type Design struct {
	Settings
	lesson lesson.Lesson
	System *fuzzy.System
	Engine *fuzzy.Engine
	// Inferred is the inference at Inputs, which has a value for every input.
	Inferred *fuzzy.Explanation
	// Observed is set when that inference is from fuzzy observations.
	Observed []sets.Observation
}

// Open checks a lesson for one of the two tabs.
func Open(l lesson.Lesson, tab string) (*Design, error) {
	d := &Design{System: l.System}
	l.Tab = tab
	var err error
	if d.lesson, err = l.Load(d.Fields()); err != nil {
		return nil, err
	}
	if d.System == nil {
		d.System = Starter()
		d.lesson.System = d.System
	}
	if len(d.System.Variables()) == 0 {
		return nil, errors.New("the system has no variables")
	}
	if d.Engine, err = fuzzy.Compile(d.System); err != nil {
		return nil, err
	}
	if len(d.Inputs) == 0 {
		d.Inputs = tellingInputs(d.System, d.Engine)
		d.lesson = d.lesson.With(inputsKey, number.List(d.Inputs))
	}
	if len(d.Inputs) != len(d.System.Inputs) {
		return nil, lab.Refuse(inputsKey, "there are %d, but the system has %d inputs", len(d.Inputs), len(d.System.Inputs))
	}
	return d, d.infer()
}

// infer explains the inputs, with 0 for what rounding leaves of sums that cancel.
func (d *Design) infer() (err error) {
	if d.Inferred, err = d.Engine.Explain(d.Inputs); err != nil {
		return err
	}
	tidy := func(x *float64, o int, weight float64) {
		if v := d.System.Outputs[o]; v.Min < 0 && math.Abs(*x) < 1e-14*weight*min(-v.Min, v.Max) {
			*x = 0
		}
	}
	tidyMoments := func(sets []fuzzy.Implied) {
		for i := range sets {
			tidy(&sets[i].Moment, sets[i].Output, sets[i].Area)
		}
	}
	for _, firing := range d.Inferred.Rules {
		tidyMoments(firing.Implied)
	}
	for o, output := range d.System.Outputs {
		result := &d.Inferred.Outputs[o]
		tidyMoments(result.Implied)
		tidy(&result.Moment, o, result.Area)
		// A weighted sum is not divided, so weak rules make it truly small.
		for _, method := range Methods(output) {
			if method != fuzzy.WeightedSum {
				tidy(&result.By[method], o, 1)
			}
		}
		if output.Defuzzifier != fuzzy.WeightedSum {
			tidy(&result.Value, o, 1)
		}
	}
	return nil
}

// Lesson is the lesson with every setting spelled out.
func (d *Design) Lesson() lesson.Lesson { return d.lesson }

// With returns the lesson with another system, passing on the error of the
// edit that made it. A closed loop then runs on that system from its start.
func (d *Design) With(system *fuzzy.System, err error) (lesson.Lesson, error) {
	l := d.lesson.Without(ChangesKey)
	l.System = system
	return l, err
}

// Changed returns the lesson with a changed copy of its system.
func (d *Design) Changed(change func(*fuzzy.System)) lesson.Lesson {
	system := d.System.Clone()
	change(system)
	l, _ := d.With(system, nil)
	return l
}

// At returns the design as it would be with another system and other inputs.
func (d *Design) At(system *fuzzy.System, inputs []float64) (*Design, error) {
	at := *d
	at.System, at.Inputs = system, inputs
	var err error
	if at.Engine, err = fuzzy.Compile(system); err == nil {
		err = at.infer()
	}
	return &at, err
}

// Declared returns a control for each of the settings, for a view to take its own from.
func (d *Design) Declared() lab.Controls { return lab.ControlsOf(d.lesson, Declared()) }

// TermNames lists a variable's terms.
func TermNames(v fuzzy.Variable) []string {
	names := make([]string, len(v.Terms))
	for i, t := range v.Terms {
		names[i] = t.Name
	}
	return names
}

// WithInputs returns a lesson with other values for the inputs.
func WithInputs(l lesson.Lesson, inputs []float64) lesson.Lesson {
	return l.With(inputsKey, number.List(inputs))
}

// WithInput returns the lesson with another value for one input.
func (d *Design) WithInput(i int, x float64) lesson.Lesson {
	inputs := slices.Clone(d.Inputs)
	inputs[i] = x
	return WithInputs(d.lesson, inputs)
}

// DragInput is the edit of a gesture that sets an input, within its range.
func (d *Design) DragInput(i int, g lab.Gesture) lab.Edit {
	v := d.System.Inputs[i]
	return lab.Restart(d.WithInput(i, min(max(g.Pointer().X, v.Min), v.Max)))
}

// InputControl is the slider of input i.
func (d *Design) InputControl(i int) lab.Control {
	v := d.System.Inputs[i]
	var x float64
	field := setting.Number(&x, "input."+v.Name, d.Inputs[i], -fuzzy.MaxMagnitude, fuzzy.MaxMagnitude).
		Slide(v.Min, v.Max, Grain(v)).Doc(v.Name, "The input's value. A typed one may lie outside the range.")
	return lab.Editing(field, func() (lesson.Lesson, error) { return d.WithInput(i, x), nil })
}

// Grain is a round step, of which a variable's range has a hundred to a thousand.
func Grain(v fuzzy.Variable) float64 { return number.PowerOfTen((v.Max - v.Min) / 100) }

// OutputIndex is the position of the output on show, or -1 if there is none.
func (d *Design) OutputIndex() int {
	return min(len(d.System.Outputs)-1, max(0, slices.IndexFunc(d.System.Outputs, func(o fuzzy.Output) bool { return o.Name == d.Output })))
}

// Rule is the rule of a firing.
func (d *Design) Rule(i int) fuzzy.Rule {
	firing := d.Inferred.Rules[i]
	return d.System.Blocks[firing.Block].Rules[firing.Index]
}

// Facts are the result of the inference.
func (d *Design) Facts() []lab.Fact {
	var inputs, outputs, methods []lab.Fact
	for i, v := range d.System.Inputs {
		inputs = append(inputs, lab.NumberFact(v.Name, d.Inputs[i]))
	}
	for o, output := range d.System.Outputs {
		result := d.Inferred.Outputs[o]
		outputs = append(outputs, lab.NumberFact(output.Name, result.Value))
		var by []lab.Fact
		for _, method := range Methods(output) {
			by = append(by, lab.NumberFact(method.String(), result.By[method]))
		}
		methods = append(methods, lab.Group(output.Name, by))
	}
	strengths := make([]float64, len(d.Inferred.Rules))
	for i, firing := range d.Inferred.Rules {
		strengths[i] = firing.Strength
	}
	return []lab.Fact{
		lab.Group("inputs", inputs), lab.DataFact("strengths", strengths).Reading(lab.ReportVector(strengths)),
		lab.Group("defuzzifiers", methods), lab.Group("outputs", outputs),
	}
}

// Methods lists the defuzzifiers that apply to an output, its own first.
func Methods(o fuzzy.Output) []fuzzy.Defuzzifier {
	methods := []fuzzy.Defuzzifier{o.Defuzzifier}
	for _, other := range fuzzy.Defuzzifiers() {
		if other != o.Defuzzifier && other.Weighted() == o.Defuzzifier.Weighted() {
			methods = append(methods, other)
		}
	}
	return methods
}

// SugenoValue is what a term of an output says at the inputs, whether or not a rule concludes it.
func (d *Design) SugenoValue(o, term int) float64 {
	t, inputs := d.System.Outputs[o].Terms[term], d.Inferred.Inputs
	if t.Shape != fuzzy.Formula {
		return t.Params[len(t.Params)-1] + floats.Dot(t.Params[:len(t.Params)-1], inputs[:len(t.Params)-1])
	}
	for _, implied := range d.Inferred.Outputs[o].Implied {
		if implied.Term == term {
			return implied.Value // A formula may use its rule's strength.
		}
	}
	parsed, err := formula.Parse(t.Formula, d.System.FormulaNames(len(inputs)+o))
	if err != nil {
		return math.NaN()
	}
	values := slices.Clone(inputs)
	for _, earlier := range d.Inferred.Outputs[:o] {
		values = append(values, earlier.Value)
	}
	return parsed.Eval(append(values, 1))
}
