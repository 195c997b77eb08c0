package network

import (
	"fmt"
	"math"
	"unicode/utf8"

	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) Draw(scene subject.Scene, room plotting.Room) plotting.Figure {
	genes, whose := m.which.Of(scene)
	fit := m.Plot(m.predict, genes, scene, room)
	if genes == nil {
		return plotting.Single(fit)
	}
	fit.Title = whose + ": error " + number.Show(m.problem.Error(genes))
	return lab.Beside(room, fit, func(room plotting.Room) plotting.Figure {
		return plotting.Single(m.diagram(genes, room.Width, room.Height))
	}, 0.58)
}

// layer is a column of the diagram, in ems from its bottom left.
type layer struct {
	names     []string
	x, height float64
}

func (l layer) pitch() float64 { return min(l.height/float64(len(l.names)), 4) }

func (l layer) at(i int) plotting.XY {
	return plotting.XY{X: l.x, Y: l.height/2 + (float64(len(l.names)-1)/2-float64(i))*l.pitch()}
}

func (l layer) short(i int) string {
	const mostLetters = 10
	return lab.Shorten(l.names[i], mostLetters)
}

// margin is half the width of the widest box.
func (l layer) margin() (ems float64) {
	for i := range l.names {
		ems = max(ems, 1.5+0.25*float64(utf8.RuneCountInString(l.short(i))))
	}
	return ems
}

// node is a box with the unit's name or, in a crowded layer, a dot, which is hollow without shade.
func (l layer) node(i int, ink plotting.Ink, shade float64) plotting.Mark {
	const boxHeight = 2.2
	if l.pitch() < boxHeight {
		dot := plotting.Dots{At: []plotting.XY{l.at(i)}, Ink: ink, Size: min(1.6, l.pitch()), Describe: func(int) string { return l.names[i] }}
		if shade == 0 {
			dot.Ink, dot.Finish = plotting.Muted, plotting.Knob
		}
		return dot
	}
	return plotting.Node{At: l.at(i), Text: l.short(i), Ink: ink, Shade: shade}
}

func (m *model) diagram(genes []float64, width, height float64) plotting.Plot {
	const titleRoom = 1.8
	p, tall := m.problem, max(height-titleRoom, 1)
	inputs, hidden, outputs := layer{m.Names[:m.Inputs()], 0, tall}, layer{nil, width / 2, tall}, layer{m.outputs, 0, tall}
	inputs.x, outputs.x = inputs.margin(), width-outputs.margin()
	for unit := range p.Units {
		hidden.names = append(hidden.names, unitName(unit))
	}
	// What is off is drawn first, so that it lies under the rest.
	var off, on, nodes []plotting.Mark
	wire := func(gene int, from layer, i int, to layer, j int) {
		w := genes[gene]
		line := plotting.Curve{
			Points: []plotting.XY{from.at(i), to.at(j)}, Name: fmt.Sprintf("%s → %s: %s", from.names[i], to.names[j], number.Show(w)),
			Stroke: plotting.Stroke{Ink: plotting.Class(1), Weight: 0.4 + 1.6*math.Abs(w)/p.Limit},
		}
		if genes[p.Controller(gene)] == 0 {
			line.Ink, line.Fade, line.Dashed, line.Name = plotting.Muted, 0.7, true, line.Name+", switched off"
			off = append(off, line)
			return
		}
		if w < 0 {
			line.Ink = plotting.Class(0)
		}
		on = append(on, line)
	}
	for unit := range p.Units {
		for i := range inputs.names {
			wire(p.Hidden(unit)+1+i, inputs, i, hidden, unit)
		}
		for k := range outputs.names {
			wire(p.Output(k)+1+unit, hidden, unit, outputs, k)
		}
		if genes[unit] == 0 {
			nodes = append(nodes, hidden.node(unit, plotting.Faint, 0))
		} else {
			nodes = append(nodes, hidden.node(unit, plotting.Added, 0.3))
		}
	}
	for _, l := range []layer{inputs, outputs} {
		for i := range l.names {
			nodes = append(nodes, l.node(i, plotting.Foreground, 0.05))
		}
	}
	title := plotting.Words{At: plotting.XY{X: width / 2, Y: height - titleRoom/2}, Centred: true, Line: plotting.Line{Text: fmt.Sprintf("%d of %d on", p.Active(genes), p.Units), Bold: true}}
	return plotting.Plot{Bare: true, X: plotting.Axis{Max: width}, Y: plotting.Axis{Max: height}, Marks: append(append(append(off, on...), nodes...), title)}
}
