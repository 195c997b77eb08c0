package inference

import (
	"math"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/number"
)

func (m *model) explainMethod(n *lab.Notebook, o int, method fuzzy.Defuzzifier) {
	output, result := m.System.Outputs[o], m.Inferred.Outputs[o]
	n.Title = "Defuzzify: " + designer.MethodName(method)
	value := result.By[method]
	if math.IsNaN(value) {
		n.Line(m.WhyNoRule(o))
		return
	}
	meaning, arithmetic := methodWorking(result, method)
	n.Aside(meaning)
	n.Gap()
	for _, line := range arithmetic {
		n.Line(line)
	}
	n.Result("y = " + number.Show(value))
	n.Gap()
	switch {
	case method != output.Defuzzifier:
		n.Aside("This is for comparison: the system uses the " + designer.MethodName(output.Defuzzifier) + ".")
	case value != result.Value:
		n.Aside("Held within its range, " + output.Name + " = " + number.Show(result.Value) + ".")
	}
}

func methodWorking(r fuzzy.Result, method fuzzy.Defuzzifier) (meaning string, arithmetic []string) {
	sum := func(n int, term func(i int) string) string { return "(" + number.Series(n, " + ", term) + ")" }
	products := number.Series(len(r.Weights), " + ", func(i int) string {
		return number.Show(r.Weights[i].Strength) + "·" + number.Operand(r.Weights[i].Value)
	})
	plateaus := "height " + number.Show(r.Height) + " at " + number.Series(len(r.Plateaus), ", ", func(i int) string {
		if p := r.Plateaus[i]; p.From != p.To {
			return "[" + number.Show(p.From) + ", " + number.Show(p.To) + "]"
		}
		return number.Show(r.Plateaus[i].From)
	})
	switch method {
	case fuzzy.Centroid:
		return "The point on which the aggregate would balance.", []string{"y = moment / area", "   = " + number.Show(r.Moment) + " / " + number.Show(r.Area)}
	case fuzzy.CentreOfSums:
		return "The centroid of the rules' sets, counting overlaps once for each set.", []string{
			"y = Σ moments / Σ areas",
			"   = " + sum(len(r.Implied), func(i int) string { return number.Operand(r.Implied[i].Moment) }) +
				" / " + sum(len(r.Implied), func(i int) string { return number.Show(r.Implied[i].Area) }),
		}
	case fuzzy.Bisector:
		return "The point with half the area on each side.", []string{"area to its left = " + number.Show(r.Area) + " / 2 = " + number.Show(r.Area/2)}
	case fuzzy.MeanOfMaxima:
		return "The mean of all the points where the aggregate is highest.", []string{plateaus}
	case fuzzy.CentreOfMaxima:
		return "Midway between the first and the last highest point.", []string{
			plateaus, "y = (" + number.Show(r.By[fuzzy.SmallestOfMaxima]) + " + " + number.Operand(r.By[fuzzy.LargestOfMaxima]) + ") / 2",
		}
	case fuzzy.SmallestOfMaxima:
		return "The first point where the aggregate is highest.", []string{plateaus}
	case fuzzy.LargestOfMaxima:
		return "The last point where the aggregate is highest.", []string{plateaus}
	case fuzzy.WeightedAverage:
		return "The values' average, weighted by strength.", []string{"y = Σ w·z / Σ w", "   = (" + products + ") / " + number.Show(r.TotalWeight)}
	}
	return "The weighted values, added and not divided.", []string{"y = Σ w·z", "   = " + products}
}
