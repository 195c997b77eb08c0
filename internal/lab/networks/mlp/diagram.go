package mlp

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/neural"
	"aiviz/plotting"
)

// layout places a diagram's units, in ems from its bottom left.
type layout struct {
	// columns lists the units that are drawn: the inputs, then each layer's.
	columns [][]int
	at      map[int]plotting.XY
	side    float64
}

// compared diagrams have no buttons: run B's could not be pressed, and the form can shape either run.
func (m *model) compared() bool { return m.lesson.Compare.Split }

func (m *model) layOut(room plotting.Room) layout {
	const mostDrawn = 10
	buttonRoom, foot := 3.4, 1.3
	if m.compared() {
		buttonRoom = 0.6
	}
	if m.small() {
		foot = 2.2 // The lowest unit's δ must clear the remark under it.
	}
	height, spans := max(room.Height-buttonRoom-foot, 1), append([]neural.Span{{End: m.start.Inputs}}, m.start.Spans...)
	fit, tallest := min(mostDrawn, max(2, int(height/1.3))), 1
	l := layout{columns: make([][]int, len(spans)), at: map[int]plotting.XY{}}
	for c, span := range spans {
		for u := span.First; u < min(span.End, span.First+fit); u++ {
			l.columns[c] = append(l.columns[c], u)
		}
		tallest = max(tallest, len(l.columns[c]))
	}
	l.side = min(3.6, 0.82*height/float64(tallest), 0.55*room.Width/float64(len(spans)))
	margin := l.side/2 + 0.6
	if m.small() {
		l.side, margin = max(0.5, min(l.side, height/float64(tallest)-4.3)), min(3.4, room.Width/6)
	}
	for c, units := range l.columns {
		pitch := min(height/float64(len(units)), 3*l.side+3)
		for i, u := range units {
			at := plotting.XY{X: margin + (room.Width-2*margin)*float64(c)/float64(len(spans)-1), Y: foot + height/2 + (float64(len(units)-1)/2-float64(i))*pitch}
			if m.small() && c == 0 {
				at.X = 1.4
			} else if m.small() && m.shortcuts && c == 1 && len(spans) == 3 && len(units)%2 == 1 && m.start.Inputs%2 == 1 {
				at.Y += pitch / 4 // Out of the way of a level shortcut.
			}
			l.at[u] = at
		}
	}
	return l
}

func (m *model) diagram(s *state, room plotting.Room) plotting.Plot {
	l := m.layOut(room)
	wires, labels := m.wires(s, l)
	marks := slices.Concat(wires, m.units(s, l), labels, m.buttons(l, room))
	if m.small() && s.Updated() && !s.Diverged() {
		marks = append(marks, plotting.Node{At: plotting.XY{X: room.Width / 2, Y: 0.7}, Text: "Outputs are from before the update", Ink: plotting.Muted, Bare: true})
	}
	return plotting.Plot{Bare: true, X: plotting.Axis{Max: room.Width}, Y: plotting.Axis{Max: room.Height}, Marks: marks}
}

// brief writes a number in the little room that a diagram has.
func brief(x float64) string {
	if size := math.Abs(x); size > 0 && size < 1e-3 || size >= 1e5 && size <= math.MaxFloat64 {
		return strings.ReplaceAll(fmt.Sprintf("%.1e", x), "-", "−")
	}
	return amount(x, 3)
}

// wires draws the weights as lines, thicker when stronger. A bias is a stub on its unit.
func (m *model) wires(s *state, l layout) (wires, labels []plotting.Mark) {
	strongest := max(floats.Norm(s.Net.Weights, math.Inf(1)), 1)
	add := func(e edge, from plotting.XY, along float64, bend ...plotting.XY) {
		w, to := s.Net.Weights[e.index], l.at[e.to]
		strength := math.Abs(w) / strongest
		stroke := plotting.Stroke{Ink: plotting.Class(1), Weight: 0.4 + 1.6*strength, Fade: 0.6 * (1 - math.Sqrt(strength))}
		if m.small() {
			stroke.Fade /= 3 // A few edges hide nothing, and each must be followed to its label.
		}
		if w < 0 {
			stroke.Ink = plotting.Class(0)
		}
		chosen := e.index == m.chosen-1
		if chosen {
			stroke.Ink, stroke.Fade = plotting.Foreground, 0
		}
		wires = append(wires, plotting.Curve{
			Points: slices.Concat([]plotting.XY{from}, bend, []plotting.XY{to}), Stroke: stroke, Name: m.weightName(e) + " = " + amount(w, 5),
			Grip: plotting.Grip{Kind: edgeGrip, Of: e.index, Cursor: plotting.UpDown},
		})
		if text := brief(w); m.small() || chosen {
			if e.from == bias {
				text = "b " + text
			}
			if len(bend) > 0 {
				to = bend[0]
			}
			label := plotting.Node{At: r2.Add(from, r2.Scale(along, r2.Sub(to, from))), Text: text, Shade: 0.08, Bare: true, Bold: chosen}
			// Typing sets a starting weight, so it is offered only while that is the one on show.
			if s.Updates == 0 {
				label.Control = m.weightKey(e)
			}
			labels = append(labels, label)
		}
	}
	drawn := slices.Concat(l.columns...)
	for layer, span := range s.Net.Spans {
		for _, to := range l.columns[layer+1] {
			for _, from := range drawn {
				if from < span.From || from >= span.First {
					continue
				}
				if lone := l.columns[1]; layer == 1 && len(lone) == 1 && from < s.Net.Inputs {
					// A shortcut goes round a lone hidden unit, not through it.
					bend := plotting.XY{X: l.at[lone[0]].X, Y: l.at[from].Y}
					if under := l.at[lone[0]].Y - l.side/2 - 3.5; m.small() && bend.Y < l.at[lone[0]].Y {
						bend.Y = min(bend.Y, under) // Under the unit's output and δ.
					}
					add(m.edgeBetween(from, to), l.at[from], 1, bend)
					continue
				}
				along := 0.5
				if crosses := layer == 0 && len(l.columns[1]) > 1 && len(l.columns[0]) > 1; crosses && l.at[from].Y != l.at[to].Y || layer == 0 && m.shortcuts {
					along = 0.33
				} else if m.layerOf(from) < layer-1 {
					along = 0.22
				}
				add(m.edgeBetween(from, to), l.at[from], along)
			}
			stub := plotting.XY{X: l.side/2 + 0.5, Y: l.side/2 + 0.2}
			if m.small() {
				stub = plotting.XY{Y: l.side/2 + 0.85}
			}
			add(m.edgeBetween(bias, to), r2.Add(l.at[to], stub), 0)
		}
	}
	return wires, labels
}

// units draws each unit's response, framed boldly when its layer is at work.
func (m *model) units(s *state, l layout) (marks []plotting.Mark) {
	responses, columns := m.responses(s.Net, slices.Concat(l.columns[1:]...))
	for c, units := range l.columns {
		for _, u := range units {
			at, text := l.at[u], m.unitName(u)
			if m.small() && m.hasValue(s, u) {
				text += " = " + brief(s.Pass.Values[u])
			}
			if c == 0 {
				marks = append(marks, plotting.Node{At: at, Text: m.unitName(u), Ink: plotting.Muted, Bare: len(units) > 4})
				if m.small() && m.hasValue(s, u) {
					marks = append(marks, plotting.Node{At: plotting.XY{X: at.X, Y: at.Y - 1.9}, Text: brief(s.Pass.Values[u]), Bare: true})
				}
				continue
			}
			frame := plotting.Stroke{Ink: plotting.Muted, Weight: 0.6}
			if s.Stage == neural.Forward && s.Layer == c-1 {
				frame = plotting.Stroke{Ink: plotting.Accent, Weight: 1.8}
			} else if s.Stage == neural.Backward && s.Layer == c-1 || s.Stage == neural.Compare && c-1 == m.lastLayer() {
				frame = plotting.Stroke{Ink: plotting.Removed, Weight: 1.8}
			}
			marks = append(marks, plotting.Inset{At: at, Side: l.side, Values: responses[u], Columns: columns, Stroke: frame})
			if loneOutput := c == len(l.columns)-1 && len(units) == 1; m.small() || loneOutput {
				marks = append(marks, plotting.Node{At: plotting.XY{X: at.X, Y: at.Y - l.side/2 - 0.85}, Text: text, Bare: true})
			}
			if m.small() && m.hasDelta(s, u) {
				marks = append(marks, plotting.Node{At: plotting.XY{X: at.X, Y: at.Y - l.side/2 - 2.1}, Text: "δ " + brief(s.Deltas[u]), Ink: plotting.Removed, Bare: true})
			}
		}
		if last := units[len(units)-1]; m.layerOf(last+1) == c-1 && last+1 < s.Net.Output().End {
			end := s.Net.Inputs
			if c > 0 {
				end = s.Net.Spans[c-1].End
			}
			marks = append(marks, plotting.Node{At: plotting.XY{X: l.at[last].X, Y: 0.7}, Text: fmt.Sprintf("+%d", end-last-1), Ink: plotting.Muted, Bare: true})
		}
	}
	return marks
}

// responses maps each unit's output, scaled into ±1, over the data's figure. With one input they are curves, and columns is 0.
func (m *model) responses(net *neural.Network, units []int) (responses map[int][]float64, columns int) {
	plot, inputs, pass := m.Plot(), m.inputsAt(), net.NewPass()
	columns = int(math.Sqrt(float64(m.affordable(600))))
	rows := columns
	if net.Inputs == 1 {
		rows = 1
	}
	responses = map[int][]float64{}
	maps := make([]float64, len(units)*rows*columns)
	for cell := range rows * columns {
		across, up := (float64(cell%columns)+0.5)/float64(columns), (float64(cell/columns)+0.5)/float64(rows)
		net.Forward(pass, inputs(plotting.XY{X: plot.X.Min + across*(plot.X.Max-plot.X.Min), Y: plot.Y.Min + up*(plot.Y.Max-plot.Y.Min)}))
		for i, u := range units {
			maps[i*rows*columns+cell] = pass.Values[u]
		}
	}
	for i, u := range units {
		values := maps[i*rows*columns:][:rows*columns]
		if a := net.Layers[m.layerOf(u)].Activation; a == neural.Logistic || a == neural.Softmax {
			floats.Scale(2, values)
			floats.AddConst(-1, values)
		}
		floats.Scale(1/max(1, floats.Norm(values, math.Inf(1))), values)
		responses[u] = values
	}
	if rows == 1 {
		columns = 0
	}
	return responses, columns
}

func (m *model) buttons(l layout, room plotting.Room) (marks []plotting.Mark) {
	if m.compared() {
		return nil
	}
	button := func(x, down float64, text, key string) {
		marks = append(marks, plotting.Node{At: plotting.XY{X: x, Y: room.Height - down}, Text: text, Ink: plotting.Accent, Shade: 0.12, Bare: true, Bold: true, Control: key})
	}
	if len(m.hidden) > 0 {
		button(room.Width/2-2.6, 0.9, "− layer", "remove-layer")
	}
	if len(m.hidden) < mostLayers {
		button(room.Width/2+2.6, 0.9, "+ layer", "add-layer")
	}
	for layer := range m.hidden {
		x := l.at[l.columns[layer+1][0]].X
		button(x-0.75, 2.45, "−", unitKey("remove", layer))
		button(x+0.75, 2.45, "+", unitKey("add", layer))
	}
	return marks
}
