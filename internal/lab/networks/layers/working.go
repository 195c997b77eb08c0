package layers

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// show keeps all the digits of hand-set numbers, so that their sums come out as printed.
func show(x float64) string { return number.ShowDigits(x, 10) }

func operand(x float64) string {
	if x < 0 {
		return "(" + show(x) + ")"
	}
	return show(x)
}

func weightName(j int) string { return "w" + number.Subscript(j) }

func (m *model) name(u unit) string {
	switch {
	case u.layer == 0:
		return "h" + number.Subscript(u.index+1)
	case u.layer < m.depth-1:
		return "p" + number.Subscript(u.index+1)
	}
	return "y"
}

// sourceName names what a layer's j-th weight multiplies.
func (m *model) sourceName(layer, j int) string {
	switch {
	case j == 0:
		return "bias"
	case layer == 0:
		return "x" + number.Subscript(j)
	}
	return m.name(unit{layer - 1, j - 1})
}

func (m *model) working(step int) plotting.Working {
	n := &lab.Notebook{}
	n.Code = []string{"layer 1: which side of each line?", "layer 2: AND those sides", "layer 3: OR the convex pieces"}[:m.depth]
	if m.depth == 2 && !m.fromCorners {
		n.Code[1] = "layer 2: combine those answers"
	}
	if step == 0 {
		m.overview(n)
	} else {
		m.workUnit(n, m.units[step-1])
	}
	return n.Working
}

func (m *model) overview(n *lab.Notebook) {
	n.Head(0, number.Count(m.depth, "layer", "layers")+" of step units")
	n.Aside("A unit gives 1 if its sum v ≥ 0, and otherwise 0.")
	n.Line("Layer 1 cuts " + number.Count(len(m.lines), "half-plane.", "half-planes."))
	for _, u := range m.units {
		if logic := m.logic(u); logic != "" {
			n.Line(m.name(u) + " = " + logic)
		}
	}
	if m.fromCorners && m.depth == 2 && slices.ContainsFunc(m.lines, m.corners.cutBy) {
		n.Inked(plotting.Removed, "The polygon is not convex, and an AND of half-planes always is. Add the third layer.")
	}
	n.Gap()
	if m.gate != "" {
		n.Line(fmt.Sprintf("%s gets %d of the 4 rows right.", m.name(m.last()), m.rightRows()))
	}
	var outputs []string
	for _, u := range m.shown(0) {
		outputs = append(outputs, m.name(u)+"\u00a0=\u00a0"+show(m.answer.output(u)))
	}
	n.Result("At " + number.Tuple(m.probeValue) + ": " + strings.Join(outputs, ", "))
}

func (m *model) workUnit(n *lab.Notebook, u unit) {
	n.Head(u.layer+1, fmt.Sprintf("Layer %d, unit %s", u.layer+1, m.name(u)))
	weights, inputs := m.weightsOf(u), m.probeValue
	if u.layer > 0 {
		inputs = m.answer.outputs[u.layer-1]
	}
	if logic := m.logic(u); logic != "" {
		n.Aside(m.name(u) + " = " + logic)
	} else if m.fromCorners {
		a, b := m.corners.side(u.index)
		n.Aside(fmt.Sprintf("Its sum is 0 on the line through (%s, %s) and (%s, %s).", show(a.X), show(a.Y), show(b.X), show(b.Y)))
	}
	symbols, numbers := "v = w₀", "v = "+show(weights[0])
	for j, w := range weights[1:] {
		if w != 0 || u.layer == 0 {
			symbols += " + " + weightName(j+1) + "·" + m.sourceName(u.layer, j+1)
			numbers += " + " + operand(w) + "·" + operand(inputs[j])
		}
	}
	n.Aside(symbols)
	n.Line(numbers + " = " + show(m.answer.sum(u)))
	relation := " < 0"
	if m.answer.output(u) == 1 {
		relation = " ≥ 0"
	}
	n.Result(show(m.answer.sum(u)) + relation + ", so " + m.name(u) + " = " + show(m.answer.output(u)))
}

// logic names the gate that a unit's weights make of inputs that are 0 or 1, if it is a plain one.
func (m *model) logic(u unit) string {
	if u.layer == 0 && m.gate == "" {
		return ""
	}
	weights := m.weightsOf(u)
	var terms, sizes = []string(nil), []float64(nil)
	least, most := weights[0], weights[0]
	for j, w := range weights[1:] {
		if w > 0 {
			terms, sizes, most = append(terms, m.sourceName(u.layer, j+1)), append(sizes, w), number.Sum(most, w)
		} else if w < 0 {
			terms, sizes, least = append(terms, "NOT\u00a0"+m.sourceName(u.layer, j+1)), append(sizes, -w), number.Sum(least, w)
		}
	}
	switch {
	case most < 0 || least >= 0:
		return ""
	case most < slices.Min(sizes):
		return strings.Join(terms, " AND ")
	case -least <= slices.Min(sizes):
		return strings.Join(terms, " OR ")
	}
	return ""
}
