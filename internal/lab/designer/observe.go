package designer

import (
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/sets"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

// Observing returns the design with its inference made from fuzzy observations about the inputs.
func (d *Design) Observing() (*Design, error) {
	observing := *d
	for i, v := range d.System.Inputs {
		o := sets.Observation{Value: d.Inferred.Inputs[i], Spread: number.Snap((v.Max-v.Min)/10, Grain(v))}
		if i < len(d.Spreads) {
			o.Spread = min(max(0, d.Spreads[i]), fuzzy.MaxMagnitude/2)
		}
		observing.Observed = append(observing.Observed, o)
	}
	fixed, err := sets.Observe(d.System, observing.Observed)
	if err != nil {
		return nil, err
	}
	inferred, err := d.At(fixed, d.Inputs)
	if err != nil {
		return nil, err
	}
	observing.Inferred = inferred.Inferred
	for i, v := range d.System.Inputs {
		observing.Inferred.Grades[i] = make([]float64, len(v.Terms))
		for term := range v.Terms {
			observing.Inferred.Grades[i][term] = observing.Fit(i, term, nil).Y
		}
	}
	return &observing, nil
}

// Matching is the norm with which observations are matched to terms.
func (d *Design) Matching() fuzzy.TNorm {
	if len(d.System.Blocks) == 0 {
		return fuzzy.Minimum
	}
	return d.System.Blocks[0].Implication
}

// Fit is where an input's observation fits a hedged term best, and how well.
func (d *Design) Fit(input, term int, hedges []fuzzy.Hedge) fuzzy.Point {
	// Observe has refused any term in a rule that cannot be matched.
	fit, _ := d.Observed[input].Fit(d.System.Inputs[input].Terms[term], d.Matching(), d.System.Gamma, hedges...)
	return fit
}

// WithSpread returns the lesson with one observation made vaguer or sharper.
func (d *Design) WithSpread(input int, spread float64) lesson.Lesson {
	spreads := make([]float64, len(d.Observed))
	for i, o := range d.Observed {
		spreads[i] = o.Spread
	}
	return d.lesson.With("spreads", number.List(slices.Replace(spreads, input, input+1, spread)))
}

// SpreadControl is the slider of an observation's spread.
func (d *Design) SpreadControl(input int) lab.Control {
	v := d.System.Inputs[input]
	var spread float64
	field := setting.Number(&spread, "spread of "+v.Name, d.Observed[input].Spread, 0, fuzzy.MaxMagnitude/2).
		Slide(0, (v.Max-v.Min)/2, Grain(v)).Doc("give or take", "How far the observation reaches either way. At 0 it is crisp.")
	return lab.Editing(field, func() (lesson.Lesson, error) { return d.WithSpread(input, spread), nil })
}
