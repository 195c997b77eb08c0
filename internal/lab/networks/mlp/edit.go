package mlp

import (
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/neural"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

// edge is the weight with an index, between two units.
type edge struct{ index, from, to int }

const (
	// bias is where a bias comes from.
	bias     = -1
	edgeGrip = scatter.FirstFreeGrip
)

// small networks have all their numbers written out.
func (m *model) small() bool {
	return len(m.start.Weights) <= 13 && len(m.hidden) <= 1 && m.start.Inputs <= 3 && m.start.Layers[0].Units <= 3
}

// layerOf is −1 for an input.
func (m *model) layerOf(unit int) int {
	if unit < m.start.Inputs {
		return -1
	}
	return slices.IndexFunc(m.start.Spans, func(s neural.Span) bool { return unit < s.End })
}

func (m *model) edgeBetween(from, to int) edge {
	layer := m.layerOf(to)
	span := m.start.Spans[layer]
	e := edge{m.start.Index(layer, to-span.First), from, to}
	if from != bias {
		e.index += 1 + from - span.From
	}
	return e
}

func (m *model) edgeAt(index int) edge {
	layer := m.lastLayer()
	for m.start.Index(layer, 0) > index {
		layer--
	}
	span := m.start.Spans[layer]
	within, width := index-m.start.Index(layer, 0), span.First-span.From+1
	e := edge{index, span.From + within%width - 1, span.First + within/width}
	if within%width == 0 {
		e.from = bias
	}
	return e
}

// chosenEdge is the one last clicked, if any.
func (m *model) chosenEdge() (edge, bool) {
	if m.chosen < 1 || m.chosen > len(m.start.Weights) {
		return edge{}, false
	}
	return m.edgeAt(m.chosen - 1), true
}

// spell names a unit: x, h or o, and its number if it has fellows.
func (m *model) spell(unit int, digits func(int) string) string {
	letter, first, end := "h", m.start.Inputs, m.start.Output().First
	if unit < first {
		letter, first, end = "x", 0, first
	} else if unit >= end {
		letter, first, end = "o", end, m.start.Output().End
	}
	if end-first == 1 {
		return letter
	}
	return letter + digits(unit-first+1)
}

func (m *model) unitName(unit int) string { return m.spell(unit, number.Subscript) }

func (m *model) weightName(e edge) string {
	if e.from == bias {
		return "b(" + m.unitName(e.to) + ")"
	}
	return "w(" + m.unitName(e.from) + "→" + m.unitName(e.to) + ")"
}

func (m *model) weightKey(e edge) string {
	if e.from == bias {
		return "b-" + m.spell(e.to, strconv.Itoa)
	}
	return strings.Join([]string{"w", m.spell(e.from, strconv.Itoa), m.spell(e.to, strconv.Itoa)}, "-")
}

// startingAt returns the lesson that starts from a network with one weight changed.
func (m *model) startingAt(n *neural.Network, e edge, weight float64) lesson.Lesson {
	n = n.Clone()
	n.Weights[e.index] = weight
	return m.lesson.With(weightsKey, setting.RowsText(n.Rows()))
}

// weightControls are opened by the weights that are written on the diagram.
func (m *model) weightControls() (controls lab.Controls) {
	add := func(e edge) {
		var weight float64
		field := setting.Number(&weight, m.weightKey(e), m.start.Weights[e.index], -neural.Runaway, neural.Runaway).
			Doc(m.weightName(e), "This weight at the start.").In(setting.Hidden)
		controls = append(controls, lab.Editing(field, func() (lesson.Lesson, error) { return m.startingAt(m.start, e, weight), nil }))
	}
	for i := 0; i < len(m.start.Weights) && m.small(); i++ {
		add(m.edgeAt(i))
	}
	if e, ok := m.chosenEdge(); ok && !m.small() {
		add(e)
	}
	return controls
}

func unitKey(verb string, layer int) string { return verb + "-unit-" + strconv.Itoa(layer+1) }

// shapeControls are the diagram's buttons. Taking away a layer's last unit removes the layer.
func (m *model) shapeControls() (controls lab.Controls) {
	button := func(key, label string, hidden []int) {
		control := lab.Button(key, label, func() (lesson.Lesson, error) {
			hidden := slices.DeleteFunc(slices.Clone(hidden), func(units int) bool { return units == 0 })
			return m.lesson.With("hidden", hiddenText(hidden)).Without(weightsKey).Without(chosenKey), nil
		})
		control.Place = setting.Hidden
		controls = append(controls, control)
	}
	for layer, units := range m.hidden {
		button(unitKey("add", layer), "Add a unit", slices.Replace(slices.Clone(m.hidden), layer, layer+1, units+1))
		button(unitKey("remove", layer), "Remove a unit", slices.Replace(slices.Clone(m.hidden), layer, layer+1, units-1))
	}
	units := 2
	if last := len(m.hidden) - 1; last >= 0 {
		units = m.hidden[last]
		button("remove-layer", "Remove a layer", m.hidden[:last])
	}
	button("add-layer", "Add a layer", append(slices.Clip(m.hidden), units))
	return controls
}

func (m *model) paint(g lab.Gesture) lab.Edit {
	class := ""
	if len(m.Data.Classes) > 0 {
		class = m.Data.Classes[m.added]
	}
	return m.export.Follow(m.Data, m.Paint(g, m.tool, class))
}

// Gesture paints points, chooses a weight, or starts afresh from the present weights with one of them dragged.
func (m *model) Gesture(s *state, g lab.Gesture) lab.Edit {
	switch {
	case g.Grip.Kind < edgeGrip && g.Plot == dataPlot && m.Flat():
		return m.paint(g)
	case g.Grip.Kind != edgeGrip || g.Grip.Of >= len(s.Net.Weights):
		return lab.Edit{}
	}
	e, chosen := m.edgeAt(g.Grip.Of), strconv.Itoa(g.Grip.Of+1)
	if g.Secondary || !g.Moved() {
		return lab.Edit{Lesson: m.lesson.With(chosenKey, chosen), Change: lab.ViewChanged}
	}
	const perPixel = 0.02
	weight := number.Snap(s.Net.Weights[e.index]+perPixel*g.Offset().Y/g.Pixel.Y, perPixel)
	return lab.Restart(m.startingAt(s.Net, e, weight).With(chosenKey, chosen))
}
